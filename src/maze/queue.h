/*
 * A priority queue for searches in which priorities only rise: a radix heap.
 *
 * A priority becomes a key, which is a number in base 64. An entry is filed under the highest digit
 * in which its key differs from the last key that was taken out. So level 0 has a bucket for each
 * of the nearest keys, a bucket of level 1 holds 64 keys, one of level 2 holds 4,096, and so on.
 * When level 0 is empty, the first bucket above it is filed again, and its entries move down.
 * No two entries are ever compared, and most entries move once or not at all.
 */
#ifndef MAZE_QUEUE_H
#define MAZE_QUEUE_H

#include <stdbool.h>

#include "lib/bits.h"

enum { DIGIT_BITS = 6, DIGITS = 1 << DIGIT_BITS, LEVELS = 64 / DIGIT_BITS + 1 };
enum { BATCH_SIZE = 128 };

struct entry {
	double priority; /* It is never below 0. */
	uint32_t state;
};

/* A bucket is a list of batches. They are reused, so memory follows the entries that wait. */
struct batch {
	struct batch *next;
	size_t count;
	struct entry entries[BATCH_SIZE];
};

struct bucket {
	struct batch *first;
	struct batch *last; /* The batch that is being filled. */
};

/* All zeros is an empty queue that keeps its entries in exact order. */
struct queue {
	bool newest_first; /* Of the batches with one key, the newest leaves first. */
	double key_offset; /* See queue_key. */
	uint64_t last_key;
	uint64_t filled[LEVELS]; /* A bit is set for each bucket that has entries. */
	struct bucket buckets[LEVELS][DIGITS];
	struct batch *taken, *spare;
	bool out_of_memory; /* An entry was lost. From then on, the queue gives out nothing. */
};

/* Lets priorities that differ by up to this width share a key, and leave in any order. */
void queue_set_width(struct queue *queue, double width);

/*
 * Takes out entries that all have the lowest key. The batch is the caller's until the next call.
 * Returns NULL if the queue is empty.
 */
struct batch *queue_pop(struct queue *queue);

void queue_clear(struct queue *queue);
void queue_free(struct queue *queue);

/* Only queue_push calls this. It returns the new last batch, or NULL if memory runs out. */
struct batch *extend_bucket(struct queue *queue, size_t level, size_t digit);

/*
 * The bits of positive doubles have the same order as their values. Adding a large offset first
 * rounds away the digits that are finer than the width.
 */
static inline uint64_t queue_key(const struct queue *queue, double priority)
{
	double rounded = priority + queue->key_offset;
	uint64_t key;

	memcpy(&key, &rounded, sizeof key);
	return key;
}

static inline void queue_push(struct queue *queue, struct entry entry)
{
	uint64_t key = queue_key(queue, entry.priority);

	/* Rounding may put a priority just below the last one. */
	if (key < queue->last_key)
		key = queue->last_key;

	size_t level = highest_bit((key ^ queue->last_key) | 1) / DIGIT_BITS;
	size_t digit = (key >> level * DIGIT_BITS) % DIGITS;
	struct batch *batch = queue->buckets[level][digit].last;

	if (!batch || batch->count == BATCH_SIZE)
		batch = extend_bucket(queue, level, digit);
	if (batch)
		batch->entries[batch->count++] = entry;
}

#endif
