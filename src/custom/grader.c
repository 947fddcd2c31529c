/* What the judge needs to know about a custom input. Its answer comes from a reference program. */
#include "custom/custom.h"

static unsigned traits(const struct record *record)
{
	const struct input *input = &custom_of(record)->input;
	unsigned found = 0;

	for (size_t i = 0; i < input->node_count; i++) {
		const struct node *node = &input->nodes[i];

		if (node->statement->keyword == GRID) {
			struct grid_view view = view_of(input, node);

			found |= grid_traits(view.rows, view.cols);
		} else if (node->statement->keyword == REPEAT) {
			if (input->values[node->first_value] > 1 && holds_grid(node->statement))
				found |= TRAIT_CASES;
		}
	}
	return found;
}

/* Counts the cells, and the lines in repeats that have no grid, which are lists of pieces. */
static size_t size(const struct record *record)
{
	const struct input *input = &custom_of(record)->input;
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

const struct grader custom_grader = {
	.kind = &custom_kind,
	.formats = &custom_text_formats,
	.shrink = shrink_custom,
	.traits = traits,
	.size = size,
	.make_probe = make_custom_probe,
	.parser_options = " -f FORM",
};
