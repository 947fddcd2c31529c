/* Finding the tests in the folders of any judge, by the names of their files. */
#ifndef TESTSET_FIND_H
#define TESTSET_FIND_H

#include <stddef.h>

/* The paths of a test's files. */
struct test {
	char *input;
	char *answer; /* It is NULL if the input has no answer file. */
};

/* All zeros is an empty list. */
struct tests {
	struct test *items;
	size_t count, capacity;
	size_t errors; /* The paths that could not be read, or had no test. Each got a message. */
};

/* Adds the tests in a folder and below it, in the order of their paths. A file is one input. */
void find_tests(struct tests *tests, const char *path);

void free_tests(struct tests *tests);

#endif
