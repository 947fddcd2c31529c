/* Telling how the contestant's run ended, with the hints that fit that ending. */
#ifndef JUDGE_ENDING_H
#define JUDGE_ENDING_H

#include "judge/failure.h"

void put_ending(struct writer *out, const struct failure *failure);

/* Returns whether the command may have failed because it uses files in place of its streams. */
bool may_use_files(const struct trial *trial);

#endif
