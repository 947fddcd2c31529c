#include "lib/scan.h"

#include "lib/number.h"

/* Gives a bit for each byte of the block that is among the symbols. */
static uint64_t block_symbols(const char *block, const char *symbols)
{
	uint64_t found = 0;

	/* A run of symbols such as "0123" is tested as one range. */
	for (const char *low = symbols; *low;) {
		const char *high = low;

		while (high[1] == high[0] + 1)
			high++;
		found |= low == high ? block_match(block, *low) : block_range(block, *low, *high);
		low = high + 1;
	}
	return found;
}

static size_t symbols_length_portable(struct span text, const char *symbols)
{
	for (size_t at = 0; at < text.length; at += BLOCK) {
		uint64_t in_text = low_bits(text.length - at);
		uint64_t others = in_text & ~block_symbols(text.data + at, symbols);

		if (others)
			return at + lowest_bit(others);
	}
	return text.length;
}

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PORTABLE)
#include <immintrin.h>

/*
 * Tests 32 bytes at a time with two shuffles, each of which is a look-up in a table. The low half
 * of a byte gives a set: the high halves that make a symbol with it. The byte is a symbol if its
 * own high half is in that set.
 */
__attribute__((target("avx2"))) static size_t symbols_length_shuffled(struct span text,
                                                                      const char *symbols)
{
	unsigned char sets[16] = {0};

	for (; *symbols; symbols++)
		sets[*symbols & 15] |= (unsigned char)(1 << (*symbols >> 4));

	__m256i by_low = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)sets));
	__m256i by_high = _mm256_set1_epi64x((long long)UINT64_C(0x8040201008040201));

	for (size_t at = 0; at < text.length; at += sizeof(__m256i)) {
		__m256i bytes = _mm256_loadu_si256((const void *)(text.data + at));
		__m256i highs = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(7));
		__m256i known = _mm256_and_si256(_mm256_shuffle_epi8(by_low, bytes),
		                                 _mm256_shuffle_epi8(by_high, highs));
		__m256i unknown = _mm256_cmpeq_epi8(known, _mm256_setzero_si256());
		uint32_t others = (uint32_t)_mm256_movemask_epi8(unknown);

		if (others)
			return smaller_of(at + lowest_bit(others), text.length);
	}
	return text.length;
}

size_t symbols_length(struct span text, const char *symbols)
{
	if (text.length > BLOCK && __builtin_cpu_supports("avx2"))
		return symbols_length_shuffled(text, symbols);
	return symbols_length_portable(text, symbols);
}
#else
size_t symbols_length(struct span text, const char *symbols)
{
	return symbols_length_portable(text, symbols);
}
#endif

size_t count_byte(struct span text, char byte)
{
	size_t count = 0;

	for (size_t at = 0; at < text.length; at += BLOCK)
		count += count_bits(block_match(text.data + at, byte) & low_bits(text.length - at));
	return count;
}
