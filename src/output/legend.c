#include "output/legend.h"

#include <inttypes.h>

enum { MIN_NUMBERED_CELL = 30, MAX_WRITTEN_VALUE = 9999 };
enum { MIN_LEGEND_WIDTH = 360, KEY_SIZE = 16, SCALE_WIDTH = 256, SCALE_HEIGHT = 12 };

void put_cell_values(const struct board *board, const struct matrix *values, struct scale scale,
                     enum placing placing)
{
	struct page *page = board->page;
	bool in_corner = placing == IN_CORNER;
	int size = !in_corner                                ? (scale.last < 1000 ? 32 : 26)
	           : scale.last < 100 && !values->fractional ? 26
	                                                     : 19;

	if (board->cell < MIN_NUMBERED_CELL || scale.last > (double)MAX_WRITTEN_VALUE)
		return;
	/* Browsers round tiny font sizes, so the text is set a hundred times larger. */
	put_format(&page->body,
	           "<g transform=\"scale(.01)\" font-size=\"%d\" text-anchor=\"%s\">\n", size,
	           in_corner ? "start" : "middle");
	for (size_t i = 0; i < values->rows * values->cols; i++) {
		double value = values->values[i];
		struct position at = grid_position(board->grid, i);

		if (value == NO_VALUE || (value == 0 && !in_corner))
			continue;
		enum ink ink = scale_ink(scale, value);

		open_cue(page, ink - scale.ink);
		put_format(&page->body, "<text x=\"%zu\" y=\"%zu\"%s>%.*f</text>\n",
		           100 * at.col + (in_corner ? 5 : 50),
		           100 * at.row + (in_corner ? 26 : 66),
		           ink < INK_HEAT + HEAT_STEPS * 3 / 8 ? " fill=\"#ffffff\"" : "",
		           values->fractional, value);
		close_cue(page);
	}
	put_text(&page->body, "</g>\n");
}

void put_legend_key(struct board *board, enum ink ink, const struct icon *icon, const char *meaning)
{
	size_t width = KEY_SIZE + 6 + text_width(meaning, LABEL_SIZE);
	size_t across = board->grid->cols * board->cell;
	size_t right = board->left + (across > MIN_LEGEND_WIDTH ? across : MIN_LEGEND_WIDTH);

	if (board->legend_x == 0 || board->legend_x + width > right) {
		board->legend_x = board->left;
		board->page->bottom += LINE_HEIGHT + 2;
	}
	put_format(
		&board->page->body,
		"<g transform=\"translate(%zu %zu) scale(%d)\">"
		"<rect width=\"1\" height=\"1\" fill=\"#%06x\" stroke=\"#c3c9d2\" stroke-width=\".05\"/>",
		board->legend_x, board->page->bottom - KEY_SIZE, KEY_SIZE, ink_colour(ink));
	if (icon) {
		open_icon(board, icon);
		put_format(&board->page->body, "<path d=\"M0 0%s\"/></g>", icon->path);
	}
	put_text(&board->page->body, "</g>\n");
	put_label(board->page, board->legend_x + KEY_SIZE + 6, board->page->bottom - 4, "",
	          meaning);
	board->legend_x += width + 14;
}

/* A swatch for each whole value while they are few; else a band for each step of the scale. */
void put_scale(const struct board *board, struct scale scale, const char *meaning)
{
	struct page *page = board->page;
	uint64_t range = (uint64_t)(scale.last - scale.first);
	size_t bands = range < HEAT_STEPS ? (size_t)range + 1 : HEAT_STEPS;
	size_t ticks = range < 10 ? (size_t)range : 2;
	size_t width = bands < 8 ? 32 : SCALE_WIDTH / bands, top = page->bottom + 12;

	if (ticks == 0)
		return;
	for (size_t band = 0; band < bands; band++)
		put_format(&page->body,
		           "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%d\" fill=\"#%06x\" "
		           "shape-rendering=\"crispEdges\"/>\n",
		           board->left + band * width, top, width, SCALE_HEIGHT,
		           ink_colour(range < HEAT_STEPS
		                              ? scale_ink(scale, scale.first + (double)band)
		                              : (enum ink)(scale.ink + band)));
	page->bottom = top + SCALE_HEIGHT + 14;
	for (size_t tick = 0; tick <= ticks; tick++) {
		uint64_t value = range * tick / ticks;

		put_format(&page->body,
		           "<text x=\"%" PRIu64
		           "\" y=\"%zu\" font-size=\"11\" text-anchor=\"middle\" "
		           "fill=\"" MUTED_TEXT "\">%" PRIu64 "</text>\n",
		           board->left + width / 2 + (bands - 1) * width * value / range,
		           page->bottom, (uint64_t)scale.first + value);
	}
	put_label(page, board->left + bands * width + 8, top + SCALE_HEIGHT - 2, "", meaning);
}
