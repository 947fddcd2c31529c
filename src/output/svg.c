#include "output/svg.h"

#include <stdlib.h>

#include "lib/memory.h"
#include "lib/utf8.h"

void widen_figure(struct page *page, size_t right)
{
	if (page->width < right + MARGIN)
		page->width = right + MARGIN;
}

/* In percent of the font's size. */
static size_t character_width(struct span character)
{
	char first = character.data[0];

	if (character.length > 2) /* Korean, Chinese and Japanese characters are wide. */
		return 105;
	if (character.length > 1)
		return 75;
	if (strchr(" .,:;ijlft", first))
		return 37;
	if (strchr("mwMW@%", first))
		return 100;
	return first >= 'A' && first <= 'Z' ? 76 : 64;
}

size_t text_width(const char *text, size_t size)
{
	struct span rest = span_of(text);
	size_t percent = 0;

	while (rest.length) {
		struct span character = first_character(rest);

		percent += character_width(character);
		rest = span_after(rest, character.length);
	}
	return percent * size / 100;
}

size_t bold_width(const char *text, size_t size)
{
	return text_width(text, size) * 9 / 8;
}

/* A record's text is printable UTF-8 already. */
static void put_xml(struct page *page, const char *text)
{
	for (; *text; text++) {
		switch (*text) {
		case '&': put_text(&page->body, "&amp;"); break;
		case '<': put_text(&page->body, "&lt;"); break;
		case '>': put_text(&page->body, "&gt;"); break;
		case '"': put_text(&page->body, "&quot;"); break;
		default: put_char(&page->body, *text);
		}
	}
}

void put_label(struct page *page, size_t x, size_t baseline, const char *attributes,
               const char *text)
{
	put_format(&page->body, "<text x=\"%zu\" y=\"%zu\"%s>", x, baseline, attributes);
	put_xml(page, text);
	put_text(&page->body, "</text>\n");
	widen_figure(page, x + text_width(text, LABEL_SIZE));
}

void put_subtitle(struct page *page, const char *text)
{
	page->bottom += LINE_HEIGHT - 2;
	put_label(page, MARGIN, page->bottom, " fill=\"" MUTED_TEXT "\"", text);
}

void start_shape(struct writer *out, size_t index, struct position at)
{
	enum { SHAPES_PER_PATH = 1000 }; /* XML parsers limit the length of an attribute. */

	if (index % SHAPES_PER_PATH == 0)
		put_text(out, index > 0 ? "\"/>\n<path d=\"" : "<path d=\"");
	put_char(out, 'M');
	put_number(out, at.col);
	put_char(out, ' ');
	put_number(out, at.row);
}

size_t open_figure(struct page *page)
{
	page->width = 0;
	page->bottom = MARGIN + CAPTION_SIZE;
	return page->bottom;
}

void put_caption(struct page *page, size_t baseline, const char *title, const char *summary)
{
	struct writer *out = &page->body;
	size_t title_width = bold_width(title, CAPTION_SIZE) + text_width(": ", CAPTION_SIZE);

	put_format(out, "<text x=\"%d\" y=\"%zu\" font-size=\"%d\">", MARGIN, baseline,
	           CAPTION_SIZE);
	put_text(out, "<tspan font-weight=\"bold\">");
	put_xml(page, title);
	put_text(out, "</tspan>: ");
	put_xml(page, summary);
	put_text(out, "</text>\n");
	widen_figure(page, MARGIN + title_width + text_width(summary, CAPTION_SIZE));
}

void close_figure(struct page *page)
{
	struct figure figure = {
		.end = page->body.bytes.length,
		.width = page->width,
		.height = page->bottom + MARGIN / 2,
	};

	if (!RESERVE(page->figures, page->capacity, page->count + 1))
		die(OUT_OF_MEMORY);
	page->figures[page->count++] = figure;
}

void open_captioned_figure(struct page *page, const struct record *record, const char *summary)
{
	struct buffer title = {0};

	add_title(&title, record);
	put_caption(page, open_figure(page), buffer_text(&title), summary);
	buffer_free(&title);
}

void put_failed_figure(struct view *view, const struct record *record)
{
	struct page *page = view->page;

	open_captioned_figure(page, record, "failed");
	page->bottom += LINE_HEIGHT;
	put_label(page, MARGIN, page->bottom, "", buffer_text(&record->message));
	close_figure(page);
}

