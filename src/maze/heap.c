/*
 * The A* search of gridpath(1)'s ALGORITHM. A state is a cell, or with a bend a cell and the
 * heading that entered it. Each is stamped with its trip, so a trip costs only what it visits.
 */
#include <stdlib.h>

#include "lib/memory.h"
#include "maze/jumps.h"
#include "maze/search.h"

enum { STRAIGHT_STEPS = 4, STEPS = 8 };

struct state {
	double cost;
	uint32_t parent; /* itself, at the start */
	uint32_t stamp;  /* the search's while it is queued, and one more once it is done */
};

struct entry {
	double key; /* its cost, and the least that the rest of the trip could cost */
	uint32_t state;
};

struct search {
	struct maze *maze;
	size_t width; /* of open, whose rows have a closed cell between them */
	bool *open;
	struct step steps[STEPS]; /* the first four by heading */
	unsigned heading_bits;    /* of a state's number; the rest is its cell in open */
	struct state *states;
	struct entry *heap;
	size_t count, capacity;
	uint32_t least_cost, stamp;
	bool jumps;
	struct position goal;
};

static size_t cell_at(const struct search *search, struct position at)
{
	return (at.row + 1) * search->width + at.col + 1;
}

static struct position position_of(const struct search *search, uint32_t state)
{
	uint32_t cell = (state >> search->heading_bits) - 1, width = (uint32_t)search->width;

	return (struct position){cell / width - 1, cell % width};
}

static bool push(struct search *search, struct entry entry)
{
	if (!RESERVE(search->heap, search->capacity, search->count + 1))
		return false;
	struct entry *heap = search->heap;
	size_t i = search->count++;

	for (; i > 0 && heap[(i - 1) / 2].key >= entry.key; i = (i - 1) / 2)
		heap[i] = heap[(i - 1) / 2];
	heap[i] = entry;
	return true;
}

static uint32_t pop(struct search *search)
{
	struct entry *heap = search->heap, top = heap[0], last = heap[--search->count];
	size_t i = 0;

	for (size_t child; (child = 2 * i + 1) < search->count; i = child) {
		child += heap[child + 1].key <
		         heap[child].key; /* at worst that is last's old place */
		if (heap[child].key > last.key || child == search->count)
			break;
		heap[i] = heap[child];
	}
	heap[i] = last;
	return top.state;
}

static bool offer(struct search *search, uint32_t number, uint32_t parent, double cost)
{
	struct state *state = &search->states[number];

	if (state->stamp > search->stamp || (state->stamp == search->stamp && state->cost <= cost))
		return true;
	struct position at = position_of(search, number);
	size_t down = distance(at.row, search->goal.row),
	       across = distance(at.col, search->goal.col);
	double saved = search->maze->rules.diagonal
	                       ? (2 - ROOT_TWO) * (double)(down < across ? down : across)
	                       : 0;

	*state = (struct state){cost, parent, search->stamp};
	return push(search,
	            (struct entry){cost + search->least_cost * ((double)(down + across) - saved),
	                           number});
}

static bool expand(struct search *search, uint32_t number)
{
	const struct maze *maze = search->maze;
	const struct state *state = &search->states[number];
	const bool *cell = search->open + (number >> search->heading_bits),
		   *goal = search->open + cell_at(search, search->goal);
	struct position at = position_of(search, number);
	struct step came = {0};

	if (search->jumps) {
		struct position behind = step_towards(at, position_of(search, state->parent));

		came = (struct step){(ptrdiff_t)((at.row - behind.row) * search->width),
		                     (ptrdiff_t)(at.col - behind.col)};
	}
	for (size_t way = 0; way < (maze->rules.diagonal ? STEPS : STRAIGHT_STEPS); way++) {
		struct step step = search->steps[way];
		ptrdiff_t count = can_step(cell, step) &&
		                  (!(came.down || came.across) || may_follow(cell, came, step));

		if (count && search->jumps)
			count = (ptrdiff_t)jump(cell, step, (ptrdiff_t)search->width, goal);
		if (count == 0)
			continue;
		uint32_t next = (uint32_t)(cell + count * (step.down + step.across) - search->open)
		                << search->heading_bits;
		double cost = (double)count * (way < STRAIGHT_STEPS ? 1 : ROOT_TWO) *
		              cell_cost(maze, grid_index(&maze->grid, position_of(search, next)));

		if (search->heading_bits) {
			cost += maze->rules.bend *
			        turns_between((enum heading)(number % 4), (enum heading)way);
			next += (uint32_t)way;
		}
		if (!offer(search, next, number, state->cost + cost))
			return false;
	}
	return true;
}

static bool trace_route(const struct search *search, struct trip *trip, uint32_t number)
{
	struct trace trace = {trip->route.to, trip->route.to};

	while (search->states[number].parent != number) {
		number = search->states[number].parent;
		if (!trace_back(search->maze, trip, &trace, position_of(search, number)))
			return false;
	}
	end_trace(search->maze, trip);
	return true;
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	struct maze *maze = search->maze;
	uint32_t start = (uint32_t)cell_at(search, trip->route.from) << search->heading_bits;
	bool ok = true;

	search->count = 0;
	search->stamp += 2;
	search->goal = trip->route.to;
	for (uint32_t way = 0; way < 1U << search->heading_bits; way++)
		if (!search->heading_bits ||
		    turns_between(maze->rules.heading, (enum heading)way) == 0)
			ok = ok && offer(search, start + way, start + way, 0);
	while (ok && search->count && (maze->with_times || trip->cost == NO_VALUE)) {
		uint32_t number = pop(search);
		struct state *state = &search->states[number];
		struct position at = position_of(search, number);

		if (state->stamp != search->stamp)
			continue;
		state->stamp++;
		if (maze->with_times && maze->times.values[grid_index(&maze->grid, at)] == NO_VALUE)
			maze->times.values[grid_index(&maze->grid, at)] = state->cost;
		ok = same_position(at, trip->route.to) && trip->cost == NO_VALUE
		             ? trace_route(search, trip, number)
		             : true;
		ok = ok && expand(search, number);
	}
	return ok;
}

bool search_by_heap(struct maze *maze)
{
	const struct grid *grid = &maze->grid;
	struct cost_range costs = cost_range(maze);
	ptrdiff_t width = (ptrdiff_t)grid->cols + 1;
	size_t cells = (grid->rows + 2) * (size_t)width + 1;
	struct search search = {
		maze,
		(size_t)width,
		calloc(cells, sizeof(bool)),
		{{-width, 0},
	         {0, 1},
	         {width, 0},
	         {0, -1},
	         {-width, 1},
	         {width, 1},
	         {width, -1},
	         {-width, -1}},
		.heading_bits = maze->rules.bend ? 2 : 0,
		.least_cost = maze->with_times ? 0 : costs.least,
		.jumps = maze->rules.diagonal && !maze->with_times && costs.least == costs.most &&
	                 costs.least > 0,
	};

	/* Not zeroed_array, which would map the pages that a short trip never touches. */
	search.states = calloc(cells, sizeof *search.states << search.heading_bits);
	bool ok = search.open && search.states;

	for (struct position at = {0}; ok && at.row < grid->rows; at.row++)
		for (at.col = 0; at.col < grid->cols; at.col++)
			search.open[cell_at(&search, at)] = *grid_cell(grid, at) != MAZE_WALL;
	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = solve_trip(&search, &maze->trips[i]);
	free(search.open);
	free(search.states);
	free(search.heap);
	return ok;
}
