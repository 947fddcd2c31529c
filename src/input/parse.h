/* Reading people's files into records. */
#ifndef INPUT_PARSE_H
#define INPUT_PARSE_H

#include "grid/route.h"
#include "input/lexicon.h"
#include "stream/record.h"

struct parser;

/* How a kind is read. Each function returns false after noting an error. */
struct syntax {
	const struct kind *kind;
	/*
	 * If this is set, it reads each whole file and writes its record, also under -s, and no
	 * member below it is used. The record has been started. The decoded lines come from
	 * text_next or next_line, and input/strict.h checks the exact bytes.
	 */
	bool (*read_file)(struct parser *);
	struct alphabet alphabet;
	/* One input, from a current line that is numbers; these write its records. */
	bool (*read)(struct parser *);
	bool (*read_strictly)(struct parser *); /* NULL if it has no contest form */
	/* These may be NULL. */
	bool (*check_row)(struct parser *, struct span cells);    /* once it is added to the grid */
	bool (*finish_grid)(struct parser *, size_t header_line); /* before it is written */
	void (*salvage)(struct record *); /* writes what was whole before an error */
	bool takes_trips;                 /* from -t, or one whose ends are the first two -p */
};

/* How a file tells its kind. */
struct guesser {
	const char *symbols; /* of every grid that it knows */
	const struct syntax *(*guess)(
		struct parser *); /* from the current line; NULL on an error */
};

struct parse_options {
	const struct guesser *guesser;
	const struct syntax *syntax; /* NULL to guess */
	bool strict;
	bool rows_only; /* after skip lines */
	uint64_t skip;
	const char *header; /* the form of the line above each grid, or NULL */
	struct mappings mappings;
	struct positions points; /* From -p. */
	const char *trips;       /* a path, or NULL */
	const void *settings;    /* For the syntax's own use. */
};

/* Whether it names the rows and the columns once each, with R, C, N and _. */
bool is_header_form(const char *form);

/* Writes the records of each file to standard output; paths ends with NULL. */
enum status parse_files(const char *const *paths, const struct parse_options *options);

#endif
