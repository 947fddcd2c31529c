/* The symbols of a grid and the values of a field, as text and as numbers. */
#ifndef FORM_SYMBOLS_H
#define FORM_SYMBOLS_H

#include "form/form.h"
#include "lib/escape.h"
#include "lib/writer.h"

/* Returns false if the text is not one character, or for a matrix, not a number or a known word. */
bool parse_symbol(const struct statement *grid, struct span text, int64_t *symbol);

/* The same for a field. The number may still be outside of the field's range. */
bool parse_value(const struct field *field, struct span text, int64_t *number);

bool is_printable(struct span text);

void put_field(struct writer *out, const struct field *field, int64_t number);
void put_symbol(struct writer *out, const struct statement *grid, int64_t symbol);

/* These return how many bytes the two functions above write. */
size_t field_length(const struct field *field, int64_t number);
size_t symbol_length(const struct statement *grid, int64_t symbol);

/* The symbol as text, for a message. */
struct excerpt symbol_text(const struct statement *grid, int64_t symbol);

#endif
