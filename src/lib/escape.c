#include "lib/escape.h"

#include <stdio.h>

/* Controls move a terminal's cursor, and XML has no way to write U+FFFE and U+FFFF. */
static bool is_printable(uint32_t code)
{
	return code >= 0x20 && (code < 0x7f || code > 0x9f) && code != 0xfffe && code != 0xffff;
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
	enum { MOST = 60 };
	struct excerpt excerpt = {{0}};
	size_t length = 0;

	for (char scratch[5]; text.length && length < MOST;) {
		struct span shown = take_printable(&text, true, scratch);

		memcpy(excerpt.text + length, shown.data, shown.length);
		length += shown.length;
	}
	if (text.length)
		memcpy(excerpt.text + length, "...", sizeof "...");
	return excerpt;
}
