/*
 * connected: one area is chosen, and the grid is then made to agree with it.
 *
 * A tree of routes grows from one cell that must be joined. The area takes the way to each other
 * such cell, as long as the counts leave room for it. If the counts need more, the area grows on
 * along the tree. Walls in the area are opened, cells outside of it get a symbol that need not be
 * joined, and then the counts are balanced in such a way that this stays so.
 *
 * In a symmetric grid, only the upper half is used. The area starts on the diagonal, where it meets
 * its image.
 */
#include <stdlib.h>

#include "formgen/rules.h"
#include "formgen/tree.h"
#include "lib/memory.h"

/* The symbols that a cell type has for the inside and the outside of the area, or FREE_CELL. */
struct sides {
	int64_t inside, outside;
};

struct area {
	struct mending *mending;
	const struct statement *rule;
	struct sides *types;
	struct sides filler; /* From the types whose counts allow the most. */
	unsigned char *passages;
	struct tree tree;
	bool *holds;
	int64_t size;
	struct interval sizes; /* What the counts allow. */
};

static void try_symbol(const struct area *area, struct interval range, int64_t symbol,
                       struct sides *sides)
{
	enum passage passage = passage_of(area->mending->walk, area->rule, symbol);

	if (!contains(range, symbol))
		return;
	if (sides->inside == FREE_CELL && passage != BLOCKED)
		sides->inside = symbol;
	if (sides->outside == FREE_CELL && passage != JOINED)
		sides->outside = symbol;
}

/* The rule may name just a part of a type's range, so the ends of its own ranges are tried too. */
static struct sides find_sides(const struct area *area, struct interval range)
{
	const struct type_limits *named = limits_of(area->mending->walk, area->rule);
	struct sides sides = {.inside = FREE_CELL, .outside = FREE_CELL};

	try_symbol(area, range, range.min, &sides);
	for (size_t i = 0; i < area->rule->type_count; i++) {
		try_symbol(area, range, named[i].symbols.min, &sides);
		try_symbol(area, range, named[i].symbols.max + 1, &sides);
	}
	return sides;
}

static void choose_fillers(struct area *area)
{
	const struct statement *grid = area->rule->grid;
	const struct type_limits *limits = limits_of(area->mending->walk, grid);
	int64_t most_inside = 0, most_outside = 0;

	area->filler = (struct sides){.inside = FREE_CELL, .outside = FREE_CELL};
	for (size_t i = 0; i < grid->type_count; i++) {
		struct sides sides = find_sides(area, limits[i].symbols);

		area->types[i] = sides;
		if (sides.inside != FREE_CELL && limits[i].count.max > most_inside) {
			most_inside = limits[i].count.max;
			area->filler.inside = sides.inside;
		}
		if (sides.outside != FREE_CELL && limits[i].count.max > most_outside) {
			most_outside = limits[i].count.max;
			area->filler.outside = sides.outside;
		}
	}
}

/* The inside and the outside each need a few cells for their counts, and have room for so many. */
static struct interval find_sizes(const struct area *area)
{
	const struct statement *grid = area->rule->grid;
	const struct type_limits *limits = limits_of(area->mending->walk, grid);
	int64_t cells = (int64_t)cell_count(&area->mending->view);
	struct interval inside = {0}, outside = {0};

	for (size_t i = 0; i < grid->type_count; i++) {
		if (area->types[i].inside == FREE_CELL)
			outside.min += limits[i].count.min;
		else
			inside.max += lesser(limits[i].count.max, cells);
		if (area->types[i].outside == FREE_CELL)
			inside.min += limits[i].count.min;
		else
			outside.max += lesser(limits[i].count.max, cells);
	}
	return (struct interval){.min = greater(inside.min, cells - outside.max),
	                         .max = lesser(inside.max, cells - outside.min)};
}

static bool is_fixed(const struct area *area, size_t cell)
{
	return area->mending->view.cells[cell] != FREE_CELL;
}

static enum terrain terrain_at(const struct area *area, size_t cell)
{
	if (weight_of(area->mending, cell) == 0)
		return HARD_WALL;
	if (area->passages[cell] != BLOCKED)
		return OPEN_CELL;
	return is_fixed(area, cell) || area->filler.inside == FREE_CELL ? HARD_WALL : SOFT_WALL;
}

/* The root is a random one of the best cells. A cell that is fixed and must be joined is best. */
static size_t choose_root(const struct area *area, const unsigned char *terrain)
{
	const struct grid_view *view = &area->mending->view;
	size_t stride = area->mending->is_folded ? view->cols + 1 : 1;
	size_t root = 0, ties = 0;
	int best = 0;

	for (size_t cell = 0; cell < cell_count(view); cell += stride) {
		int score = area->passages[cell] == JOINED && is_fixed(area, cell)
		                    ? JOINED + 1
		                    : area->passages[cell];

		if (terrain[cell] == HARD_WALL || score < best)
			continue;
		ties = score > best ? 1 : ties + 1;
		best = score;
		if (random_below(area->mending->random, ties) == 0)
			root = cell;
	}
	return root;
}

