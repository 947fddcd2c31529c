/* The picture of a maze for a terminal. */
#include "output/text.h"

#include <stdlib.h>

#include "maze/maze.h"

/* Routes that share a picture cannot be told apart, so this many trips get a picture each. */
enum { MAX_SEPARATE_TRIPS = 10 };

struct picture {
	struct grid cells;
	struct grid joins;    /* A cell is set if a route links it to the cell on its left. */
	struct grid on_route; /* A cell holds * if a route passes it, and else 0. */
	struct matrix costs;  /* It has rows only if some cost is too wide for the picture. */
};

static char line_symbol(struct step step)
{
	if (step.down == 0)
		return '-';
	if (step.across == 0)
		return '|';
	return step.down == step.across ? '\\' : '/';
}

static void draw_leg(const struct picture *picture, const struct moves *moves, struct position at,
                     struct position end)
{
	size_t step;
	size_t count = find_leg(moves, at, end, &step);

	for (; count > 0; count--) {
		struct position next = step_forward(at, moves->steps[step]);
		char line = line_symbol(moves->steps[step]);
		char *cell = grid_cell(&picture->cells, next);
		bool crosses = *grid_cell(&picture->on_route, next) && *cell != line;

		if (line == '-')
			*grid_cell(&picture->joins, next.col > at.col ? next : at) = 1;
		*cell = (char)(count == 1 || crosses ? '+' : line);
		*grid_cell(&picture->on_route, next) = '*';
		at = next;
	}
}

static void draw_route(const struct picture *picture, const struct moves *moves,
                       const struct route *route)
{
	*grid_cell(&picture->on_route, route->from) = '*';
	for (size_t i = 0; i < count_legs(route); i++)
		draw_leg(picture, moves, route_point(route, i), route_point(route, i + 1));
}

static void draw_ends(const struct picture *picture, struct ends ends)
{
	for (size_t i = 0; i < ends.goal_count; i++)
		*grid_cell(&picture->cells, ends.goals[i]) = 'E';
	for (size_t i = 0; i < ends.start_count; i++)
		*grid_cell(&picture->cells, ends.starts[i]) = 'S';
}

/* Returns false if memory runs out. */
static bool allocate_picture(struct picture *picture, const struct maze *maze)
{
	const struct grid *grid = &maze->grid;

	if (has_wide_cost(maze) && !list_costs(maze, &picture->costs))
		return false;
	return grid_resize(&picture->cells, grid->rows, grid->cols) &&
	       grid_resize(&picture->joins, grid->rows, grid->cols) &&
	       grid_resize(&picture->on_route, grid->rows, grid->cols);
}

static void draw_trips(const struct picture *picture, const struct maze *maze,
                       const struct trip *trips, size_t count)
{
	size_t length = maze->grid.cells.length;

	memcpy(picture->cells.cells.data, maze->grid.cells.data, length);
	memset(picture->joins.cells.data, 0, length);
	memset(picture->on_route.cells.data, 0, length);
	for (size_t i = 0; i < count; i++)
		if (trips[i].route.exists)
			draw_route(picture, maze->rules.moves, &trips[i].route);
	for (size_t i = 0; i < count; i++)
		draw_ends(picture, trip_ends(maze, &trips[i]));
}

static void put_cells(const struct view *view, const struct maze *maze,
                      const struct picture *picture)
{
	const char *wide = maze->has_fractions ? "its cost is in the table" : "costs over 9";
	const struct symbol symbols[] = {
		{.cells = "S", .style = BLUE, .meaning = "start"},
		{.cells = "E", .style = BLUE, .meaning = "goal"},
		{.cells = "-|/\\+", .style = YELLOW, .meaning = "route"},
		{.cells = "#", .style = DIM, .meaning = "wall"},
		{.cells = ".", .style = DIM, .meaning = "costs 1"},
		{.cells = "0123456789", .style = "", .key = "a digit", .meaning = "is its cost"},
		{.cells = "%", .style = "", .meaning = wide},
		{0},
	};

	put_grid(view, &picture->cells, symbols, &picture->joins);
}

static void put_trips(const struct view *view, const struct maze *maze,
                      const struct picture *picture, const struct trip *trips, size_t count)
{
	const char *times_caption = "The cost from the start to each cell, with * on the route";

	if (has_many_ends(maze))
		times_caption = "The cost from the nearest start to each cell, with * on the route";
	draw_trips(picture, maze, trips, count);
	put_cells(view, maze, picture);
	if (has_values(&picture->costs))
		put_table(view->out, "The cost of each cell, with * on a route", &picture->costs,
		          &picture->on_route);
	if (has_values(&maze->times))
		put_table(view->out, times_caption, &maze->times, &picture->on_route);
}

static void put_maze(struct view *view, const struct record *record, const struct picture *picture)
{
	const struct maze *maze = maze_of(record);
	struct phrase rules = explain_maze_rules(&maze->rules);
	size_t count = maze->trip_count;

	put_heading(view, record, explain_maze(maze).text);
	if (*rules.text)
		put_format(view->out, "  %s\n", rules.text);
	for (size_t i = 0; count > 1 && i < count; i++)
		put_format(view->out, "  %zu. %s\n", i + 1,
		           explain_trip(maze, &maze->trips[i]).text);
	if (count == 1 || count > MAX_SEPARATE_TRIPS) {
		put_trips(view, maze, picture, maze->trips, count);
		return;
	}
	for (size_t i = 0; i < count; i++) {
		put_format(view->out, "\n  Trip %zu:\n", i + 1);
		put_trips(view, maze, picture, &maze->trips[i], 1);
	}
}

bool show_maze_text(struct view *view, const struct record *record)
{
	struct picture picture = {0};
	bool ok = allocate_picture(&picture, maze_of(record));

	if (ok)
		put_maze(view, record, &picture);
	else
		set_error(&view->error, 0, 0, OUT_OF_MEMORY);
	buffer_free(&picture.cells.cells);
	buffer_free(&picture.joins.cells);
	buffer_free(&picture.on_route.cells);
	free(picture.costs.values);
	return ok;
}
