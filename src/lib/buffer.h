/* A growing array of bytes. All zeros is an empty buffer. */
#ifndef LIB_BUFFER_H
#define LIB_BUFFER_H

#include "lib/span.h"

/* This many bytes past the capacity are allocated too, so a block may be read or written whole. */
enum { SLACK = 80 };

struct buffer {
	char *data;
	size_t length, capacity;
};

/* This is the slow part of buffer_reserve. */
bool buffer_grow(struct buffer *buffer, size_t extra);

void buffer_free(struct buffer *buffer);

/* This is for names and messages. It keeps a NUL after the text, and exits if memory runs out. */
void buffer_add_text(struct buffer *buffer, struct span text);

/* Returns the text as a C string, if buffer_add_text has made it. */
static inline const char *buffer_text(const struct buffer *buffer)
{
	return buffer->length ? buffer->data : "";
}

static inline struct span buffer_span(const struct buffer *buffer)
{
	return (struct span){.data = buffer_text(buffer), .length = buffer->length};
}

/* Makes room for extra more bytes. Returns false if memory runs out. */
static inline bool buffer_reserve(struct buffer *buffer, size_t extra)
{
	return extra < buffer->capacity - buffer->length || buffer_grow(buffer, extra);
}

/*
 * Copies from one buffer to another, and returns the end of the copy. For a short run it uses the
 * slack of both, since a copy of a fixed size needs no call.
 */
static inline char *copy_with_slack(char *to, struct span from)
{
	enum { SHORT = 64 };

	if (from.length <= SHORT)
		memcpy(to, from.data, SHORT);
	else
		memcpy(to, from.data, from.length);
	return to + from.length;
}

static inline bool buffer_append(struct buffer *buffer, struct span bytes)
{
	if (!buffer_reserve(buffer, bytes.length))
		return false;
	memcpy(buffer->data + buffer->length, bytes.data, bytes.length);
	buffer->length += bytes.length;
	return true;
}

#endif
