/* Allocation for things that are as large as the input. */
#ifndef LIB_MEMORY_H
#define LIB_MEMORY_H

#include <stddef.h>

/* These return NULL if memory runs out. The items of new_array have no values yet. */
void *new_array(size_t count, size_t size);
void *zeroed_array(size_t count, size_t size);

/* Allocates zeros for something small that the program needs. It exits if memory runs out. */
void *new_object(size_t size);

/* Returns the larger array. If memory runs out, the array and its capacity stay as they were. */
void *grow_array(void *array, size_t *capacity, size_t needed, size_t size);

/*
 * Makes sure that an array has room for the needed items, and is false if memory runs out.
 * It evaluates its arguments more than once.
 */
#define RESERVE(array, capacity, needed)                                                           \
	((needed) <= (capacity) ||                                                                 \
	 ((array) = grow_array(array, &(capacity), needed, sizeof *(array)),                       \
	  (needed) <= (capacity)))

#endif
