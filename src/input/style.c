/*
 * Whether the rows of a grid agree on how they are written. A tab, a comma or a line of ~ can mean
 * two things in one row, and only the other rows can tell which.
 */
#include "input/parser.h"
#include "text/spellings.h"

#define AMONG_ROWS "A fence cannot stand among the rows"
#define NO_PARTNER "It is as wide as the rows, and no fence is on their other side"

static bool refuse_fence(struct parser *parser, size_t line, const char *reason)
{
	return FAIL(&parser->text.error, line, 0,
	            "is this a Markdown fence, or a row? %s; -m maps cells such as ~", reason);
}

size_t count_leading_tabs(const struct parser *parser)
{
	struct span line = parser->line;
	size_t tabs = 0;

	for (size_t i = 0; i < line.length && is_separator(line.data[i], parser->lexicon.is_mapped);
	     i++)
		if (line.data[i] == '\t')
			tabs++;
	return tabs;
}

/* A tab at the start of a row is indentation only if every row has it. */
static bool check_tabs(struct parser *parser, bool is_first)
{
	struct grid_style *style = &parser->grid_style;
	size_t tabs = count_leading_tabs(parser);

	if (is_first || tabs < style->min_tabs)
		style->min_tabs = tabs;
	if (parser->row_style.cut.separator == TAB && tabs > style->max_tabs) {
		style->max_tabs = tabs;
		style->max_tabs_line = parser->text.number;
	}
	if (style->max_tabs <= style->min_tabs)
		return true;

	bool is_corner = style->max_tabs_line == style->first_line;

	return FAIL(&parser->text.error, style->max_tabs_line, 1,
	            "an empty cell at the start of the row: a tab that other rows lack%s",
	            is_corner ? ROW_NAMES_ADVICE : "");
}

static struct sample sample_of(const struct text *text, struct span cell)
{
	return (struct sample){
		.line = text->number,
		.column = text_column(text, cell.data),
		.cell = excerpt(cell),
	};
}

/* Returns the offset of the first point that has a digit after it, or else the line's length. */
static size_t find_decimal_point(struct span line)
{
	for (size_t at = 0; at + 1 < line.length; at += BLOCK) {
		uint64_t points = block_match(line.data + at, '.');

		if (points)
			points &= block_range(line.data + at + 1, '0', '9');
		if (points && at + lowest_bit(points) + 1 < line.length)
			return at + lowest_bit(points);
	}
	return line.length;
}

static void note_points(struct parser *parser)
{
	struct span line = parser->line;
	size_t point = find_decimal_point(line);

	if (point == line.length)
		return;

	size_t start = point - trailing(span_before(line, point), DIGITS);
	size_t end = point + leading(span_after(line, point), DIGITS ".");

	parser->grid_style.point =
		sample_of(&parser->text, span_between(line.data + start, line.data + end));
}

static void note_commas(struct parser *parser)
{
	struct grid_style *style = &parser->grid_style;
	const struct row_style *row = &parser->row_style;

	if (row->comma_cell.length > 0 && style->comma.line == 0) {
		style->comma = sample_of(&parser->text, row->comma_cell);
		style->comma_cut = row->cut;
	}
	if (row->has_sure_comma)
		style->has_sure_comma = true;
	if (row->cut.separator == COMMA && row->cut.has_outer_quotes)
		style->quoted_comma_line = parser->text.number;
	else if (row->cut.separator == COMMA)
		style->plain_comma_line = parser->text.number;
}

bool check_row_style(struct parser *parser)
{
	struct grid_style *style = &parser->grid_style;
	bool is_first = parsed_grid(parser)->rows == 0;
	bool has_numbers =
		parser->lexicon.alphabet->wide && parser->row_style.cut.separator != NO_SEPARATOR;

	if (is_first) {
		style->first_cut = parser->row_style.cut;
		style->first_line = parser->text.number;
		style->margin_above = parser->margin_above;
	} else if (parser->margin_above.fence_line) {
		return refuse_fence(parser, parser->margin_above.fence_line, AMONG_ROWS);
	}
	parser->words |= parser->row_style.words;
	if (parser->row_style.has_rounded_cost)
		style->has_rounded_cost = true;
	if (has_numbers && style->point.line == 0)
		note_points(parser);
	note_commas(parser);
	return check_tabs(parser, is_first);
}

static bool check_commas(struct parser *parser)
{
	const struct grid_style *style = &parser->grid_style;
	/* Among rows such as 1,5;2,5 the row 3,5 would be one cell, and so would "3,5". */
	size_t odd_line = style->quoted_comma_line;

	if (style->comma.line == 0)
		return true;
	if (style->comma_cut.separator != COMMA && style->plain_comma_line)
		odd_line = style->plain_comma_line;
	if (odd_line)
		return FAIL(&parser->text.error, odd_line, 0,
		            "commas stand between the cells here, but line %zu has a decimal comma",
		            style->comma.line);
	return true;
}

/* A line of ~ that is as wide as the rows is a fence only if it has a partner beyond them. */
static bool check_tildes(struct parser *parser, bool is_at_end)
{
	const struct grid_style *style = &parser->grid_style;
	struct margin above = style->margin_above;
	struct margin below = parser->margin_above; /* The current line is past the rows. */
	size_t cols = parsed_grid(parser)->cols;

	if (above.tilde_count > below.tilde_count && above.last_tildes.width == cols)
		return refuse_fence(parser, above.last_tildes.line, NO_PARTNER);

	/* A fence may also open above a header or a title, or open for the next input. */
	size_t first_tilde_line = parser->first_tilde_line;
	bool opened_earlier = first_tilde_line > 0 && first_tilde_line < style->first_line;
	size_t partners = above.tilde_count;

	if (partners == 0 && opened_earlier)
		partners = 1;
	if (is_at_end && below.tilde_count > partners && below.first_tildes.width == cols)
		return refuse_fence(parser, below.first_tildes.line, NO_PARTNER);
	return true;
}

bool check_grid_style(struct parser *parser, bool is_at_end)
{
	return check_commas(parser) && check_tildes(parser, is_at_end);
}
