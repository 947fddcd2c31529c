#include "output/text.h"

#include <inttypes.h>
#include <stdio.h>

#include "lib/decimal.h"

void put_styled(const struct view *view, const char *style, struct span text)
{
	bool styled = view->colour && *style;

	if (styled) {
		put_text(view->out, "\x1b[");
		put_text(view->out, style);
		put_char(view->out, 'm');
	}
	put_span(view->out, text);
	if (styled)
		put_text(view->out, "\x1b[0m");
}

void put_right(struct writer *out, uint64_t number, size_t width)
{
	put_repeated(out, ' ', width - count_digits(number));
	put_number(out, number);
}

void put_heading(struct view *view, const struct record *record, const char *summary)
{
	separate(view);
	put_styled(view, BOLD, span_of(record_name(record)));
	if (record->case_number > 1)
		put_format(view->out, ", case %" PRIu64, record->case_number);
	put_format(view->out, ":%s%s\n", *summary ? " " : "", summary);
}

void put_ruler(struct writer *out, size_t cols, size_t margin, bool spaced)
{
	size_t power = 1;

	while (power * 10 <= cols)
		power *= 10;
	for (; power > 0; power /= 10) {
		put_repeated(out, ' ', margin);
		for (size_t col = 1; col <= cols; col++) {
			if (spaced || col == 1)
				put_char(out, ' ');
			put_char(out, (char)(col < power ? ' ' : '0' + col / power % 10));
		}
		put_char(out, '\n');
	}
}

static const char *style_of(const struct symbol *symbols, char cell)
{
	while (!strchr(symbols->cells, cell))
		symbols++;
	return symbols->style;
}

/* Lists the symbols that the grid has, with their meanings. */
static void put_legend(const struct view *view, const struct grid *grid,
                       const struct symbol *symbols)
{
	size_t column = 0;

	for (const struct symbol *symbol = symbols; symbol->cells; symbol++) {
		char used[SCREEN_WIDTH];
		size_t count = 0;

		for (const char *cell = symbol->cells; *cell; cell++)
			if (memchr(grid->cells.data, *cell, grid->cells.length))
				used[count++] = *cell;
		if (count == 0)
			continue;

		struct span key =
			symbol->key ? span_of(symbol->key) : span_between(used, used + count);
		size_t width = strlen("   ") + key.length + strlen(" ") + strlen(symbol->meaning);

		if (column + width >= SCREEN_WIDTH)
			column = 0;
		put_text(view->out, column == 0 ? "\n  " : "   ");
		put_styled(view, symbol->style, key);
		put_format(view->out, " %s", symbol->meaning);
		column += width;
	}
	put_char(view->out, '\n');
}

void put_grid(const struct view *view, const struct grid *grid, const struct symbol *symbols,
              const struct grid *joins)
{
	size_t margin = 2 + count_digits(grid->rows);
	bool spaced = margin + 2 * grid->cols <= SCREEN_WIDTH;

	put_char(view->out, '\n');
	put_ruler(view->out, grid->cols, margin, spaced);
	for (struct position at = {0}; at.row < grid->rows; at.row++) {
		put_right(view->out, at.row + 1, margin);
		for (at.col = 0; at.col < grid->cols; at.col++) {
			const char *cell = grid_cell(grid, at);

			if (spaced && joins && *grid_cell(joins, at))
				put_styled(view, YELLOW, span_of("-"));
			else if (spaced || at.col == 0)
				put_char(view->out, ' ');
			if (view->colour)
				put_styled(view, style_of(symbols, *cell),
				           span_between(cell, cell + 1));
			else
				put_char(view->out, *cell);
		}
		put_char(view->out, '\n');
	}
	put_legend(view, grid, symbols);
}

/* The reason was written to standard error already. */
void put_failed_text(struct view *view, const struct record *record)
{
	put_heading(view, record, "failed");
}

/* Writes a value at the right of its column. The prefix, unless it is 0, stands just before it. */
static void put_entry(struct writer *out, char prefix, double value, int decimals, size_t width)
{
	char text[1 + DECIMAL_ROOM];
	char *end = text;

	if (prefix && value != NO_VALUE)
		*end++ = prefix;
	if (value == NO_VALUE)
		*end++ = '-';
	else if (decimals == 0)
		end = format_number(end, (uint64_t)value);
	else
		end += snprintf(end, DECIMAL_ROOM, "%.*f", decimals, value);

	struct span entry = span_between(text, end);

	put_repeated(out, ' ', width - entry.length);
	put_span(out, entry);
}

static size_t column_width(const struct matrix *matrix, int decimals, bool with_prefixes)
{
	uint64_t max = (uint64_t)(matrix_max(matrix) + 0.005); /* Rounding may add a digit. */
	size_t width = strlen(" ") + larger_of(count_digits(max), count_digits(matrix->cols));

	if (with_prefixes)
		width++;
	if (decimals > 0)
		width += strlen(".") + (size_t)decimals;
	return width;
}

void put_table(struct writer *out, const char *caption, const struct matrix *matrix,
               const struct grid *prefixes)
{
	int decimals = matrix_decimals(matrix);
	size_t margin = 2 + count_digits(matrix->rows);
	size_t width = column_width(matrix, decimals, prefixes != NULL);

	put_format(out, "\n  %s:\n\n", caption);
	put_repeated(out, ' ', margin + strlen(":"));
	for (size_t col = 1; col <= matrix->cols; col++)
		put_right(out, col, width);
	put_char(out, '\n');
	for (size_t row = 0; row < matrix->rows; row++) {
		put_right(out, row + 1, margin);
		put_char(out, ':');
		for (size_t i = row * matrix->cols; i < (row + 1) * matrix->cols; i++) {
			char prefix = (char)(prefixes ? prefixes->cells.data[i] : 0);

			put_entry(out, prefix, matrix->values[i], decimals, width);
		}
		put_char(out, '\n');
	}
}
