/* Turning the types of a layout into symbols. A type that is a range has many to choose from. */
#include <stdlib.h>

#include "formgen/paint.h"
#include "lib/memory.h"

enum { MAX_FEW = 5, NO_RANK = -1 };

/* How the cells of one type get their symbols in one grid. */
struct symbol_plan {
	struct interval range; /* It may be a part of the type's range. */
	int64_t few[MAX_FEW];
	size_t few_count;
	enum order order;
};

/* Equal and adjacent numbers find more mistakes, and a wide range seldom gives them. */
static struct interval random_subrange(struct random *random, struct interval range)
{
	static const int64_t widths[] = {1, 1, 2, 2, 3, 4, 5, 9, 9, 20, 100};
	int64_t width = ONE_OF(random, widths);
	size_t percent = random_below(random, 100);

	if (percent < 40)
		return range;
	if (percent < 82)
		return near_zero(range, width);
	if (percent < 88)
		range.max = random_in(random, range);
	return high_end(range, width);
}

static enum order random_order(struct random *random)
{
	static const enum order others[] = {
		ORDER_SPARSE, ORDER_SPARSE, ORDER_FEW,           ORDER_ENDS,
		ORDER_SLOPE,  ORDER_SLOPE,  ORDER_FALLING_SLOPE, ORDER_FALLING_SLOPE,
	};

	return random_chance(random, 60) ? ORDER_RANDOM : ONE_OF(random, others);
}

static bool is_slope(enum order order)
{
	return order == ORDER_SLOPE || order == ORDER_FALLING_SLOPE;
}

static struct symbol_plan plan_symbols(const struct painter *painter, size_t type)
{
	struct random *random = painter->random;
	struct symbol_plan plan = {.range = painter->limits[type].symbols,
	                           .order = painter->plan->order};

	if (!is_range(&painter->limits[type])) {
		plan.order = ORDER_ENDS;
		return plan;
	}
	if (plan.order == ORDER_ANY) {
		plan.order = random_order(random);
		if (!is_slope(plan.order))
			plan.range = random_subrange(random, plan.range);
	}
	/* With several types, a sparse order would give all the ground one symbol. */
	if (plan.order == ORDER_SPARSE && painter->type_count > 1)
		plan.order = ORDER_RANDOM;
	plan.few_count = random_between(random, 2, MAX_FEW);
	for (size_t i = 0; i < plan.few_count; i++)
		plan.few[i] = random_in(random, plan.range);
	return plan;
}

/* Counts up from the lowest symbol, and starts again after the highest. */
static int64_t rising(struct interval range, size_t steps)
{
	return range.min + (int64_t)steps % (range.max - range.min + 1);
}

static int64_t falling(struct interval range, size_t steps)
{
	return range.max - (rising(range, steps) - range.min);
}

static int64_t *rank_at(const struct painter *painter, struct position at)
{
	return &painter->symbols[index_in_grid(painter, at)];
}

/* Returns false if all the neighbours have their ranks. */
static bool pick_new_neighbour(const struct painter *painter, struct position at,
                               struct position *next)
{
	size_t first = random_below(painter->random, DIRECTIONS);

	for (size_t i = 0; i < DIRECTIONS; i++) {
		*next = step_in_direction(at, (first + i) % DIRECTIONS);
		if (grid_holds(&painter->layout, *next) && *rank_at(painter, *next) == NO_RANK)
			return true;
	}
	return false;
}

/*
 * Puts the ranks of a random slope in place of the symbols. An area grows from one cell, and each
 * cell gets the next rank when it joins. So a way that only rises leads from the first to all.
 */
static void rank_slope(const struct painter *painter)
{
	/* If the area always grows from its newest cell, it winds. Otherwise it spreads evenly. */
	static const size_t winding_percents[] = {0, 60, 90, 100, 100};
	const struct grid *layout = &painter->layout;
	struct random *random = painter->random;
	size_t winding_percent = ONE_OF(random, winding_percents);
	struct position *growing = new_object(layout->cells.length * sizeof *growing);
	size_t count = 1;
	int64_t rank = 0;

	for (size_t i = 0; i < cell_count(&painter->view); i++)
		painter->symbols[i] = NO_RANK;
	if (random_chance(random, 25))
		growing[0] = random_position(random, layout);
	*rank_at(painter, growing[0]) = rank++;
	while (count > 0) {
		bool winds = random_chance(random, winding_percent);
		size_t nth = winds ? count - 1 : random_below(random, count);
		struct position next;

		if (pick_new_neighbour(painter, growing[nth], &next)) {
			*rank_at(painter, next) = rank++;
			growing[count++] = next;
		} else {
			growing[nth] = growing[--count];
		}
	}
	free(growing);
}

/* A narrow range is stretched over the whole slope, so that the slope has no cliffs. */
static size_t height_on_slope(const struct painter *painter, struct interval range,
                              struct position at)
{
	int64_t rank = *rank_at(painter, at);
	int64_t cells = (int64_t)painter->layout.cells.length;

	return (size_t)(rank * lesser(range.max - range.min + 1, cells) / cells);
}

static size_t along_snake(const struct grid *layout, struct position at)
{
	size_t col = at.row % 2 == 0 ? at.col : layout->cols - 1 - at.col;

	return at.row * layout->cols + col;
}

static int64_t choose_symbol(const struct painter *painter, const struct symbol_plan *plan,
                             struct position at)
{
	const struct grid *layout = &painter->layout;
	struct interval range = plan->range;
	bool is_ground = *grid_cell(layout, at) == GROUND_TYPE;

	switch (plan->order) {
	case ORDER_ENDS: return is_ground ? range.min : range.max;
	case ORDER_SPARSE: return is_ground ? range.min : random_in(painter->random, range);
	case ORDER_FEW: return plan->few[random_below(painter->random, plan->few_count)];
	case ORDER_DIAGONAL: return rising(range, at.row + at.col);
	case ORDER_FALLING_DIAGONAL: return falling(range, at.row + at.col);
	case ORDER_SNAKE: return rising(range, along_snake(layout, at));
	case ORDER_FALLING_SNAKE: return falling(range, along_snake(layout, at));
	case ORDER_SLOPE: return rising(range, height_on_slope(painter, range, at));
	case ORDER_FALLING_SLOPE: return falling(range, height_on_slope(painter, range, at));
	default: return random_in(painter->random, range);
	}
}

static void paint_cell(const struct painter *painter, const struct symbol_plan *plans,
                       struct position at)
{
	size_t type = (size_t)*grid_cell(&painter->layout, at);

	/* Fixed cells have no type, and neither have the walls of a single range. */
	if (type >= painter->type_count)
		type = GROUND_TYPE;
	painter->symbols[index_in_grid(painter, at)] = choose_symbol(painter, &plans[type], at);
}

void paint_symbols(const struct painter *painter)
{
	const struct grid *layout = &painter->layout;
	struct symbol_plan plans[FIXED_TYPE];
	bool has_slope = false;

	for (size_t type = 0; type < painter->type_count; type++) {
		plans[type] = plan_symbols(painter, type);
		has_slope |= is_slope(plans[type].order);
	}
	if (has_slope)
		rank_slope(painter);
	for (struct position at = {0}; at.row < layout->rows; at.row++)
		for (at.col = 0; at.col < layout->cols; at.col++)
			paint_cell(painter, plans, at);
}
