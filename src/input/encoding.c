#include "input/encoding.h"

#include <errno.h>
#include <stdint.h>
#include <unistd.h>

#include "lib/message.h"

#define REPLACEMENT "\xef\xbf\xbd"

static const struct encoding {
	const char *name;
	size_t unit;
	struct span bom;
} encodings[] = {
	{"UTF-8", 1, {"\xef\xbb\xbf", 3}},    {"UTF-32LE", 4, {"\xff\xfe\0\0", 4}},
	{"UTF-32BE", 4, {"\0\0\xfe\xff", 4}}, {"UTF-16LE", 2, {"\xff\xfe", 2}},
	{"UTF-16BE", 2, {"\xfe\xff", 2}},
};

/* A unit that is part of no character becomes U+FFFD, so that a title may hold one. */
static ssize_t read_converted(struct reader *reader, char *to, size_t size)
{
	struct source *source = (struct source *)reader;
	struct buffer *wide = &source->wide;

	for (bool ended = false;;) {
		char *from = wide->data, *end = to;
		size_t room = size;
		bool stuck =
			iconv(source->converter, &from, &wide->length, &end, &room) == SIZE_MAX;

		if (stuck && end == to && (errno == EILSEQ || ended)) {
			size_t skipped = wide->length < source->unit ? wide->length : source->unit;

			end = stpcpy(to, REPLACEMENT);
			from += skipped;
			wide->length -= skipped;
		}
		memmove(wide->data, from, wide->length);
		if (end > to || ended)
			return end - to;
		ssize_t got = read(reader->fd, wide->data + wide->length,
		                   wide->capacity - wide->length - 1);

		if (got < 0)
			return got;
		wide->length += (size_t)got;
		ended = got == 0;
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
	source->wide.length = 0;
	if ((intptr_t)source->converter == -1 || !buffer_reserve(&source->wide, 1 << 12) ||
	    !buffer_append(&source->wide, unread(reader)))
		die("cannot read %s: %s", encoding->name, strerror(errno));
	reader->start = reader->window.length;
	reader->ended = false;
	reader->filter = read_converted;
}

static bool is_ascii_text(char byte)
{
	return byte == '\t' || byte == '\n' || byte == '\r' || (byte >= ' ' && byte <= '~');
}

void source_open(struct source *source, const char *path)
{
	struct reader *reader = &source->reader;

	reader_open(reader, path);
	source->is_plain = true;
	/* Two bytes may be all that a pipe holds for now, so wait for more only if they are odd. */
	if (!reader_need(reader, 2) ||
	    (is_ascii_text(unread(reader).data[0]) && is_ascii_text(unread(reader).data[1])))
		return;
	reader_need(reader, 4);
	struct span start = unread(reader);

	for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++) {
		struct span bom = encodings[i].bom;
		size_t big = bom.data[0] == '\xfe';
		bool has_bom =
			start.length >= bom.length && !memcmp(start.data, bom.data, bom.length);

		/* UTF-16 with no bom shows itself by a NUL beside each ASCII character. */
		if (has_bom ||
		    (encodings[i].unit == 2 && start.length >= 4 &&
		     is_ascii_text(start.data[big]) && is_ascii_text(start.data[2 + big]) &&
		     !start.data[1 - big] && !start.data[3 - big])) {
			reader->start += has_bom ? bom.length : 0;
			convert(source, &encodings[i]);
			return;
		}
	}
}

void source_close(struct source *source)
{
	if (source->reader.filter)
		iconv_close(source->converter);
	reader_close(&source->reader);
}
