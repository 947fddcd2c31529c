#include "formgen/paint.h"

#include <stdlib.h>

#include "formgen/mend.h"
#include "lib/memory.h"

static bool leaves_out_edge(const struct painter *painter)
{
	const struct grid_view *view = &painter->view;

	if (view->rows <= 2 || view->cols <= 2)
		return false;
	if (has_rule(view->statement, RULE_BORDER))
		return true;
	return painter->plan->has_frame && painter->type_count > WALL_TYPE &&
	       !has_rule(view->statement, RULE_AT);
}

static void start_layout(struct painter *painter)
{
	const struct grid_view *view = &painter->view;

	painter->margin = leaves_out_edge(painter) ? 1 : 0;
	struct input_size size = {
		.rows = view->rows - 2 * painter->margin,
		.cols = view->cols - 2 * painter->margin,
	};

	reset_grid(&painter->layout, size, GROUND_TYPE);
	if (!RESERVE(painter->symbols, painter->symbol_capacity, cell_count(view)))
		die(OUT_OF_MEMORY);
}

static void mark_fixed_cells(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;

	for (struct position at = {0}; at.row < layout->rows; at.row++)
		for (at.col = 0; at.col < layout->cols; at.col++)
			if (painter->view.cells[index_in_grid(painter, at)] != FREE_CELL)
				*grid_cell(layout, at) = FIXED_TYPE;
}

static void swap_ground_and_walls(const struct grid *layout)
{
	for (size_t i = 0; i < layout->cells.length; i++) {
		char *cell = &layout->cells.data[i];

		if (*cell <= WALL_TYPE)
			*cell = *cell == WALL_TYPE ? GROUND_TYPE : WALL_TYPE;
	}
}

/* A planned pattern has its one gap at the far end from the first symbol. */
static void paint_frame(const struct painter *painter)
{
	enum { MEAN_GAPS = 3 };
	const struct grid_view *view = &painter->view;
	size_t cells = cell_count(view);
	size_t edge_length = 2 * (view->rows + view->cols);
	int64_t ground = painter->limits[GROUND_TYPE].symbols.min;
	bool is_random = painter->plan->pattern == PATTERN_ANY;

	for (size_t i = 0; i < cells; i = next_on_border(view, i)) {
		bool is_gap = i == cells - 2;

		if (is_random)
			is_gap = random_below(painter->random, edge_length) < MEAN_GAPS;
		painter->symbols[i] = is_gap ? ground : painter->limits[WALL_TYPE].symbols.max;
	}
}

static bool mend_painting(const struct painter *painter, struct walk *walk,
                          const struct statement *grid, size_t filler)
{
	enum order order = painter->plan->order;
	struct mending mending = {
		.walk = walk,
		.view = latest_view(walk, grid),
		.symbols = painter->symbols,
		.random = painter->random,
		.filler = filler,
		.shuffles_ties = order == ORDER_ANY || order == ORDER_RANDOM || order == ORDER_FEW,
	};

	return mend_grid(&mending);
}

bool paint_grid(struct painter *painter, struct walk *walk, const struct statement *grid)
{
	size_t filler = painter->plan->pattern == PATTERN_WALLS ? WALL_TYPE : GROUND_TYPE;

	painter->view = latest_view(walk, grid);
	painter->limits = limits_of(walk, grid);
	painter->type_count = grid->type_count < FIXED_TYPE ? grid->type_count : FIXED_TYPE;
	start_layout(painter);
	paint_pattern(painter);
	mark_fixed_cells(painter);
	place_symbols(painter);
	if (painter->plan->routes != ROUTES_BY_CHANCE)
		open_routes(painter);
	if (painter->plan->routes == ROUTES_OF_WALLS)
		swap_ground_and_walls(&painter->layout);
	paint_symbols(painter);
	if (painter->margin > 0 && !has_rule(grid, RULE_BORDER))
		paint_frame(painter);
	return mend_painting(painter, walk, grid, filler);
}

bool paint_digits(struct painter *painter, struct walk *walk, const struct statement *grid,
                  uint64_t *serial)
{
	struct grid_view view = latest_view(walk, grid);
	const struct type_limits *limits = limits_of(walk, grid);
	struct interval types = {.min = 0, .max = (int64_t)grid->type_count - 1};

	if (!RESERVE(painter->symbols, painter->symbol_capacity, cell_count(&view)))
		die(OUT_OF_MEMORY);
	for (size_t i = 0; i < cell_count(&view); i++) {
		if (view.cells[i] != FREE_CELL)
			continue;
		int64_t type = take_digit(serial, types);

		painter->symbols[i] = take_digit(serial, limits[type].symbols);
	}
	return mend_painting(painter, walk, grid, GROUND_TYPE);
}

void free_painter(struct painter *painter)
{
	buffer_free(&painter->layout.cells);
	free(painter->symbols);
}
