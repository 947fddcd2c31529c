/*
 * Contest solutions with a switch for each classic mistake. With no argument, a solution is right.
 * With the name of a mistake as its argument, it makes that mistake.
 */
#ifndef MISTAKES_MISTAKE_H
#define MISTAKES_MISTAKE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t mistake; /* An index in the program's names. 0 means no mistake. */

static inline void choose_mistake(char **argv, const char *const *names, size_t count)
{
	if (!argv[1])
		return;
	for (mistake = 1; mistake < count; mistake++)
		if (strcmp(argv[1], names[mistake]) == 0)
			return;
	exit(99);
}

/* Slowness is counted in steps, so that no test depends on a clock. A right program takes few. */
static inline void take_steps(long count)
{
	static long total;

	total += count;
	if (total > 200000000) {
		fputs("too many steps\n", stderr);
		exit(3);
	}
}

static inline int read_number(void)
{
	char word[16];

	return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

#endif