static void plant_tree(struct area *area)
{
	const struct grid_view *view = &area->mending->view;
	unsigned char *terrain = new_object(cell_count(view));

	for (size_t cell = 0; cell < cell_count(view); cell++) {
		/* A place of an 'at' below the diagonal is joined if its image is. */
		if (area->mending->is_folded && area->passages[image_of(view, cell)] == JOINED)
			area->passages[cell] = JOINED;
		terrain[cell] = (unsigned char)terrain_at(area, cell);
	}
	area->tree = grow_tree(terrain, view->rows, view->cols, choose_root(area, terrain),
	                       area->mending->random);
	free(terrain);
}

static int64_t length_of_way(const struct area *area, size_t cell)
{
	int64_t length = 0;

	for (; !area->holds[cell]; cell = area->tree.parents[cell])
		length += weight_of(area->mending, cell);
	return length;
}

static void take_way(struct area *area, size_t cell)
{
	for (; !area->holds[cell]; cell = area->tree.parents[cell]) {
		area->holds[cell] = true;
		area->size += weight_of(area->mending, cell);
	}
}

/* If the counts leave no room for the whole way, this takes its start, and returns false. */
static bool take_way_within_counts(struct area *area, size_t cell)
{
	int64_t excess = area->size + length_of_way(area, cell) - area->sizes.max;
	bool fits = excess <= 0;

	for (; excess > 0 && !area->holds[cell]; cell = area->tree.parents[cell])
		excess -= weight_of(area->mending, cell);
	take_way(area, cell);
	return fits;
}

static void choose_area(struct area *area)
{
	const struct tree *tree = &area->tree;

	for (size_t i = 0; i < tree->count; i++)
		if (i == 0 ||
		    (area->passages[tree->order[i]] == JOINED && is_fixed(area, tree->order[i])))
			take_way(area, tree->order[i]);
	for (size_t i = 0; i < tree->count; i++)
		if (area->passages[tree->order[i]] == JOINED &&
		    !take_way_within_counts(area, tree->order[i]))
			break;
	for (size_t i = 0; i < tree->count && area->size < area->sizes.min; i++)
		if (area->holds[tree->parents[tree->order[i]]])
			take_way_within_counts(area, tree->order[i]);
}

static void follow_area(const struct area *area)
{
	for (size_t cell = 0; cell < cell_count(&area->mending->view); cell++) {
		bool is_inside = area->holds[cell];
		int64_t filler = is_inside ? area->filler.inside : area->filler.outside;

		if (area->passages[cell] == (is_inside ? BLOCKED : JOINED) && filler != FREE_CELL &&
		    may_change(area->mending, cell))
			set_symbol(area->mending, cell, filler);
	}
}

static int64_t symbol_for(const void *context, size_t cell, size_t type)
{
	const struct area *area = context;

	return area->holds[cell] ? area->types[type].inside : area->types[type].outside;
}

/* Another 'connected' must not cut this area. */
static void protect_area(const struct area *area)
{
	const struct mending *mending = area->mending;
	const struct statement *later = area->rule;

	do
		later = next_rule(mending->walk, area->rule->grid, later);
	while (later && later->rule != &connected_rule);
	for (size_t cell = 0; later && cell < cell_count(&mending->view); cell++)
		if (area->holds[cell])
			mending->view.cells[cell] = mending->symbols[cell];
}

static bool mend(struct mending *mending, const struct statement *rule)
{
	size_t cells = cell_count(&mending->view);

	if (mending->is_gentle)
		return true;
	struct area area = {
		.mending = mending,
		.rule = rule,
		.types = new_object(rule->grid->type_count * sizeof *area.types),
		.passages = find_passages(mending->walk, rule, mending->symbols),
		.holds = new_object(cells * sizeof *area.holds),
	};

	choose_fillers(&area);
	area.sizes = find_sizes(&area);
	if (area.sizes.min > 0 || memchr(area.passages, JOINED, cells)) {
		plant_tree(&area);
		choose_area(&area);
		follow_area(&area);
	}
	bool ok = balance_counts(mending, rule, symbol_for, &area);

	protect_area(&area);
	free_tree(&area.tree);
	free(area.types);
	free(area.passages);
	free(area.holds);
	return ok;
}

const struct enforcer connected_enforcer = {.mend = mend};
