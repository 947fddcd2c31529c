/* The formats of gridfmt: each is a table of one function a kind. */
#ifndef OUTPUT_FORMAT_H
#define OUTPUT_FORMAT_H

#include "stream/record.h"

enum { MOST_CELL_SIZE = 1000 };

struct view {
	struct writer *out;
	bool with_names, colour;
	size_t cell_size; /* in pixels; 0 to choose one */
	struct fault fault;
	bool has_shown;
	bool list_goes_on; /* the record before was a part of the same list */
};

struct format {
	const char *name;
	bool needs_results;
	/* NULL for a kind that it cannot show. One that refuses a record writes none of it. */
	bool (*show[KINDS])(struct view *, const struct record *);
	void (*show_failed)(struct view *, const struct record *); /* may be NULL */
	void (*finish)(struct view *);                             /* may be NULL */
};

#define CANNOT_SHOW(view, ...) FAIL(&(view)->fault, 0, 0, __VA_ARGS__)

/* Puts an empty line between one record and the next. */
static inline void separate(struct view *view)
{
	if (view->has_shown)
		put_char(view->out, '\n');
	view->has_shown = true;
}

extern const struct format answer_format, input_format, text_format, tsv_format, json_format,
	time_format, svg_format, ppm_format;

/* NULL if there is no such format. */
const struct format *find_format(const char *name);

/* Shows each record of each file on standard output; paths ends with NULL. */
enum status show_streams(const char *const *paths, const struct format *format, struct view *view);

#endif
