/* Reading a grid stream, a record at a time. */
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include "stream/decoder.h"

/*
 * Gives the consumer each record of each file. The paths end with NULL. Whatever cannot be read is
 * reported, and given as a failed record. Returns false if any record has failed: in an earlier
 * tool, in the reading, or in the consumer.
 */
bool read_streams(const char *const *paths, const struct consumer *consumer);

#endif
