/* Inputs start in the stream's order and are marked in it, so that -j changes only the time. */
#include "judge/judge.h"

#include <inttypes.h>
#include <stdlib.h>

#include "judge/advice.h"
#include "judge/failure.h"
#include "lib/escape.h"
#include "lib/memory.h"
#include "output/tsv.h"
#include "stream/lists.h"
#include "stream/stream.h"

struct entry {
	struct record record;
	struct trial trial;
	bool is_usable;
};

struct extreme {
	struct buffer name;
	struct outcome outcome;
};

struct session {
	const struct judging *judging;
	struct entry *queue; /* a ring: the entry after the started ones is being filled */
	size_t room, started, marked;
	struct lists lists;
	size_t agreed, failures, unusable;
	struct extreme slowest, largest;
};

static bool is_over(const struct session *session)
{
	return session->failures && !session->judging->tabulates;
}

static void look_into(struct entry *entry, size_t jobs)
{
	struct trial *trial = &entry->trial, again = *trial;
	struct failure failure = {&entry->record, trial, .second_verdict = OK};

	cancel_runs();
	again.run = (struct run){0};
	failure.second_verdict = run_trial(&again);
	buffer_free(&again.run.result.output);
	buffer_free(&again.run.result.errors);
	/* Near a limit, an input passes or fails by chance, so it stays as it is. */
	if (failure.second_verdict == trial->verdict && trial->verdict < TIME)
		shrink_failure(&failure);
	if (failure.was_shrunk && trial->verdict == WRONG)
		find_cause(&failure, jobs);
	clear_progress();
	report_failure(&failure);
}

static void put_table_line(const struct entry *entry, bool with_usage)
{
	const struct outcome *outcome = &entry->trial.run.result.outcome;

	put_tsv_text(&standard_output, record_name(&entry->record));
	put_format(&standard_output, "\t%" PRIu64 "\t%s\t%.3f", entry->record.case_number,
	           verdict_names[entry->trial.verdict], outcome->seconds);
	if (with_usage)
		put_format(&standard_output, "\t%.3f\t%" PRIu64, outcome->usage.cpu_seconds,
		           outcome->usage.peak_kib);
	put_char(&standard_output, '\n');
	flush_records();
}

static void note_extreme(struct extreme *extreme, const struct entry *entry)
{
	extreme->name.length = 0;
	add_title(&extreme->name, &entry->record);
	extreme->outcome = entry->trial.run.result.outcome;
}

static void finish_next(struct session *session)
{
	struct entry *entry = &session->queue[session->marked++ % session->room];
	const struct outcome *outcome = &entry->trial.run.result.outcome;

	session->unusable += !entry->is_usable;
	if (!entry->is_usable)
		return;
	show_progress("input", session->marked);
	++*(finish_trial(&entry->trial) == OK ? &session->agreed : &session->failures);
	clear_progress();
	if (outcome->seconds >= session->slowest.outcome.seconds)
		note_extreme(&session->slowest, entry);
	if (outcome->usage.peak_kib >= session->largest.outcome.usage.peak_kib)
		note_extreme(&session->largest, entry);
	if (session->judging->tabulates)
		put_table_line(entry, session->judging->with_usage);
	else if (session->failures)
		look_into(entry, session->judging->jobs);
}

/* Starts the entry that was being filled, then marks those that are done, or that must be. */
static void start_entry(struct session *session)
{
	struct entry *entry = &session->queue[session->started++ % session->room];
	struct error error = {0};

	if (entry->is_usable && !prepare_trial(&entry->trial, &entry->record, &error)) {
		fail_record(&entry->record, record_name(&entry->record), &error);
		entry->is_usable = false;
	}
	if (entry->is_usable)
		start_trial(&entry->trial);
	while (!is_over(session) && session->marked < session->started &&
	       (session->started - session->marked == session->room ||
	        !session->queue[session->marked % session->room].trial.run.is_running))
		finish_next(session);
}

