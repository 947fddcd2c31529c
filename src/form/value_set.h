/* A set of runs of values, as a hash table. The runs of one slot are a chain. */
#ifndef FORM_VALUE_SET_H
#define FORM_VALUE_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty set. */
struct value_set {
	int64_t *values; /* A copy of each run, after a link to the next run and its length. */
	size_t value_count, value_capacity;
	int64_t *slots; /* A link is an index of the values plus 1. The link 0 ends a chain. */
	size_t count, capacity;
};

/* A run that is added must be new. */
bool has_run(const struct value_set *set, const int64_t *values, size_t count);
void add_run(struct value_set *set, const int64_t *values, size_t count);

void free_value_set(struct value_set *set);

uint64_t hash_values(const int64_t *values, size_t count);

#endif
