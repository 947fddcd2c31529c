/* A maze in words: its answers and its tables. */
#include "maze/maze.h"
#include "output/json.h"
#include "output/tsv.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"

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

static bool show_answer(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	for (size_t i = 0; i < maze->trip_count; i++) {
		put_name(view, record);
		put_value(view->out, maze->trips[i].cost, has_decimals(maze), "-1");
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_input(struct view *view, const struct record *record)
{
	(void)record;
	return CANNOT_SHOW(view, NO_FORM "no contest has this kind of maze");
}

static bool show_tsv(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	for (size_t i = 0; i < maze->trip_count; i++) {
		const struct trip *trip = &maze->trips[i];

		start_tsv_line(view->out, record, record->case_number);
		put_value(view->out, trip->cost, has_decimals(maze), "-1");
		put_char(view->out, '\t');
		if (has_own_ends(maze, trip)) {
			put_position(view->out, "", trip->route.from);
			put_position(view->out, " ", trip->route.to);
		}
		put_char(view->out, '\n');
	}
	return true;
}

static void put_json_trip(struct writer *out, const struct maze *maze, const struct trip *trip)
{
	const struct route *route = &trip->route;

	put_json_position(out, "from", has_own_ends(maze, trip), route->from);
	put_json_position(out, "to", has_own_ends(maze, trip), route->to);
	put_json_key(out, "cost");
	put_value(out, trip->cost, has_decimals(maze), "null");
	put_json_key(out, "via");
	put_char(out, '[');
	for (size_t i = 0; i < route->turns.count; i++) {
		if (i > 0)
			put_char(out, ',');
		open_json_position(out, route->turns.items[i]);
		put_char(out, ']');
	}
	put_char(out, ']');
}

static bool show_json(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	for (size_t i = 0; i < maze->trip_count; i++) {
		open_json_object(view->out, record);
		put_json_size(view->out, &maze->grid);
		put_json_trip(view->out, maze, &maze->trips[i]);
		if (has_values(&maze->times))
			put_json_matrix(view->out, "time", &maze->times);
		close_json_object(view->out);
	}
	return true;
}

const struct text_formats maze_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_maze_text,
	.show[AS_TSV] = show_tsv,
	.show[AS_JSON] = show_json,
};
