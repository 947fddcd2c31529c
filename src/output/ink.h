/* The colours of cells, which the svg and ppm formats share. */
#ifndef OUTPUT_INK_H
#define OUTPUT_INK_H

#include "grid/matrix.h"
#include "stream/record.h"

enum { HEAT_STEPS = 32 };

/* Landmarks are drawn larger than tiny cells, unless so many would hide the map. */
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
	INK_HEAT,                              /* from early to late */
	INK_DARK_HEAT = INK_HEAT + HEAT_STEPS, /* the same, darker */
	INK_TINT = INK_DARK_HEAT + HEAT_STEPS, /* a paler scale, which lines and icons show on */
	INKS = INK_TINT + HEAT_STEPS,
};

/* As 0xRRGGBB. */
unsigned ink_colour(enum ink ink);

/* The step of a scale that runs from 0 to last. */
static inline size_t heat_step(double value, double last)
{
	int64_t half = (int64_t)last / 2;

	return last > 0 ? (size_t)(int64_t)((value * (HEAT_STEPS - 1) + (double)half) / last) : 0;
}

struct look {
	bool with_icons; /* cells are large enough for icons, so one may share its ground's ink */
	bool before;     /* as the cells were before the search reached them */
};

/* Fills a grid of the puzzle's size with an ink for each cell. */
typedef void paint_function(const struct grid *inks, const struct record *, struct look);

/* The size of a cell at which the grid comes out about fit pixels across, from 1 to most. */
size_t fitting_cell_size(const struct grid *grid, size_t fit, size_t most);

#endif
