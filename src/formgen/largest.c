/*
 * The best of the samples is a good answer if only ranges limit the sides. A rule such as
 * 'require R<C or C=1' may put the best sides anywhere, so then a climb goes on from there.
 */
#include "formgen/largest.h"

#include "form/samples.h"
#include "formgen/narrow.h"
#include "grid/grid.h"
#include "lib/memory.h"

struct climb {
	const struct statement *grid;
	struct sampler sampler;
	struct narrower narrower;
	int64_t *best;
	int64_t best_score;
};

/* Keeps the numbers of the walk if they give a larger grid, and returns whether they do. */
static bool keep_if_larger(struct climb *climb)
{
	struct walk *walk = &climb->sampler.walk;
	int64_t rows, cols;

	if (!find_row_and_col(walk, climb->grid, &rows, &cols) || rows < 1 || cols < 1 ||
	    grid_limit((uint64_t)rows, (uint64_t)cols))
		return false;
	/* Of two grids with about as many cells, the one that is nearer to a square scores more. */
	int64_t score = (2 * rows - 1) * (2 * cols - 1);

	if (score <= climb->best_score)
		return false;
	climb->best_score = score;
	for (size_t i = 0; i < walk->form->field_count; i++)
		if (climb->sampler.is_used[i])
			climb->best[i] = walk->numbers[i];
	return true;
}

/* The fields before this one keep their best numbers, and those after it go as high as they can. */
static bool try_number(struct climb *climb, size_t changed, int64_t number)
{
	struct walk *walk = &climb->sampler.walk;

	for (size_t i = 0; i < walk->form->field_count; i++) {
		const struct field *field = &walk->form->fields[i];
		struct interval range;

		if (!climb->sampler.is_used[i])
			continue;
		if (field->role == ROLE_CASES || field->role == ROLE_ITEMS)
			walk->numbers[i] = 1;
		else if (i < changed)
			walk->numbers[i] = climb->best[i];
		else
			walk->numbers[i] = i == changed ? number : MAX_VALUE;
		if (!find_range(walk, field, &range))
			return false;
		walk->numbers[i] = clamp(walk->numbers[i], range);
		if (!move_to_allowed(&climb->narrower, field, range, &walk->numbers[i]))
			return false;
	}
	return keep_if_larger(climb);
}

static void climb_on(struct climb *climb, size_t field)
{
	try_number(climb, field, MAX_VALUE);
	for (int64_t step = MAX_SIDE; step > 0; step = step * 3 / 4) {
		int64_t number = climb->best[field];

		if (!try_number(climb, field, number + step))
			try_number(climb, field, number - step);
	}
}

static bool has_relevant_rule(const struct sampler *sampler)
{
	for (size_t i = 0; i < sampler->walk.form->statement_count; i++)
		if (sampler->is_relevant[i])
			return true;
	return false;
}

static void climb_with_rules(struct climb *climb)
{
	const struct form *form = climb->sampler.walk.form;

	start_narrower(&climb->narrower, &climb->sampler.walk);
	/* The samples have not kept the rules about the grid, so their score does not count. */
	climb->best_score = 0;
	try_number(climb, form->field_count, 0);
	for (size_t i = 0; i < form->field_count; i++) {
		enum field_role role = form->fields[i].role;

		if (climb->sampler.is_used[i] && (role == ROLE_ROWS || role == ROLE_COLS))
			climb_on(climb, i);
	}
	end_narrower(&climb->narrower);
}

int64_t *find_largest(const struct form *form)
{
	int64_t *best = new_object(form->field_count * sizeof *best);

	for (size_t i = 0; i < form->field_count; i++)
		best[i] = MAX_VALUE;
	for (const struct statement *grid = form->statements; grid < form_end(form); grid++) {
		if (grid->keyword != GRID)
			continue;
		struct climb climb = {.grid = grid, .best = best};

		start_samples(&climb.sampler, form, grid);
		while (next_sample(&climb.sampler))
			keep_if_larger(&climb);
		if (has_relevant_rule(&climb.sampler))
			climb_with_rules(&climb);
		end_samples(&climb.sampler);
	}
	return best;
}
