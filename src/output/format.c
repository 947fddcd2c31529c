#include "output/format.h"

#include "lib/escape.h"
#include "output/svg.h"
#include "output/table.h"
#include "output/text.h"
#include "stream/stream.h"

static const struct {
	const char *name;
	bool needs_results;
	void (*show_failed)(struct view *, const struct record *); /* may be NULL */
} formats[FORMATS] = {
	[AS_ANSWER] = {"answer", true, NULL},         [AS_INPUT] = {"input", false, NULL},
	[AS_TEXT] = {"text", false, put_failed_text}, [AS_TSV] = {"tsv", true, put_failed_tsv},
	[AS_JSON] = {"json", true, put_failed_json},  [AS_TIME] = {"time", false, NULL},
	[AS_SVG] = {"svg", false, put_failed_figure}, [AS_PPM] = {"ppm", false, NULL},
};

enum format find_format(const char *name)
{
	enum format format = 0;

	while (format < FORMATS && strcmp(name, formats[format].name) != 0)
		format++;
	return format;
}

struct showing {
	const struct display *const *displays;
	enum format format;
	struct view *view;
	/* Of the record before, if it was a list with more to come. */
	struct buffer list_name;
	uint64_t list_case;
	bool list_refused;
};

static const struct kind *kind_named(struct span name, const void *context)
{
	const struct display *const *display = ((const struct showing *)context)->displays;

	while (*display && !span_is(name, (*display)->kind->name))
		display++;
	return *display ? (*display)->kind : NULL;
}

static bool show(const struct showing *showing, const struct record *record)
{
	const struct display *const *display = showing->displays;
	const struct kind *kind = record->kind;
	enum format format = showing->format;
	struct view *view = showing->view;

	if (!kind)
		return CANNOT_SHOW(view, "records of the kind '%s' are unknown",
		                   excerpt(buffer_span(&record->kind_name)).text);
	while (*display && ((*display)->kind != kind || !(*display)->show[format]))
		display++;
	if (!*display)
		return CANNOT_SHOW(view, "-f %s cannot show a %s record", formats[format].name,
		                   kind->name);
	if (formats[format].needs_results && !kind->is_solved(record))
		return CANNOT_SHOW(view, "not solved yet; put %s before gridfmt", kind->solver);
	return (*display)->show[format](view, record);
}

static void end_list(struct view *view)
{
	if (view->end_list)
		view->end_list(view);
	view->end_list = NULL;
}

static bool take_record(struct record *record, void *context)
{
	struct showing *showing = context;
	struct view *view = showing->view;
	bool is_list = record->kind && !record->kind->grid && !record->failed;

	view->list_goes_on = is_list && showing->list_case == record->case_number &&
	                     span_is(buffer_span(&showing->list_name), record_name(record));
	if (!view->list_goes_on)
		end_list(view);
	clear_fault(&view->fault);
	bool refused = !record->failed && !show(showing, record);
	bool told = view->list_goes_on && showing->list_refused;

	showing->list_name.length = 0;
	if (is_list && record->more)
		buffer_add_text(&showing->list_name, span_of(record_name(record)));
	showing->list_case = record->case_number;
	showing->list_refused = refused;
	if (refused && told) /* a long list is many records, but has one fault */
		return true;
	if (refused) {
		end_list(view);
		fail_record(record, record_name(record), &view->fault);
	}
	if (record->failed && formats[showing->format].show_failed)
		formats[showing->format].show_failed(view, record);
	end_record();
	return true;
}

enum status show_streams(const char *const *paths, const struct display *const *displays,
                         enum format format, struct view *view)
{
	struct showing showing = {displays, format, .view = view};
	struct consumer consumer = {kind_named, .reads_results = true, take_record, &showing};
	struct page page = {0};

	view->page = &page;
	bool all_shown = read_streams(paths, &consumer);

	end_list(view);
	put_page(view->out, &page);
	view->page = NULL;
	buffer_free(&showing.list_name);
	return all_shown ? STATUS_DONE : STATUS_TROUBLE;
}
