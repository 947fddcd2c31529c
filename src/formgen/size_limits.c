#include "formgen/size_limits.h"

#include "form/symbols.h"
#include "formgen/counts.h"
#include "lib/memory.h"

struct size_limit *new_size_limits(const struct form *form)
{
	struct size_limit *limits = new_object(form->field_count * sizeof *limits);

	for (size_t i = 0; i < form->field_count; i++)
		limits[i].max = MAX_VALUE;
	return limits;
}

struct interval apply_size_limit(struct size_limit *limit, struct interval range)
{
	limit->latest_min = range.min;
	range.max = clamp(limit->max, range);
	return range;
}

static bool lower(struct size_limit *limit, int64_t number, int64_t max)
{
	if (number <= limit->latest_min)
		return false;
	limit->max = lesser(limit->max, lesser(max, number - 1));
	return true;
}

bool limit_rounds(struct size_limit *limits, const struct walk *walk,
                  const struct statement *repeat, int64_t rounds)
{
	const struct expression *min = &repeat->fields->bounds.min;
	size_t own = repeat->fields->index;
	int64_t count = walk->numbers[own];
	bool is_lower = false;

	if (lower(&limits[own], count, rounds))
		return true;
	for (size_t i = 0; i < min->term_count; i++) {
		if (!min->terms[i].is_name)
			continue;
		size_t field = min->terms[i].field;
		int64_t number = walk->numbers[field];

		is_lower |= lower(&limits[field], number, number == count ? rounds : number / 2);
	}
	return is_lower;
}

bool halve_sizes(struct size_limit *limits, const struct walk *walk)
{
	bool is_lower = false;

	for (size_t i = 0; i < walk->form->field_count; i++)
		if (walk->form->fields[i].role != ROLE_VALUE)
			is_lower |= lower(&limits[i], walk->numbers[i], walk->numbers[i] / 2);
	return is_lower;
}

uint64_t max_grid_bytes(const struct walk *walk, const struct statement *grid)
{
	const struct type_limits *limits = limits_of(walk, grid);
	uint64_t rows = measured_side(walk, grid, ROW_FIELD);
	uint64_t cells = measured_cells(walk, grid);
	int64_t longest = 0;

	for (size_t i = 0; i < grid->type_count; i++) {
		longest = greater(longest, (int64_t)symbol_length(grid, limits[i].symbols.min));
		longest = greater(longest, (int64_t)symbol_length(grid, limits[i].symbols.max));
	}
	if (grid->diagonal)
		longest = greater(longest, (int64_t)symbol_length(grid, grid->diagonal->symbol));
	return cells * (uint64_t)longest + (grid->is_matrix ? cells : rows);
}
