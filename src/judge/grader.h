/* What a puzzle tells the judge. */
#ifndef JUDGE_GRADER_H
#define JUDGE_GRADER_H

#include "gen/shrink.h"
#include "output/format.h"

/* The first line at which an output is wrong. Past the end of a text, its line is empty. */
struct difference {
	size_t line; /* from 1; 0 if there is none */
	struct span expected, actual;
	struct span output; /* all of it */
};

/* A misreading of the puzzle, and what a program that had it would print. */
struct misreading {
	const char *id;
	struct phrase text; /* follows "it acts as if" */
	bool any_order;     /* of the lines */
	struct writer output;
	struct record scratch; /* empty, and of the input's kind */
};

struct grader {
	const struct text_formats *formats;
	const struct generator *generator;
	solve_function *solve;
	shrink_function *shrink;
	/* The difference in the puzzle's words. The record is solved. */
	struct phrase (*explain)(const struct record *, struct difference);
	/* Fills in one of its misreadings, counted from 0, for a solved input; false past the last.
	 */
	bool (*misread)(size_t which, const struct record *, struct misreading *);
	/* For a list: adds a part's items, numbered on from its own. Returns NULL, or why it
	 * cannot. */
	const char *(*join)(struct record *list, const struct record *part);
	const char *solver_options; /* that make the best picture */
};

/* Removes the first line of rest, and returns it without the blanks at its end. */
static inline struct span take_output_line(struct span *rest)
{
	return trim_end(take_until(rest, '\n'));
}

#endif
