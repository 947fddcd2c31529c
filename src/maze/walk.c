/* Walking a route step by step, to check it and to find its cost. */
#include "maze/rules.h"

struct walk {
	struct position at;
	enum heading heading;
	uint64_t steps;
	/* Diagonal steps are summed apart and scaled once, so that no rounding builds up. */
	long double straight, diagonal;
};

static bool is_wall(const struct grid *grid, struct position at)
{
	return *grid_cell(grid, at) == MAZE_WALL;
}

static bool meets_wall(const struct maze *maze, struct position from, struct position to)
{
	struct position beside = {.row = from.row, .col = to.col};
	struct position above_or_below = {.row = to.row, .col = from.col};

	if (is_wall(&maze->grid, to))
		return true;
	return maze->rules.moves->needs_open_corners &&
	       (is_wall(&maze->grid, beside) || is_wall(&maze->grid, above_or_below));
}

static bool take_step(const struct maze *maze, struct walk *walk, struct step step)
{
	const struct moves *moves = maze->rules.moves;
	struct position next = step_forward(walk->at, step);

	if (meets_wall(maze, walk->at, next))
		return false;

	double from_cost = cell_cost(maze, grid_index(&maze->grid, walk->at));
	double to_cost = cell_cost(maze, grid_index(&maze->grid, next));

	if (step_length(moves, step) > 1)
		walk->diagonal += step_rate(moves, from_cost, to_cost);
	else
		walk->straight += step_rate(moves, from_cost, to_cost);
	walk->at = next;
	return true;
}

static const char *walk_leg(const struct maze *maze, struct walk *walk, struct position end)
{
	const struct moves *moves = maze->rules.moves;
	size_t step;
	size_t count = find_leg(moves, walk->at, end, &step);

	if (!grid_holds(&maze->grid, end))
		return "leaves the grid";
	if (count == 0 && moves->leaps)
		return "has a point that is not one leap from the one before";
	if (count == 0)
		return "has a point that is not in line with the one before";

	/* This keeps the time linear: no cheapest route enters a cell twice from one side. */
	walk->steps += count;
	if (walk->steps > 4 * (uint64_t)maze->grid.cells.length)
		return "retraces itself";
	if (maze->rules.bend) {
		walk->straight += maze->rules.bend * turns_between(walk->heading, step);
		walk->heading = (enum heading)step;
	}
	for (size_t i = 0; i < count; i++)
		if (!take_step(maze, walk, moves->steps[step]))
			return "meets a wall";
	return NULL;
}

const char *walk_route(const struct maze *maze, const struct route *route, double *cost)
{
	struct walk walk = {
		.at = route->from,
		.heading = maze->rules.heading,
		.straight = start_cost(maze, route->from),
	};
	bool stands_still = route->turns.count == 0 && same_position(route->from, route->to);
	size_t legs = stands_still ? 0 : count_legs(route);

	for (size_t i = 1; i <= legs; i++) {
		const char *error = walk_leg(maze, &walk, route_point(route, i));

		if (error)
			return error;
	}
	*cost = (double)walk.straight + ROOT_TWO * (double)walk.diagonal;
	return NULL;
}
