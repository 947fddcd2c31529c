#include "lib/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

enum outcome { DONE, BUSY, REFUSED };

/* A length of 0 means the whole file. */
static enum outcome lock_range(int fd, off_t start, off_t length, enum locking locking)
{
	struct flock range = {
		.l_type = locking == UNLOCK ? F_UNLCK : F_WRLCK,
		.l_whence = SEEK_SET,
		.l_start = start,
		.l_len = length,
	};

	while (fcntl(fd, locking == TRY_LOCK ? F_SETLK : F_SETLKW, &range) == -1) {
		if (locking == TRY_LOCK && (errno == EAGAIN || errno == EACCES))
			return BUSY;
		if (errno != EINTR)
			return REFUSED;
	}
	return DONE;
}

/* Another user who could open the file could hold its lock, and so stop our writers. */
static bool is_private_file(int fd)
{
	struct stat about;

	if (fstat(fd, &about) == -1 || !S_ISREG(about.st_mode) || about.st_nlink != 1)
		return false;
	return about.st_uid == geteuid() && !(about.st_mode & (S_IRWXG | S_IRWXO));
}

/* The file is not in TMPDIR, since two writers may have different values of that. */
static int open_lock_file(void)
{
	char path[64];

	snprintf(path, sizeof path, "/tmp/gridtools-%ju.lock", (uintmax_t)geteuid());

	int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);

	if (fd != -1 && !is_private_file(fd)) {
		close(fd);
		return -1;
	}
	return fd;
}

/* Each output has its own byte of the lock file. */
static off_t byte_for(const struct stat *about)
{
	uint64_t identity = ((uint64_t)about->st_dev << 32) + about->st_ino;

	return (off_t)(identity % (UINT64_C(1) << 62));
}

/* The pipes of macOS and FreeBSD refuse locks. After a refusal, the lock file is used instead. */
bool lock_output(int fd, const struct stat *about, enum locking locking)
{
	static bool uses_lock_file;
	static int lock_file;

	if (S_ISCHR(about->st_mode) || S_ISBLK(about->st_mode))
		return true;
	if (!uses_lock_file) {
		enum outcome outcome = lock_range(fd, 0, 0, locking);

		if (outcome != REFUSED)
			return outcome == DONE;
		lock_file = open_lock_file();
		uses_lock_file = true;
	}
	return lock_file == -1 || lock_range(lock_file, byte_for(about), 1, locking) != BUSY;
}
