#include "judge/judge.h"

#include <inttypes.h>

#include "judge/advice.h"
#include "judge/records.h"
#include "judge/session.h"

static void warn_of_small_stack(const struct command *command)
{
	if (command->stack_kib > largest_stack_kib())
		say("warning: the stack can grow only to %" PRIu64 " KiB here (ulimit -Hs), "
		    "which is less than -m promises",
		    largest_stack_kib());
}

enum status judge_stream(struct judging *judging)
{
	struct session session = {.judging = judging, .jury.tells_all = judging->as_table};
	struct queue queue = {
		.contest = &judging->contest,
		.activity = "input",
		.take = take_verdict,
		.context = &session,
	};

	refuse_source(&judging->contest);
	warn_of_small_stack(&judging->contest.commands[CONTESTANT]);
	start_pool(judging->contest.jobs);
	open_queue(&queue, 1);
	queue_records(&queue, judging->graders);
	drain_queue(&queue);
	enum status status = conclude(&session);

	close_queue(&queue);
	free_session(&session);
	return status;
}
