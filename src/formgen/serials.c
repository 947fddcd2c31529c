#include "formgen/serials.h"

#include "form/rules.h"

static bool is_rule_of(const struct statement *statement, const struct statement *repeat)
{
	return statement->rule == &distinct_names_rule && statement->outer == repeat;
}

void restart_serials(struct serial *serials, const struct form *form,
                     const struct statement *repeat)
{
	for (const struct statement *rule = repeat + 1; rule < repeat->end; rule++)
		serials[rule - form->statements] = (struct serial){0};
}

/* Once chance has failed, it gets one try in a round. In a long list, most rounds skip that too. */
static size_t tries_for_chance(const struct serial *serial)
{
	enum { LONG_LIST = 10000, ROUNDS_PER_TRY = 16 };

	return serial->next < LONG_LIST || serial->next % ROUNDS_PER_TRY == 0 ? 1 : 0;
}

void step_serials(struct serial *serials, const struct form *form, const struct statement *repeat,
                  const struct statement *failed)
{
	for (const struct statement *rule = repeat + 1; rule < repeat->end; rule++) {
		struct serial *serial = &serials[rule - form->statements];

		if (!is_rule_of(rule, repeat))
			continue;
		bool was_used = serial->failures >= RANDOM_TRIES;

		/* If another such rule has refused the try, these numbers are still free. */
		if (was_used && (!failed || failed == rule || !is_rule_of(failed, repeat)))
			serial->next++;
		if (!failed)
			serial->failures = was_used ? RANDOM_TRIES - tries_for_chance(serial) : 0;
		else if (failed == rule)
			serial->failures++;
		serial->digits = serial->next;
	}
}

uint64_t *find_digits(struct serial *serials, const struct form *form, const struct field *field)
{
	const struct statement *repeat = field->statement->outer;

	if (!repeat || !has_rule(repeat, RULE_DISTINCT_NAMES))
		return NULL;
	for (const struct statement *rule = repeat + 1; rule < repeat->end; rule++) {
		struct serial *serial = &serials[rule - form->statements];

		if (serial->failures >= RANDOM_TRIES && is_rule_of(rule, repeat) &&
		    uses_name(rule, field))
			return &serial->digits;
	}
	return NULL;
}
