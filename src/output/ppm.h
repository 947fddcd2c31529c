/* A raw PPM image for each grid. It has no margin, so a pixel's place tells its cell. */
#ifndef OUTPUT_PPM_H
#define OUTPUT_PPM_H

#include "output/format.h"

/* Writes the painted cells, with whatever the puzzle draws on top of them. */
bool show_ppm(struct view *view, const struct record *record);

#endif
