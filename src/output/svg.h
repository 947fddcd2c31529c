/*
 * The page that the svg format's figures are stacked on. Its size heads the document, so the
 * figures wait in memory until the stream ends.
 */
#ifndef OUTPUT_SVG_H
#define OUTPUT_SVG_H

#include "output/explain.h"
#include "output/ink.h"

enum { MARGIN = 20, CAPTION_SIZE = 16, LABEL_SIZE = 12, LINE_HEIGHT = 22 };

#define MUTED_TEXT "#5b6472"

struct page {
	struct writer body;
	size_t width;
	size_t bottom; /* of what is drawn so far */
	/* The list being drawn, which may come in many records. */
	struct {
		bool open;
		struct buffer title;
		size_t caption_baseline;
		uint64_t chains, valid, unchecked;
	} list;
};

extern struct page page;

/* Makes the page wide enough for something that ends at right. */
void reach(size_t right);

/* About how wide text is in a sans-serif font of this size, erring on the wide side. */
size_t text_width(const char *text, size_t size);

/* Writes a line of text that starts at x; attributes may be empty. */
void put_label(size_t x, size_t baseline, const char *attributes, const char *text);

/* Adds the record's name, and its case if it has one. */
void add_title(struct buffer *title, const struct record *record);

/* Starts a figure, and returns the baseline that is kept for its caption. */
size_t open_figure(void);
void put_caption(size_t baseline, const char *title, const char *summary);
void close_figure(void);

/* Starts a figure whose caption is known. */
void open_captioned_figure(const struct record *record, const char *summary);

bool draw_house(struct view *view, const struct record *record);
bool draw_campus(struct view *view, const struct record *record);
bool draw_list(struct view *view, const struct record *record);

/* Ends the figure of a list, if one is open. */
void close_list(void);

#endif
