/*
 * A command's family is the command and all that it starts. Linux shows them in /proc, even those
 * that leave the process group, as timeout(1) does. Elsewhere ps(1) shows only the group.
 */
#ifndef RUN_FAMILY_H
#define RUN_FAMILY_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage {
	double cpu_seconds; /* The sum over the family. */
	uint64_t peak_kib;  /* The memory of its largest process. */
};

/* The time from one sample to the next. */
extern const double sample_seconds;

/* If it is true, end_family may miss the peak of a small command, so samples must find that. */
extern const bool needs_samples;

/*
 * Calls start in a new process, and returns the process, or -1. The two may share their memory, so
 * start may change only its own variables, and must end with exec or _exit.
 * posix_spawn would not do, since it cannot set limits.
 */
pid_t spawn(void (*start)(const void *), const void *argument);

/* Makes this process the parent of the orphans below it. */
void adopt_orphans(void);

/* A child calls this to be killed when its parent ends, even by SIGKILL. */
void die_with_parent(void);

/* Returns what the family uses now, as far as that can be seen. */
struct usage sample_family(pid_t command);

bool is_stopped(pid_t pid);

/* Kills the family, gives the command's wait status, and returns what they all used. */
struct usage end_family(pid_t command, int *status);

/* After end_family: whether this process can tell the next family's usage from the last one's. */
bool can_measure_again(void);

#endif
