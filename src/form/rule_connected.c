/* connected CELL ... [through CELL ...]: the cells with the first symbols are in one area. */
#include <stdlib.h>

#include "form/rules.h"
#include "lib/memory.h"

#define SHAPE "connected CELL ... [through CELL ...]"

/* Parses the CELLs up to 'through', or to the end of the line. */
static bool parse_cells(struct form_parser *parser, struct span *rest)
{
	size_t count = parser->statement->type_count;

	for (struct span after = *rest; after.length; *rest = after) {
		struct span word = take_word(&after);

		if (span_is(word, "through"))
			break;
		if (!parse_cell_of_rule(parser, word))
			return false;
	}
	return parser->statement->type_count > count || wrong_shape(parser, SHAPE);
}

/* The grid is checked once, and not in each round of a later repeat. */
static bool check_names(struct form_parser *parser)
{
	const struct statement *rule = parser->statement;

	for (size_t i = 0; i < rule->used.term_count; i++) {
		if (!rule->used.terms[i].is_name)
			continue;
		const struct field *field = &parser->form->fields[rule->used.terms[i].field];

		if (field->statement->outer && field->statement->outer > rule->grid)
			return FAIL_FORM(
				parser,
				"'%s' changes in each round, but the grid of line %zu does not",
				excerpt(field->name).text, rule->grid->line);
	}
	return true;
}

static bool parse(struct form_parser *parser, struct span rest)
{
	struct statement *rule = parser->statement;
	struct span after = rest;

	if (!find_grid_above(parser))
		return false;
	if (span_is(take_word(&after), "at")) {
		if (!has_rule(rule->grid, RULE_AT))
			return FAIL_FORM(parser, "'connected at' needs 'at' lines above it");
		rest = after;
	} else if (!parse_cells(parser, &rest)) {
		return false;
	}
	rule->joined_types = rule->type_count;
	bool has_through = rest.length > 0;

	if (has_through && !span_is(take_word(&rest), "through"))
		return wrong_shape(parser, SHAPE);
	if (has_through && !parse_cells(parser, &rest))
		return false;
	return rest.length ? wrong_shape(parser, SHAPE) : check_names(parser);
}

static bool find_symbols(struct walk *walk, const struct statement *rule)
{
	for (size_t i = 0; i < rule->type_count; i++) {
		enum arithmetic result = evaluate_bounds(&rule->types[i].symbols, walk->numbers,
		                                         &limits_of(walk, rule)[i].symbols);

		if (result != COMPUTED)
			return FAIL_AT(walk, rule, "%s", arithmetic_error(result));
	}
	return true;
}

enum passage passage_of(const struct walk *walk, const struct statement *rule, int64_t symbol)
{
	for (size_t i = 0; i < rule->type_count; i++)
		if (contains(limits_of(walk, rule)[i].symbols, symbol))
			return i < rule->joined_types ? JOINED : PASSABLE;
	return BLOCKED;
}

unsigned char *find_passages(const struct walk *walk, const struct statement *rule,
                             const int64_t *cells)
{
	struct grid_view view = latest_view(walk, rule->grid);
	unsigned char *passages = new_object(cell_count(&view));
	size_t end = smaller_of(state_of(walk, rule)->place_count, walk->place_count);

	for (size_t i = 0; i < cell_count(&view); i++)
		passages[i] = (unsigned char)passage_of(walk, rule, cells[i]);
	if (rule->joined_types > 0)
		return passages;
	for (size_t i = state_of(walk, rule->grid)->place_count; i < end; i++)
		if (walk->places[i].grid == rule->grid)
			passages[walk->places[i].index] = JOINED;
	return passages;
}

/* Blocks every cell that can be reached from the start. */
static void block_area(const struct grid_view *view, unsigned char *passages, size_t start)
{
	uint32_t *stack = new_object(cell_count(view) * sizeof *stack);
	size_t count = 0;

	stack[count++] = (uint32_t)start;
	passages[start] = BLOCKED;
	while (count > 0) {
		size_t neighbours[MAX_NEIGHBOURS];
		size_t found = find_neighbours(view->rows, view->cols, stack[--count], neighbours);

		for (size_t i = 0; i < found; i++) {
			if (passages[neighbours[i]] != BLOCKED) {
				passages[neighbours[i]] = BLOCKED;
				stack[count++] = (uint32_t)neighbours[i];
			}
		}
	}
	free(stack);
}

static size_t find_joined(const unsigned char *passages, size_t count)
{
	const unsigned char *found = memchr(passages, JOINED, count);

	return found ? (size_t)(found - passages) : count;
}

static bool check_grid(struct walk *walk, const struct statement *rule)
{
	struct grid_view view = latest_view(walk, rule->grid);
	unsigned char *passages = find_passages(walk, rule, view.cells);
	size_t count = cell_count(&view);
	size_t first = find_joined(passages, count);

	if (first < count)
		block_area(&view, passages, first);
	size_t apart = find_joined(passages, count);

	free(passages);
	if (apart == count)
		return true;
	walk->failed_row = apart / view.cols + 1;
	return FAIL_AT(walk, rule, "row %zu, column %zu is not connected to row %zu, column %zu",
	               walk->failed_row, apart % view.cols + 1, first / view.cols + 1,
	               first % view.cols + 1);
}

const struct rule connected_rule = {
	.id = RULE_CONNECTED,
	.word = "connected",
	.parse = parse,
	.check = find_symbols,
	.check_grid = check_grid,
};
