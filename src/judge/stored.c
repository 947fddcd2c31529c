#include "judge/stored.h"

#include <stdlib.h>

#include "judge/mismatch.h"
#include "judge/quote.h"
#include "testset/files.h"
#include "testset/names.h"

#define NO_ANSWER "not judged, because it has no answer file; give -r or -n, or use names such as "

/* Returns NULL, or why a file could not be read. Then the path is that of the file. */
static const char *load_test(struct entry *entry, const struct test *test, const char **path)
{
	struct trial *trial = &entry->trial;
	const char *error = read_input_file(test->input, &trial->input.bytes);

	start_record(&entry->record, NULL);
	set_record_name(&entry->record, test->input);
	entry->record.case_number = 1;
	entry->path = *path = test->input;
	entry->grader = NULL;
	trial->is_answer_given = test->answer && !trial->contest->ignores_answers;
	if (!error && trial->is_answer_given) {
		*path = test->answer;
		error = read_answer_file(test->answer, &trial->answer.bytes);
	}
	entry->is_usable = !error;
	return error;
}

static _Noreturn void refuse_reference(const struct entry *entry)
{
	const struct trial *trial = &entry->trial;
	struct writer details = {0};

	say("the reference fails the test %s, so its answers cannot be trusted",
	    record_name(&entry->record));
	put_mismatch(&details, trial, "");
	put_outputs(&details, trial, FEW_LINES);
	if (trim_text(trial_output(trial)).length == 0)
		put_text(&details, USE_STREAMS "\n");
	write_to_user(&details);
	exit(STATUS_TROUBLE);
}

/* A bad file or a validator that fails is told later, when the command gets the test. */
static bool take_reference_verdict(struct entry *entry, void *context)
{
	if (!entry->is_usable || entry->trial.findings[VALIDATOR] == FAILED)
		return true;
	watch_jury(context, entry);
	if (entry->trial.verdict == WRONG)
		refuse_reference(entry);
	return true;
}

void test_reference(struct contest *contest, struct jury *jury, const struct tests *tests)
{
	struct queue queue = {
		.contest = contest,
		.activity = "testing the reference, run",
		.take = take_reference_verdict,
		.context = jury,
	};

	open_queue(&queue, 1);
	for (size_t i = 0; i < tests->count; i++) {
		struct entry *entry = next_entry(&queue);
		const char *path;

		if (!tests->items[i].answer)
			continue;
		load_test(entry, &tests->items[i], &path);
		entry->trial.judges_reference = true;
		add_to_queue(&queue);
		advance_queue(&queue);
	}
	drain_queue(&queue);
	close_queue(&queue);
}

/* A form may be narrower than the statement on purpose, so this is no error. */
static void fit_test(struct entry *entry, const struct entry *example)
{
	struct record *record = &entry->record;
	struct error error = {0};
	struct phrase place = {0};

	start_record(record, example->record.kind);
	if (example->grader->sources->read_file(&example->record, entry->path, record, &error)) {
		entry->grader = example->grader;
		return;
	}
	if (error.line)
		phrase_add(&place, ":%zu", error.line);
	if (error.column)
		phrase_add(&place, ":%zu", error.column);
	say("warning: %s%s: %s", record_name(record), place.text, error.text);
}

void queue_tests(struct queue *queue, const struct tests *tests, const struct entry *example)
{
	for (size_t i = 0; i < tests->count && !queue->has_stopped; i++) {
		const struct test *test = &tests->items[i];
		struct entry *entry = next_entry(queue);
		const char *path;
		const char *error = load_test(entry, test, &path);

		if (!error && !test->answer && !can_judge_any_input(queue->contest))
			error = NO_ANSWER TEST_NAMES;
		if (error) {
			say_about_file(path, error);
			entry->is_usable = false;
		} else if (example) {
			fit_test(entry, example);
		}
		add_to_queue(queue);
		advance_queue(queue);
	}
}
