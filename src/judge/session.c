#include "judge/session.h"

#include "judge/failure.h"
#include "judge/quote.h"

static void report_run_alone(const struct record *record)
{
	struct buffer title = {0};

	add_title(&title, record);
	say("%s: it reached the wall limit beside other runs, but passed alone", title.data);
	buffer_free(&title);
}

/* A WRONG counts only when the reference has shown that it prints its answers. */
static bool is_failure_certain(const struct session *session)
{
	return session->has_failure &&
	       (session->failure.trial.verdict != WRONG ||
	        !is_reference_silent(&session->jury, &session->judging->contest));
}

static void add_to_table(struct session *session, const struct entry *entry)
{
	if (is_judged(entry->trial.verdict))
		put_table_line(&session->table, entry, session->judging->with_usage);
	/* The lines wait until the jury has shown that its verdicts mean something. */
	if (is_jury_weak(&session->jury, &session->judging->contest))
		return;
	put_span(&standard_output, buffer_span(&session->table.bytes));
	flush_records();
	session->table.bytes.length = 0;
}

static void keep_failure(struct session *session, struct entry *entry)
{
	session->failure = *entry;
	*entry = (struct entry){0};
	session->has_failure = true;
	session->judging->contest.skips_contestant = true;
}

bool take_verdict(struct entry *entry, void *context)
{
	struct session *session = context;
	enum verdict verdict = entry->trial.verdict;

	if (!entry->is_usable) {
		session->score.unusable++;
		return true;
	}
	watch_jury(&session->jury, entry);
	if (session->has_failure)
		return !is_failure_certain(session);
	if (verdict == OK && entry->trial.was_run_alone)
		report_run_alone(&entry->record);
	if (verdict == SKIPPED && entry->path && entry->trial.is_answer_given)
		say("warning: %s: the validator refused this test", record_name(&entry->record));
	add_to_score(&session->score, entry);
	add_to_doubts(&session->doubts, entry);
	add_to_history(&session->history, entry);
	if (session->written.folder && verdict == OK)
		write_test(&session->written, trial_input(&entry->trial),
		           trial_answer(&entry->trial));
	if (session->judging->as_table)
		add_to_table(session, entry);
	else if (is_failure(verdict))
		keep_failure(session, entry);
	return !is_failure_certain(session);
}

bool has_passed_so_far(const struct session *session)
{
	return session->score.passed > 0 && session->score.failed == 0 &&
	       !is_jury_weak(&session->jury, &session->judging->contest);
}

/* If the inputs could not show whether the command is right, says why and returns true. */
static bool refuse_weak_run(const struct session *session)
{
	const struct score *score = &session->score;

	if (score->inputs == 0 && score->unusable == 0) {
		say("no record to judge; give it some: gridgen -x KIND | gridjudge COMMAND");
		return true;
	}
	if (score->skipped > 0 && score->skipped == score->inputs) {
		say("the validator refused every input; it must exit with 0 or 42 for a legal one");
		show_message(&session->doubts.refusal);
		return true;
	}
	if (is_jury_weak(&session->jury, &session->judging->contest)) {
		report_weak_jury(&session->jury, &session->judging->contest);
		return true;
	}
	return false;
}

static void report_search(const struct search *search, double seconds)
{
	if (search->has_tried_all)
		say("the search ended early, after %zu input%s: the form has no more inputs",
		    search->tried, plural(search->tried));
	else
		say("the search tried %zu input%s in %g s; -s sets a longer time", search->tried,
		    plural(search->tried), seconds);
}

static void summarize(const struct session *session)
{
	const struct judging *judging = session->judging;
	const char *hint = samples_hint(&session->history, &judging->contest);

	if (session->written.folder)
		report_written(&session->score);
	else if (!judging->as_table)
		report_pass(&session->score, &judging->contest);
	if (session->has_searched)
		report_search(&session->search, judging->search_seconds);
	if (hint && !judging->as_table)
		say("%s", hint);
	report_doubts(&session->doubts);
}

enum status conclude(struct session *session)
{
	const struct score *score = &session->score;

	session->judging->contest.skips_contestant = false;
	report_jury(&session->jury);
	if (is_failure_certain(session)) {
		explain_failure(&session->failure, &session->history);
	} else if (refuse_weak_run(session)) {
		remove_new_tests(&session->written);
		return STATUS_TROUBLE;
	}
	if (score->failed == 0 && score->passed > 0)
		summarize(session);
	if (score->unusable > 0 || has_jury_failed(&session->jury))
		return STATUS_TROUBLE;
	return score->failed > 0 ? STATUS_NO : STATUS_DONE;
}

void free_session(struct session *session)
{
	free_search(&session->search);
	free_tests(&session->tests);
	free_history(&session->history);
	free_doubts(&session->doubts);
	free_score(&session->score);
	buffer_free(&session->table.bytes);
	free_entry(&session->failure);
}
