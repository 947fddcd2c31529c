#include "output/text.h"

#include <inttypes.h>
#include <stdio.h>

enum { SCREEN_WIDTH = 80 };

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

/* Column numbers read downwards, so that each stands over its own cell. */
static void put_ruler(struct writer *out, size_t cols, size_t margin, bool spaced)
{
	size_t power = 1;

	while (power * 10 <= cols)
		power *= 10;
	for (; power > 0; power /= 10) {
		put_repeated(out, ' ', margin + !spaced);
		for (size_t col = 1; col <= cols; col++) {
			put_repeated(out, ' ', spaced);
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

static void put_legend(const struct view *view, const struct grid *grid,
                       const struct symbol *symbol)
{
	for (size_t column = 0; symbol->cells; symbol++) {
		char shown[SCREEN_WIDTH];
		size_t count = 0;

		for (const char *cell = symbol->cells; *cell; cell++)
			if (memchr(grid->cells.data, *cell, grid->cells.length))
				shown[count++] = *cell;
		if (count == 0)
			continue;
		size_t width = 3 + count + 1 + strlen(symbol->meaning);
		bool wraps = column == 0 || column + width >= SCREEN_WIDTH;

		put_text(view->out, wraps ? "\n  " : "   ");
		put_styled(view, symbol->style, (struct span){shown, count});
		put_format(view->out, " %s", symbol->meaning);
		column = (wraps ? 0 : column) + width;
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
			put_styled(view, view->colour ? style_of(symbols, *cell) : "",
			           (struct span){cell, 1});
		}
		put_char(view->out, '\n');
	}
	put_legend(view, grid, symbols);
}

/* The reason has been on standard error already. */
void put_failed_text(struct view *view, const struct record *record)
{
	put_heading(view, record, "failed");
}

void put_table(struct writer *out, const char *caption, const struct matrix *matrix,
               const struct grid *marks)
{
	size_t margin = 2 + count_digits(matrix->rows), cols = matrix->cols;
	uint64_t most = (uint64_t)(matrix_max(matrix) + 0.005);
	size_t width = 1 + count_digits(most > cols ? most : cols) + (marks != NULL) +
	               (matrix->fractional ? strlen(".00") : 0);

	put_format(out, "\n  %s:\n\n", caption);
	put_repeated(out, ' ', margin + 1);
	for (size_t col = 1; col <= cols; col++)
		put_right(out, col, width);
	for (size_t i = 0; i < matrix->rows * cols; i++) {
		const char mark[] = {(char)(marks ? marks->cells.data[i] : 0), '\0'};
		char text[2 * NUMBER_ROOM] = "-";

		if (i % cols == 0)
			put_format(out, "\n%*zu:", (int)margin, i / cols + 1);
		if (matrix->values[i] != NO_VALUE && matrix->fractional)
			snprintf(text, sizeof text, "%s%.2f", mark, matrix->values[i]);
		else if (matrix->values[i] != NO_VALUE)
			*format_number(copy_text(text, mark), (uint64_t)matrix->values[i]) = '\0';
		put_repeated(out, ' ', width - strlen(text));
		put_text(out, text);
	}
	put_char(out, '\n');
}
