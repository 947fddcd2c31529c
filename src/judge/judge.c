#include <inttypes.h>

#include "gen/shrink.h"
#include "judge/report.h"
#include "output/tsv.h"
#include "stream/stream.h"

enum { MOST_SHRINKING_SECONDS = 30, MEMORY_SLOTS = 1 << 16 };

struct court {
	const struct judging *judging;
	struct trial trial;
	size_t records, failures, agreed;
};

struct search {
	struct court *court;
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
	struct court *court = search->court;
	struct fault unused;

	if (now() > search->give_up_at)
		return GIVE_UP;
	if (!prepare_trial(&search->trial, candidate, &unused) ||
	    !is_new(search, buffer_span(&search->trial.input.bytes)))
		return DIFFERS;
	show_progress("shrinking, run", ++search->runs);
	hold_trial(&search->trial, candidate, court->judging);
	if (search->trial.mark != court->trial.mark)
		return DIFFERS;
	struct trial larger = court->trial;

	court->trial = search->trial;
	search->trial = larger;
	return STILL_FAILS;
}

static void shrink_and_report(struct court *court, struct record *record)
{
	static struct search search;
	struct shrinkage shrinkage = {.bytes_before = court->trial.input.bytes.length};

	/* Near the limit, an input passes or fails by chance, so a time-out stays as it is. */
	if (court->trial.mark != TIME) {
		search.court = court;
		search.give_up_at = now() + MOST_SHRINKING_SECONDS;
		shrinkage.cut_short = !shrink(record, fails_alike, &search);
		shrinkage.runs = search.runs;
		free_trial(&search.trial);
		clear_progress();
	}
	report_failure(record, &court->trial, court->judging, shrinkage);
	put_span(&standard_output, buffer_span(&court->trial.input.bytes));
}

static void put_mark(const struct record *record, const struct trial *trial)
{
	put_tsv_text(&standard_output, record_name(record));
	put_format(&standard_output, "\t%" PRIu64 "\t%s\t%.3f\n", record->case_number,
	           mark_names[trial->mark], trial->run.seconds);
	flush_records();
}

static bool take_record(struct record *record, void *context)
{
	struct court *court = context;
	struct fault fault = {0};

	court->records++;
	if (record->failed)
		return true;
	if (!prepare_trial(&court->trial, record, &fault)) {
		fail_record(record, record_name(record), &fault);
		return true;
	}
	show_progress("input", court->records);
	hold_trial(&court->trial, record, court->judging);
	clear_progress();
	++*(court->trial.mark == OK ? &court->agreed : &court->failures);
	if (court->judging->marks_all)
		put_mark(record, &court->trial);
	else if (court->failures)
		shrink_and_report(court, record);
	return court->judging->marks_all || !court->failures;
}

enum status judge_stream(const struct judging *judging)
{
	static const char *const paths[] = {"-", NULL};
	struct court court = {.judging = judging};
	struct consumer consumer = {all_kinds, .take = take_record, .context = &court};
	bool all_usable = read_streams(paths, &consumer);

	free_trial(&court.trial);
	if (court.records == 0) {
		say("no record to judge; give it some: gridgen KIND | gridjudge COMMAND");
		return STATUS_TROUBLE;
	}
	if (!judging->marks_all && !court.failures && court.agreed) {
		if (all_usable)
			say("the answers agree on %zu input%s", court.agreed, plural(court.agreed));
		else
			say("the answers agree on %zu input%s, but %zu could not be used",
			    court.agreed, plural(court.agreed), court.records - court.agreed);
	}
	return !all_usable ? STATUS_TROUBLE : court.failures ? STATUS_NO : STATUS_DONE;
}
