#include "judge/cases.h"

#include "judge/probe.h"

#define MAX_SECONDS 10.0

struct case_test {
	const struct failure *failure;
	size_t cases;
	size_t admitted, passed; /* They count equal cases only once. */
	bool has_seen_all;
};

static enum draw make_case(uint64_t draw, struct record *probe, void *context)
{
	struct case_test *test = context;
	const struct failure *failure = test->failure;

	test->cases = (size_t)draw;
	test->has_seen_all = !failure->grader->pick_case(failure->record, (size_t)draw, probe);
	return test->has_seen_all ? DRAW_END : DRAW_MADE;
}

static bool admit_case(const struct entry *probe, void *context)
{
	struct case_test *test = context;

	(void)probe;
	test->admitted++;
	return true;
}

static bool take_case(struct entry *probe, void *context)
{
	struct case_test *test = context;

	if (probe->trial.verdict != OK)
		return false;
	test->passed++;
	return true;
}

size_t count_cases_that_pass_alone(const struct failure *failure)
{
	const struct grader *grader = failure->grader;
	struct case_test test = {.failure = failure};
	struct seen seen = {0};
	const struct probing probing = {
		.contest = failure->trial->contest,
		.grader = grader,
		.activity = "trying each case alone, run",
		.batch_size = failure->trial->contest->jobs,
		.deadline = now() + MAX_SECONDS,
		.seen = &seen,
		.make = make_case,
		.admit = admit_case,
		.take = take_case,
		.context = &test,
	};

	if (!grader->pick_case || !(grader->traits(failure->record) & TRAIT_CASES))
		return 0;
	try_probes(&probing);
	free_seen(&seen);
	return test.has_seen_all && test.passed == test.admitted && test.cases > 1 ? test.cases : 0;
}
