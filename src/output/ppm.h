/* A raw PPM image for each grid. The cells fill it, so that a pixel's place tells its cell. */
#ifndef OUTPUT_PPM_H
#define OUTPUT_PPM_H

#include "output/format.h"
#include "output/ink.h"

struct canvas {
	struct grid pixels; /* of inks */
	size_t cell;
	bool with_icons; /* the cells are large enough for them */
	size_t stroke;   /* the least width at which a line shows on the whole picture */
};

enum shape { SQUARE, DISC, DIAMOND, FRAME, SLASH, BACKSLASH };

/* Writes the painted cells, with whatever the puzzle draws on top of them. */
bool show_ppm(struct view *view, const struct record *record);

/* Draws a shape, size pixels across, at the centre of a cell. It may spread over other cells. */
void stamp(const struct canvas *canvas, struct position at, enum shape shape, size_t size,
           enum ink ink);
void stamp_each(const struct canvas *canvas, const struct grid *grid, char symbol, enum shape shape,
                size_t size, enum ink ink);

/* A shape with a pale rim shows on any ground. It is one of count such landmarks. */
void stamp_landmark(const struct canvas *canvas, struct position at, enum shape shape, size_t count,
                    enum ink ink);
void stamp_landmarks(const struct canvas *canvas, const struct grid *grid, char symbol,
                     enum ink ink);

/* A line between two cells of one row, column or diagonal. */
void draw_leg(const struct canvas *canvas, struct position from, struct position to, enum ink ink);

#endif
