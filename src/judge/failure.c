/* Looking into a failure: whether it repeats, its smallest input, and its cause or a clue. */
#include "judge/failure.h"

#include "judge/progress.h"
#include "testset/files.h"

/* Runs the trial, and frees it. If there is no answer, a command that ends well is OK. */
static enum verdict run_copy(struct trial *copy)
{
	enum verdict verdict = run_trial(copy);

	if (verdict == UNJUDGED && !has_answer(copy) && copy->findings[CONTESTANT] == ACCEPTED)
		verdict = OK;
	free_trial(copy);
	return verdict;
}

static enum verdict try_again(const struct trial *trial)
{
	struct trial copy = copy_trial(trial);
	enum verdict verdict = run_copy(&copy);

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
	return run_copy(&copy) == OK;
}

static void note_encoding(struct failure *failure)
{
	struct span rest = trial_input(failure->trial);

	failure->has_byte_order_mark = take_text(&rest, BYTE_ORDER_MARK);
	while (rest.length && !failure->has_crlf) {
		struct span line = take_until(&rest, '\n');

		failure->has_crlf = line.length && line.data[line.length - 1] == '\r';
	}
}

/* Other inputs come from the record, and so they lack any odd bytes of a test's file. */
static bool passes_when_tidy(const struct failure *failure)
{
	struct trial copy = copy_trial(failure->trial);

	render(&copy.input, failure->grader, AS_INPUT, failure->record, NULL);
	bool passes = !span_equals(trial_input(&copy), trial_input(failure->trial)) &&
	              run_trial(&copy) == OK;

	free_trial(&copy);
	return passes;
}

static bool can_try_others(const struct failure *failure)
{
	return failure->grader &&
	       (!failure->is_stored || has_role(failure->trial->contest, REFERENCE));
}

static void look_for_reason(struct failure *failure)
{
	failure->traits = failure->grader->traits(failure->record);
	failure->passes_when_tidy =
		failure->is_stored && failure->is_repeatable && passes_when_tidy(failure);
	if (failure->passes_when_tidy)
		return;
	/* Near a limit, an input passes or fails by chance, so it is not shrunk. */
	if (is_over_limit(failure->trial->verdict)) {
		find_clue(failure);
	} else if (failure->is_repeatable && !failure->needs_large_stack) {
		shrink_failure(failure);
		if (failure->trial->verdict == WRONG)
			find_cause(failure);
		if (!failure->cause_id)
			find_clue(failure);
	}
}

void explain_failure(struct entry *entry, const struct history *history)
{
	struct trial *trial = &entry->trial;
	struct failure failure = {
		.record = &entry->record,
		.trial = trial,
		.grader = entry->grader,
		.history = history,
		.is_stored = entry->path != NULL,
		.second_verdict = try_again(trial),
	};

	failure.is_repeatable = failure.second_verdict == trial->verdict;
	failure.needs_large_stack = failure.is_repeatable && passes_with_large_stack(trial);
	if (failure.is_stored)
		note_encoding(&failure);
	if (can_try_others(&failure))
		look_for_reason(&failure);
	clear_progress();
	report_failure(&failure);
}
