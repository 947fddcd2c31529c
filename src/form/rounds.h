/* The rounds that a distinct repeat has had so far, as a hash table. */
#ifndef FORM_ROUNDS_H
#define FORM_ROUNDS_H

#include "form/input.h"

/* A run of an input's values. */
struct round {
	size_t first, count;
};

/* All zeros is an empty table. */
struct rounds {
	struct round *slots; /* A free slot has a count of 0. */
	size_t count, capacity;
};

/* Adds the round from this value to the end of the input. Returns false if it is not new. */
bool add_round(struct rounds *rounds, const struct input *input, size_t first_value);

void free_rounds(struct rounds *rounds);

uint64_t hash_values(const int64_t *values, size_t count);

#endif
