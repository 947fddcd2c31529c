/* symmetric: the grid is square, and equals its mirror image in the main diagonal. */
#include "form/rules.h"
#include "form/symbols.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	if (rest.length)
		return wrong_shape(parser, "symmetric");
	return find_grid_above(parser);
}

static bool check_square(struct walk *walk, const struct statement *rule)
{
	struct grid_view view = latest_view(walk, rule->grid);

	if (view.rows != view.cols)
		return FAIL_AT(walk, rule, "the grid is %zu by %zu, but it must be square",
		               view.rows, view.cols);
	return true;
}

static bool check_grid(struct walk *walk, const struct statement *rule)
{
	struct grid_view view = latest_view(walk, rule->grid);

	for (size_t row = 0; row < view.rows; row++) {
		for (size_t col = 0; col < row; col++) {
			int64_t cell = view.cells[row * view.cols + col];
			int64_t image = view.cells[col * view.cols + row];

			if (cell == image)
				continue;
			walk->failed_row = row + 1;
			return FAIL_AT(
				walk, rule,
				"row %zu, column %zu is '%s', but row %zu, column %zu is '%s'",
				row + 1, col + 1, symbol_text(rule->grid, cell).text, col + 1,
				row + 1, symbol_text(rule->grid, image).text);
		}
	}
	return true;
}

const struct rule symmetric_rule = {
	.id = RULE_SYMMETRIC,
	.word = "symmetric",
	.limits_numbers = true,
	.parse = parse,
	.check = check_square,
	.check_grid = check_grid,
};
