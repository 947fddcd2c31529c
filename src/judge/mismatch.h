/* Telling how an output differs from the right answer. */
#ifndef JUDGE_MISMATCH_H
#define JUDGE_MISMATCH_H

#include "judge/trial.h"

/* Says where the output is wrong, or what the checker said. The explanation may be empty. */
void put_mismatch(struct writer *out, const struct trial *trial, const char *explanation);

/* Shows the right answer and the output, each of them whole if it has at most this many lines. */
void put_outputs(struct writer *out, const struct trial *trial, size_t max_lines);

#endif
