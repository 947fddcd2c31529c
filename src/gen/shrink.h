/* Making a failing input smaller, by steps that know its puzzle. */
#ifndef GEN_SHRINK_H
#define GEN_SHRINK_H

#include "gen/generate.h"

enum reply { STILL_FAILS, DIFFERS, GIVE_UP };

/* Tries a smaller input, and may solve it in place. */
typedef enum reply failure_test(struct record *candidate, void *context);

struct shrinker {
	struct record *best, candidate;
	failure_test *test;
	void *context;
	bool improved; /* in this pass */
	bool thorough; /* the cheap steps are spent, so try the many that seldom help */
	bool gave_up;  /* every loop over steps ends on this */
};

/* One pass over a kind's steps. Each step must lead to a smaller input, or there is no end. */
typedef void shrink_function(struct shrinker *);

/*
 * Replaces the record's puzzle with ever smaller ones that still fail, until no step finds one.
 * What was legal in the contest stays so. Returns false if the test gave up before that.
 */
bool shrink(struct record *record, shrink_function *pass, failure_test *test, void *context);

/* Tests the candidate; if it still fails, it becomes the best. */
bool attempt(struct shrinker *shrinker);

struct range {
	size_t first, count;
};

/* The next length of run to try: halving, and never skipping 2 or 1. Ends with 0. */
static inline size_t next_length(size_t length)
{
	return length > 1 ? (length + 1) / 2 : 0;
}

/* Copies a grid, less some rows and columns. A dropped cell that holds keep moves aside. */
void copy_without(struct grid *to, const struct grid *from, struct range rows, struct range cols,
                  char keep);

/* Turns cells that hold the symbol into open ground, in ever shorter runs, each put to judge. */
void clear_cells(struct shrinker *shrinker, const struct grid *best, struct grid *candidate,
                 char symbol, bool (*judge)(struct shrinker *));

#endif
