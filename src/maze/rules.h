/* Mazes: the cheapest route across a grid, with a cost on each cell and on each turn. */
#ifndef MAZE_RULES_H
#define MAZE_RULES_H

#include "grid/matrix.h"
#include "grid/route.h"
#include "maze/moves.h"

/*
 * A cell is a wall, or OPEN, which costs 1, or a digit, which is its own cost. A cell with any
 * other cost holds WIDE_COST, and its cost is in the maze's costs.
 */
enum { MAZE_WALL = '#', WIDE_COST = '%' };
enum { MAX_COST = 1000000, MAX_TRIPS = 1000000 };

#define MAZE_SYMBOLS "#.0123456789"
#define TRIPS_LIMIT "over the limit of 1,000,000 trips"

/* This is a format for the phrase of some moves. */
#define BEND_RULE "%s do not go with a bend"

struct maze_rules {
	const struct moves *moves;
	uint32_t bend; /* The cost of a quarter turn. */
	enum heading heading;
	bool inclusive; /* The start's own cost counts. */
};

struct trip {
	struct route route;
	double cost; /* It is NO_VALUE if there is no route. */
};

/* These are the costs of the cells that are not walls. */
struct cost_range {
	double min, max;
};

struct maze {
	struct grid grid;
	struct cell_numbers costs;
	/* The stream's reader sets these two, from the cost lines. */
	bool has_fractions;
	struct cost_range listed_costs;
	struct maze_rules rules;
	struct trip *trips;
	size_t trip_count, trip_capacity;
	size_t solved_count;
	/* If these are not empty, there is one trip, which goes from any start to any goal. */
	struct positions starts, goals;
	bool has_any_trip;   /* The stream's reader has seen "trip any". */
	bool with_times;     /* The search must fill in the times. */
	struct matrix times; /* The cost from the start to each cell. It may have no rows. */
};

/* Where a trip may start and end. The lists are borrowed. */
struct ends {
	const struct position *starts, *goals;
	size_t start_count, goal_count;
};

struct ends trip_ends(const struct maze *maze, const struct trip *trip);

struct cost_range cost_range(const struct maze *maze);

/* These return false if memory runs out. */
bool add_trip(struct maze *maze, struct position from, struct position to);
bool list_costs(const struct maze *maze, struct matrix *costs);
bool search_maze(struct maze *maze);

void clear_trips(struct maze *maze);
size_t count_routes(const struct maze *maze);

/* Says what is wrong with a trip's start or goal, or returns NULL. */
const char *end_error(const struct maze *maze, struct position at);

/* Works out the cost of a route. Returns NULL, or why the route cannot be walked. */
const char *walk_route(const struct maze *maze, const struct route *route, double *cost);

static inline void widen_range(struct cost_range *range, double cost)
{
	range->min = cost < range->min ? cost : range->min;
	range->max = cost > range->max ? cost : range->max;
}

static inline bool has_many_ends(const struct maze *maze)
{
	return maze->starts.count > 0;
}

/* A trip from any start to any goal has no ends of its own until a route is found. */
static inline bool has_own_ends(const struct maze *maze, const struct trip *trip)
{
	return !has_many_ends(maze) || trip->route.exists;
}

/* Whether the costs of routes are written with eight decimals. */
static inline bool has_decimals(const struct maze *maze)
{
	return maze->has_fractions || maze->rules.moves->charges_length;
}

static inline bool has_wide_cost(const struct maze *maze)
{
	return memchr(maze->grid.cells.data, WIDE_COST, maze->grid.cells.length) != NULL;
}

/* The cell must not be a wall. */
static inline double cell_cost(const struct maze *maze, size_t index)
{
	char cell = maze->grid.cells.data[index];

	if (cell == WIDE_COST)
		return maze->costs.values[index];
	return cell == OPEN ? 1 : cell - '0';
}

/* What a trip from this cell has cost before its first step. */
static inline double start_cost(const struct maze *maze, struct position start)
{
	return maze->rules.inclusive ? cell_cost(maze, grid_index(&maze->grid, start)) : 0;
}

#endif
