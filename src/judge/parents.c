#include "judge/parents.h"

#include <stdlib.h>

#include "judge/hash.h"
#include "lib/memory.h"

enum { MAX_PARENTS = 256, MAX_PARENT_BYTES = 1 << 14 };

/* A choice is the best of this many random parents, so that the others still get a chance. */
enum { CONTENDERS = 8 };

/* Without this cap, the length that was tried most would seem to have all the rare answers. */
enum { MAX_COMPARED = 1000 };

/* A parent gives way to others in time, as if some of its children had the same answer. */
#define CHILD_WEIGHT 0.25

struct parent {
	struct record record;
	uint64_t length_key; /* In the tally, it counts the inputs of this length. */
	uint64_t answer_key; /* It counts those of them that had this answer. */
	size_t children;
};

/* The lower it is, the better is the parent. */
static double share_of(const struct tally *tally, const struct parent *parent)
{
	double alike = (double)tally_of(tally, parent->answer_key);
	size_t all = smaller_of(tally_of(tally, parent->length_key), MAX_COMPARED);

	return (alike + CHILD_WEIGHT * (double)parent->children) / (double)all;
}

static struct parent *any_parent(struct parents *parents)
{
	return &parents->items[random_below(&parents->random, parents->count)];
}

static struct parent *worst_parent(const struct parents *parents, const struct tally *tally)
{
	struct parent *worst = parents->items;

	for (size_t i = 1; i < parents->count; i++)
		if (share_of(tally, &parents->items[i]) > share_of(tally, worst))
			worst = &parents->items[i];
	return worst;
}

struct record *offer_parent(struct parents *parents, struct tally *tally, size_t bytes,
                            struct span answer)
{
	uint64_t length_key = random_word(&(struct random){.state = bytes});
	const struct parent new_parent = {
		.length_key = length_key,
		.answer_key = length_key ^ hash_of(answer),
	};
	struct parent *place;

	if (bytes > MAX_PARENT_BYTES)
		return NULL;
	add_to_tally(tally, new_parent.length_key);
	add_to_tally(tally, new_parent.answer_key);
	if (!parents->items)
		parents->items = new_object(MAX_PARENTS * sizeof *parents->items);
	if (parents->count < MAX_PARENTS) {
		place = &parents->items[parents->count++];
	} else {
		place = worst_parent(parents, tally);
		if (share_of(tally, place) < share_of(tally, &new_parent))
			return NULL;
	}
	free_record(&place->record);
	*place = new_parent;
	return &place->record;
}

const struct record *pick_parent(struct parents *parents, const struct tally *tally)
{
	struct parent *best = any_parent(parents);

	for (size_t i = 1; i < CONTENDERS; i++) {
		struct parent *other = any_parent(parents);

		if (share_of(tally, other) < share_of(tally, best))
			best = other;
	}
	best->children++;
	return &best->record;
}

void free_parents(struct parents *parents)
{
	for (size_t i = 0; i < parents->count; i++)
		free_record(&parents->items[i].record);
	free(parents->items);
	*parents = (struct parents){0};
}
