/*
 * The walk of blockcheck(1)'s ALGORITHM, 64 joints at a time. One byte shuffle looks up sixteen
 * right edges, and another the left edges one piece on. A joint fits where their sum is 0.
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

/* Sixteen joints: a byte shuffle looks each digit up in its table. */
__attribute__((target("ssse3"))) static inline __m128i lane_fits(const char *block, size_t lane)
{
	__m128i rights = _mm_shuffle_epi8(_mm_loadu_si128((const void *)right_edges),
	                                  block_lane(block, lane));
	__m128i lefts = _mm_shuffle_epi8(_mm_loadu_si128((const void *)left_edges),
	                                 block_lane(block + 1, lane));

	return _mm_cmpeq_epi8(_mm_add_epi8(rights, lefts), _mm_setzero_si128());
}

__attribute__((target("ssse3"))) static size_t first_misfit_shuffled(struct span digits)
{
	for (size_t at = 1; at < digits.length; at += BLOCK) {
		const char *block = digits.data + at - 1;
		uint64_t misfits = ~join_lanes(lane_fits(block, 0), lane_fits(block, 1),
		                               lane_fits(block, 2), lane_fits(block, 3));

		misfits &= low_bits(digits.length - at);
		if (misfits)
			return at + lowest_bit(misfits);
	}
	return digits.length;
}

static size_t first_misfit(struct span digits)
{
	return __builtin_cpu_supports("ssse3") ? first_misfit_shuffled(digits)
	                                       : first_misfit_portable(digits);
}
#else
#define first_misfit first_misfit_portable
#endif

static struct chain_result fault_at(struct span digits, size_t index, enum chain_verdict verdict)
{
	bool is_piece = left_edge(digits.data[index]) != NO_EDGE;

	return (struct chain_result){is_piece ? verdict : BAD_PIECE, (uint32_t)index + 1};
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
	return (struct chain_result){VALID, 0};
}
