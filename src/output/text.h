/* Pictures in plain ASCII, for a terminal. Colour only repeats what the symbols say. */
#ifndef OUTPUT_TEXT_H
#define OUTPUT_TEXT_H

#include "output/format.h"

enum { SCREEN_WIDTH = 80 };

/* These are ANSI styles. Green is not used, since many people cannot tell it from red. */
#define BOLD "1"
#define DIM "2"
#define RED "1;31"
#define DARK_RED "31"
#define YELLOW "1;33"
#define DARK_YELLOW "33"
#define BLUE "1;34"
#define CYAN "1;36"

/* A picture has a table of these, which must cover all its cells. The last has NULL for cells. */
struct symbol {
	const char *cells, *style, *meaning;
	const char *key; /* If it is NULL, the legend shows those cells that the picture has. */
};

void put_styled(const struct view *view, const char *style, struct span text);

/* Writes the number at the right of a field of this width. */
void put_right(struct writer *out, uint64_t number, size_t width);

void put_heading(struct view *view, const struct record *record, const char *summary);

/*
 * Draws the cells, with their row and column numbers and a legend. If a cell of joins is set, a
 * line links that cell to the one on its left. Joins may be NULL.
 */
void put_grid(const struct view *view, const struct grid *grid, const struct symbol *symbols,
              const struct grid *joins);

/* Writes a table of numbers. A cell of prefixes that is not 0 stands before its number. */
void put_table(struct writer *out, const char *caption, const struct matrix *matrix,
               const struct grid *prefixes);

/* The number of a column is written downwards, so that it stands over its own cell. */
void put_ruler(struct writer *out, size_t cols, size_t margin, bool spaced);

void put_failed_text(struct view *view, const struct record *record);

#endif
