/* require A<B [or ...]: one of the conditions holds. */
#include "form/condition.h"
#include "form/rules.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	if (rest.length == 0)
		return wrong_shape(parser, "require A<B [or ...]");
	while (parse_condition(parser, take_word(&rest))) {
		if (rest.length == 0)
			return true;
		struct span word = take_word(&rest);

		if (!span_is(word, "or") || rest.length == 0)
			return FAIL_FORM(parser,
			                 "expected 'or' and another comparison, not '%s'; "
			                 "if both must hold, write two lines",
			                 excerpt(word).text);
	}
	return false;
}

static bool check(struct walk *walk, const struct statement *rule)
{
	if (has_true_condition(rule, walk->numbers))
		return true;
	struct phrase names = describe_names(walk, rule);

	return FAIL_AT(walk, rule, "the rule does not hold%s%s", names.text[0] ? " for " : "",
	               names.text);
}

const struct rule require_rule = {
	.id = RULE_REQUIRE,
	.word = "require",
	.limits_numbers = true,
	.parse = parse,
	.check = check,
};
