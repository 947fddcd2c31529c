/* Preloaded, this makes pipes refuse fcntl locks, as those of macOS and FreeBSD do. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* glibc's header gives it the name that the tools call, fcntl64. */
int fcntl(int fd, int cmd, ...)
{
	struct stat about;
	va_list rest;

	va_start(rest, cmd);
	void *argument = va_arg(rest, void *);

	va_end(rest);
	if (cmd == F_SETLKW && fstat(fd, &about) == 0 && S_ISFIFO(about.st_mode)) {
		errno = EBADF;
		return -1;
	}
	return (int)syscall(SYS_fcntl, fd, cmd, argument);
}
