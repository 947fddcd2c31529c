/* The formats of gridfmt, and how a kind fills them in. */
#ifndef OUTPUT_FORMAT_H
#define OUTPUT_FORMAT_H

#include "grid/matrix.h"
#include "lib/phrase.h"
#include "output/ink.h"
#include "stream/puzzle.h"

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

struct view {
	struct writer *out;
	struct files *files;             /* NULL unless each input gets a file of its own */
	struct page *page;               /* where svg figures wait */
	const struct pictures *pictures; /* Those of the record's puzzle. */
	bool with_names, colour;
	size_t cell_size; /* in pixels; 0 to choose one */
	struct error error;
	bool has_shown;
	bool continues_list; /* the record before was a part of the same list */
	/* A kind may leave work for the end of a list, which may come in many records. */
	void (*end_list)(struct view *);
	void *list;
	const char *
		pending_end; /* what must close a list that was cut short, before any other input */
};

/* One that refuses a record writes none of it. */
typedef bool show_function(struct view *, const struct record *);

/* A kind's own formats that are not pictures. An entry is NULL if it does not have that format. */
struct text_formats {
	show_function *show[FORMATS];
};

struct canvas;

struct pictures {
	show_function *show_svg; /* It draws a film too, if the page is one. */
	/* For ppm: paint colours the cells, and draw_pixels draws on top. A list has neither. */
	paint_function *paint;
	void (*draw_pixels)(const struct canvas *, const struct record *);
};

#define CANNOT_SHOW(view, ...) FAIL(&(view)->error, 0, 0, __VA_ARGS__)

/* Puts an empty line between one record and the next. */
static inline void separate(struct view *view)
{
	if (view->has_shown)
		put_char(view->out, '\n');
	view->has_shown = true;
}

#define NO_FORM "has no contest form: "

static inline bool has_times(struct view *view, const struct record *record,
                             const struct matrix *times)
{
	return times->rows || CANNOT_SHOW(view, "no times to show; put %s -a before gridfmt",
	                                  record->kind->solver);
}

/* Starts a line of an answer. */
static inline void put_name(const struct view *view, const struct record *record)
{
	if (view->with_names) {
		put_text(view->out, record_name(record));
		put_char(view->out, ':');
	}
}

/* FORMATS if there is no such format. */
enum format find_format(const char *name);

/* Shows each record of each file on standard output; paths ends with NULL. */
enum status show_streams(const char *const *paths, const struct puzzle *puzzles, enum format format,
                         struct view *view);

#endif
