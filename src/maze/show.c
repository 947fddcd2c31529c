/* A maze in words: its answers, the tables, and the picture for a terminal. */
#include <stdlib.h>

#include "maze/maze.h"
#include "output/table.h"
#include "output/text.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"

static const struct symbol maze_symbols[] = {
	{"S", BLUE, "start"},        {"E", BLUE, "goal"},
	{"-|/\\+", YELLOW, "route"}, {"#", DIM, "wall"},
	{".", DIM, "costs 1"},       {"0123456789", "", "its cost"},
	{"%", "", "costs over 9"},   {0},
};

static void add_outcome(struct phrase *phrase, const struct maze *maze, const struct trip *trip)
{
	if (!maze->solved_count)
		phrase_add(phrase, "a trip");
	else if (trip->cost == NO_VALUE)
		phrase_add(phrase, "no route");
	else
		phrase_add(phrase, "cost %.*f", maze->rules.diagonal ? 8 : 0, trip->cost);
	phrase_add(phrase, " from %zu %zu to %zu %zu", trip->route.from.row + 1,
	           trip->route.from.col + 1, trip->route.to.row + 1, trip->route.to.col + 1);
}

struct phrase explain_maze(const struct maze *maze)
{
	struct phrase phrase = {""};

	if (!maze->solved_count)
		phrase_add(&phrase, "a maze of %zu by %zu, not solved", maze->grid.rows,
		           maze->grid.cols);
	else if (maze->trip_count == 1)
		add_outcome(&phrase, maze, maze->trips);
	else
		phrase_add(&phrase, "%zu trips, %zu with a route", maze->trip_count,
		           count_routes(maze));
	return phrase;
}

struct phrase explain_maze_rules(const struct maze_rules *rules)
{
	struct phrase phrase = {""};

	if (rules->diagonal)
		phrase_add(&phrase, "eight neighbours");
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
		put_value(view->out, maze->trips[i].cost, maze->rules.diagonal, "-1");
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
		start_tsv_line(view->out, record, record->case_number);
		put_value(view->out, maze->trips[i].cost, maze->rules.diagonal, "-1");
		put_position(view->out, "\t", maze->trips[i].route.from);
		put_position(view->out, " ", maze->trips[i].route.to);
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_json(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);
	struct writer *out = view->out;

	for (const struct trip *trip = maze->trips; trip < maze->trips + maze->trip_count; trip++) {
		start_object(out, record);
		put_json_size(out, &maze->grid);
		put_json_position(out, "from", true, trip->route.from);
		put_json_position(out, "to", true, trip->route.to);
		put_key(out, "cost");
		put_value(out, trip->cost, maze->rules.diagonal, "null");
		put_text(out, ",\"via\":[");
		for (size_t i = 1; i <= trip->route.turns.count; i++) {
			start_position(out, route_point(&trip->route, i));
			put_text(out, i < trip->route.turns.count ? "]," : "]");
		}
		put_char(out, ']');
		if (maze->times.rows)
			put_json_matrix(out, "time", &maze->times);
		put_text(out, "}\n");
	}
	return true;
}

/* Draws on the picture, marks the route's cells, and sets in joins those that it enters sideways.
 */
static void draw_route(const struct trip *trip, const struct grid *picture,
                       const struct grid *joins, const struct grid *marks)
{
	*grid_cell(marks, trip->route.from) = '*';
	for (size_t i = 0; i <= trip->route.turns.count; i++) {
		struct position at = route_point(&trip->route, i),
				end = route_point(&trip->route, i + 1);
		char line = (char)(at.row == end.row                          ? '-'
		                   : at.col == end.col                        ? '|'
		                   : (at.row < end.row) == (at.col < end.col) ? '\\'
		                                                              : '/');

		for (struct position next; !same_position(at, end); at = next) {
			char *cell = grid_cell(picture, next = step_towards(at, end));

			if (line == '-')
				*grid_cell(joins, next.col > at.col ? next : at) = 1;
			*cell = (char)(same_position(next, end) ||
			                               (*grid_cell(marks, next) && *cell != line)
			                       ? '+'
			                       : line);
			*grid_cell(marks, next) = '*';
		}
	}
}

static void put_picture(const struct view *view, const struct maze *maze,
                        const struct grid grids[static 3], const struct matrix *costs)
{
	const struct grid *picture = &grids[0], *joins = &grids[1], *marks = &grids[2];
	const struct trip *trips = maze->trips;

	memset(joins->cells.data, 0, joins->cells.length);
	memset(marks->cells.data, 0, marks->cells.length);
	for (size_t i = 0; i < maze->trip_count; i++)
		if (trips[i].cost != NO_VALUE)
			draw_route(&trips[i], picture, joins, marks);
	for (size_t i = 0; i < maze->trip_count; i++) {
		struct phrase outcome = {""};

		*grid_cell(picture, trips[i].route.to) = 'E';
		*grid_cell(picture, trips[i].route.from) = 'S';
		add_outcome(&outcome, maze, &trips[i]);
		if (maze->trip_count > 1)
			put_format(view->out, "  %zu. %s\n", i + 1, outcome.text);
	}
	put_grid(view, picture, maze_symbols, joins);
	if (costs->rows)
		put_table(view->out, "The cost of each cell, with * on a route", costs, marks);
	if (maze->times.rows)
		put_table(view->out, "The cost from the start to each cell, with * on the route",
		          &maze->times, marks);
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);
	struct phrase rules = explain_maze_rules(&maze->rules);
	struct grid grids[3] = {{0}};
	struct matrix costs = {0};
	bool ok = !has_wide_cost(maze) || list_costs(maze, &costs);

	for (size_t i = 0; i < 3; i++)
		ok = ok && grid_copy(&grids[i], &maze->grid);
	if (ok) {
		put_heading(view, record, explain_maze(maze).text);
		if (*rules.text)
			put_format(view->out, "  %s\n", rules.text);
		put_picture(view, maze, grids, &costs);
	}
	for (size_t i = 0; i < 3; i++)
		buffer_free(&grids[i].cells);
	free(costs.values);
	return ok || CANNOT_SHOW(view, OUT_OF_MEMORY);
}

const struct text_formats maze_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
	.show[AS_TSV] = show_tsv,
	.show[AS_JSON] = show_json,
};
