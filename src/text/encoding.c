#include "text/encoding.h"

#include <errno.h>
#include <stdint.h>
#include <unistd.h>

#include "lib/message.h"

#define REPLACEMENT "\xef\xbf\xbd"

#define BOM(bytes) .bom.data = (bytes), .bom.length = sizeof(bytes) - 1

/* UTF-32LE comes before UTF-16LE, since their byte order marks start alike. */
static const struct encoding {
	const char *name;
	size_t unit;
	bool is_big_endian;
	struct span bom;
} encodings[] = {
	{.name = "UTF-8", .unit = 1, BOM("\xef\xbb\xbf")},
	{.name = "UTF-32LE", .unit = 4, BOM("\xff\xfe\0\0")},
	{.name = "UTF-32BE", .unit = 4, .is_big_endian = true, BOM("\0\0\xfe\xff")},
	{.name = "UTF-16LE", .unit = 2, BOM("\xff\xfe")},
	{.name = "UTF-16BE", .unit = 2, .is_big_endian = true, BOM("\xfe\xff")},
};

/*
 * Converts as many of the bytes that have been read as it can, and returns the length of the UTF-8.
 * A unit that is part of no character becomes U+FFFD, so that a title may hold one.
 */
static size_t convert_pending(struct source *source, char *to, size_t room, bool has_ended)
{
	struct buffer *pending = &source->pending;
	char *from = pending->data;
	char *end = to;
	bool is_stuck = iconv(source->converter, &from, &pending->length, &end, &room) == SIZE_MAX;

	if (is_stuck && end == to && (errno == EILSEQ || has_ended)) {
		size_t skipped = pending->length < source->unit ? pending->length : source->unit;

		end = stpcpy(to, REPLACEMENT);
		from += skipped;
		pending->length -= skipped;
	}
	memmove(pending->data, from, pending->length);
	return (size_t)(end - to);
}

static ssize_t read_converted(struct reader *reader, char *to, size_t size)
{
	struct source *source = (struct source *)reader;
	struct buffer *pending = &source->pending;

	for (bool has_ended = false;;) {
		size_t length = convert_pending(source, to, size, has_ended);

		if (length > 0 || has_ended)
			return (ssize_t)length;

		size_t room = pending->capacity - pending->length - 1;
		ssize_t got = read(reader->fd, pending->data + pending->length, room);

		if (got < 0)
			return got;
		pending->length += (size_t)got;
		has_ended = got == 0;
	}
}

static void convert(struct source *source, const struct encoding *encoding)
{
	struct reader *reader = &source->reader;

	source->is_plain = false;
	if (encoding->unit == 1 || reader->error_number)
		return;
	source->converter = iconv_open("UTF-8", encoding->name);
	source->unit = encoding->unit;
	source->pending.length = 0;
	if ((intptr_t)source->converter == -1 || !buffer_reserve(&source->pending, 1 << 12) ||
	    !buffer_append(&source->pending, unread(reader)))
		die("cannot read %s: %s", encoding->name, strerror(errno));
	reader->start = reader->window.length;
	reader->ended = false;
	reader->filter = read_converted;
}

static bool is_ascii_text(char byte)
{
	return byte == '\t' || byte == '\n' || byte == '\r' || (byte >= ' ' && byte <= '~');
}

static bool has_bom(struct span start, const struct encoding *encoding)
{
	struct span bom = encoding->bom;

	return start.length >= bom.length && memcmp(start.data, bom.data, bom.length) == 0;
}

static bool is_ascii_unit(const char unit[static 2], bool is_big_endian)
{
	if (is_big_endian)
		return unit[0] == '\0' && is_ascii_text(unit[1]);
	return is_ascii_text(unit[0]) && unit[1] == '\0';
}

/* UTF-16 with no byte order mark shows itself by a NUL beside each ASCII character. */
static bool is_unmarked_utf16(struct span start, const struct encoding *encoding)
{
	if (encoding->unit != 2 || start.length < 4)
		return false;
	return is_ascii_unit(start.data, encoding->is_big_endian) &&
	       is_ascii_unit(start.data + 2, encoding->is_big_endian);
}

void source_open(struct source *source, const char *path)
{
	struct reader *reader = &source->reader;

	reader_open(reader, path);
	source->is_plain = true;
	if (!reader_need(reader, 2))
		return;
	/* Two bytes may be all that a pipe holds for now, so do not wait for more after ASCII. */
	if (is_ascii_text(unread(reader).data[0]) && is_ascii_text(unread(reader).data[1]))
		return;
	reader_need(reader, 4);

	struct span start = unread(reader);

	for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++) {
		const struct encoding *encoding = &encodings[i];

		if (has_bom(start, encoding))
			reader->start += encoding->bom.length;
		else if (!is_unmarked_utf16(start, encoding))
			continue;
		convert(source, encoding);
		return;
	}
}

void source_close(struct source *source)
{
	if (source->reader.filter)
		iconv_close(source->converter);
	reader_close(&source->reader);
}
