/* require: a number is allowed if one of the conditions can still hold. */
#include "form/condition.h"
#include "formgen/rules.h"

static bool could_hold(const struct walk *walk, const struct statement *rule,
                       const struct estimate *estimate)
{
	(void)walk;
	for (size_t i = 0; i < rule->condition_count; i++) {
		const struct condition *condition = &rule->conditions[i];
		struct interval left = estimate_expression(estimate, &condition->left);
		struct interval right = estimate_expression(estimate, &condition->right);

		if (could_relate(condition->relations, left, right))
			return true;
	}
	return false;
}

const struct enforcer require_enforcer = {.could_hold = could_hold};
