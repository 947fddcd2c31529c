/* Sorting numbers that remember where they came from. */
#ifndef FORM_SORT_H
#define FORM_SORT_H

#include <stddef.h>
#include <stdint.h>

struct ranked {
	int64_t value;
	size_t index;
};

/*
 * Returns the values in rising order, each with its index. Equal values keep their order.
 * It takes linear time, and the caller frees the array. The count must not be 0.
 */
struct ranked *sort_values(const int64_t *values, size_t count);

#endif
