#include "lib/scan.h"

size_t symbols_length(struct span text, const char symbols[static 4])
{
	for (size_t at = 0; at < text.length; at += BLOCK) {
		const char *block = text.data + at;
		uint64_t known = block_match(block, symbols[0]) | block_match(block, symbols[1]) |
		                 block_match(block, symbols[2]) | block_match(block, symbols[3]);
		uint64_t others = ~known & low_bits(text.length - at);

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
