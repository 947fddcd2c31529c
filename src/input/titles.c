#include "input/titles.h"

#include "input/headers.h"
#include "input/headings.h"

enum { MAX_TITLE_LINES = 10000, MAX_TITLE_BYTES = 1 << 26 };

/* Markdown underlines a title with a row of - or =. */
static bool is_underline(struct span line)
{
	return line.length >= 3 && leading(line, "-=_ ") == line.length;
}

/* Counts the # and * that make the line a Markdown heading, or bold. */
static size_t count_heading_marks(struct span line)
{
	struct span after_hashes = after_leading(line, "#");
	size_t hashes = line.length - after_hashes.length;

	if (hashes > 0 && leading(after_hashes, " \t") == 0)
		return 0;

	struct span text = trimmed(after_hashes);
	size_t stars = leading(text, "*");
	size_t marks = 0;

	if (hashes > 0)
		marks += hashes + trailing(text, "#");
	if (stars >= 2 && count_byte(text, '*') == 2 * stars)
		marks += 2 * stars;
	return marks;
}

/* Markdown quotes a line with > in front of it. */
static struct span without_quote_marks(struct span line)
{
	return leading(trimmed(line), ">") ? after_leading(trimmed(line), "> \t") : line;
}

bool looks_like_title(const struct lexicon *lexicon, struct span text)
{
	struct character_counts counts = count_characters(lexicon, text);
	struct span line = without_quote_marks(text);

	if (counts.letters > counts.digits + counts.symbols)
		return true;
	/* A > alone is a blank line inside a quoted title. */
	if (counts.letters == 0)
		return counts.symbols == 0 && (is_underline(line) || line.length == 0);

	size_t marks = count_heading_marks(trimmed(line));

	return marks > 0 && counts.letters + marks > counts.symbols;
}

static bool starts_input(struct parser *parser)
{
	struct size size;

	if (find_map_header(parser))
		return true;
	if (parser->options->header &&
	    match_header(parser->options->header, parser->lines.current, &size))
		return true;
	if (starts_labelled_table(parser))
		return true;
	return !looks_like_title(&parser->cell_reader.lexicon, parser->lines.current) ||
	       count_row_cells(&parser->cell_reader, parser->lines.current) > 0;
}

/* Whether the input below the titles may be rows with no header. */
static bool may_have_bare_rows(const struct parser *parser)
{
	const struct parse_options *options = parser->options;

	if (!options->syntax || is_list(options->syntax) || options->header)
		return false;
	return parser->record.case_number == 1;
}

bool refuse_stray_text(struct parser *parser, size_t line)
{
	set_error(&parser->text.error, line, 0,
	          "text with no puzzle below it; a title stands above an input");
	if (!parser->options->syntax)
		add_to_error(&parser->text, " (for a grid of letters, use -k and -m)");
	return false;
}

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
	size_t line;
};

static struct shape shape_of_line(const struct parser *parser)
{
	struct shape shape = {.line = parser->text.number};

	shape.cut = cut_of_row(&parser->cell_reader, parser->lines.current);
	shape.cols = count_cells(parser, shape.cut).all;
	shape.leading_tabs = count_leading_tabs(&parser->lines);
	shape.leading_spaces = leading(parser->lines.current, " ");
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

/* Notes whether the current line, a title, could stand above a column of labels. */
static void note_headings(struct parser *parser, struct shape rows, struct cell_counts counts)
{
	struct table *table = &parser->table;
	size_t headings = counts.all - counts.empty;
	bool lacks_one = headings > 0 && headings + 1 == rows.cols;
	bool is_indented = leading(parser->lines.current, " ") > rows.leading_spaces;
	bool starts_empty = counts.empty > 0 &&
	                    leading(after_leading(parser->lines.current, " \""), ",;\t") > 0;

	if (rows.cut.separator == NO_SEPARATOR)
		return;
	table->heading_count = headings;
	if (lacks_one || headings == rows.cols)
		table->has_headings = true;
	if (lacks_one && (counts.empty == 1 || ends_with_empty_cell(parser->lines.current)))
		table->empty_heading = counts.before_empty;
	if (starts_empty && counts.all == rows.cols && headings >= counts.empty)
		table->has_corner = true;
	if (rows.cut.separator == BLANKS && lacks_one && headings > 1 && is_indented)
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

/*
 * Every line looked like a title, so the last ones may be rows of letters. They start at the last
 * change of width, and the error is given there.
 */
static bool refuse_letters(struct parser *parser, size_t last_line)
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

bool skip_to_input(struct parser *parser)
{
	bool keeps_titles = may_have_bare_rows(parser);
	size_t last_line = 0;
	size_t bytes = 0;

	parser->titles = (struct titles){0};
	for (size_t count = 0; next_line(&parser->lines); count++) {
		if (starts_input(parser))
			return true;
		if (count == 0) {
			parser->titles.first_line = parser->text.number;
			if (keeps_titles)
				text_save_line(&parser->text);
		}
		last_line = parser->text.number;
		bytes += parser->lines.current.length;
		/* These lines stay in memory. So much text is more likely to be rows of letters. */
		if (keeps_titles && (count == MAX_TITLE_LINES || bytes > MAX_TITLE_BYTES))
			break;
		if (count == MAX_TITLE_LINES)
			return FAIL_LINE(&parser->text, "over the limit of 10,000 title lines");
		if (!parser->titles.remark_line &&
		    parser->options->guesser->could_be_item(parser->lines.current))
			parser->titles.remark_line = parser->text.number;
	}
	if (parser->titles.first_line == 0 || has_failed(&parser->text))
		return false;
	if (keeps_titles)
		return refuse_letters(parser, last_line);
	return refuse_stray_text(parser, parser->titles.first_line);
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
		say("%s:%zu: warning: '%s' is skipped as a title; if it is a row, -m maps its cells",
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
