#include "judge/judge.h"

#include "judge/advice.h"
#include "judge/records.h"
#include "judge/session.h"

enum status judge_stream(struct judging *judging)
{
	struct session session = {.judging = judging, .jury.tells_all = judging->as_table};
	struct queue queue = {
		.contest = &judging->contest,
		.activity = "input",
		.take = take_verdict,
		.context = &session,
	};

	refuse_source(judging->contest.commands[CONTESTANT].words[0]);
	start_pool(judging->contest.jobs);
	open_queue(&queue, 1);
	queue_records(&queue, judging->graders);
	drain_queue(&queue);
	enum status status = conclude(&session);

	close_queue(&queue);
	free_session(&session);
	return status;
}
