#include "lib/decimal.h"

#include "lib/scan.h"

enum { WORD_SIZE = 8 };

const double powers_of_ten[MAX_DECIMALS + 1] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};

/* Returns the value of 1 to 8 digits. It joins them into pairs, then fours, and then eight. */
static inline uint32_t value_of_digits(const char *text, size_t count)
{
	uint64_t digits = (load_word(text) << 8 * (WORD_SIZE - count)) & 0x0f * EACH_BYTE;
	uint64_t pairs = (digits * 10 + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
	uint64_t fours = (pairs * 100 + (pairs >> 16)) & UINT64_C(0x0000ffff0000ffff);

	return (uint32_t)(fours * 10000 + (fours >> 32));
}

static inline bool is_short(size_t digit_count)
{
	return digit_count >= 1 && digit_count <= WORD_SIZE;
}

/*
 * It looks at a block of 64 bytes at a time. The bytes that are not digits are bits in a word, and
 * they come in order: for each number perhaps a point, and then a separator.
 */
size_t take_short_decimals(struct span *rest, char separator, bool allows_point, double *numbers)
{
	size_t count = 0;

	while (rest->length >= BLOCK) {
		const char *block = rest->data;
		uint64_t ends = block_match(block, separator);
		uint64_t points = allows_point ? block_match(block, '.') : 0;
		uint64_t others = ~block_range(block, '0', '9');
		size_t start = 0;

		if (!ends || others != (ends | points))
			break;
		for (; ends; ends &= ends - 1) {
			size_t end = lowest_bit(ends);
			size_t point = lowest_bit(others); /* With no point, this is the end. */

			if (!is_short(point - start))
				break;

			double number = value_of_digits(block + start, point - start);

			others &= others - 1;
			if (point != end) {
				size_t decimals = end - point - 1;

				if (!is_short(decimals) || lowest_bit(others) != end)
					break;
				number += value_of_digits(block + point + 1, decimals) /
				          powers_of_ten[decimals];
				others &= others - 1;
			}
			numbers[count++] = number;
			start = end + 1;
		}
		*rest = span_after(*rest, start);

		/* If an end is left, the number before it was not a short one. */
		if (ends)
			break;
	}
	return count;
}
