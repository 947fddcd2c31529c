/* border SYMBOL: the grid has this symbol all around its edge. */
#include "form/rules.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	if (count_words(rest) != 1)
		return wrong_shape(parser, "border SYMBOL");
	return find_grid_above(parser) && parse_fixed_symbol(parser, rest);
}

static bool check(struct walk *walk, const struct statement *border)
{
	struct grid_view view = latest_view(walk, border->grid);

	for (size_t i = 0; i < cell_count(&view); i = next_on_border(&view, i))
		if (!expect_symbol(walk, border, i))
			return false;
	return true;
}

const struct rule border_rule = {
	.id = RULE_BORDER,
	.word = "border",
	.parse = parse,
	.check = check,
};
