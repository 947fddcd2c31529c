#include "output/ink.h"

/*
 * Safe things are blue, and fallen ones have warm colours. People with the common kinds of
 * colour blindness can tell these apart. The strong colours are near Okabe and Ito's palette.
 */
static const unsigned colours[INK_HEAT] = {
	[INK_PAPER] = 0xffffff,  [INK_TEXT] = 0x1b1f27,      [INK_GROUND] = 0xeef1f5,
	[INK_WALL] = 0x3a404c,   [INK_PALE_BLUE] = 0xbfdff2, [INK_BLUE] = 0x0072b2,
	[INK_ORANGE] = 0xd55e00, [INK_NAVY] = 0x10243e,      [INK_GREY] = 0xa3b0c2,
	[INK_AMBER] = 0xf6c368,  [INK_RUST] = 0xc44e00,      [INK_SKY] = 0x00aef0,
	[INK_GREEN] = 0x008a64,  [INK_PURPLE] = 0xb8478a,
};

/* A scale blends these colours. It gets only lighter or only darker, so it works in grey. */
enum { STOPS = 5 };
static const unsigned heat_stops[STOPS] = {0x8c1d6b, 0xc43c4e, 0xec7531, 0xf8b336, 0xf9ea82};
static const unsigned tint_stops[STOPS] = {0xfff3b0, 0xd3e9ae, 0x9bd3b9, 0x66b5c6, 0x4a8fc4};

/* The colour at part / whole of the way from one colour to another. */
static unsigned blend(unsigned from, unsigned to, unsigned part, unsigned whole)
{
	unsigned colour = 0;

	for (unsigned shift = 0; shift < 24; shift += 8) {
		unsigned from_level = (from >> shift) & 0xff;
		unsigned to_level = (to >> shift) & 0xff;
		unsigned level = (from_level * (whole - part) + to_level * part) / whole;

		colour |= level << shift;
	}
	return colour;
}

static unsigned scale_colour(const unsigned stops[static STOPS], unsigned step)
{
	enum { LAST_STEP = HEAT_STEPS - 1 };
	unsigned place = step * (STOPS - 1); /* The stops are LAST_STEP apart in these units. */
	unsigned stop = place / LAST_STEP;

	if (step == LAST_STEP)
		return stops[STOPS - 1];
	return blend(stops[stop], stops[stop + 1], place % LAST_STEP, LAST_STEP);
}

unsigned ink_colour(enum ink ink)
{
	if (ink >= INK_TINT)
		return scale_colour(tint_stops, ink - INK_TINT);
	if (ink >= INK_DARK_HEAT)
		return blend(scale_colour(heat_stops, ink - INK_DARK_HEAT), 0x000000, 1, 4);
	if (ink >= INK_HEAT)
		return scale_colour(heat_stops, ink - INK_HEAT);
	return colours[ink];
}

size_t fitting_cell_size(const struct grid *grid, size_t pixels_across, size_t max_size)
{
	enum { MIN_THICKNESS = 12, MAX_STRETCH = 4 };
	size_t longer = larger_of(grid->rows, grid->cols);
	size_t shorter = smaller_of(grid->rows, grid->cols);
	size_t size = pixels_across / longer;

	/* A single row would be too thin to see, so a thin picture may be extra long. */
	while (size * shorter < MIN_THICKNESS && (size + 1) * longer <= MAX_STRETCH * pixels_across)
		size++;
	return smaller_of(larger_of(size, 1), max_size);
}
