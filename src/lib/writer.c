#include "lib/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/platform.h"

enum { WRITE_SIZE = 1 << 17, PIECE_SIZE = WRITE_SIZE / 2 };

struct writer standard_output;

static struct {
	bool examined, lockable, narrow_pipe, locked;
} target;

static void examine_target(void)
{
	struct stat about;

	target.examined = true;
	if (fstat(STDOUT_FILENO, &about) == 0) {
		target.lockable = !S_ISCHR(about.st_mode) && !S_ISBLK(about.st_mode);
		target.narrow_pipe = S_ISFIFO(about.st_mode);
	}
}

/* A refused lock is no reason to lose the output. */
static void set_lock(bool locked)
{
	struct flock whole = {.l_type = locked ? F_WRLCK : F_UNLCK, .l_whence = SEEK_SET};

	if (target.lockable && target.locked != locked)
		while (fcntl(STDOUT_FILENO, F_SETLKW, &whole) == -1 && errno == EINTR)
			continue;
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
		widen_pipe(STDOUT_FILENO);
		target.narrow_pipe = false;
	}
	set_lock(true);
	while (rest.length) {
		ssize_t written = write(STDOUT_FILENO, rest.data, rest.length);

		if (written >= 0)
			rest = span_after(rest, (size_t)written);
		else if (errno == EAGAIN)
			poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
		else if (errno != EINTR)
			die("cannot write to standard output: %s", strerror(errno));
	}
	standard_output.bytes.length = 0;
}

void flush_records(void)
{
	if (standard_output.bytes.length)
		send_bytes();
	set_lock(false);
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
	if (target.examined && close(STDOUT_FILENO) == -1 && errno != EINTR)
		die("cannot write to standard output: %s", strerror(errno));
	return (int)status;
}

void make_room(struct writer *out, size_t size)
{
	if (out == &standard_output) {
		if (out->bytes.length)
			send_bytes();
		size = size < WRITE_SIZE ? WRITE_SIZE : size;
	}
	if (!buffer_reserve(&out->bytes, size))
		die(OUT_OF_MEMORY);
}

void put_in_pieces(struct writer *out, struct span bytes)
{
	while (bytes.length) {
		size_t piece = bytes.length < PIECE_SIZE ? bytes.length : PIECE_SIZE;

		memcpy(room(out, piece), bytes.data, piece);
		out->bytes.length += piece;
		bytes = span_after(bytes, piece);
	}
}

void put_repeated(struct writer *out, char byte, size_t count)
{
	memset(room(out, count), byte, count);
	out->bytes.length += count;
}

void put_format(struct writer *out, const char *format, ...)
{
	va_list arguments;

	for (size_t size = 256;;) {
		char *to = room(out, size);

		va_start(arguments, format);
		int length = vsnprintf(to, size, format, arguments);

		va_end(arguments);
		if (length < 0)
			die("cannot format the output: %s", strerror(errno));
		if ((size_t)length < size) {
			commit(out, to + length);
			return;
		}
		size = (size_t)length + 1;
	}
}
