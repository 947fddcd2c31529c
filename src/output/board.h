/* What the figures of grids share: numbered cells, icons and a legend. */
#ifndef OUTPUT_BOARD_H
#define OUTPUT_BOARD_H

#include "output/film.h"

struct board {
	struct page *page;
	const struct record *record;
	paint_function *paint;
	const struct grid *grid;
	struct grid inks; /* free to scribble on, once the board is open */
	size_t cell;      /* in pixels */
	bool with_icons;  /* the cells are large enough for them */
	size_t left, top;
	size_t legend_x;
	size_t points; /* of the line being drawn */
	struct position pen;
};

/* A shape drawn on a cell: a path from the cell's top left corner, where the cell is 1 across. */
struct icon {
	const char *path;
	enum ink ink;
	const char *stroke_width; /* NULL to fill it */
};

/* Starts the figure with its caption; false if it cannot be drawn. */
bool start_board(struct board *board, struct view *view, const struct record *record,
                 paint_function *paint, const struct matrix *times, const char *summary);

/* Draws the inks with their row and column numbers. Until close_board, a cell is 1 across. */
void open_board(struct board *board);
void close_board(struct board *board);

/* Opens a group with the icon's colour and stroke. */
void open_icon(const struct board *board, const struct icon *icon);

/* Marks each cell that holds the symbol. */
void put_icons(const struct board *board, const struct grid *cells, char symbol,
               const struct icon *icon);

/* The same with a rimmed disc, which stays large enough to find on a map. */
void put_landmarks(const struct board *board, char symbol, enum ink ink);

/* A path in units of cells has to be this wide to be some pixels wide, or least hundredths. */
struct decimal {
	char text[NUMBER_ROOM + 4];
};
struct decimal cell_units(const struct board *board, size_t pixels, size_t least);

/* Lines through the centres of cells, at least some pixels or hundredths of a cell wide. */
void open_lines(struct board *board, enum ink ink, size_t pixels, size_t least);
void move_pen(struct board *board, struct position to);
void draw_to(struct board *board, struct position to);
void close_lines(struct board *board);

#define DISC_PATH "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0"

#endif
