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

/* If one side of the condition is just the field, then the other side limits its range. */
static struct interval limit_range(const struct condition *condition,
                                   const struct estimate *estimate, struct interval range)
{
	struct interval left = estimate_expression(estimate, &condition->left);
	struct interval right = estimate_expression(estimate, &condition->right);
	bool is_left = is_just_name(&condition->left, estimate->known);
	struct interval other = is_left ? right : left;
	int64_t gap = condition->relations & EQUAL ? 0 : 1;

	if (!could_relate(condition->relations, left, right))
		return EMPTY_INTERVAL;
	if (!is_left && !is_just_name(&condition->right, estimate->known))
		return range;
	if (!(condition->relations & (is_left ? LESS : GREATER)))
		range.min = greater(range.min, other.min + gap);
	if (!(condition->relations & (is_left ? GREATER : LESS)))
		range.max = lesser(range.max, other.max - gap);
	return range;
}

/* A search for each number would be slow, and would pile the numbers up at the limit. */
static struct interval share(const struct walk *walk, const struct statement *rule,
                             const struct estimate *estimate, struct interval range,
                             int64_t caution)
{
	struct interval all = EMPTY_INTERVAL;

	(void)walk;
	(void)caution;
	for (size_t i = 0; i < rule->condition_count; i++) {
		struct interval part = limit_range(&rule->conditions[i], estimate, range);

		all.min = lesser(all.min, part.min);
		all.max = greater(all.max, part.max);
	}
	return all.min <= all.max ? all : range;
}

const struct enforcer require_enforcer = {.could_hold = could_hold, .share = share};
