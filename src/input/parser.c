#include "input/parser.h"

#include <inttypes.h>

bool start_input(struct parser *parser, const struct syntax *syntax)
{
	const struct parse_options *options = parser->options;

	parser->syntax = syntax;
	parser->table = (struct table){0};
	parser->grid_style = (struct grid_style){0};
	parser->noted_walls = (struct noted_walls){0};
	parser->marker_count = 0;
	parser->text.may_hold_list = is_list(syntax);
	start_record(&parser->record, syntax->kind);
	parser->cell_reader.grid = is_list(syntax) ? NULL : parsed_grid(parser);
	parser->cell_reader.has_one_column = false;
	parser->cell_reader.beside_decimal_commas = NO_SEPARATOR;
	start_lexicon(&parser->cell_reader.lexicon, &syntax->alphabet, &options->mappings);
	if (is_list(syntax)) {
		if (options->points.count > 0)
			return FAIL_FILE(&parser->text, "-p needs a grid, but this is %s",
			                 syntax->list_name);
		return true;
	}
	for (size_t i = 0; i < options->mappings.count; i++) {
		const struct mapping *mapping = &options->mappings.items[i];

		if (!mapping->meaning.symbol)
			return FAIL_FILE(&parser->text,
			                 "-m names '%s', but a %s grid has no such cell",
			                 mapping->to, syntax->kind->name);
	}
	return true;
}

bool check_stated_size(struct parser *parser, uint64_t rows, uint64_t cols)
{
	const char *limit = grid_limit(rows, cols);

	if (rows == 0 || cols == 0)
		return FAIL_LINE(&parser->text, "a grid cannot have a size of 0" OTHER_HEADERS);
	if (limit)
		return FAIL_LINE(&parser->text, "%s", limit);
	return true;
}

/* Gives the cells that hold a word's placeholder their real meaning. */
static bool replace_placeholder(struct parser *parser, unsigned word)
{
	const struct grid *grid = parsed_grid(parser);
	struct word_meanings meanings = parser->cell_reader.lexicon.of_word[word];
	bool is_present = (parser->words & (1U << word)) != 0;
	struct meaning meaning = is_present ? meanings.if_present : meanings.if_absent;

	if (!meaning.symbol)
		return true;
	for (size_t i = 0; i < grid->cells.length; i++) {
		if (grid->cells.data[i] != placeholder(word))
			continue;
		grid->cells.data[i] = meaning.symbol;
		if (meaning.number > 0 &&
		    !set_cell_number(&parser->cell_reader.numbers, i, meaning.number))
			return FAIL_FILE(&parser->text, OUT_OF_MEMORY);
	}
	return true;
}

const char *wall_note(const struct parser *parser, struct position at)
{
	const struct grid *grid = parsed_grid(parser);
	struct span marks = parser->noted_walls.marks;
	size_t index = grid_index(grid, at);

	if (!grid_holds(grid, at) || index >= marks.length || !marks.data[index])
		return "";
	return parser->noted_walls.note;
}

static bool may_have_other_grids(const struct parser *parser)
{
	return parser->options->header || parser->record.case_number > 1;
}

void add_case_to_error(struct parser *parser)
{
	if (may_have_other_grids(parser))
		add_to_error(&parser->text, " (case %" PRIu64 ")", parser->record.case_number);
}

bool name_the_case(struct parser *parser, size_t line)
{
	if (may_have_other_grids(parser))
		parser->text.error.line = line;
	add_case_to_error(parser);
	return false;
}

static bool put_point(struct parser *parser, struct position at)
{
	const struct alphabet *alphabet = parser->cell_reader.lexicon.alphabet;
	const struct grid *grid = parsed_grid(parser);
	size_t row = at.row + 1;
	size_t col = at.col + 1;

	if (!grid_holds(grid, at))
		return FAIL_FILE(&parser->text,
		                 "-p %zu,%zu is outside the grid, "
		                 "which has %zu row%s and %zu column%s",
		                 row, col, grid->rows, plural(grid->rows), grid->cols,
		                 plural(grid->cols));
	if (*grid_cell(grid, at) == alphabet->wall)
		return FAIL_FILE(&parser->text, "-p %zu,%zu is on a wall%s", row, col,
		                 wall_note(parser, at));
	if (alphabet->marker)
		*grid_cell(grid, at) = alphabet->marker;
	return true;
}

bool deliver_grid(struct parser *parser, size_t line)
{
	const struct positions *points = &parser->options->points;

	for (unsigned word = 0; word < MAX_WORDS; word++)
		if (!replace_placeholder(parser, word))
			return false;
	for (size_t i = 0; i < points->count; i++)
		if (!put_point(parser, points->items[i]))
			return name_the_case(parser, line);
	if (parser->syntax->finish_grid && !parser->syntax->finish_grid(parser, line))
		return false;
	write_record(&parser->record);
	return true;
}
