/* Turning the lines of one record into a struct record: what the kinds' own readers share. */
#ifndef STREAM_DECODER_H
#define STREAM_DECODER_H

#include "stream/puzzle.h"

/* Where a tag has stood in this record. */
struct sighting {
	size_t count, first_line, last_line;
};

/* The tool that a stream is read for. */
struct consumer {
	const struct puzzle *puzzles; /* It does not look into records of other kinds. */
	bool reads_results;           /* else a solver's lines are dropped unread */
	bool (*take)(struct record *, void *context); /* false to stop reading */
	void *context;
	bool is_silent; /* it writes nothing to standard output */
};

struct decoder {
	struct record *record;
	const struct consumer *consumer;
	struct error error;
	size_t first_line, line;
	struct sighting common[MAX_TAGS], own[MAX_TAGS]; /* by index in the table of tags */
	uint64_t stated_size[2];
	bool has_doubtful_lines; /* Some of the record's extras may be ours. See struct tag. */
};

/* Starts a record at its grid line, less the tag. */
void decode_header(struct decoder *decoder, struct span fields);

/* Takes a line inside the record. An error is kept for later, so that a name may still be found. */
void decode_line(struct decoder *decoder, struct span line);

/* Takes as many whole lines as the kind has a fast path for, and returns their length. */
size_t decode_usual_lines(struct decoder *decoder, struct span text);

void decode_end(struct decoder *decoder);

/* The line of the nth use, from 0, of one of the kind's tags, as nearly as it is known. */
size_t line_of(const struct decoder *decoder, size_t tag, size_t nth);

/* An error on the line being read. */
#define REFUSE(decoder, ...) FAIL(&(decoder)->error, (decoder)->line, 0, __VA_ARGS__)

/* Removes two numbers with a space between them. */
bool take_pair(struct span *fields, uint64_t pair[static 2]);

#endif
