/* A record of the grid stream, in memory, and what a kind of puzzle tells the stream. */
#ifndef STREAM_RECORD_H
#define STREAM_RECORD_H

#include "grid/matrix.h"
#include "lib/writer.h"

#define STREAM_VERSION "1"

/* All zeros is an empty record. One is reused for a whole stream, to keep its allocations. */
struct record {
	const struct kind *kind; /* NULL if this tool does not read it */
	struct buffer kind_name; /* all text here is escaped */
	struct buffer name;
	uint64_t case_number;
	bool failed;
	bool more;                /* its list goes on in a later record */
	struct buffer message;    /* why it failed */
	struct buffer extras;     /* whole lines with tags that no tool knows */
	struct buffer verbatim;   /* the record as it was read, less the lines of its kind */
	void *content;            /* the kind's own struct */
	const struct kind *owner; /* of content, which outlasts records of no known kind */
};

struct decoder;

struct tag {
	const char *name;
	const char *fields; /* what follows the name, as a message shows it */
	/* A false without an error of its own means that the fields have the wrong shape. */
	bool (*read)(struct decoder *, struct span fields);
	/*
	 * A tag that is newer than the stream may be the user's own in an old record. So it has
	 * this test, which tells whether a line has our form. It is NULL for the other tags.
	 */
	bool (*is_ours)(const struct decoder *, struct span fields);
	bool repeats, is_result;
};

enum { MAX_TAGS = 12 };

/* The numbers of the first and the last item in one record of a list. */
struct item_range {
	uint64_t first, last;
};

struct kind {
	const char *name, *solver;
	size_t size; /* of its struct, which starts as all zeros */
	struct tag tags[MAX_TAGS];
	/* A fast path, or NULL: reads the whole lines that it knows, and returns their length. */
	size_t (*read_usual_lines)(struct decoder *, struct span text);
	bool (*check)(struct decoder *); /* once all of the lines are read; may be NULL */
	void (*write)(struct writer *, const struct record *);
	void (*clear)(struct record *);
	void (*release)(struct record *); /* frees what its struct points to */
	bool has_grid;                    /* If so, its struct starts with the grid. */
	/* The numbers that its solver adds with -a. May be NULL. */
	const struct matrix *(*times)(const struct record *);
	bool (*is_solved)(const struct record *);
	/* Only a kind that is a list has these. The function is false if there are no items. */
	bool (*item_numbers)(const struct record *, struct item_range *);
	const char *items_name; /* What messages call the items. */
};

/* Solves the record's puzzle in place; false if memory runs out. */
typedef bool solve_function(struct record *);

/* Makes the record an empty one of this kind, which may be NULL. Its name and case stay. */
void start_record(struct record *record, const struct kind *kind);

void set_record_name(struct record *record, const char *unescaped);

/* Makes it a failed record and tells the user why. The error lies in file, an escaped name. */
void fail_record(struct record *record, const char *file, const struct error *error);

/* Writes a failed record, or one of a known kind, to standard output. */
void write_record(const struct record *record);

void free_record(struct record *record);

/* The two are of one kind. The contents change places, so pointers into them stay good. */
void swap_contents(struct record *one, struct record *other);

/* Adds the record's name, and its case if it has one. */
void add_title(struct buffer *title, const struct record *record);

/* What the input is there to catch. It travels among the extras, since only people read it. */
struct span record_aim(const struct record *record);

/* The kind must have a grid. */
static inline struct grid *record_grid(const struct record *record)
{
	return record->content;
}

/* The name, or "-" if there is none. */
static inline const char *record_name(const struct record *record)
{
	return record->name.length ? record->name.data : "-";
}

static inline const char *record_kind_name(const struct record *record)
{
	if (record->kind)
		return record->kind->name;
	return record->kind_name.length ? record->kind_name.data : "unknown";
}

#endif
