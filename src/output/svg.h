/*
 * The page that the figures of svg and film are laid out on. The document starts with the page's
 * size, so the figures wait in memory until the stream ends.
 */
#ifndef OUTPUT_SVG_H
#define OUTPUT_SVG_H

#include "output/format.h"
#include "output/ink.h"

enum { MARGIN = 20, CAPTION_SIZE = 16, LABEL_SIZE = 12, LINE_HEIGHT = 22 };

#define MUTED_TEXT "#5b6472"

struct figure {
	size_t end; /* Where its text ends in the page's body. */
	size_t width, height;
	size_t x, y;
};

struct page {
	struct writer body;
	bool is_film;
	size_t width, bottom; /* How far the open figure reaches, from its own corner. */
	struct figure *figures;
	size_t count, capacity;
};

/* Makes the figure wide enough for something that ends at right. */
void widen_figure(struct page *page, size_t right);

/* About how wide text is in a sans-serif font of this size. It may be a little too much. */
size_t text_width(const char *text, size_t size);
size_t bold_width(const char *text, size_t size);

/* Writes a line of text that starts at x; attributes may be empty. */
void put_label(struct page *page, size_t x, size_t baseline, const char *attributes,
               const char *text);

/* Adds a line of grey text below the caption. */
void put_subtitle(struct page *page, const char *text);

/* Starts a shape at a cell. Its index in its group, from 0, tells when to open a new path. */
void start_shape(struct writer *out, size_t index, struct position at);

/* Starts a figure, and returns the baseline that is kept for its caption. */
size_t open_figure(struct page *page);
void put_caption(struct page *page, size_t baseline, const char *title, const char *summary);
void close_figure(struct page *page);

/* Starts a figure whose caption is known. */
void open_captioned_figure(struct page *page, const struct record *record, const char *summary);

void put_failed_figure(struct view *view, const struct record *record);

/* Writes the document, if there is any figure, and empties the page. */
void put_page(struct writer *out, struct page *page);

#endif
