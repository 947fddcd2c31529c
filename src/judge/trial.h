/* One input, put to the command and marked. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/judge.h"
#include "judge/pool.h"

enum mark { OK, WRONG, CRASH, TIME, MEMORY, MARKS };

extern const char *const mark_names[MARKS];

/* With its command and marking set, all zeros is ready for use, and a trial can be used again. */
struct trial {
	const struct command *command;
	const struct marking *marking;
	struct writer input, expected;
	struct run run;
	enum mark mark;
};

/* Writes a record into memory, in one of its kind's formats; false if it has no such form. */
bool render(struct writer *out, const struct marking *marking, enum format format,
            const struct record *record, struct error *error);

/* Writes the record's input into the trial, and solves it for the answer; false on an error. */
bool prepare_trial(struct trial *trial, struct record *record, struct error *error);

void start_trial(struct trial *trial);

/* Waits for the run, and marks it. One that ran out of time beside others is run again alone. */
enum mark finish_trial(struct trial *trial);

static inline enum mark run_trial(struct trial *trial)
{
	start_trial(trial);
	return finish_trial(trial);
}

void free_trial(struct trial *trial);

struct difference first_difference(struct span expected, struct span actual);

uint64_t hash_of(struct span text);

#endif
