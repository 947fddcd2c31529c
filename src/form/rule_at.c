/* at ROW COL SYMBOL: the grid has this symbol at this place. */
#include <inttypes.h>

#include "form/rules.h"
#include "lib/memory.h"

static bool parse(struct form_parser *parser, struct span rest)
{
	if (count_words(rest) != 3)
		return wrong_shape(parser, "at ROW COL SYMBOL");
	struct span row = take_word(&rest);
	struct span col = take_word(&rest);

	return find_grid_above(parser) && parse_place(parser, row) && parse_place(parser, col) &&
	       parse_fixed_symbol(parser, rest);
}

static bool find_place(struct walk *walk, const struct statement *at, size_t *index)
{
	struct grid_view view = latest_view(walk, at->grid);
	int64_t row, col;

	if (!find_row_and_col(walk, at, &row, &col))
		return false;
	if (row < 1 || row > (int64_t)view.rows || col < 1 || col > (int64_t)view.cols)
		return FAIL_AT(walk, at,
		               "row %" PRId64 ", column %" PRId64
		               " is outside a grid of %zu by %zu",
		               row, col, view.rows, view.cols);
	*index = (size_t)(row - 1) * view.cols + (size_t)(col - 1);
	return true;
}

static bool check(struct walk *walk, const struct statement *at)
{
	size_t index;

	if (!find_place(walk, at, &index) || !expect_symbol(walk, at, index))
		return false;
	if (!has_rule(at->grid, RULE_CONNECTED))
		return true;
	if (!RESERVE(walk->places, walk->place_capacity, walk->place_count + 1))
		die(OUT_OF_MEMORY);
	walk->places[walk->place_count++] = (struct place){.grid = at->grid, .index = index};
	return true;
}

const struct rule at_rule = {.id = RULE_AT, .word = "at", .parse = parse, .check = check};
