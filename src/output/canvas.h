/* What a puzzle can draw on the pixels of a ppm image: shapes and routes. */
#ifndef OUTPUT_CANVAS_H
#define OUTPUT_CANVAS_H

#include "grid/route.h"
#include "output/ink.h"

struct canvas {
	struct grid pixels; /* Each holds an ink. */
	size_t cell;        /* The size of a cell in pixels. */
	bool with_icons;    /* The cells are large enough for icons. */
	size_t stroke;      /* A thinner line would not be seen when the whole image is in view. */
};

enum shape { SQUARE, DISC, DIAMOND, FRAME, SLASH, BACKSLASH };

/* Draws a shape, size pixels across, at the centre of a cell. It may spread over other cells. */
void stamp(const struct canvas *canvas, struct position at, enum shape shape, size_t size,
           enum ink ink);

/* Draws it on each cell that holds the symbol. */
void stamp_each(const struct canvas *canvas, const struct grid *grid, char symbol, enum shape shape,
                size_t size, enum ink ink);

/* Paints a cell again in its own ink. */
void erase_icon(const struct canvas *canvas, struct position at);

/* Draws a shape with a white rim, which shows on any ground. There are count such landmarks. */
void stamp_landmark(const struct canvas *canvas, struct position at, enum shape shape, size_t count,
                    enum ink ink);
void stamp_landmarks(const struct canvas *canvas, const struct grid *grid, char symbol,
                     enum ink ink);

/* Joins the route's points. The lines move up and right by shift percent of a cell. */
void stamp_route(const struct canvas *canvas, const struct route *route, enum ink ink, int shift);

#endif
