/* What the judge needs to know about a custom input. Its answer comes from a reference program. */
#include "formgen/exam.h"

static unsigned traits(const struct record *record)
{
	const struct input *input = &custom_of(record)->input;
	unsigned found = 0;

	for (size_t i = 0; i < input->part_count; i++) {
		const struct part *part = &input->parts[i];

		if (part->statement->keyword == GRID) {
			struct sheet sheet = sheet_of(input, part);

			found |= grid_traits(sheet.rows, sheet.cols);
		} else if (part->statement->keyword == REPEAT) {
			if (input->values[part->first_value] > 1 && holds_grid(part->statement))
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

	for (size_t i = 0; i < input->part_count; i++) {
		const struct statement *statement = input->parts[i].statement;

		if (statement->keyword == GRID) {
			struct sheet sheet = sheet_of(input, &input->parts[i]);

			count += cell_count(&sheet);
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
