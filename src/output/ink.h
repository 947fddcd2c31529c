/* The colours of cells, which the svg and ppm formats share. */
#ifndef OUTPUT_INK_H
#define OUTPUT_INK_H

#include "stream/record.h"

enum { HEAT_STEPS = 32 };

/* Landmarks are drawn larger than tiny cells, unless so many would hide the map. */
enum { MOST_ENLARGED_LANDMARKS = 100 };

enum ink {
	INK_PAPER,
	INK_TEXT,
	INK_GROUND,
	INK_WALL,
	INK_PALE_BLUE,
	INK_ORANGE,
	INK_NAVY,
	INK_GREY,
	INK_BLUE,
	INK_AMBER,
	INK_RUST,
	INK_HEAT,                              /* from early to late */
	INK_DARK_HEAT = INK_HEAT + HEAT_STEPS, /* the same, darker */
	INKS = INK_DARK_HEAT + HEAT_STEPS,
};

/* As 0xRRGGBB. */
unsigned ink_colour(enum ink ink);

/* The step of the heat scale, which runs from time 0 to the last. */
size_t heat_step(uint64_t time, uint64_t last);

/*
 * Fills a grid of the puzzle's size with an ink for each cell. Where cells are large enough for
 * marks, one that gets a mark may take the ink of the ground around it.
 */
typedef void paint_function(const struct grid *inks, const struct record *, bool with_marks);

/* The size of a cell at which the grid comes out about fit pixels across, from 1 to most. */
size_t fitting_cell_size(const struct grid *grid, size_t fit, size_t most);

#endif
