#include "output/board.h"

#include <stdio.h>

enum { USUAL_PIXELS_ACROSS = 1000, MAX_USUAL_CELL = 44, MIN_CELL_FOR_ICONS = 10 };

#define FILM_LIMIT "over the limit of 1,048,576 cells in a film; -f ppm draws large grids"

bool start_board(struct board *board, struct view *view, const struct record *record,
                 const char *summary)
{
	const struct grid *grid = record_grid(record);
	size_t cell = view->cell_size;

	if (cell == 0)
		cell = fitting_cell_size(grid, USUAL_PIXELS_ACROSS, MAX_USUAL_CELL);
	*board = (struct board){
		.page = view->page,
		.record = record,
		.paint = view->pictures->paint,
		.grid = grid,
		.cell = cell,
		.with_icons = cell >= MIN_CELL_FOR_ICONS,
	};
	if (view->page->is_film && !require_times(view, record))
		return false;
	if (view->page->is_film && grid->cells.length > MAX_FILMED_CELLS)
		return CANNOT_SHOW(view, FILM_LIMIT);
	if (!grid_resize(&board->scratch, grid->rows, grid->cols))
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	open_captioned_figure(view->page, record, summary);
	return true;
}

struct decimal width_in_cells(const struct board *board, size_t pixels, size_t min_percent)
{
	size_t percent = larger_of(100 * pixels / board->cell, min_percent);
	struct decimal width;

	snprintf(width.text, sizeof width.text, "%zu.%02zu", percent / 100, percent % 100);
	return width;
}

/* The strokes of one ink. Each is a run of equal cells in a row, and is one cell thick. */
struct strokes {
	struct writer paths;
	size_t count;
};

static void add_run(struct strokes *strokes, struct position at, size_t length)
{
	start_shape(&strokes->paths, strokes->count++, at);
	put_char(&strokes->paths, 'h');
	put_number(&strokes->paths, length);
}

static void collect_runs(struct strokes strokes[static INKS], const struct grid *inks,
                         bool with_walls)
{
	for (size_t row = 0; row < inks->rows; row++) {
		const char *cells = grid_row(inks, row).data;
		size_t end = 0;

		while (end < inks->cols) {
			struct position at = {.row = row, .col = end};
			size_t ink = (size_t)cells[at.col];

			while (end < inks->cols && cells[end] == cells[at.col])
				end++;
			if (ink != INK_GROUND && (ink != INK_WALL || with_walls))
				add_run(&strokes[ink], at, end - at.col);
		}
	}
}

/* A shade appears at its step of the scale. Any other ink appears at the end. */
static size_t cue_of(enum ink ink)
{
	return ink < INK_HEAT ? FINALE : (ink - INK_HEAT) % HEAT_STEPS;
}

/* A film has two layers of cells: as they were at first, and then as the search leaves them. */
static void put_cells(const struct board *board, bool before_search)
{
	struct writer *out = &board->page->body;
	struct look look = {.with_icons = board->with_icons, .before_search = before_search};
	bool is_second_layer = board->page->is_film && !before_search;
	struct strokes strokes[INKS] = {0};

	board->paint(&board->scratch, board->record, look);
	collect_runs(strokes, &board->scratch, !is_second_layer);
	put_text(out, "<g transform=\"translate(0 .5)\" fill=\"none\" "
	              "shape-rendering=\"crispEdges\">\n");
	for (enum ink ink = 0; ink < INKS; ink++) {
		if (strokes[ink].count == 0)
			continue;
		open_cue(board->page, is_second_layer ? cue_of(ink) : 0);
		put_format(out, "<g stroke=\"#%06x\">", ink_colour(ink));
		put_span(out, buffer_span(&strokes[ink].paths.bytes));
		put_text(out, "\"/></g>\n");
		close_cue(board->page);
		buffer_free(&strokes[ink].paths.bytes);
	}
	put_text(out, "</g>\n");
}

static void put_grid_lines(const struct board *board)
{
	struct writer *out = &board->page->body;
	const struct grid *grid = board->grid;
	size_t count = 0;

	put_text(out, "<g fill=\"none\" stroke=\"#8791a0\" stroke-opacity=\".35\" ");
	put_format(out, "stroke-width=\"%s\">", width_in_cells(board, 1, 1).text);
	for (size_t row = 0; row <= grid->rows; row++) {
		start_shape(out, count++, (struct position){.row = row});
		put_format(out, "h%zu", grid->cols);
	}
	for (size_t col = 0; col <= grid->cols; col++) {
		start_shape(out, count++, (struct position){.col = col});
		put_format(out, "v%zu", grid->rows);
	}
	put_text(out, "\"/></g>\n");
}

/* The least of 1, 5, 10, 50 and so on that sets the numbers this many pixels apart. */
static size_t number_step(size_t cell, size_t pixels)
{
	size_t power = 1;

	while (5 * power * cell < pixels)
		power *= 10;
	return power * cell < pixels ? 5 * power : power;
}

/* Writes the numbers of the columns above the grid, and those of the rows on its left. */
static void put_rulers(const struct board *board)
{
	struct writer *out = &board->page->body;
	size_t cell = board->cell;
	size_t number_width = 8 * count_digits(board->grid->cols);
	size_t col_step = number_step(cell, number_width + (board->with_icons ? 4 : 40));
	size_t row_step = number_step(cell, board->with_icons ? 15 : 40);

	put_text(out, "<g fill=\"" MUTED_TEXT "\" font-size=\"11\" text-anchor=\"middle\">\n");
	for (size_t col = col_step; col <= board->grid->cols; col += col_step) {
		size_t x = board->left + (col - 1) * cell + cell / 2;

		put_format(out, "<text x=\"%zu\" y=\"%zu\">%zu</text>\n", x, board->top - 6, col);
	}
	for (size_t row = row_step; row <= board->grid->rows; row += row_step) {
		size_t y = board->top + (row - 1) * cell + cell / 2 + 4;

		put_format(out, "<text x=\"%zu\" y=\"%zu\" text-anchor=\"end\">%zu</text>\n",
		           board->left - 6, y, row);
	}
	put_text(out, "</g>\n");
}

void open_board(struct board *board)
{
	struct writer *out = &board->page->body;
	const struct grid *grid = board->grid;

	board->left = MARGIN + 6 + 7 * count_digits(grid->rows);
	board->top = board->page->bottom + 32;
	put_rulers(board);
	put_format(out, "<g transform=\"translate(%zu %zu) scale(%zu)\">\n", board->left,
	           board->top, board->cell);
	put_format(out, "<rect width=\"%zu\" height=\"%zu\" fill=\"#%06x\"/>\n", grid->cols,
	           grid->rows, ink_colour(INK_GROUND));
	if (board->page->is_film)
		put_cells(board, true);
	put_cells(board, false);
	if (board->with_icons)
		put_grid_lines(board);
}

void close_board(const struct board *board)
{
	put_text(&board->page->body, "</g>\n");
	widen_figure(board->page, board->left + board->grid->cols * board->cell);
	board->page->bottom = board->top + board->grid->rows * board->cell + 8;
}

void end_board(struct board *board)
{
	buffer_free(&board->scratch.cells);
	close_figure(board->page);
}
