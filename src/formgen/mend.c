#include "formgen/mend.h"

#include "formgen/counts.h"
#include "formgen/rules.h"

bool prepare_grid(struct walk *walk, const struct statement *grid)
{
	for (const struct statement *rule = grid; (rule = next_rule(walk, grid, rule));)
		if (enforcer_of(rule)->prepare && !enforcer_of(rule)->prepare(walk, rule))
			return false;
	return true;
}

static bool mend_rules(struct mending *mending, enum rule_id id)
{
	const struct statement *grid = mending->view.statement;

	for (const struct statement *rule = grid; (rule = next_rule(mending->walk, grid, rule));)
		if (rule->rule->id == id && enforcer_of(rule)->mend &&
		    !enforcer_of(rule)->mend(mending, rule))
			return false;
	return true;
}

/* Mending the counts at random cells would cut a thick area to pieces, before it is joined. */
static bool leaves_counts_to_rule(const struct mending *mending)
{
	const struct statement *grid = mending->view.statement;

	for (const struct statement *rule = grid; (rule = next_rule(mending->walk, grid, rule));)
		if (rule->rule == &connected_rule)
			return !mending->is_gentle;
	return false;
}

bool mend_grid(struct mending *mending)
{
	const struct grid_view *view = &mending->view;

	for (size_t i = 0; i < cell_count(view); i++)
		if (view->cells[i] != FREE_CELL)
			mending->symbols[i] = view->cells[i];
	if (!leaves_counts_to_rule(mending) &&
	    !mend_counts(mending->walk, view, mending->symbols, mending->filler, mending->random))
		return false;
	for (enum rule_id id = 0; id < RULE_COUNT; id++)
		if (has_rule(view->statement, id) && !mend_rules(mending, id))
			return false;
	for (size_t i = 0; i < cell_count(view); i++)
		if (view->cells[i] == FREE_CELL)
			view->cells[i] = mending->symbols[i];
	return true;
}
