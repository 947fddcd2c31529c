/* A textbook's binary heap, for the baselines. */
#ifndef BENCH_HEAP_H
#define BENCH_HEAP_H

#include <stddef.h>
#include <stdint.h>

struct entry {
	int64_t time;
	int32_t row, col;
};

static struct entry *heap;
static size_t heap_length;

static void push(struct entry entry)
{
	size_t i = heap_length++;

	for (; i > 0 && heap[(i - 1) / 2].time > entry.time; i = (i - 1) / 2)
		heap[i] = heap[(i - 1) / 2];
	heap[i] = entry;
}

static struct entry pop(void)
{
	struct entry top = heap[0], last = heap[--heap_length];
	size_t i = 0;

	for (size_t child; (child = 2 * i + 1) < heap_length; i = child) {
		if (child + 1 < heap_length && heap[child + 1].time < heap[child].time)
			child++;
		if (heap[child].time >= last.time)
			break;
		heap[i] = heap[child];
	}
	heap[i] = last;
	return top;
}

#endif
