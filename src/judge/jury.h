/* Messages about a program of the jury that has failed. That is never the contestant's fault. */
#ifndef JUDGE_JURY_H
#define JUDGE_JURY_H

#include "judge/entry.h"

/* Says who left the trial unjudged, and why. It exits if that program could not start. */
void report_unjudged(const struct record *record, const struct trial *trial, bool with_message);

/* Exits if the checker refuses the right answer to the trial's input. */
void require_sound_checker(const struct record *record, const struct trial *trial);

/* Shows a program's standard error, or its standard output if it wrote no error. */
void show_message(const struct result *result);

#endif
