/* Telling which questions of the exam make sense for a form. */
#include "formgen/questions.h"

static bool grid_has(const struct statement *grid, enum need need)
{
	for (size_t i = 0; i < grid->type_count; i++) {
		const struct bounds *count = &grid->types[i].count;
		bool is_counted = !is_constant(count) || count->min.constant > 0 ||
		                  count->max.constant < MAX_VALUE;

		if (need == NEEDS_RANGE && !is_one_value(&grid->types[i].symbols))
			return true;
		if (need == NEEDS_SYMBOLS && (i > WALL_TYPE || (i == WALL_TYPE && is_counted)))
			return true;
	}
	return need == NEEDS_GRID;
}

static bool repeat_has(const struct statement *repeat, enum need need)
{
	switch (need) {
	case NEEDS_CASES: return repeat->fields->role == ROLE_CASES;
	case NEEDS_ITEMS: return repeat->fields->role == ROLE_ITEMS;
	case NEEDS_TOTAL: return has_rule(repeat, RULE_TOTAL);
	default: return false;
	}
}

bool form_has(const struct form *form, enum need need)
{
	for (const struct statement *next = form->statements; next < form_end(form); next++) {
		if (next->keyword == GRID && grid_has(next, need))
			return true;
		if (next->keyword == REPEAT && repeat_has(next, need))
			return true;
	}
	return need == NEEDS_NOTHING;
}
