/* Hashes of texts, and a set that keeps only the hashes of its texts. */
#ifndef JUDGE_HASH_H
#define JUDGE_HASH_H

#include <stdint.h>

#include "lib/span.h"

uint64_t hash_of(struct span text);

enum { SEEN_SLOTS = 1 << 16 };

/* The texts that were seen. All zeros is an empty set. */
struct seen {
	uint64_t hashes[SEEN_SLOTS];
};

/* Adds the text, and returns whether it is new. Now and then, the set forgets an old text. */
bool add_if_new(struct seen *seen, struct span text);

#endif
