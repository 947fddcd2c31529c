/*
 * Jump point search (Harabor and Grastien), for eight neighbours where all cells cost the same.
 *
 * It is the A* search:
 *
 *     queue the start
 *     until the goal leaves the queue:
 *         take the cell whose distance, plus its distance to the goal on open ground, is lowest
 *         queue each neighbour to which this cell gives a shorter way
 *
 * On open ground very many routes tie, and A* queues the cells of them all. This search follows
 * only the route that takes its diagonal steps first. That route turns only where a wall ends, so
 * in place of a step to a neighbour, the search jumps to the next cell where a turn may be needed:
 * - A straight jump stops where a wall at its side ends.
 * - A diagonal jump stops where a straight jump from it would find such a cell.
 */
#include <stdlib.h>

#include "maze/queue.h"
#include "maze/search.h"
#include "maze/trace.h"

/* A jump stops after this many steps, or a short trip on open ground would sweep the map. */
enum { MAX_STRAIGHT_JUMP = 256, MAX_DIAGONAL_JUMP = 16 };

/* What a step adds to an index in the map, for its row and for its column. One may be 0. */
struct offset {
	ptrdiff_t down, across;
};

struct node {
	double distance;
	uint32_t trip;        /* The last trip that reached it, so that no trip has to clear it. */
	uint16_t jump_length; /* The steps of the jump that reached it, or 0 for the start. */
	uint8_t step;
	bool is_done;
};

struct search {
	struct maze *maze;
	bool *open; /* The map. It has closed cells all around, so no jump tests for an edge. */
	ptrdiff_t width;
	struct offset offsets[MAX_STEPS];
	struct node *nodes; /* There is one for each cell of the map. */
	struct queue queue;
	uint32_t trip;
	struct position goal;
	const bool *goal_cell;
};

static uint32_t index_of(const struct search *search, struct position at)
{
	return (uint32_t)((at.row + 1) * (size_t)search->width + at.col + 1);
}

static struct position position_of(const struct search *search, uint32_t index)
{
	uint32_t width = (uint32_t)search->width;

	return (struct position){.row = (index - 1) / width - 1, .col = (index - 1) % width};
}

/* This uses & and not &&, since a branch for each cell would be slower. */
static bool can_step(const bool *from, struct offset step)
{
	return from[step.down] & from[step.across] & from[step.down + step.across];
}

/* Whether the cell at the side is open, and the one behind that is a wall. */
static bool wall_ends(const bool *at, ptrdiff_t ahead, ptrdiff_t side)
{
	return at[side] && !at[side - ahead];
}

/* Whether a route that takes its diagonal steps first may take this step after the last one. */
static bool may_follow(const bool *at, struct offset last, struct offset step)
{
	/* After a diagonal step, it may go on, or keep just one of its two directions. */
	if (last.down && last.across)
		return step.down != -last.down && step.across != -last.across;

	/* After a straight step, it may go on, or turn to a side on which a wall ends. */
	ptrdiff_t ahead = last.down + last.across;
	ptrdiff_t along = last.down ? step.down : step.across;
	ptrdiff_t side = last.down ? step.across : step.down;

	return along != -ahead && (side == 0 || wall_ends(at, ahead, side));
}

/* The jumps return the steps to the next cell where a route may turn or end, or 0 for none. */
static size_t jump_straight(const bool *at, ptrdiff_t ahead, ptrdiff_t side, const bool *goal)
{
	bool one_side_was_open = at[side];
	bool other_side_was_open = at[-side];

	for (size_t count = 1; at[ahead]; count++) {
		at += ahead;
		if (at == goal || count == MAX_STRAIGHT_JUMP)
			return count;

		/* This is wall_ends for each side, without reading the cells behind again. */
		if (at[side] > one_side_was_open || at[-side] > other_side_was_open)
			return count;
		one_side_was_open = at[side];
		other_side_was_open = at[-side];
	}
	return 0;
}

