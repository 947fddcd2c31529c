#include "judge/score.h"

#include <inttypes.h>

#include "output/tsv.h"

static void note_extreme(struct extreme *extreme, const struct record *record,
                         const struct outcome *outcome)
{
	extreme->title.length = 0;
	add_title(&extreme->title, record);
	extreme->outcome = *outcome;
}

static void add_pass(struct score *score, const struct entry *entry)
{
	const struct record *record = &entry->record;
	const struct outcome *outcome = &contestant_result(&entry->trial)->outcome;

	score->passed++;
	score->longest = larger_of(score->longest, trial_input(&entry->trial).length);
	if (outcome->seconds >= score->slowest.outcome.seconds)
		note_extreme(&score->slowest, record, outcome);
	if (outcome->usage.peak_kib >= score->largest.outcome.usage.peak_kib)
		note_extreme(&score->largest, record, outcome);
}

void add_to_score(struct score *score, const struct entry *entry)
{
	const struct trial *trial = &entry->trial;

	score->inputs++;
	if (trial->verdict == OK) {
		add_pass(score, entry);
	} else if (trial->verdict == SKIPPED) {
		score->skipped++;
	} else if (trial->verdict == UNJUDGED) {
		score->unjudged++;
	} else {
		score->failed++;
	}
}

void put_table_line(struct writer *out, const struct entry *entry, bool with_usage)
{
	const struct outcome *outcome = &contestant_result(&entry->trial)->outcome;

	put_tsv_text(out, record_name(&entry->record));
	put_format(out, "\t%" PRIu64 "\t%s\t%.3f", entry->record.case_number,
	           verdict_names[entry->trial.verdict], outcome->seconds);
	if (with_usage)
		put_format(out, "\t%.3f\t%" PRIu64, outcome->usage.cpu_seconds,
		           outcome->usage.peak_kib);
	put_char(out, '\n');
}

/* The counts follow the given words. */
static void report_counts(const struct score *score, const char *start)
{
	size_t unused = score->unusable + score->unjudged;
	struct phrase line = {0};

	phrase_add(&line, "%s %zu input%s", start, score->passed, plural(score->passed));
	if (unused)
		phrase_add(&line, ", but %zu could not be used", unused);
	if (score->skipped)
		phrase_add(&line, "; %zu skipped, which the validator refused", score->skipped);
	say("%s", line.text);
}

void report_written(const struct score *score)
{
	report_counts(score, "wrote the tests for");
	say("the largest input has %zu byte%s", score->longest, plural(score->longest));
}

void report_pass(const struct score *score, const struct contest *contest)
{
	const struct outcome *slowest = &score->slowest.outcome;
	double largest_mib = (double)score->largest.outcome.usage.peak_kib / 1024;

	if (contest->ignores_answers)
		report_counts(score, "the answers were not checked; the command ran well on");
	else
		report_counts(score, "the answers agree on");
	say("the largest input that was judged has %zu byte%s", score->longest,
	    plural(score->longest));
	say("slowest: %.2f s, with %.2f s of CPU time, on %s", slowest->seconds,
	    slowest->usage.cpu_seconds, score->slowest.title.data);
	say("largest: %.1f MiB of memory, on %s", largest_mib, score->largest.title.data);
}

void free_score(struct score *score)
{
	buffer_free(&score->slowest.title);
	buffer_free(&score->largest.title);
}
