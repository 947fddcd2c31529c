#include "maze/states.h"

#include <math.h>
#include <stdlib.h>

#include "lib/number.h"
#include "maze/trace.h"

/* What a step adds to the number of a state, from each row and from each column of a tile. */
struct tile_offsets {
	uint32_t by_row[TILE_SIDE][MAX_STEPS];
	uint32_t by_col[TILE_SIDE][MAX_STEPS];
};

static void find_tile_offsets(const struct states *states, size_t step,
                              struct tile_offsets *offsets)
{
	/* Every tile has the same offsets, so any tile that is clear of the top left will do. */
	for (size_t i = 0; i < TILE_SIDE; i++) {
		struct position from = {.row = TILE_SIDE + i, .col = TILE_SIDE + i};
		struct position to = step_forward(from, states->maze->rules.moves->steps[step]);
		struct position corner = {.row = to.row, .col = from.col};
		uint32_t axis = (uint32_t)step % states->axes;

		offsets->by_row[i][step] = state_at(states, corner, 0) - state_at(states, from, 0);
		offsets->by_col[i][step] = state_at(states, to, axis) - state_at(states, corner, 0);
	}
}

/* An offset may be negative. It is kept modulo 2^32, and adding it still works. */
static void find_offsets(struct states *states)
{
	const struct moves *moves = states->maze->rules.moves;
	struct tile_offsets offsets = {0};

	for (size_t step = 0; step < moves->step_count; step++)
		find_tile_offsets(states, step, &offsets);
	for (uint32_t state = 0; state < MAX_TILE_STATES; state++) {
		uint32_t place = state / states->axes % TILE_CELLS;
		uint32_t axis = axis_of(states, state);
		const uint32_t *down = offsets.by_row[place / TILE_SIDE];
		const uint32_t *across = offsets.by_col[place % TILE_SIDE];

		for (size_t step = 0; step < MAX_STEPS; step++)
			states->state_offsets[state][step] = down[step] + across[step] - axis;
	}
}

static uint16_t bits_of_symbol(char symbol)
{
	int cost = symbol == OPEN ? 1 : symbol - '0';

	return (uint16_t)(symbol == MAZE_WALL ? DONE : cost * (1 << COST_SHIFT));
}

static uint16_t bits_of_wide_cost(double cost)
{
	return (uint16_t)(smaller_of((uint32_t)cost, MAX_BYTE_COST) << COST_SHIFT);
}

static void read_tile(const struct states *states, struct position corner,
                      uint16_t bits[static TILE_CELLS])
{
	const struct maze *maze = states->maze;
	char block[TILE_CELLS];
	uint64_t inside = gather_tile(&maze->grid, corner, block);
	size_t first = grid_index(&maze->grid, corner);

	for (size_t place = 0; place < TILE_CELLS; place++)
		bits[place] = bits_of_symbol(block[place]);
	for (uint64_t wide = inside & block_match(block, WIDE_COST); wide; wide &= wide - 1) {
		unsigned place = lowest_bit(wide);
		size_t cell = first + place / TILE_SIDE * maze->grid.cols + place % TILE_SIDE;

		bits[place] = bits_of_wide_cost(maze->costs.values[cell]);
	}
	for (uint64_t outside = ~inside; outside; outside &= outside - 1)
		bits[lowest_bit(outside)] = DONE;
}

static void store_tile(const struct states *states, uint32_t tile,
                       const uint16_t bits[static TILE_CELLS])
{
	uint16_t *to = states->bits + (size_t)tile * TILE_CELLS * states->axes;

	if (states->axes == 1) {
		memcpy(to, bits, TILE_CELLS * sizeof *bits);
		return;
	}
	for (size_t place = 0; place < TILE_CELLS; place++)
		for (size_t axis = 0; axis < MAX_AXES; axis++)
			to[MAX_AXES * place + axis] = bits[place];
}

