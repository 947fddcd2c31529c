/* repeat COUNT distinct: no two rounds are the same. */
#include "form/rules.h"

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
