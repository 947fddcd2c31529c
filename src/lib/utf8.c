#include "lib/utf8.h"

size_t utf8_length(char first)
{
	unsigned char byte = (unsigned char)first;

	if (byte < 0xc2 || byte > 0xf4)
		return 1;
	if (byte < 0xe0)
		return 2;
	return byte < 0xf0 ? 3 : 4;
}

static size_t shortest_length(uint32_t code)
{
	if (code < 0x80)
		return 1;
	if (code < 0x800)
		return 2;
	return code < 0x10000 ? 3 : 4;
}

size_t utf8_decode(struct span text, uint32_t *code)
{
	const unsigned char *bytes = (const unsigned char *)text.data;
	size_t length = utf8_length(text.data[0]);

	*code = bytes[0];
	if (length == 1)
		return bytes[0] < 0x80 ? 1 : 0;
	if (length > text.length)
		return 0;
	*code &= 0x7fU >> length;
	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		*code = *code << 6 | (bytes[i] & 0x3fU);
	}

	bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;

	if (is_surrogate || *code > 0x10ffff || length != shortest_length(*code))
		return 0;
	return length;
}

size_t utf8_encode(char to[static UTF8_MAX], uint32_t code)
{
	static const uint32_t lead[] = {[1] = 0, [2] = 0xc0, [3] = 0xe0, [4] = 0xf0};
	size_t length = shortest_length(code);

	for (size_t i = length - 1; i > 0; i--, code >>= 6)
		to[i] = (char)(0x80 | (code & 0x3f));
	to[0] = (char)(lead[length] | code);
	return length;
}

struct span first_character(struct span text)
{
	uint32_t code;
	size_t length = utf8_decode(text, &code);

	return span_before(text, length ? length : 1);
}
