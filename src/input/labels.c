/*
 * The first two lines decide that a table has labels. If a later row does not agree, the table has
 * an empty cell or a short row in any other reading too, so it is refused.
 */
#include "input/labels.h"

#include "text/spellings.h"

enum { MIN_HEADINGS = 2 };

/* A heading or a label may hold any text, so it is cut by the rules of CSV. */
struct field {
	struct span text;
	bool is_quoted;
};

/* Removes a field, and the separator after it. */
static struct field take_csv_field(struct span *rest, enum separator separator)
{
	struct span line = after_leading(*rest, separator == TAB ? " " : " \t");
	bool is_in_quotes = false;
	size_t length = 0;

	for (; length < line.length; length++) {
		if (line.data[length] == '"')
			is_in_quotes = !is_in_quotes;
		else if (line.data[length] == separator_byte(separator) && !is_in_quotes)
			break;
	}
	*rest = span_after(line, smaller_of(length + 1, line.length));
	return (struct field){
		.text = trimmed(span_before(line, length)),
		.is_quoted = leading(line, "\"") > 0,
	};
}

struct headings {
	enum separator separator;
	size_t count;
	bool has_corner; /* An empty cell stands before them. */
	bool are_quoted, are_words, are_numbered;
};

static bool is_word(const struct lexicon *lexicon, struct span text)
{
	struct span after = text;
	double number;

	if (text.length == 0 || look_up(lexicon, text).symbol || parse_real(text, &number))
		return false;
	/* pandas gives this heading to a second column of labels, if a table is saved twice. */
	if (take_text(&after, "Unnamed: "))
		return false;
	/* A sign such as - or ? more likely marks a missing value. */
	return text.length > 1 || is_letter(text);
}

static void add_label(struct series *series, struct span label)
{
	uint64_t number;

	add_to_series(series, parse_number(label, &number) ? (double)number : NO_VALUE);
}

static struct headings read_headings(struct span line, const struct lexicon *lexicon)
{
	struct cut cut = find_cut(line, lexicon->is_mapped, true);
	struct headings headings = {.separator = cut.separator};
	struct series numbers = {0};
	struct span rest = line;

	if (cut.separator == NO_SEPARATOR || cut.has_outer_quotes)
		return headings;
	headings.has_corner = take_csv_field(&rest, cut.separator).text.length == 0;
	if (!headings.has_corner)
		rest = line;
	headings.are_quoted = true;
	headings.are_words = true;
	for (; !is_blank(rest, NULL); headings.count++) {
		struct field field = take_csv_field(&rest, cut.separator);

		headings.are_quoted = headings.are_quoted && field.is_quoted;
		headings.are_words = headings.are_words && is_word(lexicon, field.text);
		add_label(&numbers, field.text);
	}
	headings.are_numbered = rises(&numbers) && numbers.first <= 1;
	return headings;
}

/* R puts its labels in quotes, but not its numbers. Then any heading is sure to be one. */
static bool has_only_quoted_label(struct span row)
{
	return leading(after_leading(row, " \t"), "\"") > 0 && count_byte(row, '"') == 2;
}

static bool is_first_row(struct span row, struct headings headings)
{
	bool are_no_cells = headings.are_words || headings.are_numbered;
	struct span rest = row;
	struct field label = take_csv_field(&rest, headings.separator);
	size_t cols = 0;

	if (label.text.length == 0 || count_byte(row, separator_byte(headings.separator)) == 0)
		return false;
	for (; !is_blank(rest, NULL); cols++)
		take_csv_field(&rest, headings.separator);
	/* A row is short if its last values are missing. */
	if (headings.has_corner)
		return are_no_cells && cols <= headings.count;
	if (!headings.are_quoted || !label.is_quoted || cols != headings.count)
		return false;
	return are_no_cells || has_only_quoted_label(row);
}

bool starts_labelled_table(struct parser *parser)
{
	const struct parse_options *options = parser->options;

	if (!parser->lexicon.alphabet->wide || options->header || parser->record.case_number > 1)
		return false;
	if (leading(after_leading(parser->line, " "), ",;\t\"") == 0)
		return false;

	struct headings headings = read_headings(parser->line, &parser->lexicon);

	if (headings.count < MIN_HEADINGS)
		return false;

	struct bookmark bookmark = set_bookmark(parser);
	bool has_labels = next_line(parser) && !parser->margin_above.fence_line &&
	                  is_first_row(parser->line, headings);

	return_to_bookmark(parser, bookmark);
	return has_labels;
}

/* Removes the label from the current line, and reads the rest as a row. */
static bool read_labelled_row(struct parser *parser, struct headings headings, size_t line,
                              struct series *labels)
{
	struct field label = take_csv_field(&parser->line, headings.separator);
	struct width width = {.cols = headings.count, .line = line, .verb = "has headings for"};

	if (label.text.length == 0)
		return FAIL_LINE(parser, "an empty cell at the start of the row, "
		                         "where the other rows have a label");
	if (!headings.has_corner && !label.is_quoted)
		return FAIL_LINE(parser, "the row does not start with a label in quotes, "
		                         "as the other rows do");
	add_label(labels, label.text);

	/* What is left of a short row could be cut in another way, and so seem to be whole. */
	if (count_byte(trimmed(parser->line), separator_byte(headings.separator)) == 0)
		return FAIL_LINE(parser,
		                 "the row has fewer cells than line %zu has headings" NA_ADVICE,
		                 line);
	return read_bare_row(parser, width);
}

static bool numbers_the_rows(const struct series *labels)
{
	if (falls(labels) && labels->last <= 1)
		return true;
	return rises(labels) && labels->first <= 1;
}

bool read_labelled_table(struct parser *parser)
{
	struct headings headings = read_headings(parser->line, &parser->lexicon);
	size_t line = parser->text.number;
	struct series labels = {0};
	bool is_sure = headings.are_words;

	parser->table.layout = LABELLED_TABLE;
	while (next_row_line(parser)) {
		if (labels.count == 0 && !headings.has_corner &&
		    has_only_quoted_label(parser->line))
			is_sure = true;
		if (!read_labelled_row(parser, headings, line, &labels))
			return false;
	}
	if (has_failed(parser))
		return false;
	if (!is_sure && !numbers_the_rows(&labels))
		return FAIL(&parser->text.error, line, 1,
		            "the top left cell is empty or missing, but the first column does "
		            "not number the rows; if it is a wall, write NA in it, and if the "
		            "table has labels, tail -n +%zu | %s removes them",
		            line + 1, cut_command(headings.separator));
	return check_grid_style(parser, true);
}
