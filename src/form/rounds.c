#include "form/rounds.h"

#include <stdlib.h>

#include "lib/memory.h"

uint64_t hash_values(const int64_t *values, size_t count)
{
	uint64_t hash = 1;

	for (size_t i = 0; i < count; i++) {
		hash = (hash ^ (uint64_t)values[i]) * UINT64_C(0x9e3779b97f4a7c15);
		hash ^= hash >> 32;
	}
	return hash;
}

static bool are_equal(const int64_t *values, struct round one, struct round other)
{
	return one.count == other.count &&
	       memcmp(values + one.first, values + other.first, one.count * sizeof *values) == 0;
}

/* Returns the slot that has an equal round, or else the free slot where this one belongs. */
static struct round *find_slot(const struct rounds *rounds, const int64_t *values,
                               struct round round)
{
	size_t slot = (size_t)(hash_values(values + round.first, round.count) % rounds->capacity);

	while (rounds->slots[slot].count && !are_equal(values, rounds->slots[slot], round))
		slot = (slot + 1) % rounds->capacity;
	return &rounds->slots[slot];
}

static void grow(struct rounds *rounds, const int64_t *values)
{
	struct rounds old = *rounds;

	rounds->capacity = 2 * old.capacity + 15;
	rounds->slots = new_object(rounds->capacity * sizeof *rounds->slots);
	for (size_t i = 0; i < old.capacity; i++)
		if (old.slots[i].count)
			*find_slot(rounds, values, old.slots[i]) = old.slots[i];
	free(old.slots);
}

bool add_round(struct rounds *rounds, const struct input *input, size_t first_value)
{
	struct round round = {.first = first_value, .count = input->value_count - first_value};

	if (2 * rounds->count >= rounds->capacity)
		grow(rounds, input->values);
	struct round *slot = find_slot(rounds, input->values, round);

	if (slot->count)
		return false;
	*slot = round;
	rounds->count++;
	return true;
}

void free_rounds(struct rounds *rounds)
{
	free(rounds->slots);
	*rounds = (struct rounds){0};
}
