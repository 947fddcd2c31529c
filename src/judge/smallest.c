/* Shrinking an input for as long as the command fails on it with the same verdict. */
#include <time.h>

#include "judge/failure.h"
#include "judge/progress.h"
#include "judge/seen.h"

#define MAX_SECONDS 30.0

struct shrinking {
	struct failure *failure;
	struct trial trial;
	clock_t start;      /* Our own CPU time at the start. */
	double run_seconds; /* The time spent in runs so far. */
	struct seen tried;  /* Many steps lead to the same input, and one run of it is enough. */
};

/* The wall clock is not used, since it would also count time in which we are stopped. */
static double seconds_left(const struct shrinking *shrinking)
{
	double own_seconds = (double)(clock() - shrinking->start) / CLOCKS_PER_SEC;

	return MAX_SECONDS - shrinking->run_seconds - own_seconds;
}

static void swap_trials(struct trial *one, struct trial *other)
{
	struct trial kept = *one;

	*one = *other;
	*other = kept;
}

static enum reply fails_alike(struct record *candidate, void *context)
{
	struct shrinking *shrinking = context;
	struct failure *failure = shrinking->failure;
	struct trial *trial = &shrinking->trial;

	if (seconds_left(shrinking) <= 0)
		return GIVE_UP;
	if (!prepare_trial(trial, failure->grader, candidate, NULL) ||
	    has_seen(&shrinking->tried, trial_input(trial)))
		return DIFFERS;
	add_seen(&shrinking->tried, trial_input(trial));
	failure->shrink_runs++;
	show_progress("shrinking, run", failure->shrink_runs);
	trial->deadline = now() + seconds_left(shrinking);
	run_trial(trial);
	shrinking->run_seconds += trial->seconds;
	if (trial->verdict != failure->trial->verdict || !is_evidence(trial))
		return seconds_left(shrinking) <= 0 ? GIVE_UP : DIFFERS;
	swap_trials(failure->trial, trial);
	trial->skips_reference = failure->trial->skips_reference;
	failure->was_changed = true;
	failure->traits &= failure->grader->traits(candidate);
	return STILL_FAILS;
}

void shrink_failure(struct failure *failure)
{
	const struct grader *grader = failure->grader;
	struct shrinking shrinking = {
		.failure = failure,
		.trial.contest = failure->trial->contest,
		.trial.skips_reference = !has_answer(failure->trial),
		.start = clock(),
	};

	failure->bytes_before = trial_input(failure->trial).length;
	failure->has_given_up = !shrink(failure->record, grader->shrink, fails_alike, &shrinking);
	/* The steps may have left the record unsolved. */
	if (grader->solve)
		solve_or_exit(grader->solve, failure->record);
	free_trial(&shrinking.trial);
	free_seen(&shrinking.tried);
}
