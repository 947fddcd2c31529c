/* The pictures of a maze: its costs or its times in shades, with the routes on top. */
#include <stdlib.h>

#include "maze/maze.h"
#include "output/canvas.h"
#include "output/legend.h"

enum end { START, GOAL };

static const struct icon start_icon = {.path = DISC_PATH, .ink = INK_BLUE};
static const struct icon goal_icon = {.path = "m.24 .24h.52v.52h-.52z", .ink = INK_TEXT};

static struct scale cost_scale(const struct maze *maze)
{
	struct cost_range range = cost_range(maze);

	return (struct scale){
		.ink = INK_TINT,
		.first = range.min,
		.last = range.max,
		.has_fractions = maze->has_fractions,
	};
}

static struct scale time_scale(const struct maze *maze)
{
	return (struct scale){
		.ink = INK_HEAT,
		.last = matrix_max(&maze->times),
		.has_fractions = maze->has_fractions || maze->rules.moves->charges_mean,
	};
}

/* Orange would be hard to see on a heat map. */
static enum ink route_ink(const struct maze *maze)
{
	return has_values(&maze->times) ? INK_NAVY : INK_ORANGE;
}

/* A maze has many trips, or many starts and goals, but never both. */
static size_t count_ends(const struct maze *maze, enum end end)
{
	if (!has_many_ends(maze))
		return maze->trip_count;
	return end == START ? maze->starts.count : maze->goals.count;
}

static struct position nth_end(const struct maze *maze, enum end end, size_t index)
{
	if (has_many_ends(maze))
		return end == START ? maze->starts.items[index] : maze->goals.items[index];
	return end == START ? maze->trips[index].route.from : maze->trips[index].route.to;
}

static void paint(const struct grid *inks, const struct record *record, struct look look)
{
	const struct maze *maze = maze_of(record);
	struct scale costs = cost_scale(maze);
	struct scale times = time_scale(maze);
	bool with_times = has_values(&maze->times);

	for (size_t i = 0; i < inks->cells.length; i++) {
		bool is_reached = !with_times || maze->times.values[i] != NO_VALUE;
		enum ink ink = INK_GROUND;

		if (maze->grid.cells.data[i] == MAZE_WALL)
			ink = INK_WALL;
		else if (is_reached && with_times && !look.before_search)
			ink = scale_ink(times, maze->times.values[i]);
		else if (is_reached && costs.first < costs.last)
			ink = scale_ink(costs, cell_cost(maze, i));
		inks->cells.data[i] = (char)ink;
	}
}

static void put_lines(const struct board *board, const struct maze *maze, struct pen pen)
{
	open_lines(board, pen);
	for (size_t i = 0; i < maze->trip_count; i++)
		if (maze->trips[i].route.exists)
			put_route(board, &maze->trips[i].route);
	close_lines(board);
}

/* Two leaps in the same direction make one line, so each landing gets a dot. */
static void put_landings(const struct board *board, const struct maze *maze)
{
	struct pen pen = {.ink = route_ink(maze), .pixels = 6, .percent = 28};

	open_dots(board, pen, "round");
	for (size_t i = 0; i < maze->trip_count; i++) {
		const struct positions *landings = &maze->trips[i].route.turns;

		for (size_t j = 0; j < landings->count; j++)
			put_dot(board, landings->items[j]);
	}
	close_dots(board);
}

static void put_routes(const struct board *board, const struct maze *maze)
{
	size_t pixels = maze->trip_count > 1 ? 2 : 3;
	struct pen rim = {.ink = INK_PAPER, .pixels = pixels + 2, .percent = 18};
	struct pen line = {.ink = route_ink(maze), .pixels = pixels, .percent = 11};

	open_cue(board->page, FINALE);
	put_lines(board, maze, rim);
	put_lines(board, maze, line);
	if (maze->rules.moves->leaps)
		put_landings(board, maze);
	close_cue(board->page);
}

static void put_ends(const struct board *board, const struct maze *maze, enum end end,
                     struct pen pen)
{
	size_t count = count_ends(maze, end);

