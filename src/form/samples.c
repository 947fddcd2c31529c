#include "form/samples.h"

#include <stdlib.h>

#include "form/closing.h"
#include "form/condition.h"
#include "form/rules.h"
#include "lib/memory.h"

/*
 * A combination has one digit in base POINTS for each name.
 * The square root finds the square grid of a form such as R=1..10000 C=1..10000/R.
 */
enum point { HIGHEST, LOWEST, MIDDLE, SQUARE_ROOT, POINTS };

/* A long form gets fewer combinations, so that this is always quick. */
enum { MAX_COMBINATIONS = 4096, MAX_WORK = 1 << 20 };

static void flag_statement(const struct statement *statement, bool *flags)
{
	flag_names(&statement->used, flags);
	for (size_t i = 0; i < statement->field_count && statement->keyword == GRID; i++)
		if (statement->fields[i].is_open)
			flags[statement->fields[i].index] = true;
}

static void flag_dependencies(const struct form *form, bool *flags)
{
	/* A field depends only on earlier ones. */
	for (size_t i = form->field_count; i > 0; i--) {
		if (flags[i - 1]) {
			flag_names(&form->fields[i - 1].bounds.min, flags);
			flag_names(&form->fields[i - 1].bounds.max, flags);
		}
	}
}

void flag_rule_fields(const struct form *form, const struct statement *rule, bool *flags)
{
	flag_statement(rule, flags);
	if (rule->grid)
		flag_statement(rule->grid, flags);
	for (const struct statement *repeat = rule->outer; repeat; repeat = repeat->outer)
		flags[repeat->fields->index] = true;
	flag_dependencies(form, flags);
}

/* If the rule limits a field that is used, then all of its fields are used. */
static bool join_rule(struct sampler *sampler, const struct statement *rule)
{
	const struct form *form = sampler->walk.form;
	bool *flags = new_object(form->field_count * sizeof *flags);
	bool is_shared = false;

	flag_rule_fields(form, rule, flags);
	for (size_t i = 0; i < form->field_count; i++)
		is_shared |= flags[i] && sampler->is_used[i];
	for (size_t i = 0; i < form->field_count && is_shared; i++)
		sampler->is_used[i] |= flags[i];
	free(flags);
	return is_shared;
}

static void join_rules(struct sampler *sampler)
{
	const struct form *form = sampler->walk.form;

	for (bool has_grown = true; has_grown;) {
		has_grown = false;
		for (size_t i = 0; i < form->statement_count; i++) {
			const struct statement *rule = &form->statements[i];

			if (limits_numbers(rule) && !sampler->is_relevant[i] &&
			    join_rule(sampler, rule))
				has_grown = sampler->is_relevant[i] = true;
		}
	}
}

/* The count of a repeat is not varied, since it mostly follows from a name. */
static bool is_varied(const struct sampler *sampler, size_t field)
{
	return sampler->is_used[field] &&
	       sampler->walk.form->fields[field].statement->keyword != REPEAT;
}

void start_samples(struct sampler *sampler, const struct form *form,
                   const struct statement *statement)
{
	*sampler = (struct sampler){.is_used = new_object(form->field_count * sizeof(bool)),
	                            .count = 1};
	start_walk(&sampler->walk, form, &sampler->scratch);
	flag_statement(statement, sampler->is_used);
	if (is_open_repeat(statement)) {
		const struct statement *closing[MAX_DEPTH];

		flag_statement(first_line_of(statement), sampler->is_used);
		for (size_t i = find_closing_lines(form, statement, closing); i > 0; i--)
			flag_statement(closing[i - 1], sampler->is_used);
	}
	flag_dependencies(form, sampler->is_used);
	join_rules(sampler);
	for (size_t i = 0; i < form->field_count; i++)
		if (is_varied(sampler, i) && sampler->count < MAX_COMBINATIONS &&
		    sampler->count * form->text.length < MAX_WORK)
			sampler->count *= POINTS;
}

static int64_t number_at(enum point point, struct interval range)
{
	switch (point) {
	case LOWEST: return range.min;
	case MIDDLE: return range.min + (range.max - range.min) / 2;
	case SQUARE_ROOT: return clamp(square_root(range.max), range);
	default: return range.max;
	}
}

/* Returns false if the combination leaves a range empty. */
static bool choose_numbers(struct sampler *sampler, size_t combination)
{
	struct walk *walk = &sampler->walk;

	for (size_t i = 0; i < walk->form->field_count; i++) {
		const struct field *field = &walk->form->fields[i];
		struct interval range;

		if (!sampler->is_used[i])
			continue;
		if (!find_range(walk, field, &range))
			return false;
		if (!is_varied(sampler, i)) {
			walk->numbers[i] = clamp(1, range);
			continue;
		}
		walk->numbers[i] = number_of_option(
			field, number_at(combination % POINTS, options_of(field, range)));
		combination /= POINTS;
	}
	return true;
}

static bool keeps_conditions(const struct sampler *sampler)
{
	const struct form *form = sampler->walk.form;

	for (size_t i = 0; i < form->statement_count; i++) {
		const struct statement *rule = &form->statements[i];

		if (sampler->is_relevant[i] && rule->condition_count > 0 &&
		    !has_true_condition(rule, sampler->walk.numbers))
			return false;
	}
	return true;
}

bool next_sample(struct sampler *sampler)
{
	while (sampler->next < sampler->count)
		if (choose_numbers(sampler, sampler->next++) && keeps_conditions(sampler))
			return true;
	return false;
}

void end_samples(struct sampler *sampler)
{
	free(sampler->is_used);
	end_walk(&sampler->walk);
	free_input(&sampler->scratch);
}
