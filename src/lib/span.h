/* A borrowed run of bytes. */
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
	return (struct span){text, strlen(text)};
}

static inline struct span span_between(const char *from, const char *to)
{
	return (struct span){from, (size_t)(to - from)};
}

static inline struct span span_before(struct span span, size_t count)
{
	return (struct span){.data = span.data, .length = count};
}

static inline struct span span_after(struct span span, size_t count)
{
	return (struct span){span.data + count, span.length - count};
}

static inline bool span_equals(struct span a, struct span b)
{
	return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

static inline bool span_is(struct span span, const char *text)
{
	return span_equals(span, span_of(text));
}

/* Less any spaces, tabs and CRs at its end. */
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

/* Removes the text up to the next delimiter, and the delimiter; returns the text. */
static inline struct span take_until(struct span *rest, char delimiter)
{
	const char *found = memchr(rest->data, delimiter, rest->length);
	struct span taken = found ? span_between(rest->data, found) : *rest;

	*rest = span_after(*rest, taken.length + (found != NULL));
	return taken;
}

#endif
