/* What ESRI and GRASS grids share: after the header come the cells, on lines of any length. */
#ifndef MAPS_RASTER_H
#define MAPS_RASTER_H

#include "input/headers.h"

/* The words of one format, for messages. */
struct raster_words {
	const char *format, *rows, *cols;
};

struct raster {
	const struct raster_words *words;
	size_t line; /* The first line of the header. */
	struct size size;
	struct excerpt wall_word; /* A cell with this text is a wall. It may be empty. */
};

/* Whether a raster may stand here. Under -g, or in a list, its header is only text. */
bool may_have_raster(const struct parser *parser);

/* The current line is the first of the header. */
bool start_raster(struct parser *parser, struct raster *raster, const struct raster_words *words);

/* Reads the value of a key into one side of the raster's size. */
bool read_raster_side(struct parser *parser, struct raster *raster, struct span value,
                      uint64_t *side);

/* Reads from the next line to the last cell, and checks that no other cell follows. */
bool read_raster_cells(struct parser *parser, const struct raster *raster);

#endif
