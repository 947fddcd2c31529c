/*
 * Looking for a trait that the failures have in common. For each trait in turn, the command gets
 * small probes with the trait and without it. Every probe counts for all of the traits. A trait is
 * a suspect until the command fails on an input without it. A suspect becomes a clue if many probes
 * with it fail.
 */
#include "judge/evidence.h"

#include "judge/probe.h"
#include "judge/quote.h"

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

struct survey {
	const struct failure *failure;
	struct span special_line; /* The line of TRAIT_ANSWER. It is empty if there is none. */
	size_t wrong_line;        /* The number of the line at which the output went wrong. */
	size_t long_answers; /* Probes without TRAIT_ANSWER whose answer has that many lines. */
	unsigned suspects;   /* The traits that every failing input has had. */
	struct evidence evidence[TRAITS];
	double deadline;
	struct seen seen;

	/* The quota that is being filled, and the evidence with the probes that still wait. */
	const struct quota *quota;
	const struct evidence *tested;
	struct evidence planned;
};

static bool has_digit(struct span text)
{
	for (size_t i = 0; i < text.length; i++)
		if (text.data[i] >= '0' && text.data[i] <= '9')
			return true;
	return false;
}

/* The special answer is a whole line, also where words are compared. */
static struct difference difference_of(const struct trial *trial)
{
	const struct comparison by_lines = {0};

	return first_difference(by_lines, trial_answer(trial), trial_output(trial));
}

struct span find_special_line(const struct trial *trial)
{
	struct difference difference = difference_of(trial);
	struct span line = is_difference(difference) ? difference.expected : span_of("");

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

static bool is_suspect(const struct survey *survey, unsigned trait)
{
	return (survey->suspects & trait) != 0;
}

static enum draw make_small_input(uint64_t draw, struct record *probe, void *context)
{
	const struct survey *survey = context;
	const struct failure *failure = survey->failure;
	const struct evidence *tested = survey->tested;

	if (draw == MAX_DRAWS || !is_suspect(survey, tested->trait) ||
	    tested->with + tested->without >= survey->quota->max_probes)
		return DRAW_END;
	return failure->grader->make_probe(failure->record, draw, probe) ? DRAW_MADE : DRAW_EMPTY;
}

static bool admit_probe(const struct entry *probe, void *context)
{
	struct survey *survey = context;
	unsigned traits = probe->grader->traits(&probe->record);
	/* Any probe may turn out to have TRAIT_ANSWER. That is known only after it has run. */
	unsigned unknown = survey->special_line.length ? TRAIT_ANSWER : 0;

	if (!is_needed(&survey->planned, survey->quota, traits) &&
	    !is_needed(&survey->planned, survey->quota, traits | unknown))
		return false;
	add_evidence(&survey->planned, traits, false);
	return true;
}

static void count_probe(struct survey *survey, const struct trial *probe, unsigned traits)
{
	struct span special_line = survey->special_line;
	bool failed = is_failure(probe->verdict);

	if (special_line.length && has_line(trial_answer(probe), special_line))
		traits |= TRAIT_ANSWER;
	else if (count_lines(trial_answer(probe)) >= survey->wrong_line)
		survey->long_answers++;
	if (failed)
		survey->suspects &= traits;
	for (size_t i = 0; i < TRAITS; i++)
		add_evidence(&survey->evidence[i], traits, failed);
}

static bool take_probe(struct entry *probe, void *context)
{
	struct survey *survey = context;

	if (is_evidence(&probe->trial))
		count_probe(survey, &probe->trial, probe->grader->traits(&probe->record));
	survey->planned = *survey->tested;
	return survey->suspects != 0;
}

static void fill_quota(struct survey *survey, const struct evidence *evidence,
                       const struct quota *quota)
{
	const struct probing probing = {
		.contest = survey->failure->trial->contest,
		.grader = survey->failure->grader,
		.activity = "looking for a clue, run",
		.batch_size = BATCH_SIZE,
		.deadline = survey->deadline,
		.seen = &survey->seen,
		.make = make_small_input,
		.admit = admit_probe,
		.take = take_probe,
		.context = survey,
	};

	survey->quota = quota;
	survey->tested = evidence;
	survey->planned = *evidence;
	try_probes(&probing);
}

/* Runs the probes for one trait, and returns whether that trait is a clue. */
static bool test_trait(struct survey *survey, const struct evidence *evidence)
{
	fill_quota(survey, evidence, &minimum);
	if (now() >= survey->deadline)
		return false;
	fill_quota(survey, evidence, &plenty);
	if (evidence->without < minimum.without || evidence->with < minimum.with)
		return false;
	/* A long answer often has the special line by chance, when the real cause is its length. */
	if (evidence->trait == TRAIT_ANSWER && survey->long_answers < minimum.mixed)
		return false;
	return is_suspect(survey, evidence->trait) && 4 * evidence->failed_with >= evidence->with;
}

struct evidence find_evidence(const struct failure *failure)
{
	struct survey survey = {
		.failure = failure,
		.special_line = find_special_line(failure->trial),
		.wrong_line = difference_of(failure->trial).in_answer.line,
		.suspects = failure->traits,
		.deadline = now() + MAX_SECONDS,
	};
	struct evidence found = {0};

	if (survey.special_line.length)
		survey.suspects |= TRAIT_ANSWER;
	for (size_t i = 0; i < TRAITS; i++)
		survey.evidence[i].trait = all_traits[i];
	for (size_t i = 0; i < TRAITS && found.trait == 0; i++)
		if (test_trait(&survey, &survey.evidence[i]))
			found = survey.evidence[i];
	free_seen(&survey.seen);
	return found;
}
