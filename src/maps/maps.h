/* The formats of maps, rasters and images that gridparse reads. */
#ifndef MAPS_MAPS_H
#define MAPS_MAPS_H

#include "input/parse.h"

extern const struct map_format esri_format, grass_format, moving_ai_format, netpbm_format;

/* The list ends with NULL. */
extern const struct map_format *const map_formats[];

#endif
