/*
 * Random numbers that are the same on every platform (SplitMix64). C does not fix the order in
 * which it evaluates operands, so one expression must never draw two numbers.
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
	random->state += UINT64_C(0x9e3779b97f4a7c15);
	uint64_t word = random->state;

	word = (word ^ (word >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
	word = (word ^ (word >> 27)) * UINT64_C(0x94d049bb133111eb);
	return word ^ (word >> 31);
}

/* Returns a number from 0 to count - 1. The count must be from 1 to 2^32. */
static inline size_t random_below(struct random *random, size_t count)
{
	uint64_t fraction = random_word(random) >> 32;

	return (size_t)((fraction * count) >> 32);
}

/* Returns a number from min to max, both included. */
static inline size_t random_between(struct random *random, size_t min, size_t max)
{
	return min + random_below(random, max - min + 1);
}

static inline bool random_chance(struct random *random, size_t percent)
{
	return random_below(random, 100) < percent;
}

/* Picks an element of an array. */
#define ONE_OF(random, array) ((array)[random_below(random, sizeof(array) / sizeof *(array))])

#endif
