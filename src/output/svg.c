#include "output/svg.h"

#include "lib/utf8.h"

void reach(struct page *page, size_t right)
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
	reach(page, x + text_width(text, LABEL_SIZE));
}

size_t open_figure(struct page *page)
{
	put_text(&page->body, "<g class=\"figure\">\n");
	page->bottom += MARGIN + CAPTION_SIZE;
	return page->bottom;
}

void put_caption(struct page *page, size_t baseline, const char *title, const char *summary)
{
	put_format(&page->body,
	           "<text x=\"%d\" y=\"%zu\" font-size=\"%d\"><tspan font-weight=\"bold\">", MARGIN,
	           baseline, CAPTION_SIZE);
	put_xml(page, title);
	put_format(&page->body, "</tspan>: %s</text>\n", summary);
	reach(page, MARGIN + text_width(title, CAPTION_SIZE) * 9 / 8 +
	                    text_width(": ", CAPTION_SIZE) + text_width(summary, CAPTION_SIZE));
}

void close_figure(struct page *page)
{
	put_text(&page->body, "</g>\n");
	page->bottom += MARGIN / 2;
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
	put_label(page, MARGIN, page->bottom, "", buffer_text(&record->error));
	close_figure(page);
}

void put_page(struct writer *out, struct page *page)
{
	size_t height = page->bottom + MARGIN / 2;

	if (page->body.bytes.length) {
		put_format(out,
		           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
		           "viewBox=\"0 0 %zu %zu\" font-family=\"Helvetica, Arial, sans-serif\" "
		           "font-size=\"%d\" fill=\"#%06x\">\n"
		           "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
		           page->width, height, page->width, height, LABEL_SIZE,
		           ink_colour(INK_TEXT), ink_colour(INK_PAPER));
		put_span(out, buffer_span(&page->body.bytes));
		put_text(out, "</svg>\n");
	}
	buffer_free(&page->body.bytes);
	*page = (struct page){0};
}
