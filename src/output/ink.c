#include "output/ink.h"

/*
 * Safe things are blue or grey and fallen ones are warm, a split that the common kinds of colour
 * blindness keep. The strong colours are from Okabe and Ito's palette.
 */
static const unsigned colours[INK_HEAT] = {
	[INK_PAPER] = 0xffffff,  [INK_TEXT] = 0x1b1f27,      [INK_GROUND] = 0xeef1f5,
	[INK_WALL] = 0x3a404c,   [INK_PALE_BLUE] = 0xbfdff2, [INK_BLUE] = 0x0072b2,
	[INK_ORANGE] = 0xd55e00, [INK_NAVY] = 0x10243e,      [INK_GREY] = 0xa3b0c2,
	[INK_AMBER] = 0xf6c368,  [INK_RUST] = 0xc44e00,
};

/* Lightness changes one way only, so each scale also reads in grey. */
static const unsigned heat_stops[] = {0x8c1d6b, 0xc43c4e, 0xec7531, 0xf8b336, 0xf9ea82};
static const unsigned tint_stops[] = {0xfff3b0, 0xd3e9ae, 0x9bd3b9, 0x66b5c6, 0x4a8fc4};

static unsigned blend(unsigned from, unsigned to, unsigned part, unsigned whole)
{
	unsigned mixed = 0;

	for (unsigned shift = 0; shift < 24; shift += 8)
		mixed |= ((from >> shift & 0xff) * (whole - part) + (to >> shift & 0xff) * part) /
		                 whole
		         << shift;
	return mixed;
}

static unsigned scale_colour(const unsigned *stops, unsigned step)
{
	enum { SPANS = sizeof heat_stops / sizeof *heat_stops - 1, LAST = HEAT_STEPS - 1 };
	unsigned span = step < LAST ? step * SPANS / LAST : SPANS - 1;

	return blend(stops[span], stops[span + 1], step * SPANS - span * LAST, LAST);
}

unsigned ink_colour(enum ink ink)
{
	if (ink >= INK_TINT)
		return scale_colour(tint_stops, ink - INK_TINT);
	if (ink >= INK_DARK_HEAT)
		return blend(scale_colour(heat_stops, ink - INK_DARK_HEAT), 0x000000, 1, 4);
	return ink >= INK_HEAT ? scale_colour(heat_stops, ink - INK_HEAT) : colours[ink];
}

size_t fitting_cell_size(const struct grid *grid, size_t fit, size_t most)
{
	enum { THINNEST = 12, MAX_STRETCH = 4 };
	size_t longer = grid->rows > grid->cols ? grid->rows : grid->cols;
	size_t shorter = grid->rows + grid->cols - longer, size = fit / longer;

	/* A single row would be a hairline, so a thin picture may be longer than the others. */
	while (size * shorter < THINNEST && (size + 1) * longer <= MAX_STRETCH * fit)
		size++;
	return size < 1 ? 1 : size > most ? most : size;
}
