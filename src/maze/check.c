/* Checking a maze that was read from a stream: its rules and its ends, and any results. */
#include "lib/decimal.h"
#include "maze/lines.h"
#include "stream/matrix_lines.h"

#define SOLVE_AGAIN "; gridpath will solve it anew"

/* A cost with decimals is only promised to eight of them, and to one part in 10^9. */
static bool is_same_cost(const struct maze *maze, double one, double other)
{
	double slack = has_decimals(maze) ? 1e-8 + 1e-9 * one : 0;

	return one <= other + slack && other <= one + slack;
}

static bool is_listed(const struct positions *list, struct position at)
{
	for (size_t i = 0; i < list->count; i++)
		if (same_position(list->items[i], at))
			return true;
	return false;
}

static bool check_listed_ends(struct decoder *decoder, const struct positions *list,
                              const char *tag)
{
	size_t line = line_of(decoder, TAG_TRIP, 0);

	if (list->count == 0)
		return FAIL(&decoder->error, line, 0, "'trip any' needs a '%s' line", tag);
	for (size_t i = 0; i < list->count; i++) {
		struct position at = list->items[i];
		const char *error = end_error(maze_of(decoder->record), at);

		if (error)
			return FAIL(&decoder->error, line, 0, "'%s %zu %zu' is %s", tag, at.row + 1,
			            at.col + 1, error);
	}
	return true;
}

static bool check_any_trip(struct decoder *decoder)
{
	const struct maze *maze = maze_of(decoder->record);
	const struct route *route = &maze->trips[0].route;
	size_t line = line_of(decoder, TAG_TRIP, 0);

	if (maze->trip_count > 1)
		return FAIL(&decoder->error, line, 0, "'trip any' must be the only trip");
	if (!check_listed_ends(decoder, &maze->starts, "start") ||
	    !check_listed_ends(decoder, &maze->goals, "goal"))
		return false;
	if (route->exists &&
	    (!is_listed(&maze->starts, route->from) || !is_listed(&maze->goals, route->to)))
		return FAIL(&decoder->error, line, 0,
		            "the route does not join a 'start' and a 'goal'" SOLVE_AGAIN);
	return true;
}

static bool check_trip(struct decoder *decoder, size_t index)
{
	const struct maze *maze = maze_of(decoder->record);
	const struct trip *trip = &maze->trips[index];
	struct error *error = &decoder->error;
	size_t line = line_of(decoder, TAG_TRIP, index);
	const char *start_error = end_error(maze, trip->route.from);
	const char *goal_error = end_error(maze, trip->route.to);

	if (!has_own_ends(maze, trip))
		return true;
	if (start_error)
		return FAIL(error, line, 0, "the start of trip %zu is %s", index + 1, start_error);
	if (goal_error)
		return FAIL(error, line, 0, "the goal of trip %zu is %s", index + 1, goal_error);
	if (!trip->route.exists)
		return true;

	double cost;
	const char *route_error = walk_route(maze, &trip->route, &cost);

	if (!route_error && !is_same_cost(maze, cost, trip->cost))
		route_error = "does not cost what it says";
	if (route_error)
		return FAIL(error, line, 0, "the route of trip %zu %s" SOLVE_AGAIN, index + 1,
		            route_error);
	return true;
}

static bool is_possible_time(const struct maze *maze, size_t cell)
{
	double time = maze->times.values[cell];
	double max_step_cost = 3.0 * (double)MAX_COST; /* A cell, and two quarter turns. */

	if (time == NO_VALUE)
		return true;
	if (maze->grid.cells.data[cell] == MAZE_WALL ||
	    time > max_step_cost * (double)maze->grid.cells.length)
		return false;
	return has_decimals(maze) || is_whole(time);
}

/* The trip's own goal has the trip's cost, and no other goal has less. */
static bool agrees_with_trip(const struct maze *maze, struct position goal)
{
	const struct trip *trip = &maze->trips[0];
	double time = maze->times.values[grid_index(&maze->grid, goal)];

	if (!trip->route.exists)
		return time == NO_VALUE;
	if (is_same_cost(maze, time, trip->cost))
		return true;
	return !same_position(goal, trip->route.to) && (time == NO_VALUE || time > trip->cost);
}

static bool refuse_time(struct decoder *decoder, struct position at)
{
	set_error(&decoder->error, line_of(decoder, TAG_TIME, at.row), 0,
	          "the time of row %zu, column %zu disagrees with the maze or its trip", at.row + 1,
	          at.col + 1);
	return false;
}

static bool check_times(struct decoder *decoder)
{
	const struct maze *maze = maze_of(decoder->record);
	struct ends ends = trip_ends(maze, &maze->trips[0]);
	size_t line = line_of(decoder, TAG_TIME, 0);

	if (maze->trip_count != 1 || maze->solved_count != 1)
		return FAIL(&decoder->error, line, 0, "'time' needs one trip, with its result");
	if (!check_shape(decoder, TAG_TIME, maze->times.cols))
		return false;
	for (size_t cell = 0; cell < maze->grid.cells.length; cell++)
		if (!is_possible_time(maze, cell))
			return refuse_time(decoder, grid_position(&maze->grid, cell));
	for (size_t i = 0; i < ends.goal_count; i++)
		if (!agrees_with_trip(maze, ends.goals[i]))
			return refuse_time(decoder, ends.goals[i]);
	return true;
}

bool check_maze(struct decoder *decoder)
{
	struct maze *maze = maze_of(decoder->record);
	const struct moves *moves = maze->rules.moves;
	struct error *error = &decoder->error;

	maze->times.fractional = has_decimals(maze);
	if (decoder->own[TAG_ROW].count && decoder->own[TAG_COST].count)
		return FAIL(error, line_of(decoder, TAG_COST, 0), 0,
		            "a maze has 'row' lines or 'cost' lines, not both");
	if (!check_size(decoder, &maze->grid))
		return false;
	if (maze->rules.bend && !moves->allows_bend)
		return FAIL(error, line_of(decoder, TAG_BEND, 0), 0, BEND_RULE, moves->phrase);
	if (maze->trip_count == 0)
		return FAIL(error, decoder->first_line, 0, "the record has no 'trip'");
	if (maze->solved_count && maze->solved_count < maze->trip_count)
		return FAIL(error, decoder->first_line, 0,
		            "only some trips have a result; gridpath will solve them all");
	if (maze->has_any_trip && !check_any_trip(decoder))
		return false;
	for (size_t i = 0; i < maze->trip_count; i++)
		if (!check_trip(decoder, i))
			return false;
	return !has_values(&maze->times) || check_times(decoder);
}
