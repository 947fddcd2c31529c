#include "lib/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/buffer.h"

static struct buffer real_path, draft_path;
static volatile sig_atomic_t has_draft;

void discard_draft(void)
{
	if (has_draft)
		unlink(draft_path.data);
	has_draft = false;
}

static void end_by_signal(int number)
{
	discard_draft();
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

static int create_draft(const char *path, mode_t permissions)
{
	const char *slash = strrchr(path, '/');

	discard_at_end();
	real_path.length = 0;
	buffer_add_text(&real_path, span_of(path));
	draft_path.length = 0;
	buffer_add_text(&draft_path, span_between(path, slash ? slash + 1 : path));
	buffer_add_text(&draft_path, span_of(".gridtools-XXXXXX"));

	int fd = mkstemp(draft_path.data);

	has_draft = fd != -1;
	/* Some file systems have no permissions, so a failure here is no error. */
	if (has_draft)
		(void)fchmod(fd, permissions);
	return fd;
}

static mode_t new_file_permissions(void)
{
	mode_t mask = umask(0);

	umask(mask);
	return 0666 & ~mask;
}

int open_draft(const char *path)
{
	struct stat about;

	if (stat(path, &about) == -1)
		return errno == ENOENT ? create_draft(path, new_file_permissions()) : -1;
	if (!S_ISREG(about.st_mode))
		return open(path, O_WRONLY | O_NOCTTY);
	if (access(path, W_OK) == -1)
		return -1;

	/* A symbolic link stays, and the file that it leads to is replaced. */
	char *resolved = realpath(path, NULL);
	int fd = resolved ? create_draft(resolved, about.st_mode & 0777) : -1;

	free(resolved);
	return fd;
}

bool keep_draft(void)
{
	if (!has_draft || rename(draft_path.data, real_path.data) == 0) {
		has_draft = false;
		return true;
	}

	int reason = errno;

	discard_draft();
	errno = reason;
	return false;
}
