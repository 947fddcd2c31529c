/*
 * Each input waits in a queue while its trial runs. The verdicts are taken in the stream's order,
 * so the count of jobs changes only the time.
 */
#include "judge/judge.h"

#include <stdlib.h>

#include "judge/advice.h"
#include "judge/progress.h"
#include "judge/score.h"
#include "judge/trouble.h"
#include "lib/escape.h"
#include "lib/memory.h"
#include "stream/lists.h"
#include "stream/stream.h"

#define NEEDS_REFERENCE "has no answer of its own; put -r ./RIGHT-PROGRAM before the command"

struct entry {
	struct record record;
	struct trial trial;
	bool is_usable;
};

struct session {
	struct judging *judging;
	/* The queue is a ring. The entry after the started ones is being filled. */
	struct entry *queue;
	size_t capacity, started, finished;
	struct lists lists;
	struct score score;
	bool has_tested_checker, has_asked_for_reference;
};

static struct entry *entry_at(const struct session *session, size_t count)
{
	return &session->queue[count % session->capacity];
}

static bool must_stop(const struct session *session)
{
	return session->score.failed > 0 && !session->judging->as_table;
}

static void report_run_alone(const struct record *record)
{
	struct buffer title = {0};

	add_title(&title, record);
	say("%s: it reached the wall limit beside other runs, but passed alone", title.data);
	buffer_free(&title);
}

static void take_verdict(struct session *session, struct record *record, struct trial *trial)
{
	const struct judging *judging = session->judging;
	enum verdict verdict = trial->verdict;

	if (verdict == WRONG && has_role(trial->contest, CHECKER) && !session->has_tested_checker) {
		require_sound_checker(record, trial);
		session->has_tested_checker = true;
	}
	if (verdict == OK && trial->was_run_alone)
		report_run_alone(record);
	/* A jury that fails on many inputs says much the same each time, so it is quoted once. */
	if (verdict == UNJUDGED)
		report_unjudged(record, trial, session->score.unjudged == 0);
	add_to_score(&session->score, record, trial);
	if (judging->as_table && is_judged(verdict))
		put_table_line(record, trial, judging->with_usage);
	if (must_stop(session)) {
		cancel_runs();
		explain_failure(record, trial, &session->score.passed);
	}
}

static void finish_entry(struct session *session)
{
	struct entry *entry = entry_at(session, session->finished++);

	if (!entry->is_usable) {
		session->score.bad_records++;
		return;
	}
	show_progress("input", session->finished);
	finish_trial(&entry->trial);
	clear_progress();
	take_verdict(session, &entry->record, &entry->trial);
}

/* The oldest entry is finished when its runs are over, or when the queue needs its place. */
static bool is_oldest_due(const struct session *session)
{
	size_t waiting = session->started - session->finished;

	if (waiting == 0 || must_stop(session))
		return false;
	return waiting == session->capacity ||
	       !is_running(&entry_at(session, session->finished)->trial);
}

/* Starts the entry that was being filled. */
static void start_entry(struct session *session)
{
	struct entry *entry = entry_at(session, session->started++);
	struct error error = {0};

	if (entry->is_usable && !prepare_trial(&entry->trial, &entry->record, &error)) {
		fail_record(&entry->record, record_name(&entry->record), &error);
		entry->is_usable = false;
	}
	if (entry->is_usable)
		start_trial(&entry->trial);
	while (is_oldest_due(session))
		finish_entry(session);
}

static const struct grader *grader_of_kind(const struct session *session, struct span name)
{
	const struct grader *const *grader = session->judging->graders;

	while (*grader && !span_is(name, (*grader)->kind->name))
		grader++;
	return *grader;
}

static const struct kind *find_kind(struct span name, void *context)
{
	const struct grader *grader = grader_of_kind(context, name);

	return grader ? grader->kind : NULL;
}

