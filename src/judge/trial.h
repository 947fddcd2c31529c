/*
 * A trial takes one input to a verdict. The programs get the input in turn, by their roles, until
 * one of them settles the verdict. Each run starts the next, so many trials can go on at once.
 */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/contest.h"
#include "lib/writer.h"
#include "run/pool.h"

/* This keeps a reference that prints without end from taking all of the memory. */
enum { MAX_ANSWER_MIB = 256 };

enum verdict {
	OK,
	WRONG,
	CRASH,
	TIME,
	MEMORY,
	SKIPPED,  /* The validator refused the input. */
	UNJUDGED, /* A program of the jury failed, or the deadline came. */
	VERDICTS,
};

extern const char *const verdict_names[VERDICTS];

/* What one run of a program has come to. */
enum finding {
	NOT_RUN,
	ACCEPTED, /* It found nothing against the input or the output. */
	REFUSED,
	FAILED,
};

/* A trial needs its contest and its input, and may have zeros for the rest. It can be reused. */
struct trial {
	struct contest *contest;
	struct writer input, answer;
	bool is_answer_given;  /* If it is false, the answer comes from the reference. */
	bool judges_reference; /* Its output is judged in place of the contestant's. */
	bool skips_reference;
	bool has_large_stack; /* The contestant gets as much stack as the jury does. */
	double deadline;      /* Unless it is 0, a run is cancelled at this time. */

	struct run runs[ROLES];
	enum finding findings[ROLES];
	enum program_role turn; /* Whose run is going on, or was the last. */
	enum verdict verdict;
	double seconds;     /* The wall time of all its runs. */
	bool was_run_alone; /* The contestant timed out beside other runs, and was run again. */
};

/* The trial must not move until it is finished or its runs are cancelled. */
void start_trial(struct trial *trial);

/* Waits for the verdict. A run that timed out beside others is run again alone. */
enum verdict finish_trial(struct trial *trial);

enum verdict run_trial(struct trial *trial);

/* Returns a new trial with the same input and answer. It is ready to start. */
struct trial copy_trial(const struct trial *trial);

/* Gives the checker another output for the trial's input, and waits for the end of that run. */
void run_checker(const struct trial *trial, struct span output, struct run *run);

void free_trial(struct trial *trial);

static inline bool is_over_limit(enum verdict verdict)
{
	return verdict == TIME || verdict == MEMORY;
}

static inline bool is_failure(enum verdict verdict)
{
	return verdict == WRONG || verdict == CRASH || is_over_limit(verdict);
}

/* Returns whether the verdict says anything about the contestant. */
static inline bool is_judged(enum verdict verdict)
{
	return verdict == OK || is_failure(verdict);
}

/* Returns whether a probe is evidence. If the reference failed, the input may not be legal. */
static inline bool is_evidence(const struct trial *trial)
{
	return is_judged(trial->verdict) && trial->findings[REFERENCE] != FAILED;
}

static inline bool has_answer(const struct trial *trial)
{
	return trial->is_answer_given || trial->findings[REFERENCE] == ACCEPTED;
}

static inline bool is_running(const struct trial *trial)
{
	return trial->runs[trial->turn].is_running;
}

static inline struct span trial_input(const struct trial *trial)
{
	return buffer_span(&trial->input.bytes);
}

static inline struct span trial_answer(const struct trial *trial)
{
	return buffer_span(&trial->answer.bytes);
}

static inline const struct result *contestant_result(const struct trial *trial)
{
	return &trial->runs[CONTESTANT].result;
}

static inline struct span trial_output(const struct trial *trial)
{
	return buffer_span(&contestant_result(trial)->output);
}

static inline struct difference trial_difference(const struct trial *trial)
{
	return first_difference(trial->contest->comparison, trial_answer(trial),
	                        trial_output(trial));
}

#endif
