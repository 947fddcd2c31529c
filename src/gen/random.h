/*
 * Random numbers that are the same on every platform (SplitMix64). C leaves the order of operands
 * open, so no expression may draw twice.
 */
#ifndef GEN_RANDOM_H
#define GEN_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct random {
	uint64_t state;
};

static inline uint64_t random_word(struct random *random)
{
	uint64_t word = random->state += UINT64_C(0x9e3779b97f4a7c15);

	word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
	return word ^ word >> 31;
}

/* From 0 to count - 1; count is from 1 to 2^32. */
static inline size_t random_below(struct random *random, size_t count)
{
	return (size_t)((random_word(random) >> 32) * count >> 32);
}

static inline size_t random_between(struct random *random, size_t least, size_t most)
{
	return least + random_below(random, most - least + 1);
}

static inline bool random_chance(struct random *random, size_t percent)
{
	return random_below(random, 100) < percent;
}

#define ONE_OF(random, array) ((array)[random_below(random, sizeof(array) / sizeof *(array))])

#endif
