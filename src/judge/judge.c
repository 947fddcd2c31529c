#include "judge/judge.h"

#include "judge/advice.h"
#include "judge/jury.h"
#include "judge/records.h"
#include "judge/score.h"

struct session {
	struct judging *judging;
	struct score score;
	struct jury jury;
	struct entry failure; /* The first input that failed. */
	bool has_failure;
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
	watch_jury(&session->jury, entry);
	if (verdict == OK && trial->was_run_alone)
		report_run_alone(record);
	add_to_score(&session->score, entry);
	if (judging->as_table && is_judged(verdict))
		put_table_line(record, trial, judging->with_usage);
	if (judging->as_table || !is_failure(verdict))
		return true;
	session->failure = *entry;
	*entry = (struct entry){0};
	session->has_failure = true;
	return false;
}

static enum status conclude(struct session *session, size_t count)
{
	const struct score *score = &session->score;

	report_jury(&session->jury);
	if (!session->has_failure && refuse_weak_jury(&session->jury))
		return STATUS_TROUBLE;
	if (session->has_failure)
		explain_failure(&session->failure, &score->passed);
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
	if (score->bad_records > 0 || has_jury_failed(&session->jury))
		return STATUS_TROUBLE;
	return score->failed > 0 ? STATUS_NO : STATUS_DONE;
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

	refuse_source(judging->contest.commands[CONTESTANT].words[0]);
	start_pool(judging->contest.jobs);
	open_queue(&queue, 1);
	queue_records(&queue, judging->graders);
	drain_queue(&queue);
	enum status status = conclude(&session, queue.finished);

	close_queue(&queue);
	free_entry(&session.failure);
	free_score(&session.score);
	return status;
}
