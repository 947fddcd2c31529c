#include "judge/parents.h"

#include <stdlib.h>

#include "lib/memory.h"

enum { MAX_PARENTS = 256, MAX_PARENT_BYTES = 1 << 14 };

/* A choice is the best of this many random parents, so that the others still get a chance. */
enum { CONTENDERS = 4 };

struct parent {
	struct record record;
	uint64_t answer; /* The hash of its answer. */
	size_t bytes;
	size_t children;
};

/* A good parent has a rare answer, few children and few bytes, and so a low cost. */
static uint64_t cost_of(const struct tally *answers, const struct parent *parent)
{
	uint64_t count = tally_of(answers, parent->answer);

	return (count + parent->children) * (parent->bytes + 1);
}

static struct parent *any_parent(struct parents *parents)
{
	return &parents->items[random_below(&parents->random, parents->count)];
}

static struct parent *worst_parent(const struct parents *parents, const struct tally *answers)
{
	struct parent *worst = parents->items;

	for (size_t i = 1; i < parents->count; i++)
		if (cost_of(answers, &parents->items[i]) > cost_of(answers, worst))
			worst = &parents->items[i];
	return worst;
}

struct record *add_parent(struct parents *parents, const struct tally *answers, uint64_t answer,
                          size_t bytes)
{
	const struct parent new_parent = {.answer = answer, .bytes = bytes};
	struct parent *place;

	if (bytes > MAX_PARENT_BYTES)
		return NULL;
	if (!parents->items)
		parents->items = new_object(MAX_PARENTS * sizeof *parents->items);
	if (parents->count < MAX_PARENTS) {
		place = &parents->items[parents->count++];
	} else {
		place = worst_parent(parents, answers);
		if (cost_of(answers, place) < cost_of(answers, &new_parent))
			return NULL;
	}
	free_record(&place->record);
	*place = new_parent;
	return &place->record;
}

const struct record *pick_parent(struct parents *parents, const struct tally *answers)
{
	struct parent *best = any_parent(parents);

	for (size_t i = 1; i < CONTENDERS; i++) {
		struct parent *other = any_parent(parents);

		if (cost_of(answers, other) < cost_of(answers, best))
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
}
