/* Seeded random numbers for the tests and the benchmark (Knuth's linear congruence). */
#ifndef TOOLS_DICE_H
#define TOOLS_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

static uint64_t dice;

/* From 0 to count - 1. */
static inline size_t roll(size_t count)
{
	dice = dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
	return (size_t)((dice >> 32) * count >> 32);
}

static inline void seed_dice(uint64_t seed)
{
	dice = seed * UINT64_C(0x9e3779b97f4a7c15);
}

static inline size_t number_of(const char *text)
{
	return (size_t)strtoul(text, NULL, 10);
}

#define PICK(array) ((array)[roll(sizeof(array) / sizeof *(array))])

#endif
