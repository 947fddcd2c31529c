#include "judge/trial.h"

#include "judge/advice.h"

/* Output past both of these is cut off as wrong: no blanks at line ends could explain it. */
enum { MAX_OUTPUT_FACTOR = 4, MAX_OUTPUT_EXTRA = 1 << 20 };

const char *const verdict_names[VERDICTS] = {"OK", "WRONG", "CRASH", "TIME", "MEMORY"};

bool render(struct writer *out, const struct grader *grader, enum format format,
            const struct record *record, struct error *error)
{
	struct view view = {.out = out};

	out->bytes.length = 0;
	bool shown = grader->formats->show[format](&view, record);

	if (error)
		*error = view.error;
	return shown;
}

bool prepare_trial(struct trial *trial, struct record *record, struct error *error)
{
	if (!render(&trial->input, trial->grader, AS_INPUT, record, error))
		return false;
	if (!trial->grader->solve(record))
		die("%s: " OUT_OF_MEMORY, record_name(record));
	return render(&trial->expected, trial->grader, AS_ANSWER, record, error);
}

struct difference first_difference(struct span expected, struct span actual)
{
	struct difference difference = {.output = actual};

	if (span_equals(expected, actual))
		return difference;
	while (expected.length || actual.length) {
		difference.line++;
		difference.expected = take_output_line(&expected);
		difference.actual = take_output_line(&actual);
		if (!span_equals(difference.expected, difference.actual))
			return difference;
	}
	return (struct difference){0};
}

void start_trial(struct trial *trial)
{
	struct task task = {
		.command = trial->command,
		.input = buffer_span(&trial->input.bytes),
		.max_output = MAX_OUTPUT_FACTOR * trial->expected.bytes.length + MAX_OUTPUT_EXTRA,
	};

	start_run(&trial->run, &task);
}

static enum verdict verdict_of(const struct trial *trial)
{
	const struct outcome *outcome = &trial->run.result.outcome;

	if (is_over_memory(trial->command, outcome->usage))
		return MEMORY;
	if (outcome->ending == TIMED_OUT || is_over_cpu(trial->command, outcome->usage))
		return TIME;
	if (outcome->ending == FLOODED)
		return WRONG;
	if (outcome->ending == SIGNALLED || outcome->code != 0)
		return CRASH;
	return first_difference(buffer_span(&trial->expected.bytes),
	                        buffer_span(&trial->run.result.output))
	                       .line
	               ? WRONG
	               : OK;
}

enum verdict finish_trial(struct trial *trial)
{
	while (trial->run.is_running)
		await_any_run();
	if (trial->run.result.outcome.ending == TIMED_OUT && trial->run.ran_in_parallel) {
		await_all_runs();
		start_trial(trial);
		while (trial->run.is_running)
			await_any_run();
	}
	if (trial->run.result.outcome.ending == NOT_STARTED)
		cannot_run(trial->command->words[0], trial->run.result.outcome.code);
	return trial->verdict = verdict_of(trial);
}

void free_trial(struct trial *trial)
{
	buffer_free(&trial->input.bytes);
	buffer_free(&trial->expected.bytes);
	buffer_free(&trial->run.result.output);
	buffer_free(&trial->run.result.errors);
}

uint64_t hash_of(struct span text)
{
	uint64_t hash = UINT64_C(0xcbf29ce484222325); /* FNV-1a */

	for (size_t i = 0; i < text.length; i++)
		hash = (hash ^ (unsigned char)text.data[i]) * UINT64_C(0x100000001b3);
	return hash;
}
