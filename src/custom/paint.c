#include "custom/paint.h"

#include <stdlib.h>

#include "lib/memory.h"

static bool has_border(const struct form *form, const struct statement *grid)
{
	for (const struct statement *later = grid; later < form_end(form); later++)
		if (later->keyword == BORDER && later->grid == grid)
			return true;
	return false;
}

static void start_layout(struct painter *painter, const struct form *form)
{
	const struct sheet *sheet = &painter->sheet;
	bool has_inside = sheet->rows > 2 && sheet->cols > 2;

	painter->margin = has_inside && has_border(form, sheet->statement) ? 1 : 0;
	struct input_size size = {
		.rows = sheet->rows - 2 * painter->margin,
		.cols = sheet->cols - 2 * painter->margin,
	};

	reset_grid(&painter->layout, size, GROUND_TYPE);
	if (!RESERVE(painter->draft, painter->draft_capacity, cell_count(sheet)))
		die(OUT_OF_MEMORY);
}

static void mark_fixed_cells(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;

	for (struct position at = {0}; at.row < layout->rows; at.row++)
		for (at.col = 0; at.col < layout->cols; at.col++)
			if (painter->sheet.cells[index_in_sheet(painter, at)] != FREE_CELL)
				*grid_cell(layout, at) = FIXED_TYPE;
}

bool paint_grid(struct painter *painter, struct walk *walk, const struct statement *grid)
{
	size_t filler = painter->plan->pattern == PATTERN_WALLS ? WALL_TYPE : GROUND_TYPE;

	painter->sheet = latest_sheet(walk, grid);
	painter->limits = limits_of(walk, grid);
	painter->type_count = grid->type_count < FIXED_TYPE ? grid->type_count : FIXED_TYPE;
	start_layout(painter, walk->form);
	paint_pattern(painter);
	mark_fixed_cells(painter);
	place_symbols(painter);
	if (painter->plan->routes != ROUTES_BY_CHANCE)
		open_routes(painter);
	draft_symbols(painter);
	return fill_free_cells(walk, grid, painter->draft, filler, painter->random);
}

void free_painter(struct painter *painter)
{
	buffer_free(&painter->layout.cells);
	free(painter->draft);
}
