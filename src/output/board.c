#include "output/board.h"

#include <stdio.h>

enum {
	FIT = 1000,
	MAX_FITTED_CELL = 44,
	MIN_CELL_FOR_ICONS = 10,
	SHAPES_PER_PATH = 1000, /* XML parsers limit the length of an attribute */
	POINTS_PER_LINE = 1000,
};

bool start_board(struct board *board, struct view *view, const struct record *record,
                 paint_function *paint, const struct matrix *times, const char *summary)
{
	const struct grid *grid = record_grid(record);
	size_t cell =
		view->cell_size ? view->cell_size : fitting_cell_size(grid, FIT, MAX_FITTED_CELL);

	*board = (struct board){view->page, record,       paint,
	                        grid,       .cell = cell, .with_icons = cell >= MIN_CELL_FOR_ICONS};
	if (view->page->is_film && !has_times(view, record, times))
		return false;
	if (view->page->is_film && grid->cells.length > MAX_FILMED_CELLS)
		return CANNOT_SHOW(
			view,
			"over the limit of 1,048,576 cells in a film; -f ppm draws large grids");
	if (!grid_resize(&board->inks, grid->rows, grid->cols))
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	open_captioned_figure(view->page, record, summary);
	return true;
}

struct decimal cell_units(const struct board *board, size_t pixels, size_t least)
{
	size_t hundredths = 100 * pixels / board->cell > least ? 100 * pixels / board->cell : least;
	struct decimal decimal;

	snprintf(decimal.text, sizeof decimal.text, "%zu.%02zu", hundredths / 100,
	         hundredths % 100);
	return decimal;
}

/* Starts the next of a group's shapes, which are shared out among paths. */
static void move_to(struct writer *out, size_t *count, struct position at)
{
	if ((*count)++ % SHAPES_PER_PATH == 0)
		put_text(out, *count > 1 ? "\"/>\n<path d=\"" : "<path d=\"");
	put_char(out, 'M');
	put_number(out, at.col);
	put_char(out, ' ');
	put_number(out, at.row);
}

/* Each run of equal cells in a row is one stroke, a cell thick. */
static void put_runs(const struct board *board, bool before)
{
	const struct grid *inks = &board->inks;
	struct writer paths[INKS] = {0};
	size_t counts[INKS] = {0};
	bool is_cued = board->page->is_film && !before;

	board->paint(inks, board->record, (struct look){board->with_icons, before});
	for (struct position at = {0}; at.row < inks->rows; at.row++) {
		const char *row = grid_row(inks, at.row).data;

		for (size_t end = at.col = 0; end < inks->cols; at.col = end) {
			size_t ink = (size_t)row[at.col];

			while (end < inks->cols && row[end] == row[at.col])
				end++;
			if (ink == INK_GROUND || (ink == INK_WALL && is_cued))
				continue;
			move_to(&paths[ink], &counts[ink], at);
			put_char(&paths[ink], 'h');
			put_number(&paths[ink], end - at.col);
		}
	}
	put_text(
		&board->page->body,
		"<g transform=\"translate(0 .5)\" fill=\"none\" shape-rendering=\"crispEdges\">\n");
	for (size_t ink = 0; ink < INKS; ink++)
		if (counts[ink]) {
			open_cue(board->page, !is_cued         ? 0
			                      : ink < INK_HEAT ? FINALE
			                                       : (ink - INK_HEAT) % HEAT_STEPS);
			put_format(&board->page->body, "<g stroke=\"#%06x\">",
			           ink_colour((enum ink)ink));
			put_span(&board->page->body, buffer_span(&paths[ink].bytes));
			put_text(&board->page->body, "\"/></g>\n");
			close_cue(board->page);
			buffer_free(&paths[ink].bytes);
		}
	put_text(&board->page->body, "</g>\n");
}

static void put_grid_lines(const struct board *board)
{
	const struct grid *grid = board->grid;
	size_t count = 0;

	put_format(
		&board->page->body,
		"<g fill=\"none\" stroke=\"#8791a0\" stroke-opacity=\".35\" stroke-width=\"%s\">",
		cell_units(board, 1, 1).text);
	for (size_t row = 0; row <= grid->rows; row++) {
		move_to(&board->page->body, &count, (struct position){row, 0});
		put_format(&board->page->body, "h%zu", grid->cols);
	}
	for (size_t col = 0; col <= grid->cols; col++) {
		move_to(&board->page->body, &count, (struct position){0, col});
		put_format(&board->page->body, "v%zu", grid->rows);
	}
	put_text(&board->page->body, "\"/></g>\n");
}

/* The least of 1, 5, 10, 50 and so on that sets the numbers this many pixels apart. */
static size_t number_step(size_t cell, size_t pixels)
{
	size_t step = 1;

	for (bool by_five = true; step * cell < pixels; by_five = !by_five)
		step *= by_five ? 5 : 2;
	return step;
}

