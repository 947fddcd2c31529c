#include "lib/utf8.h"

size_t utf8_length(char first)
{
	unsigned char byte = (unsigned char)first;

	if (byte < 0xc2 || byte > 0xf4)
		return 1;
	return byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
}

size_t utf8_decode(struct span text, uint32_t *code)
{
	static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)text.data;
	size_t length = utf8_length(text.data[0]);

	*code = bytes[0];
	if (length == 1)
		return bytes[0] < 0x80;
	if (length > text.length)
		return 0;
	*code &= 0x7fU >> length;
	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		*code = *code << 6 | (bytes[i] & 0x3fU);
	}
	bool surrogate = *code >= 0xd800 && *code <= 0xdfff;

	return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

size_t utf8_encode(char to[static UTF8_MAX], uint32_t code)
{
	static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
	size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;

	for (size_t i = length - 1; i > 0; i--, code >>= 6)
		to[i] = (char)(0x80 | (code & 0x3f));
	to[0] = (char)(lead[length] | code);
	return length;
}

struct span first_character(struct span text)
{
	uint32_t code;
	size_t length = utf8_decode(text, &code);

	return (struct span){text.data, length ? length : 1};
}
