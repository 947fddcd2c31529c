/* Following lists that are cut into records, among which other writers' records may come. */
#ifndef STREAM_LISTS_H
#define STREAM_LISTS_H

#include "stream/record.h"

enum { MAX_OPEN_LISTS = 256 };

/* All zeros is the start of a stream. */
struct lists {
	struct open_list {
		struct buffer name;
		uint64_t case_number, last_item;
	} open[MAX_OPEN_LISTS]; /* those that said 'more', latest last */
	size_t count;
	bool after_more; /* the record before said it */
};

/* A list's own failed record goes on with it, and ends it. */
bool continues_list(const struct lists *lists, const struct record *record);

/* The name of the list that said 'more' in the record before, or NULL. */
const char *unfinished_list(const struct lists *lists);

/* Call it for each record, after the two above. */
void follow_lists(struct lists *lists, const struct record *record);

/* Frees the lists. Only a warning is due for one that never ended: GNU parallel cuts streams so. */
void end_lists(struct lists *lists, bool warn);

#endif
