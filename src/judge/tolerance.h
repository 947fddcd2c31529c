/* Comparing decimal numbers that may differ by a small error. */
#ifndef JUDGE_TOLERANCE_H
#define JUDGE_TOLERANCE_H

#include "lib/span.h"

/* Returns whether both words are numbers, within the error as an absolute or a relative one. */
bool is_close_number(struct span expected, struct span actual, double error);

#endif
