/* gridfmt -o: a numbered file for each input. */
#ifndef OUTPUT_FILES_H
#define OUTPUT_FILES_H

#include "lib/writer.h"

struct files {
	struct buffer before, after; /* the number */
	int width;
	bool zeros;
	uint64_t count;
	struct writer path;
	struct buffer name; /* the path, escaped */
	bool is_open, is_regular;
};

/* False unless the pattern has one %d, with or without a width, and no other conversion. */
bool read_pattern(struct files *files, const char *pattern);

/* Sends standard_output to the next file, unless that is one of the inputs; else says why not. */
bool open_next_file(struct files *files, const char *const *inputs);

/* Closes the file if one is open, and removes it unless it is whole. */
void close_file(struct files *files, bool is_whole);

#endif
