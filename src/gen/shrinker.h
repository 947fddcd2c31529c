/* What the shrinking steps of the three kinds share. */
#ifndef GEN_SHRINKER_H
#define GEN_SHRINKER_H

#include "gen/shrink.h"

struct shrinker {
	struct record *best, candidate;
	failure_test *test;
	void *context;
	bool improved; /* in this pass */
	bool thorough; /* the cheap steps are spent, so try the many that seldom help */
	bool gave_up;  /* every loop over steps ends on this */
};

/* One pass over a kind's steps. Each step must lead to a smaller input, or there is no end. */
void shrink_house(struct shrinker *shrinker);
void shrink_list(struct shrinker *shrinker);
void shrink_campus(struct shrinker *shrinker);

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
void copy_whole(struct grid *to, const struct grid *from);

/* Turns cells that hold the symbol into open ground, in ever shorter runs, each put to judge. */
void clear_cells(struct shrinker *shrinker, const struct grid *best, struct grid *candidate,
                 char symbol, bool (*judge)(struct shrinker *));

#endif
