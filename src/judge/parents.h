/* The inputs that the search changes. Those whose answer has been rare are kept and preferred. */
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

/* Returns the empty record of a new parent, for the caller to fill, or NULL if it is no use. */
struct record *add_parent(struct parents *parents, const struct tally *answers, uint64_t answer,
                          size_t bytes);

/* There must be at least one parent. */
const struct record *pick_parent(struct parents *parents, const struct tally *answers);

void free_parents(struct parents *parents);

#endif
