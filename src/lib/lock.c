#include "lib/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

static bool lock_range(int fd, off_t start, off_t length, bool locked)
{
	struct flock range = {.l_type = locked ? F_WRLCK : F_UNLCK,
	                      .l_whence = SEEK_SET,
	                      .l_start = start,
	                      .l_len = length};

	while (fcntl(fd, F_SETLKW, &range) == -1)
		if (errno != EINTR)
			return false;
	return true;
}

/* Not in TMPDIR, which two writers need not agree on. Another user could stall a file of theirs. */
static int open_lock_file(void)
{
	char path[64];
	struct stat about;

	snprintf(path, sizeof path, "/tmp/gridtools-%ju.lock", (uintmax_t)geteuid());
	int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);

	if (fd == -1 || (fstat(fd, &about) == 0 && S_ISREG(about.st_mode) && about.st_nlink == 1 &&
	                 about.st_uid == geteuid() && !(about.st_mode & (S_IRWXG | S_IRWXO))))
		return fd;
	close(fd);
	return -1;
}

/* The pipes of macOS and FreeBSD refuse locks, so there a byte of a file stands for each pipe. */
void lock_output(int fd, const struct stat *about, bool locked)
{
	static bool refused;
	static int lock_file;
	uint64_t byte = (((uint64_t)about->st_dev << 32) + about->st_ino) % (UINT64_C(1) << 62);

	if (S_ISCHR(about->st_mode) || S_ISBLK(about->st_mode) ||
	    (!refused && lock_range(fd, 0, 0, locked)))
		return;
	if (!refused)
		lock_file = open_lock_file();
	refused = true;
	if (lock_file != -1)
		lock_range(lock_file, (off_t)byte, 1, locked);
}
