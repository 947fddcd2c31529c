#include "output/ppm.h"

enum { FIT = 1024, MAX_FITTED_CELL = 48, MIN_CELL_FOR_ICONS = 8 };

static size_t larger(size_t a, size_t b)
{
	return a > b ? a : b;
}

static bool choose_size(struct view *view, const struct grid *grid, struct canvas *canvas)
{
	size_t cell =
		view->cell_size ? view->cell_size : fitting_cell_size(grid, FIT, MAX_FITTED_CELL);

	*canvas = (struct canvas){.cell = cell, .with_icons = cell >= MIN_CELL_FOR_ICONS};
	canvas->stroke = 1 + (grid->rows < grid->cols ? grid->rows : grid->cols) * cell / 400;
	return (uint64_t)grid->cells.length * cell * cell <= MAX_CELLS ||
	       CANNOT_SHOW(view, "the image is over the limit of 1,000,000,000 pixels; lower -z");
}

/* The cells' inks lie at the start of the pixels. Working backwards overwrites none too soon. */
static void enlarge(const struct canvas *canvas, const struct grid *inks)
{
	const struct grid *pixels = &canvas->pixels;
	char *pixel = pixels->cells.data + pixels->cells.length;

	for (size_t y = pixels->rows; canvas->cell > 1 && y-- > 0;) {
		const char *row = grid_row(inks, y / canvas->cell).data;

		for (size_t col = inks->cols; col-- > 0;)
			memset(pixel -= canvas->cell, row[col], canvas->cell);
	}
}

/* x and y are in half pixels from the centre, where size is the edge. */
static bool covers(enum shape shape, int64_t x, int64_t y, int64_t size)
{
	int64_t across = x < 0 ? -x : x, down = y < 0 ? -y : y, thin = 2 + size / 4;

	switch (shape) {
	case DISC: return x * x + y * y <= size * size;
	case DIAMOND: return across + down <= size;
	case FRAME: return across > size - thin || down > size - thin;
	case SLASH: return x + y >= -thin && x + y <= thin;
	case BACKSLASH: return x - y >= -thin && x - y <= thin;
	default: return true;
	}
}

void stamp(const struct canvas *canvas, struct position at, enum shape shape, size_t size,
           enum ink ink)
{
	int64_t side = (int64_t)(size + (size + canvas->cell) % 2), cell = (int64_t)canvas->cell;
	int64_t top = (int64_t)at.row * cell + (cell - side) / 2;
	int64_t left = (int64_t)at.col * cell + (cell - side) / 2;

	for (int64_t y = 0; y < side; y++)
		for (int64_t x = 0; x < side; x++) {
			struct position pixel = {(size_t)(top + y), (size_t)(left + x)};

			if (grid_holds(&canvas->pixels, pixel) &&
			    covers(shape, 2 * x + 1 - side, 2 * y + 1 - side, side))
				*grid_cell(&canvas->pixels, pixel) = (char)ink;
		}
}

void stamp_each(const struct canvas *canvas, const struct grid *grid, char symbol, enum shape shape,
                size_t size, enum ink ink)
{
	for (size_t i = 0; i < grid->cells.length; i++)
		if (grid->cells.data[i] == symbol)
			stamp(canvas, grid_position(grid, i), shape, size, ink);
}

void stamp_landmark(const struct canvas *canvas, struct position at, enum shape shape, size_t count,
                    enum ink ink)
{
	size_t least = count <= MAX_ENLARGED_LANDMARKS ? 6 * canvas->stroke : 0;
	size_t size =
		larger(canvas->cell * 3 / 4, !canvas->with_icons && canvas->stroke > 1 ? least : 0);

	if (size < 5) {
		stamp(canvas, at, SQUARE, canvas->cell, ink);
		return;
	}
	stamp(canvas, at, shape, size, INK_PAPER);
	stamp(canvas, at, shape, size * 3 / 4, ink);
}

void stamp_landmarks(const struct canvas *canvas, const struct grid *grid, char symbol,
                     enum ink ink)
{
	const char *end = grid->cells.data + grid->cells.length;
	size_t count = grid_count(grid, symbol);

	for (const char *cell = grid->cells.data;
	     (cell = memchr(cell, symbol, (size_t)(end - cell))); cell++)
		stamp_landmark(canvas, grid_position(grid, (size_t)(cell - grid->cells.data)), DISC,
		               count, ink);
}

void draw_leg(const struct canvas *canvas, struct position from, struct position to, enum ink ink)
{
	size_t cell = canvas->cell, width = larger(cell / 6, canvas->stroke);
	struct position at = {from.row * cell + cell / 2, from.col * cell + cell / 2};
	struct position end = {to.row * cell + cell / 2, to.col * cell + cell / 2};

	width += width < cell && (width + cell) % 2;
	for (bool done = false; !done; at = step_towards(at, end)) {
		done = same_position(at, end);
		for (size_t i = 0; i < width * width; i++) {
			struct position pixel = {at.row + i / width - width / 2,
			                         at.col + i % width - width / 2};

			if (grid_holds(&canvas->pixels, pixel))
				*grid_cell(&canvas->pixels, pixel) = (char)ink;
		}
	}
}

static void put_image(struct writer *out, const struct grid *pixels)
{
	enum { BATCH = 4096 };
	const char *pixel = pixels->cells.data, *end = pixel + pixels->cells.length;
	char rgb[INKS][4] = {{0}}; /* four bytes are quicker to copy than three */

	for (size_t ink = 0; ink < INKS; ink++)
		for (unsigned i = 0; i < 3; i++)
			rgb[ink][i] = (char)(ink_colour((enum ink)ink) >> (16 - 8 * i));
	put_format(out, "P6\n%zu %zu\n255\n", pixels->cols, pixels->rows);
	while (pixel < end) {
		char *to = reserve_output(out, 3 * (size_t)BATCH);

		for (const char *last = end - pixel > BATCH ? pixel + BATCH : end; pixel < last;
		     to += 3)
			memcpy(to, rgb[(size_t)*pixel++], sizeof *rgb);
		commit_output(out, to);
	}
}

bool show_ppm(struct view *view, const struct record *record)
{
	const struct grid *grid = record_grid(record);
	struct canvas canvas;

	if (!choose_size(view, grid, &canvas))
		return false;
	if (!grid_resize(&canvas.pixels, grid->rows * canvas.cell, grid->cols * canvas.cell))
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	struct grid inks = {
		grid->rows, grid->cols, {canvas.pixels.cells.data, .length = grid->cells.length}};

	view->pictures->paint(&inks, record, (struct look){.with_icons = canvas.with_icons});
	enlarge(&canvas, &inks);
	view->pictures->draw_pixels(&canvas, record);
	put_image(view->out, &canvas.pixels);
	buffer_free(&canvas.pixels.cells);
	return true;
}
