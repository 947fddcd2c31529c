#include "output/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/buffer.h"

static struct temporary *create_elsewhere(void)
{
	const char *tmpdir = getenv("TMPDIR");
	struct buffer folder = {0};

	buffer_add_text(&folder, span_of(tmpdir && *tmpdir ? tmpdir : "/tmp"));
	buffer_add_text(&folder, span_of("/"));

	struct temporary *file = create_temporary(buffer_span(&folder));

	buffer_free(&folder);
	return file;
}

static mode_t new_file_permissions(void)
{
	mode_t mask = umask(0);

	umask(mask);
	return 0666 & ~mask;
}

/* Gives the draft the owner and permissions of the old file. Returns whether it may replace it. */
static bool prepare_to_rename(int fd, const char *path)
{
	struct stat old;

	if (lstat(path, &old) == -1) {
		/* Some file systems have no permissions, so a failure here is no error. */
		(void)fchmod(fd, new_file_permissions());
		return true;
	}
	if (!S_ISREG(old.st_mode) || old.st_nlink > 1)
		return false;
	return fchown(fd, old.st_uid, old.st_gid) == 0 && fchmod(fd, old.st_mode & 0777) == 0;
}

static void create_draft(struct draft *draft, const char *path)
{
	const char *slash = strrchr(path, '/');

	draft->file = create_temporary(span_between(path, slash ? slash + 1 : path));
	if (draft->file)
		draft->may_rename = prepare_to_rename(draft->file->fd, path);
	/* If the folder is missing or the disk is full, a copy would fail too. */
	else if (errno != ENOENT && errno != ENOSPC && errno != EDQUOT)
		draft->file = create_elsewhere();
}

int open_draft(struct draft *draft, const char *path)
{
	struct stat about;

	*draft = (struct draft){0};
	if (stat(path, &about) == 0 && !S_ISREG(about.st_mode))
		return open(path, O_WRONLY | O_NOCTTY);
	if (access(path, W_OK) == -1 && errno != ENOENT)
		return -1;
	create_draft(draft, path);
	return draft->file ? draft->file->fd : -1;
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
static int copy_to_path(int from, const char *path, mode_t permissions)
{
	int to = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY, permissions);

	if (to == -1)
		return errno;

	int error = copy_bytes(from, to) ? 0 : errno;

	if (close(to) == -1 && error == 0)
		error = errno;
	if (error != 0 && truncate(path, 0) == -1)
		error = errno;
	return error;
}

/* The permissions count only if the copy is a new file. */
static bool copy_file(const char *from_path, const char *to_path, mode_t permissions)
{
	int from = open(from_path, O_RDONLY | O_NOCTTY);

	if (from == -1)
		return false;

	int error = copy_to_path(from, to_path, permissions);

	close(from);
	errno = error;
	return error == 0;
}

bool back_up(const struct draft *draft, const char *path, const char *backup)
{
	struct stat old;

	if (draft->may_rename)
		return rename(path, backup) == 0;
	/* An older backup may be a link, and the copy must not go through it. */
	if (unlink(backup) == -1 && errno != ENOENT)
		return false;
	return stat(path, &old) == 0 && copy_file(path, backup, old.st_mode & 0777);
}

bool keep_draft(struct draft *draft, const char *path)
{
	if (!draft->file)
		return true;
	if (draft->may_rename && rename(draft->file->path, path) == 0)
		forget_temporary(draft->file);
	else if (copy_file(draft->file->path, path, 0666))
		remove_temporary(draft->file);
	else
		return false;
	draft->file = NULL;
	return true;
}

void discard_draft(struct draft *draft)
{
	if (draft->file)
		remove_temporary(draft->file);
	draft->file = NULL;
}
