#include "testset/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/escape.h"
#include "lib/message.h"

static const char *read_all(int file, struct buffer *bytes)
{
	struct stat about;

	/* A test may be read more than once, and a pipe or a device cannot be. */
	if (fstat(file, &about) == -1 || !S_ISREG(about.st_mode))
		return "not a regular file";
	for (size_t wanted = (size_t)about.st_size + 1; buffer_reserve(bytes, wanted); wanted = 1) {
		ssize_t got =
			read(file, bytes->data + bytes->length, bytes->capacity - bytes->length);

		if (got <= 0)
			return got == 0 ? NULL : strerror(errno);
		bytes->length += (size_t)got;
	}
	return OUT_OF_MEMORY;
}

const char *read_input_file(const char *path, struct buffer *bytes)
{
	int file = open(path, O_RDONLY | O_NONBLOCK);

	bytes->length = 0;
	if (file == -1)
		return strerror(errno);
	const char *error = read_all(file, bytes);

	close(file);
	return error;
}

const char *read_answer_file(const char *path, struct buffer *bytes)
{
	const char *error = read_input_file(path, bytes);
	struct span text = buffer_span(bytes);

	if (take_text(&text, BYTE_ORDER_MARK)) {
		memmove(bytes->data, text.data, text.length);
		bytes->length = text.length;
	}
	return error;
}

void say_about_file(const char *path, const char *text)
{
	struct buffer name = {0};

	add_escaped(&name, span_of(path));
	say("%s: %s", buffer_text(&name), text);
	buffer_free(&name);
}
