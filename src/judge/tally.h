/* Counting how often each key has come, in a fixed amount of memory. */
#ifndef JUDGE_TALLY_H
#define JUDGE_TALLY_H

#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty tally. When it is full, each key that it lacks counts as a first one. */
struct tally {
	struct tally_slot *slots;
	size_t used;
};

/* A key is a hash. These return how often it has come. */
size_t add_to_tally(struct tally *tally, uint64_t hash);
size_t tally_of(const struct tally *tally, uint64_t hash);

void free_tally(struct tally *tally);

#endif