static void put_numbers(const struct board *board)
{
	size_t cell = board->cell, digits = count_digits(board->grid->cols);
	size_t col_step = number_step(cell, (board->with_icons ? 4 : 40) + 8 * digits);
	size_t row_step = number_step(cell, board->with_icons ? 15 : 40);

	put_text(&board->page->body,
	         "<g fill=\"" MUTED_TEXT "\" font-size=\"11\" text-anchor=\"middle\">\n");
	for (size_t col = col_step; col <= board->grid->cols; col += col_step)
		put_format(&board->page->body, "<text x=\"%zu\" y=\"%zu\">%zu</text>\n",
		           board->left + (col - 1) * cell + cell / 2, board->top - 6, col);
	for (size_t row = row_step; row <= board->grid->rows; row += row_step)
		put_format(&board->page->body,
		           "<text x=\"%zu\" y=\"%zu\" text-anchor=\"end\">%zu</text>\n",
		           board->left - 6, board->top + (row - 1) * cell + cell / 2 + 4, row);
	put_text(&board->page->body, "</g>\n");
}

void open_board(struct board *board)
{
	const struct grid *inks = &board->inks;

	board->left = MARGIN + 6 + 7 * count_digits(inks->rows);
	board->top = board->page->bottom + 32;
	put_numbers(board);
	put_format(&board->page->body,
	           "<g transform=\"translate(%zu %zu) scale(%zu)\">\n"
	           "<rect width=\"%zu\" height=\"%zu\" fill=\"#%06x\"/>\n",
	           board->left, board->top, board->cell, inks->cols, inks->rows,
	           ink_colour(INK_GROUND));
	if (board->page->is_film)
		put_runs(board, true);
	put_runs(board, false);
	if (board->with_icons)
		put_grid_lines(board);
}

void close_board(struct board *board)
{
	put_text(&board->page->body, "</g>\n");
	buffer_free(&board->inks.cells);
	widen_figure(board->page, board->left + board->grid->cols * board->cell);
	board->page->bottom = board->top + board->grid->rows * board->cell + 8;
}

void open_icon(const struct board *board, const struct icon *icon)
{
	if (icon->stroke_width)
		put_format(&board->page->body,
		           "<g fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\" "
		           "stroke-linecap=\"round\" stroke-linejoin=\"round\">",
		           ink_colour(icon->ink), icon->stroke_width);
	else
		put_format(&board->page->body, "<g fill=\"#%06x\">", ink_colour(icon->ink));
}

void put_icons(const struct board *board, const struct grid *cells, char symbol,
               const struct icon *icon)
{
	size_t count = 0;

	for (size_t i = 0; i < cells->cells.length; i++)
		if (cells->cells.data[i] == symbol) {
			if (count == 0)
				open_icon(board, icon);
			move_to(&board->page->body, &count, grid_position(cells, i));
			put_text(&board->page->body, icon->path);
		}
	if (count)
		put_text(&board->page->body, "\"/></g>\n");
}

void put_landmarks(const struct board *board, char symbol, enum ink ink)
{
	/* A very short line with round ends is a disc as wide as the stroke. */
	static const char dot[] = "m.5 .5h.001";
	bool enlarged = grid_count(board->grid, symbol) <= MAX_ENLARGED_LANDMARKS;
	struct decimal rim = cell_units(board, enlarged ? 14 : 0, 74);
	struct decimal disc = cell_units(board, enlarged ? 10 : 0, board->with_icons ? 60 : 100);

	if (enlarged || board->with_icons)
		put_icons(board, board->grid, symbol, &(struct icon){dot, INK_PAPER, rim.text});
	put_icons(board, board->grid, symbol, &(struct icon){dot, ink, disc.text});
}

void open_lines(struct board *board, enum ink ink, size_t pixels, size_t least)
{
	put_format(&board->page->body,
	           "<g transform=\"translate(.5 .5)\" fill=\"none\" stroke=\"#%06x\" "
	           "stroke-width=\"%s\" stroke-linejoin=\"round\">",
	           ink_colour(ink), cell_units(board, pixels, least).text);
	board->points = 0;
}

void move_pen(struct board *board, struct position to)
{
	put_format(&board->page->body, "%s<polyline points=\"%zu,%zu", board->points ? "\"/>" : "",
	           to.col, to.row);
	board->points = 1;
	board->pen = to;
}

void draw_to(struct board *board, struct position to)
{
	if (board->points > POINTS_PER_LINE)
		move_pen(board, board->pen);
	put_format(&board->page->body, " %zu,%zu", to.col, to.row);
	board->points++;
	board->pen = to;
}

void close_lines(struct board *board)
{
	put_text(&board->page->body, board->points ? "\"/></g>\n" : "</g>\n");
}
