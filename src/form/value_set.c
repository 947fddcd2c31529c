#include "form/value_set.h"

#include <stdlib.h>
#include <string.h>

#include "lib/memory.h"
#include "lib/message.h"

static uint64_t mix(uint64_t hash, uint64_t value)
{
	hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ hash >> 32;
}

uint64_t hash_values(const int64_t *values, size_t count)
{
	uint64_t hash = 1;

	for (size_t i = 0; i < count; i++)
		hash = mix(hash, (uint64_t)values[i]);
	return hash;
}

/* The places in a stored run. Its values come after the header. */
enum { LINK, LENGTH, HEADER };

/* Runs whose numbers are close get slots that are close, which spares the cache in a dense list. */
static size_t slot_of(const struct value_set *set, const int64_t *values, size_t count)
{
	uint64_t far = 1, near = 0;

	for (size_t i = 0; i < count; i++) {
		far = mix(far, (uint64_t)values[i] / 16);
		near = near * 17 + (uint64_t)values[i] % 16;
	}
	return (size_t)((far + near) % set->capacity);
}

static void link_run(struct value_set *set, size_t start)
{
	int64_t *run = &set->values[start];
	int64_t *slot = &set->slots[slot_of(set, run + HEADER, (size_t)run[LENGTH])];

	run[LINK] = *slot;
	*slot = (int64_t)start + 1;
}

static void grow(struct value_set *set)
{
	free(set->slots);
	set->capacity = 4 * set->capacity + 15;
	set->slots = new_object(set->capacity * sizeof *set->slots);
	for (size_t i = 0; i < set->value_count; i += HEADER + (size_t)set->values[i + LENGTH])
		link_run(set, i);
}

bool has_run(const struct value_set *set, const int64_t *values, size_t count)
{
	if (set->count == 0)
		return false;
	for (int64_t link = set->slots[slot_of(set, values, count)]; link;) {
		const int64_t *run = &set->values[link - 1];

		if (run[LENGTH] == (int64_t)count &&
		    memcmp(run + HEADER, values, count * sizeof *values) == 0)
			return true;
		link = run[LINK];
	}
	return false;
}

void add_run(struct value_set *set, const int64_t *values, size_t count)
{
	size_t start = set->value_count;

	if (set->count++ == set->capacity)
		grow(set);
	set->value_count += HEADER + count;
	if (!RESERVE(set->values, set->value_capacity, set->value_count))
		die(OUT_OF_MEMORY);
	set->values[start + LENGTH] = (int64_t)count;
	memcpy(&set->values[start + HEADER], values, count * sizeof *values);
	link_run(set, start);
}

void free_value_set(struct value_set *set)
{
	free(set->values);
	free(set->slots);
	*set = (struct value_set){0};
}
