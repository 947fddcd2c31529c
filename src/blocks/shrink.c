/* Smaller lists: fewer chains, then fewer pieces, then lower ones. */
#include "blocks/blocks.h"

/* The steps that try every place take time in the square of a chain's length. */
enum { MAX_THOROUGH_PIECES = 40, MAX_QUICK_PLACES = 40, MAX_THOROUGH_PLACES = 250 };

static bool within(struct range range, size_t index)
{
	return index >= range.first && index < range.first + range.count;
}

/* Copies the best list, less some chains. */
static struct blocks *copy_list(struct shrinker *shrinker, struct range dropped)
{
	const struct blocks *best = blocks_of(shrinker->best);
	struct blocks *list = blocks_of(&shrinker->candidate);

	blocks_clear(list);
	for (size_t i = 0; i < best->count; i++)
		if (!within(dropped, i) &&
		    !blocks_add(list, list->count + 1, chain_digits(best, &best->chains[i])))
			die(OUT_OF_MEMORY);
	return list;
}

static size_t length_of(const struct shrinker *shrinker, size_t index)
{
	return blocks_of(shrinker->best)->chains[index].length;
}

static void drop_chains(struct shrinker *shrinker)
{
	const struct blocks *best = blocks_of(shrinker->best);

	for (size_t count = best->count / 2; count > 0; count = next_length(count))
		for (size_t first = 0;
		     first < best->count && count < best->count && !shrinker->gave_up;) {
			copy_list(shrinker, (struct range){first, count});
			if (!attempt(shrinker))
				first += count;
		}
}

/* Drops one run of pieces, or two at once, since a 5 cannot go without its 6. */
static bool drop_pieces(struct shrinker *shrinker, size_t index, struct range one,
                        struct range other)
{
	struct blocks *list = copy_list(shrinker, (struct range){0, 0});
	struct chain *chain = &list->chains[index];
	char *digits = list->pieces.data + chain->offset;
	size_t kept = 0;

	for (size_t i = 0; i < chain->length; i++)
		if (!within(one, i) && !within(other, i))
			digits[kept++] = digits[i];
	chain->length = kept;
	return kept > 0 && attempt(shrinker);
}

/* Only a run of even length can leave a valid chain valid, and it may start at any place. */
static void drop_runs(struct shrinker *shrinker, size_t index, size_t count)
{
	size_t stride = shrinker->thorough && count <= 8 ? 1 : (count / 2) | 1;

	for (size_t first = 0, failures = 0;
	     first + count <= length_of(shrinker, index) && !shrinker->gave_up;) {
		if (drop_pieces(shrinker, index, (struct range){first, count},
		                (struct range){0, 0}))
			continue;
		first += stride;
		if (++failures > (shrinker->thorough ? MAX_THOROUGH_PLACES : MAX_QUICK_PLACES))
			return;
	}
}

static void drop_pairs(struct shrinker *shrinker, size_t index)
{
	for (size_t count = 1; count <= 2; count++)
		for (size_t one = 0; one < length_of(shrinker, index); one++)
			for (size_t other = one + count + 1;
			     other + count <= length_of(shrinker, index); other++)
				drop_pieces(shrinker, index, (struct range){one, count},
				            (struct range){other, count});
}

/* Puts a lower piece in place of one piece, or any piece in place of two or three: 4 for 586. */
static void replace_pieces(struct shrinker *shrinker, size_t index)
{
	for (size_t count = 3; count > 0; count--)
		for (size_t at = 0; at + count <= length_of(shrinker, index); at++)
			for (int piece = FIRST_PIECE; piece <= HIGHEST_PIECE; piece++) {
				struct blocks *list = copy_list(shrinker, (struct range){0, 0});
				struct chain *chain = &list->chains[index];
				char *run = list->pieces.data + chain->offset + at;

				if (count == 1 && piece >= *run)
					break;
				*run = (char)piece;
				memmove(run + 1, run + count, chain->length - at - count);
				chain->length -= count - 1;
				if (attempt(shrinker))
					break;
			}
}

void shrink_blocks(struct shrinker *shrinker)
{
	drop_chains(shrinker);
	for (size_t index = 0; index < blocks_of(shrinker->best)->count && !shrinker->gave_up;
	     index++) {
		for (size_t pairs = length_of(shrinker, index) / 2; pairs > 0;
		     pairs = next_length(pairs))
			drop_runs(shrinker, index, 2 * pairs);
		drop_runs(shrinker, index, 1);
		if (shrinker->thorough && length_of(shrinker, index) <= MAX_THOROUGH_PIECES) {
			for (size_t count = length_of(shrinker, index); count > 2; count--)
				drop_runs(shrinker, index, count);
			drop_pairs(shrinker, index);
			replace_pieces(shrinker, index);
		}
	}
}
