/* One input, put to the command and marked. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/grader.h"
#include "judge/pool.h"

enum verdict { OK, WRONG, CRASH, TIME, MEMORY, VERDICTS };

extern const char *const verdict_names[VERDICTS];

/* With its command and grader set, all zeros is ready for use, and a trial can be used again. */
struct trial {
	const struct command *command;
	const struct grader *grader;
	struct writer input, expected;
	struct run run;
	enum verdict verdict;
};

/* Writes a record into memory, in one of its kind's formats; false if it has no such form. */
bool render(struct writer *out, const struct grader *grader, enum format format,
            const struct record *record, struct error *error);

/* Writes the record's input into the trial, and solves it for the answer; false on an error. */
bool prepare_trial(struct trial *trial, struct record *record, struct error *error);

void start_trial(struct trial *trial);

/* Waits for the run, and marks it. One that ran out of time beside others is run again alone. */
enum verdict finish_trial(struct trial *trial);

static inline enum verdict run_trial(struct trial *trial)
{
	start_trial(trial);
	return finish_trial(trial);
}

void free_trial(struct trial *trial);

struct difference first_difference(struct span expected, struct span actual);

uint64_t hash_of(struct span text);

#endif
