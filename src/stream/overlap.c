#include "stream/overlap.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t start_overlap(const struct record *record)
{
	/* Waiting for the lock would make parallel solvers search one after the other. */
	if (!try_to_hold_output())
		return -1;
	/* If the signal were ignored, the exit status of the process would be lost. */
	signal(SIGCHLD, SIG_DFL);

	pid_t writer = fork();

	/* A lock belongs to the process that took it, so this flush does not free the lock. */
	if (writer == 0) {
		write_record_start(record);
		flush_records();
		_exit(STATUS_DONE);
	}
	return writer;
}

void finish_overlap(pid_t writer)
{
	int status;

	if (waitpid(writer, &status, 0) == -1)
		die("cannot wait for the output: %s", strerror(errno));
	if (WIFSIGNALED(status))
		raise(WTERMSIG(status));
	if (status != 0)
		exit(STATUS_TROUBLE);
}
