#include "output/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/buffer.h"

static const char *real_path;
static int draft_fd = -1;
static struct buffer draft_path;
static volatile sig_atomic_t draft_has_name; /* A draft with no name can only be copied. */

static void remove_draft_name(void)
{
	if (draft_has_name)
		unlink(draft_path.data);
	draft_has_name = false;
}

void discard_draft(void)
{
	remove_draft_name();
	if (draft_fd != -1)
		close(draft_fd);
	draft_fd = -1;
}

static void end_by_signal(int number)
{
	remove_draft_name();
	signal(number, SIG_DFL);
	raise(number);
}

static void discard_at_end(void)
{
	static const int endings[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
	static bool is_arranged;

	if (is_arranged)
		return;
	is_arranged = true;
	atexit(discard_draft);
	/* A file that grows past its limit is then a write error like any other. */
	signal(SIGXFSZ, SIG_IGN);
	for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
		if (signal(endings[i], SIG_IGN) != SIG_IGN)
			signal(endings[i], end_by_signal);
}

/* The folder is empty, or ends with a slash. */
static bool create_draft_in(struct span folder)
{
	draft_path.length = 0;
	buffer_add_text(&draft_path, folder);
	buffer_add_text(&draft_path, span_of(".gridtools-XXXXXX"));
	draft_fd = mkstemp(draft_path.data);
	draft_has_name = draft_fd != -1;
	return draft_has_name;
}

static bool create_draft_elsewhere(void)
{
	const char *tmpdir = getenv("TMPDIR");
	struct buffer folder = {0};

	buffer_add_text(&folder, span_of(tmpdir && *tmpdir ? tmpdir : "/tmp"));
	buffer_add_text(&folder, span_of("/"));

	bool ok = create_draft_in(buffer_span(&folder));

	buffer_free(&folder);
	remove_draft_name();
	return ok;
}

static mode_t new_file_permissions(void)
{
	mode_t mask = umask(0);

	umask(mask);
	return 0666 & ~mask;
}

/* Gives the draft the owner and permissions of the old file. Returns whether it may replace it. */
static bool prepare_to_rename(void)
{
	struct stat old;

	if (lstat(real_path, &old) == -1) {
		/* Some file systems have no permissions, so a failure here is no error. */
		(void)fchmod(draft_fd, new_file_permissions());
		return true;
	}
	if (!S_ISREG(old.st_mode) || old.st_nlink > 1)
		return false;
	return fchown(draft_fd, old.st_uid, old.st_gid) == 0 &&
	       fchmod(draft_fd, old.st_mode & 0777) == 0;
}

static bool create_draft(void)
{
	const char *slash = strrchr(real_path, '/');
	struct span folder = span_between(real_path, slash ? slash + 1 : real_path);

	discard_at_end();
	if (!create_draft_in(folder)) {
		/* On a full disk, a copy would only destroy the old file. */
		if (errno == ENOSPC || errno == EDQUOT)
			return false;
		return create_draft_elsewhere();
	}
	if (!prepare_to_rename())
		remove_draft_name();
	return true;
}

int open_draft(const char *path)
{
	struct stat about;

	if (stat(path, &about) == 0 && !S_ISREG(about.st_mode))
		return open(path, O_WRONLY | O_NOCTTY);
	if (access(path, W_OK) == -1 && errno != ENOENT)
		return -1;
	real_path = path;
	if (!create_draft())
		return -1;

	int fd = dup(draft_fd);

	if (fd == -1)
		discard_draft();
	return fd;
}

static bool copy_bytes(int from, int to)
{
	char bytes[1 << 16];
	off_t copied = 0;

	for (;;) {
		ssize_t got = pread(from, bytes, sizeof bytes, copied);

		if (got <= 0)
			return got == 0;

		ssize_t written = write(to, bytes, (size_t)got);

		if (written == -1)
			return false;
		copied += written;
	}
}

/* Returns 0, or the number of the error. */
static int copy_draft(void)
{
	int fd = open(real_path, O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY, 0666);

	if (fd == -1)
		return errno;

	int error = copy_bytes(draft_fd, fd) ? 0 : errno;

	if (close(fd) == -1 && error == 0)
		error = errno;
	if (error != 0 && truncate(real_path, 0) == -1)
		error = errno;
	return error;
}

/* A signal must not end the program when only a part is copied. */
static int copy_draft_without_signals(void)
{
	sigset_t all;
	sigset_t before;

	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);

	int error = copy_draft();

	sigprocmask(SIG_SETMASK, &before, NULL);
	return error;
}

bool keep_draft(void)
{
	int error = 0;

	if (draft_has_name && rename(draft_path.data, real_path) == 0)
		draft_has_name = false;
	else if (draft_fd != -1)
		error = copy_draft_without_signals();
	discard_draft();
	errno = error;
	return error == 0;
}
