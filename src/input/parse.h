/* Reading people's files into records. */
#ifndef INPUT_PARSE_H
#define INPUT_PARSE_H

#include "grid/route.h"
#include "input/lexicon.h"
#include "stream/record.h"

struct parse_options;
struct parser;
struct reader;
struct text;
struct trip_file;

/* How a kind is read. Each function returns false after noting an error. */
struct syntax {
	const struct kind *kind;
	/*
	 * If this is set, it reads each whole file and writes its record, also under -s, and no
	 * member below it is used. The record has been started. The lines come from text_next.
	 */
	bool (*read_file)(struct text *, struct record *, const struct parse_options *);
	struct alphabet alphabet;
	const char *list_name; /* What messages call an input that has no grid. */
	bool has_no_header;    /* Its first line is a row, even if that line is numbers. */
	bool takes_trips;      /* They come from -t, or the first two -p are the ends of one. */
	/* These read one input from the current line on, and write its records. */
	bool (*read)(struct parser *);
	bool (*read_strictly)(struct parser *); /* This is NULL if there is no contest layout. */

	/* The members below may be NULL. This one is called after a row is added to the grid. */
	bool (*check_row)(struct parser *, struct span cells);
	/* This is called before a grid is written, with the first line of its input. */
	bool (*finish_grid)(struct parser *, size_t line);
	/* This writes the part of a record that was whole before an error. */
	void (*salvage)(struct record *);
};

/* How a file tells its kind. */
struct guesser {
	struct alphabet alphabet; /* While the kind is unknown, a cell is whatever any kind has. */
	/* Looks at the lines from the current one on. It returns NULL after noting an error. */
	const struct syntax *(*guess)(struct parser *);
	/* Whether a line that looks like a title could be an item of a list, with a remark. */
	bool (*could_be_item)(struct span title);
};

/* A format of maps or images. One of the two tests is set. */
struct map_format {
	const char *advice; /* It names the format, and the -k that reads it. */
	bool (*starts_file)(struct reader *);
	bool (*starts_at_line)(struct parser *); /* It may read ahead, and then come back. */
	bool (*read)(struct parser *);           /* It reads that whole file, or that one map. */
};

struct parse_options {
	const struct guesser *guesser;
	const struct map_format *const *maps; /* The list ends with NULL. */
	const struct syntax *syntax;          /* With NULL, the kind is guessed. */
	bool strict;
	bool rows_only; /* After the lines to skip, the file has no header or title. */
	uint64_t skip;
	const char *header; /* The pattern of the line above each grid, or NULL. */
	struct mappings mappings;
	struct positions points; /* These are from -p. */
	struct trip_file *trips; /* This is from -t, or NULL. */
	const void *settings;    /* This is for the syntax's own use. */
};

/* Writes the records of each file to standard output. The list of paths ends with NULL. */
enum status parse_files(const char *const *paths, const struct parse_options *options);

#endif
