/* Sorting the rounds of a list, which is the worst case of a simple quicksort or search tree. */
#ifndef FORMGEN_LISTS_H
#define FORMGEN_LISTS_H

#include "form/walk.h"
#include "formgen/plan.h"

/* The repeat must have just ended. It stays as it is, unless it holds only lines of numbers. */
void sort_rounds(const struct walk *walk, const struct statement *repeat, enum sorting sorting);

#endif
