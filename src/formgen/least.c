/* Making an input of the least sizes, which shows that a form has any input at all. */
#include "formgen/make.h"
#include "lib/phrase.h"

static const struct plan least_plan = {
	.rows = SIDE_LEAST,
	.cols = SIDE_LEAST,
	.cases = CASES_FEWEST,
	.items = END_LOW,
	.max_bytes = MAX_LARGE_BYTES,
};

/* A rule is seldom impossible alone, so the message names the others too. */
static struct phrase name_other_rules(const struct form *form, size_t line)
{
	enum { MAX_NAMED = 12 };
	struct phrase lines = {0}, words = {0};
	size_t count = 0;

	for (const struct statement *next = form->statements; next < form_end(form); next++)
		if (next->keyword == RULE && next->line != line && count++ < MAX_NAMED)
			phrase_add(&lines, "%s%zu", count > 1 ? ", " : "", next->line);
	if (count > 0)
		phrase_add(&words, "; see also the rule%s on line%s %s", plural(count),
		           plural(count), lines.text);
	return words;
}

bool make_least_input(struct input *input, const struct form *form, struct error *error)
{
	enum { MAX_FORM_TRIES = 10000 };
	struct random random = {0};
	struct setbacks setbacks = {0};
	const struct error *reason = &setbacks.error;

	if (make_input(input, form, &least_plan, random, MAX_FORM_TRIES, &setbacks))
		return true;
	return FAIL(error, reason->line, 0, "found no input that fits this line: %s%s",
	            reason->text, name_other_rules(form, reason->line).text);
}
