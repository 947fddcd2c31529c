/*
 * Looking for a trait that the failures have in common. For each trait in turn, the command gets
 * small inputs with the trait and without it, which are called probes. Every probe counts for all
 * of the traits. A trait is a suspect until the command fails on an input without it. A suspect
 * becomes a clue if many probes with it fail.
 */
#include "judge/evidence.h"

#include <stdlib.h>

#include "judge/progress.h"
#include "judge/quote.h"
#include "judge/seen.h"
#include "lib/memory.h"

/* The traits are tested in this order. */
static const unsigned all_traits[TRAITS] = {TRAIT_ANSWER, TRAIT_THIN, TRAIT_CASES, TRAIT_OBLONG};

/* How many probes are wanted for one trait. */
struct quota {
	size_t with, without;
	size_t mixed;        /* Of those without it, so many have each other trait of the grader. */
	size_t mixed_answer; /* And so many have TRAIT_ANSWER. */
	size_t max_probes;   /* A quota may be out of reach, so the search for it has an end. */
};

/* No clue is given before the minimum is filled. A slow program may leave no time for more. */
static const struct quota minimum = {
	.with = 5,
	.without = 15,
	.mixed = 5,
	.max_probes = 600,
};

static const struct quota plenty = {
	.with = 24,
	.without = 24,
	.mixed = 8,
	.mixed_answer = 8,
	.max_probes = 200,
};

enum { BATCH_SIZE = 8, MAX_DRAWS = 3000 };

#define MAX_SECONDS 10.0

struct inquiry {
	const struct failure *failure;
	struct span special_line; /* The line of TRAIT_ANSWER. It is empty if there is none. */
	size_t wrong_line;        /* The number of the line at which the output went wrong. */
	size_t long_answers; /* Probes without TRAIT_ANSWER whose answer has that many lines. */
	unsigned suspects;   /* The traits that every failing input has had. */
	struct evidence evidence[TRAITS];
	double deadline;
	size_t runs;
	uint64_t draw;
	struct seen seen;
	struct record record;
	struct trial probes[BATCH_SIZE];
	unsigned probe_traits[BATCH_SIZE];
};

static bool has_digit(struct span text)
{
	for (size_t i = 0; i < text.length; i++)
		if (text.data[i] >= '0' && text.data[i] <= '9')
			return true;
	return false;
}

static struct difference difference_of(const struct trial *trial)
{
	return first_difference(trial_answer(trial), trial_output(trial));
}

struct span find_special_line(const struct trial *trial)
{
	struct difference difference = difference_of(trial);
	struct span line = difference.line ? difference.expected : span_of("");

	if (span_is(line, "-1") || span_is(line, "0") || !has_digit(line))
		return line;
	return span_of("");
}

/* Returns whether the evidence still needs a probe with these traits. */
static bool is_needed(const struct evidence *evidence, const struct quota *quota, unsigned traits)
{
	if (traits & evidence->trait)
		return evidence->with < quota->with;
	for (size_t i = 0; i < TRAITS; i++) {
		size_t wanted = all_traits[i] == TRAIT_ANSWER ? quota->mixed_answer : quota->mixed;

		if ((traits & all_traits[i]) && evidence->mixed[i] < wanted)
			return true;
	}
	return evidence->without < quota->without;
}

static void add_evidence(struct evidence *evidence, unsigned traits, bool failed)
{
	if (traits & evidence->trait) {
		evidence->with++;
		if (failed)
			evidence->failed_with++;
		return;
	}
	evidence->without++;
	for (size_t i = 0; i < TRAITS; i++)
		if (traits & all_traits[i])
			evidence->mixed[i]++;
}

static bool has_time(const struct inquiry *inquiry)
{
	return now() < inquiry->deadline;
}

/* Prepares the next probes, and returns their count. Planned starts as a copy of the evidence. */
static size_t choose_probes(struct inquiry *inquiry, struct evidence planned,
                            const struct quota *quota)
{
	const struct record *failing = inquiry->failure->record;
	const struct grader *grader = inquiry->failure->trial->grader;
	struct record *record = &inquiry->record;
	/* Any probe may turn out to have TRAIT_ANSWER. That is known only after it has run. */
	unsigned unknown = inquiry->special_line.length ? TRAIT_ANSWER : 0;
	size_t count = 0;

	while (count < BATCH_SIZE && inquiry->draw < MAX_DRAWS && has_time(inquiry)) {
		struct trial *probe = &inquiry->probes[count];

		start_record(record, failing->kind);
		if (!grader->make_probe(failing, inquiry->draw++, record))
			continue;
		unsigned traits = grader->traits(record);

		if (!is_needed(&planned, quota, traits) &&
		    !is_needed(&planned, quota, traits | unknown))
			continue;
		if (!prepare_trial(probe, record, NULL) ||
		    has_seen(&inquiry->seen, trial_input(probe)))
			continue;
		add_seen(&inquiry->seen, trial_input(probe));
		add_evidence(&planned, traits, false);
		inquiry->probe_traits[count++] = traits;
	}
	return count;
}

