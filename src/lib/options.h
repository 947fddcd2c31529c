/* The command line, as every tool reads it. */
#ifndef LIB_OPTIONS_H
#define LIB_OPTIONS_H

#include <stdint.h>
#include <unistd.h>

#include "lib/message.h"

struct tool {
	const char *name;
	const char *letters; /* The options for getopt, without h and V. */
	const char *usage;   /* What follows the name in the usage line. */
	const char *help;
};

/*
 * Works as getopt does, but deals with help, the version and bad options itself, and then exits.
 * A tool calls it before it opens any file, since the first call deals with closed descriptors.
 */
int next_option(int argc, char **argv, const struct tool *tool);

/* Says what is wrong and how the tool is used, and exits. */
_Noreturn void usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Refuses optarg, the value of an option, naming what would be right. */
_Noreturn void bad_argument(int option, const char *wanted);

/* Reads optarg as a number from min to max, or refuses it. */
uint64_t number_argument(int option, uint64_t min, uint64_t max);

/* Reads optarg as "A" or "A,B", and returns how many numbers it holds: 0 if it is neither. */
size_t pair_argument(uint64_t pair[static 2]);

#endif