/* Returns NULL if the record cannot be judged. By then, the user has been told why. */
static const struct grader *find_grader(struct session *session, struct record *record)
{
	const char *kind = record_kind_name(record);
	const struct grader *grader = grader_of_kind(session, span_of(kind));
	struct error error = {0};

	if (record->failed)
		return NULL;
	if (!grader) {
		set_error(&error, 0, 0, NO_FORM "a %s record cannot be judged",
		          excerpt(span_of(kind)).text);
		fail_record(record, record_name(record), &error);
		return NULL;
	}
	if (grader->solve || has_role(&session->judging->contest, REFERENCE))
		return grader;
	if (!session->has_asked_for_reference)
		say("%s: a %s record " NEEDS_REFERENCE, record_name(record), kind);
	session->has_asked_for_reference = true;
	return NULL;
}

/* The record's content moves to the entry. But the parts of a list are added by join_list. */
static void fill_entry(struct session *session, struct entry *entry, struct record *record)
{
	const struct grader *grader = find_grader(session, record);
	struct record *own = &entry->record;

	entry->is_usable = grader != NULL;
	if (!grader)
		return;
	entry->trial.contest = &session->judging->contest;
	entry->trial.grader = grader;
	start_record(own, record->kind);
	own->name.length = 0;
	own->case_number = record->case_number;
	buffer_add_text(&own->name, buffer_span(&record->name));
	buffer_add_text(&own->extras, buffer_span(&record->extras));
	if (!grader->join)
		swap_contents(own, record);
}

static void join_list(struct entry *entry, const struct record *part)
{
	const char *error = entry->trial.grader->join(&entry->record, part);

	if (error) {
		say("%s: %s", record_name(part), error);
		entry->is_usable = false;
	}
}

static bool take_record(struct record *record, void *context)
{
	struct session *session = context;
	bool is_next_part = continues_list(&session->lists, record) && !record->failed;

	/* A list that stops early is judged as it stands. */
	if (!is_next_part && unfinished_list(&session->lists))
		start_entry(session);
	if (must_stop(session))
		return false;
	struct entry *entry = entry_at(session, session->started);

	follow_lists(&session->lists, record);
	if (!is_next_part)
		fill_entry(session, entry, record);
	if (entry->is_usable && entry->trial.grader->join)
		join_list(entry, record);
	if (!unfinished_list(&session->lists))
		start_entry(session);
	return !must_stop(session);
}

static void judge_records(struct session *session)
{
	static const char *const paths[] = {"-", NULL};
	const struct consumer consumer = {
		.find_kind = find_kind,
		.take = take_record,
		.context = session,
	};

	read_streams(paths, &consumer);
	bool has_read_all = !must_stop(session);
	bool has_open_list = unfinished_list(&session->lists) != NULL;

	end_lists(&session->lists, has_read_all);
	if (has_read_all && has_open_list)
		start_entry(session);
	while (!must_stop(session) && session->finished < session->started)
		finish_entry(session);
}

static enum status conclude(const struct session *session)
{
	const struct score *score = &session->score;

	if (session->started == 0) {
		say("no record to judge; give it some: gridgen -x KIND | gridjudge COMMAND");
		return STATUS_TROUBLE;
	}
	if (score->skipped > 0 && score->skipped + score->bad_records == session->finished) {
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
	size_t jobs = judging->contest.jobs;
	/* The spare places keep the workers busy while the oldest trial is slow. */
	struct session session = {.judging = judging, .capacity = 3 * jobs - 2};

	refuse_source(judging->contest.commands[CONTESTANT].words[0]);
	start_pool(jobs);
	session.queue = new_object(session.capacity * sizeof *session.queue);
	judge_records(&session);
	enum status status = conclude(&session);

	for (size_t i = 0; i < session.capacity; i++) {
		free_record(&session.queue[i].record);
		free_trial(&session.queue[i].trial);
	}
	free(session.queue);
	free_score(&session.score);
	return status;
}
