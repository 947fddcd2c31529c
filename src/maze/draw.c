/* The pictures of a maze: its costs or its times in shades, with the routes on top. */
#include <stdlib.h>

#include "maze/maze.h"
#include "output/canvas.h"
#include "output/legend.h"

enum end { START, GOAL };

static const struct icon start_icon = {.path = DISC_PATH, .ink = INK_BLUE};
static const struct icon goal_icon = {.path = "m.24 .24h.52v.52h-.52z", .ink = INK_TEXT};

enum { TRIP_INKS = 5 };

static const enum ink trip_inks[TRIP_INKS] = {INK_ORANGE, INK_BLUE, INK_PURPLE, INK_GREEN, INK_SKY};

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

/* On a heat map, which has only one trip, orange would be hard to see. */
static enum ink route_ink(const struct maze *maze, size_t trip)
{
	return has_values(&maze->times) ? INK_SKY : trip_inks[trip % TRIP_INKS];
}

/* A few routes lie side by side, so that none hides another. This is in percent of a cell. */
static int route_shift(const struct maze *maze, size_t trip)
{
	enum { HALF_GAP = 7 };

	if (maze->trip_count > TRIP_INKS)
		return 0;
	return HALF_GAP * (2 * (int)trip + 1 - (int)maze->trip_count);
}

/* If there are several trips, their ends have the inks of their routes. */
static enum ink end_ink(const struct maze *maze, enum end end, size_t index)
{
	if (maze->trip_count > 1)
		return route_ink(maze, index);
	return end == START ? start_icon.ink : goal_icon.ink;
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

static void put_line(const struct board *board, const struct maze *maze, size_t trip,
                     struct pen pen)
{
	if (!maze->trips[trip].route.exists)
		return;
	open_lines(board, pen, route_shift(maze, trip));
	put_route(board, &maze->trips[trip].route);
	close_lines(board);
}

/* Two leaps in the same direction make one line, so each landing gets a dot. */
static void put_landings(const struct board *board, const struct route *route, enum ink ink)
{
	open_dots(board, (struct pen){.ink = ink, .pixels = 6, .percent = 28}, "round");
	for (size_t i = 0; i < route->turns.count; i++)
		put_dot(board, route->turns.items[i]);
	close_dots(board);
}

static void put_routes(const struct board *board, const struct maze *maze)
{
	size_t pixels = maze->trip_count > 1 ? 2 : 3;
	struct pen rim = {.ink = INK_PAPER, .pixels = pixels + 2, .percent = 18};

	open_cue(board->page, FINALE);
	for (size_t i = 0; i < maze->trip_count; i++)
		put_line(board, maze, i, rim);
	for (size_t i = 0; i < maze->trip_count; i++) {
		struct pen line = {.ink = route_ink(maze, i), .pixels = pixels, .percent = 11};

		put_line(board, maze, i, line);
		if (maze->rules.moves->leaps)
			put_landings(board, &maze->trips[i].route, line.ink);
	}
	close_cue(board->page);
}

/* Draws one in every stride of the ends, from the first one on. */
static void put_dots(const struct board *board, const struct maze *maze, enum end end,
                     struct pen pen, size_t first, size_t stride)
{
	size_t count = count_ends(maze, end);

	if (count > MAX_ENLARGED_LANDMARKS)
		pen.pixels /= 2;
	open_dots(board, pen, end == START ? "round" : "square");
	for (size_t i = first; i < count; i += stride)
		put_dot(board, nth_end(maze, end, i));
	close_dots(board);
}

/* Each end is drawn on a larger white one, which makes its rim. */
static void put_ends(const struct board *board, const struct maze *maze, enum end end)
{
	static const struct pen sizes[] = {
		[START] = {.pixels = 10, .percent = 44},
		[GOAL] = {.pixels = 9, .percent = 38},
	};
	struct pen pen = sizes[end];
	struct pen rim = {.ink = INK_PAPER, .pixels = pen.pixels + 4, .percent = pen.percent + 8};
	size_t inks = smaller_of(maze->trip_count, TRIP_INKS);

	put_dots(board, maze, end, rim, 0, 1);
	for (size_t first = 0; first < inks; first++) {
		pen.ink = end_ink(maze, end, first);
		put_dots(board, maze, end, pen, first, inks);
	}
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

static void put_route_key(struct board *board, enum ink ink, const char *meaning)
{
	struct icon line = {.path = LINE_PATH, .ink = ink, .stroke_width = ".18"};

	put_legend_key(board, INK_GROUND, &line, meaning);
}

static void put_route_keys(struct board *board, const struct maze *maze)
{
	if (maze->trip_count == 1 || maze->trip_count > TRIP_INKS) {
		if (count_routes(maze))
			put_route_key(board, route_ink(maze, 0), "route");
		return;
	}
	for (size_t i = 0; i < maze->trip_count; i++) {
		struct phrase meaning = {0};

		phrase_add(&meaning, "%zu. %s", i + 1, explain_trip(maze, &maze->trips[i]).text);
		put_route_key(board, route_ink(maze, i), meaning.text);
	}
}

static void put_legend(struct board *board, const struct maze *maze)
{
	put_legend_key(board, INK_GROUND, &start_icon, "start");
	put_legend_key(board, INK_GROUND, &goal_icon, "goal");
	if (grid_count(&maze->grid, MAZE_WALL))
		put_legend_key(board, INK_WALL, NULL, "wall");
	put_route_keys(board, maze);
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
	put_ends(&board, maze, GOAL);
	put_ends(&board, maze, START);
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
			stamp_route(canvas, route, route_ink(maze, i), route_shift(maze, i));
		if (maze->rules.moves->leaps)
			stamp_landings(canvas, route, route_ink(maze, i));
	}
	for (size_t i = 0; i < starts || i < goals; i++) {
		if (i < goals)
			stamp_landmark(canvas, nth_end(maze, GOAL, i), SQUARE, goals,
			               end_ink(maze, GOAL, i));
		if (i < starts)
			stamp_landmark(canvas, nth_end(maze, START, i), DISC, starts,
			               end_ink(maze, START, i));
	}
}

const struct pictures maze_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
