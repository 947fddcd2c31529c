/* A run of bytes that lie in some other object. It needs no NUL at its end. */
#ifndef LIB_SPAN_H
#define LIB_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

struct span {
	const char *data;
	size_t length;
};

static inline struct span span_of(const char *text)
{
	return (struct span){.data = text, .length = strlen(text)};
}

static inline struct span span_between(const char *from, const char *to)
{
	return (struct span){.data = from, .length = (size_t)(to - from)};
}

static inline struct span span_before(struct span span, size_t count)
{
	return (struct span){.data = span.data, .length = count};
}

static inline struct span span_after(struct span span, size_t count)
{
	return (struct span){.data = span.data + count, .length = span.length - count};
}

static inline bool span_equals(struct span a, struct span b)
{
	return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

static inline bool span_is(struct span span, const char *text)
{
	return span_equals(span, span_of(text));
}

/* Returns the span without any spaces, tabs and CRs at its end. */
static inline struct span trim_end(struct span span)
{
	for (; span.length; span.length--) {
		char last = span.data[span.length - 1];

		if (last != ' ' && last != '\t' && last != '\r')
			break;
	}
	return span;
}

/* Removes prefix from the front of rest, if it is there. */
static inline bool take_text(struct span *rest, const char *prefix)
{
	size_t length = strlen(prefix);

	if (rest->length < length || memcmp(rest->data, prefix, length) != 0)
		return false;
	*rest = span_after(*rest, length);
	return true;
}

/* Removes the text up to the next delimiter, and the delimiter too. Returns the text. */
static inline struct span take_until(struct span *rest, char delimiter)
{
	const char *found = memchr(rest->data, delimiter, rest->length);
	struct span taken = found ? span_between(rest->data, found) : *rest;

	*rest = span_after(*rest, found ? taken.length + 1 : taken.length);
	return taken;
}

#endif
