#include "maps/maps.h"

const struct map_format *const map_formats[] = {
	&netpbm_format, &moving_ai_format, &esri_format, &grass_format, NULL,
};
