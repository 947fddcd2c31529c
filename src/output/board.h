/*
 * The figure of a grid in svg and film. A puzzle draws it in this order: start_board, any text
 * above the grid, open_board, whatever lies on the cells, close_board, the legend, and end_board.
 */
#ifndef OUTPUT_BOARD_H
#define OUTPUT_BOARD_H

#include "output/film.h"

struct board {
	struct page *page;
	const struct record *record;
	paint_function *paint;
	const struct grid *grid;
	struct grid scratch; /* It has the grid's size. After open_board, the puzzle may use it. */
	size_t cell;         /* The size of a cell in pixels. */
	bool with_icons;     /* The cells are large enough for icons. */
	size_t left, top;
	size_t legend_x; /* Where the next key of the legend goes; 0 before the first. */
};

/* Starts the figure with its caption. Returns false if it cannot be drawn. */
bool start_board(struct board *board, struct view *view, const struct record *record,
                 const char *summary);

/* Paints the cells, with their row and column numbers. Until close_board, a cell is 1 across. */
void open_board(struct board *board);
void close_board(const struct board *board);

/* Ends the figure, and frees the board. */
void end_board(struct board *board);

struct decimal {
	char text[NUMBER_ROOM + 4];
};

/* So many pixels in the units of an open board, but no less than so many percent of a cell. */
struct decimal width_in_cells(const struct board *board, size_t pixels, size_t min_percent);

#endif
