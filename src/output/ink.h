/* The colours of cells, which the svg and ppm formats share. */
#ifndef OUTPUT_INK_H
#define OUTPUT_INK_H

#include "stream/record.h"

enum { HEAT_STEPS = 32 };

/* Doors and sources are drawn larger than tiny cells, unless so many would hide the map. */
enum { MOST_ENLARGED_LANDMARKS = 100 };

enum ink {
	INK_PAPER,
	INK_TEXT,
	INK_GROUND,
	INK_WALL,
	INK_SITE,
	INK_DOOR,
	INK_BEAM,
	INK_MIRROR,
	INK_SOURCE,
	INK_BUILDING,
	INK_SHELTER,
	INK_FALLEN_GROUND,
	INK_FALLEN_BUILDING,
	INK_HEAT,                              /* fallen ground, from early to late */
	INK_DARK_HEAT = INK_HEAT + HEAT_STEPS, /* the same for buildings */
	INKS = INK_DARK_HEAT + HEAT_STEPS,
};

/* As 0xRRGGBB. */
unsigned ink_colour(enum ink ink);

/* The step of the heat scale, which runs from hour 0 to the last. */
size_t heat_step(const struct campus *campus, uint64_t hour);

/*
 * Makes a grid of inks, one for each cell; false if memory runs out. Where cells are large enough
 * for the caller to mark sites and buildings, those take the ink of the ground around them.
 */
bool paint_house(struct grid *inks, const struct house *house, bool with_marks);
bool paint_campus(struct grid *inks, const struct campus *campus, bool with_marks);

/* The state if it is solved, else the grid. */
static inline const struct grid *campus_cells(const struct campus *campus)
{
	return campus->solved ? &campus->outbreak.state : &campus->grid;
}

/* The size of a cell at which the grid comes out about fit pixels across, from 1 to most. */
size_t fitting_cell_size(const struct grid *grid, size_t fit, size_t most);

#endif
