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

	/* Near a limit, an input passes or fails by chance, so it is not shrunk. */
	if (is_repeatable && !is_over_limit(trial->verdict))
		shrink_failure(&failure);
	if (is_repeatable && trial->verdict == WRONG)
		find_cause(&failure);
	if (!failure.cause_id && (is_repeatable || is_over_limit(trial->verdict)))
		find_clue(&failure, passed);
	clear_progress();
	report_failure(&failure);
}
