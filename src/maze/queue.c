#include "maze/queue.h"

#include <stdlib.h>

void queue_set_width(struct queue *queue, double width)
{
	double power_of_two = 0x1p20;

	while (width > 0 && power_of_two > width)
		power_of_two /= 2;

	/* A double has 52 bits of fraction, so doubles of this size are that power of two apart. */
	queue->key_offset = width > 0 ? power_of_two * 0x1p52 : 0;
}

struct batch *extend_bucket(struct queue *queue, size_t level, size_t digit)
{
	struct bucket *bucket = &queue->buckets[level][digit];
	struct batch *batch = queue->spare;

	if (batch)
		queue->spare = batch->next;
	else
		batch = malloc(sizeof *batch);
	if (!batch) {
		queue->out_of_memory = true;
		return NULL;
	}
	batch->count = 0;
	if (bucket->last && !queue->newest_first) {
		batch->next = NULL;
		bucket->last->next = batch;
	} else {
		batch->next = bucket->first;
		bucket->first = batch;
	}
	bucket->last = batch;
	queue->filled[level] |= UINT64_C(1) << digit;
	return batch;
}

/* Takes the first batch out of a bucket, and keeps the one that was taken before as a spare. */
static struct batch *take_batch(struct queue *queue, size_t level, size_t digit)
{
	struct bucket *bucket = &queue->buckets[level][digit];

	if (queue->taken) {
		queue->taken->next = queue->spare;
		queue->spare = queue->taken;
	}
	queue->taken = bucket->first;
	bucket->first = bucket->first->next;
	if (bucket->last == queue->taken)
		bucket->last = bucket->first;
	if (!bucket->first)
		queue->filled[level] &= ~(UINT64_C(1) << digit);
	return queue->taken;
}

static double min_priority(const struct bucket *bucket)
{
	double min = bucket->first->entries[0].priority;

	for (const struct batch *batch = bucket->first; batch; batch = batch->next)
		for (size_t i = 0; i < batch->count; i++)
			min = batch->entries[i].priority < min ? batch->entries[i].priority : min;
	return min;
}

/* Moves the entries of a level's first bucket down. Its lowest ones land in level 0. */
static void refile_bucket(struct queue *queue, size_t level)
{
	size_t digit = lowest_bit(queue->filled[level]);
	const struct bucket *bucket = &queue->buckets[level][digit];

	queue->last_key = queue_key(queue, min_priority(bucket));
	while (bucket->first) {
		const struct batch *batch = take_batch(queue, level, digit);

		for (size_t i = 0; i < batch->count; i++)
			queue_push(queue, batch->entries[i]);
	}
}

struct batch *queue_pop(struct queue *queue)
{
	size_t level = 0;

	while (level < LEVELS && !queue->filled[level])
		level++;
	if (level == LEVELS)
		return NULL;
	if (level > 0)
		refile_bucket(queue, level);
	if (queue->out_of_memory)
		return NULL;

	size_t digit = lowest_bit(queue->filled[0]);

	queue->last_key = queue->last_key / DIGITS * DIGITS + digit;
	return take_batch(queue, 0, digit);
}

void queue_clear(struct queue *queue)
{
	for (size_t level = 0; level < LEVELS; level++)
		while (queue->filled[level])
			take_batch(queue, level, lowest_bit(queue->filled[level]));
	queue->last_key = 0;
}

void queue_free(struct queue *queue)
{
	queue_clear(queue);
	free(queue->taken);
	while (queue->spare) {
		struct batch *next = queue->spare->next;

		free(queue->spare);
		queue->spare = next;
	}
}
