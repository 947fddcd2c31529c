/* total A<=B: the sum of A over the rounds of the nearest repeat is at most B. */
#include <inttypes.h>

#include "form/condition.h"
#include "form/rules.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	const struct statement *rule = parser->statement;
	const struct expression *limit = &rule->conditions->right;

	if (count_words(rest) != 1 || !has_text(rest, "<="))
		return wrong_shape(parser, "total A<=B");
	if (!check_in_repeat(parser) || !parse_condition(parser, rest))
		return false;
	for (size_t i = 0; i < limit->term_count; i++) {
		if (!limit->terms[i].is_name)
			continue;
		const struct field *field = &parser->form->fields[limit->terms[i].field];

		if (field->statement > rule->outer)
			return FAIL_FORM(
				parser,
				"'%s' changes in each round, so it cannot be in the limit of a total",
				excerpt(field->name).text);
	}
	return true;
}

static bool check_round(struct walk *walk, const struct statement *rule)
{
	int64_t value;
	enum arithmetic result = evaluate(&rule->conditions->left, walk->numbers, &value);

	if (result == COMPUTED && magnitude(state_of(walk, rule)->number + value) > MAX_VALUE)
		result = TOO_LARGE;
	return result == COMPUTED || FAIL_AT(walk, rule, "%s", arithmetic_error(result));
}

static void add_round(struct walk *walk, const struct statement *rule)
{
	int64_t value = 0;

	evaluate(&rule->conditions->left, walk->numbers, &value);
	state_of(walk, rule)->number += value;
}

/* A later round may add a negative number, so only the whole sum counts. */
static bool check_sum(struct walk *walk, const struct statement *rule)
{
	int64_t sum = state_of(walk, rule)->number;
	int64_t limit;
	enum arithmetic result = evaluate(&rule->conditions->right, walk->numbers, &limit);

	if (result != COMPUTED)
		return FAIL_AT(walk, rule, "%s", arithmetic_error(result));
	if (sum > limit)
		return FAIL_AT(walk, rule,
		               "the total is %" PRId64 ", but it must be at most %" PRId64, sum,
		               limit);
	return true;
}

const struct rule total_rule = {
	.id = RULE_TOTAL,
	.word = "total",
	.limits_numbers = true,
	.parse = parse,
	.check = check_round,
	.remember = add_round,
	.check_repeat = check_sum,
};
