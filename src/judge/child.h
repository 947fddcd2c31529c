/* Running a command under a time limit, so that nothing that it starts outlives the run. */
#ifndef JUDGE_CHILD_H
#define JUDGE_CHILD_H

#include "lib/buffer.h"

struct run {
	enum { EXITED, SIGNALLED, TIMED_OUT, FLOODED } ending;
	int code; /* the exit status, or the signal */
	double seconds;
	struct buffer output, errors; /* of errors, only the start */
};

/* Exits if the command cannot start. More output than most_output ends the run. */
void run_command(char *const *command, struct span input, double most_seconds, size_t most_output,
                 struct run *run);

/* Seconds on a clock that never goes back. */
double now(void);

#endif
