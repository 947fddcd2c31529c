/* Testing whether the cases of a failing input fail only when they stand together. */
#ifndef JUDGE_CASES_H
#define JUDGE_CASES_H

#include "judge/failure.h"

/* Returns the count of cases if there are several and each of them passes alone, or else 0. */
size_t count_cases_that_pass_alone(const struct failure *failure);

#endif
