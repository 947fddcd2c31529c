#include "judge/trial.h"

/* Output past both of these is cut off as wrong: no blanks at line ends could explain it. */
enum { MOST_OUTPUT_FACTOR = 4, MOST_OUTPUT_EXTRA = 1 << 20 };

const char *const mark_names[MARKS] = {
	[OK] = "OK", [WRONG] = "WRONG", [TIME] = "TIME", [CRASH] = "CRASH"};

static bool render(struct writer *out, show_function *show, const struct record *record,
                   struct fault *fault)
{
	struct view view = {.out = out};

	out->bytes.length = 0;
	bool shown = show(&view, record);

	*fault = view.fault;
	return shown;
}

bool prepare_trial(struct trial *trial, struct record *record, struct fault *fault)
{
	if (!record->kind)
		return FAIL(fault, 0, 0, "has no contest form: its kind is unknown");
	if (trial->marking->make_whole)
		trial->marking->make_whole(record);
	return render(&trial->input, trial->marking->words->show[AS_INPUT], record, fault);
}

struct span take_output_line(struct span *rest)
{
	return trim_end(take_until(rest, '\n'));
}

size_t first_difference(struct span expected, struct span actual)
{
	if (span_equals(expected, actual))
		return 0;
	for (size_t line = 1; expected.length || actual.length; line++)
		if (!span_equals(take_output_line(&expected), take_output_line(&actual)))
			return line;
	return 0;
}

void run_trial(struct trial *trial, struct record *record, const struct judging *judging)
{
	const struct run *run = &trial->run;
	struct fault unused;

	if (!trial->marking->solve(record))
		die("%s: " OUT_OF_MEMORY, record_name(record));
	render(&trial->expected, trial->marking->words->show[AS_ANSWER], record, &unused);
	struct span expected = buffer_span(&trial->expected.bytes);

	run_command(judging->command, buffer_span(&trial->input.bytes), judging->seconds,
	            MOST_OUTPUT_FACTOR * expected.length + MOST_OUTPUT_EXTRA, &trial->run);
	if (run->ending == TIMED_OUT)
		trial->mark = TIME;
	else if (run->ending == FLOODED)
		trial->mark = WRONG;
	else if (run->ending == SIGNALLED || run->code != 0)
		trial->mark = CRASH;
	else
		trial->mark = first_difference(expected, buffer_span(&run->output)) ? WRONG : OK;
}

void free_trial(struct trial *trial)
{
	buffer_free(&trial->input.bytes);
	buffer_free(&trial->expected.bytes);
	buffer_free(&trial->run.output);
	buffer_free(&trial->run.errors);
}
