#include "lib/buffer.h"

#include <stdlib.h>

#include "lib/memory.h"
#include "lib/message.h"

bool buffer_grow(struct buffer *buffer, size_t extra)
{
	size_t allocated = buffer->data ? buffer->capacity + SLACK : 0;

	if (!RESERVE(buffer->data, allocated, buffer->length + extra + 1 + SLACK))
		return false;
	buffer->capacity = allocated - SLACK;
	return true;
}

void buffer_free(struct buffer *buffer)
{
	free(buffer->data);
	*buffer = (struct buffer){0};
}

void buffer_add_text(struct buffer *buffer, struct span text)
{
	if (!buffer_append(buffer, text))
		die(OUT_OF_MEMORY);
	buffer->data[buffer->length] = '\0';
}
