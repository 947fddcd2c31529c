/* total: each round must leave enough for the least that the later rounds will add. */
#include "formgen/rules.h"

/* Whether the total adds up just one name, and its repeat has this rule about just that name. */
static bool adds_name_of(const struct statement *total, enum rule_id id)
{
	const struct statement *repeat = total->outer;

	for (const struct statement *next = repeat + 1; next < repeat->end;
	     next = next_statement(next))
		if (next->keyword == RULE && next->rule->id == id && next->used.term_count == 1 &&
		    is_just_name(&total->conditions->left, next->used.terms->field))
			return true;
	return false;
}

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
	struct interval rounds = later_rounds(walk, estimate, repeat);
	bool rises = adds_name_of(rule, RULE_RISING);

	if (rises)
		each_later = greater(each_later, present + 1);
	int64_t later = estimate_product(only(each_later), rounds).min;

	/* Numbers that differ lie at least 0, 1, 2 and so on above their least. */
	if (rises || adds_name_of(rule, RULE_DISTINCT_NAMES))
		later += estimate_product(only(rounds.min), only(rounds.min - 1)).min / 2;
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

	/* What a rising number takes, each later round must take too. */
	if (adds_name_of(rule, RULE_RISING))
		spare /= later + 1;
	range.max = lesser(range.max, range.min + fair_share(spare, later, caution));
	return range;
}

const struct enforcer total_enforcer = {.could_hold = could_hold, .share = share};
