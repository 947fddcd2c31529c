#include "form/walker.h"

#include "form/rules.h"

/* The rules that a repeat holds start again each time that the repeat does. */
static void forget_rounds(struct walk *walk, const struct statement *repeat)
{
	for (const struct statement *next = repeat; next < repeat->end; next++) {
		state_of(walk, next)->number = 0;
		free_value_set(&state_of(walk, next)->seen);
	}
}

static bool check_repeat(struct walk *walk, const struct statement *repeat)
{
	for (const struct statement *next = repeat + 1; next < repeat->end;
	     next = next_statement(next))
		if (next->keyword == RULE && next->rule->check_repeat &&
		    !next->rule->check_repeat(walk, next))
			return false;
	return true;
}

static bool walk_repeat(struct walk *walk, const struct statement *repeat)
{
	struct statement_state *state = state_of(walk, repeat);
	size_t count_index = walk->input->value_count;

	state->rounds = 0;
	add_node(walk->input, repeat);
	bool ok = walk->walker->repeat(walk, repeat) && check_repeat(walk, repeat);

	if (ok)
		walk->input->values[count_index] = state->rounds;
	forget_rounds(walk, repeat);
	return ok;
}

static bool start_grid(struct walk *walk, const struct statement *grid)
{
	for (const struct statement *rule = grid; (rule = next_rule(walk, grid, rule));)
		state_of(walk, rule)->was_reached = false;
	return walk->walker->start_grid(walk, grid);
}

static bool reach_rule(struct walk *walk, const struct statement *rule)
{
	state_of(walk, rule)->was_reached = true;
	state_of(walk, rule)->place_count = walk->place_count;
	return !rule->rule->check || rule->rule->check(walk, rule);
}

static bool walk_statement(struct walk *walk, const struct statement *statement)
{
	switch (statement->keyword) {
	case NUMBERS:
		add_node(walk->input, statement);
		return walk->walker->numbers(walk, statement);
	case GRID: return start_grid(walk, statement);
	case RULE: return reach_rule(walk, statement);
	default: return walk_repeat(walk, statement);
	}
}

static bool finish_grid(struct walk *walk, const struct statement *grid)
{
	if (walk->walker->finish_grid && !walk->walker->finish_grid(walk, grid))
		return false;
	for (const struct statement *rule = grid; (rule = next_rule(walk, grid, rule));)
		if (rule->rule->check_grid && !rule->rule->check_grid(walk, rule))
			return false;
	return true;
}

static bool walk_block(struct walk *walk, const struct statement *first,
                       const struct statement *end)
{
	for (const struct statement *next = first; next < end; next = next_statement(next))
		if (!walk_statement(walk, next))
			return false;
	for (const struct statement *next = first; next < end; next = next_statement(next))
		if (next->keyword == GRID && !finish_grid(walk, next))
			return false;
	return true;
}

static void remember_round(struct walk *walk, const struct statement *repeat)
{
	if (repeat->rule)
		repeat->rule->remember(walk, repeat);
	for (const struct statement *next = repeat + 1; next < repeat->end;
	     next = next_statement(next))
		if (next->keyword == RULE && next->rule->remember)
			next->rule->remember(walk, next);
}

bool walk_round(struct walk *walk, const struct statement *repeat)
{
	struct statement_state *state = state_of(walk, repeat);
	struct input *input = walk->input;
	size_t node_count = input->node_count;
	size_t place_count = walk->place_count;

	clear_error(&walk->error);
	state->first_value = input->value_count;
	if (!walk_block(walk, repeat + 1, repeat->end) ||
	    (repeat->rule && !repeat->rule->check(walk, repeat))) {
		walk->place_count = place_count;
		input->node_count = node_count;
		input->value_count = state->first_value;
		return false;
	}
	remember_round(walk, repeat);
	add_node(input, repeat->end);
	state->rounds++;
	return true;
}

bool walk_form(struct walk *walk, const struct walker *walker, void *context)
{
	walk->walker = walker;
	walk->context = context;
	walk->place_count = 0;
	clear_input(walk->input);
	clear_error(&walk->error);
	return walk_block(walk, walk->form->statements, form_end(walk->form));
}
