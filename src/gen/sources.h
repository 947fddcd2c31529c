/*
 * Where the judge's search gets its inputs. Each source takes the problem from a record that it is
 * given, and fills in an empty record of the same kind. The same calls always give the same inputs.
 * An input may come more than once.
 */
#ifndef GEN_SOURCES_H
#define GEN_SOURCES_H

#include "stream/record.h"

/* A place in the list of all inputs. The kind defines it. */
struct cursor;

enum cursor_step {
	CURSOR_INPUT, /* The record holds the next input. */
	CURSOR_BUSY,  /* This step found no input, but a later step may find one. */
	CURSOR_END,   /* Every input that the problem has was given. */
};

struct sources {
	/*
	 * Every input in turn, the smallest first. A wide range starts with a few of its numbers.
	 * Each step is quick. If the problem has very many inputs, the end never comes.
	 */
	struct cursor *(*new_cursor)(const struct record *like);
	enum cursor_step (*next_input)(struct cursor *, struct record *);
	void (*free_cursor)(struct cursor *);

	/* These return false if the draw gives no input. The caller then takes another draw. */
	bool (*make_random)(const struct record *like, uint64_t draw, struct record *);
	/* The parent, with a few of its cells, numbers, rows or rounds changed. */
	bool (*make_changed)(const struct record *parent, uint64_t draw, struct record *);

	/* Whether the two records are inputs of one problem. */
	bool (*have_same_form)(const struct record *, const struct record *);

	/* Reads a file as gridparse does, but in silence. The error has the line in the file. */
	bool (*read_file)(const struct record *like, const char *path, struct record *,
	                  struct error *);
};

#endif
