#include "input/bare_titles.h"

struct cell_counts {
	size_t all, empty, known;
	size_t before_empty; /* How many cells stand before the first empty one. */
};

/* Counts the cells of the current line. A number counts as known, even if it is no cost. */
static struct cell_counts count_cells(const struct parser *parser, struct cut cut)
{
	const struct lexicon *lexicon = &parser->cell_reader.lexicon;
	struct cutter cutter = start_cutter(parser->lines.current, lexicon->is_mapped, cut);
	struct cell_counts counts = {0};

	for (struct token cell; next_cell(&cutter, &cell);) {
		double number;
		bool is_number = lexicon->alphabet->wide && parse_real(cell.text, &number);

		counts.all += 1 + cell.empty_cells;
		counts.empty += cell.empty_cells;
		if (counts.empty == 0)
			counts.before_empty++;
		if (is_number || look_up(lexicon, cell.text).symbol)
			counts.known++;
	}
	return counts;
}

/* The way in which the first row is cut, and what that gives. */
struct shape {
	struct cut cut;
	size_t cols;
	size_t leading_tabs, leading_spaces;
	size_t end_column;
	size_t line;
};

static size_t end_column(const struct parser *parser)
{
	struct span line = before_trailing(parser->lines.current, " ");

	return text_column(&parser->text, line.data + line.length);
}

static struct shape shape_of_line(const struct parser *parser)
{
	struct shape shape = {.line = parser->text.number};

	shape.cut = cut_of_row(&parser->cell_reader, parser->lines.current);
	shape.cols = count_cells(parser, shape.cut).all;
	shape.leading_tabs = count_leading_tabs(&parser->lines);
	shape.leading_spaces = leading(parser->lines.current, " ");
	shape.end_column = end_column(parser);
	/* Blanks between the words of a title do not make cells where the rows have commas. */
	shape.cut.is_loose = false;
	return shape;
}

/* Counts the cells of the current line as if it were one of the rows. */
static struct cell_counts count_as_row(const struct parser *parser, struct shape rows)
{
	struct cell_counts counts = count_cells(parser, rows.cut);
	size_t tabs = count_leading_tabs(&parser->lines);

	/* A tab that the rows lack is an empty cell. */
	if (rows.cut.separator == TAB && tabs > rows.leading_tabs) {
		counts.all += tabs - rows.leading_tabs;
		counts.empty += tabs - rows.leading_tabs;
	}
	return counts;
}

/* pandas writes one blank for the corner, or else it aligns the headings with the ends of cells. */
static bool has_blank_corner(const struct parser *parser, struct shape rows)
{
	size_t spaces = leading(parser->lines.current, " ");

	if (rows.cut.separator != BLANKS || spaces <= rows.leading_spaces)
		return false;
	return spaces == 1 || end_column(parser) == rows.end_column;
}

/* Notes whether the current line, a title, could stand above a column of labels. */
static void note_headings(struct parser *parser, struct shape rows, struct cell_counts counts)
{
	struct table *table = &parser->table;
	size_t headings = counts.all - counts.empty;
	bool lacks_one = headings + 1 == rows.cols;
	bool starts_empty = counts.empty > 0 &&
	                    leading(after_leading(parser->lines.current, " \""), ",;\t") > 0;

	if (rows.cut.separator == NO_SEPARATOR)
		return;
	table->heading_count = headings;
	if (headings > 0 && (lacks_one || headings == rows.cols))
		table->has_headings = true;
	if (starts_empty && counts.all == rows.cols && headings >= counts.empty)
		table->has_corner = true;
	/* A spreadsheet puts empty cells after a title, so one cell alone shows no more. */
	if (!lacks_one || headings < 2)
		return;
	if (counts.empty == 1 || ends_with_empty_cell(parser->lines.current))
		table->empty_heading = counts.before_empty;
	if (has_blank_corner(parser, rows))
		table->has_corner = true;
}

static bool could_be_headings(struct cell_counts counts, struct cut cut)
{
	if (cut.separator == NO_SEPARATOR)
		return counts.known == 0;
	return 2 * counts.known <= counts.all;
}

/* The current line looks like a title, so it does not read as a row, and this says why. */
static bool refuse_as_row(struct parser *parser)
{
	struct span cells;

	read_cells(&parser->cell_reader, parser->lines.current, &cells);
	return false;
}

/* The current line is no row. If only its first cell could be to blame, that may be a label. */
static void advise_on_labels(struct parser *parser)
{
	enum separator separator = parser->cell_reader.style.cut.separator;
	struct span field, rest = parser->lines.current;
	double number;

	if (!parser->cell_reader.lexicon.alphabet->wide || separator == NO_SEPARATOR)
		return;
	take_field(&rest, &field);
	if (!look_up(&parser->cell_reader.lexicon, field).symbol && !parse_real(field, &number))
		add_to_error(&parser->text, "; if the first column is labels, %s removes it",
		             cut_command(separator));
}

bool refuse_letters(struct parser *parser, size_t last_line)
{
	size_t cols = 0;

	text_rewind(&parser->text);
	for (size_t line = 0; line < last_line && next_line(&parser->lines);
	     line = parser->text.number) {
		struct shape shape = shape_of_line(parser);

		if (shape.cols != cols) {
			text_save_line(&parser->text);
			cols = shape.cols;
		}
	}
	text_rewind(&parser->text);
	next_line(&parser->lines);
	refuse_as_row(parser);
	advise_on_labels(parser);
	return false;
}

bool check_titles(struct parser *parser)
{
	if (parser->titles.first_line == 0)
		return true;

	struct shape rows = shape_of_line(parser);

	text_rewind(&parser->text);
	/* Where spaces are mapped, a line of them is a row too. */
	while (next_row_line(&parser->lines) && parser->text.number < rows.line &&
	       !is_blank(parser->lines.current, NULL)) {
		struct cell_counts counts = count_as_row(parser, rows);
		size_t line = parser->text.number;

		note_headings(parser, rows, counts);
		if (counts.all != rows.cols)
			continue;
		if (!could_be_headings(counts, rows.cut)) {
			refuse_as_row(parser);
			advise_on_labels(parser);
			add_to_error(&parser->text, "; if this is a title, -r %zu skips it", line);
			return false;
		}
		say("%s:%zu: warning: '%s' is skipped as a title; "
		    "if it is a row, -m maps its cells",
		    record_name(&parser->record), line,
		    excerpt(trimmed(parser->lines.current)).text);
	}
	return !has_failed(&parser->text);
}

void advise_on_headings(struct parser *parser)
{
	struct cut cut = parser->cell_reader.style.cut;
	struct cell_counts counts = count_cells(parser, cut);

	if (cut.separator != NO_SEPARATOR && counts.known == 0 && counts.empty == 0)
		add_to_error(&parser->text, "; if these are headings, -r %zu skips them",
		             parser->text.number);
	advise_on_labels(parser);
}
