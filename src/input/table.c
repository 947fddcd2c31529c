#include "input/table.h"

#include "grid/matrix.h"
#include "lib/decimal.h"
#include "lib/scan.h"
#include "text/spellings.h"

void add_to_series(struct series *series, double number)
{
	bool can_count = number >= 0 && number <= (double)UINT32_MAX && is_whole(number);

	if (series->count == 0)
		series->first = number;
	if (!can_count || number != series->first + (double)series->count)
		series->cannot_rise = true;
	if (!can_count || number != series->first - (double)series->count)
		series->cannot_fall = true;
	series->last = number;
	series->count++;
}

static bool may_count(const struct series *series)
{
	return rises(series) || falls(series);
}

/* Adds cells from the start of the line. It stops early, since few series count for long. */
static void add_cells(struct series *series, struct span line, struct cut cut, size_t max_count)
{
	struct cutter cutter = start_cutter(line, NULL, cut);
	struct token cell;

	for (size_t i = 0; i < max_count && may_count(series) && next_cell(&cutter, &cell); i++) {
		double number;

		add_to_series(series, parse_real(cell.text, &number) ? number : NO_VALUE);
		if (leading(cell.text, DIGITS) < cell.text.length)
			series->has_point = true;
	}
}

/* A program writes every float with a point, so a number with no point is of another type. */
static bool is_float_row(struct span line, struct cut cut)
{
	struct cutter cutter = start_cutter(line, NULL, cut);
	struct token cell;
	bool has_float = false;

	next_cell(&cutter, &cell);
	while (next_cell(&cutter, &cell)) {
		size_t digits = leading(cell.text, DIGITS);

		if (digits == cell.text.length)
			return false;
		if (digits > 0)
			has_float = true;
	}
	return has_float;
}

bool is_one_decimal(struct span line)
{
	struct span rest = trimmed(line);
	uint64_t digits;

	return take_number(&rest, &digits) && take_text(&rest, ".") && parse_number(rest, &digits);
}

bool ends_with_empty_cell(struct span line)
{
	return trailing(before_trailing(line, " \""), ",;\t") > 0;
}

static bool starts_with_number(struct span line)
{
	struct span field;
	double number;

	return take_field(&line, &field) && parse_real(field, &number);
}

static void note_quotes(struct table *table, size_t row, struct span line)
{
	size_t quotes = count_byte(line, '"');

	if (row == 0)
		table->has_quoted_row = quotes == 2 * table->first_row.count;
	else if (row == 1 && quotes > 0)
		table->has_quoted_row = false;
	if (quotes == 2 && table->quoted_labels == row && leading(after_leading(line, " \t"), "\""))
		table->quoted_labels++;
}

void note_table_row(struct table *table, size_t row, struct span line, struct cut cut)
{
	if (row == 0)
		table->first = read_numbers(line);
	if (cut.separator == NO_SEPARATOR) {
		if (table->decimal_rows == row && is_one_decimal(line))
			table->decimal_rows++;
		return;
	}
	if (row == 0) {
		add_cells(&table->first_row, line, cut, SIZE_MAX);
		table->ends_empty = ends_with_empty_cell(line);
	}
	if (table->has_corner && !starts_with_number(line))
		table->has_corner = false;
	if (row == 1)
		table->has_float_row = is_float_row(line, cut);
	if (may_count(&table->first_column))
		add_cells(&table->first_column, line, cut, 1);
	if (!cut.has_outer_quotes && (row <= 1 || table->quoted_labels == row))
		note_quotes(table, row, line);
}

const char *cut_command(enum separator separator)
{
	switch (separator) {
	case COMMA: return "cut -d, -f2-";
	case SEMICOLON: return "cut -d';' -f2-";
	case TAB: return "cut -f2-";
	default: return "awk '{ $1 = \"\"; print }'";
	}
}
