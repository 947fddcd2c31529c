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

static void judge_tests(struct session *session, struct queue *queue, struct tests *tests)
{
	struct judging *judging = session->judging;

	for (size_t i = 0; i < judging->path_count; i++)
		find_tests(tests, judging->test_paths[i]);
	session->score.unusable += tests->errors;
	if (has_role(&judging->contest, REFERENCE))
		test_reference(&judging->contest, &session->jury, tests);
	queue_tests(queue, tests);
}

enum status judge(struct judging *judging)
{
	struct session session = {
		.judging = judging,
		.jury.tells_all = judging->as_table,
		.written.folder = judging->new_folder,
	};
	struct queue queue = {
		.contest = &judging->contest,
		.activity = "input",
		.take = take_verdict,
		.context = &session,
	};
	struct tests tests = {0};

	refuse_source(&judging->contest);
	warn_of_small_stack(&judging->contest.commands[CONTESTANT]);
	if (judging->new_folder)
		start_new_tests(&session.written);
	start_pool(judging->contest.jobs);
	open_queue(&queue, 1);
	if (judging->path_count > 0)
		judge_tests(&session, &queue, &tests);
	else
		queue_records(&queue, judging->graders);
	drain_queue(&queue);
	close_queue(&queue);
	enum status status = conclude(&session);

	free_tests(&tests);
	free_session(&session);
	return status;
}
