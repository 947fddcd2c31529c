/* Shrinking an input for as long as the command fails on it with the same verdict. */
#include <stdlib.h>
#include <time.h>

#include "judge/failure.h"
#include "judge/hash.h"
#include "judge/progress.h"
#include "lib/memory.h"

#define MAX_SECONDS 30.0

struct search {
	struct failure *failure;
	struct trial trial;
	clock_t start;      /* Our own CPU time when the search began. */
	double run_seconds; /* The time spent in runs so far. */
	struct seen tried;  /* Many steps lead to the same input, and one run of it is enough. */
};

/* The wall clock is not used, since it would also count time in which we are stopped. */
static double seconds_left(const struct search *search)
{
	double own_seconds = (double)(clock() - search->start) / CLOCKS_PER_SEC;

	return MAX_SECONDS - search->run_seconds - own_seconds;
}

static void swap_trials(struct trial *one, struct trial *other)
{
	struct trial kept = *one;

	*one = *other;
	*other = kept;
}

static enum reply fails_alike(struct record *candidate, void *context)
{
	struct search *search = context;
	struct failure *failure = search->failure;
	struct trial *trial = &search->trial;

	if (seconds_left(search) <= 0)
		return GIVE_UP;
	if (!prepare_trial(trial, candidate, NULL) ||
	    !add_if_new(&search->tried, trial_input(trial)))
		return DIFFERS;
	failure->shrink_runs++;
	show_progress("shrinking, run", failure->shrink_runs);
	trial->deadline = now() + seconds_left(search);
	run_trial(trial);
	search->run_seconds += trial->seconds;
	if (trial->verdict != failure->trial->verdict)
		return seconds_left(search) <= 0 ? GIVE_UP : DIFFERS;
	swap_trials(failure->trial, trial);
	failure->was_changed = true;
	failure->traits &= trial->grader->traits(candidate);
	return STILL_FAILS;
}

void shrink_failure(struct failure *failure)
{
	const struct grader *grader = failure->trial->grader;
	struct search *search = new_object(sizeof *search);

	search->failure = failure;
	search->trial.contest = failure->trial->contest;
	search->trial.grader = grader;
	search->start = clock();
	failure->was_shrunk = true;
	failure->bytes_before = trial_input(failure->trial).length;
	failure->was_cut_short = !shrink(failure->record, grader->shrink, fails_alike, search);
	/* The steps may have left the record unsolved. */
	if (grader->solve)
		solve_or_exit(grader->solve, failure->record);
	free_trial(&search->trial);
	free(search);
}
