/* Turning the lines of one record into a struct record: what the kinds' own readers share. */
#ifndef STREAM_DECODER_H
#define STREAM_DECODER_H

#include "stream/record.h"

enum { MOST_TAGS = 12 };

struct tag {
	const char *name;
	const char *fields; /* what follows the name, as a message shows it */
	/* A false without a fault of its own means that the fields have the wrong shape. */
	bool (*read)(struct decoder *, struct span fields);
	bool repeats, is_result;
};

/* Where a tag has stood in this record. */
struct sighting {
	size_t count, first_line, last_line;
};

struct decoder {
	struct record *record;
	bool reads_results;
	struct fault fault;
	size_t first_line, line;
	struct sighting common[MOST_TAGS], own[MOST_TAGS]; /* by index in the table of tags */
	uint64_t stated_size[2], stated_mirrors;
	size_t time_cols;
};

/* Starts a record at its grid line, less the tag. Only the listed kinds are looked into. */
void decode_header(struct decoder *decoder, struct span fields, const struct kind *const *kinds);

/* Takes a line inside the record. A fault is kept for later, so that a name may still be found. */
void decode_line(struct decoder *decoder, struct span line);

/* Takes as many whole lines as the kind has a fast path for, and returns their length. */
size_t decode_usual_lines(struct decoder *decoder, struct span text);

void decode_end(struct decoder *decoder);

/* The line of the nth use, from 0, of one of the kind's tags, as nearly as it is known. */
size_t line_of(const struct decoder *decoder, size_t tag, size_t nth);

/* A fault on the line being read. */
#define REFUSE(decoder, ...) FAIL(&(decoder)->fault, (decoder)->line, 0, __VA_ARGS__)

/* Removes two numbers with a space between them. */
bool take_pair(struct span *fields, uint64_t pair[static 2]);

#endif
