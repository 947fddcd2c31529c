/* Pictures in plain ASCII, for a terminal. Colour only repeats what the symbols say. */
#ifndef OUTPUT_TEXT_H
#define OUTPUT_TEXT_H

#include "output/format.h"

/* ANSI attributes. Red is never set against green. */
#define BOLD "1"
#define DIM "2"
#define RED "1;31"
#define YELLOW "1;33"
#define BLUE "1;34"
#define CYAN "1;36"

/* A table of these covers every cell of a picture, and ends with one that has no cells. */
struct symbol {
	const char *cells, *style, *meaning;
};

void put_styled(const struct view *view, const char *style, struct span text);
void put_right(struct writer *out, uint64_t number, size_t width);
void put_heading(struct view *view, const struct record *record, const char *summary);

/* Draws numbered cells and their legend. A line links each cell set in joins to the one before. */
void put_grid(const struct view *view, const struct grid *grid, const struct symbol *symbols,
              const struct grid *joins);

/* A table of the numbers. Unless marks is NULL, its cells that are not 0 stand before theirs. */
void put_table(struct writer *out, const char *caption, const struct matrix *matrix,
               const struct grid *marks);

void put_failed_text(struct view *view, const struct record *record);

#endif
