#include "input/style.h"

#define AMONG_ROWS "A fence cannot stand among the rows"
#define ROW_NAMES_ADVICE " (if the table has headings and names of rows, save it without them)"
#define NO_PARTNER "It is as wide as the rows, and no fence is on their other side"

static bool refuse_fence(const struct lines *lines, size_t line, const char *reason)
{
	return FAIL(&lines->text->error, line, 0,
	            "is this a Markdown fence, or a row? %s; -m maps cells such as ~", reason);
}

/* A tab at the start of a row is indentation only if every row has it. */
static bool check_tabs(struct grid_style *style, const struct lines *lines, bool is_first)
{
	size_t tabs = count_leading_tabs(lines);

	if (is_first || tabs < style->min_tabs)
		style->min_tabs = tabs;
	if (lines->cell_reader->style.cut.separator == TAB && tabs > style->max_tabs) {
		style->max_tabs = tabs;
		style->max_tabs_line = lines->text->number;
	}
	if (style->max_tabs <= style->min_tabs)
		return true;

	bool is_corner = style->max_tabs_line == style->first_line;

	return FAIL(&lines->text->error, style->max_tabs_line, 1,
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

static void note_points(struct grid_style *style, const struct lines *lines)
{
	struct span line = lines->current;

	if (!memchr(line.data, '.', line.length))
		return;

	size_t point = find_decimal_point(line);

	if (point == line.length)
		return;

	size_t start = point - trailing(span_before(line, point), DIGITS);
	size_t end = point + leading(span_after(line, point), DIGITS ".");

	style->point = sample_of(lines->text, span_between(line.data + start, line.data + end));
}

static void note_commas(struct grid_style *style, const struct lines *lines)
{
	const struct row_style *row = &lines->cell_reader->style;

	if (row->comma_cell.length > 0 && style->comma.line == 0) {
		style->comma = sample_of(lines->text, row->comma_cell);
		style->comma_cut = row->cut;
	}
	if (row->has_sure_comma)
		style->has_sure_comma = true;
	if (row->cut.separator == COMMA && row->cut.has_outer_quotes)
		style->quoted_comma_line = lines->text->number;
	else if (row->cut.separator == COMMA)
		style->plain_comma_line = lines->text->number;
}

bool check_row_style(struct grid_style *style, const struct lines *lines)
{
	const struct cell_reader *reader = lines->cell_reader;
	bool is_first = style->first_line == 0;
	bool has_numbers =
		reader->lexicon.alphabet->wide && reader->style.cut.separator != NO_SEPARATOR;

	if (is_first) {
		style->first_cut = reader->style.cut;
		style->first_line = lines->text->number;
		style->margin_above = lines->margin_above;
	} else if (lines->margin_above.fence_line) {
		return refuse_fence(lines, lines->margin_above.fence_line, AMONG_ROWS);
	}
	if (reader->style.has_rounded_cost)
		style->has_rounded_cost = true;
	if (has_numbers && style->point.line == 0)
		note_points(style, lines);
	note_commas(style, lines);
	return check_tabs(style, lines, is_first);
}

static bool check_commas(const struct grid_style *style, const struct lines *lines)
{
	/* Among rows such as 1,5;2,5 the row 3,5 would be one cell, and so would "3,5". */
	size_t odd_line = style->quoted_comma_line;

	if (style->comma.line == 0)
		return true;
	if (style->comma_cut.separator != COMMA && style->plain_comma_line)
		odd_line = style->plain_comma_line;
	if (odd_line)
		return FAIL(&lines->text->error, odd_line, 0,
		            "commas stand between the cells here, but line %zu has a decimal comma",
		            style->comma.line);
	return true;
}

/* A line of ~ that is as wide as the rows is a fence only if it has a partner beyond them. */
static bool check_tildes(const struct grid_style *style, const struct lines *lines,
                         enum after_rows after)
{
	struct margin above = style->margin_above;
	struct margin below = lines->margin_above; /* The current line is past the rows. */
	size_t cols = lines->cell_reader->grid->cols;

	if (above.tilde_count > below.tilde_count && above.last_tildes.width == cols)
		return refuse_fence(lines, above.last_tildes.line, NO_PARTNER);

	/* A fence may also open above a header or a title, or open for the next input. */
	size_t first_tilde_line = lines->first_tilde_line;
	bool opened_earlier = first_tilde_line > 0 && first_tilde_line < style->first_line;
	size_t partners = above.tilde_count;

	if (partners == 0 && opened_earlier)
		partners = 1;
	if (after == END_OF_FILE && below.tilde_count > partners &&
	    below.first_tildes.width == cols)
		return refuse_fence(lines, below.first_tildes.line, NO_PARTNER);
	return true;
}

bool check_grid_style(const struct grid_style *style, const struct lines *lines,
                      enum after_rows after)
{
	return check_commas(style, lines) && check_tildes(style, lines, after);
}
