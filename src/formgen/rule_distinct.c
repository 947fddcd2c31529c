/*
 * distinct, for cells: equal symbols are pushed apart, and all symbols keep their order. So a
 * slope stays a slope, and random cells become a random permutation.
 */
#include <stdlib.h>

#include "form/sort.h"
#include "formgen/rules.h"

static bool could_hold(const struct walk *walk, const struct statement *rule,
                       const struct estimate *estimate)
{
	const struct statement *grid = rule->grid;
	struct interval cells = estimate_product(estimate_side(estimate, grid, ROW_FIELD),
	                                         estimate_side(estimate, grid, COL_FIELD));
	int64_t symbols = grid->diagonal ? 1 : 0;

	(void)walk;
	if (has_rule(grid, RULE_SYMMETRIC))
		return cells.min == 1;
	for (size_t i = 0; i < grid->type_count && symbols < cells.min; i++) {
		const struct cell_type *type = &grid->types[i];
		int64_t width = estimate_expression(estimate, &type->symbols.max).max -
		                estimate_expression(estimate, &type->symbols.min).min + 1;

		if (is_one_value(&type->symbols))
			width = 1;
		symbols += greater(
			lesser(width, estimate_expression(estimate, &type->count.max).max), 0);
	}
	return symbols >= cells.min;
}

/* A type cannot have more cells than it has symbols. */
static bool prepare(struct walk *walk, const struct statement *rule)
{
	struct type_limits *limits = limits_of(walk, rule->grid);

	for (size_t i = 0; i < rule->grid->type_count; i++) {
		struct interval *count = &limits[i].count;

		count->max = lesser(count->max, limits[i].symbols.max - limits[i].symbols.min + 1);
		if (count->max < count->min)
			return FAIL_AT(walk, rule, "'%s' has too few symbols for its count",
			               excerpt(rule->grid->types[i].text).text);
	}
	return true;
}

static void shuffle_ties(struct ranked *cells, size_t count, struct random *random)
{
	for (size_t first = 0, i = 1; i < count; i++) {
		if (cells[i].value != cells[first].value) {
			first = i;
			continue;
		}
		struct ranked *other = &cells[random_between(random, first, i)];
		size_t index = other->index;

		other->index = cells[i].index;
		cells[i].index = index;
	}
}

/* The cells rise. They are pushed upwards, and then back down from the top of the range. */
static void spread(struct ranked *cells, size_t count, struct interval range)
{
	for (size_t i = 1; i < count; i++)
		cells[i].value = greater(cells[i].value, cells[i - 1].value + 1);
	for (size_t i = 0; i < count; i++)
		cells[i].value = lesser(cells[i].value, range.max - (int64_t)(count - 1 - i));
}

static void spread_each_type(const struct mending *mending, struct ranked *cells, size_t count)
{
	const struct statement *grid = mending->view.statement;

	for (size_t first = 0, end = 0; first < count; first = end) {
		size_t type = find_type(mending->walk, grid, cells[first].value);
		struct interval range = limits_of(mending->walk, grid)[type].symbols;

		do
			end++;
		while (end < count && contains(range, cells[end].value));
		spread(&cells[first], end - first, range);
	}
}

static int compare_value(const void *value, const void *cell)
{
	int64_t one = *(const int64_t *)value, other = ((const struct ranked *)cell)->value;

	if (one == other)
		return 0;
	return one < other ? -1 : 1;
}

/* If another cell has got the symbol of a fixed cell, the two trade their symbols. */
static void restore_fixed_cell(const struct mending *mending, struct ranked *cells, size_t count,
                               size_t index)
{
	int64_t *symbols = mending->symbols;
	struct ranked *own = bsearch(&symbols[index], cells, count, sizeof *cells, compare_value);
	struct ranked *other =
		bsearch(&mending->view.cells[index], cells, count, sizeof *cells, compare_value);

	if (own && other) {
		symbols[other->index] = own->value;
		own->index = other->index;
		other->index = index;
	}
	symbols[index] = mending->view.cells[index];
}

static bool mend(struct mending *mending, const struct statement *rule)
{
	size_t count = cell_count(&mending->view);

	(void)rule;
	if (mending->is_gentle)
		return true;
	struct ranked *cells = sort_values(mending->symbols, count);

	if (mending->shuffles_ties)
		shuffle_ties(cells, count, mending->random);
	spread_each_type(mending, cells, count);
	for (size_t i = 0; i < count; i++)
		mending->symbols[cells[i].index] = cells[i].value;
	for (size_t i = 0; i < count; i++)
		if (mending->view.cells[i] != FREE_CELL)
			restore_fixed_cell(mending, cells, count, i);
	free(cells);
	return true;
}

static bool allows_cell(const struct grid_view *view, size_t index)
{
	for (size_t i = 0; i < index; i++)
		if (view->cells[i] == view->cells[index])
			return false;
	return true;
}

const struct enforcer distinct_cells_enforcer = {
	.could_hold = could_hold,
	.prepare = prepare,
	.mend = mend,
	.allows_cell = allows_cell,
};
