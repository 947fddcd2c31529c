#include "form/value_set.h"

#include <stdlib.h>
#include <string.h>

#include "lib/memory.h"
#include "lib/message.h"

uint64_t hash_values(const int64_t *values, size_t count)
{
	uint64_t hash = 1;

	for (size_t i = 0; i < count; i++) {
		hash = (hash ^ (uint64_t)values[i]) * UINT64_C(0x9e3779b97f4a7c15);
		hash ^= hash >> 32;
	}
	return hash;
}

/* Returns the slot that has an equal run, or else the free slot where this one belongs. */
static struct value_run *find_slot(const struct value_set *set, const int64_t *values,
                                   struct value_run run)
{
	for (size_t i = (size_t)(run.hash % set->capacity);; i = (i + 1) % set->capacity) {
		struct value_run *slot = &set->slots[i];

		if (slot->count == 0)
			return slot;
		if (slot->hash == run.hash && slot->count == run.count &&
		    memcmp(&set->values[slot->first], values, run.count * sizeof *values) == 0)
			return slot;
	}
}

static void grow(struct value_set *set)
{
	struct value_set old = *set;

	set->capacity = 2 * old.capacity + 15;
	set->slots = new_object(set->capacity * sizeof *set->slots);
	for (size_t i = 0; i < old.capacity; i++) {
		struct value_run run = old.slots[i];

		if (run.count)
			*find_slot(set, &set->values[run.first], run) = run;
	}
	free(old.slots);
}

bool has_run(const struct value_set *set, const int64_t *values, size_t count)
{
	struct value_run run = {.count = count, .hash = hash_values(values, count)};

	return set->count > 0 && find_slot(set, values, run)->count > 0;
}

void add_run(struct value_set *set, const int64_t *values, size_t count)
{
	struct value_run run = {
		.first = set->value_count,
		.count = count,
		.hash = hash_values(values, count),
	};

	if (2 * set->count >= set->capacity)
		grow(set);
	if (!RESERVE(set->values, set->value_capacity, set->value_count + count))
		die(OUT_OF_MEMORY);
	memcpy(&set->values[set->value_count], values, count * sizeof *values);
	*find_slot(set, values, run) = run;
	set->value_count += count;
	set->count++;
}

void free_value_set(struct value_set *set)
{
	free(set->values);
	free(set->slots);
	*set = (struct value_set){0};
}
