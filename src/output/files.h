/*
 * The numbered files of gridfmt -o. Each is written as a draft, and takes its place only when it is
 * whole. So a failed input leaves no part of a file, and destroys no old file.
 */
#ifndef OUTPUT_FILES_H
#define OUTPUT_FILES_H

#include "lib/writer.h"

struct files {
	/* The pattern is a prefix, a number of some width, and a suffix. */
	struct buffer prefix, suffix;
	int width;
	bool pads_with_zeros;

	const char *const *inputs; /* These are being read, so they must stay. It ends with NULL. */
	uint64_t number;
	struct buffer path;
	struct buffer name; /* The path, escaped for messages. */
	bool is_open;
};

/* Returns false unless the pattern has one %d, with or without a width, and no other conversion. */
bool read_pattern(struct files *files, const char *pattern);

/* Sends standard_output to the next file. If it cannot, it says why and returns false. */
bool open_next_file(struct files *files);

/* Closes the open file and gives it its name. If it cannot, it says why and returns false. */
bool keep_file(struct files *files);

/* Closes and removes the open file. An old file of that name gets a ~ after its name. */
void discard_file(struct files *files);

#endif
