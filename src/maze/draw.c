/* The pictures of a maze: its costs or its times shaded, with the routes on top. */
#include <stdlib.h>

#include "maze/maze.h"
#include "output/legend.h"
#include "output/ppm.h"

static const struct icon start_icon = {DISC_PATH, INK_BLUE, NULL};
static const struct icon goal_icon = {"m.24 .24h.52v.52h-.52z", INK_TEXT, NULL};

static struct scale costs_of(const struct maze *maze)
{
	struct cost_range range = cost_range(maze);

	return (struct scale){INK_TINT, range.min, range.max};
}

static struct scale times_of(const struct maze *maze)
{
	return (struct scale){INK_HEAT, 0, matrix_max(&maze->times)};
}

/* Orange would be lost on a heat map. */
static enum ink route_ink(const struct maze *maze)
{
	return maze->times.rows ? INK_NAVY : INK_ORANGE;
}

static void paint(const struct grid *inks, const struct record *record, struct look look)
{
	const struct maze *maze = maze_of(record);
	struct scale costs = costs_of(maze), times = times_of(maze);

	for (size_t i = 0; i < inks->cells.length; i++) {
		enum ink ink = INK_GROUND;
		bool is_wall = maze->grid.cells.data[i] == MAZE_WALL;

		if (is_wall || (maze->times.rows && maze->times.values[i] == NO_VALUE))
			ink = is_wall ? INK_WALL : INK_GROUND;
		else if (maze->times.rows && !look.before)
			ink = scale_ink(times, maze->times.values[i]);
		else if (costs.first < costs.last)
			ink = scale_ink(costs, cell_cost(maze, i));
		inks->cells.data[i] = (char)ink;
	}
}

static void put_routes(struct board *board, const struct maze *maze, enum ink ink, size_t pixels,
                       size_t least)
{
	open_lines(board, ink, pixels, least);
	for (const struct trip *trip = maze->trips; trip < maze->trips + maze->trip_count; trip++) {
		if (trip->cost == NO_VALUE)
			continue;
		move_pen(board, trip->route.from);
		for (size_t i = 1; i <= trip->route.turns.count + 1; i++)
			draw_to(board, route_point(&trip->route, i));
	}
	close_lines(board);
}

/* A very short line is a disc if its ends are round, and a square if they are square. */
static void put_ends(const struct board *board, const struct maze *maze, bool of_goals,
                     enum ink ink, size_t pixels, size_t least)
{
	struct writer *out = &board->page->body;

	put_format(out, "<g stroke=\"#%06x\" stroke-width=\"%s\" stroke-linecap=\"%s\">",
	           ink_colour(ink),
	           cell_units(board,
	                      maze->trip_count <= MAX_ENLARGED_LANDMARKS ? pixels : pixels / 2,
	                      least)
	                   .text,
	           of_goals ? "square" : "round");
	for (size_t i = 0; i < maze->trip_count; i++) {
		struct position at = of_goals ? maze->trips[i].route.to : maze->trips[i].route.from;

		put_format(out, "<path d=\"M%zu.49 %zu.5h.02\"/>", at.col, at.row);
	}
	put_text(out, "</g>\n");
}

static void put_numbers(const struct board *board, const struct maze *maze)
{
	struct scale scale = costs_of(maze);
	struct matrix costs = {0};

	if (maze->times.rows)
		put_cell_values(board, &maze->times, times_of(maze), IN_CORNER);
	else if (board->with_icons && (scale.first != 1 || scale.last != 1) &&
	         list_costs(maze, &costs))
		put_cell_values(board, &costs, scale, IN_CORNER);
	free(costs.values);
}

static void put_legend(struct board *board, const struct maze *maze)
{
	put_legend_key(board, INK_GROUND, &start_icon, "start");
	put_legend_key(board, INK_GROUND, &goal_icon, "goal");
	if (count_routes(maze))
		put_legend_key(board, INK_GROUND,
		               &(struct icon){"m.1 .5h.8", route_ink(maze), ".18"}, "route");
	if (grid_count(&maze->grid, MAZE_WALL))
		put_legend_key(board, INK_WALL, NULL, "wall");
	if (!maze->times.rows || board->page->is_film)
		put_scale(board, costs_of(maze), "cost of a cell");
	put_scale(board, times_of(maze), "cost from the start");
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct maze *maze = maze_of(record);
	struct phrase rules = explain_maze_rules(&maze->rules);
	size_t pixels = maze->trip_count > 1 ? 2 : 3;
	struct board board;

	if (!start_board(&board, view, record, paint, &maze->times, explain_maze(maze).text))
		return false;
	if (*rules.text)
		put_label(board.page, MARGIN, board.page->bottom += LINE_HEIGHT - 2,
		          " fill=\"" MUTED_TEXT "\"", rules.text);
	put_counter(board.page, &maze->times, "cost",
	            count_routes(maze) ? "the route" : "the wave gets no further");
	open_board(&board);
	open_cue(board.page, FINALE);
	put_routes(&board, maze, INK_PAPER, pixels + 2, 18);
	put_routes(&board, maze, route_ink(maze), pixels, 11);
	close_cue(board.page);
	put_ends(&board, maze, true, INK_PAPER, 12, 46);
	put_ends(&board, maze, true, INK_TEXT, 9, 38);
	put_ends(&board, maze, false, INK_PAPER, 14, 52);
	put_ends(&board, maze, false, INK_BLUE, 10, 44);
	put_numbers(&board, maze);
	close_board(&board);
	put_legend(&board, maze);
	close_figure(board.page);
	return true;
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct maze *maze = maze_of(record);
	const struct trip *end = maze->trips + maze->trip_count;

	for (const struct trip *trip = maze->trips; trip < end; trip++)
		for (size_t i = 0; trip->cost != NO_VALUE && i <= trip->route.turns.count; i++)
			draw_leg(canvas, route_point(&trip->route, i),
			         route_point(&trip->route, i + 1), route_ink(maze));
	for (const struct trip *trip = maze->trips; trip < end; trip++) {
		stamp_landmark(canvas, trip->route.to, SQUARE, maze->trip_count, INK_TEXT);
		stamp_landmark(canvas, trip->route.from, DISC, maze->trip_count, INK_BLUE);
	}
}

const struct pictures maze_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