static void count_probe(struct inquiry *inquiry, const struct trial *probe, unsigned traits)
{
	struct span special_line = inquiry->special_line;
	bool failed = is_failure(probe->verdict);

	if (special_line.length && has_line(trial_answer(probe), special_line))
		traits |= TRAIT_ANSWER;
	else if (count_lines(trial_answer(probe)) >= inquiry->wrong_line)
		inquiry->long_answers++;
	if (failed)
		inquiry->suspects &= traits;
	for (size_t i = 0; i < TRAITS; i++)
		add_evidence(&inquiry->evidence[i], traits, failed);
}

static void run_probes(struct inquiry *inquiry, size_t count)
{
	struct batch batch = {.trials = inquiry->probes, .count = count};

	for (size_t i = 0; i < count && inquiry->suspects != 0; i++) {
		inquiry->runs++;
		show_progress("looking for a clue, run", inquiry->runs);
		const struct trial *probe = finish_next_trial(&batch);

		if (is_judged(probe->verdict))
			count_probe(inquiry, probe, inquiry->probe_traits[i]);
	}
	cancel_runs();
}

static bool is_suspect(const struct inquiry *inquiry, unsigned trait)
{
	return (inquiry->suspects & trait) != 0;
}

static void fill_quota(struct inquiry *inquiry, const struct evidence *evidence,
                       const struct quota *quota)
{
	inquiry->draw = 0;
	while (is_suspect(inquiry, evidence->trait) &&
	       evidence->with + evidence->without < quota->max_probes) {
		size_t count = choose_probes(inquiry, *evidence, quota);

		if (count == 0)
			break;
		run_probes(inquiry, count);
	}
}

/* Runs the probes for one trait, and returns whether that trait is a clue. */
static bool test_trait(struct inquiry *inquiry, const struct evidence *evidence)
{
	fill_quota(inquiry, evidence, &minimum);
	if (!has_time(inquiry))
		return false;
	fill_quota(inquiry, evidence, &plenty);
	if (evidence->without < minimum.without || evidence->with < minimum.with)
		return false;
	/* A long answer often has the special line by chance, when the real cause is its length. */
	if (evidence->trait == TRAIT_ANSWER && inquiry->long_answers < minimum.mixed)
		return false;
	return is_suspect(inquiry, evidence->trait) && 4 * evidence->failed_with >= evidence->with;
}

static struct inquiry *new_inquiry(const struct failure *failure)
{
	const struct trial *failed = failure->trial;
	struct inquiry *inquiry = new_object(sizeof *inquiry);

	inquiry->failure = failure;
	inquiry->special_line = find_special_line(failed);
	inquiry->wrong_line = difference_of(failed).line;
	inquiry->suspects = failure->traits;
	if (inquiry->special_line.length)
		inquiry->suspects |= TRAIT_ANSWER;
	inquiry->deadline = now() + MAX_SECONDS;
	for (size_t i = 0; i < TRAITS; i++)
		inquiry->evidence[i].trait = all_traits[i];
	for (size_t i = 0; i < BATCH_SIZE; i++) {
		inquiry->probes[i].contest = failed->contest;
		inquiry->probes[i].grader = failed->grader;
		inquiry->probes[i].deadline = inquiry->deadline;
	}
	return inquiry;
}

static void free_inquiry(struct inquiry *inquiry)
{
	for (size_t i = 0; i < BATCH_SIZE; i++)
		free_trial(&inquiry->probes[i]);
	free_record(&inquiry->record);
	free_seen(&inquiry->seen);
	free(inquiry);
}

struct evidence find_evidence(const struct failure *failure)
{
	struct inquiry *inquiry = new_inquiry(failure);
	struct evidence found = {0};

	for (size_t i = 0; i < TRAITS && found.trait == 0; i++)
		if (test_trait(inquiry, &inquiry->evidence[i]))
			found = inquiry->evidence[i];
	free_inquiry(inquiry);
	return found;
}
