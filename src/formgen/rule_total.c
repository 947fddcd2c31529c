/* total: each round must leave enough for the least that the later rounds will add. */
#include "formgen/rules.h"

/* Returns what is left of the limit if this round and the later ones add their least. */
static int64_t find_spare(const struct walk *walk, const struct statement *rule,
                          const struct estimate *estimate, int64_t least_round)
{
	const struct condition *total = rule->conditions;
	const struct statement *repeat = rule->outer;
	struct estimate next_round = estimate_next_round(estimate, repeat);
	int64_t earlier = is_under_way(estimate, repeat) ? state_of(walk, rule)->number : 0;
	int64_t present = estimate_expression(estimate, &total->left).min;
	int64_t each_later =
		greater(estimate_expression(&next_round, &total->left).min, least_round);
	int64_t later =
		estimate_product(only(each_later), later_rounds(walk, estimate, repeat)).min;

	return estimate_expression(estimate, &total->right).max - earlier - present - later;
}

static bool could_hold(const struct walk *walk, const struct statement *rule,
                       const struct estimate *estimate)
{
	return find_spare(walk, rule, estimate, -MAX_VALUE) >= 0;
}

static struct interval share(const struct walk *walk, const struct statement *rule,
                             const struct estimate *estimate, struct interval range,
                             int64_t caution)
{
	int64_t later = later_rounds(walk, estimate, rule->outer).min;

	if (caution == 0 || later == 0)
		return range;
	/* An estimate of R-L is negative even if R=L..N, so a share counts on no negative round. */
	int64_t spare = lesser(find_spare(walk, rule, estimate, 0), MAX_VALUE);

	range.max = lesser(range.max, range.min + fair_share(spare, later, caution));
	return range;
}

const struct enforcer total_enforcer = {.could_hold = could_hold, .share = share};
