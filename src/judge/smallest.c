/* Shrinking an input for as long as the command fails on it in the same way. */
#include <stdlib.h>
#include <time.h>

#include "judge/failure.h"
#include "lib/memory.h"

enum { MAX_SECONDS = 30, MEMORY_SLOTS = 1 << 16 };

struct search {
	struct failure *failure;
	struct trial trial;
	double seconds; /* of the runs, less our own processor time at the start; a stop adds none
	                 */
	uint64_t tried[MEMORY_SLOTS]; /* hashes of inputs; many steps lead to the same one */
};

static bool is_new(struct search *search, struct span input)
{
	uint64_t hash = hash_of(input), *slot = &search->tried[(hash >> 32) % MEMORY_SLOTS];
	bool known = *slot == hash;

	*slot = hash;
	return !known;
}

static enum reply fails_alike(struct record *candidate, void *context)
{
	struct search *search = context;
	struct failure *failure = search->failure;

	if (search->seconds + (double)clock() / CLOCKS_PER_SEC > (double)MAX_SECONDS)
		return GIVE_UP;
	if (!prepare_trial(&search->trial, candidate, NULL) ||
	    !is_new(search, buffer_span(&search->trial.input.bytes)))
		return DIFFERS;
	show_progress("shrinking, run", ++failure->runs);
	run_trial(&search->trial);
	search->seconds += search->trial.run.result.outcome.seconds;
	if (search->trial.verdict != failure->trial->verdict)
		return DIFFERS;
	struct trial larger = *failure->trial;

	*failure->trial = search->trial;
	search->trial = larger;
	return STILL_FAILS;
}

void shrink_failure(struct failure *failure)
{
	struct search *search = new_object(sizeof *search);

	search->failure = failure;
	search->trial = (struct trial){failure->trial->command, .grader = failure->trial->grader};
	search->seconds = -(double)clock() / CLOCKS_PER_SEC;
	failure->was_shrunk = true;
	failure->bytes_before = failure->trial->input.bytes.length;
	failure->cut_short =
		!shrink(failure->record, failure->trial->grader->shrink, fails_alike, search);
	prepare_trial(failure->trial, failure->record, NULL); /* the steps may have unsolved it */
	free_trial(&search->trial);
	free(search);
}
