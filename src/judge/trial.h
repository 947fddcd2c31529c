/* One input, put to the command and marked. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/child.h"
#include "judge/judge.h"

enum mark { OK, WRONG, TIME, CRASH, MARKS };

extern const char *const mark_names[MARKS];

/* All zeros is a trial that is ready for use, and one can be used again. */
struct trial {
	const struct marking *marking;
	struct writer input, expected;
	struct run run;
	enum mark mark;
};

/* Writes the record's contest input into the trial; false, with the reason, if it has none. */
bool prepare_trial(struct trial *trial, struct record *record, struct fault *fault);

/* Solves the prepared record, runs the command, and sets the mark. */
void run_trial(struct trial *trial, struct record *record, const struct judging *judging);

void free_trial(struct trial *trial);

/* Removes the first line of rest, and returns it without the blanks at its end. */
struct span take_output_line(struct span *rest);

/* The number of the first line that differs, or 0 if none does. */
size_t first_difference(struct span expected, struct span actual);

#endif
