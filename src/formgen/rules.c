#include "formgen/rules.h"

/*
 * The rules that fix cells need nothing here, since their checks fill the free cells. Distinct
 * rounds are found by trying again, as dials.h explains.
 */
static const struct enforcer *const enforcers[RULE_COUNT] = {
	[RULE_SYMMETRIC] = &symmetric_enforcer,
	[RULE_CONNECTED] = &connected_enforcer,
	[RULE_DISTINCT_CELLS] = &distinct_cells_enforcer,
	[RULE_REQUIRE] = &require_enforcer,
	[RULE_TOTAL] = &total_enforcer,
	[RULE_RISING] = &rising_enforcer,
};

const struct enforcer *enforcer_of(const struct statement *rule)
{
	static const struct enforcer none = {.could_hold = NULL};

	return enforcers[rule->rule->id] ? enforcers[rule->rule->id] : &none;
}
