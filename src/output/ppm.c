#include "output/ppm.h"

#include "output/canvas.h"

enum { USUAL_PIXELS_ACROSS = 1024, MAX_USUAL_CELL = 48, MIN_CELL_FOR_ICONS = 8 };

#define PIXELS_LIMIT "the image is over the limit of 1,000,000,000 pixels; lower -z"

static bool start_canvas(struct canvas *canvas, struct view *view, const struct grid *grid)
{
	size_t cell = view->cell_size;

	if (cell == 0)
		cell = fitting_cell_size(grid, USUAL_PIXELS_ACROSS, MAX_USUAL_CELL);
	*canvas = (struct canvas){
		.cell = cell,
		.with_icons = cell >= MIN_CELL_FOR_ICONS,
		.stroke = 1 + smaller_of(grid->rows, grid->cols) * cell / 400,
	};
	if ((uint64_t)grid->cells.length * cell * cell > MAX_CELLS)
		return CANNOT_SHOW(view, PIXELS_LIMIT);
	if (!grid_resize(&canvas->pixels, grid->rows * cell, grid->cols * cell))
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	return true;
}

/*
 * Turns each cell's ink into a square of pixels. To save memory, the inks lie at the start of the
 * pixels. So this works from the end, and overwrites an ink only after its last use.
 */
static void enlarge(const struct canvas *canvas, const struct grid *inks)
{
	const struct grid *pixels = &canvas->pixels;
	char *pixel = pixels->cells.data + pixels->cells.length;
	size_t cell = canvas->cell;

	for (size_t y = pixels->rows; y > 0; y--) {
		const char *row = grid_row(inks, (y - 1) / cell).data;

		for (size_t col = inks->cols; col > 0; col--) {
			pixel -= cell;
			memset(pixel, row[col - 1], cell);
		}
	}
}

static void put_image(struct writer *out, const struct grid *pixels)
{
	enum { BATCH = 4096 };
	struct span rest = buffer_span(&pixels->cells);
	char rgb[INKS][4] = {0}; /* Four bytes are quicker to copy than three. */

	for (enum ink ink = 0; ink < INKS; ink++) {
		unsigned colour = ink_colour(ink);

		rgb[ink][0] = (char)(colour >> 16);
		rgb[ink][1] = (char)(colour >> 8);
		rgb[ink][2] = (char)colour;
	}
	put_format(out, "P6\n%zu %zu\n255\n", pixels->cols, pixels->rows);
	while (rest.length) {
		size_t count = smaller_of(rest.length, BATCH);
		char *to = reserve_output(out, 3 * count);

		for (size_t i = 0; i < count; i++)
			memcpy(to + 3 * i, rgb[(size_t)rest.data[i]], sizeof *rgb);
		commit_output(out, to + 3 * count);
		rest = span_after(rest, count);
	}
}

bool show_ppm(struct view *view, const struct record *record)
{
	struct grid inks = *record_grid(record);
	struct canvas canvas;

	if (!start_canvas(&canvas, view, &inks))
		return false;
	inks.cells.data = canvas.pixels.cells.data;
	view->pictures->paint(&inks, record, (struct look){.with_icons = canvas.with_icons});
	if (canvas.cell > 1)
		enlarge(&canvas, &inks);
	view->pictures->draw_pixels(&canvas, record);
	put_image(view->out, &canvas.pixels);
	buffer_free(&canvas.pixels.cells);
	return true;
}
