/* Working on 64 bits at a time. */
#ifndef LIB_BITS_H
#define LIB_BITS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)

static inline unsigned count_bits(uint64_t bits)
{
	bits -= bits >> 1 & 0x55 * EACH_BYTE;
	bits = (bits & 0x33 * EACH_BYTE) + (bits >> 2 & 0x33 * EACH_BYTE);
	bits = (bits + (bits >> 4)) & 0x0f * EACH_BYTE;
	return (unsigned)(bits * EACH_BYTE >> 56);
}

/* Sets this many of the lowest bits. A count of 64 or more sets them all. */
static inline uint64_t low_bits(size_t count)
{
	return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* For lowest_bit and highest_bit, some bit must be set. A word's first byte is its lowest. */
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && !defined(PORTABLE)

static inline unsigned lowest_bit(uint64_t bits)
{
	return (unsigned)__builtin_ctzll(bits);
}

static inline unsigned highest_bit(uint64_t bits)
{
	return 63 - (unsigned)__builtin_clzll(bits);
}

static inline uint64_t load_word(const char *from)
{
	uint64_t word;

	memcpy(&word, from, sizeof word);
	return word;
}

static inline void store_word(char *to, uint64_t word)
{
	memcpy(to, &word, sizeof word);
}

#else

static inline unsigned lowest_bit(uint64_t bits)
{
	return count_bits(~bits & (bits - 1));
}

static inline unsigned highest_bit(uint64_t bits)
{
	unsigned place = 0;

	while (bits >>= 1)
		place++;
	return place;
}

static inline uint64_t load_word(const char *from)
{
	uint64_t word = 0;

	for (unsigned i = 0; i < 8; i++)
		word |= (uint64_t)(unsigned char)from[i] << 8 * i;
	return word;
}

static inline void store_word(char *to, uint64_t word)
{
	for (unsigned i = 0; i < 8; i++)
		to[i] = (char)(word >> 8 * i);
}

#endif
#endif