	if (count > MAX_ENLARGED_LANDMARKS)
		pen.pixels /= 2;
	open_dots(board, pen, end == START ? "round" : "square");
	for (size_t i = 0; i < count; i++)
		put_dot(board, nth_end(maze, end, i));
	close_dots(board);
}

static void put_numbers(const struct board *board, const struct maze *maze)
{
	bool has_diagonals = maze->rules.moves->step_count > SIDES;
	enum placing placing = has_diagonals ? IN_CROSSED_CORNER : IN_CORNER;

	if (has_values(&maze->times)) {
		put_cell_values(board, &maze->times, time_scale(maze), placing);
		return;
	}

	struct scale scale = cost_scale(maze);
	bool all_cost_one = scale.first == 1 && scale.last == 1;
	struct matrix costs = {0};

	if (board->with_icons && !all_cost_one && list_costs(maze, &costs))
		put_cell_values(board, &costs, scale, placing);
	free(costs.values);
}

static void put_legend(struct board *board, const struct maze *maze)
{
	struct icon route_icon = {.path = LINE_PATH, .ink = route_ink(maze), .stroke_width = ".18"};

	put_legend_key(board, INK_GROUND, &start_icon, "start");
	put_legend_key(board, INK_GROUND, &goal_icon, "goal");
	if (count_routes(maze))
		put_legend_key(board, INK_GROUND, &route_icon, "route");
	if (grid_count(&maze->grid, MAZE_WALL))
		put_legend_key(board, INK_WALL, NULL, "wall");
	if (!has_values(&maze->times) || board->page->is_film)
		put_scale(board, cost_scale(maze), "cost of a cell");
	if (maze->starts.count > 1)
		put_scale(board, time_scale(maze), "cost from the nearest start");
	else
		put_scale(board, time_scale(maze), "cost from the start");
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);
	struct phrase rules = explain_maze_rules(&maze->rules);
	const char *finale = count_routes(maze) ? "the route" : "the wave gets no further";
	struct board board;

	if (!start_board(&board, view, record, explain_maze(maze).text))
		return false;
	if (*rules.text)
		put_subtitle(board.page, rules.text);
	put_counter(board.page, &maze->times, "cost", finale);
	open_board(&board);
	put_routes(&board, maze);
	/* Each end is drawn on a larger white one, which makes its rim. */
	put_ends(&board, maze, GOAL, (struct pen){.ink = INK_PAPER, .pixels = 12, .percent = 46});
	put_ends(&board, maze, GOAL, (struct pen){.ink = INK_TEXT, .pixels = 9, .percent = 38});
	put_ends(&board, maze, START, (struct pen){.ink = INK_PAPER, .pixels = 14, .percent = 52});
	put_ends(&board, maze, START, (struct pen){.ink = INK_BLUE, .pixels = 10, .percent = 44});
	put_numbers(&board, maze);
	close_board(&board);
	put_legend(&board, maze);
	end_board(&board);
	return true;
}

static void stamp_landings(const struct canvas *canvas, const struct route *route, enum ink ink)
{
	for (size_t i = 0; i < route->turns.count; i++)
		stamp(canvas, route->turns.items[i], DISC, canvas->cell / 2, ink);
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct maze *maze = maze_of(record);
	size_t starts = count_ends(maze, START);
	size_t goals = count_ends(maze, GOAL);

	for (size_t i = 0; i < maze->trip_count; i++) {
		const struct route *route = &maze->trips[i].route;

		if (route->exists)
			stamp_route(canvas, route, route_ink(maze));
		if (maze->rules.moves->leaps)
			stamp_landings(canvas, route, route_ink(maze));
	}
	for (size_t i = 0; i < starts || i < goals; i++) {
		if (i < goals)
			stamp_landmark(canvas, nth_end(maze, GOAL, i), SQUARE, goals, INK_TEXT);
		if (i < starts)
			stamp_landmark(canvas, nth_end(maze, START, i), DISC, starts, INK_BLUE);
	}
}

const struct pictures maze_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
