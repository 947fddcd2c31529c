/* A set of runs of values, as a hash table. */
#ifndef FORM_VALUE_SET_H
#define FORM_VALUE_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct value_run {
	size_t first, count;
	uint64_t hash;
};

/* All zeros is an empty set. It keeps a copy of each run. */
struct value_set {
	int64_t *values;
	size_t value_count, value_capacity;
	struct value_run *slots; /* A free slot has a count of 0. */
	size_t count, capacity;
};

/* The count must not be 0. A run that is added must be new. */
bool has_run(const struct value_set *set, const int64_t *values, size_t count);
void add_run(struct value_set *set, const int64_t *values, size_t count);

void free_value_set(struct value_set *set);

uint64_t hash_values(const int64_t *values, size_t count);

#endif
