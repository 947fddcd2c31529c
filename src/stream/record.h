/* A record of the grid stream, in memory, and what a kind of puzzle tells the stream. */
#ifndef STREAM_RECORD_H
#define STREAM_RECORD_H

#include "grid/matrix.h"
#include "lib/writer.h"

#define STREAM_VERSION "1"

/* All zeros is an empty record. One is reused for a whole stream, to keep its allocations. */
struct record {
	const struct kind *kind; /* It is NULL if this tool does not read the record's kind. */
	struct buffer kind_name; /* This, the name and the message are escaped. */
	struct buffer name;
	uint64_t case_number;
	bool failed;
	bool more;              /* Its list goes on in a later record. */
	struct buffer message;  /* Why it failed. */
	struct buffer extras;   /* The whole lines with tags that no tool knows. */
	struct buffer verbatim; /* The record as it was read, without the lines of a known kind. */

	/* The kind's own struct. It is kept while records of unknown kinds pass. */
	void *content;
	const struct kind *content_kind;
};

struct decoder;

struct tag {
	const char *name;
	const char *fields; /* What follows the name, as a message shows it. */
	/* If it returns false and sets no error, the fields have the wrong shape. */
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
	size_t size; /* The size of its struct, which starts as all zeros. */
	struct tag tags[MAX_TAGS];
	/* A fast path, or NULL. It reads the lines that it knows, and returns their length. */
	size_t (*read_usual_lines)(struct decoder *, struct span text);
	bool (*check)(struct decoder *); /* It runs after the last line, and may be NULL. */
	void (*write)(struct writer *, const struct record *);
	/* It writes the lines that a search can change. It is NULL for a kind with no grid. */
	void (*write_result)(struct writer *, const struct record *);
	void (*clear)(struct record *);
	void (*release)(struct record *); /* It frees what the struct points to. */
	bool has_grid;                    /* If so, its struct starts with the grid. */
	/* The numbers that its solver adds with -a. It may be NULL. */
	const struct matrix *(*times)(const struct record *);
	bool (*is_solved)(const struct record *);
	/* Only a kind that is a list has these. The function is false if there are no items. */
	bool (*item_numbers)(const struct record *, struct item_range *);
	const char *items_name; /* What messages call the items. */
};

/* Solves the record's puzzle in place. Returns false if memory runs out. */
typedef bool solve_function(struct record *);

/* Makes the record an empty one of this kind, which may be NULL. Its name and case stay. */
void start_record(struct record *record, const struct kind *kind);

void set_record_name(struct record *record, const char *unescaped);

/* Makes it a failed record and tells the user why. The file is the escaped name of the input. */
void fail_record(struct record *record, const char *file, const struct error *error);

/* These are the two halves of fail_record. Call the second between records only. */
void mark_failed(struct record *record, const char *file, const struct error *error);
void say_why_failed(const struct record *record);

/* Writes a failed record, or one of a known kind, to standard output. */
void write_record(const struct record *record);

/* These are the two halves of write_record. A record may be solved, or fail, between them. */
void write_record_start(const struct record *record);
void write_record_end(const struct record *record);

void free_record(struct record *record);

/* The two must be of one kind. Each keeps its content pointer, and gets the other's content. */
void swap_contents(struct record *one, struct record *other);

/* Adds the record's name, and its case if it has one. */
void add_title(struct buffer *title, const struct record *record);

/* The mistake that an input of the exam looks for. It is among the extras, as no tool uses it. */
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
