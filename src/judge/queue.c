#include "judge/queue.h"

#include <stdlib.h>

#include "judge/progress.h"
#include "lib/memory.h"

/* No input waits behind a huge one, and a large one is not kept. So memory follows the largest. */
enum { HUGE_ENTRY_BYTES = 16 << 20, LARGE_ENTRY_BYTES = 1 << 20 };

/* The spare trials keep the workers busy while the oldest trial is slow. */
static size_t max_started(const struct queue *queue)
{
	return 3 * queue->contest->jobs - 2;
}

static struct entry *entry_at(const struct queue *queue, size_t count)
{
	return &queue->entries[count % queue->capacity];
}

static size_t bytes_of(const struct entry *entry)
{
	return trial_input(&entry->trial).length + trial_answer(&entry->trial).length;
}

void open_queue(struct queue *queue, size_t min_capacity)
{
	queue->capacity = larger_of(min_capacity, max_started(queue));
	queue->entries = new_object(queue->capacity * sizeof *queue->entries);
}

struct entry *next_entry(const struct queue *queue)
{
	struct entry *entry = entry_at(queue, queue->added);

	entry->trial.contest = queue->contest;
	return entry;
}

void add_to_queue(struct queue *queue)
{
	queue->added++;
}

static void start_next(struct queue *queue)
{
	struct entry *entry = entry_at(queue, queue->started++);

	if (entry->is_usable)
		start_trial(&entry->trial);
}

static void finish_oldest(struct queue *queue)
{
	struct entry *entry = entry_at(queue, queue->finished++);

	if (entry->is_usable) {
		show_progress(queue->activity, queue->finished);
		finish_trial(&entry->trial);
		clear_progress();
	}
	if (!queue->take(entry, queue->context)) {
		queue->has_stopped = true;
		cancel_runs();
	}
	if (bytes_of(entry) > LARGE_ENTRY_BYTES) {
		free_entry(entry);
		*entry = (struct entry){0};
	}
}

/* Works until at most this many entries are left, and it could only go on by waiting. */
static void work_down_to(struct queue *queue, size_t max_left)
{
	while (!queue->has_stopped && queue->finished < queue->added) {
		size_t running = queue->started - queue->finished;
		bool is_over = running > 0 && !is_running(&entry_at(queue, queue->finished)->trial);
		bool can_start = queue->started < queue->added && running < max_started(queue);

		if (can_start && !is_over)
			start_next(queue);
		else if (is_over || queue->added - queue->finished > max_left)
			finish_oldest(queue);
		else
			return;
	}
}

void advance_queue(struct queue *queue)
{
	bool is_huge = bytes_of(entry_at(queue, queue->added - 1)) > HUGE_ENTRY_BYTES;

	work_down_to(queue, is_huge ? 0 : queue->capacity - 1);
}

void drain_queue(struct queue *queue)
{
	work_down_to(queue, 0);
}

void close_queue(struct queue *queue)
{
	for (size_t i = 0; i < queue->capacity; i++)
		free_entry(&queue->entries[i]);
	free(queue->entries);
}
