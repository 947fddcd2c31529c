/* The rows of a grid, under a header or with none. */
#include "input/parser.h"
#include "lib/memory.h"

bool start_input(struct parser *parser, const struct syntax *syntax)
{
	const struct parse_options *options = parser->options;

	parser->syntax = syntax;
	parser->landmarks = parser->promised_cols = 0;
	start_record(&parser->record, syntax->kind);
	start_lexicon(&parser->lexicon, &syntax->alphabet, &options->mappings);
	parser->text.may_hold_list = is_list(syntax);
	if (is_list(syntax))
		return !options->points.count ||
		       FAIL(&parser->text.error, 0, 0,
		            "-p needs a grid, but this is a list of chains");
	for (size_t i = 0; i < options->mappings.count; i++)
		if (!mapping_meaning(&options->mappings.items[i], &syntax->alphabet).symbol)
			return FAIL(&parser->text.error, 0, 0,
			            "-m names '%s', but a %s grid has no such cell",
			            options->mappings.items[i].to, syntax->kind->name);
	return true;
}

bool check_stated_size(struct parser *parser, uint64_t rows, uint64_t cols)
{
	const char *limit = grid_limit(rows, cols);

	if (rows == 0 || cols == 0)
		return FAIL_LINE(parser, "a grid cannot have a size of 0" OTHER_HEADERS);
	return !limit || FAIL_LINE(parser, "%s", limit);
}

/* Adds the current line. With cols, it must be that wide, as width_line promises or shows. */
static bool read_row(struct parser *parser, size_t cols, size_t width_line, const char *verb)
{
	struct grid *grid = parsed_grid(parser);
	struct span cells;

	if (!read_cells(parser, &cells))
		return false;
	if (grid->rows == 0)
		parser->first_is_separated = parser->is_separated;
	if (parser->lexicon.alphabet->large && cols > 1 && cells.length > 1 &&
	    parser->is_separated != parser->first_is_separated)
		return FAIL_LINE(
			parser,
			"separators stand in some rows only, so a number could be one cell or many");
	if (cols && cells.length != cols)
		return FAIL(&parser->text.error, parser->text.number,
		            cells.length > cols
		                    ? text_column(&parser->text, cell_place(parser, cols))
		                    : 0,
		            "row %zu has %zu cell%s, but line %zu %s %zu", grid->rows + 1,
		            cells.length, plural(cells.length), width_line, verb, cols);
	const char *error = grid_add_row(grid, cells);

	if (error)
		return FAIL_LINE(parser, "%s", error);
	return !parser->syntax->check_row || parser->syntax->check_row(parser, cells);
}

static bool reads_as_row(struct parser *parser, size_t cols)
{
	struct span cells;
	bool is_row = read_cells(parser, &cells) && cells.length == cols;

	clear_error(&parser->text.error);
	return is_row;
}

/* A line that is mostly cells is a row too many. A header or a note leaves the grid whole. */
static bool check_no_extra_row(struct parser *parser, size_t header_line)
{
	const struct grid *grid = parsed_grid(parser);
	uint64_t size[2];

	while (next_row_line(parser)) {
		bool is_header = parser->options->header && read_header_form(parser, size);
		bool is_row = !is_header && reads_as_row(parser, grid->cols);
		struct census census = take_census(parser);

		if (!is_row && is_blank(parser->line, NULL))
			continue;
		if (is_row || (!is_header && census.symbols > census.letters && !is_title(parser) &&
		               !is_map_header(parser->line) && !read_numbers(parser->line).count))
			return FAIL_LINE(parser, "an extra row; line %zu promises %zu", header_line,
			                 grid->rows);
		unread_line(parser);
		return true;
	}
	/* An error here is after a whole grid; the search for the next input meets it again. */
	clear_error(&parser->text.error);
	return true;
}

bool read_promised_rows(struct parser *parser, size_t rows, size_t cols, size_t header_line)
{
	parser->promised_cols = cols;
	for (size_t row = 1; row <= rows; row++) {
		bool ended = !next_row_line(parser);

		if (!ended && read_row(parser, cols, header_line, "promises"))
			continue;
		/* One or two numbers that are not cells are the header of the next input. */
		size_t numbers = ended ? 0 : read_numbers(parser->line).count;

		if (numbers && numbers <= 2 && !parser->options->syntax &&
		    parser->lexicon.unchanged)
			clear_error(&parser->text.error);
		return FAIL(&parser->text.error, parser->text.number + ended, 0,
		            "row %zu is missing; line %zu promises %zu", row, header_line, rows);
	}
	return check_no_extra_row(parser, header_line);
}

bool read_bare_rows(struct parser *parser)
{
	const struct grid *grid = parsed_grid(parser);
	size_t first_line = parser->text.number;
	bool spaced = false;

	do {
		if (grid->rows == 1)
			spaced = parser->after_blank;
		if (grid->rows > 1 && parser->after_blank != spaced)
			return FAIL_LINE(parser, "blank lines stand between some rows only; "
			                         "rows with no header make one grid");
		if (!read_row(parser, grid->cols, first_line, "has"))
			return false;
	} while (next_row_line(parser));
	return !has_failed(parser);
}

static bool put_points(struct parser *parser)
{
	const struct alphabet *alphabet = parser->lexicon.alphabet;
	const struct grid *grid = parsed_grid(parser);

	for (size_t i = 0; i < parser->options->points.count; i++) {
		struct position at = parser->options->points.items[i];

		if (!grid_holds(grid, at))
			return FAIL(
				&parser->text.error, 0, 0,
				"-p %zu,%zu is outside the grid, which has %zu row%s and %zu column%s",
				at.row + 1, at.col + 1, grid->rows, plural(grid->rows), grid->cols,
				plural(grid->cols));
		if (*grid_cell(grid, at) == alphabet->wall)
			return FAIL(&parser->text.error, 0, 0, "-p %zu,%zu is on a wall",
			            at.row + 1, at.col + 1);
		if (alphabet->marker)
			*grid_cell(grid, at) = alphabet->marker;
	}
	return true;
}

bool deliver_grid(struct parser *parser, size_t line)
{
	if (!settle_words(parser) || !put_points(parser) ||
	    (parser->syntax->finish_grid && !parser->syntax->finish_grid(parser, line)))
		return false;
	write_record(&parser->record);
	return true;
}

struct parser *open_trips(struct parser *parser)
{
	struct parser *trips = parser->trips;

	if (trips) {
		text_rewind(&trips->text);
	} else {
		trips = parser->trips = new_object(sizeof *trips);
		text_open(&trips->text, parser->options->trips);
	}
	/* It may be a pipe, so it is kept for the next grid. */
	text_save_start(&trips->text);
	return trips;
}
