/* The rows of a grid, and the size that a header promises for them. */
#ifndef INPUT_ROWS_H
#define INPUT_ROWS_H

#include "input/headers.h"

/* The size that a header gives. */
struct promise {
	size_t rows, cols;
	size_t line; /* The line of the header that makes it. */
};

static inline struct promise promise_of(struct size size, size_t line)
{
	return (struct promise){.rows = (size_t)size.rows, .cols = (size_t)size.cols, .line = line};
}

bool read_promised_row(struct parser *parser, struct promise promise);
bool check_after_rows(struct parser *parser, struct promise promise);
bool read_promised_rows(struct parser *parser, struct promise promise); /* It calls those two. */

/* The width that a row must have, and the line that "promises" it or "has" it. */
struct width {
	size_t cols; /* With 0, any width will do. */
	size_t line;
	const char *verb;
};

/* Adds the current line to the grid. */
bool read_grid_row(struct parser *parser, struct width width);

#endif
