/* Simpler cells: turning them into ground, and lowering the symbols of ranges. */
#include "custom/steps.h"

enum { MAX_QUICK_FAILURES = 48 };

static struct sheet best_sheet(const struct pass *pass)
{
	return sheet_of(&pass->best->input, current_part(pass));
}

/* Returns the current grid in a new copy of the best input. */
static struct sheet start_edit(struct pass *pass)
{
	copy_input(&pass->edited, &pass->best->input);
	return sheet_of(&pass->edited, current_part(pass));
}

/* No number changes, but the cells that the form fixes get their symbols back. */
static bool attempt_edit(struct pass *pass)
{
	static const struct change no_change = {.value = NO_CHANGE};

	return attempt_change(pass, &pass->edited, &no_change);
}

static size_t type_at(const struct pass *pass, const struct sheet *sheet, size_t index)
{
	return find_type(&pass->walk, sheet->statement, sheet->cells[index]);
}

/* Returns how many cells of the type can become ground, within the counts of both. */
static int64_t count_spare_cells(const struct pass *pass, size_t type)
{
	struct sheet sheet = best_sheet(pass);
	const struct type_limits *limits = limits_of(&pass->walk, sheet.statement);
	int64_t spare = -limits[type].count.min;
	int64_t room = limits[GROUND_TYPE].count.max;

	if (type == GROUND_TYPE)
		return MAX_CELLS;
	for (size_t i = 0; i < cell_count(&sheet); i++) {
		size_t found = type_at(pass, &sheet, i);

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
	struct sheet sheet = best_sheet(pass);
	int64_t ground = limits_of(&pass->walk, sheet.statement)[GROUND_TYPE].symbols.min;

	while (index < cell_count(&sheet) &&
	       (sheet.cells[index] == ground || type_at(pass, &sheet, index) != type))
		index++;
	return index;
}

/* Clears so many cells of the type, from the first on. It moves first past them. */
static bool clear_run(struct pass *pass, size_t type, size_t *first, size_t count)
{
	struct sheet sheet = start_edit(pass);
	int64_t ground = limits_of(&pass->walk, sheet.statement)[GROUND_TYPE].symbols.min;

	for (; count > 0 && *first < cell_count(&sheet); count--) {
		sheet.cells[*first] = ground;
		*first = find_cell(pass, type, *first + 1);
	}
	return attempt_edit(pass);
}

static void clear_type(struct pass *pass, size_t type)
{
	struct sheet sheet = best_sheet(pass);
	size_t cells = cell_count(&sheet);
	size_t count = 0;

	for (size_t i = find_cell(pass, type, 0); i < cells; i = find_cell(pass, type, i + 1))
		count++;
	for (; count > 0; count = next_length(count)) {
		size_t failures = 0;

		for (size_t first = find_cell(pass, type, 0); first < cells;) {
			int64_t spare = count_spare_cells(pass, type);

			if (spare == 0 || is_over(pass))
				return;
			if (!clear_run(pass, type, &first, (size_t)lesser((int64_t)count, spare)))
				failures++;
			if (failures > MAX_QUICK_FAILURES && !pass->shrinker->thorough)
				return;
		}
	}
}

/* Returns how far the symbol of a cell is above the lowest of its range. */
static int64_t height_at(const struct pass *pass, const struct sheet *sheet, size_t index)
{
	const struct type_limits *limits = limits_of(&pass->walk, sheet->statement);

	return sheet->cells[index] - limits[type_at(pass, sheet, index)].symbols.min;
}

/* Lowers all the cells of the run at once, by ever shorter steps. */
static void lower_run(struct pass *pass, struct range run)
{
	for (int64_t step = 2 * MAX_VALUE; step > 0 && !is_over(pass);) {
		struct sheet sheet = best_sheet(pass);
		int64_t highest = 0;

		for (size_t i = run.first; i < run.first + run.count; i++)
			highest = greater(highest, height_at(pass, &sheet, i));
		step = lesser(step, highest);
		if (step == 0)
			return;
		sheet = start_edit(pass);
		for (size_t i = run.first; i < run.first + run.count; i++)
			sheet.cells[i] -= lesser(step, height_at(pass, &sheet, i));
		if (!attempt_edit(pass))
			step /= 2;
	}
}

void simplify_cells(struct pass *pass)
{
	struct sheet sheet = best_sheet(pass);
	size_t cells = cell_count(&sheet);

	if (!measure_grid(&pass->walk, sheet.statement))
		return;
	for (size_t type = 0; type < sheet.statement->type_count; type++)
		clear_type(pass, type);
	lower_run(pass, (struct range){.first = 0, .count = cells});
	for (size_t i = 0; i < cells && pass->shrinker->thorough && !is_over(pass); i++)
		lower_run(pass, (struct range){.first = i, .count = 1});
}
