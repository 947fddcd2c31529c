/*
 * A rule can tell that a whole interval of numbers has no chance. So a search skips ever longer
 * intervals, and halves an interval that may hold an allowed number. That takes a few steps for
 * each binary digit of the distance, whatever the arithmetic of the rule is.
 */
#include "formgen/narrow.h"

#include <stdlib.h>

#include "form/samples.h"
#include "formgen/rules.h"
#include "lib/memory.h"

/* A rule such as N%K=0 lets the search skip nothing. */
enum { MAX_STEPS = 400 };

static bool *flags_of(const struct narrower *narrower, size_t rule)
{
	return &narrower->depends[rule * narrower->walk->form->field_count];
}

void start_narrower(struct narrower *narrower, struct walk *walk)
{
	const struct form *form = walk->form;
	size_t fields = form->field_count;

	narrower->walk = walk;
	narrower->rule_count = 0;
	narrower->estimates = 0;
	for (const struct statement *next = form->statements; next < form_end(form); next++)
		if (limits_numbers(next))
			narrower->rules[narrower->rule_count++] = next;
	narrower->depends = new_object((narrower->rule_count + 1) * fields * sizeof(bool));
	narrower->is_involved = flags_of(narrower, narrower->rule_count);
	for (size_t rule = 0; rule < narrower->rule_count; rule++) {
		flag_rule_fields(form, narrower->rules[rule], flags_of(narrower, rule));
		flag_rule_fields(form, narrower->rules[rule], narrower->is_involved);
	}
	narrower->estimate = (struct estimate){
		.form = form,
		.numbers = walk->numbers,
		.is_needed = narrower->is_involved,
		.ranges = new_object(fields * sizeof(struct interval)),
		.spare = new_object(fields * sizeof(struct interval)),
	};
}

void end_narrower(struct narrower *narrower)
{
	free(narrower->depends);
	free(narrower->estimate.ranges);
	free(narrower->estimate.spare);
}

static void assume(struct narrower *narrower, const struct field *field, struct interval numbers)
{
	narrower->estimates++;
	narrower->estimate.known = field->index;
	narrower->estimate.ranges[field->index] = numbers;
	estimate_fields(&narrower->estimate, field->index + 1);
}

static bool may_be_skipped(const struct estimate *estimate, const struct statement *rule)
{
	for (const struct statement *repeat = rule->outer; repeat; repeat = repeat->outer)
		if (estimate_field(estimate, repeat->fields->index).min <= 0)
			return true;
	return false;
}

/* Returns a rule that none of these numbers can keep, or NULL. */
static const struct statement *find_broken_rule(struct narrower *narrower,
                                                const struct field *field, struct interval numbers)
{
	const struct estimate *estimate = &narrower->estimate;

	assume(narrower, field, numbers);
	for (size_t i = 0; i < narrower->rule_count; i++) {
		const struct statement *rule = narrower->rules[i];

		if (flags_of(narrower, i)[field->index] && !may_be_skipped(estimate, rule) &&
		    !enforcer_of(rule)->could_hold(narrower->walk, rule, estimate))
			return rule;
	}
	return NULL;
}

static bool could_allow(struct narrower *narrower, const struct field *field,
                        struct interval numbers)
{
	bool has_choice = field->choice_count == 0;

	for (size_t i = 0; i < field->choice_count && !has_choice; i++)
		has_choice = contains(numbers, field->choices[i].value);
	return has_choice && !find_broken_rule(narrower, field, numbers);
}

bool is_allowed(struct narrower *narrower, const struct field *field, int64_t number)
{
	return !is_narrowed(narrower, field) || could_allow(narrower, field, only(number));
}

bool search_allowed(struct narrower *narrower, const struct field *field, int64_t *number,
                    int64_t last)
{
	int64_t direction = last < *number ? -1 : 1;
	int64_t length = 1;

	for (size_t steps = 0; steps < MAX_STEPS; steps++) {
		int64_t end = *number + direction * lesser(length - 1, magnitude(last - *number));
		struct interval numbers = {.min = lesser(*number, end),
		                           .max = greater(*number, end)};

		if (could_allow(narrower, field, numbers)) {
			if (*number == end)
				return true;
			length /= 2;
		} else if (end == last) {
			break;
		} else {
			*number = end + direction;
			length *= 2;
		}
	}
	return false;
}

static int64_t count_refused(struct narrower *narrower, const struct field *field,
                             struct interval range, int64_t first, int64_t last)
{
	int64_t number = first;

	if (!contains(range, first))
		return MAX_VALUE;
	search_allowed(narrower, field, &number, last);
	return magnitude(number - first);
}

int64_t width_of_gap(struct narrower *narrower, const struct field *field, struct interval range,
                     int64_t number)
{
	int64_t centre = clamp(0, range);
	int64_t distance = magnitude(number - centre);

	return lesser(count_refused(narrower, field, range, centre + distance, range.max),
	              count_refused(narrower, field, range, centre - distance, range.min));
}

static bool refuse_range(struct narrower *narrower, const struct field *field,
                         struct interval range)
{
	const struct statement *rule = find_broken_rule(narrower, field, range);

	/* If no rule is to blame alone, then they are together, and the last one is named. */
	for (size_t i = narrower->rule_count; !rule && i > 0; i--)
		if (flags_of(narrower, i - 1)[field->index])
			rule = narrower->rules[i - 1];
	return FAIL_AT(narrower->walk, rule ? rule : field->statement,
	               "no number for '%s' on line %zu keeps the rules",
	               excerpt(field->name.length ? field->name : field->text).text,
	               field->statement->line);
}

bool trim_range(struct narrower *narrower, const struct field *field, struct interval *range)
{
	struct interval whole = *range;

	if (!is_narrowed(narrower, field))
		return true;
	if (!search_allowed(narrower, field, &range->min, range->max) &&
	    !could_allow(narrower, field, *range))
		return refuse_range(narrower, field, whole);
	search_allowed(narrower, field, &range->max, range->min);
	return true;
}

bool move_to_allowed(struct narrower *narrower, const struct field *field, struct interval range,
                     int64_t *number)
{
	int64_t centre = clamp(0, range);
	int64_t start = clamp(*number, range);
	const struct {
		int64_t first, last;
	} ways[] = {
		{.first = start, .last = centre},
		{.first = start, .last = start < centre ? range.min : range.max},
		{.first = centre, .last = range.max},
		{.first = centre, .last = range.min},
	};

	if (!is_narrowed(narrower, field))
		return true;
	for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
		*number = ways[i].first;
		if (search_allowed(narrower, field, number, ways[i].last))
			return true;
	}
	return refuse_range(narrower, field, range);
}

struct interval share_range(struct narrower *narrower, const struct field *field,
                            struct interval range, int64_t caution)
{
	for (size_t i = 0; i < narrower->rule_count; i++) {
		const struct statement *rule = narrower->rules[i];
		bool is_inside = !rule->outer || field->statement > rule->outer;

		if (enforcer_of(rule)->share && is_inside && mentions(&rule->used, field->index)) {
			assume(narrower, field, range);
			range = enforcer_of(rule)->share(narrower->walk, rule, &narrower->estimate,
			                                 range, caution);
		}
	}
	return range;
}
