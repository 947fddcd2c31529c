/* Choosing the quickest search that can solve a maze. */
#include "maze/search.h"

static bool run_search(struct maze *maze)
{
	struct cost_range costs = cost_range(maze);
	bool has_equal_costs = costs.min == costs.max;
	bool has_small_costs = costs.max <= (double)MAX_BUCKET_COST && !maze->has_fractions;
	bool has_plain_steps = maze->rules.moves == &all_moves[FOUR_MOVES] && maze->rules.bend == 0;
	bool can_jump = maze->rules.moves == &all_moves[EIGHT_MOVES] && !maze->with_times &&
	                !has_many_ends(maze);

	if (has_equal_costs && has_plain_steps)
		return search_by_flood(maze, costs.min);
	if (has_equal_costs && can_jump)
		return search_by_jumps(maze);
	if (has_small_costs && has_plain_steps)
		return search_by_buckets(maze, costs);
	return search_by_dijkstra(maze, costs);
}

bool search_maze(struct maze *maze)
{
	if (maze->with_times && !start_matrix(&maze->times, &maze->grid))
		return false;
	if (!run_search(maze))
		return false;
	maze->solved_count = maze->trip_count;
	maze->times.fractional = has_decimals(maze);
	return true;
}
