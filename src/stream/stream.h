/* Reading a grid stream, a record at a time. */
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include "stream/record.h"

struct consumer {
	const struct kind *const *kinds;              /* to look into; ends with NULL */
	bool reads_results;                           /* else a solver's lines are dropped unread */
	bool (*take)(struct record *, void *context); /* false to stop reading */
	void *context;
};

/*
 * Gives the consumer each record of each file; paths ends with NULL. Whatever cannot be read is
 * reported, and given as a failed record. Returns false if any record is failed, by then or by
 * the consumer.
 */
bool read_streams(const char *const *paths, const struct consumer *consumer);

#endif
