/* Finding the numbers that give each grid of a form the most cells. */
#ifndef FORMGEN_LARGEST_H
#define FORMGEN_LARGEST_H

#include "form/form.h"

/*
 * Returns the number of each field in the largest grid, or MAX_VALUE for a field that no grid
 * depends on. The caller frees the array.
 */
int64_t *find_largest(const struct form *form);

#endif
