#include "formgen/ceilings.h"

#include "lib/memory.h"

struct ceiling *new_ceilings(const struct form *form)
{
	struct ceiling *ceilings = new_object(form->field_count * sizeof *ceilings);

	for (size_t i = 0; i < form->field_count; i++)
		ceilings[i].max = MAX_VALUE;
	return ceilings;
}

struct interval apply_ceiling(struct ceiling *ceiling, struct interval range)
{
	ceiling->latest_min = range.min;
	range.max = clamp(ceiling->max, range);
	return range;
}

static bool lower(struct ceiling *ceiling, int64_t number, int64_t max)
{
	if (number <= ceiling->latest_min)
		return false;
	ceiling->max = lesser(ceiling->max, lesser(max, number - 1));
	return true;
}

bool limit_rounds(struct ceiling *ceilings, const struct walk *walk, const struct statement *repeat,
                  int64_t rounds)
{
	const struct expression *min = &repeat->fields->bounds.min;
	size_t own = repeat->fields->index;
	int64_t count = walk->numbers[own];
	bool is_lower = false;

	if (lower(&ceilings[own], count, rounds))
		return true;
	for (size_t i = 0; i < min->term_count; i++) {
		if (!min->terms[i].is_name)
			continue;
		size_t field = min->terms[i].field;
		int64_t number = walk->numbers[field];

		is_lower |= lower(&ceilings[field], number, number == count ? rounds : number / 2);
	}
	return is_lower;
}

bool halve_sizes(struct ceiling *ceilings, const struct walk *walk)
{
	bool is_lower = false;

	for (size_t i = 0; i < walk->form->field_count; i++)
		if (walk->form->fields[i].role != ROLE_VALUE)
			is_lower |= lower(&ceilings[i], walk->numbers[i], walk->numbers[i] / 2);
	return is_lower;
}
