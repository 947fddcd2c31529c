/* The answer of a maze for scripts: tsv and json. */
#include "maze/maze.h"
#include "output/json.h"
#include "output/tsv.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"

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

const struct tables maze_tables = {.show_tsv = show_tsv, .show_json = show_json};
