/* Naming a misreading of the puzzle, but only one that foretells what the command prints. */
#include <stdlib.h>

#include "judge/failure.h"
#include "lib/memory.h"

enum { MIN_PROBES = 20, MIN_CHANGED = 10 };
enum {
	WANTED_CHANGED = 24,
	WANTED_SAME = 16,
	MAX_PROBES = WANTED_CHANGED + WANTED_SAME,
	MAX_DRAWN = 5000
};

struct probe {
	struct trial trial;
	struct buffer predicted;
};

struct inquiry {
	const struct trial *failed;
	struct misreading misreading;
	struct record record;
	struct probe probes[MAX_PROBES];
	size_t count;
};

static bool misread(struct inquiry *inquiry, size_t which, const struct record *record)
{
	struct misreading *misreading = &inquiry->misreading;

	*misreading =
		(struct misreading){.output = misreading->output, .scratch = misreading->scratch};
	misreading->output.bytes.length = 0;
	start_record(&misreading->scratch, record->kind);
	return inquiry->failed->grader->misread(which, record, misreading);
}

/* The same for the same lines in any order. */
static uint64_t sum_of_lines(struct span rest)
{
	uint64_t sum = 0;

	while (rest.length) {
		struct span line = take_output_line(&rest);
		uint64_t hash = line.length ? hash_of(line) : 0;

		sum += (hash ^ hash >> 29) * (hash | 1); /* similar lines have similar hashes */
	}
	return sum;
}

static bool matches_prediction(const struct buffer *predicted, const struct trial *trial,
                               bool any_order)
{
	struct span output = buffer_span(&trial->run.result.output);

	if (trial->verdict > WRONG)
		return false;
	return any_order ? sum_of_lines(buffer_span(predicted)) == sum_of_lines(output)
	                 : !first_difference(buffer_span(predicted), output).line;
}

static bool is_repeat(const struct inquiry *inquiry, const struct trial *trial)
{
	struct span input = buffer_span(&trial->input.bytes);

	for (size_t i = 0; i < inquiry->count; i++)
		if (span_equals(input, buffer_span(&inquiry->probes[i].trial.input.bytes)))
			return true;
	return span_equals(input, buffer_span(&inquiry->failed->input.bytes));
}

/* Small inputs: some on which the misreading shows, and some on which nothing else may. */
static void choose_probes(struct inquiry *inquiry, size_t which)
{
	size_t changed = inquiry->count = 0;

	for (uint64_t draw = 0; draw < MAX_DRAWN && changed < WANTED_CHANGED; draw++) {
		struct probe *probe = &inquiry->probes[inquiry->count];

		probe->trial.command = inquiry->failed->command;
		probe->trial.grader = inquiry->failed->grader;
		make_probe(probe->trial.grader->generator, draw, &inquiry->record);
		prepare_trial(&probe->trial, &inquiry->record, NULL);
		misread(inquiry, which, &inquiry->record);
		struct span predicted = buffer_span(&inquiry->misreading.output.bytes);
		bool changes = !span_equals(predicted, buffer_span(&probe->trial.expected.bytes));

		if ((!changes && inquiry->count - changed == WANTED_SAME) ||
		    is_repeat(inquiry, &probe->trial))
			continue;
		probe->predicted.length = 0;
		buffer_add_text(&probe->predicted, predicted);
		changed += changes;
		inquiry->count++;
	}
}

static bool holds_on_probes(struct inquiry *inquiry, size_t jobs)
{
	size_t changed = 0;

	for (size_t i = 0, started = 0; i < inquiry->count; i++) {
		struct probe *probe = &inquiry->probes[i];

		while (started < inquiry->count && started < i + jobs)
			start_trial(&inquiry->probes[started++].trial);
		show_progress("testing a cause, run", i + 1);
		changed += finish_trial(&probe->trial) == WRONG;
		if (!matches_prediction(&probe->predicted, &probe->trial,
		                        inquiry->misreading.any_order)) {
			cancel_runs();
			return false;
		}
	}
	return inquiry->count >= MIN_PROBES && changed >= MIN_CHANGED;
}

void find_cause(struct failure *failure, size_t jobs)
{
	struct inquiry *inquiry = new_object(sizeof *inquiry);
	struct misreading *misreading = &inquiry->misreading;

	inquiry->failed = failure->trial;
	for (size_t which = 0; !failure->cause_id && misread(inquiry, which, failure->record);
	     which++) {
		if (!matches_prediction(&misreading->output.bytes, failure->trial,
		                        misreading->any_order))
			continue;
		choose_probes(inquiry, which);
		if (holds_on_probes(inquiry, jobs)) {
			failure->cause_id = misreading->id;
			failure->cause = misreading->text;
		}
	}
	for (size_t i = 0; i < MAX_PROBES; i++) {
		free_trial(&inquiry->probes[i].trial);
		buffer_free(&inquiry->probes[i].predicted);
	}
	buffer_free(&misreading->output.bytes);
	free_record(&misreading->scratch);
	free_record(&inquiry->record);
	free(inquiry);
}
