/*
 * The inputs that the search changes. It keeps and prefers those whose answer has been rare among
 * the inputs of the same length. A route of 13 steps is rare in a grid of 5 by 5, and worth a
 * closer look, although it is the usual answer for 7 by 7.
 */
#ifndef JUDGE_PARENTS_H
#define JUDGE_PARENTS_H

#include "gen/random.h"
#include "judge/tally.h"
#include "stream/record.h"

/* All zeros is an empty set. */
struct parents {
	struct parent *items;
	size_t count;
	struct random random;
};

/*
 * Counts an input that has passed, in the tally. Returns the empty record of a new parent, for the
 * caller to fill, or NULL if the input is of no use as a parent.
 */
struct record *offer_parent(struct parents *parents, struct tally *tally, size_t bytes,
                            struct span answer);

/* There must be at least one parent. */
const struct record *pick_parent(struct parents *parents, const struct tally *tally);

/* This leaves an empty set. */
void free_parents(struct parents *parents);

#endif
