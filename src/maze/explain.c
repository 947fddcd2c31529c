/* A maze, its trips and its rules in a few words, for captions. */
#include "maze/maze.h"

static void add_ends(struct phrase *phrase, const struct maze *maze, const struct trip *trip)
{
	struct position from = trip->route.from;
	struct position to = trip->route.to;

	if (has_own_ends(maze, trip))
		phrase_add(phrase, " from %zu %zu to %zu %zu", from.row + 1, from.col + 1,
		           to.row + 1, to.col + 1);
	else
		phrase_add(phrase, " from any start to any goal");
}

struct phrase explain_trip(const struct maze *maze, const struct trip *trip)
{
	struct phrase phrase = {0};

	if (!maze->solved_count)
		phrase_add(&phrase, "a trip");
	else if (trip->route.exists)
		phrase_add(&phrase, "cost %.*f", has_decimals(maze) ? 8 : 0, trip->cost);
	else
		phrase_add(&phrase, "no route");
	add_ends(&phrase, maze, trip);
	return phrase;
}

struct phrase explain_maze(const struct maze *maze)
{
	const struct grid *grid = &maze->grid;
	struct phrase phrase = {0};

	if (!maze->solved_count)
		phrase_add(&phrase, "a maze of %zu by %zu, not solved", grid->rows, grid->cols);
	else if (maze->trip_count == 1)
		phrase = explain_trip(maze, &maze->trips[0]);
	else
		phrase_add(&phrase, "%zu trips, %zu with a route", maze->trip_count,
		           count_routes(maze));
	return phrase;
}

struct phrase explain_maze_rules(const struct maze_rules *rules)
{
	struct phrase phrase = {0};

	if (rules->moves != &all_moves[FOUR_MOVES])
		phrase_add(&phrase, "%s", rules->moves->phrase);
	if (rules->bend)
		phrase_add(&phrase, "a quarter turn costs %lu", (unsigned long)rules->bend);
	if (rules->bend && rules->heading != ANY_HEADING)
		phrase_add(&phrase, ", the start faces %s", heading_names[rules->heading]);
	if (rules->inclusive)
		phrase_add(&phrase, "%sthe start's own cost counts", *phrase.text ? ", " : "");
	return phrase;
}
