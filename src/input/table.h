/* What the rows show before -m changes them. It tells whether they may hold more than cells. */
#ifndef INPUT_TABLE_H
#define INPUT_TABLE_H

#include "text/cutter.h"

/* From the layout that leaves the least doubt to the one that leaves the most. */
enum layout {
	STATED_ROWS, /* A header, or -r, says where the cells are. */
	LABELLED_TABLE,
	BARE_TABLE,
};

/* Numbers that may count up or down by one. All zeros is an empty series. */
struct series {
	size_t count;
	double first, last;
	bool cannot_rise, cannot_fall;
	bool has_point; /* One of them is written like 2.0. */
};

/* Only whole numbers from 0 up can count. */
void add_to_series(struct series *series, double number);

static inline bool rises(const struct series *series)
{
	return !series->cannot_rise;
}

static inline bool falls(const struct series *series)
{
	return !series->cannot_fall;
}

struct table {
	enum layout layout;
	bool is_double_spaced;
	size_t empty_line; /* The first line of separators alone between two rows, or 0. */

	/* The members below are only set in a bare table. */
	size_t heading_count; /* How many cells with text the last title has. */
	bool ends_empty;      /* The first row has an empty cell at its end. */
	bool has_headings;    /* A title has a cell for each column, or for all but one. */
	bool has_corner;      /* They leave room above a first column of numbers. */
	size_t empty_heading; /* The index of a later column whose heading alone is empty, or 0. */
	struct numbers first; /* The first row, which could be a size. */
	struct series first_row, first_column;
	bool has_float_row;   /* After its first cell, the second row has only numbers like 2.0. */
	bool has_quoted_row;  /* The first row is in quotes, and the second is not. */
	size_t quoted_labels; /* How many rows, from the top, quote only their first cell. */
	size_t decimal_rows;  /* How many rows, from the top, are one number such as 1.5. */
};

/* Call this for each row of a bare table. The rows count from 0. */
void note_table_row(struct table *table, size_t row, struct span line, struct cut cut);

/* Whether the line is digits, a point and digits, and nothing else. */
bool is_one_decimal(struct span line);

bool ends_with_empty_cell(struct span line);

/* A command that removes the first column. */
const char *cut_command(enum separator separator);

#endif
