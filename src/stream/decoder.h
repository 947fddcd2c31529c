/* Turning the lines of one record into a struct record. Each kind's table of tags does the rest. */
#ifndef STREAM_DECODER_H
#define STREAM_DECODER_H

#include "stream/record.h"

/* How often and where a tag is used in this record. */
struct tag_uses {
	size_t count, first_line, last_line;
};

/* The tool that a stream is read for. */
struct consumer {
	/* It returns NULL for a kind whose records the tool does not look into. */
	const struct kind *(*find_kind)(struct span name, void *context);
	bool reads_results; /* If not, the lines of an old result are dropped. */
	bool (*take)(struct record *, void *context); /* It returns false to stop the reading. */
	void *context;
	bool is_silent; /* It writes nothing to standard output. */
};

struct decoder {
	struct record *record;
	const struct consumer *consumer;
	struct error error;
	size_t first_line, line;
	struct tag_uses common[MAX_TAGS]; /* These are for the tags that every record may have. */
	struct tag_uses own[MAX_TAGS];    /* These are in the order of the kind's table of tags. */
	uint64_t stated_size[2];
	bool has_doubtful_lines; /* Some of the record's extras may be ours. See struct tag. */
};

/* Starts a record. The fields are those of its grid line. */
void decode_header(struct decoder *decoder, struct span fields);

/* Takes a line inside the record. An error is kept for later, so that a name may still be found. */
void decode_line(struct decoder *decoder, struct span line);

/* Takes as many whole lines as the kind has a fast path for, and returns their length. */
size_t decode_usual_lines(struct decoder *decoder, struct span text);

void decode_end(struct decoder *decoder);

/*
 * The line of the nth use of one of the kind's tags, where n counts from 0. If other lines stand
 * between the uses, that line is not known, and the line of the first use is returned.
 */
size_t line_of(const struct decoder *decoder, size_t tag, size_t nth);

/* Sets an error on the line that is being read, and has the value false. */
#define REFUSE(decoder, ...) FAIL(&(decoder)->error, (decoder)->line, 0, __VA_ARGS__)

/* Readers skip blank lines, and lines that start with #. */
static inline bool is_skipped_line(struct span line)
{
	return trim_end(line).length == 0 || line.data[0] == '#';
}

/* Removes two numbers with a space between them. */
bool take_pair(struct span *fields, uint64_t pair[static 2]);

#endif
