/*
 * Dijkstra's search with buckets (Dial's algorithm), for four neighbours and small whole costs:
 *
 *     put each start in the bucket of its cost
 *     for each cost from 0 up, until no cell can lead to a goal more cheaply than the best so far:
 *         take the cells out of the bucket of that cost
 *         put each unreached neighbour in the bucket of that cost plus its own
 *
 * A step costs only the cell that it enters, so the first neighbour to reach a cell is the
 * cheapest one. No cell is queued twice, and no cell needs to store a total.
 *
 * The code departs from that in these ways:
 * - No cell waits more than 255 buckets ahead, so 256 buckets are used round and round.
 * - It skips from one filled bucket to the next, since in a corridor nearly all are empty.
 * - It finds the neighbours of a batch of cells in one loop, and queues them in another, so that
 *   neither loop has a branch that is hard to predict.
 *
 * A state is a cell here; see maze/states.h.
 */
#include <stdlib.h>

#include "lib/number.h"
#include "maze/search.h"
#include "maze/states.h"

enum { BUCKETS = MAX_BYTE_COST + 1, BATCH_SIZE = 256 };

_Static_assert((int)MAX_BUCKET_COST <= (int)MAX_BYTE_COST, "the high byte of a state is its cost");

struct bucket {
	uint32_t *states;
	size_t count, capacity;
};

struct search {
	struct states states;
	struct bucket buckets[BUCKETS];
	bool is_filled[BUCKETS];
};

/* Returns false if memory runs out. */
static inline bool enqueue(struct search *search, uint32_t state, uint64_t cost)
{
	struct bucket *bucket = &search->buckets[cost % BUCKETS];

	if (!RESERVE(bucket->states, bucket->capacity, bucket->count + 1))
		return false;
	bucket->states[bucket->count++] = state;
	search->is_filled[cost % BUCKETS] = true;
	if (search->states.bits[state] & IS_GOAL)
		reach_goal(&search->states, state, (double)cost);
	return true;
}

/* Queues states that were just reached, each at the cost so far plus its own. */
static bool enqueue_reached(struct search *search, const uint32_t *reached, size_t count,
                            uint64_t cost)
{
	const uint16_t *bits = search->states.bits;

	for (size_t i = 0; i < count; i++)
		if (!enqueue(search, reached[i], cost + (bits[reached[i]] >> COST_SHIFT)))
			return false;
	remember_reached(&search->states, reached, count);
	return true;
}

/*
 * Lists a state if it is unreached, and returns the new end of the list. A processor cannot
 * predict that, so this has no branch: it always stores, and only then decides to keep.
 */
static inline uint32_t *reach(uint16_t *bits, uint32_t *end, uint32_t state, enum heading step)
{
	unsigned before = bits[state];
	unsigned is_new = !(before & DONE);

	bits[state] = (uint16_t)(before | is_new * (DONE | REACHED | step));
	*end = state;
	return end + is_new;
}

/* Lists the unreached neighbours of a batch, and returns their count. */
static size_t reach_neighbours(const struct states *states, const uint32_t *batch, size_t count,
                               uint32_t *restrict reached)
{
	uint32_t *end = reached;

	for (size_t i = 0; i < count; i++) {
		uint32_t from = batch[i];

		if (i + LOOK_AHEAD < count) {
			prefetch(&states->bits[state_after(states, batch[i + LOOK_AHEAD], NORTH)]);
			prefetch(&states->bits[state_after(states, batch[i + LOOK_AHEAD], SOUTH)]);
		}
		end = reach(states->bits, end, state_after(states, from, NORTH), NORTH);
		end = reach(states->bits, end, state_after(states, from, EAST), EAST);
		end = reach(states->bits, end, state_after(states, from, SOUTH), SOUTH);
		end = reach(states->bits, end, state_after(states, from, WEST), WEST);
	}
	return (size_t)(end - reached);
}

static void record_times(const struct states *states, const uint32_t *batch, size_t count,
                         uint64_t cost)
{
	const struct maze *maze = states->maze;

	for (size_t i = 0; i < count; i++) {
		struct position at = position_of_state(states, batch[i]);

		maze->times.values[grid_index(&maze->grid, at)] = (double)cost;
	}
}

/*
 * Cells that cost 0 join the bucket while it is being emptied. Once the trip is solved, the cells
 * are only dropped.
 */
static bool empty_bucket(struct search *search, uint64_t cost)
{
	struct bucket *bucket = &search->buckets[cost % BUCKETS];
	uint32_t reached[BATCH_SIZE * SIDES + 1];
	size_t taken = 0;

	while (taken < bucket->count && !is_trip_solved(&search->states, (double)cost)) {
		const uint32_t *batch = bucket->states + taken;
		size_t count = smaller_of(bucket->count - taken, BATCH_SIZE);

		if (search->states.maze->with_times)
			record_times(&search->states, batch, count, cost);

		size_t reached_count = reach_neighbours(&search->states, batch, count, reached);

		if (!enqueue_reached(search, reached, reached_count, cost))
			return false;
		taken += count;
	}
	bucket->count = 0;
	search->is_filled[cost % BUCKETS] = false;
	return true;
}

/* Raises the cost to that of the next filled bucket. Returns false if all buckets are empty. */
static bool skip_empty_buckets(const struct search *search, uint64_t *cost)
{
	const bool *is_filled = search->is_filled;
	size_t here = *cost % BUCKETS;
	const bool *next = memchr(is_filled + here, true, BUCKETS - here);

	if (!next)
		next = memchr(is_filled, true, here);
	if (!next)
		return false;
	*cost += ((size_t)(next - is_filled) + BUCKETS - here) % BUCKETS;
	return true;
}

static bool enqueue_start(struct search *search, struct position at)
{
	struct states *states = &search->states;
	uint32_t start = state_at(states, at, 0);
	bool is_listed_twice = states->bits[start] & DONE;

	if (is_listed_twice)
		return true;
	states->bits[start] |= DONE | REACHED | IS_START;
	remember_reached(states, &start, 1);
	return enqueue(search, start, (uint64_t)start_cost(states->maze, at));
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	struct ends ends = trip_ends(search->states.maze, trip);
	uint64_t cost = 0;

	start_trip(&search->states, ends);
	for (size_t i = 0; i < ends.start_count; i++)
		if (!enqueue_start(search, ends.starts[i]))
			return false;
	while (skip_empty_buckets(search, &cost))
		if (!empty_bucket(search, cost))
			return false;
	return finish_trip(&search->states, trip);
}

bool search_by_buckets(struct maze *maze, struct cost_range costs)
{
	struct search search = {0};
	bool ok = make_states(&search.states, maze, costs.min);

	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = solve_trip(&search, &maze->trips[i]);
	for (size_t i = 0; i < BUCKETS; i++)
		free(search.buckets[i].states);
	free_states(&search.states);
	return ok;
}
