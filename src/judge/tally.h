/* Counting how often each answer has come, in a fixed amount of memory. */
#ifndef JUDGE_TALLY_H
#define JUDGE_TALLY_H

#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty tally. When it is full, each answer that it lacks counts as a first one. */
struct tally {
	struct tally_slot *slots;
	size_t used;
};

/* An answer is known by its hash. These return how often it has come. */
size_t add_to_tally(struct tally *tally, uint64_t hash);
size_t tally_of(const struct tally *tally, uint64_t hash);

void free_tally(struct tally *tally);

#endif
