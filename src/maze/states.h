/*
 * The states of the two searches by cost, and what they remember of each.
 *
 * A state is a cell. With a bend it is a cell and the axis on which the route entered it, since the
 * cheapest way to a cell may face the wrong way. East and west can share a state. Suppose that the
 * cheapest way into a cell comes from the west. A more costly way from the east could only gain by
 * going on to the west, and that cell is already reached more cheaply. The same holds for north and
 * south.
 *
 * States are numbered a tile at a time, so that neighbours are near each other in memory.
 */
#ifndef MAZE_STATES_H
#define MAZE_STATES_H

#include "grid/tiles.h"
#include "maze/rules.h"

/* The 16 bits of a state. */
enum {
	STEP_BITS = 0x07,     /* The step that entered it. */
	PREVIOUS_AXIS = 0x08, /* The axis of the state that this step left. */
	IS_START = 0x10,      /* No step entered it. */
	REACHED = 0x20,       /* Some route leads to it. */
	DONE = 0x40,          /* No route can make it cheaper. A wall has this bit alone. */
	IS_GOAL = 0x80,
	COST_SHIFT = 8, /* The high byte is the cell's cost, if that is whole and small enough. */
	MAX_BYTE_COST = 0xff,
	COST_BITS = MAX_BYTE_COST << COST_SHIFT,
};

enum { MAX_AXES = 2, MAX_TILE_STATES = TILE_CELLS * MAX_AXES };

struct states {
	const struct maze *maze;
	struct tiling tiling;
	uint32_t axes;
	size_t count;
	uint16_t *bits;
	/* What a step adds to the number of a state, by the state's place in its tile. */
	uint32_t state_offsets[MAX_TILE_STATES][MAX_STEPS];
	double min_cost; /* The cost of the cheapest cell. */

	/* The rest is about the present trip. */
	double goal_surcharge; /* A step into a goal costs at least this much more than min_cost. */
	double best_cost;      /* The cost of the best route to a goal so far, or INFINITY. */
	uint32_t best_goal;
	uint32_t *reached; /* The states to reset for the next trip. NULL for a single trip. */
	size_t reached_count;
};

/* Returns false if memory runs out. */
bool make_states(struct states *states, const struct maze *maze, double min_cost);
void free_states(struct states *states);

/*
 * Each of these makes an array with a number for each state, or returns NULL if memory runs out.
 * The totals are INFINITY, but 0 for a wall.
 */
double *new_totals(const struct states *states);
double *new_cell_costs(const struct states *states);

void start_trip(struct states *states, struct ends ends);

/* Gives the trip the best route that was found, if any. Returns false if memory runs out. */
bool finish_trip(struct states *states, struct trip *trip);

static inline void reach_goal(struct states *states, uint32_t goal, double cost)
{
	if (cost < states->best_cost) {
		states->best_cost = cost;
		states->best_goal = goal;
	}
}

/*
 * Whether a search can stop, when no queued state has a lower cost than this. The surcharge keeps
 * it from searching all of a cheap map only because the goal itself is expensive.
 */
static inline bool is_trip_solved(const struct states *states, double cost)
{
	return cost + states->goal_surcharge >= states->best_cost && !states->maze->with_times;
}

static inline void remember_reached(struct states *states, const uint32_t *reached, size_t count)
{
	if (!states->reached)
		return;
	memcpy(states->reached + states->reached_count, reached, count * sizeof *reached);
	states->reached_count += count;
}

static inline uint32_t state_at(const struct states *states, struct position at, uint32_t axis)
{
	return (tile_at(states->tiling, at) * TILE_CELLS + place_in_tile(at)) * states->axes + axis;
}

static inline struct position position_of_state(const struct states *states, uint32_t state)
{
	uint32_t cell = states->axes == 1 ? state : state / MAX_AXES;

	return tile_position(states->tiling, cell / TILE_CELLS, cell % TILE_CELLS);
}

/* The axis is 0 or 1, and is always 0 without a bend. */
static inline uint32_t axis_of(const struct states *states, uint32_t state)
{
	return state & (states->axes - 1);
}

static inline uint32_t state_after(const struct states *states, uint32_t state, size_t step)
{
	return state + states->state_offsets[state % MAX_TILE_STATES][step];
}

static inline bool is_wall_state(const struct states *states, uint32_t state)
{
	return states->bits[state] == DONE;
}

#endif
