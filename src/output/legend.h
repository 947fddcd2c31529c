/* What explains a board to its reader: numbers on its cells, and keys and a scale below it. */
#ifndef OUTPUT_LEGEND_H
#define OUTPUT_LEGEND_H

#include "output/shapes.h"

/* The values from first to last are shown in HEAT_STEPS shades, which start at this ink. */
struct scale {
	enum ink ink;
	double first, last;
	bool has_fractions; /* Whole numbers would be too coarse to label it. */
};

static inline enum ink scale_ink(struct scale scale, double value)
{
	return (enum ink)(scale.ink + heat_step(value - scale.first, scale.last - scale.first));
}

enum placing {
	IN_CENTRE,
	IN_CORNER,
	IN_CROSSED_CORNER, /* A diagonal line may pass there, so the number gets a rim. */
};

/* Writes the values on an open board, if they fit. In the centre, 0 is left out for a landmark. */
void put_cell_values(const struct board *board, const struct matrix *values, struct scale scale,
                     enum placing placing);

/* Adds a square of ink to the legend below the board, with an icon on it unless that is NULL. */
void put_legend_key(struct board *board, enum ink ink, const struct icon *icon,
                    const char *meaning);

/* Adds the scale to the legend, unless it has only one value. */
void put_scale(const struct board *board, struct scale scale, const char *meaning);

#endif
