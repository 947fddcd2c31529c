#include "output/format.h"

#include "lib/utf8.h"
#include "stream/stream.h"

const struct format *find_format(const char *name)
{
	static const struct format *const formats[] = {
		&answer_format, &input_format, &text_format, &tsv_format, &json_format,
		&time_format,   &svg_format,   &ppm_format,  NULL,
	};
	const struct format *const *format = formats;

	while (*format && strcmp(name, (*format)->name) != 0)
		format++;
	return *format;
}

struct showing {
	const struct format *format;
	struct view *view;
	/* Of the record before, if it was a list with more to come. */
	struct buffer list_name;
	uint64_t list_case;
	bool list_refused;
};

static bool show(const struct format *format, struct view *view, const struct record *record)
{
	const struct kind *kind = record->kind;

	if (!kind)
		return CANNOT_SHOW(view, "records of the kind '%s' are unknown",
		                   excerpt(buffer_span(&record->kind_name)).text);
	if (!format->show[kind->id])
		return CANNOT_SHOW(view, "-f %s cannot show a %s record", format->name, kind->name);
	if (format->needs_results && !kind->is_solved(record))
		return CANNOT_SHOW(view, "not solved yet; put %s before gridfmt", kind->solver);
	return format->show[kind->id](view, record);
}

static bool take_record(struct record *record, void *context)
{
	struct showing *showing = context;
	struct view *view = showing->view;
	bool is_list = record->kind == &blocks_kind && !record->failed;

	view->list_goes_on = is_list && showing->list_case == record->case_number &&
	                     span_is(buffer_span(&showing->list_name), record_name(record));
	clear_fault(&view->fault);
	bool refused = !record->failed && !show(showing->format, view, record);
	bool told = view->list_goes_on && showing->list_refused;

	showing->list_name.length = 0;
	if (is_list && record->list.more)
		buffer_add_text(&showing->list_name, span_of(record_name(record)));
	showing->list_case = record->case_number;
	showing->list_refused = refused;
	if (refused && told) /* a long list is many records, but has one fault */
		return true;
	if (refused)
		fail_record(record, record_name(record), &view->fault);
	if (record->failed && showing->format->show_failed)
		showing->format->show_failed(view, record);
	end_record();
	return true;
}

enum status show_streams(const char *const *paths, const struct format *format, struct view *view)
{
	struct showing showing = {.format = format, .view = view};
	struct consumer consumer = {all_kinds, .reads_results = true, take_record, &showing};
	bool all_shown = read_streams(paths, &consumer);

	if (format->finish)
		format->finish(view);
	buffer_free(&showing.list_name);
	return all_shown ? STATUS_DONE : STATUS_TROUBLE;
}
