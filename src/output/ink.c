#include "output/ink.h"

/*
 * Safe things are blue or grey and fallen ones are warm, a split that the common kinds of colour
 * blindness keep. The strong colours are from Okabe and Ito's palette.
 */
static const unsigned colours[INK_HEAT] = {
	[INK_PAPER] = 0xffffff,
	[INK_TEXT] = 0x1b1f27,
	[INK_GROUND] = 0xeef1f5,
	[INK_WALL] = 0x3a404c,
	[INK_SITE] = 0xbfdff2,
	[INK_DOOR] = 0x0072b2,
	[INK_BEAM] = 0xd55e00,
	[INK_MIRROR] = 0x10243e,
	[INK_SOURCE] = 0x1b1f27,
	[INK_BUILDING] = 0xa3b0c2,
	[INK_SHELTER] = 0x0072b2,
	[INK_FALLEN_GROUND] = 0xf6c368,
	[INK_FALLEN_BUILDING] = 0xc44e00,
};

/* Lightness rises all the way, so the scale also reads in grey. */
static const unsigned heat_stops[] = {0x8c1d6b, 0xc43c4e, 0xec7531, 0xf8b336, 0xf9ea82};

static unsigned blend(unsigned from, unsigned to, unsigned part, unsigned whole)
{
	unsigned mixed = 0;

	for (unsigned shift = 0; shift < 24; shift += 8)
		mixed |= ((from >> shift & 0xff) * (whole - part) + (to >> shift & 0xff) * part) /
		                 whole
		         << shift;
	return mixed;
}

static unsigned heat_colour(unsigned step)
{
	enum { SPANS = sizeof heat_stops / sizeof *heat_stops - 1, LAST = HEAT_STEPS - 1 };
	unsigned span = step < LAST ? step * SPANS / LAST : SPANS - 1;

	return blend(heat_stops[span], heat_stops[span + 1], step * SPANS - span * LAST, LAST);
}

unsigned ink_colour(enum ink ink)
{
	if (ink >= INK_DARK_HEAT)
		return blend(heat_colour(ink - INK_DARK_HEAT), 0x000000, 1, 4);
	return ink >= INK_HEAT ? heat_colour(ink - INK_HEAT) : colours[ink];
}

size_t heat_step(const struct campus *campus, uint64_t hour)
{
	uint64_t last = campus->outbreak.last;

	return last ? (size_t)((hour * (HEAT_STEPS - 1) + last / 2) / last) : 0;
}

bool paint_house(struct grid *inks, const struct house *house, bool with_marks)
{
	if (!grid_copy(inks, &house->grid))
		return false;
	for (char *cell = inks->cells.data; cell < inks->cells.data + inks->cells.length; cell++)
		if (*cell == HOUSE_WALL)
			*cell = INK_WALL;
		else
			*cell = *cell == SITE && !with_marks ? INK_SITE : INK_GROUND;
	return true;
}

static size_t campus_ink(const struct campus *campus, size_t index, bool with_marks)
{
	char cell = campus_cells(campus)->cells.data[index];

	switch (cell) {
	case OPEN: return INK_GROUND;
	case BUILDING: return INK_BUILDING;
	case SHELTER: return INK_SHELTER;
	case CAMPUS_WALL: return INK_WALL;
	default: break;
	}
	if (!campus->outbreak.timed)
		return cell == FALLEN_BUILDING ? INK_FALLEN_BUILDING : INK_FALLEN_GROUND;
	return (cell == FALLEN_BUILDING && !with_marks ? INK_DARK_HEAT : INK_HEAT) +
	       heat_step(campus, campus->outbreak.times[index]);
}

bool paint_campus(struct grid *inks, const struct campus *campus, bool with_marks)
{
	if (!grid_resize(inks, campus->grid.rows, campus->grid.cols))
		return false;
	for (size_t i = 0; i < inks->cells.length; i++)
		inks->cells.data[i] = (char)campus_ink(campus, i, with_marks);
	return true;
}

size_t fitting_cell_size(const struct grid *grid, size_t fit, size_t most)
{
	enum { THINNEST = 12, MOST_STRETCH = 4 };
	size_t longer = grid->rows > grid->cols ? grid->rows : grid->cols;
	size_t shorter = grid->rows + grid->cols - longer, size = fit / longer;

	/* A single row would be a hairline, so a thin picture may be longer than the others. */
	while (size * shorter < THINNEST && (size + 1) * longer <= MOST_STRETCH * fit)
		size++;
	return size < 1 ? 1 : size > most ? most : size;
}