static bool is_small(const struct figure *figure)
{
	return figure->width <= 800;
}

struct columns {
	size_t count, width;
};

/* Small figures stand in enough columns to give the page the shape of a sheet of A4 paper. */
static struct columns choose_columns(const struct page *page)
{
	enum { SHEET_WIDTH = 210, SHEET_HEIGHT = 297 };
	struct columns columns = {.count = 1};
	size_t height = 0;

	for (size_t i = 0; i < page->count; i++) {
		if (is_small(&page->figures[i])) {
			columns.width = larger_of(columns.width, page->figures[i].width);
			height += page->figures[i].height;
		}
	}
	while (height / columns.count * SHEET_WIDTH > columns.count * columns.width * SHEET_HEIGHT)
		columns.count++;
	return columns;
}

/* Gives each figure its place, and the page its size. A large figure takes a whole row. */
static void lay_out(struct page *page)
{
	struct columns columns = choose_columns(page);
	size_t column = 0;
	size_t top = 0;

	page->width = 0;
	page->bottom = 0;
	for (size_t i = 0; i < page->count; i++) {
		struct figure *figure = &page->figures[i];
		size_t needed = is_small(figure) ? 1 : columns.count;

		if (column + needed > columns.count) {
			column = 0;
			top = page->bottom;
		}
		figure->x = column * columns.width;
		figure->y = top;
		column += needed;
		page->width = larger_of(page->width, figure->x + figure->width);
		page->bottom = larger_of(page->bottom, figure->y + figure->height);
	}
}

/* At the cue, each element of this class changes from one opacity to the other. */
static void put_keyframes(struct writer *out, const char *class, size_t cue, int before, int after)
{
	/* The cues are 2% of the time apart. There is a short rest before the last one. */
	size_t percent = 2 * cue + (cue == HEAT_STEPS ? 6 : 0);

	put_format(out, ".%s%zu { animation-name: %s%zu } ", class, cue, class, cue);
	put_format(out, "@keyframes %s%zu { 0%% { opacity: %d } ", class, cue, before);
	put_format(out, "%zu%% { opacity: %d } }\n", percent, after);
}

/* This style makes the cues of film.h work. */
static void put_animation(struct writer *out)
{
	put_text(out, "<style>@media (prefers-reduced-motion: no-preference) {\n"
	              ".cue { animation: 10s step-end infinite }\n");
	for (size_t cue = 1; cue <= HEAT_STEPS; cue++) {
		put_keyframes(out, "from", cue, 0, 1);
		put_keyframes(out, "until", cue, 1, 0);
	}
	put_text(out, "}</style>\n");
}

static void open_document(struct writer *out, size_t width, size_t height)
{
	put_text(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" ");
	put_format(out, "width=\"%zu\" height=\"%zu\" ", width, height);
	put_format(out, "viewBox=\"0 0 %zu %zu\" ", width, height);
	put_text(out, "font-family=\"Helvetica, Arial, sans-serif\" ");
	put_format(out, "font-size=\"%d\" fill=\"#%06x\">\n", LABEL_SIZE, ink_colour(INK_TEXT));
	put_format(out, "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
	           ink_colour(INK_PAPER));
}

static void put_figures(struct writer *out, const struct page *page)
{
	const char *body = page->body.bytes.data;
	size_t start = 0;

	for (size_t i = 0; i < page->count; i++) {
		const struct figure *figure = &page->figures[i];

		put_text(out, "<g class=\"figure\"");
		if (i > 0)
			put_format(out, " transform=\"translate(%zu %zu)\"", figure->x, figure->y);
		put_text(out, ">\n");
		put_span(out, span_between(body + start, body + figure->end));
		put_text(out, "</g>\n");
		start = figure->end;
	}
}

void put_page(struct writer *out, struct page *page)
{
	if (page->count == 0)
		return;
	lay_out(page);
	open_document(out, page->width, page->bottom + MARGIN / 2);
	if (page->is_film)
		put_animation(out);
	put_figures(out, page);
	put_text(out, "</svg>\n");
	buffer_free(&page->body.bytes);
	free(page->figures);
	*page = (struct page){.is_film = page->is_film};
}
