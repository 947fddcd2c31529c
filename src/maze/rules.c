#include "maze/rules.h"

#include <stdlib.h>

#include "lib/memory.h"

struct cost_range cost_range(const struct maze *maze)
{
	struct cost_range range = {MAX_COST, 0};

	for (size_t i = 0; i < maze->grid.cells.length; i++) {
		if (maze->grid.cells.data[i] == MAZE_WALL)
			continue;
		uint32_t cost = cell_cost(maze, i);

		range.least = cost < range.least ? cost : range.least;
		range.most = cost > range.most ? cost : range.most;
	}
	return range;
}

bool list_costs(const struct maze *maze, struct matrix *costs)
{
	if (!start_matrix(costs, &maze->grid))
		return false;
	for (size_t i = 0; i < maze->grid.cells.length; i++)
		if (maze->grid.cells.data[i] != MAZE_WALL)
			costs->values[i] = cell_cost(maze, i);
	return true;
}

bool add_trip(struct maze *maze, struct position from, struct position to)
{
	if (!RESERVE(maze->trips, maze->trip_capacity, maze->trip_count + 1))
		return false;
	maze->trips[maze->trip_count++] =
		(struct trip){.route = {.from = from, .to = to}, .cost = NO_VALUE};
	return true;
}

void clear_trips(struct maze *maze)
{
	for (size_t i = 0; i < maze->trip_count; i++)
		free(maze->trips[i].route.turns.items);
	maze->trip_count = maze->solved_count = 0;
}

const char *end_error(const struct maze *maze, struct position at)
{
	if (!grid_holds(&maze->grid, at))
		return "outside the grid";
	return *grid_cell(&maze->grid, at) == MAZE_WALL ? "on a wall" : NULL;
}

/* Straight and diagonal steps are summed apart, so that no rounding builds up. */
struct walk {
	uint64_t straight, diagonal, steps;
	enum heading heading;
};

static const char *walk_leg(const struct maze *maze, struct position at, struct position end,
                            struct walk *walk)
{
	const struct grid *grid = &maze->grid;
	size_t down = distance(at.row, end.row), across = distance(at.col, end.col);
	enum heading heading = down               ? (end.row > at.row ? SOUTH : NORTH)
	                       : end.col > at.col ? EAST
	                                          : WEST;

	if (!grid_holds(grid, end))
		return "leaves the grid";
	if (same_position(at, end) || (down && across && (down != across || !maze->rules.diagonal)))
		return "has a point that is not in line with the one before";
	if ((walk->steps += down > across ? down : across) > 4 * (uint64_t)grid->cells.length)
		return "retraces itself";
	walk->straight += (uint64_t)maze->rules.bend * turns_between(walk->heading, heading);
	walk->heading = heading;
	for (struct position next; !same_position(at, end); at = next) {
		next = step_towards(at, end);
		if (*grid_cell(grid, next) == MAZE_WALL ||
		    *grid_cell(grid, (struct position){at.row, next.col}) == MAZE_WALL ||
		    *grid_cell(grid, (struct position){next.row, at.col}) == MAZE_WALL)
			return "meets a wall";
		*(down && across ? &walk->diagonal : &walk->straight) +=
			cell_cost(maze, grid_index(grid, next));
	}
	return NULL;
}

const char *walk_route(const struct maze *maze, const struct trip *trip, double *cost)
{
	struct walk walk = {.heading = maze->rules.heading};
	size_t legs = trip->route.turns.count || !same_position(trip->route.from, trip->route.to)
	                      ? trip->route.turns.count + 1
	                      : 0;

	if (maze->rules.inclusive)
		walk.straight = cell_cost(maze, grid_index(&maze->grid, trip->route.from));
	for (size_t i = 0; i < legs; i++) {
		const char *error = walk_leg(maze, route_point(&trip->route, i),
		                             route_point(&trip->route, i + 1), &walk);

		if (error)
			return error;
	}
	*cost = (double)walk.straight + ROOT_TWO * (double)walk.diagonal;
	return NULL;
}

size_t count_routes(const struct maze *maze)
{
	size_t count = 0;

	for (size_t i = 0; i < maze->trip_count; i++)
		count += maze->trips[i].cost != NO_VALUE;
	return count;
}
