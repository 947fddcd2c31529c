/*
 * The numbered files of gridfmt -o. Each is written as a draft, and takes its place only when it is
 * whole. An old file is not touched before the stream has ended, since an earlier tool in the
 * pipeline may still have to read it.
 */
#ifndef OUTPUT_FILES_H
#define OUTPUT_FILES_H

#include "lib/writer.h"
#include "output/draft.h"

/* An old file, and the draft that waits for its place. If the input failed, there is no draft. */
struct replacement {
	uint64_t number;
	struct draft draft;
};

struct files {
	/* The pattern is a prefix, a number of some width, and a suffix. */
	struct buffer prefix, suffix;
	int width;
	bool pads_with_zeros;

	const char *const *inputs; /* These are being read, so they must stay. It ends with NULL. */
	uint64_t number;
	struct buffer path;
	struct buffer name; /* The path, escaped for messages. */
	struct draft draft;
	bool is_open;

	struct replacement *replacements;
	size_t count, capacity;
};

/* Returns false unless the pattern has one %d, with or without a width, and no other conversion. */
bool read_pattern(struct files *files, const char *pattern);

/* Sends standard_output to the next file. If it cannot, it says why and returns false. */
bool open_next_file(struct files *files);

/* Closes the open file, which is whole. If there is trouble, it says why and returns false. */
bool keep_file(struct files *files);

/* Closes and removes the open file. */
void discard_file(struct files *files);

/*
 * Deals with the old files, after the end of the stream. If the stream was not whole, an old file
 * may hold the only copy of an input, so it gets a backup. Returns false if there was trouble.
 */
bool replace_old_files(struct files *files, bool with_backups);

#endif
