#include "output/format.h"

#include "lib/escape.h"
#include "output/files.h"
#include "output/json.h"
#include "output/ppm.h"
#include "output/svg.h"
#include "output/text.h"
#include "output/tsv.h"
#include "stream/lists.h"
#include "stream/matrix_lines.h"
#include "stream/stream.h"

static const struct {
	const char *name;
	bool needs_results;
	bool joins_lists; /* It shows the records of a list as one thing. */
	void (*show_failed)(struct view *, const struct record *); /* This may be NULL. */
} formats[FORMATS] = {
	[AS_ANSWER] = {.name = "answer", .needs_results = true},
	[AS_INPUT] = {.name = "input", .joins_lists = true},
	[AS_TEXT] = {.name = "text", .joins_lists = true, .show_failed = put_failed_text},
	[AS_TSV] = {.name = "tsv", .needs_results = true, .show_failed = put_failed_tsv},
	[AS_JSON] = {.name = "json", .needs_results = true, .show_failed = put_failed_json},
	[AS_TIME] = {.name = "time"},
	[AS_SVG] = {.name = "svg", .joins_lists = true, .show_failed = put_failed_figure},
	[AS_PPM] = {.name = "ppm"},
	[AS_FILM] = {.name = "film", .show_failed = put_failed_figure},
};

enum format find_format(const char *name)
{
	enum format format = 0;

	while (format < FORMATS && strcmp(name, formats[format].name) != 0)
		format++;
	return format;
}

/* An input is one record, or all the records of one list. */
struct showing {
	const struct display *displays;
	enum format format;
	struct view *view;
	struct lists lists;
	bool input_failed, had_trouble;
};

/* If no entry has this kind, it returns the table's end, whose kind is NULL. */
static const struct display *find_display(const struct showing *showing, struct span kind_name)
{
	const struct display *display = showing->displays;

	while (display->kind && !span_is(kind_name, display->kind->name))
		display++;
	return display;
}

static const struct kind *find_kind(struct span name, void *context)
{
	return find_display(context, name)->kind;
}

static bool show_time(struct view *view, const struct record *record)
{
	if (!require_times(view, record))
		return false;
	separate(view);
	put_matrix(view->out, "", record->kind->times(record), "-1");
	return true;
}

/* Returns NULL if the kind does not have the format. */
static show_function *find_show_function(const struct display *display, enum format format)
{
	const struct tables *tables = display->tables;
	const struct pictures *pictures = display->pictures;
	bool has_times = display->kind->times != NULL;

	switch (format) {
	case AS_TSV: return tables ? tables->show_tsv : NULL;
	case AS_JSON: return tables ? tables->show_json : NULL;
	case AS_TIME: return has_times ? show_time : NULL;
	case AS_SVG: return pictures ? pictures->show_svg : NULL;
	case AS_FILM: return pictures && has_times ? pictures->show_svg : NULL;
	case AS_PPM: return pictures && pictures->paint ? show_ppm : NULL;
	default: return display->text_formats->show[format];
	}
}

static bool show(const struct showing *showing, const struct record *record)
{
	const struct kind *kind = record->kind;
	enum format format = showing->format;
	struct view *view = showing->view;

	if (!kind)
		return CANNOT_SHOW(view, "records of the kind '%s' are unknown",
		                   excerpt(buffer_span(&record->kind_name)).text);

	const struct display *display = find_display(showing, span_of(kind->name));
	show_function *show_record = find_show_function(display, format);

	if (!show_record && !kind->solver)
		return CANNOT_SHOW(view,
		                   "a %s record has no answer here, so use -f input or -f text; "
		                   "gridjudge -r gets its answer from a reference program",
		                   kind->name);
	if (!show_record)
		return CANNOT_SHOW(view, "-f %s cannot show a %s record", formats[format].name,
		                   kind->name);
	if (formats[format].needs_results && !kind->is_solved(record))
		return CANNOT_SHOW(view, "not solved yet; put %s before gridfmt", kind->solver);
	if (view->pending_end && !view->continues_list) {
		put_text(view->out, view->pending_end);
		view->pending_end = NULL;
	}
	view->pictures = display->pictures;
	return show_record(view, record);
}

