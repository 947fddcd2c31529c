/*
 * Mending the counts without breaking a rule. The cells are visited in a scattered order, and each
 * takes the type that brings the counts nearest to their limits. Unlike mend_counts, this can fail
 * where an answer exists. But it can change cells in pairs, and it can keep a type out of a cell.
 */
#include "formgen/mend.h"

/* The first passes take only the steps that gain. The later ones also take level steps. */
enum { GAINING_PASSES = 2, PASSES = 5 };

struct balancing {
	struct mending *mending;
	struct type_limits *limits;
	symbol_function *symbol_for;
	const void *context;
	int64_t error; /* The sum of the errors of all types. */
};

/* Too many is worse than too few, so that a pair can give way to one cell on the diagonal. */
static int64_t error_of(const struct type_limits *type, int64_t change)
{
	int64_t used = type->used + change;

	return 3 * greater(used - type->count.max, 0) + 2 * greater(type->count.min - used, 0);
}

static void balance_cell(struct balancing *balancing, size_t cell, bool takes_level_step)
{
	const struct mending *mending = balancing->mending;
	const struct statement *grid = mending->view.statement;
	struct type_limits *limits = balancing->limits;
	struct type_limits *old = &limits[find_type(mending->walk, grid, mending->symbols[cell])];
	struct type_limits *best = NULL;
	int64_t weight = weight_of(mending, cell);
	int64_t best_gain = takes_level_step ? -1 : 0;

	for (size_t type = 0; type < grid->type_count; type++) {
		int64_t before = error_of(old, 0) + error_of(&limits[type], 0);
		int64_t gain = before - error_of(old, -weight) - error_of(&limits[type], weight);

		if (&limits[type] == old || before == 0 || gain <= best_gain)
			continue;
		int64_t symbol = balancing->symbol_for
		                         ? balancing->symbol_for(balancing->context, cell, type)
		                         : limits[type].symbols.min;

		if (symbol != FREE_CELL) {
			set_symbol(mending, cell, symbol);
			best = &limits[type];
			best_gain = gain;
		}
	}
	if (best) {
		old->used -= weight;
		best->used += weight;
		balancing->error -= best_gain;
	}
}

static void balance_cells(struct balancing *balancing, bool takes_level_steps)
{
	/* This prime is above the count of cells, so its multiples reach each cell once. */
	const uint64_t stride = UINT64_C(2654435761);
	const struct mending *mending = balancing->mending;
	size_t count = cell_count(&mending->view);
	size_t cell = random_below(mending->random, count);

	for (size_t i = 0; i < count && balancing->error > 0; i++) {
		if (may_change(mending, cell))
			balance_cell(balancing, cell, takes_level_steps);
		cell = (size_t)((cell + stride) % count);
	}
}

bool balance_counts(struct mending *mending, const struct statement *rule,
                    symbol_function *symbol_for, const void *context)
{
	const struct statement *grid = rule->grid;
	struct type_limits *limits = limits_of(mending->walk, grid);
	struct balancing balancing = {
		.mending = mending,
		.limits = limits,
		.symbol_for = symbol_for,
		.context = context,
	};

	for (size_t type = 0; type < grid->type_count; type++)
		limits[type].used = 0;
	for (size_t cell = 0; cell < cell_count(&mending->view); cell++)
		limits[find_type(mending->walk, grid, mending->symbols[cell])].used++;
	for (size_t type = 0; type < grid->type_count; type++)
		balancing.error += error_of(&limits[type], 0);
	for (size_t pass = 0; pass < PASSES && balancing.error > 0 && !mending->is_gentle; pass++)
		balance_cells(&balancing, pass >= GAINING_PASSES);
	return balancing.error == 0 ||
	       FAIL_AT(mending->walk, rule,
	               "no grid was found that keeps both this rule and the counts of line %zu",
	               grid->line);
}
