/* The first line of a table with labels, as pandas and R save it. */
#ifndef INPUT_HEADINGS_H
#define INPUT_HEADINGS_H

#include "input/parser.h"

/* A heading or a label may hold any text, so it is cut by the rules of CSV. */
struct csv_field {
	struct span text;
	bool is_quoted;
};

struct headings {
	enum separator separator;
	size_t count;
	bool has_corner; /* An empty cell stands before them. */
	bool are_quoted, are_words, are_numbered;
};

/* Removes a field, and the separator after it. */
struct csv_field take_csv_field(struct span *rest, enum separator separator);

void add_label(struct series *series, struct span label);

struct headings read_headings(struct span line, const struct lexicon *lexicon);

/* R puts its labels in quotes, but not its numbers. Then any heading is sure to be one. */
bool has_only_quoted_label(struct span row);

/* Whether the current line is the headings of such a table. This reads one line ahead. */
bool starts_labelled_table(struct parser *parser);

#endif
