/*
 * The workers that run commands. They are forked while the judge is still small, since a child's
 * peak memory starts from its parent's. A worker ends its run if the judge dies, in any way.
 */
#ifndef RUN_POOL_H
#define RUN_POOL_H

#include "run/worker.h"

enum { MAX_JOBS = 256 };

struct run {
	struct result result;
	bool is_running, ran_in_parallel;
	/* If it is set, it is called when the run ends. It may start one run on the free worker. */
	void (*on_end)(void *context);
	void *context;
};

/* The workers are stopped, and waited for, at exit and on a fatal signal. */
void start_pool(size_t jobs);

/* Waits for a free worker, and gives it the task. The run must not move while it is running. */
void start_run(struct run *run, const struct task *task);

/* Waits until one run ends. At least one must be running. */
void await_any_run(void);

void await_all_runs(void);

/* Ends all runs now. Their on_end functions are not called. */
void cancel_runs(void);

#endif
