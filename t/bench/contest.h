/* Input for the baselines, read as a contestant would. They trust it, and free nothing. */
#ifndef BENCH_CONTEST_H
#define BENCH_CONTEST_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void *allocate(size_t count, size_t size)
{
	void *array = count ? calloc(count, size) : NULL;

	if (!array)
		exit(2);
	return array;
}

static inline int32_t read_number(void)
{
	char word[16];

	if (scanf("%15s", word) != 1)
		exit(2);
	return (int32_t)strtol(word, NULL, 10);
}

static inline char *read_grid(size_t rows, size_t cols)
{
	char *grid = allocate(rows * cols + 1, 1);

	for (size_t row = 0; row < rows; row++)
		if (scanf("%s", grid + row * cols) != 1)
			exit(2);
	return grid;
}

#endif