bool make_states(struct states *states, const struct maze *maze, double min_cost)
{
	uint16_t walls[TILE_CELLS];
	uint16_t bits[TILE_CELLS];

	states->maze = maze;
	states->min_cost = min_cost;
	states->tiling = tiling_of(&maze->grid);
	states->axes = maze->rules.bend ? MAX_AXES : 1;
	states->count = (size_t)states->tiling.count * TILE_CELLS * states->axes;
	states->bits = zeroed_array(states->count, sizeof *states->bits);
	if (!states->bits)
		return false;
	if (maze->trip_count > 1) {
		states->reached = malloc(states->count * sizeof *states->reached);
		if (!states->reached)
			return false;
	}
	find_offsets(states);
	for (size_t place = 0; place < TILE_CELLS; place++)
		walls[place] = DONE;
	for (uint32_t tile = 0; tile < states->tiling.count; tile++) {
		struct position corner = tile_position(states->tiling, tile, 0);

		if (grid_holds(&maze->grid, corner)) {
			read_tile(states, corner, bits);
			store_tile(states, tile, bits);
		} else {
			store_tile(states, tile, walls);
		}
	}
	return true;
}

void free_states(struct states *states)
{
	free(states->bits);
	free(states->reached);
}

double *new_totals(const struct states *states)
{
	/* A table is quicker here than a branch that is hard to predict. */
	static const double by_wall[] = {[false] = INFINITY, [true] = 0};
	double *totals = new_array(states->count, sizeof *totals);

	for (uint32_t state = 0; totals && state < states->count; state++)
		totals[state] = by_wall[is_wall_state(states, state)];
	return totals;
}

double *new_cell_costs(const struct states *states)
{
	const struct grid *grid = &states->maze->grid;
	double *costs = zeroed_array(states->count, sizeof *costs);

	for (struct position at = {0}; costs && at.row < grid->rows; at.row++) {
		for (at.col = 0; at.col < grid->cols; at.col++) {
			if (*grid_cell(grid, at) == MAZE_WALL)
				continue;

			double cost = cell_cost(states->maze, grid_index(grid, at));

			for (uint32_t axis = 0; axis < states->axes; axis++)
				costs[state_at(states, at, axis)] = cost;
		}
	}
	return costs;
}

void start_trip(struct states *states, struct ends ends)
{
	const struct maze *maze = states->maze;

	states->best_cost = INFINITY;
	states->goal_surcharge = INFINITY;
	for (size_t i = 0; i < ends.goal_count; i++) {
		double cost = cell_cost(maze, grid_index(&maze->grid, ends.goals[i]));
		double surcharge = step_rate(maze->rules.moves, 0, cost - states->min_cost);

		if (surcharge < states->goal_surcharge)
			states->goal_surcharge = surcharge;
		for (uint32_t axis = 0; axis < states->axes; axis++)
			states->bits[state_at(states, ends.goals[i], axis)] |= IS_GOAL;
	}
}

static bool trace_route(const struct states *states, struct trip *trip)
{
	struct position goal = position_of_state(states, states->best_goal);
	struct trace trace = start_trace(states->maze, trip, goal);
	unsigned bits = states->bits[states->best_goal];

	while (!(bits & IS_START)) {
		if (!trace_back(&trace, bits & STEP_BITS))
			return false;
		bits = states->bits[state_at(states, trace.at, bits & PREVIOUS_AXIS ? 1 : 0)];
	}
	end_trace(&trace);
	return true;
}

bool finish_trip(struct states *states, struct trip *trip)
{
	if (states->best_cost < INFINITY && !trace_route(states, trip))
		return false;

	/* This undoes only what the trip did, so that a short trip on a large map stays cheap. */
	for (size_t i = 0; i < states->reached_count; i++)
		states->bits[states->reached[i]] &= COST_BITS;
	for (uint32_t axis = 0; axis < states->axes; axis++)
		states->bits[state_at(states, trip->route.to, axis)] &= COST_BITS | DONE;
	states->reached_count = 0;
	return true;
}
