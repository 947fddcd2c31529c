#include "lib/writer.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/lock.h"
#include "lib/platform.h"

enum { WRITE_SIZE = 1 << 16, PIECE_SIZE = WRITE_SIZE / 2 };

struct writer standard_output;

/* The file that standard_output goes to. */
static struct {
	int fd;
	const char *name;
	struct stat about;
	bool examined, narrow_pipe, locked;
} target = {.fd = STDOUT_FILENO, .name = "standard output"};

static void examine_target(void)
{
	target.examined = true;
	target.narrow_pipe = fstat(target.fd, &target.about) == 0 && S_ISFIFO(target.about.st_mode);
}

static void set_lock(bool locked)
{
	if (target.locked != locked)
		lock_output(target.fd, &target.about, locked ? WAIT_FOR_LOCK : UNLOCK);
	target.locked = locked;
}

/* Empties the buffer, and leaves the lock held. */
static void send_bytes(void)
{
	struct span rest = buffer_span(&standard_output.bytes);

	if (!target.examined)
		examine_target();
	/* Wide pipes count against a quota for each user, so only a busy one is widened. */
	if (target.narrow_pipe && rest.length >= PIECE_SIZE) {
		widen_pipe(target.fd);
		target.narrow_pipe = false;
	}
	set_lock(true);
	while (rest.length) {
		ssize_t written = write(target.fd, rest.data, rest.length);

		if (written >= 0)
			rest = span_after(rest, (size_t)written);
		else if (errno == EAGAIN)
			poll(&(struct pollfd){.fd = target.fd, .events = POLLOUT}, 1, -1);
		else if (errno != EINTR)
			die("cannot write to %s: %s", target.name, strerror(errno));
	}
	standard_output.bytes.length = 0;
}

void flush_records(void)
{
	if (standard_output.bytes.length)
		send_bytes();
	set_lock(false);
}

bool try_to_hold_output(void)
{
	if (!target.examined)
		examine_target();
	target.locked = lock_output(target.fd, &target.about, TRY_LOCK);
	if (target.locked)
		send_bytes();
	return target.locked;
}

void end_record(void)
{
	if (target.locked || standard_output.bytes.length >= PIECE_SIZE)
		flush_records();
}

int finish_output(enum status status)
{
	flush_records();
	/* A network file system may report a full disk only now. */
	if (target.examined && close(target.fd) == -1 && errno != EINTR)
		die("cannot write to %s: %s", target.name, strerror(errno));
	target.examined = false;
	return (int)status;
}

void redirect_output(int fd, const char *name)
{
	target.fd = fd;
	target.name = name;
	examine_target();
}

void make_room(struct writer *out, size_t size)
{
	if (out == &standard_output) {
		if (out->bytes.length)
			send_bytes();
		size = larger_of(size, WRITE_SIZE);
	}
	if (!buffer_reserve(&out->bytes, size))
		die(OUT_OF_MEMORY);
}

void put_in_pieces(struct writer *out, struct span bytes)
{
	while (bytes.length) {
		size_t piece = smaller_of(bytes.length, PIECE_SIZE);

		memcpy(reserve_output(out, piece), bytes.data, piece);
		out->bytes.length += piece;
		bytes = span_after(bytes, piece);
	}
}

void put_text(struct writer *out, const char *text)
{
	put_span(out, span_of(text));
}

void put_number(struct writer *out, uint64_t number)
{
	commit_output(out, format_number(reserve_output(out, NUMBER_ROOM), number));
}

void put_repeated(struct writer *out, char byte, size_t count)
{
	memset(reserve_output(out, count), byte, count);
	out->bytes.length += count;
}

void put_format(struct writer *out, const char *format, ...)
{
	va_list arguments;

	/* If the text does not fit the first time, its length is known for the second. */
	for (size_t size = 256;;) {
		char *to = reserve_output(out, size);

		va_start(arguments, format);
		int length = vsnprintf(to, size, format, arguments);

		va_end(arguments);
		if (length < 0)
			die("cannot format the output: %s", strerror(errno));
		if ((size_t)length < size) {
			commit_output(out, to + length);
			return;
		}
		size = (size_t)length + 1;
	}
}
