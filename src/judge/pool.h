/*
 * Workers that run the command. They are forked while the judge is still small, since a child's
 * peak memory starts from its parent's. A worker ends its run if the judge dies, in any way.
 */
#ifndef JUDGE_POOL_H
#define JUDGE_POOL_H

#include "judge/child.h"

enum { MAX_JOBS = 256 };

/* The workers are stopped, and waited for, at exit and on a fatal signal. */
void start_pool(const struct command *command, size_t jobs);

/* Waits for a free worker. The run must stay where it is while it is running. */
void start_run(struct run *run, struct span input, size_t most_output);

void await_run(const struct run *run);
void await_all_runs(void);
void cancel_runs(void);

#endif
