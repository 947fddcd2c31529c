/* Simpler cells for a grid of a form: more ground, and numbers nearer to 0. */
#include "custom/shrink.h"

/* A quick pass stops clearing cells after so many tries that did not fail. */
enum { MAX_QUICK_MISSES = 48 };

static struct grid_view best_view(const struct pass *pass)
{
	return view_of(&pass->best->input, current_node(pass));
}

/* Returns the current grid in a new copy of the best input. */
static struct grid_view start_edit(struct pass *pass)
{
	copy_input(&pass->edited, &pass->best->input);
	return view_of(&pass->edited, current_node(pass));
}

/* No number changes, but the cells that the form fixes get their symbols back. */
static bool attempt_edit(struct pass *pass)
{
	static const struct change no_change = {.value = NO_CHANGE, .is_gentle = true};

	return attempt_change(pass, &pass->edited, &no_change);
}

static size_t type_at(const struct pass *pass, const struct grid_view *view, size_t index)
{
	return find_type(&pass->walk, view->statement, view->cells[index]);
}

static int64_t simplest_symbol(const struct pass *pass, size_t type)
{
	return clamp(0, limits_of(&pass->walk, current_node(pass)->statement)[type].symbols);
}

/* Returns how many cells of the type can become ground, within the counts of both. */
static int64_t count_spare_cells(const struct pass *pass, size_t type)
{
	struct grid_view view = best_view(pass);
	const struct type_limits *limits = limits_of(&pass->walk, view.statement);
	int64_t spare = -limits[type].count.min;
	int64_t room = limits[GROUND_TYPE].count.max;

	if (type == GROUND_TYPE)
		return MAX_CELLS;
	for (size_t i = 0; i < cell_count(&view); i++) {
		size_t found = type_at(pass, &view, i);

		if (found == type)
			spare++;
		else if (found == GROUND_TYPE)
			room--;
	}
	return lesser(spare, room);
}

/* Returns the first cell from this one on that has the type and is not ground, or the count. */
static size_t find_cell(const struct pass *pass, size_t type, size_t index)
{
	struct grid_view view = best_view(pass);
	int64_t ground = simplest_symbol(pass, GROUND_TYPE);

	while (index < cell_count(&view) &&
	       (view.cells[index] == ground || type_at(pass, &view, index) != type))
		index++;
	return index;
}

/* Clears so many cells of the type, from the first on. It moves first past them. */
static bool clear_run(struct pass *pass, size_t type, size_t *first, size_t count)
{
	struct grid_view view = start_edit(pass);
	int64_t ground = simplest_symbol(pass, GROUND_TYPE);

	for (; count > 0 && *first < cell_count(&view); count--) {
		view.cells[*first] = ground;
		*first = find_cell(pass, type, *first + 1);
	}
	return attempt_edit(pass);
}

static void clear_type(struct pass *pass, size_t type)
{
	struct grid_view view = best_view(pass);
	size_t cells = cell_count(&view);
	size_t count = 0;

	for (size_t i = find_cell(pass, type, 0); i < cells; i = find_cell(pass, type, i + 1))
		count++;
	for (; count > 0; count = next_length(count)) {
		size_t misses = 0;

		for (size_t first = find_cell(pass, type, 0); first < cells;) {
			int64_t spare = count_spare_cells(pass, type);

			if (spare == 0 || is_over(pass))
				return;
			if (!clear_run(pass, type, &first, (size_t)lesser((int64_t)count, spare)))
				misses++;
			if (misses > MAX_QUICK_MISSES && !pass->shrinker->thorough)
				return;
		}
	}
}

/* Returns how far the symbol of a cell is above the simplest of its range. It may be negative. */
static int64_t height_at(const struct pass *pass, const struct grid_view *view, size_t index)
{
	return view->cells[index] - simplest_symbol(pass, type_at(pass, view, index));
}

/* Moves all the cells of the run towards 0 at once, by ever shorter steps. */
static void lower_run(struct pass *pass, struct range run)
{
	for (int64_t step = 2 * MAX_VALUE; step > 0 && !is_over(pass);) {
		struct grid_view view = best_view(pass);
		int64_t highest = 0;

		for (size_t i = run.first; i < run.first + run.count; i++)
			highest = greater(highest, magnitude(height_at(pass, &view, i)));
		step = lesser(step, highest);
		if (step == 0)
			return;
		view = start_edit(pass);
		for (size_t i = run.first; i < run.first + run.count; i++)
			view.cells[i] -= clamp(height_at(pass, &view, i),
			                       (struct interval){.min = -step, .max = step});
		if (!attempt_edit(pass))
			step /= 2;
	}
}

void simplify_cells(struct pass *pass)
{
	struct grid_view view = best_view(pass);
	size_t cells = cell_count(&view);

	if (!find_limits(&pass->walk, view.statement))
		return;
	for (size_t type = 0; type < view.statement->type_count; type++)
		clear_type(pass, type);
	lower_run(pass, (struct range){.first = 0, .count = cells});
	for (size_t i = 0; i < cells && pass->shrinker->thorough && !is_over(pass); i++)
		lower_run(pass, (struct range){.first = i, .count = 1});
}
