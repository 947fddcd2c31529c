/* rising NAME: the number is greater than in the round before. */
#include <inttypes.h>

#include "form/rules.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	if (count_words(rest) != 1)
		return wrong_shape(parser, "rising NAME");
	return check_in_repeat(parser) && parse_name_of_round(parser, rest);
}

static bool check(struct walk *walk, const struct statement *rule)
{
	int64_t before = state_of(walk, rule)->number;

	if (state_of(walk, rule->outer)->rounds == 0 ||
	    walk->numbers[rule->used.terms->field] > before)
		return true;
	return FAIL_AT(walk, rule, "%s must be greater than the %" PRId64 " of the round before",
	               describe_names(walk, rule).text, before);
}

static void remember(struct walk *walk, const struct statement *rule)
{
	state_of(walk, rule)->number = walk->numbers[rule->used.terms->field];
}

const struct rule rising_rule = {
	.id = RULE_RISING,
	.word = "rising",
	.limits_numbers = true,
	.parse = parse,
	.check = check,
	.remember = remember,
};
