#include "output/film.h"

void open_cue(struct page *page, size_t cue)
{
	if (page->is_film)
		put_format(&page->body, "<g class=\"cue from%zu\">", cue);
}

void close_cue(struct page *page)
{
	if (page->is_film)
		put_text(&page->body, "</g>\n");
}

static void put_count(struct page *page, size_t cue, const char *text)
{
	open_cue(page, cue);
	put_label(page, MARGIN, page->bottom, " font-size=\"16\" font-weight=\"bold\"", text);
	widen_figure(page, MARGIN + text_width(text, CAPTION_SIZE) * 9 / 8);
	close_cue(page);
}

void put_counter(struct page *page, const struct matrix *times, const char *noun,
                 const char *finale)
{
	double last = matrix_max(times), latest[HEAT_STEPS] = {0};

	if (!page->is_film)
		return;
	for (const double *time = times->values; time < times->values + times->rows * times->cols;
	     time++)
		if (*time > 0 && *time > latest[heat_step(*time, last)])
			latest[heat_step(*time, last)] = *time;
	page->bottom += LINE_HEIGHT + 4;
	for (size_t cue = 0, next = 1; cue < FINALE; cue = next++) {
		struct phrase text = {""};

		while (next < FINALE && latest[next] == 0)
			next++;
		phrase_add(&text, "%s %.*f", noun, times->fractional ? 2 : 0, latest[cue]);
		put_format(&page->body, "<g class=\"cue until%zu\" opacity=\"0\">", next);
		put_count(page, cue, text.text);
		close_cue(page);
	}
	put_count(page, FINALE, finale);
}
