#include "lib/scan.h"

size_t symbols_length(struct span text, const char *symbols)
{
	for (size_t at = 0; at < text.length; at += BLOCK) {
		uint64_t others = low_bits(text.length - at);

		for (const char *high = symbols; *high; high++) {
			char low = *high;

			while (high[1] == *high + 1)
				high++;
			others &= ~(low == *high ? block_match(text.data + at, low)
			                         : block_range(text.data + at, low, *high));
		}
		if (others)
			return at + lowest_bit(others);
	}
	return text.length;
}

size_t count_byte(struct span text, char byte)
{
	size_t count = 0;

	for (size_t at = 0; at < text.length; at += BLOCK)
		count += count_bits(block_match(text.data + at, byte) & low_bits(text.length - at));
	return count;
}
