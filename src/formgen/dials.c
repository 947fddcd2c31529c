#include "formgen/dials.h"

#include "form/rules.h"

/* Dials cannot fill a grid or an inner repeat. Such a round takes the digits of a serial number. */
static bool has_own_dials(const struct statement *repeat)
{
	const struct statement *next = repeat + 1;

	while (next->keyword == NUMBERS || next->keyword == RULE)
		next++;
	return next == repeat->end && has_rule(repeat, RULE_DISTINCT_ROUNDS);
}

/* For 'repeat N distinct', the repeat itself stands for its rule. */
static bool is_distinct_rule(const struct statement *statement, const struct statement *repeat)
{
	if (statement == repeat)
		return has_own_dials(repeat);
	return statement->rule == &distinct_names_rule && statement->outer == repeat;
}

static bool has_dial(const struct statement *rule, const struct field *field)
{
	return rule->keyword == REPEAT || mentions(&rule->used, field->index);
}

static struct attempts *attempts_of(struct dials *dials, const struct statement *rule)
{
	return &dials->of_rules[rule - dials->form->statements];
}

void restart_dials(struct dials *dials, const struct statement *repeat)
{
	for (const struct statement *next = repeat; next < repeat->end; next++) {
		*attempts_of(dials, next) = (struct attempts){0};
		for (size_t i = 0; i < next->field_count; i++)
			dials->of_fields[next->fields[i].index] = (struct dial){0};
	}
}

/* Once chance has failed, it gets one try in a round. In a long list, most rounds skip that too. */
static size_t tries_for_chance(const struct attempts *attempts)
{
	enum { LONG_LIST = 10000, ROUNDS_PER_TRY = 16 };

	return attempts->turns < LONG_LIST || attempts->turns % ROUNDS_PER_TRY == 0 ? 1 : 0;
}

/* After the last combination, the first one comes again. */
static void turn_dials(struct dials *dials, const struct statement *repeat,
                       const struct statement *rule)
{
	/* Unless a rival was in the way, few combinations are still free after the last one. */
	enum { MAX_LATE_FAILURES = 5000 };
	struct attempts *attempts = attempts_of(dials, rule);

	attempts->turns++;
	for (const struct field *field = repeat->end->fields - 1; field > repeat->fields; field--) {
		struct dial *dial = &dials->of_fields[field->index];

		if (!has_dial(rule, field))
			continue;
		if (dial->number++ < dial->last)
			return;
		*dial = (struct dial){0};
	}
	if (!attempts->has_rival)
		attempts->last_try = attempts->failures + MAX_LATE_FAILURES;
}

bool step_dials(struct dials *dials, const struct statement *repeat, const struct statement *failed)
{
	for (const struct statement *rule = repeat; rule < repeat->end; rule++) {
		struct attempts *attempts = attempts_of(dials, rule);

		if (!is_distinct_rule(rule, repeat))
			continue;
		bool was_used = attempts->failures >= RANDOM_TRIES;

		if (!failed)
			attempts->last_try = SIZE_MAX;
		/* If another distinct rule has refused the try, these numbers are still free. */
		if (failed && failed != rule && is_distinct_rule(failed, repeat))
			attempts->has_rival = true;
		else if (was_used)
			turn_dials(dials, repeat, rule);
		if (!failed)
			attempts->failures =
				was_used ? RANDOM_TRIES - tries_for_chance(attempts) : 0;
		else if (failed == rule && ++attempts->failures > attempts->last_try)
			return false;
	}
	return true;
}

struct dial *find_dial(struct dials *dials, const struct field *field)
{
	const struct statement *repeat = field->statement->outer;

	if (!repeat || !has_distinct_rounds(repeat))
		return NULL;
	for (const struct statement *rule = repeat; rule < repeat->end; rule++)
		if (attempts_of(dials, rule)->failures >= RANDOM_TRIES &&
		    is_distinct_rule(rule, repeat) && has_dial(rule, field))
			return &dials->of_fields[field->index];
	return NULL;
}
