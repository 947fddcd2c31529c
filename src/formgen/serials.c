#include "formgen/serials.h"

#include "form/rules.h"

/* Dials cannot fill a grid or an inner repeat. Such a round takes the digits of a serial number. */
static bool has_own_dials(const struct statement *repeat)
{
	const struct statement *next = repeat + 1;

	while (next->keyword == NUMBERS || next->keyword == RULE)
		next++;
	return next == repeat->end && has_rule(repeat, RULE_DISTINCT_ROUNDS);
}

static bool is_rule_of(const struct statement *statement, const struct statement *repeat)
{
	if (statement == repeat)
		return has_own_dials(repeat);
	return statement->rule == &distinct_names_rule && statement->outer == repeat;
}

static bool has_dial(const struct statement *rule, const struct field *field)
{
	return rule->keyword == REPEAT || mentions(&rule->used, field->index);
}

static struct serial *serial_of(struct serials *serials, const struct statement *rule)
{
	return &serials->rules[rule - serials->form->statements];
}

void restart_serials(struct serials *serials, const struct statement *repeat)
{
	for (const struct statement *next = repeat; next < repeat->end; next++) {
		*serial_of(serials, next) = (struct serial){0};
		for (size_t i = 0; i < next->field_count; i++)
			serials->dials[next->fields[i].index] = (struct dial){0};
	}
}

/* Once chance has failed, it gets one try in a round. In a long list, most rounds skip that too. */
static size_t tries_for_chance(const struct serial *serial)
{
	enum { LONG_LIST = 10000, ROUNDS_PER_TRY = 16 };

	return serial->turns < LONG_LIST || serial->turns % ROUNDS_PER_TRY == 0 ? 1 : 0;
}

/* After the last combination, the first one comes again. */
static void turn_dials(struct serials *serials, const struct statement *repeat,
                       const struct statement *rule)
{
	/* Starting again finds much only if other numbers of a round were in the way. */
	enum { MAX_LATE_FAILURES = 5000 };
	struct serial *serial = serial_of(serials, rule);

	serial->turns++;
	for (const struct field *field = repeat->end->fields - 1; field > repeat->fields; field--) {
		struct dial *dial = &serials->dials[field->index];

		if (!has_dial(rule, field))
			continue;
		if (dial->number++ < dial->last)
			return;
		*dial = (struct dial){0};
	}
	if (!serial->has_rival)
		serial->last_try = serial->failures + MAX_LATE_FAILURES;
}

bool step_serials(struct serials *serials, const struct statement *repeat,
                  const struct statement *failed)
{
	for (const struct statement *rule = repeat; rule < repeat->end; rule++) {
		struct serial *serial = serial_of(serials, rule);

		if (!is_rule_of(rule, repeat))
			continue;
		bool was_used = serial->failures >= RANDOM_TRIES;

		if (!failed)
			serial->last_try = SIZE_MAX;
		/* If another such rule has refused the try, these numbers are still free. */
		if (failed && failed != rule && is_rule_of(failed, repeat))
			serial->has_rival = true;
		else if (was_used)
			turn_dials(serials, repeat, rule);
		if (!failed)
			serial->failures = was_used ? RANDOM_TRIES - tries_for_chance(serial) : 0;
		else if (failed == rule && ++serial->failures > serial->last_try)
			return false;
	}
	return true;
}

struct dial *find_dial(struct serials *serials, const struct field *field)
{
	const struct statement *repeat = field->statement->outer;

	if (!repeat || !has_distinct_rounds(repeat))
		return NULL;
	for (const struct statement *rule = repeat; rule < repeat->end; rule++)
		if (serial_of(serials, rule)->failures >= RANDOM_TRIES &&
		    is_rule_of(rule, repeat) && has_dial(rule, field))
			return &serials->dials[field->index];
	return NULL;
}
