#include "input/headings.h"

enum { MIN_HEADINGS = 2 };

struct csv_field take_csv_field(struct span *rest, enum separator separator)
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
	return (struct csv_field){
		.text = trimmed(span_before(line, length)),
		.is_quoted = leading(line, "\"") > 0,
	};
}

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

void add_label(struct series *series, struct span label)
{
	uint64_t number;

	add_to_series(series, parse_number(label, &number) ? (double)number : NO_VALUE);
}

struct headings read_headings(struct span line, const struct lexicon *lexicon)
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
		struct csv_field field = take_csv_field(&rest, cut.separator);

		headings.are_quoted = headings.are_quoted && field.is_quoted;
		headings.are_words = headings.are_words && is_word(lexicon, field.text);
		add_label(&numbers, field.text);
	}
	headings.are_numbered = rises(&numbers) && numbers.first <= 1;
	return headings;
}

bool has_only_quoted_label(struct span row)
{
	return leading(after_leading(row, " \t"), "\"") > 0 && count_byte(row, '"') == 2;
}

static bool is_first_row(struct span row, struct headings headings)
{
	bool are_no_cells = headings.are_words || headings.are_numbered;
	struct span rest = row;
	struct csv_field label = take_csv_field(&rest, headings.separator);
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

	if (!parser->cell_reader.lexicon.alphabet->wide || options->header ||
	    parser->record.case_number > 1)
		return false;
	if (leading(after_leading(parser->lines.current, " "), ",;\t\"") == 0)
		return false;

	struct headings headings =
		read_headings(parser->lines.current, &parser->cell_reader.lexicon);

	if (headings.count < MIN_HEADINGS)
		return false;

	struct bookmark bookmark = set_bookmark(&parser->lines);
	bool has_labels = next_line(&parser->lines) && !parser->lines.margin_above.fence_line &&
	                  is_first_row(parser->lines.current, headings);

	return_to_bookmark(&parser->lines, bookmark);
	return has_labels;
}
