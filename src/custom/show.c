/* Showing a custom record: as the input itself, or as text with numbered rows and columns. */
#include "custom/custom.h"
#include "form/symbols.h"
#include "output/text.h"

static bool show_input(struct view *view, const struct record *record)
{
	put_span(view->out, input_text(&custom_of(record)->input));
	return true;
}

/* Returns how many characters the text has. */
static size_t text_width(struct span text)
{
	size_t width = 0;

	for (; text.length; width++)
		text = span_after(text, first_character(text).length);
	return width;
}

static size_t symbol_width(const struct statement *grid, int64_t symbol)
{
	if (symbol >= FIRST_WORD)
		return text_width(grid->types[symbol - FIRST_WORD].text);
	return grid->is_matrix ? symbol_length(grid, symbol) : 1;
}

static size_t widest_cell(const struct grid_view *view)
{
	size_t widest = 0;

	for (size_t i = 0; i < cell_count(view); i++)
		widest = larger_of(widest, symbol_width(view->statement, view->cells[i]));
	return widest;
}

/* Returns the room for each column, with the space before it. */
static size_t put_column_numbers(struct writer *out, const struct grid_view *view, size_t margin)
{
	size_t widest = widest_cell(view);

	if (widest == 1) {
		bool has_room = margin + 2 * view->cols <= SCREEN_WIDTH;
		bool is_spaced = has_room || view->statement->is_matrix;

		put_ruler(out, view->cols, margin, is_spaced);
		return is_spaced ? 2 : 1;
	}
	size_t width = 1 + larger_of(widest, count_digits(view->cols));

	put_repeated(out, ' ', margin);
	for (size_t col = 1; col <= view->cols; col++)
		put_right(out, col, width);
	put_char(out, '\n');
	return width;
}

static void put_numbered_grid(struct writer *out, struct grid_view view)
{
	size_t margin = 2 + count_digits(view.rows);
	size_t width = put_column_numbers(out, &view, margin);

	for (size_t row = 0; row < view.rows; row++) {
		put_right(out, row + 1, margin);
		if (width == 1)
			put_char(out, ' ');
		for (size_t col = 0; col < view.cols; col++) {
			int64_t symbol = view.cells[row * view.cols + col];

			put_repeated(out, ' ', width - symbol_width(view.statement, symbol));
			put_symbol(out, view.statement, symbol);
		}
		put_char(out, '\n');
	}
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct input *input = &custom_of(record)->input;
	bool after_numbers = false;

	put_heading(view, record, "");
	for (size_t i = 0; i < input->node_count; i++) {
		const struct node *node = &input->nodes[i];

		if (node->statement->keyword == GRID) {
			put_char(view->out, '\n');
			put_numbered_grid(view->out, view_of(input, node));
			after_numbers = false;
		} else if (node->statement->keyword == NUMBERS) {
			put_text(view->out, after_numbers ? "  " : "\n  ");
			put_numbers(view->out, input, node);
			after_numbers = true;
		}
	}
	return true;
}

const struct text_formats custom_text_formats = {
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
};
