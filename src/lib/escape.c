#include "lib/escape.h"

#include <stdio.h>

enum { ESCAPE_ROOM = sizeof "\\xff" };

bool are_printable(uint32_t first, uint32_t last)
{
	static const struct {
		uint32_t first, last;
	} unsafe[] = {
		/* Control characters can move a terminal's cursor. */
		{.first = 0x0000, .last = 0x001f},
		{.first = 0x007f, .last = 0x009f},
		/* These break lines, or change the order in which text is shown. */
		{.first = 0x061c, .last = 0x061c},
		{.first = 0x200e, .last = 0x200f},
		{.first = 0x2028, .last = 0x202e},
		{.first = 0x2066, .last = 0x206f},
		/* XML does not allow these. */
		{.first = 0xd800, .last = 0xdfff},
		{.first = 0xfffe, .last = 0xffff},
	};

	for (size_t i = 0; i < sizeof unsafe / sizeof *unsafe && last >= unsafe[i].first; i++)
		if (first <= unsafe[i].last)
			return false;
	return true;
}

/* Removes the first character of rest. Returns it, or its escape, which may lie in scratch. */
static struct span take_printable(struct span *rest, bool escape_backslash,
                                  char scratch[static ESCAPE_ROOM])
{
	uint32_t code;
	struct span character = span_before(*rest, utf8_decode(*rest, &code));
	unsigned char byte = (unsigned char)rest->data[0];

	if (character.length && are_printable(code, code)) {
		*rest = span_after(*rest, character.length);
		return byte == '\\' && escape_backslash ? span_of("\\\\") : character;
	}
	*rest = span_after(*rest, 1);
	if (byte == '\n')
		return span_of("\\n");
	if (byte == '\t')
		return span_of("\\t");
	snprintf(scratch, ESCAPE_ROOM, "\\x%02x", byte);
	return span_of(scratch);
}

void add_escaped(struct buffer *to, struct span text)
{
	char scratch[ESCAPE_ROOM];

	while (text.length)
		buffer_add_text(to, take_printable(&text, true, scratch));
}

void add_printable(struct buffer *to, struct span text)
{
	char scratch[ESCAPE_ROOM];

	while (text.length)
		buffer_add_text(to, take_printable(&text, false, scratch));
}

struct excerpt excerpt(struct span text)
{
	enum { MAX_LENGTH = 60 };
	struct excerpt excerpt = {0};
	char scratch[ESCAPE_ROOM];
	size_t length = 0;

	while (text.length && length < MAX_LENGTH) {
		struct span shown = take_printable(&text, true, scratch);

		memcpy(excerpt.text + length, shown.data, shown.length);
		length += shown.length;
	}
	if (text.length)
		memcpy(excerpt.text + length, "...", sizeof "...");
	return excerpt;
}
