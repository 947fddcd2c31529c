/* A line as tokens, with the separators and quotes that a spreadsheet would put between them. */
#ifndef TEXT_TOKENS_H
#define TEXT_TOKENS_H

#include <stdint.h>

#include "lib/span.h"

/* From the weakest to the strongest. A cell may hold a separator that is weaker than its row's. */
enum separator { NO_SEPARATOR, BLANKS, COMMA, TAB, SEMICOLON };

struct token {
	struct span text;
	/* The other members describe the gap before the text. */
	enum separator separator;
	bool is_in_quotes;
	size_t empty_cells;
	const char *first_empty_cell; /* This is NULL if there is none. */
	const char *stray_quote;      /* A quote that stands where a cell should, or NULL. */
};

struct tokens {
	struct span rest;
	const bool *is_mapped; /* See is_separator. */
	size_t count;
	const char *open_quote;
};

/* Returns false at the end of the line. */
bool next_token(struct tokens *tokens, struct token *token);

/* Removes the next token from the rest, for callers that need only its text. */
bool take_field(struct span *rest, struct span *field);

enum { MAX_HEADER_FIELDS = 4 };

struct numbers {
	size_t count; /* This counts them all. It is 0 if the line holds anything else. */
	uint64_t values[MAX_HEADER_FIELDS];
	const char *places[MAX_HEADER_FIELDS];
};

/* Reads a line of whole numbers, such as a header. */
struct numbers read_numbers(struct span line);

/* A line is blank if it has only separators and quotes. */
bool is_blank(struct span line, const bool *is_mapped);

/* A mapped byte is a cell. is_mapped has a flag for each ASCII byte, or is NULL. */
static inline bool is_separator(char byte, const bool *is_mapped)
{
	if (byte != ' ' && byte != '\t' && byte != ',' && byte != ';' && byte != '"')
		return false;
	return !is_mapped || !is_mapped[(size_t)byte];
}

/* The separator that this byte is when it stands alone between two tokens. */
enum separator separator_of(char byte);
char separator_byte(enum separator separator);

/* The text without the separators and quotes at its two ends. */
struct span trimmed(struct span text);

/* These count the bytes at one end of the text that are among the given bytes. */
size_t leading(struct span text, const char *bytes);
size_t trailing(struct span text, const char *bytes);

static inline struct span after_leading(struct span text, const char *bytes)
{
	return span_after(text, leading(text, bytes));
}

static inline struct span before_trailing(struct span text, const char *bytes)
{
	text.length -= trailing(text, bytes);
	return text;
}

#endif