static void end_list(struct view *view)
{
	if (view->end_list)
		view->end_list(view);
	view->end_list = NULL;
}

static void fail_input(struct showing *showing)
{
	showing->input_failed = true;
	showing->had_trouble = true;
}

static void end_file(struct showing *showing)
{
	struct view *view = showing->view;

	put_page(view->out, view->page);
	if (showing->input_failed)
		discard_file(view->files);
	else if (!keep_file(view->files))
		showing->had_trouble = true;
	view->has_shown = false;
	view->pending_end = NULL;
}

static void end_input(struct showing *showing)
{
	struct view *view = showing->view;

	end_list(view);
	if (view->files && view->files->is_open)
		end_file(showing);
	showing->input_failed = false;
}

static bool joins_lists(const struct showing *showing)
{
	return showing->view->files || formats[showing->format].joins_lists;
}

/* The record is the first of a new input, so the input before it must be complete. */
static void check_last_input(struct showing *showing, const struct record *record)
{
	const char *unfinished = unfinished_list(&showing->lists);

	if (!unfinished || !joins_lists(showing) || showing->input_failed)
		return;
	flush_records();
	say("%s: the list is cut off by a record of %s; a long list's records must come together, "
	    "so parse such files one at a time",
	    unfinished, record_name(record));
	fail_input(showing);
}

static void start_input(struct showing *showing, const struct record *record)
{
	struct files *files = showing->view->files;
	bool would_look_whole = files || showing->format == AS_INPUT;

	check_last_input(showing, record);
	end_input(showing);
	if (files && !open_next_file(files)) {
		fail_input(showing);
	} else if (would_look_whole && resumes_broken_list(&showing->lists, record)) {
		flush_records();
		say("%s: the rest of this broken list is left out", record_name(record));
		fail_input(showing);
	}
}

/* After a part of a list has failed, the later parts would look as if nothing were missing. */
static bool is_left_out(const struct showing *showing, const struct record *record)
{
	if (!showing->input_failed)
		return false;
	return showing->view->files || (joins_lists(showing) && !record->failed);
}

static void show_or_fail(struct showing *showing, struct record *record)
{
	struct view *view = showing->view;

	clear_error(&view->error);
	if (!record->failed && !show(showing, record) && !showing->input_failed)
		fail_record(record, record_name(record), &view->error);
	if (!record->failed)
		return;
	fail_input(showing);
	end_list(view);
	if (formats[showing->format].show_failed)
		formats[showing->format].show_failed(view, record);
}

static bool take_record(struct record *record, void *context)
{
	struct showing *showing = context;
	struct view *view = showing->view;

	view->continues_list = continues_list(&showing->lists, record);
	if (!view->continues_list)
		start_input(showing, record);
	follow_lists(&showing->lists, record);
	if (!is_left_out(showing, record))
		show_or_fail(showing, record);
	if (!unfinished_list(&showing->lists))
		end_input(showing);
	end_record();
	return true;
}

enum status show_streams(const char *const *paths, const struct display *displays,
                         enum format format, struct view *view)
{
	struct showing showing = {.displays = displays, .format = format, .view = view};
	struct consumer consumer = {
		.find_kind = find_kind,
		.reads_results = true,
		.take = take_record,
		.context = &showing,
		.is_silent = view->files != NULL,
	};
	struct page page = {.is_film = format == AS_FILM};

	if (view->files)
		view->files->inputs = paths;
	view->page = &page;
	bool all_read = read_streams(paths, &consumer);

	end_input(&showing);
	put_page(view->out, &page);
	view->page = NULL;

	bool has_open_list = showing.lists.count > 0;
	bool ok = all_read && !showing.had_trouble;

	end_lists(&showing.lists, true);
	if (view->files && !replace_old_files(view->files, !ok || has_open_list))
		ok = false;
	return ok ? STATUS_DONE : STATUS_TROUBLE;
}
