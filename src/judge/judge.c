#include <inttypes.h>

#include "judge/report.h"
#include "output/table.h"
#include "stream/stream.h"

enum { MOST_SHRINKING_SECONDS = 30, MEMORY_SLOTS = 1 << 16 };

struct session {
	const struct judging *judging;
	struct trial trial;
	size_t records, failures, agreed;
};

struct search {
	struct session *session;
	struct trial trial;
	double give_up_at;
	size_t runs;
	uint64_t tried[MEMORY_SLOTS]; /* hashes of inputs; many steps lead to the same one */
};

static bool is_new(struct search *search, struct span input)
{
	uint64_t hash = UINT64_C(0xcbf29ce484222325); /* FNV-1a */

	for (size_t i = 0; i < input.length; i++)
		hash = (hash ^ (unsigned char)input.data[i]) * UINT64_C(0x100000001b3);
	uint64_t *slot = &search->tried[(hash >> 32) % MEMORY_SLOTS];
	bool known = *slot == hash;

	*slot = hash;
	return !known;
}

static enum reply fails_alike(struct record *candidate, void *context)
{
	struct search *search = context;
	struct session *session = search->session;
	struct fault unused;

	if (now() > search->give_up_at)
		return GIVE_UP;
	if (!prepare_trial(&search->trial, candidate, &unused) ||
	    !is_new(search, buffer_span(&search->trial.input.bytes)))
		return DIFFERS;
	show_progress("shrinking, run", ++search->runs);
	run_trial(&search->trial, candidate, session->judging);
	if (search->trial.mark != session->trial.mark)
		return DIFFERS;
	struct trial larger = session->trial;

	session->trial = search->trial;
	search->trial = larger;
	return STILL_FAILS;
}

static void shrink_and_report(struct session *session, struct record *record)
{
	static struct search search;
	struct shrinkage shrinkage = {.bytes_before = session->trial.input.bytes.length};

	/* Near the limit, an input passes or fails by chance, so a time-out stays as it is. */
	if (session->trial.mark != TIME) {
		search.session = session;
		search.trial.marking = session->trial.marking;
		search.give_up_at = now() + MOST_SHRINKING_SECONDS;
		shrinkage.cut_short =
			!shrink(record, session->trial.marking->shrink, fails_alike, &search);
		shrinkage.runs = search.runs;
		free_trial(&search.trial);
		clear_progress();
	}
	report_failure(record, &session->trial, session->judging, shrinkage);
	put_span(&standard_output, buffer_span(&session->trial.input.bytes));
}

static void put_mark(const struct record *record, const struct trial *trial)
{
	put_tsv_text(&standard_output, record_name(record));
	put_format(&standard_output, "\t%" PRIu64 "\t%s\t%.3f\n", record->case_number,
	           mark_names[trial->mark], trial->run.seconds);
	flush_records();
}

static const struct marking *marking_named(const struct session *session, struct span name)
{
	const struct marking *marking = session->judging->markings;

	while (marking->words && !span_is(name, marking->words->kind->name))
		marking++;
	return marking;
}

static const struct kind *kind_named(struct span name, const void *context)
{
	const struct display *words = marking_named(context, name)->words;

	return words ? words->kind : NULL;
}

static bool take_record(struct record *record, void *context)
{
	struct session *session = context;
	struct fault fault = {0};

	session->records++;
	if (record->failed)
		return true;
	if (record->kind)
		session->trial.marking = marking_named(session, span_of(record->kind->name));
	if (!prepare_trial(&session->trial, record, &fault)) {
		fail_record(record, record_name(record), &fault);
		return true;
	}
	show_progress("input", session->records);
	run_trial(&session->trial, record, session->judging);
	clear_progress();
	++*(session->trial.mark == OK ? &session->agreed : &session->failures);
	if (session->judging->marks_all)
		put_mark(record, &session->trial);
	else if (session->failures)
		shrink_and_report(session, record);
	return session->judging->marks_all || !session->failures;
}

enum status judge_stream(const struct judging *judging)
{
	static const char *const paths[] = {"-", NULL};
	struct session session = {.judging = judging};
	struct consumer consumer = {kind_named, .take = take_record, .context = &session};
	bool all_usable = read_streams(paths, &consumer);

	free_trial(&session.trial);
	if (session.records == 0) {
		say("no record to judge; give it some: gridgen KIND | gridjudge COMMAND");
		return STATUS_TROUBLE;
	}
	if (!judging->marks_all && !session.failures && session.agreed) {
		if (all_usable)
			say("the answers agree on %zu input%s", session.agreed,
			    plural(session.agreed));
		else
			say("the answers agree on %zu input%s, but %zu could not be used",
			    session.agreed, plural(session.agreed),
			    session.records - session.agreed);
	}
	return !all_usable ? STATUS_TROUBLE : session.failures ? STATUS_NO : STATUS_DONE;
}
