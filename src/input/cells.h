/* What the cells of a line mean, and what is wrong with one that means nothing. */
#ifndef INPUT_CELLS_H
#define INPUT_CELLS_H

#include "grid/matrix.h"
#include "input/lexicon.h"
#include "text/cutter.h"
#include "text/spellings.h"
#include "text/text.h"

#define NA_ADVICE " (if a missing value is a wall, write NA there, as na_rep='NA' does in pandas)"

/* How the cells of one line are written. */
struct row_style {
	struct cut cut;
	unsigned words; /* The bits of the alphabet's words that it has as cells. */
	/* The first of its cells that has a comma. Each such comma is read as a decimal comma. */
	struct span comma_cell;
	bool has_sure_comma;   /* One of these commas cannot mark thousands. */
	bool has_rounded_cost; /* Eight decimals change one of its tiny costs. */
};

struct cell_reader {
	struct text *text; /* Errors are noted here. */
	struct lexicon lexicon;
	bool can_map; /* Whether a message may suggest -m. */

	/* These describe the grid so far. Only an alphabet with numbers uses them. */
	const struct grid *grid;
	struct cell_numbers numbers; /* These belong to the cells that have the wide symbol. */
	bool has_one_column;         /* A header says so. */
	/* The separator of the rows once they are sure to have decimal commas, or NO_SEPARATOR. */
	enum separator beside_decimal_commas;

	/* These describe the line that was read last. */
	struct span line;
	struct buffer cells;
	struct row_style style;
};

void free_cell_reader(struct cell_reader *reader);

/* The line must be a part of the text's current line. The cells last until the next line. */
bool read_cells(struct cell_reader *reader, struct span line, struct span *cells);

/* This gives 0, and no error, if the line is no row. */
size_t count_row_cells(struct cell_reader *reader, struct span line);

struct cut cut_of_row(const struct cell_reader *reader, struct span line);

/* The place of a cell in the line that was read last. */
const char *cell_place(const struct cell_reader *reader, size_t index);

bool refuse_cell(struct cell_reader *reader, struct span cell);    /* Says why it is unknown. */
bool add_cell(struct cell_reader *reader, struct meaning meaning); /* The cells must have room. */

static inline void note_rounding(struct row_style *style, struct span cell, struct meaning meaning)
{
	bool is_tiny =
		meaning.symbol == '0' || (meaning.number > 0 && meaning.number < TINY_NUMBER);

	if (is_tiny && !style->has_rounded_cost)
		style->has_rounded_cost = loses_digits(cell);
}

/* How many of a line's characters are of each sort. A mapped one is a symbol. */
struct character_counts {
	size_t letters, digits, symbols;
};

struct character_counts count_characters(const struct lexicon *lexicon, struct span line);

#endif
