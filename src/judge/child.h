/* One run of the command under its limits, so that nothing that it starts outlives the run. */
#ifndef JUDGE_CHILD_H
#define JUDGE_CHILD_H

#include "judge/family.h"
#include "lib/buffer.h"

struct command {
	char *const *words;
	double wall_seconds;
	double cpu_seconds;  /* 0 for no limit */
	uint64_t memory_kib; /* the same */
};

struct outcome {
	enum { EXITED, SIGNALLED, TIMED_OUT, OVERSPENT, FLOODED, CANCELLED, NOT_STARTED } ending;
	int code; /* the exit status, the signal, or why it did not start as an errno */
	double seconds;
	struct usage usage;
};

struct run {
	struct outcome outcome;
	struct buffer output, errors; /* of long errors, only the start and the end */
	bool is_running, ran_in_parallel;
};

struct job {
	int input;  /* a file */
	int cancel; /* the run ends when this can be read */
	size_t most_output;
	pid_t judge; /* while this is stopped, so are the command and its clock */
};

/* A process may call this only once, since it measures all of the children that it has had. */
void run_command(const struct command *command, const struct job *job, struct run *run);

bool is_over_cpu(const struct command *command, struct usage usage);
bool is_over_memory(const struct command *command, struct usage usage);

/* Seconds on a clock that never goes back. */
double now(void);

#endif
