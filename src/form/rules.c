#include "form/rules.h"

static const struct rule *const rules[RULE_COUNT] = {
	[RULE_AT] = &at_rule,
	[RULE_BORDER] = &border_rule,
	[RULE_DIAGONAL] = &diagonal_rule,
	[RULE_SYMMETRIC] = &symmetric_rule,
	[RULE_CONNECTED] = &connected_rule,
	[RULE_DISTINCT_CELLS] = &distinct_cells_rule,
	[RULE_DISTINCT_NAMES] = &distinct_names_rule,
	[RULE_DISTINCT_ROUNDS] = &distinct_rounds_rule,
	[RULE_REQUIRE] = &require_rule,
	[RULE_TOTAL] = &total_rule,
	[RULE_RISING] = &rising_rule,
};

const struct rule *find_rule(struct span word)
{
	for (size_t id = 0; id < RULE_COUNT; id++)
		if (rules[id]->word && span_is(word, rules[id]->word))
			return rules[id];
	return NULL;
}
