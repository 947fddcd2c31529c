/* Reading people's files into records. */
#ifndef INPUT_PARSE_H
#define INPUT_PARSE_H

#include "input/lexicon.h"

struct parse_options {
	const struct kind *kind; /* NULL to tell it from each file */
	bool strict;
	bool rows_only; /* after skip lines */
	uint64_t skip;
	struct mappings mappings;
	struct position *markers;
	size_t marker_count;
};

/* Writes the records of each file to standard output; paths ends with NULL. */
enum status parse_files(const char *const *paths, const struct parse_options *options);

#endif
