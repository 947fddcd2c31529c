/* The changes need not be legal, since refit makes the rest of the input follow them. */
#include "formgen/mutate.h"

#include "form/walk.h"
#include "formgen/mend.h"
#include "formgen/plan.h"
#include "formgen/refit.h"
#include "grid/grid.h"

static bool is_grid(const struct statement *statement)
{
	return statement->keyword == GRID;
}

static bool is_own_number(const struct field *field)
{
	return field->statement->keyword == NUMBERS || field->is_open;
}

/* A side or a count that is not open only follows other numbers. */
static bool has_own_numbers(const struct statement *statement)
{
	for (size_t i = 0; i < statement->field_count; i++)
		if (is_own_number(&statement->fields[i]))
			return true;
	return false;
}

/* Returns NULL if no node has a statement that is wanted. */
static const struct node *pick_node(const struct input *input,
                                    bool (*is_wanted)(const struct statement *),
                                    struct random *random)
{
	const struct node *picked = NULL;
	size_t count = 0;

	for (size_t i = 0; i < input->node_count; i++) {
		if (is_wanted(input->nodes[i].statement) && random_below(random, ++count) == 0)
			picked = &input->nodes[i];
	}
	return picked;
}

/* Numbers that are equal, next to each other or at an end find more mistakes than others do. */
static int64_t other_number(struct random *random, int64_t number, int64_t partner,
                            struct interval range)
{
	switch (random_below(random, 8)) {
	case 0: return number + 1;
	case 1: return number - 1;
	case 2: return partner;
	case 3: return partner + (random_chance(random, 50) ? 1 : -1);
	case 4: return random_chance(random, 50) ? range.min : range.max;
	case 5: return random_in(random, near_zero(range, 9));
	case 6: return random_chance(random, 50) ? number / 2 : number * 2;
	default: return random_in(random, range);
	}
}

static void change_cell(const struct walk *walk, const struct grid_view *view, size_t index,
                        struct random *random)
{
	const struct statement *grid = view->statement;
	const struct type_limits *limits = limits_of(walk, grid);
	int64_t *cell = &view->cells[index];
	int64_t *partner = &view->cells[random_below(random, cell_count(view))];
	int64_t old = *cell;

	/* A swap keeps the counts, and it moves a start or a goal. */
	if (random_chance(random, 30)) {
		*cell = *partner;
		*partner = old;
		return;
	}
	/* The ground and the wall are the usual cells, so they come up more often. */
	size_t type = random_below(random, random_chance(random, 50)
	                                           ? smaller_of(grid->type_count, WALL_TYPE + 1)
	                                           : grid->type_count);

	*cell = clamp(other_number(random, old, *partner, limits[type].symbols),
	              limits[type].symbols);
}

/* Cells that change together are often neighbours, which makes or breaks a piece of wall. */
static void change_cells(struct walk *walk, const struct node *node, struct random *random)
{
	static const size_t counts[] = {1, 1, 1, 2, 2, 3, 4, 6};
	struct grid_view view = view_of(walk->input, node);
	size_t cells = cell_count(&view);
	const size_t steps[] = {1, view.cols, cells - 1, cells - view.cols};
	bool are_neighbours = random_chance(random, 40);
	size_t index = random_below(random, cells);

	if (!find_limits(walk, node->statement))
		return;
	for (size_t count = ONE_OF(random, counts); count > 0; count--) {
		/* The cells below the diagonal of a symmetric grid only follow their images. */
		if (has_rule(node->statement, RULE_SYMMETRIC))
			index = smaller_of(index, image_of(&view, index));
		change_cell(walk, &view, index, random);
		index = are_neighbours ? (index + ONE_OF(random, steps)) % cells
		                       : random_below(random, cells);
	}
}

static struct change change_number(struct walk *walk, const struct node *node,
                                   struct random *random)
{
	static const int64_t size_steps[] = {-2, -1, -1, 1, 1, 1, 2};
	const struct input *input = walk->input;
	size_t nth = random_below(random, node->statement->field_count);

	while (!is_own_number(&node->statement->fields[nth]))
		nth = (nth + 1) % node->statement->field_count;
	const struct field *field = &node->statement->fields[nth];
	struct change change = {.value = node->first_value + nth};
	int64_t old = input->values[change.value];
	int64_t partner = input->values[random_below(random, input->value_count)];
	struct interval range = only(old);

	find_range(walk, field, &range);
	if (field->choice_count > 0) {
		change.number =
			number_of_option(field, random_in(random, options_of(field, range)));
		return change;
	}
	if (field->role == ROLE_VALUE) {
		change.number = clamp(other_number(random, old, partner, range), range);
		change.first_row = change.first_col = MAX_CELLS;
		return change;
	}
	size_t places = (size_t)clamp(old, (struct interval){.min = 1, .max = MAX_CELLS});

	change.number = clamp(old + ONE_OF(random, size_steps), range);
	change.first_row = random_below(random, places);
	change.first_col =
		random_chance(random, 50) ? change.first_row : random_below(random, places);
	return change;
}

/* A swap is the only small change that a permutation allows. */
static void swap_with_other_round(const struct input *input, const struct node *node,
                                  struct random *random)
{
	size_t nth = random_below(random, node->statement->field_count);
	int64_t *own = &input->values[node->first_value + nth], *other = own;
	int64_t number = *own;
	size_t count = 0;

	for (size_t i = 0; i < input->node_count; i++)
		if (input->nodes[i].statement == node->statement &&
		    random_below(random, ++count) == 0)
			other = &input->values[input->nodes[i].first_value + nth];
	*own = *other;
	*other = number;
}

/* The other numbers are sizes, which must stay with the grids and the rounds that they count. */
static bool has_only_listed_values(const struct statement *statement)
{
	for (size_t i = 0; i < statement->field_count; i++)
		if (statement->fields[i].role != ROLE_VALUE)
			return false;
	return statement->keyword == NUMBERS && is_in_list(statement->fields);
}

/* Gives the walk the numbers that held at this node. */
static void recall_up_to(struct walk *walk, const struct node *last)
{
	for (const struct node *node = walk->input->nodes; node <= last; node++)
		for (size_t i = 0; i < node->statement->field_count; i++)
			walk->numbers[node->statement->fields[i].index] =
				walk->input->values[node->first_value + i];
}

bool mutate(const struct form *form, const struct input *old, struct random random,
            struct input *input)
{
	struct change change = {.value = NO_CHANGE, .first_row = random_below(&random, MAX_CELLS)};
	struct input edited = {0};
	struct walk walk;

	copy_input(&edited, old);
	start_walk(&walk, form, &edited);
	const struct node *grid = pick_node(&edited, is_grid, &random);
	const struct node *numbers = pick_node(&edited, has_own_numbers, &random);
	bool changes_number = numbers && (!grid || random_chance(&random, 35));

	if (changes_number && has_only_listed_values(numbers->statement) &&
	    random_chance(&random, 25)) {
		swap_with_other_round(&edited, numbers, &random);
	} else if (changes_number) {
		recall_up_to(&walk, numbers);
		change = change_number(&walk, numbers, &random);
	}
	if (grid && (!changes_number || random_chance(&random, 30))) {
		recall_up_to(&walk, grid);
		change_cells(&walk, grid, &random);
	}
	bool ok = refit(form, &edited, &change, input);

	end_walk(&walk);
	free_input(&edited);
	return ok;
}
