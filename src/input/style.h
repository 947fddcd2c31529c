/*
 * Whether the rows of a grid agree on how they are written. A tab, a comma or a line of ~ can mean
 * two things in one row, and only the other rows can tell which.
 */
#ifndef INPUT_STYLE_H
#define INPUT_STYLE_H

#include "input/lines.h"

/* A cell that a message may quote. Its line is 0 if there is none. */
struct sample {
	size_t line, column;
	struct excerpt cell;
};

/* How the rows of a grid are written. The lines here are 0 until there is such a row. */
struct grid_style {
	struct cut first_cut;
	struct margin margin_above;
	size_t first_line;
	size_t min_tabs; /* The fewest tabs at the start of a row. */
	size_t max_tabs; /* The most, among the rows that have tabs between their cells. */
	size_t max_tabs_line;
	struct sample point, comma; /* The first number that has a point, or a comma. */
	struct cut comma_cut;
	bool has_sure_comma, has_rounded_cost;
	/* The latest rows that are cut at commas, with and without quotes around the whole row. */
	size_t quoted_comma_line, plain_comma_line;
};

static inline bool writes_decimals(const struct grid_style *style)
{
	return style->point.line > 0 || style->comma.line > 0;
}

/* The current line has been read as a row. */
bool check_row_style(struct grid_style *style, const struct lines *lines);

enum after_rows { MORE_TEXT, END_OF_FILE };

/* The current line is past the rows. */
bool check_grid_style(const struct grid_style *style, const struct lines *lines,
                      enum after_rows after);

#endif
