/* The lines that stand above a grid: those of gridparse -g, and those of maps. */
#ifndef INPUT_HEADERS_H
#define INPUT_HEADERS_H

#include "input/parser.h"

struct size {
	uint64_t rows, cols;
};

/* Whether the pattern names the rows and the columns once each, with R, C, N and _. */
bool is_header_pattern(const char *pattern);

/* Returns false if the line does not match the pattern. A lone 0 is 0 by 0. */
bool match_header(const char *pattern, struct span line, struct size *size);

/* Gives the format whose header starts at the current line, or NULL. */
const struct map_format *find_map_header(struct parser *parser);

#endif
