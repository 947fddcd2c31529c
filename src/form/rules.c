#include "form/rules.h"

static const struct rule *const rules[RULE_COUNT] = {
	[RULE_AT] = &at_rule,
	[RULE_BORDER] = &border_rule,
	[RULE_DISTINCT_ROUNDS] = &distinct_rounds_rule,
};

const struct rule *find_rule(struct span word)
{
	for (size_t id = 0; id < RULE_COUNT; id++)
		if (rules[id]->word && span_is(word, rules[id]->word))
			return rules[id];
	return NULL;
}
