/*
 * diagonal SYMBOL: the main diagonal has this symbol. If the symbol is not among the CELLs, then
 * the reader of a row accepts it only on the diagonal.
 */
#include "form/rules.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	if (count_words(rest) != 1)
		return wrong_shape(parser, "diagonal SYMBOL");
	if (!find_grid_above(parser))
		return false;
	struct statement *grid = writable(parser, parser->statement->grid);

	if (grid->diagonal)
		return FAIL_FORM(parser, "line %zu gives this diagonal already",
		                 grid->diagonal->line);
	grid->diagonal = parser->statement;
	return parse_extra_symbol(parser, rest);
}

static bool check(struct walk *walk, const struct statement *rule)
{
	struct grid_view view = latest_view(walk, rule->grid);

	for (size_t i = 0; i < view.rows && i < view.cols; i++)
		if (!expect_symbol(walk, rule, i * view.cols + i))
			return false;
	return true;
}

const struct rule diagonal_rule = {
	.id = RULE_DIAGONAL,
	.word = "diagonal",
	.parse = parse,
	.check = check,
};
