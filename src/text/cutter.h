/* Cutting a line into cells, which stand side by side or have separators between them. */
#ifndef TEXT_CUTTER_H
#define TEXT_CUTTER_H

#include "text/tokens.h"

/* The way in which a line is cut. */
struct cut {
	enum separator separator; /* With NO_SEPARATOR, each character is a cell. */
	bool has_outer_quotes;    /* Quotes stand around the whole line, and not around a cell. */
	bool is_loose;            /* Every gap ends a cell, even a weaker one or a quoted one. */
};

/* Finds the way to cut a row. A line with only one token is cut into characters. */
struct cut find_cut(struct span line, const bool *is_mapped, bool allows_numbers);

struct cutter {
	struct cut cut;
	struct tokens tokens;
	struct token ahead; /* Its text is empty at the end of the line. */
	struct span characters;
};

struct cutter start_cutter(struct span line, const bool *is_mapped, struct cut cut);

/* Gives the next cell that is not empty, and the gap before it. Returns false at the end. */
bool next_cell(struct cutter *cutter, struct token *cell);

#endif
