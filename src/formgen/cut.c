#include "formgen/cut.h"

#include <stdlib.h>

#include "form/sort.h"
#include "formgen/mend.h"
#include "lib/memory.h"

static void copy_kept_cells(const struct cutting *cutting, int64_t *symbols)
{
	const struct grid_view *old = &cutting->old, *view = &cutting->view;

	for (size_t i = 0; i < cell_count(view); i++) {
		size_t row = source_of(i / view->cols, cutting->rows, old->rows, view->rows);
		size_t col = source_of(i % view->cols, cutting->cols, old->cols, view->cols);

		symbols[i] = old->cells[row * old->cols + col];
	}
}

/* Returns the range that a cell type had in the old grid. */
static struct interval old_symbols(const struct cutting *cutting, size_t type)
{
	struct interval symbols = {0};

	evaluate_bounds(&cutting->view.statement->types[type].symbols, cutting->old_numbers,
	                &symbols);
	return symbols;
}

/* If the range of distinct cells has fallen, as 1..N*N does, then their ranks take their place. */
static void renumber_cells(const struct walk *walk, const struct cutting *cutting, int64_t *symbols)
{
	const struct statement *grid = cutting->view.statement;
	size_t count = cell_count(&cutting->view);
	struct ranked *sorted = sort_values(symbols, count);

	for (size_t type = 0; type < grid->type_count; type++) {
		struct interval old = old_symbols(cutting, type);
		struct interval range = limits_of(walk, grid)[type].symbols;
		int64_t next = range.min;

		for (size_t i = 0; i < count && range.max < old.max; i++)
			if (contains(old, sorted[i].value))
				symbols[sorted[i].index] = clamp(next++, range);
	}
	free(sorted);
}

/* A symbol that is no longer in its range becomes the nearest one that is. */
static int64_t nearest_symbol(const struct walk *walk, const struct cutting *cutting,
                              int64_t symbol)
{
	const struct statement *grid = cutting->view.statement;
	const struct type_limits *limits = limits_of(walk, grid);

	if (find_type(walk, grid, symbol) < grid->type_count)
		return symbol;
	for (size_t type = 0; type < grid->type_count; type++)
		if (contains(old_symbols(cutting, type), symbol))
			return clamp(symbol, limits[type].symbols);
	return limits[GROUND_TYPE].symbols.min;
}

/* If a symbol was cut off and its count needs it, it moves to the cell beside the cut. */
static void move_symbols_aside(const struct walk *walk, const struct cutting *cutting,
                               int64_t *symbols)
{
	const struct grid_view *old = &cutting->old, *view = &cutting->view;
	const struct statement *grid = view->statement;
	struct type_limits *limits = limits_of(walk, grid);

	for (size_t i = 0; i < cell_count(old); i++) {
		size_t type = find_type(walk, grid, old->cells[i]);

		if (type == grid->type_count || limits[type].used >= limits[type].count.min)
			continue;
		size_t row = after_dropping(i / old->cols, cutting->rows, view->rows);
		size_t col = after_dropping(i % old->cols, cutting->cols, view->cols);
		size_t place = row * view->cols + col;
		struct type_limits *there = &limits[find_type(walk, grid, symbols[place])];

		if (view->cells[place] == FREE_CELL && there->used > there->count.min) {
			there->used--;
			limits[type].used++;
			symbols[place] = old->cells[i];
		}
	}
}

bool cut_grid(struct walk *walk, const struct cutting *cutting)
{
	const struct grid_view *view = &cutting->view;
	const struct statement *grid = view->statement;
	struct random random = {.state = cutting->seed};

	if (!prepare_grid(walk, grid))
		return false;
	int64_t *symbols = new_object(cell_count(view) * sizeof *symbols);
	struct mending mending = {
		.walk = walk,
		.view = *view,
		.symbols = symbols,
		.random = &random,
		.filler = GROUND_TYPE,
		.is_gentle = cutting->is_gentle,
	};

	copy_kept_cells(cutting, symbols);
	if (has_rule(grid, RULE_DISTINCT_CELLS))
		renumber_cells(walk, cutting, symbols);
	for (size_t i = 0; i < cell_count(view); i++) {
		bool is_free = view->cells[i] == FREE_CELL;

		symbols[i] = is_free ? nearest_symbol(walk, cutting, symbols[i]) : view->cells[i];
		limits_of(walk, grid)[find_type(walk, grid, symbols[i])].used++;
	}
	move_symbols_aside(walk, cutting, symbols);
	bool ok = mend_grid(&mending);

	free(symbols);
	return ok;
}
