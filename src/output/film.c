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
	widen_figure(page, MARGIN + bold_width(text, CAPTION_SIZE));
	close_cue(page);
}

/* Finds the latest time in each step of the scale. A step with no time gets 0. */
static void find_latest_times(const struct matrix *times, double latest[static HEAT_STEPS])
{
	double last = matrix_max(times);

	for (size_t i = 0; i < times->rows * times->cols; i++) {
		double time = times->values[i];

		if (time > 0 && time > latest[heat_step(time, last)])
			latest[heat_step(time, last)] = time;
	}
}

void put_counter(struct page *page, const struct matrix *times, const char *noun,
                 const char *finale)
{
	if (!page->is_film)
		return;

	double latest[HEAT_STEPS] = {0};
	int decimals = matrix_decimals(times);
	size_t cue = 0;

	find_latest_times(times, latest);
	page->bottom += LINE_HEIGHT + 4;
	/* Each count is shown from its own cue until the next cue that has a time. */
	while (cue < FINALE) {
		struct phrase text = {0};
		size_t next = cue + 1;

		while (next < FINALE && latest[next] == 0)
			next++;
		phrase_add(&text, "%s %.*f", noun, decimals, latest[cue]);
		put_format(&page->body, "<g class=\"cue until%zu\" opacity=\"0\">", next);
		put_count(page, cue, text.text);
		close_cue(page);
		cue = next;
	}
	put_count(page, FINALE, finale);
}
