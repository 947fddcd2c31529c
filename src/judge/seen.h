/*
 * A set of texts in a fixed amount of memory (a Bloom filter). It never forgets a text. But it may
 * take a new text for an old one: about once in 500 times when it holds ten million texts, and
 * hardly ever before it holds one million.
 */
#ifndef JUDGE_SEEN_H
#define JUDGE_SEEN_H

#include "lib/span.h"

/* All zeros is an empty set. */
struct seen {
	unsigned char *bits;
};

bool has_seen(const struct seen *seen, struct span text);
void add_seen(struct seen *seen, struct span text);
void free_seen(struct seen *seen);

#endif
