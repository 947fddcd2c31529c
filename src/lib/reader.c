#include "lib/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/escape.h"
#include "lib/writer.h"

/* The fuzzers choose a tiny size, to put the window's edge everywhere. */
#ifndef READ_SIZE
#define READ_SIZE (1 << 16)
#endif

static bool end_file(struct reader *reader, int error)
{
	reader->ended = true;
	reader->error_number = error;
	return false;
}

static bool stat_input(const char *path, struct stat *about)
{
	if (strcmp(path, "-") == 0)
		return fstat(STDIN_FILENO, about) == 0;
	return stat(path, about) == 0;
}

void reader_open(struct reader *reader, const char *path)
{
	bool standard = strcmp(path, "-") == 0;
	struct stat about;

	*reader = (struct reader){.window = reader->window, .fd = STDIN_FILENO};
	reader->window.length = 0;
	if (!buffer_reserve(&reader->window, READ_SIZE))
		die(OUT_OF_MEMORY);
	if (!stat_input(path, &about)) {
		end_file(reader, errno);
		return;
	}
	if (S_ISDIR(about.st_mode)) {
		end_file(reader, EISDIR);
		return;
	}
	reader->may_wait = !S_ISREG(about.st_mode);
	if (standard)
		return;
	/* Opening a FIFO waits too. */
	if (reader->may_wait)
		flush_records();
	reader->fd = open(path, O_RDONLY | O_NOCTTY);
	reader->owns_fd = reader->fd != -1;
	if (!reader->owns_fd)
		end_file(reader, errno);
}

void reader_close(struct reader *reader)
{
	if (reader->owns_fd)
		close(reader->fd);
	reader->owns_fd = false;
}

static void drop_read_bytes(struct reader *reader)
{
	struct buffer *window = &reader->window;
	size_t dropped = reader->pinned ? reader->pin : reader->start;

	if (dropped == 0)
		return;
	window->length -= dropped;
	memmove(window->data, window->data + dropped, window->length);
	reader->start -= dropped;
	reader->pin = 0;
}

bool reader_fill(struct reader *reader)
{
	struct buffer *window = &reader->window;

	if (reader->ended)
		return false;
	drop_read_bytes(reader);
	if (!buffer_reserve(window, READ_SIZE))
		return end_file(reader, ENOMEM);
	if (reader->may_wait)
		flush_records();
	for (;;) {
		char *to = window->data + window->length;
		ssize_t got = reader->filter ? reader->filter(reader, to, READ_SIZE)
		                             : read(reader->fd, to, READ_SIZE);

		if (got > 0) {
			window->length += (size_t)got;
			return true;
		}
		if (got == 0)
			return end_file(reader, 0);
		if (errno == EAGAIN)
			poll(&(struct pollfd){.fd = reader->fd, .events = POLLIN}, 1, -1);
		else if (errno != EINTR)
			return end_file(reader, errno);
	}
}

bool reader_need(struct reader *reader, size_t count)
{
	while (unread(reader).length < count)
		if (!reader_fill(reader))
			return false;
	return true;
}

const char *reader_error_text(const struct reader *reader)
{
	return reader->error_number == ENOMEM ? OUT_OF_MEMORY : strerror(reader->error_number);
}

const char *const *input_paths(char **operands)
{
	static const char *const standard_input[] = {"-", NULL};

	return *operands ? (const char *const *)operands : standard_input;
}

bool leads_to_file(const char *path, const struct stat *file)
{
	struct stat about;

	return S_ISREG(file->st_mode) && stat_input(path, &about) && about.st_dev == file->st_dev &&
	       about.st_ino == file->st_ino;
}

bool refuse_own_output(const char *path)
{
	struct buffer name = {0};
	struct stat output;

	if (fstat(STDOUT_FILENO, &output) == -1 || !leads_to_file(path, &output))
		return false;
	add_escaped(&name, span_of(path));
	say("%s: the input is also the output; write to another file", buffer_text(&name));
	buffer_free(&name);
	return true;
}
