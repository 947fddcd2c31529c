/* Telling how an output differs from the right answer. */
#ifndef JUDGE_MISMATCH_H
#define JUDGE_MISMATCH_H

#include "judge/trial.h"

/* This many lines of an output are shown if there is no room for all of it. */
enum { FEW_LINES = 3 };

/* Says where the output is wrong, or what the checker said. The explanation may be empty. */
void put_mismatch(struct writer *out, const struct trial *trial, const char *explanation);

/* Shows the right answer and the output, with at most this many lines of each. */
void put_outputs(struct writer *out, const struct trial *trial, size_t max_lines);

#endif
