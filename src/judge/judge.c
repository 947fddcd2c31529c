#include "judge/judge.h"

#include "judge/advice.h"
#include "judge/jury.h"
#include "judge/records.h"
#include "judge/score.h"

struct session {
	struct judging *judging;
	struct score score;
	bool has_tested_checker;
};

static void report_run_alone(const struct record *record)
{
	struct buffer title = {0};

	add_title(&title, record);
	say("%s: it reached the wall limit beside other runs, but passed alone", title.data);
	buffer_free(&title);
}

static bool take_verdict(struct entry *entry, void *context)
{
	struct session *session = context;
	const struct judging *judging = session->judging;
	const struct record *record = &entry->record;
	const struct trial *trial = &entry->trial;
	enum verdict verdict = trial->verdict;

	if (!entry->is_usable) {
		session->score.bad_records++;
		return true;
	}
	if (verdict == WRONG && has_role(trial->contest, CHECKER) && !session->has_tested_checker) {
		require_sound_checker(record, trial);
		session->has_tested_checker = true;
	}
	if (verdict == OK && trial->was_run_alone)
		report_run_alone(record);
	/* A jury that fails on many inputs says much the same each time, so it is quoted once. */
	if (verdict == UNJUDGED)
		report_unjudged(record, trial, session->score.unjudged == 0);
	add_to_score(&session->score, entry);
	if (judging->as_table && is_judged(verdict))
		put_table_line(record, trial, judging->with_usage);
	if (judging->as_table || !is_failure(verdict))
		return true;
	cancel_runs();
	explain_failure(entry, &session->score.passed);
	return false;
}

static enum status conclude(const struct session *session, size_t count)
{
	const struct score *score = &session->score;

	if (count == 0) {
		say("no record to judge; give it some: gridgen -x KIND | gridjudge COMMAND");
		return STATUS_TROUBLE;
	}
	if (score->skipped > 0 && score->skipped + score->bad_records == count) {
		say("the validator refused every input; it must exit with 0 or 42 for a legal one");
		show_message(&score->first_refusal);
		return STATUS_TROUBLE;
	}
	if (!session->judging->as_table && score->failed == 0 && score->passed.count > 0)
		report_pass(score);
	if (score->bad_records > 0 || score->unjudged > 0)
		return STATUS_TROUBLE;
	return score->failed > 0 ? STATUS_NO : STATUS_DONE;
}

enum status judge_stream(struct judging *judging)
{
	struct session session = {.judging = judging};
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
	enum status status = conclude(&session, queue.finished);

	close_queue(&queue);
	free_score(&session.score);
	return status;
}
