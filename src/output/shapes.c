#include "output/shapes.h"

/* XML parsers limit the length of an attribute. */
enum { LEGS_PER_LINE = 1000 };

struct decimal pen_width(const struct board *board, struct pen pen)
{
	return width_in_cells(board, pen.pixels, pen.percent);
}

void open_icon(const struct board *board, const struct icon *icon)
{
	struct writer *out = &board->page->body;

	if (icon->stroke_width)
		put_format(out,
		           "<g fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\" "
		           "stroke-linecap=\"round\" stroke-linejoin=\"round\">",
		           ink_colour(icon->ink), icon->stroke_width);
	else
		put_format(out, "<g fill=\"#%06x\">", ink_colour(icon->ink));
}

void put_icons(const struct board *board, const struct grid *cells, char symbol,
               const struct icon *icon)
{
	struct writer *out = &board->page->body;
	size_t count = 0;

	for (size_t i = grid_find(cells, symbol, 0); i < cells->cells.length;
	     i = grid_find(cells, symbol, i + 1)) {
		if (count == 0)
			open_icon(board, icon);
		start_shape(out, count++, grid_position(cells, i));
		put_text(out, icon->path);
	}
	if (count)
		put_text(out, "\"/></g>\n");
}

static void put_discs(const struct board *board, char symbol, struct pen pen)
{
	struct decimal width = pen_width(board, pen);
	struct icon disc = {.path = DOT_PATH, .ink = pen.ink, .stroke_width = width.text};

	put_icons(board, board->grid, symbol, &disc);
}

void put_landmarks(const struct board *board, char symbol, enum ink ink)
{
	bool is_enlarged = grid_count(board->grid, symbol) <= MAX_ENLARGED_LANDMARKS;
	struct pen rim = {.ink = INK_PAPER, .percent = 74};
	struct pen disc = {.ink = ink, .percent = board->with_icons ? 60 : 100};

	if (is_enlarged) {
		rim.pixels = 14;
		disc.pixels = 10;
	}
	if (is_enlarged || board->with_icons)
		put_discs(board, symbol, rim);
	put_discs(board, symbol, disc);
}

void open_dots(const struct board *board, struct pen pen, const char *shape)
{
	struct writer *out = &board->page->body;

	put_format(out, "<g stroke=\"#%06x\" stroke-width=\"%s\" stroke-linecap=\"%s\">",
	           ink_colour(pen.ink), pen_width(board, pen).text, shape);
}

/* A dot is a very short line, so the ends of the line give it its shape. */
void put_dot(const struct board *board, struct position at)
{
	put_format(&board->page->body, "<path d=\"M%zu.49 %zu.5h.02\"/>", at.col, at.row);
}

void close_dots(const struct board *board)
{
	put_text(&board->page->body, "</g>\n");
}

void open_lines(const struct board *board, struct pen pen, int shift)
{
	put_format(&board->page->body,
	           "<g transform=\"translate(.%02d .%02d)\" fill=\"none\" stroke=\"#%06x\" "
	           "stroke-width=\"%s\" stroke-linejoin=\"round\">",
	           50 + shift, 50 - shift, ink_colour(pen.ink), pen_width(board, pen).text);
}

void put_route(const struct board *board, const struct route *route)
{
	struct writer *out = &board->page->body;

	for (size_t leg = 0; leg < count_legs(route); leg++) {
		struct position from = route_point(route, leg);
		struct position to = route_point(route, leg + 1);

		if (leg > 0 && leg % LEGS_PER_LINE == 0)
			put_text(out, "\"/>");
		if (leg % LEGS_PER_LINE == 0)
			put_format(out, "<polyline points=\"%zu,%zu", from.col, from.row);
		put_format(out, " %zu,%zu", to.col, to.row);
	}
	put_text(out, "\"/>");
}

void close_lines(const struct board *board)
{
	put_text(&board->page->body, "</g>\n");
}
