/* A line as fields or numbers, separated as a spreadsheet would save them. */
#ifndef INPUT_TOKENS_H
#define INPUT_TOKENS_H

#include "input/lexicon.h"

struct tokens {
	struct span rest;
	const struct lexicon *lexicon; /* a byte that it maps is no separator; may be NULL */
	size_t count;
	const char *hole;  /* an empty cell before the latest token */
	const char *quote; /* one that is open, or that stands where a cell should */
	bool stray_quote;
};

bool next_token(struct tokens *tokens, struct span *token);

/* The same where only the text matters: removes a field, or returns false. */
bool take_field(struct span *rest, struct span *field);

enum { MAX_NUMBERS = 4 };

struct numbers {
	size_t count; /* of them all, or 0 if the line holds anything else */
	uint64_t values[MAX_NUMBERS];
	const char *places[MAX_NUMBERS];
};

struct numbers read_numbers(struct span line);

/* The lexicon may be NULL in these too. */
bool is_separator(char byte, const struct lexicon *lexicon);
bool is_blank(struct span line, const struct lexicon *lexicon);

#endif
