/* Looking into a failure: whether it repeats, its smallest input, and its cause or a clue. */
#include "judge/failure.h"

#include "judge/progress.h"

static enum verdict try_again(const struct trial *trial)
{
	struct trial copy = copy_trial(trial);
	enum verdict verdict = run_trial(&copy);

	free_trial(&copy);
	/* If the jury gave no verdict this time, nothing speaks against the first one. */
	return is_judged(verdict) ? verdict : trial->verdict;
}

static bool passes_with_large_stack(const struct trial *trial)
{
	if (trial->verdict != CRASH || !fatal_signal(&contestant_result(trial)->outcome) ||
	    trial->contest->commands[CONTESTANT].stack_kib)
		return false;
	struct trial copy = copy_trial(trial);

	copy.has_large_stack = true;
	run_trial(&copy);
	/* With no answer to compare with, it is enough that the command ends well. */
	bool passes =
		copy.verdict == OK || (!has_answer(&copy) && copy.findings[CONTESTANT] == ACCEPTED);

	free_trial(&copy);
	return passes;
}

void explain_failure(struct entry *entry, const struct sizes *passed)
{
	struct trial *trial = &entry->trial;
	struct failure failure = {
		.record = &entry->record,
		.grader = entry->grader,
		.trial = trial,
		.second_verdict = try_again(trial),
		.traits = entry->grader->traits(&entry->record),
	};
	bool is_repeatable = failure.second_verdict == trial->verdict;

	failure.needs_large_stack = is_repeatable && passes_with_large_stack(trial);
	/* Near a limit, an input passes or fails by chance, so it is not shrunk. */
	if (is_over_limit(trial->verdict)) {
		find_clue(&failure, passed);
	} else if (is_repeatable && !failure.needs_large_stack) {
		shrink_failure(&failure);
		if (trial->verdict == WRONG)
			find_cause(&failure);
		if (!failure.cause_id)
			find_clue(&failure, passed);
	}
	clear_progress();
	report_failure(&failure);
}
