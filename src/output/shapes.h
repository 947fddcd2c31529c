/* What a puzzle can draw on the cells of an open board: icons, dots and routes. */
#ifndef OUTPUT_SHAPES_H
#define OUTPUT_SHAPES_H

#include "grid/route.h"
#include "output/board.h"

/* Each of these SVG paths starts at the top left corner of a cell that is 1 across. */
#define DISC_PATH "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0"
#define LINE_PATH "m.1 .5h.8"
#define DOT_PATH "m.5 .5h.001" /* With round ends, it is a disc as wide as the stroke. */

struct icon {
	const char *path;
	enum ink ink;
	const char *stroke_width; /* If it is NULL, the path is filled. */
};

/* A stroke is so many pixels wide, or so many percent of a cell if that is more. */
struct pen {
	enum ink ink;
	size_t pixels, percent;
};

/* The pen's width in cells. */
struct decimal pen_width(const struct board *board, struct pen pen);

/* Opens a group with the icon's colour and stroke. */
void open_icon(const struct board *board, const struct icon *icon);

/* Draws the icon on each cell that holds the symbol. */
void put_icons(const struct board *board, const struct grid *cells, char symbol,
               const struct icon *icon);

/* Draws a disc with a white rim on each such cell. It stays large enough to find on a map. */
void put_landmarks(const struct board *board, char symbol, enum ink ink);

/* Dots at the centres of cells. The shape is "round" or "square". */
void open_dots(const struct board *board, struct pen pen, const char *shape);
void put_dot(const struct board *board, struct position at);
void close_dots(const struct board *board);

/* Lines through the centres of cells. They move up and right by shift percent of a cell. */
void open_lines(const struct board *board, struct pen pen, int shift);
void put_route(const struct board *board, const struct route *route);
void close_lines(const struct board *board);

#endif