static size_t jump(const struct search *search, const bool *at, struct offset step)
{
	const bool *goal = search->goal_cell;

	if (!step.down)
		return jump_straight(at, step.across, search->width, goal);
	if (!step.across)
		return jump_straight(at, step.down, 1, goal);
	for (size_t count = 1; can_step(at, step); count++) {
		at += step.down + step.across;
		if (at == goal || count == MAX_DIAGONAL_JUMP)
			return count;
		if (jump_straight(at, step.across, search->width, goal) ||
		    jump_straight(at, step.down, 1, goal))
			return count;
	}
	return 0;
}

/* Queues a cell, unless it was reached before by a way that is as short. */
static void relax(struct search *search, uint32_t index, struct node way)
{
	struct node *node = &search->nodes[index];

	if (node->trip == search->trip && (node->is_done || node->distance <= way.distance))
		return;
	*node = way;
	node->trip = search->trip;

	struct position at = position_of(search, index);
	double rest = open_distance(search->maze->rules.moves, at, search->goal);

	queue_push(&search->queue, (struct entry){.priority = way.distance + rest, .state = index});
}

static void expand(struct search *search, uint32_t index)
{
	const struct moves *moves = search->maze->rules.moves;
	const bool *at = search->open + index;
	struct node *node = &search->nodes[index];

	if (node->is_done)
		return;
	node->is_done = true;
	for (size_t step = 0; step < MAX_STEPS; step++) {
		struct offset offset = search->offsets[step];

		if (node->jump_length && !may_follow(at, search->offsets[node->step], offset))
			continue;

		size_t count = jump(search, at, offset);
		const bool *next = at + (ptrdiff_t)count * (offset.down + offset.across);
		double length = (double)count * step_length(moves, moves->steps[step]);
		struct node way = {
			.distance = node->distance + length,
			.jump_length = (uint16_t)count,
			.step = (uint8_t)step,
		};

		if (count > 0)
			relax(search, (uint32_t)(next - search->open), way);
	}
}

static bool trace_route(const struct search *search, struct trip *trip)
{
	struct trace trace = start_trace(search->maze, trip, search->goal);
	const struct node *node = &search->nodes[index_of(search, trace.at)];

	while (node->jump_length > 0) {
		for (size_t i = 0; i < node->jump_length; i++)
			if (!trace_back(&trace, node->step))
				return false;
		node = &search->nodes[index_of(search, trace.at)];
	}
	end_trace(&trace);
	return true;
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	uint32_t goal = index_of(search, trip->route.to);

	search->trip++;
	search->goal = trip->route.to;
	search->goal_cell = search->open + goal;
	queue_clear(&search->queue);
	relax(search, index_of(search, trip->route.from), (struct node){.distance = 0});
	for (;;) {
		const struct batch *batch = queue_pop(&search->queue);

		if (!batch)
			return !search->queue.out_of_memory;
		for (size_t i = 0; i < batch->count; i++) {
			if (batch->entries[i].state == goal)
				return trace_route(search, trip);
			expand(search, batch->entries[i].state);
		}
	}
}

static bool make_map(struct search *search)
{
	const struct grid *grid = &search->maze->grid;
	const struct step *steps = search->maze->rules.moves->steps;
	size_t size = (grid->rows + 2) * (grid->cols + 1) + 1;

	/* One closed cell ends a row and starts the next. */
	search->width = (ptrdiff_t)grid->cols + 1;
	for (size_t i = 0; i < MAX_STEPS; i++) {
		search->offsets[i].down = steps[i].down * search->width;
		search->offsets[i].across = steps[i].across;
	}

	/* With calloc, the nodes that no trip reaches take no memory. */
	search->nodes = calloc(size, sizeof *search->nodes);
	search->open = calloc(size, sizeof *search->open);
	if (!search->nodes || !search->open)
		return false;
	for (struct position at = {0}; at.row < grid->rows; at.row++) {
		struct span row = grid_row(grid, at.row);
		bool *open = search->open + index_of(search, at);

		for (size_t col = 0; col < row.length; col++)
			open[col] = row.data[col] != MAZE_WALL;
	}
	return true;
}

bool search_by_jumps(struct maze *maze)
{
	struct search search = {.maze = maze, .queue.newest_first = true};
	bool ok = make_map(&search);

	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = solve_trip(&search, &maze->trips[i]);
	queue_free(&search.queue);
	free(search.nodes);
	free(search.open);
	return ok;
}
