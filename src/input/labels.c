/*
 * The first two lines decide that a table has labels. If a later row does not agree, the table has
 * an empty cell or a short row in any other reading too, so it is refused.
 */
#include "input/labels.h"

#include "input/bare_rows.h"
#include "input/headings.h"

/* Removes the label from the current line, and reads the rest as a row. */
static bool read_labelled_row(struct parser *parser, struct headings headings, size_t line,
                              struct series *labels)
{
	struct csv_field label = take_csv_field(&parser->lines.current, headings.separator);
	struct width width = {.cols = headings.count, .line = line, .verb = "has headings for"};

	if (label.text.length == 0)
		return FAIL_LINE(&parser->text, "an empty cell at the start of the row, "
		                                "where the other rows have a label");
	if (!headings.has_corner && !label.is_quoted)
		return FAIL_LINE(&parser->text, "the row does not start with a label in quotes, "
		                                "as the other rows do");
	add_label(labels, label.text);

	/* What is left of a short row could be cut in another way, and so seem to be whole. */
	if (count_byte(trimmed(parser->lines.current), separator_byte(headings.separator)) == 0)
		return FAIL_LINE(&parser->text,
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
	struct headings headings =
		read_headings(parser->lines.current, &parser->cell_reader.lexicon);
	size_t line = parser->text.number;
	struct series labels = {0};
	bool is_sure = headings.are_words;

	parser->table.layout = LABELLED_TABLE;
	while (next_row_line(&parser->lines)) {
		if (labels.count == 0 && !headings.has_corner &&
		    has_only_quoted_label(parser->lines.current))
			is_sure = true;
		if (!read_labelled_row(parser, headings, line, &labels))
			return false;
	}
	if (has_failed(&parser->text))
		return false;
	if (!is_sure && !numbers_the_rows(&labels))
		return FAIL(&parser->text.error, line, 1,
		            "the top left cell is empty or missing, but the first column does "
		            "not number the rows; if it is a wall, write NA in it, and if the "
		            "table has labels, tail -n +%zu | %s removes them",
		            line + 1, cut_command(headings.separator));
	return check_grid_style(&parser->grid_style, &parser->lines, END_OF_FILE);
}
