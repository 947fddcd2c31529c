#include "judge/judge.h"

#include <inttypes.h>

#include "judge/advice.h"
#include "judge/records.h"
#include "judge/session.h"
#include "judge/stored.h"

static void warn_of_small_stack(const struct command *command)
{
	if (command->stack_kib > largest_stack_kib())
		say("warning: the stack can grow only to %" PRIu64 " KiB here (ulimit -Hs), "
		    "which is less than -m promises",
		    largest_stack_kib());
}

static void judge_tests(struct session *session, struct queue *queue, const struct entry *example)
{
	struct judging *judging = session->judging;

	for (size_t i = 0; i < judging->path_count; i++)
		find_tests(&session->tests, judging->test_paths[i]);
	session->score.unusable += session->tests.errors;
	if (has_role(&judging->contest, REFERENCE))
		test_reference(&judging->contest, &session->jury, &session->tests);
	queue_tests(queue, &session->tests, example);
}

static void queue_exam(struct queue *queue, const struct selection *exam,
                       const struct grader *grader)
{
	for (uint64_t index = 1; index <= exam->exam_length && !queue->has_stopped; index++) {
		struct entry *entry = next_entry(queue);

		make_selected(exam, index, &entry->record);
		entry->grader = grader;
		entry->path = NULL;
		entry->is_usable = prepare_trial(&entry->trial, grader, &entry->record, NULL);
		add_to_queue(queue);
		advance_queue(queue);
	}
}

static void judge_tests_and_exam(struct session *session, struct queue *queue)
{
	const struct judging *judging = session->judging;
	struct selection exam = {.is_exam = true, .seed = 1, .form_path = judging->form_path};
	struct entry example = {.grader = judging->form_grader};

	judging->select_form(&exam);
	make_selected(&exam, 1, &example.record);
	judge_tests(session, queue, &example);
	queue_exam(queue, &exam, judging->form_grader);
	free_entry(&example);
}

static bool take_given_input(struct entry *entry, void *context)
{
	struct session *session = context;
	bool goes_on = take_verdict(entry, session);

	if (session->judging->search_seconds > 0 && entry->is_usable)
		add_to_search(&session->search, entry);
	return goes_on;
}

static void judge_given_inputs(struct session *session)
{
	struct judging *judging = session->judging;
	struct queue queue = {
		.contest = &judging->contest,
		.activity = "input",
		.take = take_given_input,
		.context = session,
	};

	open_queue(&queue, 1);
	if (judging->form_path)
		judge_tests_and_exam(session, &queue);
	else if (judging->path_count > 0)
		judge_tests(session, &queue, NULL);
	else
		queue_records(&queue, judging->graders);
	drain_queue(&queue);
	close_queue(&queue);
}

static void search_on(struct session *session)
{
	struct judging *judging = session->judging;

	if (!session->search.grader)
		die("-s needs a form, but the last record has none");
	run_search(&session->search, &judging->contest, judging->search_seconds, take_verdict,
	           session);
	session->has_searched = true;
}

enum status judge(struct judging *judging)
{
	struct session session = {
		.judging = judging,
		.jury.tells_all = judging->as_table,
		.written.folder = judging->new_folder,
	};

	refuse_source(&judging->contest);
	warn_of_small_stack(&judging->contest.commands[CONTESTANT]);
	if (judging->new_folder)
		start_new_tests(&session.written);
	start_pool(judging->contest.jobs);
	judge_given_inputs(&session);
	if (judging->search_seconds > 0 && has_passed_so_far(&session))
		search_on(&session);
	enum status status = conclude(&session);

	free_session(&session);
	return status;
}
