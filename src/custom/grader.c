/* What the judge needs to know about a custom input. Its answer comes from a reference program. */
#include "custom/custom.h"
#include "formgen/make.h"
#include "formgen/refit.h"

/* A grid whose one side is always 1 is a list, such as a line of N numbers. */
static bool is_list(const struct statement *grid)
{
	for (size_t side = ROW_FIELD; side <= COL_FIELD; side++) {
		const struct bounds *bounds = &grid->fields[side].bounds;

		if (is_constant(bounds) && bounds->max.constant == 1)
			return true;
	}
	return false;
}

static bool counts_cases(const struct statement *statement)
{
	return statement->keyword == REPEAT && statement->fields->role == ROLE_CASES;
}

static unsigned traits(const struct record *record)
{
	const struct input *input = &custom_of(record)->input;
	unsigned found = 0;

	for (size_t i = 0; i < input->node_count; i++) {
		const struct node *node = &input->nodes[i];
		const struct statement *statement = node->statement;

		if (statement->keyword == GRID && !is_list(statement)) {
			struct grid_view view = view_of(input, node);

			found |= grid_traits(view.rows, view.cols);
		} else if (statement->keyword == REPEAT && input->values[node->first_value] > 1) {
			if (counts_cases(statement) || holds_grid(statement))
				found |= TRAIT_CASES;
		}
	}
	return found;
}

/* Counts the cells, and the lines in repeats that have no grid, which are lists of pieces. */
static size_t size_of_input(const struct input *input)
{
	size_t count = 0;

	for (size_t i = 0; i < input->node_count; i++) {
		const struct statement *statement = input->nodes[i].statement;

		if (statement->keyword == GRID) {
			struct grid_view view = view_of(input, &input->nodes[i]);

			count += cell_count(&view);
		} else if (statement->keyword == NUMBERS) {
			if (statement->outer && !holds_grid(statement->outer))
				count++;
		}
	}
	return count;
}

static size_t size(const struct record *record)
{
	return size_of_input(&custom_of(record)->input);
}

static size_t least_size(const struct record *record)
{
	struct input least = {0};
	struct error error = {0};
	bool is_made = make_least_input(&least, &custom_of(record)->form, &error);
	size_t count = is_made ? size_of_input(&least) : size(record);

	free_input(&least);
	return count;
}

/* Returns the index of the value that says how many cases there are, or else NO_CHANGE. */
static size_t find_case_count(const struct input *input)
{
	for (size_t i = 0; i < input->node_count; i++) {
		const struct statement *statement = input->nodes[i].statement;

		for (size_t nth = 0; nth < statement->field_count; nth++)
			if (statement->fields[nth].role == ROLE_CASES)
				return input->nodes[i].first_value + nth;
	}
	return NO_CHANGE;
}

static bool pick_case(const struct record *record, size_t index, struct record *alone)
{
	const struct custom *all = custom_of(record);
	size_t value = find_case_count(&all->input);
	struct change drop_later = {
		.value = value, .number = (int64_t)index + 1, .first_row = index + 1};
	struct change drop_earlier = {.value = value, .number = 1};
	struct input first_cases = {0}, one_case = {0};

	if (value == NO_CHANGE || drop_later.number > all->input.values[value])
		return false;
	bool ok = refit(&all->form, &all->input, &drop_later, &first_cases) &&
	          refit(&all->form, &first_cases, &drop_earlier, &one_case) &&
	          one_case.values[value] == 1 &&
	          set_custom(alone, &all->form, input_text(&one_case));

	free_input(&first_cases);
	free_input(&one_case);
	return ok;
}

static bool make_custom_probe(const struct record *failing, uint64_t draw, struct record *probe)
{
	static const enum side sides[] = {SIDE_TINY, SIDE_SMALL, SIDE_SMALL};
	static const enum cases cases[] = {CASES_ONE, CASES_ONE, CASES_ONE,
	                                   CASES_FEW, CASES_FEW, CASES_MANY};
	struct random random = {.state = draw};
	struct plan plan = random_plan(&random, ONE_OF(&random, sides));

	plan.cases = ONE_OF(&random, cases);
	if (random_chance(&random, 40))
		plan.square_side = (int64_t)random_between(&random, 2, 8);
	else if (random_chance(&random, 15))
		plan.rows = SIDE_LEAST;
	else if (random_chance(&random, 15))
		plan.cols = SIDE_LEAST;
	return make_planned(probe, &custom_of(failing)->form, &plan, random);
}

const struct grader custom_grader = {
	.kind = &custom_kind,
	.formats = &custom_text_formats,
	.shrink = shrink_custom,
	.traits = traits,
	.size = size,
	.make_probe = make_custom_probe,
	.parser_options = " -f FORM",
	.sources = &custom_sources,
	.least_size = least_size,
	.pick_case = pick_case,
};
