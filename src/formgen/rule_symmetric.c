/* symmetric: the cells above the diagonal are copied to their places below it. */
#include "formgen/rules.h"

static bool could_hold(const struct walk *walk, const struct statement *rule,
                       const struct estimate *estimate)
{
	(void)walk;
	return overlap(estimate_side(estimate, rule->grid, ROW_FIELD),
	               estimate_side(estimate, rule->grid, COL_FIELD));
}

/* A cell that is fixed also fixes its image. If the two differ, the rule's check says so. */
static bool prepare(struct walk *walk, const struct statement *rule)
{
	struct grid_view view = latest_view(walk, rule->grid);

	for (size_t i = 0; i < cell_count(&view); i++)
		if (view.cells[i] != FREE_CELL && view.cells[image_of(&view, i)] == FREE_CELL)
			view.cells[image_of(&view, i)] = view.cells[i];
	return true;
}

static bool mend(struct mending *mending, const struct statement *rule)
{
	const struct grid_view *view = &mending->view;

	for (size_t row = 0; row < view->rows; row++)
		for (size_t col = 0; col < row; col++)
			mending->symbols[row * view->cols + col] =
				mending->symbols[col * view->cols + row];
	mending->is_folded = true;
	return balance_counts(mending, rule, NULL, NULL);
}

static bool allows_cell(const struct grid_view *view, size_t index)
{
	size_t image = image_of(view, index);

	return image >= index || view->cells[image] == view->cells[index];
}

const struct enforcer symmetric_enforcer = {
	.could_hold = could_hold,
	.prepare = prepare,
	.mend = mend,
	.allows_cell = allows_cell,
};
