#include "output/svg.h"

#include <stdlib.h>

#include "lib/memory.h"
#include "lib/utf8.h"

void widen_figure(struct page *page, size_t right)
{
	if (page->width < right + MARGIN)
		page->width = right + MARGIN;
}

size_t text_width(const char *text, size_t size)
{
	size_t hundredths = 0;

	for (struct span rest = span_of(text); rest.length;) {
		struct span character = first_character(rest);

		if (character.length > 1)
			hundredths += character.length > 2 ? 105 : 75;
		else if (strchr(" .,:;ijlft", *rest.data))
			hundredths += 37;
		else
			hundredths += strchr("mwMW@%", *rest.data)           ? 100
			              : *rest.data < 'A' || *rest.data > 'Z' ? 64
			                                                     : 76;
		rest = span_after(rest, character.length);
	}
	return hundredths * size / 100;
}

/* A record's text is printable UTF-8 already. */
static void put_xml(struct page *page, const char *text)
{
	for (; *text; text++)
		switch (*text) {
		case '&': put_text(&page->body, "&amp;"); break;
		case '<': put_text(&page->body, "&lt;"); break;
		case '>': put_text(&page->body, "&gt;"); break;
		case '"': put_text(&page->body, "&quot;"); break;
		default: put_char(&page->body, *text);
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

size_t open_figure(struct page *page)
{
	page->width = 0;
	page->bottom = MARGIN + CAPTION_SIZE;
	return page->bottom;
}

void put_caption(struct page *page, size_t baseline, const char *title, const char *summary)
{
	put_format(&page->body,
	           "<text x=\"%d\" y=\"%zu\" font-size=\"%d\"><tspan font-weight=\"bold\">", MARGIN,
	           baseline, CAPTION_SIZE);
	put_xml(page, title);
	put_format(&page->body, "</tspan>: %s</text>\n", summary);
	widen_figure(page, MARGIN + text_width(title, CAPTION_SIZE) * 9 / 8 +
	                           text_width(": ", CAPTION_SIZE) +
	                           text_width(summary, CAPTION_SIZE));
}

void close_figure(struct page *page)
{
	if (!RESERVE(page->figures, page->capacity, page->count + 1))
		die(OUT_OF_MEMORY);
	page->figures[page->count++] = (struct figure){page->body.bytes.length, page->width,
	                                               .height = page->bottom + MARGIN / 2};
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

/* Small figures stand in columns, enough of them to give the page the shape of a sheet of paper. */
static void lay_out(struct page *page)
{
	enum { WIDEST_SMALL = 800, SHEET_WIDTH = 210, SHEET_HEIGHT = 297 };
	struct figure *figures = page->figures;
	size_t column = 0, stacked = 0, columns = 1;

	for (size_t i = 0; i < page->count; i++)
		if (figures[i].width <= WIDEST_SMALL) {
			column = figures[i].width > column ? figures[i].width : column;
			stacked += figures[i].height;
		}
	while (stacked / columns * SHEET_WIDTH > columns * column * SHEET_HEIGHT)
		columns++;
	page->width = page->bottom = 0;
	for (size_t i = 0, used = 0, top = 0; i < page->count; i++) {
		size_t span = figures[i].width <= WIDEST_SMALL ? 1 : columns;

		if (used + span > columns) {
			used = 0;
			top = page->bottom;
		}
		figures[i].x = used * column;
		figures[i].y = top;
		used += span;
		widen_figure(page, figures[i].x + figures[i].width - MARGIN);
		if (page->bottom < top + figures[i].height)
			page->bottom = top + figures[i].height;
	}
}

/* The cues of film.h: two hundredths of the time apart, with a rest before and after the last. */
static void put_animation(struct writer *out)
{
	put_text(out, "<style>@media (prefers-reduced-motion: no-preference) {\n"
	              ".cue { animation: 10s step-end infinite }\n");
	for (size_t cue = 1; cue <= HEAT_STEPS; cue++)
		for (int until = 0; until < 2; until++) {
			const char *name = until ? "until" : "from";

			put_format(
				out,
				".%s%zu { animation-name: %s%zu } @keyframes %s%zu { 0%% { opacity: %d } %zu%% { opacity: %d } }\n",
				name, cue, name, cue, name, cue, until,
				2 * cue + (cue == HEAT_STEPS ? 6 : 0), !until);
		}
	put_text(out, "}</style>\n");
}

void put_page(struct writer *out, struct page *page)
{
	if (page->count == 0)
		return;
	lay_out(page);
	size_t height = page->bottom + MARGIN / 2;

	put_format(out,
	           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
	           "viewBox=\"0 0 %zu %zu\" font-family=\"Helvetica, Arial, sans-serif\" "
	           "font-size=\"%d\" fill=\"#%06x\">\n"
	           "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
	           page->width, height, page->width, height, LABEL_SIZE, ink_colour(INK_TEXT),
	           ink_colour(INK_PAPER));
	if (page->is_film)
		put_animation(out);
	for (size_t i = 0, start = 0; i < page->count; start = page->figures[i++].end) {
		const struct figure *figure = &page->figures[i];

		put_text(out, "<g class=\"figure\"");
		if (i)
			put_format(out, " transform=\"translate(%zu %zu)\"", figure->x, figure->y);
		put_text(out, ">\n");
		put_span(out, (struct span){page->body.bytes.data + start, figure->end - start});
		put_text(out, "</g>\n");
	}
	put_text(out, "</svg>\n");
	buffer_free(&page->body.bytes);
	free(page->figures);
	*page = (struct page){.is_film = page->is_film};
}
