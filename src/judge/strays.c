#include "judge/strays.h"

#if defined(__linux__) && !defined(PORTABLE)
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/number.h"

void adopt_strays(void)
{
	prctl(PR_SET_CHILD_SUBREAPER, 1UL);
}

static bool kill_listed_strays(void)
{
	char text[4096];
	int fd = open("/proc/thread-self/children", O_RDONLY);
	bool found = false;

	if (fd == -1)
		return false;
	ssize_t length = read(fd, text, sizeof text);
	struct span rest = {text, length > 0 ? (size_t)length : 0};

	close(fd);
	/* A child in this session was inherited from the shell, and may be feeding the input. */
	for (uint64_t pid; take_number(&rest, &pid) && take_text(&rest, " ");)
		if (getsid((pid_t)pid) != getsid(0) && kill((pid_t)pid, SIGKILL) == 0)
			found |= waitpid((pid_t)pid, NULL, 0) != -1;
	return found;
}

void kill_strays(void)
{
	while (kill_listed_strays())
		continue;
}

void die_with_parent(void)
{
	prctl(PR_SET_PDEATHSIG, (unsigned long)SIGKILL);
}

#else

void adopt_strays(void)
{
}

void kill_strays(void)
{
}

void die_with_parent(void)
{
}

#endif
