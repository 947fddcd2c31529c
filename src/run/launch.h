/* Starting a command in a process group of its own, with its limits and its pipes. */
#ifndef RUN_LAUNCH_H
#define RUN_LAUNCH_H

#include "run/child.h"

struct launched {
	int error; /* It is 0 if the command runs, and else an errno. */
	pid_t pid;
	int output, errors; /* Reading these never waits. The caller closes them in any case. */
};

struct launched launch_command(const struct setup *setup);

#endif
