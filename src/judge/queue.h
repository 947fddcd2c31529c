/*
 * Inputs wait in a queue while their trials run side by side. The verdicts are taken in the order
 * of the inputs, so the count of jobs changes only the time.
 */
#ifndef JUDGE_QUEUE_H
#define JUDGE_QUEUE_H

#include "judge/entry.h"

/* Takes an entry that has its verdict. Returns false to cancel the others and stop the queue. */
typedef bool take_function(struct entry *, void *context);

/* The user of a queue sets the first four members, and then opens it. */
struct queue {
	struct contest *contest;
	const char *activity; /* A terminal shows it before the count of entries. */
	take_function *take;
	void *context;

	struct entry *entries; /* They form a ring. */
	size_t capacity, added, started, finished;
	bool has_stopped;
};

/* Makes room for all jobs, and for at least this many entries. */
void open_queue(struct queue *queue, size_t min_capacity);

/* Returns the entry to fill next. It may still hold an old input. */
struct entry *next_entry(const struct queue *queue);

/* Adds the entry that was filled, but runs nothing yet. */
void add_to_queue(struct queue *queue);

/* Call it after adding. It runs trials, but waits only until there is room for another entry. */
void advance_queue(struct queue *queue);

/* Takes the verdicts of all entries. */
void drain_queue(struct queue *queue);

void close_queue(struct queue *queue);

#endif
