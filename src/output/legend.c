#include "output/legend.h"

#include <inttypes.h>

enum { MIN_NUMBERED_CELL = 30, MAX_WRITTEN_VALUE = 9999 };
enum { MIN_LEGEND_WIDTH = 360, KEY_SIZE = 16 };
enum { SCALE_WIDTH = 256, SCALE_HEIGHT = 12, MAX_BAND_WIDTH = 32 };

/* About three digits of a value, however large or small it is. */
static struct phrase rounded(double value)
{
	struct phrase phrase = {0};

	phrase_add(&phrase, value < 100 ? "%.3g" : "%.0f", value);
	return phrase;
}

/* In hundredths of a cell. */
static int font_size(const struct matrix *values, struct scale scale, enum placing placing)
{
	if (placing == IN_CENTRE)
		return scale.last < 1000 ? 32 : 26;
	return scale.last < 100 && !values->fractional ? 26 : 19;
}

static bool is_dark(enum ink ink)
{
	return ink < INK_HEAT + HEAT_STEPS * 3 / 8;
}

static void put_rim(struct writer *out, enum ink ink)
{
	put_format(out, " stroke=\"#%06x\" stroke-width=\"7\"", ink_colour(ink));
	put_text(out, " stroke-linejoin=\"round\" paint-order=\"stroke\"");
}

void put_cell_values(const struct board *board, const struct matrix *values, struct scale scale,
                     enum placing placing)
{
	struct writer *out = &board->page->body;
	bool in_corner = placing != IN_CENTRE;
	size_t x = in_corner ? 5 : 50;
	size_t y = in_corner ? 26 : 66;

	if (board->cell < MIN_NUMBERED_CELL || scale.last > (double)MAX_WRITTEN_VALUE)
		return;
	/* Browsers round tiny font sizes, so the text is set a hundred times larger. */
	put_format(out, "<g transform=\"scale(.01)\" font-size=\"%d\" text-anchor=\"%s\">\n",
	           font_size(values, scale, placing), in_corner ? "start" : "middle");
	for (size_t i = 0; i < values->rows * values->cols; i++) {
		double value = values->values[i];

		if (value == NO_VALUE || (value == 0 && !in_corner))
			continue;

		struct position at = grid_position(board->grid, i);
		enum ink ink = scale_ink(scale, value);

		open_cue(board->page, ink - scale.ink);
		put_format(out, "<text x=\"%zu\" y=\"%zu\"", 100 * at.col + x, 100 * at.row + y);
		if (placing == IN_CROSSED_CORNER)
			put_rim(out, ink);
		put_text(out, is_dark(ink) ? " fill=\"#ffffff\">" : ">");
		if (scale.has_fractions)
			put_text(out, rounded(value).text);
		else if (values->fractional)
			put_format(out, "%.1f", value);
		else
			put_number(out, (uint64_t)value);
		put_text(out, "</text>\n");
		close_cue(board->page);
	}
	put_text(out, "</g>\n");
}

void put_legend_key(struct board *board, enum ink ink, const struct icon *icon, const char *meaning)
{
	struct page *page = board->page;
	struct writer *out = &page->body;
	size_t width = KEY_SIZE + 6 + text_width(meaning, LABEL_SIZE);
	size_t right = board->left + larger_of(board->grid->cols * board->cell, MIN_LEGEND_WIDTH);

	if (board->legend_x == 0 || board->legend_x + width > right) {
		board->legend_x = board->left;
		page->bottom += LINE_HEIGHT + 2;
	}
	put_format(out, "<g transform=\"translate(%zu %zu) scale(%d)\">", board->legend_x,
	           page->bottom - KEY_SIZE, KEY_SIZE);
	put_format(out, "<rect width=\"1\" height=\"1\" fill=\"#%06x\" ", ink_colour(ink));
	put_text(out, "stroke=\"#c3c9d2\" stroke-width=\".05\"/>");
	if (icon) {
		open_icon(board, icon);
		put_format(out, "<path d=\"M0 0%s\"/></g>", icon->path);
	}
	put_text(out, "</g>\n");
	put_label(page, board->legend_x + KEY_SIZE + 6, page->bottom - 4, "", meaning);
	board->legend_x += width + 14;
}

/* A scale is drawn as a bar of coloured bands, with some values below it. */
struct bar {
	size_t left, top;
	size_t bands, band_width;
};

/* The value is at part / whole of the way from the first band's centre to the last band's. */
static void put_tick(struct page *page, struct bar bar, uint64_t part, uint64_t whole,
                     const char *value)
{
	uint64_t first_centre = bar.left + bar.band_width / 2;
	uint64_t x = first_centre + (bar.bands - 1) * bar.band_width * part / whole;

	put_format(&page->body, "<text x=\"%" PRIu64 "\" y=\"%zu\" ", x, page->bottom);
	put_text(&page->body, "font-size=\"11\" text-anchor=\"middle\" fill=\"" MUTED_TEXT "\">");
	put_format(&page->body, "%s</text>\n", value);
}

/* Writes every value if there are few, and else those at the ends and in the middle. */
static void put_whole_ticks(struct page *page, struct bar bar, struct scale scale)
{
	uint64_t range = (uint64_t)(scale.last - scale.first);
	uint64_t gaps = range < 10 ? range : 2;

	for (uint64_t tick = 0; tick <= gaps; tick++) {
		uint64_t offset = range * tick / gaps;
		struct phrase value = {0};

		phrase_add(&value, "%" PRIu64, (uint64_t)scale.first + offset);
		put_tick(page, bar, offset, range, value.text);
	}
}

static void put_fractional_ticks(struct page *page, struct bar bar, struct scale scale)
{
	put_tick(page, bar, 0, 2, rounded(scale.first).text);
	put_tick(page, bar, 1, 2, rounded((scale.first + scale.last) / 2).text);
	put_tick(page, bar, 2, 2, rounded(scale.last).text);
}

static void put_band(struct page *page, struct bar bar, size_t band, enum ink ink)
{
	put_format(&page->body, "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%d\" ",
	           bar.left + band * bar.band_width, bar.top, bar.band_width, SCALE_HEIGHT);
	put_format(&page->body, "fill=\"#%06x\" shape-rendering=\"crispEdges\"/>\n",
	           ink_colour(ink));
}

/* There is a band for each whole value if they are few, and else one for each shade. */
void put_scale(const struct board *board, struct scale scale, const char *meaning)
{
	struct page *page = board->page;
	double range = scale.last - scale.first;
	bool is_by_value = !scale.has_fractions && range < (double)HEAT_STEPS;
	struct bar bar = {.left = board->left, .top = page->bottom + 12};

	if (scale.has_fractions ? range <= 0 : range < 1)
		return;
	bar.bands = is_by_value ? (size_t)range + 1 : HEAT_STEPS;
	bar.band_width = smaller_of(SCALE_WIDTH / bar.bands, MAX_BAND_WIDTH);
	for (size_t band = 0; band < bar.bands; band++) {
		if (is_by_value)
			put_band(page, bar, band, scale_ink(scale, scale.first + (double)band));
		else
			put_band(page, bar, band, (enum ink)(scale.ink + band));
	}
	page->bottom = bar.top + SCALE_HEIGHT + 14;
	if (scale.has_fractions)
		put_fractional_ticks(page, bar, scale);
	else
		put_whole_ticks(page, bar, scale);

	size_t right = bar.left + bar.bands * bar.band_width;

	put_label(page, right + 8, bar.top + SCALE_HEIGHT - 2, "", meaning);
}
