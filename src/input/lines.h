/* Which lines count: all but the blank ones and Markdown's fences. */
#ifndef INPUT_LINES_H
#define INPUT_LINES_H

#include "input/cells.h"

/* A Markdown fence of ~, which could also be a row of unknown cells. */
struct tildes {
	size_t line, width;
};

/* What stands between two lines that count. */
struct margin {
	bool has_blank_line;
	size_t separators_line;   /* Its first line of separators alone, or 0. */
	enum separator separator; /* The first separator of that line. */
	size_t fence_line;        /* The line of its last fence, or 0. */
	size_t tilde_count;
	struct tildes first_tildes, last_tildes;
};

struct lines {
	struct text *text;
	struct cell_reader *cell_reader; /* A line that it can read is no fence. */
	struct span current; /* This is the text's line, without the marks of any fence. */
	struct margin margin_above, margin_below;
	size_t first_tilde_line; /* The first fence of ~ in the file, or 0. */
};

/* These return false at the end, or on an error. */
bool next_line(struct lines *lines);
bool next_row_line(struct lines *lines); /* A mapped separator is not blank for this one. */

/* The next line will be the current line again. */
void unread_line(struct lines *lines);

/* A bookmark lets a reader look at the next lines. It must then return to the current one. */
struct bookmark {
	struct text_mark mark;
	struct margin margin_above;
	size_t first_tilde_line;
};

struct bookmark set_bookmark(struct lines *lines);
void return_to_bookmark(struct lines *lines, struct bookmark bookmark);

size_t count_leading_tabs(const struct lines *lines);

#endif
