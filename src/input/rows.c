#include "input/rows.h"

#include "input/titles.h"

static bool check_width(struct parser *parser, size_t cols, struct width width)
{
	bool is_separated = parser->cell_reader.style.cut.separator != NO_SEPARATOR;
	bool first_is_separated = parser->grid_style.first_cut.separator != NO_SEPARATOR;
	bool has_numbers = parser->cell_reader.lexicon.alphabet->wide != 0;
	size_t column = 0;

	if (has_numbers && width.cols > 1 && cols > 1 && is_separated != first_is_separated)
		return FAIL_LINE(&parser->text, "separators stand in some rows only, "
		                                "so a number could be one cell or many");
	if (width.cols == 0 || cols == width.cols)
		return true;
	if (cols > width.cols)
		column = text_column(&parser->text, cell_place(&parser->cell_reader, width.cols));
	return FAIL(&parser->text.error, parser->text.number, column,
	            "row %zu has %zu cell%s, but line %zu %s %zu", parsed_grid(parser)->rows + 1,
	            cols, plural(cols), width.line, width.verb, width.cols);
}

/* Whether the current line could be from a drawing of walls, with spaces for the open ground. */
static bool could_have_open_spaces(const struct parser *parser)
{
	struct span line = trimmed(parser->lines.current);

	if (!parser->options->syntax || parser->cell_reader.lexicon.is_mapped[' '])
		return false;
	for (size_t i = 0; i < line.length; i++) {
		char byte = line.data[i];
		bool is_cell = parser->cell_reader.lexicon.of_byte[(unsigned char)byte].symbol != 0;

		if (byte != ' ' && (!is_cell || byte == OPEN || is_digit(byte)))
			return false;
	}
	return count_byte(line, ' ') > 0 || parser->grid_style.first_cut.separator == BLANKS;
}

/* Whether a fence of ~ was taken from the front of the first row, or from the end of this one. */
static bool has_lost_tildes(const struct parser *parser)
{
	const struct grid_style *style = &parser->grid_style;

	if (parser->lines.margin_below.tilde_count > 0)
		return true;
	return style->first_line && style->margin_above.last_tildes.line == style->first_line;
}

bool read_grid_row(struct parser *parser, struct width width)
{
	struct span cells;

	if (!read_cells(&parser->cell_reader, parser->lines.current, &cells) ||
	    !check_row_style(&parser->grid_style, &parser->lines) ||
	    !check_width(parser, cells.length, width)) {
		if (could_have_open_spaces(parser))
			add_to_error(&parser->text,
			             " (if spaces are open ground, use -m ' =open')");
		else if (has_lost_tildes(parser))
			add_to_error(&parser->text, " (~~~ is read as a fence, unless -m maps ~)");
		return false;
	}
	parser->words |= parser->cell_reader.style.words;
	if (parser->grid_style.has_sure_comma)
		parser->cell_reader.beside_decimal_commas = parser->grid_style.comma_cut.separator;

	const char *error = grid_add_row(parsed_grid(parser), cells);

	if (error)
		return FAIL_LINE(&parser->text, "%s", error);
	return !parser->syntax->check_row || parser->syntax->check_row(parser, cells);
}

/* In a contest's file, one or two numbers that are no row are the header of the next input. */
static bool is_next_header(const struct parser *parser)
{
	size_t numbers = read_numbers(parser->lines.current).count;

	if (parser->options->syntax || !parser->cell_reader.lexicon.unchanged)
		return false;
	return numbers == 1 || numbers == 2;
}

bool read_promised_row(struct parser *parser, struct promise promise)
{
	struct width width = {.cols = promise.cols, .line = promise.line, .verb = "promises"};
	size_t row = parsed_grid(parser)->rows + 1;
	size_t line;

	parser->cell_reader.has_one_column = promise.cols == 1;
	if (next_row_line(&parser->lines)) {
		if (read_grid_row(parser, width))
			return true;
		if (!is_next_header(parser))
			return false;
		clear_error(&parser->text.error);
		line = parser->text.number;
	} else {
		line = parser->text.number + 1;
	}
	return FAIL(&parser->text.error, line, 0, "row %zu is missing; line %zu promises %zu", row,
	            promise.line, promise.rows);
}

/* A line that is mostly cells is a row too many. A header or a note leaves the grid whole. */
static bool is_extra_row(struct parser *parser, size_t cols)
{
	struct span line = trimmed(parser->lines.current);
	struct size size;

	if (parser->options->header) {
		if (match_header(parser->options->header, parser->lines.current, &size))
			return false;
		if (line.length > 0 && leading(line, "0") == line.length)
			return true;
	}
	if (count_row_cells(&parser->cell_reader, parser->lines.current) == cols)
		return true;
	if (looks_like_title(&parser->cell_reader.lexicon, parser->lines.current) ||
	    read_numbers(line).count > 0 || find_map_header(parser))
		return false;

	struct character_counts counts =
		count_characters(&parser->cell_reader.lexicon, parser->lines.current);

	return counts.symbols > counts.letters;
}

bool check_after_rows(struct parser *parser, struct promise promise)
{
	while (next_row_line(&parser->lines)) {
		if (is_extra_row(parser, promise.cols))
			return FAIL_LINE(&parser->text, "an extra row; line %zu promises %zu",
			                 promise.line, promise.rows);
		if (!is_blank(parser->lines.current, NULL)) {
			unread_line(&parser->lines);
			return check_grid_style(&parser->grid_style, &parser->lines, MORE_TEXT);
		}
	}
	/* An error here comes after a whole grid. The search for the next input meets it again. */
	clear_error(&parser->text.error);
	return check_grid_style(&parser->grid_style, &parser->lines, END_OF_FILE);
}

bool read_promised_rows(struct parser *parser, struct promise promise)
{
	for (size_t row = 0; row < promise.rows; row++)
		if (!read_promised_row(parser, promise))
			return false;
	return check_after_rows(parser, promise);
}
