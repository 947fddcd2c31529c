/* The formats of gridfmt, and how a kind fills them in. */
#ifndef OUTPUT_FORMAT_H
#define OUTPUT_FORMAT_H

#include "grid/matrix.h"
#include "lib/phrase.h"
#include "output/ink.h"
#include "stream/record.h"

enum { MAX_CELL_SIZE = 1000 };

enum format {
	AS_ANSWER,
	AS_INPUT,
	AS_TEXT,
	AS_TSV,
	AS_JSON,
	AS_TIME,
	AS_SVG,
	AS_PPM,
	AS_FILM,
	FORMATS
};

/* Where and how records are shown, and what must be remembered from one record to the next. */
struct view {
	struct writer *out;
	struct files *files;             /* It is NULL unless each input gets a file of its own. */
	struct page *page;               /* The figures of svg and film wait here. */
	const struct pictures *pictures; /* Those of the record's puzzle. */
	bool with_names, colour;
	size_t cell_size; /* In pixels. If it is 0, the format chooses. */
	struct error error;
	bool has_shown;

	/* A list may come in many records. These let a kind show it as one thing. */
	bool continues_list;             /* The record before was a part of the same list. */
	void (*end_list)(struct view *); /* If it is set, it is called when the list ends. */
	void *list;                      /* The kind's own notes on the list. */
	const char *pending_end;         /* If the list is cut short, this text must close it. */
};

/* If it refuses the record, it writes nothing, sets the view's error and returns false. */
typedef bool show_function(struct view *, const struct record *);

/* The formats that gridjudge needs too: answer, input and text. An entry may be NULL. */
struct text_formats {
	show_function *show[FORMATS];
};

struct tables {
	show_function *show_tsv, *show_json;
};

struct canvas;

struct pictures {
	show_function *show_svg; /* It draws a film too, if the page is one. */

	/* A list has neither of these two. */
	paint_function *paint; /* It colours the cells. */
	void (*draw_pixels)(const struct canvas *, const struct record *); /* It finishes a ppm. */
};

/* How the records of one kind are shown. A table of these ends with an entry that has no kind. */
struct display {
	const struct kind *kind;
	const struct text_formats *text_formats;
	const struct tables *tables; /* This and the pictures may be NULL. */
	const struct pictures *pictures;
};

#define CANNOT_SHOW(view, ...) FAIL(&(view)->error, 0, 0, __VA_ARGS__)

/* Puts an empty line between one record and the next. */
static inline void separate(struct view *view)
{
	if (view->has_shown)
		put_char(view->out, '\n');
	view->has_shown = true;
}

/* This starts the message for a record that -f input cannot show. */
#define NO_FORM "has no contest form: "

/* Refuses a record that was not solved with -a. */
static inline bool require_times(struct view *view, const struct record *record)
{
	const struct kind *kind = record->kind;

	if (!has_values(kind->times(record)))
		return CANNOT_SHOW(view, "no times to show; put %s -a before gridfmt",
		                   kind->solver);
	return true;
}

/* Starts a line of an answer. */
static inline void put_name(const struct view *view, const struct record *record)
{
	if (view->with_names) {
		put_text(view->out, record_name(record));
		put_char(view->out, ':');
	}
}

/* Returns FORMATS if there is no such format. */
enum format find_format(const char *name);

/* Shows each record of each file on standard output. The paths end with NULL. */
enum status show_streams(const char *const *paths, const struct display *displays,
                         enum format format, struct view *view);

#endif
