/* Allocation for things as large as the input. Each returns NULL when memory runs out. */
#ifndef LIB_MEMORY_H
#define LIB_MEMORY_H

#include <stddef.h>

void *zeroed_array(size_t count, size_t size);

/* Makes room for needed items, at least. On failure the array and its capacity stay as they are. */
void *grow_array(void *array, size_t *capacity, size_t needed, size_t size);

/* Zeros for something small, which the program cannot go on without: it exits instead. */
void *new_object(size_t size);

#endif
