/*
 * Naming a misreading of the puzzle as the likely cause. It must predict the command's output on
 * the failing input, and then on every one of some small inputs, which are called probes.
 */
#include <stdlib.h>

#include "judge/failure.h"
#include "judge/progress.h"
#include "lib/memory.h"

/* A probe is "changed" if the misreading changes its answer. Less evidence names no cause. */
enum { MIN_PROBES = 20, MIN_CHANGED = 10 };
enum { WANTED_CHANGED = 24, WANTED_SAME = 16, MAX_PROBES = WANTED_CHANGED + WANTED_SAME };
enum { MAX_DRAWS = 5000 };

struct inquiry {
	const struct trial *failed;
	struct misreading misreading;
	struct record record;
	struct trial probes[MAX_PROBES];
	struct buffer predictions[MAX_PROBES];
	size_t count;
};

/* Fills in the inquiry's misreading for this input. Returns false past the last misreading. */
static bool misread(struct inquiry *inquiry, size_t which, const struct record *record)
{
	struct misreading *misreading = &inquiry->misreading;

	misreading->text = (struct phrase){0};
	misreading->any_order = false;
	misreading->output.bytes.length = 0;
	start_record(&misreading->scratch, record->kind);
	return inquiry->failed->grader->misread(which, record, misreading);
}

static bool is_predicted(const struct trial *trial, const struct buffer *prediction, bool any_order)
{
	if (trial->verdict != OK && trial->verdict != WRONG)
		return false;
	if (any_order)
		return have_same_lines(buffer_span(prediction), trial_output(trial));
	return first_difference(buffer_span(prediction), trial_output(trial)).line == 0;
}

static bool is_repeat(const struct inquiry *inquiry, const struct trial *probe)
{
	for (size_t i = 0; i < inquiry->count; i++)
		if (span_equals(trial_input(probe), trial_input(&inquiry->probes[i])))
			return true;
	return span_equals(trial_input(probe), trial_input(inquiry->failed));
}

/* Changed probes show the misreading. The others show that the command has no other mistake. */
static void choose_probes(struct inquiry *inquiry, size_t which)
{
	size_t changed = 0, same = 0;

	inquiry->count = 0;
	for (uint64_t draw = 0; draw < MAX_DRAWS && changed < WANTED_CHANGED; draw++) {
		struct trial *probe = &inquiry->probes[inquiry->count];

		probe->contest = inquiry->failed->contest;
		probe->grader = inquiry->failed->grader;
		make_probe(probe->grader->generator, draw, &inquiry->record);
		prepare_trial(probe, &inquiry->record, NULL);
		misread(inquiry, which, &inquiry->record);
		struct span prediction = buffer_span(&inquiry->misreading.output.bytes);
		bool is_same = span_equals(prediction, trial_answer(probe));

		if ((is_same && same == WANTED_SAME) || is_repeat(inquiry, probe))
			continue;
		if (is_same)
			same++;
		else
			changed++;
		inquiry->predictions[inquiry->count].length = 0;
		buffer_add_text(&inquiry->predictions[inquiry->count], prediction);
		inquiry->count++;
	}
}

static bool holds_on_probes(struct inquiry *inquiry)
{
	struct batch batch = {.trials = inquiry->probes, .count = inquiry->count};
	size_t judged = 0, changed = 0;

	for (size_t i = 0; i < inquiry->count; i++) {
		show_progress("testing a cause, run", i + 1);
		const struct trial *probe = finish_next_trial(&batch);

		if (!is_judged(probe->verdict))
			continue;
		if (!is_predicted(probe, &inquiry->predictions[i], inquiry->misreading.any_order)) {
			cancel_runs();
			return false;
		}
		judged++;
		if (probe->verdict == WRONG)
			changed++;
	}
	return judged >= MIN_PROBES && changed >= MIN_CHANGED;
}

static void free_inquiry(struct inquiry *inquiry)
{
	for (size_t i = 0; i < MAX_PROBES; i++) {
		free_trial(&inquiry->probes[i]);
		buffer_free(&inquiry->predictions[i]);
	}
	buffer_free(&inquiry->misreading.output.bytes);
	free_record(&inquiry->misreading.scratch);
	free_record(&inquiry->record);
	free(inquiry);
}

void find_cause(struct failure *failure)
{
	const struct trial *failed = failure->trial;

	/* A reference may solve some other puzzle, which the kind's misreadings are not about. */
	if (!failed->grader->misread || has_role(failed->contest, REFERENCE))
		return;
	struct inquiry *inquiry = new_object(sizeof *inquiry);
	const struct misreading *misreading = &inquiry->misreading;

	inquiry->failed = failed;
	for (size_t which = 0; misread(inquiry, which, failure->record); which++) {
		if (!is_predicted(failed, &misreading->output.bytes, misreading->any_order))
			continue;
		choose_probes(inquiry, which);
		if (holds_on_probes(inquiry)) {
			failure->cause_id = misreading->id;
			failure->cause = misreading->text;
			break;
		}
	}
	free_inquiry(inquiry);
}
