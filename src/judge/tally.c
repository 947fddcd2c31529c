#include "judge/tally.h"

#include <stdlib.h>

#include "lib/memory.h"

enum { SLOTS = 1 << 16, MAX_USED = SLOTS / 2 };

struct tally_slot {
	uint64_t hash;
	size_t count; /* It is 0 in a free slot. */
};

/* Returns the slot of the hash, or the free slot that it would get. */
static struct tally_slot *find_slot(const struct tally *tally, uint64_t hash)
{
	size_t index = (size_t)(hash >> 32) % SLOTS;

	while (tally->slots[index].count > 0 && tally->slots[index].hash != hash)
		index = (index + 1) % SLOTS;
	return &tally->slots[index];
}

size_t add_to_tally(struct tally *tally, uint64_t hash)
{
	if (!tally->slots)
		tally->slots = new_object(SLOTS * sizeof *tally->slots);
	struct tally_slot *slot = find_slot(tally, hash);

	if (slot->count == 0) {
		if (tally->used == MAX_USED)
			return 1;
		tally->used++;
		slot->hash = hash;
	}
	return ++slot->count;
}

size_t tally_of(const struct tally *tally, uint64_t hash)
{
	size_t count = tally->slots ? find_slot(tally, hash)->count : 0;

	return count > 0 ? count : 1;
}

void free_tally(struct tally *tally)
{
	free(tally->slots);
	*tally = (struct tally){0};
}
