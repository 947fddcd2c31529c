/*
 * Following long lists through a stream. Such a list is cut into records, and each of them but the
 * last says 'more'. Other writers' records may come between them.
 */
#ifndef STREAM_LISTS_H
#define STREAM_LISTS_H

#include "stream/record.h"

enum { MAX_OPEN_LISTS = 256 };

/* A list of which a later record may still come. */
struct open_list {
	const struct kind *kind;
	struct buffer name;
	uint64_t case_number;
	uint64_t last_item;
	bool has_failed; /* Its latest record failed, so it is not known whether more will come. */
};

/* All zeros is the start of a stream. */
struct lists {
	struct open_list open[MAX_OPEN_LISTS]; /* The latest is last. */
	size_t count;
	bool after_more; /* The record before said 'more'. */
};

/* Whether the record, which may be a failed one, is of the same list as the record before. */
bool continues_list(const struct lists *lists, const struct record *record);

/* Whether the record is a later part of a list that failed, or that another record cut off. */
bool resumes_broken_list(const struct lists *lists, const struct record *record);

/* The name of the list that said 'more' in the record before, or NULL. */
const char *unfinished_list(const struct lists *lists);

/* Takes note of a record. Call it for each record, after the functions above. */
void follow_lists(struct lists *lists, const struct record *record);

/*
 * Frees the lists, and may warn about those that never ended. That is no error, since GNU parallel
 * cuts a stream between any two records.
 */
void end_lists(struct lists *lists, bool warn);

#endif
