#include "lib/escape.h"

#include <stdio.h>

/* Controls move a terminal's cursor, others reorder text, and XML cannot write the last two. */
static bool is_printable(uint32_t code)
{
	static const uint32_t unsafe[][2] = {
		{0x0000, 0x001f}, {0x007f, 0x009f}, {0x061c, 0x061c}, {0x200e, 0x200f},
		{0x2028, 0x202e}, {0x2066, 0x206f}, {0xfffe, 0xffff},
	};

	for (size_t i = 0; i < sizeof unsafe / sizeof *unsafe && code >= unsafe[i][0]; i++)
		if (code <= unsafe[i][1])
			return false;
	return true;
}

/* Removes the first character of rest, and returns it or its escape, which lies in scratch. */
static struct span take_printable(struct span *rest, bool escape_backslash, char scratch[static 5])
{
	uint32_t code;
	struct span character = {rest->data, utf8_decode(*rest, &code)};
	unsigned char byte = (unsigned char)rest->data[0];

	if (character.length && is_printable(code)) {
		*rest = span_after(*rest, character.length);
		return byte == '\\' && escape_backslash ? span_of("\\\\") : character;
	}
	*rest = span_after(*rest, 1);
	if (byte == '\n' || byte == '\t')
		return span_of(byte == '\n' ? "\\n" : "\\t");
	snprintf(scratch, 5, "\\x%02x", byte);
	return span_of(scratch);
}

void add_escaped(struct buffer *to, struct span text)
{
	for (char scratch[5]; text.length;)
		buffer_add_text(to, take_printable(&text, true, scratch));
}

void add_printable(struct buffer *to, struct span text)
{
	for (char scratch[5]; text.length;)
		buffer_add_text(to, take_printable(&text, false, scratch));
}

struct excerpt excerpt(struct span text)
{
	enum { MAX_LENGTH = 60 };
	struct excerpt excerpt = {{0}};
	size_t length = 0;

	for (char scratch[5]; text.length && length < MAX_LENGTH;) {
		struct span shown = take_printable(&text, true, scratch);

		memcpy(excerpt.text + length, shown.data, shown.length);
		length += shown.length;
	}
	if (text.length)
		memcpy(excerpt.text + length, "...", sizeof "...");
	return excerpt;
}
