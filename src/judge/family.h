/*
 * The command and all that it starts. Linux shows them in /proc, even those that leave the process
 * group as timeout(1) does. Elsewhere ps(1) is asked, and only the group is seen.
 */
#ifndef JUDGE_FAMILY_H
#define JUDGE_FAMILY_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage {
	double cpu_seconds; /* of them all */
	uint64_t peak_kib;  /* of the largest */
};

/* How often it is worth looking. */
extern const double sample_seconds;

/* Makes orphans below this process its own children. */
void adopt_strays(void);

/* In a child: asks to be killed if the parent is, even by SIGKILL. */
void die_with_parent(void);

/* What the family uses now, as far as that can be seen. */
struct usage sample_family(pid_t command);

bool is_stopped(pid_t pid);

/* Kills the family, gives the command's wait status, and returns what they all used. */
struct usage end_family(pid_t command, int *status);

#endif
