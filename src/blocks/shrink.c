/* Smaller lists: fewer chains, then fewer pieces, then lower ones. */
#include "blocks/blocks.h"

/* The steps that try every place take time in the square of a chain's length. */
enum { MAX_THOROUGH_PIECES = 40, MAX_QUICK_PLACES = 40, MAX_THOROUGH_PLACES = 250 };

/* Makes the candidate a copy of the best list, without some chains. */
static struct blocks *copy_list(struct shrinker *shrinker, struct range dropped)
{
	const struct blocks *best = blocks_of(shrinker->best);
	struct blocks *list = blocks_of(&shrinker->candidate);

	blocks_clear(list);
	for (size_t i = 0; i < best->count; i++)
		if (!is_within(dropped, i) &&
		    !blocks_add(list, list->count + 1, chain_digits(best, &best->chains[i])))
			die(OUT_OF_MEMORY);
	return list;
}

static size_t length_of(const struct shrinker *shrinker, size_t index)
{
	return blocks_of(shrinker->best)->chains[index].length;
}

static void drop_chains(struct shrinker *shrinker, size_t count)
{
	const struct blocks *best = blocks_of(shrinker->best);
	struct range run = {.first = 0, .count = count};

	while (run.first < best->count && count < best->count && !shrinker->gave_up) {
		copy_list(shrinker, run);
		if (!attempt(shrinker))
			run.first += count;
	}
}

/* Drops one run of pieces, or two at once, since a 5 cannot go without its 6. */
static bool drop_pieces(struct shrinker *shrinker, size_t index, struct range one,
                        struct range other)
{
	struct blocks *list = copy_list(shrinker, EMPTY_RANGE);
	struct chain *chain = &list->chains[index];
	char *digits = list->pieces.data + chain->offset;
	size_t kept = 0;

	for (size_t i = 0; i < chain->length; i++)
		if (!is_within(one, i) && !is_within(other, i))
			digits[kept++] = digits[i];
	chain->length = kept;
	return kept > 0 && attempt(shrinker);
}

/* A run that leaves a valid chain valid may start at any place, so the stride is odd. */
static void drop_runs(struct shrinker *shrinker, size_t index, size_t count)
{
	enum { MAX_SHORT_RUN = 8 };
	size_t stride = shrinker->thorough && count <= MAX_SHORT_RUN ? 1 : count / 4 * 2 + 1;
	size_t max_failures = shrinker->thorough ? MAX_THOROUGH_PLACES : MAX_QUICK_PLACES;
	struct range run = {.first = 0, .count = count};
	size_t failures = 0;

	while (run.first + count <= length_of(shrinker, index) && failures <= max_failures &&
	       !shrinker->gave_up) {
		if (!drop_pieces(shrinker, index, run, EMPTY_RANGE)) {
			run.first += stride;
			failures++;
		}
	}
}

static void drop_pairs(struct shrinker *shrinker, size_t index, size_t count)
{
	struct range one = {.count = count};
	struct range other = {.count = count};

	for (one.first = 0; one.first < length_of(shrinker, index); one.first++) {
		other.first = one.first + count + 1;
		for (; other.first + count <= length_of(shrinker, index); other.first++)
			drop_pieces(shrinker, index, one, other);
	}
}

/* Puts a lower piece in place of one piece, or any piece in place of more, such as 4 for 586. */
static void replace_run(struct shrinker *shrinker, size_t index, struct range run)
{
	for (int piece = FIRST_PIECE; piece <= HIGHEST_PIECE; piece++) {
		struct blocks *list = copy_list(shrinker, EMPTY_RANGE);
		struct chain *chain = &list->chains[index];
		char *digits = list->pieces.data + chain->offset + run.first;

		if (run.count == 1 && piece >= digits[0])
			return;
		digits[0] = (char)piece;
		memmove(digits + 1, digits + run.count, chain->length - run.first - run.count);
		chain->length -= run.count - 1;
		if (attempt(shrinker))
			return;
	}
}

static void shrink_short_chain(struct shrinker *shrinker, size_t index)
{
	for (size_t count = length_of(shrinker, index); count > 2; count--)
		drop_runs(shrinker, index, count);
	drop_pairs(shrinker, index, 1);
	drop_pairs(shrinker, index, 2);
	for (struct range run = {.count = 3}; run.count > 0; run.count--)
		for (run.first = 0; run.first + run.count <= length_of(shrinker, index);
		     run.first++)
			replace_run(shrinker, index, run);
}

/* Only a run of even length can leave a valid chain valid, so those come first. */
static void shrink_chain(struct shrinker *shrinker, size_t index)
{
	for (size_t pairs = length_of(shrinker, index) / 2; pairs > 0; pairs = next_length(pairs))
		drop_runs(shrinker, index, 2 * pairs);
	drop_runs(shrinker, index, 1);
	if (shrinker->thorough && length_of(shrinker, index) <= MAX_THOROUGH_PIECES)
		shrink_short_chain(shrinker, index);
}

void shrink_blocks(struct shrinker *shrinker)
{
	const struct blocks *best = blocks_of(shrinker->best);

	for (size_t count = best->count / 2; count > 0; count = next_length(count))
		drop_chains(shrinker, count);
	for (size_t index = 0; index < best->count && !shrinker->gave_up; index++)
		shrink_chain(shrinker, index);
}
