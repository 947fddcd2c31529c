/* The colours of cells, which the svg and ppm formats share. */
#ifndef OUTPUT_INK_H
#define OUTPUT_INK_H

#include "grid/matrix.h"
#include "stream/record.h"

enum { HEAT_STEPS = 32 };

/* Landmarks, such as doors, are drawn larger than tiny cells. More than this would hide the map. */
enum { MAX_ENLARGED_LANDMARKS = 100 };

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
	INK_SKY,
	INK_GREEN,
	INK_PURPLE,
	/* Each of these is the first shade of a scale. Tints are pale, so lines show on them. */
	INK_HEAT,
	INK_DARK_HEAT = INK_HEAT + HEAT_STEPS,
	INK_TINT = INK_DARK_HEAT + HEAT_STEPS,
	INKS = INK_TINT + HEAT_STEPS,
};

/* Returns the colour as 0xRRGGBB. */
unsigned ink_colour(enum ink ink);

/* The nearest step for a value, on a scale that runs from 0 to last. */
static inline size_t heat_step(double value, double last)
{
	int64_t half = (int64_t)last / 2; /* Adding it makes the division round. */

	if (last <= 0)
		return 0;
	if (value == last) /* With a fraction, the division may fall just short. */
		return HEAT_STEPS - 1;
	return (size_t)(int64_t)((value * (HEAT_STEPS - 1) + (double)half) / last);
}

struct look {
	bool with_icons; /* Icons will be drawn, so a cell needs no ink of its own to be known. */
	bool before_search; /* Paint the cells as they were at first. */
};

/* Fills a grid of the puzzle's size with an ink for each cell. */
typedef void paint_function(const struct grid *inks, const struct record *, struct look);

/* The size of a cell, from 1 to max_size, at which the grid is about so many pixels across. */
size_t fitting_cell_size(const struct grid *grid, size_t pixels_across, size_t max_size);

#endif
