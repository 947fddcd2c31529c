/* Writing a new set of tests, as 001.in and 001.ans and so on. These exit on an error. */
#ifndef TESTSET_WRITE_H
#define TESTSET_WRITE_H

#include "lib/span.h"

struct new_tests {
	const char *folder;
	size_t count;
};

/* Makes the folder. If it exists, it must be empty. */
void start_new_tests(const struct new_tests *tests);

void write_test(struct new_tests *tests, struct span input, struct span answer);

/* Removes the files that were written. */
void remove_new_tests(struct new_tests *tests);

#endif