/* A grid changes places with the entry's old one, and a list is copied, to be numbered from 1. */
static void begin_entry(const struct session *session, struct entry *entry, struct record *record)
{
	struct record *own = &entry->record;
	const struct puzzle *puzzle =
		find_puzzle(session->judging->puzzles, span_of(record_kind_name(record)));
	const struct grader *grader = puzzle ? puzzle->grader : NULL;
	struct error error = {0};

	if (!grader && !record->failed) {
		set_error(&error, 0, 0, NO_FORM "a %s record cannot be judged",
		          excerpt(buffer_span(&record->kind_name)).text);
		fail_record(record, record_name(record), &error);
	}
	entry->is_usable = !record->failed;
	if (!entry->is_usable)
		return;
	entry->trial.command = &session->judging->command;
	entry->trial.grader = grader;
	start_record(own, record->kind);
	own->name.length = 0;
	own->case_number = record->case_number;
	buffer_add_text(&own->name, buffer_span(&record->name));
	buffer_add_text(&own->extras, buffer_span(&record->extras));
	if (!entry->trial.grader->join)
		swap_contents(own, record);
}

static bool take_record(struct record *record, void *context)
{
	struct session *session = context;
	bool is_sequel = continues_list(&session->lists, record) && !record->failed;

	if (!is_sequel && unfinished_list(&session->lists))
		start_entry(session);
	if (is_over(session))
		return false;
	struct entry *entry = &session->queue[session->started % session->room];

	follow_lists(&session->lists, record);
	if (!is_sequel)
		begin_entry(session, entry, record);
	const char *error = entry->is_usable && entry->trial.grader->join
	                            ? entry->trial.grader->join(&entry->record, record)
	                            : NULL;

	if (error) {
		say("%s: %s", record_name(record), error);
		entry->is_usable = false;
	}
	if (!unfinished_list(&session->lists))
		start_entry(session);
	return !is_over(session);
}

static void report_pass(const struct session *session)
{
	const struct outcome *slowest = &session->slowest.outcome;

	if (session->unusable)
		say("the answers agree on %zu input%s, but %zu could not be used", session->agreed,
		    plural(session->agreed), session->unusable);
	else
		say("the answers agree on %zu input%s", session->agreed, plural(session->agreed));
	say("slowest: %.2f s, with %.2f s of CPU time, on %s", slowest->seconds,
	    slowest->usage.cpu_seconds, session->slowest.name.data);
	say("largest: %.1f MiB, on %s", (double)session->largest.outcome.usage.peak_kib / 1024,
	    session->largest.name.data);
}

static void end_session(struct session *session)
{
	for (size_t i = 0; i < session->room; i++) {
		free_record(&session->queue[i].record);
		free_trial(&session->queue[i].trial);
	}
	free(session->queue);
	end_lists(&session->lists, false);
	buffer_free(&session->slowest.name);
	buffer_free(&session->largest.name);
}

enum status judge_stream(const struct judging *judging)
{
	static const char *const paths[] = {"-", NULL};
	/* The room to spare keeps the workers busy while the oldest run is slow. */
	struct session session = {judging, .room = 3 * judging->jobs - 2};
	struct consumer consumer = {
		.puzzles = judging->puzzles, .take = take_record, .context = &session};

	refuse_source(judging->command.words[0]);
	start_pool(judging->jobs);
	session.queue = new_object(session.room * sizeof *session.queue);
	read_streams(paths, &consumer);
	if (!is_over(&session) && unfinished_list(&session.lists))
		start_entry(&session);
	while (!is_over(&session) && session.marked < session.started)
		finish_next(&session);
	if (session.started == 0)
		say("no record to judge; give it some: gridgen -x KIND | gridjudge COMMAND");
	else if (!judging->tabulates && !session.failures && session.agreed)
		report_pass(&session);
	end_session(&session);
	return session.unusable || !session.started ? STATUS_TROUBLE
	       : session.failures                   ? STATUS_NO
	                                            : STATUS_DONE;
}
