#include "judge/seen.h"

#include <stdlib.h>

#include "gen/random.h"
#include "judge/hash.h"
#include "lib/memory.h"

enum { BITS = 1 << 27, BITS_PER_TEXT = 6 };

/* The bits of a text are the first random numbers that its hash gives as a seed. */
bool has_seen(const struct seen *seen, struct span text)
{
	struct random random = {.state = hash_of(text)};

	if (!seen->bits)
		return false;
	for (size_t i = 0; i < BITS_PER_TEXT; i++) {
		size_t bit = random_below(&random, BITS);

		if (!(seen->bits[bit / 8] & (1U << bit % 8)))
			return false;
	}
	return true;
}

void add_seen(struct seen *seen, struct span text)
{
	struct random random = {.state = hash_of(text)};

	if (!seen->bits)
		seen->bits = new_object(BITS / 8);
	for (size_t i = 0; i < BITS_PER_TEXT; i++) {
		size_t bit = random_below(&random, BITS);

		seen->bits[bit / 8] |= (unsigned char)(1U << bit % 8);
	}
}

void free_seen(struct seen *seen)
{
	free(seen->bits);
	seen->bits = NULL;
}
