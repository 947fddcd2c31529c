/* The formats for scripts: a line of TSV, or a JSON object, for each answer. */
#ifndef OUTPUT_TABLE_H
#define OUTPUT_TABLE_H

#include "output/format.h"

/* Writes escaped text so that a spreadsheet takes it for neither a formula nor a quotation. */
void put_tsv_text(struct writer *out, const char *text);

/* Writes the columns before the answer and its detail. */
void start_tsv_line(struct writer *out, const struct record *record, uint64_t number);

/* Opens an object with the keys that every kind has. The rest add a comma and a key each. */
void start_object(struct writer *out, const struct record *record);
void put_key(struct writer *out, const char *key);
void put_optional(struct writer *out, const char *key, bool exists, uint64_t number);
void put_member(struct writer *out, const char *key, uint64_t number);
void put_json_size(struct writer *out, const struct grid *grid);
void put_json_rows(struct writer *out, const char *key, const struct grid *grid);
void put_json_matrix(struct writer *out, const char *key, const struct matrix *matrix);
void put_json_position(struct writer *out, const char *key, bool exists, struct position at);

/* Leaves the array open. */
void start_position(struct writer *out, struct position at);

void put_failed_tsv(struct view *view, const struct record *record);
void put_failed_json(struct view *view, const struct record *record);

#endif
