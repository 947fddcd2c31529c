/* One run of a command under its limits. Nothing that the command starts outlives the run. */
#ifndef RUN_CHILD_H
#define RUN_CHILD_H

#include "lib/buffer.h"
#include "run/family.h"

/* The C library may give every thread a stack as large as the limit, so the limit has a cap. */
enum { MAX_STACK_KIB = 1 << 20 };

/* A limit of 0 means that there is none. */
struct command {
	char *const *words; /* The list ends with NULL. */
	double wall_seconds;
	double cpu_seconds;
	uint64_t memory_kib;
	uint64_t stack_kib; /* If it is 0, the limit is inherited. */
	bool has_answer;    /* If it is false, its output is a message and no answer. */
};

enum ending {
	EXITED,
	SIGNALLED,
	TIMED_OUT,  /* It reached the limit on wall time. */
	OVER_LIMIT, /* It went past the limit on CPU time or on memory. */
	FLOODED,    /* It wrote too much. */
	CANCELLED,
	NOT_STARTED,
};

struct outcome {
	enum ending ending;
	int code; /* The exit status, the signal, or the errno of a command that did not start. */
	double seconds;
	struct usage usage;
};

/* What a run leaves behind. Of a long message, only the start and the end are kept. */
struct result {
	struct outcome outcome;
	struct buffer output, errors;
};

/* All that one run needs. */
struct setup {
	const struct command *command;
	int input;  /* A file, which becomes the command's standard input. */
	int cancel; /* The run is cancelled when this descriptor can be read. */
	size_t max_output;
	double deadline; /* The run is cancelled at this time, unless it is 0. */
	pid_t judge;     /* While this process is stopped, so are the command and its clock. */
};

/* A process may call this a second time only if can_measure_again says so. */
void run_command(const struct setup *setup, struct result *result);

void free_result(struct result *result);

/* Returns the largest stack that a command can get. A hard limit may keep it below the cap. */
uint64_t largest_stack_kib(void);

bool is_over_cpu(const struct command *command, struct usage usage);
bool is_over_memory(const struct command *command, struct usage usage);

/* Returns the signal that killed the command, or 0. A shell tells it as 128 plus its number. */
int fatal_signal(const struct outcome *outcome);

static inline bool exited_with(const struct outcome *outcome, int status)
{
	return outcome->ending == EXITED && outcome->code == status;
}

/* A shell exits with 126 or 127 if it cannot start a program. */
static inline bool could_not_start(const struct outcome *outcome)
{
	return outcome->ending == NOT_STARTED || exited_with(outcome, 126) ||
	       exited_with(outcome, 127);
}

/* Returns the seconds on a clock that never goes back, and that all processes share. */
double now(void);

#endif
