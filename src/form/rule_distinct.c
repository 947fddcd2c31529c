/*
 * The three meanings of 'distinct'.
 *
 *     repeat COUNT distinct    No two rounds are the same.
 *     distinct NAME ...        No two rounds agree in all of these numbers.
 *     distinct                 No two cells of the grid are the same.
 */
#include <stdlib.h>

#include "form/rules.h"
#include "form/sort.h"
#include "form/symbols.h"

enum { MAX_DISTINCT_NAMES = 32 };

static bool check_round(struct walk *walk, const struct statement *repeat)
{
	const struct statement_state *state = state_of(walk, repeat);
	const struct input *input = walk->input;

	if (has_run(&state->seen, &input->values[state->first_value],
	            input->value_count - state->first_value))
		return FAIL_AT(walk, repeat, "this round is the same as an earlier one");
	return true;
}

static void remember_round(struct walk *walk, const struct statement *repeat)
{
	struct statement_state *state = state_of(walk, repeat);
	const struct input *input = walk->input;

	add_run(&state->seen, &input->values[state->first_value],
	        input->value_count - state->first_value);
}

const struct rule distinct_rounds_rule = {
	.id = RULE_DISTINCT_ROUNDS,
	.check = check_round,
	.remember = remember_round,
};

static bool parse_names(struct form_parser *parser, struct span rest)
{
	if (!check_in_repeat(parser))
		return false;
	if (count_words(rest) > MAX_DISTINCT_NAMES)
		return FAIL_FORM(parser, "the rule is over the limit of %d names",
		                 MAX_DISTINCT_NAMES);
	while (rest.length)
		if (!parse_name_of_round(parser, take_word(&rest)))
			return false;
	return true;
}

static void gather_numbers(const struct walk *walk, const struct statement *rule,
                           int64_t numbers[static MAX_DISTINCT_NAMES])
{
	for (size_t i = 0; i < rule->used.term_count; i++)
		numbers[i] = walk->numbers[rule->used.terms[i].field];
}

static bool check_names(struct walk *walk, const struct statement *rule)
{
	int64_t numbers[MAX_DISTINCT_NAMES];

	gather_numbers(walk, rule, numbers);
	if (has_run(&state_of(walk, rule)->seen, numbers, rule->used.term_count))
		return FAIL_AT(walk, rule, "an earlier round also has %s",
		               describe_names(walk, rule).text);
	return true;
}

static void remember_names(struct walk *walk, const struct statement *rule)
{
	int64_t numbers[MAX_DISTINCT_NAMES];

	gather_numbers(walk, rule, numbers);
	add_run(&state_of(walk, rule)->seen, numbers, rule->used.term_count);
}

const struct rule distinct_names_rule = {
	.id = RULE_DISTINCT_NAMES,
	.check = check_names,
	.remember = remember_names,
};

static bool parse(struct form_parser *parser, struct span rest)
{
	if (rest.length) {
		parser->statement->rule = &distinct_names_rule;
		return parse_names(parser, rest);
	}
	/* Only grids bring cell types, so this form has no grid so far. */
	if (parser->statement->outer && parser->form->type_count == 0)
		return FAIL_FORM(parser, "for rounds that differ, write 'distinct NAME ...' here, "
		                         "or 'repeat COUNT distinct' above");
	return find_grid_above(parser);
}

static bool check_cells(struct walk *walk, const struct statement *rule)
{
	struct grid_view view = latest_view(walk, rule->grid);
	size_t count = cell_count(&view);
	struct ranked *sorted = sort_values(view.cells, count);
	size_t earlier = 0, later = count;

	for (size_t i = 1; i < count; i++) {
		if (sorted[i].value == sorted[i - 1].value && sorted[i].index < later) {
			earlier = sorted[i - 1].index;
			later = sorted[i].index;
		}
	}
	free(sorted);
	if (later == count)
		return true;
	walk->failed_row = later / view.cols + 1;
	return FAIL_AT(walk, rule, "row %zu, column %zu is '%s', and so is row %zu, column %zu",
	               walk->failed_row, later % view.cols + 1,
	               symbol_text(rule->grid, view.cells[later]).text, earlier / view.cols + 1,
	               earlier % view.cols + 1);
}

const struct rule distinct_cells_rule = {
	.id = RULE_DISTINCT_CELLS,
	.word = "distinct",
	.limits_numbers = true,
	.parse = parse,
	.check_grid = check_cells,
};
