/*
 * Classifying ASCII text a block of 64 bytes at a time. Each function reads whole blocks, so its
 * text must lie in a struct buffer, whose slack makes that safe.
 */
#ifndef LIB_SCAN_H
#define LIB_SCAN_H

#include "lib/bits.h"
#include "lib/span.h"

enum { BLOCK = 64 };

/* In the result of block_range and block_match, bit i stands for block[i]. */
#if defined(__SSE2__) && !defined(PORTABLE)
#include <emmintrin.h>

static inline __m128i block_lane(const char *block, size_t lane)
{
	return _mm_loadu_si128((const void *)(block + 16 * lane));
}

static inline uint64_t join_lanes(__m128i a, __m128i b, __m128i c, __m128i d)
{
	return (uint64_t)_mm_movemask_epi8(a) | (uint64_t)_mm_movemask_epi8(b) << 16 |
	       (uint64_t)_mm_movemask_epi8(c) << 32 | (uint64_t)_mm_movemask_epi8(d) << 48;
}

static inline uint64_t block_range(const char *block, char low, char high)
{
	/* The comparison is signed, so slide the range to the top of the signed bytes. */
	__m128i slide = _mm_set1_epi8((char)(127 - high));
	__m128i below = _mm_set1_epi8((char)(126 - (high - low)));

	return join_lanes(_mm_cmpgt_epi8(_mm_add_epi8(block_lane(block, 0), slide), below),
	                  _mm_cmpgt_epi8(_mm_add_epi8(block_lane(block, 1), slide), below),
	                  _mm_cmpgt_epi8(_mm_add_epi8(block_lane(block, 2), slide), below),
	                  _mm_cmpgt_epi8(_mm_add_epi8(block_lane(block, 3), slide), below));
}

static inline uint64_t block_match(const char *block, char byte)
{
	__m128i wanted = _mm_set1_epi8(byte);

	return join_lanes(_mm_cmpeq_epi8(block_lane(block, 0), wanted),
	                  _mm_cmpeq_epi8(block_lane(block, 1), wanted),
	                  _mm_cmpeq_epi8(block_lane(block, 2), wanted),
	                  _mm_cmpeq_epi8(block_lane(block, 3), wanted));
}

#else

static inline uint64_t block_range(const char *block, char low, char high)
{
	uint64_t found = 0;

	for (unsigned i = 0; i < BLOCK; i += 8) {
		uint64_t word = load_word(block + i);
		uint64_t ascii = word & (0x7f * EACH_BYTE);
		/* Each sum sets the top bit of those bytes that are large enough. */
		uint64_t from_low = ascii + (uint64_t)(0x80 - low) * EACH_BYTE;
		uint64_t past_high = ascii + (uint64_t)(0x7f - high) * EACH_BYTE;
		uint64_t inside = ((from_low & ~past_high & ~word) >> 7) & EACH_BYTE;
		/* The product moves one bit from each byte into the top byte. */
		uint64_t bits = (inside * UINT64_C(0x0102040810204080)) >> 56;

		found |= bits << i;
	}
	return found;
}

static inline uint64_t block_match(const char *block, char byte)
{
	return block_range(block, byte, byte);
}

#endif

/* How many bytes at the start of text lie between low and high. */
static inline size_t range_length(struct span text, char low, char high)
{
	for (size_t at = 0; at < text.length; at += BLOCK) {
		uint64_t outside = ~block_range(text.data + at, low, high);

		if (outside) {
			at += lowest_bit(outside);
			return at < text.length ? at : text.length;
		}
	}
	return text.length;
}

/* How many bytes at the start of text are among the symbols. Runs such as "0123" are quickest. */
size_t symbols_length(struct span text, const char *symbols);

size_t count_byte(struct span text, char byte);

#endif
