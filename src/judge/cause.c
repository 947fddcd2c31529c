/*
 * Naming a misreading of the puzzle as the likely cause. It must predict the command's output on
 * the failing input, and then on every one of some small probes.
 */
#include "judge/failure.h"
#include "judge/probe.h"

/* A probe is "changed" if the misreading changes its answer. Less evidence names no cause. */
enum { MIN_PROBES = 20, MIN_CHANGED = 10 };
enum { WANTED_CHANGED = 24, WANTED_SAME = 16, MAX_DRAWS = 5000 };

/* The test of one misreading. */
struct cause_test {
	const struct grader *grader;
	size_t index;
	struct misreading *misreading;
	size_t admitted_changed, admitted_same;
	size_t judged, judged_changed;
	bool is_refuted;
};

/* Fills in the misreading for this input. Returns false past the last misreading. */
static bool misread(const struct cause_test *test, const struct record *record)
{
	struct misreading *misreading = test->misreading;

	misreading->text = (struct phrase){0};
	misreading->any_order = false;
	misreading->output.bytes.length = 0;
	start_record(&misreading->scratch, record->kind);
	return test->grader->misread(test->index, record, misreading);
}

static bool predicts(const struct misreading *misreading, const struct trial *trial)
{
	struct span prediction = buffer_span(&misreading->output.bytes);

	if (trial->verdict != OK && trial->verdict != WRONG)
		return false;
	if (misreading->any_order)
		return have_same_lines(prediction, trial_output(trial));
	return !is_difference(
		first_difference(trial->contest->comparison, prediction, trial_output(trial)));
}

static enum draw make_small_input(uint64_t draw, struct record *probe, void *context)
{
	const struct cause_test *test = context;

	if (draw == MAX_DRAWS || test->admitted_changed == WANTED_CHANGED)
		return DRAW_END;
	make_probe(test->grader->generator, draw, probe);
	return DRAW_MADE;
}

/* Changed probes show the misreading. The others show that the command has no other mistake. */
static bool admit_probe(const struct entry *probe, void *context)
{
	struct cause_test *test = context;

	misread(test, &probe->record);
	if (!span_equals(buffer_span(&test->misreading->output.bytes), trial_answer(&probe->trial)))
		test->admitted_changed++;
	else if (test->admitted_same < WANTED_SAME)
		test->admitted_same++;
	else
		return false;
	return true;
}

static bool take_probe(struct entry *probe, void *context)
{
	struct cause_test *test = context;

	if (!is_evidence(&probe->trial))
		return true;
	misread(test, &probe->record);
	test->is_refuted = !predicts(test->misreading, &probe->trial);
	test->judged++;
	if (probe->trial.verdict == WRONG)
		test->judged_changed++;
	return !test->is_refuted;
}

static bool holds_on_probes(struct cause_test test, const struct trial *failed)
{
	struct seen seen = {0};
	const struct probing probing = {
		.contest = failed->contest,
		.grader = test.grader,
		.activity = "testing a cause, run",
		.batch_size = WANTED_CHANGED + WANTED_SAME,
		.seen = &seen,
		.make = make_small_input,
		.admit = admit_probe,
		.take = take_probe,
		.context = &test,
	};

	add_seen(&seen, trial_input(failed));
	try_probes(&probing);
	free_seen(&seen);
	return !test.is_refuted && test.judged >= MIN_PROBES && test.judged_changed >= MIN_CHANGED;
}

void find_cause(struct failure *failure)
{
	const struct trial *failed = failure->trial;
	struct misreading misreading = {0};
	struct cause_test test = {.grader = failure->grader, .misreading = &misreading};

	/* A reference may solve some other puzzle, which the kind's misreadings are not about. */
	if (!failure->grader->misread || has_role(failed->contest, REFERENCE))
		return;
	for (; !failure->cause_id && misread(&test, failure->record); test.index++) {
		if (predicts(&misreading, failed) && holds_on_probes(test, failed)) {
			failure->cause_id = misreading.id;
			failure->cause = misreading.text;
		}
	}
	buffer_free(&misreading.output.bytes);
	free_record(&misreading.scratch);
}
