/*
 * Checking a chain. The plain method walks along it once:
 *
 *     the first piece must be 1
 *     each later piece must fit the one before it: the two edges must add up to 0
 *     the last piece must be 2
 *
 * check_chain is that method, and first_misfit_portable is its loop. On x86 processors a faster
 * loop checks 64 joints at a time. It uses the instruction that shuffles bytes, which can look up
 * sixteen digits in a table at once. The result is the same.
 */
#include "blocks/rules.h"
#include "lib/scan.h"

/* The index of the first piece that does not fit the one before it, or else the length. */
static size_t first_misfit_portable(struct span digits)
{
	size_t at = 1;

	while (at < digits.length && pieces_fit(digits.data[at - 1], digits.data[at]))
		at++;
	return at;
}

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PORTABLE)
#include <tmmintrin.h>

/* The shuffle uses the low four bits of each digit as the index, and those are its value. */
__attribute__((target("ssse3"))) static inline __m128i look_up(const int8_t *edges, __m128i digits)
{
	return _mm_shuffle_epi8(_mm_loadu_si128((const void *)edges), digits);
}

/* Checks the sixteen joints in one lane of a block. The byte of a joint that fits is all ones. */
__attribute__((target("ssse3"))) static inline __m128i lane_fits(const char *block, size_t lane)
{
	__m128i edges_before = look_up(right_edges, block_lane(block, lane));
	__m128i edges_after = look_up(left_edges, block_lane(block + 1, lane));

	return _mm_cmpeq_epi8(_mm_add_epi8(edges_before, edges_after), _mm_setzero_si128());
}

__attribute__((target("ssse3"))) static size_t first_misfit_shuffled(struct span digits)
{
	for (size_t at = 1; at < digits.length; at += BLOCK) {
		const char *block = digits.data + at - 1;
		uint64_t fits = join_lanes(lane_fits(block, 0), lane_fits(block, 1),
		                           lane_fits(block, 2), lane_fits(block, 3));
		/* Bit i is for the piece at + i. The last block may go past the chain's end. */
		uint64_t misfits = ~fits & low_bits(digits.length - at);

		if (misfits)
			return at + lowest_bit(misfits);
	}
	return digits.length;
}

static size_t first_misfit(struct span digits)
{
	if (__builtin_cpu_supports("ssse3"))
		return first_misfit_shuffled(digits);
	return first_misfit_portable(digits);
}
#else
#define first_misfit first_misfit_portable
#endif

/* A digit that is no piece fits nowhere, so the walk stops at it too. It has its own verdict. */
static struct chain_result fault_at(struct span digits, size_t index, enum chain_verdict verdict)
{
	if (left_edge(digits.data[index]) == NO_EDGE)
		verdict = BAD_PIECE;
	return (struct chain_result){.verdict = verdict, .place = (uint32_t)index + 1};
}

struct chain_result check_chain(struct span digits)
{
	if (digits.data[0] != FIRST_PIECE)
		return fault_at(digits, 0, BAD_START);

	size_t misfit = first_misfit(digits);

	if (misfit < digits.length)
		return fault_at(digits, misfit, BAD_JOINT);
	if (digits.data[digits.length - 1] != LAST_PIECE)
		return fault_at(digits, digits.length - 1, BAD_END);
	return (struct chain_result){.verdict = VALID};
}
