/* Choosing a search, and turning the cells that it gives into a route. */
#include "maze/search.h"

bool trace_back(struct maze *maze, struct trip *trip, struct trace *trace, struct position to)
{
	(void)maze;
	struct position at = trace->at, behind = step_towards(at, trace->before),
			ahead = step_towards(at, to);
	bool is_straight =
		behind.row + ahead.row == 2 * at.row && behind.col + ahead.col == 2 * at.col;

	*trace = (struct trace){to, at};
	return same_position(behind, at) || is_straight || add_position(&trip->route.turns, at);
}

void end_trace(const struct maze *maze, struct trip *trip)
{
	for (size_t i = 0; i < trip->route.turns.count / 2; i++) {
		struct position *one = &trip->route.turns.items[i];
		struct position *other = &trip->route.turns.items[trip->route.turns.count - 1 - i],
				via = *one;

		*one = *other;
		*other = via;
	}
	trip->route.exists = true;
	walk_route(maze, trip, &trip->cost);
}

bool search_maze(struct maze *maze)
{
	const struct grid *grid = &maze->grid;
	struct matrix *times = &maze->times;
	bool is_simple = !maze->rules.diagonal && !maze->rules.bend && !has_wide_cost(maze);

	if ((maze->with_times && !start_matrix(times, grid)) ||
	    !(is_simple ? search_by_buckets(maze) : search_by_heap(maze)))
		return false;
	maze->solved_count = maze->trip_count;
	times->fractional = maze->rules.diagonal;
	for (size_t i = 0; maze->with_times && maze->rules.inclusive && i < grid->cells.length; i++)
		if (times->values[i] != NO_VALUE)
			times->values[i] +=
				cell_cost(maze, grid_index(grid, maze->trips->route.from));
	return true;
}
