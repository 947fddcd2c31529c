#include "input/bare_rows.h"

#include "input/bare_titles.h"

/* Returns a line in the margin that could be a row whose values are all missing, or 0. */
static size_t line_of_empty_cells(const struct parser *parser, const struct margin *margin)
{
	bool is_alike = margin->separator == parser->grid_style.first_cut.separator;

	return parser->cell_reader.lexicon.alphabet->wide && is_alike ? margin->separators_line : 0;
}

static bool check_spacing(struct parser *parser)
{
	const struct margin *margin = &parser->lines.margin_above;
	struct table *table = &parser->table;

	if (table->empty_line == 0)
		table->empty_line = line_of_empty_cells(parser, margin);
	if (parsed_grid(parser)->rows == 1)
		table->is_double_spaced = margin->has_blank_line;
	/* A fence among the rows has a message of its own. */
	if (margin->fence_line || margin->has_blank_line == table->is_double_spaced)
		return true;
	if (table->empty_line)
		return FAIL(&parser->text.error, table->empty_line, 0,
		            "a line of empty cells stands between some rows only" NA_ADVICE);
	return FAIL_LINE(&parser->text, "blank lines stand between some rows only; "
	                                "rows with no header make one grid");
}

bool read_bare_row(struct parser *parser, struct width width)
{
	if (parsed_grid(parser)->rows > 0 && !check_spacing(parser))
		return false;
	return read_grid_row(parser, width);
}

bool read_bare_rows(struct parser *parser)
{
	const struct grid *grid = parsed_grid(parser);
	struct width width = {.line = parser->text.number, .verb = "has"};
	bool is_table = parser->cell_reader.lexicon.alphabet->wide && !parser->options->rows_only;

	if (is_table)
		parser->table.layout = BARE_TABLE;
	do {
		if (!read_bare_row(parser, width)) {
			if (grid->rows == 0 && !parser->options->rows_only)
				advise_on_headings(parser);
			return false;
		}
		if (is_table)
			note_table_row(&parser->table, grid->rows - 1, parser->lines.current,
			               parser->cell_reader.style.cut);
		width.cols = grid->cols;
	} while (next_row_line(&parser->lines));
	return !has_failed(&parser->text) &&
	       check_grid_style(&parser->grid_style, &parser->lines, END_OF_FILE);
}

static void warn_of_empty(const struct parser *parser, size_t line, const char *what)
{
	say("%s:%zu: warning: %s is left out" NA_ADVICE, record_name(&parser->record), line, what);
}

void warn_of_empty_cells(const struct parser *parser)
{
	const struct grid_style *style = &parser->grid_style;
	const struct table *table = &parser->table;
	size_t cols = parsed_grid(parser)->cols;
	size_t line_above = line_of_empty_cells(parser, &style->margin_above);

	/* The size in a header shows that nothing is missing. */
	if (parser->options->header)
		return;
	if (table->empty_line)
		warn_of_empty(parser, table->empty_line, "a line of empty cells");
	/* pandas writes a table with decimals if any of its values is missing. */
	if (!writes_decimals(style))
		return;
	if (line_above && (!parser->titles.first_line || table->heading_count == cols))
		warn_of_empty(parser, line_above, "a line of empty cells");
	if (style->min_tabs > 0 && style->first_cut.separator == TAB)
		warn_of_empty(parser, style->first_line, "the empty cell before every row");
	if (table->ends_empty && table->heading_count > cols)
		warn_of_empty(parser, style->first_line, "the empty column under the last heading");
}
