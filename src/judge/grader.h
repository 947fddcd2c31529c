/* What a puzzle tells the judge. */
#ifndef JUDGE_GRADER_H
#define JUDGE_GRADER_H

#include "gen/shrink.h"
#include "gen/sources.h"
#include "judge/compare.h"
#include "output/format.h"

/* A misreading of the puzzle, and what a program would print if it read the puzzle that way. */
struct misreading {
	const char *id;
	struct phrase text; /* In the report, it follows "it acts as if". */
	bool any_order;     /* If it is true, the order of the lines does not matter. */
	struct writer output;
	struct record scratch; /* An empty record of the input's kind, for the grader's own use. */
};

/* Properties of an input that often bring out a mistake in a program. Each is one bit. */
enum trait {
	TRAIT_THIN = 1,   /* The input has a grid of one row or one column. */
	TRAIT_CASES = 2,  /* It has more than one case with a grid, or more than one chain. */
	TRAIT_OBLONG = 4, /* It has a grid that is not square. */
};

struct grader {
	/* Every kind has these members. */

	const struct kind *kind;
	/* The judge shows records AS_INPUT and AS_TEXT, and also AS_ANSWER if there is a solver. */
	const struct text_formats *formats;
	/*
	 * One pass of the shrinker. Each step must fill in the whole candidate, since the candidate
	 * may be empty, or may hold an older input.
	 */
	shrink_function *shrink;
	/* Returns the traits of the input, joined with |. */
	unsigned (*traits)(const struct record *);
	/* Returns the count of cells or pieces in the whole input. */
	size_t (*size)(const struct record *);
	/*
	 * Makes a small random input with the failing record's kind and form, for the clues. The
	 * probe is an empty record of that kind. The same draw always gives the same input. Returns
	 * false if this draw gives none; the judge then goes on with the next draw.
	 *
	 * The judge tries a few thousand draws, from 0 up, and sorts the inputs by their traits. It
	 * needs dozens of different ones in every mix that the form allows: all grids square or
	 * not, some grid thin or none, and one case, a few cases or many.
	 */
	bool (*make_probe)(const struct record *failing, uint64_t draw, struct record *probe);

	/* The members below may be NULL. */

	/* Without a solver, the answers must come from a reference program. */
	solve_function *solve;
	/* Takes the solution out of a record again, so that a picture does not show it. */
	void (*unsolve)(struct record *);
	/* The options that gridparse and the solver need for a picture, each after a space. */
	const char *parser_options, *solver_options;
	/* Tells the difference in the puzzle's words. The record is solved. */
	struct phrase (*explain)(const struct record *, struct difference);
	/* Fills in a misreading of a solved input, by its index. Returns false past the last. */
	bool (*misread)(size_t index, const struct record *, struct misreading *);
	/* It makes the inputs on which a misreading is tested, so misread needs it. */
	const struct generator *generator;
	/* Adds the items of one record of a list to the whole list. Returns NULL, or an error. */
	const char *(*join)(struct record *list, const struct record *part);

	/* Only a kind whose records carry a form has the members below. */

	const struct sources *sources; /* They make the inputs of the search. */
	/* Returns the size of the form's smallest input. */
	size_t (*least_size)(const struct record *);
	/* Makes an input of one case alone. Returns false past the last, or if it is not legal. */
	bool (*pick_case)(const struct record *, size_t index, struct record *alone);
};

/* Returns the traits of an input that has just this grid. */
static inline unsigned grid_traits(size_t rows, size_t cols)
{
	unsigned traits = 0;

	if (rows == 1 || cols == 1)
		traits |= TRAIT_THIN;
	if (rows != cols)
		traits |= TRAIT_OBLONG;
	return traits;
}

/* These two serve a kind whose input is one grid. */

static inline unsigned one_grid_traits(const struct record *record)
{
	return grid_traits(record_grid(record)->rows, record_grid(record)->cols);
}

static inline size_t one_grid_size(const struct record *record)
{
	return record_grid(record)->cells.length;
}

#endif
