#include "output/canvas.h"

/* A pixel above or left of the image has wrapped round, so it is left out too. */
static void set_pixel(const struct canvas *canvas, size_t y, size_t x, enum ink ink)
{
	struct position pixel = {.row = y, .col = x};

	if (grid_holds(&canvas->pixels, pixel))
		*grid_cell(&canvas->pixels, pixel) = (char)ink;
}

/* Whether a shape covers a point. The shape reaches from -radius to radius, in x and in y. */
static bool covers(enum shape shape, int64_t x, int64_t y, int64_t radius)
{
	int64_t across = x < 0 ? -x : x;
	int64_t down = y < 0 ? -y : y;
	int64_t thickness = 2 + radius / 4;

	switch (shape) {
	case DISC: return x * x + y * y <= radius * radius;
	case DIAMOND: return across + down <= radius;
	case FRAME: return across > radius - thickness || down > radius - thickness;
	case SLASH: return x + y >= -thickness && x + y <= thickness;
	case BACKSLASH: return x - y >= -thickness && x - y <= thickness;
	default: return true;
	}
}

/* To be at the very centre of a cell, a thing's size must be odd or even as the cell's is. */
static size_t centred_size(const struct canvas *canvas, size_t size)
{
	return size + (size + canvas->cell) % 2;
}

static struct position centre_of(const struct canvas *canvas, struct position at)
{
	size_t cell = canvas->cell;

	return (struct position){.row = at.row * cell + cell / 2, .col = at.col * cell + cell / 2};
}

static void stamp_on_pixel(const struct canvas *canvas, struct position centre, enum shape shape,
                           size_t size, enum ink ink)
{
	size_t side = centred_size(canvas, size);
	size_t top = centre.row - side / 2;
	size_t left = centre.col - side / 2;
	/* The radius is in half pixels, so that the centre of each pixel is a whole number. */
	int64_t radius = (int64_t)side;

	for (int64_t y = 0; y < radius; y++)
		for (int64_t x = 0; x < radius; x++)
			if (covers(shape, 2 * x + 1 - radius, 2 * y + 1 - radius, radius))
				set_pixel(canvas, top + (size_t)y, left + (size_t)x, ink);
}

void stamp(const struct canvas *canvas, struct position at, enum shape shape, size_t size,
           enum ink ink)
{
	stamp_on_pixel(canvas, centre_of(canvas, at), shape, size, ink);
}

void stamp_each(const struct canvas *canvas, const struct grid *grid, char symbol, enum shape shape,
                size_t size, enum ink ink)
{
	for (size_t i = 0; i < grid->cells.length; i++)
		if (grid->cells.data[i] == symbol)
			stamp(canvas, grid_position(grid, i), shape, size, ink);
}

/* No icon reaches the corner of its cell, so the cell's own ink is still there. */
void erase_icon(const struct canvas *canvas, struct position at)
{
	struct position corner = {.row = at.row * canvas->cell, .col = at.col * canvas->cell};
	char ink = *grid_cell(&canvas->pixels, corner);

	stamp(canvas, at, SQUARE, canvas->cell, (enum ink)ink);
}

/* Moves the centre of a shape along one axis of the image, until the whole shape is inside. */
static size_t keep_inside(size_t centre, size_t side, size_t image_length)
{
	size_t last = image_length - (side - side / 2);

	return smaller_of(larger_of(centre, side / 2), last);
}

void stamp_landmark(const struct canvas *canvas, struct position at, enum shape shape, size_t count,
                    enum ink ink)
{
	enum { MIN_SIZE_FOR_RIM = 5 };
	bool is_large_map = !canvas->with_icons && canvas->stroke > 1;
	size_t size = canvas->cell * 3 / 4;

	if (is_large_map && count <= MAX_ENLARGED_LANDMARKS)
		size = larger_of(size, 6 * canvas->stroke);
	if (size < MIN_SIZE_FOR_RIM) {
		stamp(canvas, at, SQUARE, canvas->cell, ink);
		return;
	}

	struct position centre = centre_of(canvas, at);
	size_t side = centred_size(canvas, size);

	centre.row = keep_inside(centre.row, side, canvas->pixels.rows);
	centre.col = keep_inside(centre.col, side, canvas->pixels.cols);
	stamp_on_pixel(canvas, centre, shape, size, INK_PAPER);
	stamp_on_pixel(canvas, centre, shape, size * 3 / 4, ink);
}

void stamp_landmarks(const struct canvas *canvas, const struct grid *grid, char symbol,
                     enum ink ink)
{
	size_t count = grid_count(grid, symbol);

	for (size_t i = grid_find(grid, symbol, 0); i < grid->cells.length;
	     i = grid_find(grid, symbol, i + 1))
		stamp_landmark(canvas, grid_position(grid, i), DISC, count, ink);
}

/* The nearest whole number to the point at part / whole of the way from one to the other. */
static size_t interpolate(size_t from, size_t to, uint64_t part, uint64_t whole)
{
	return (size_t)((from * (whole - part) + to * part + whole / 2) / whole);
}

/* Moves a square pen along a line of any slope, one pixel at a time. The ends are pixels. */
static void stamp_line(const struct canvas *canvas, struct position from, struct position to,
                       size_t width, enum ink ink)
{
	size_t length = larger_of(distance(from.row, to.row), distance(from.col, to.col));
	size_t steps = larger_of(length, 1);

	for (size_t step = 0; step <= steps; step++) {
		size_t top = interpolate(from.row, to.row, step, steps) - width / 2;
		size_t left = interpolate(from.col, to.col, step, steps) - width / 2;

		for (size_t y = 0; y < width; y++)
			for (size_t x = 0; x < width; x++)
				set_pixel(canvas, top + y, left + x, ink);
	}
}

static struct position shifted_centre(const struct canvas *canvas, struct position at, int shift)
{
	struct position centre = centre_of(canvas, at);
	int pixels = shift * (int)canvas->cell / 100;

	return (struct position){.row = centre.row - (size_t)pixels,
	                         .col = centre.col + (size_t)pixels};
}

void stamp_route(const struct canvas *canvas, const struct route *route, enum ink ink, int shift)
{
	size_t width = larger_of(canvas->cell / 6, canvas->stroke);

	if (width < canvas->cell)
		width = centred_size(canvas, width);
	for (size_t leg = 0; leg < count_legs(route); leg++) {
		struct position from = shifted_centre(canvas, route_point(route, leg), shift);
		struct position to = shifted_centre(canvas, route_point(route, leg + 1), shift);

		stamp_line(canvas, from, to, width, ink);
	}
}
