/*
 * Looking for a trait that the failures have in common. For each trait in turn, the command gets
 * small inputs with the trait and without it, which are called probes. Every probe counts for all
 * of the traits. A trait is a suspect until the command fails on an input without it. A suspect
 * becomes a clue if many probes with it fail.
 */
#include <stdlib.h>

#include "judge/failure.h"
#include "judge/hash.h"
#include "judge/progress.h"
#include "judge/quote.h"
#include "lib/escape.h"
#include "lib/memory.h"

/* The right answer has the line that the command got wrong. A grader cannot know this trait. */
enum { TRAIT_ANSWER = TRAIT_OBLONG << 1 };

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

enum { BATCH_SIZE = 8, MAX_DRAWS = 3000, MAX_SECONDS = 10 };

/* A failing input of this size or more hints at a limit in the program. */
enum { LARGE_SIZE = 100 };

static const struct clue {
	unsigned trait;
	const char *id;
	const char *without; /* It names the inputs that do not have the trait. */
	const char *question;
} clues[] = {
	{
		.trait = TRAIT_ANSWER,
		.id = "answer",
		.without = "inputs whose answer has no line",
		.question = "is that special answer handled?",
	},
	{
		.trait = TRAIT_THIN,
		.id = "thin",
		.without = "inputs with no grid of one row or one column",
		.question = "does the code expect a second row or column?",
	},
	{
		.trait = TRAIT_CASES,
		.id = "cases",
		.without = "inputs with a single case",
		.question = "is everything reset between cases?",
	},
	{
		.trait = TRAIT_OBLONG,
		.id = "oblong",
		.without = "square grids",
		.question = "are rows and columns mixed up?",
	},
};

enum { CLUES = sizeof clues / sizeof *clues };

/* What the probes have shown about one trait. */
struct evidence {
	unsigned trait;
	size_t with, failed_with;
	size_t without;
	size_t mixed[CLUES]; /* Of the probes without the trait, those with each clue's trait. */
};

struct inquiry {
	const struct failure *failure;
	struct span special_line; /* The line of TRAIT_ANSWER. It is empty if there is none. */
	size_t wrong_line;        /* The number of the line at which the output went wrong. */
	size_t long_answers; /* Probes without TRAIT_ANSWER whose answer has that many lines. */
	unsigned suspects;   /* The traits that every failing input has had. */
	struct evidence evidence[CLUES];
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

static bool is_special(struct span line)
{
	return span_is(line, "-1") || span_is(line, "0") || (line.length && !has_digit(line));
}

/* Returns whether the evidence still needs a probe with these traits. */
static bool is_needed(const struct evidence *evidence, const struct quota *quota, unsigned traits)
{
	if (traits & evidence->trait)
		return evidence->with < quota->with;
	for (size_t i = 0; i < CLUES; i++) {
		size_t wanted = clues[i].trait == TRAIT_ANSWER ? quota->mixed_answer : quota->mixed;

		if ((traits & clues[i].trait) && evidence->mixed[i] < wanted)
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
	for (size_t i = 0; i < CLUES; i++)
		if (traits & clues[i].trait)
			evidence->mixed[i]++;
}

static bool has_time(const struct inquiry *inquiry)
{
	return now() < inquiry->deadline;
}

/* Prepares the next probes, and returns how many there are. They count in a copy of the evidence.
 */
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
		    !add_if_new(&inquiry->seen, trial_input(probe)))
			continue;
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
	for (size_t i = 0; i < CLUES; i++)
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

static struct phrase word_clue(const struct inquiry *inquiry, const struct clue *clue,
                               const struct evidence *evidence)
{
	struct phrase phrase = {0};

	phrase_add(&phrase, "right on all %zu %s", evidence->without, clue->without);
	if (clue->trait == TRAIT_ANSWER)
		phrase_add(&phrase, " '%s'", excerpt(inquiry->special_line).text);
	phrase_add(&phrase, ", but wrong on %zu of %zu others; %s", evidence->failed_with,
	           evidence->with, clue->question);
	return phrase;
}

static struct inquiry *new_inquiry(const struct failure *failure)
{
	const struct trial *failed = failure->trial;
	struct difference difference = first_difference(trial_answer(failed), trial_output(failed));
	struct inquiry *inquiry = new_object(sizeof *inquiry);

	inquiry->failure = failure;
	inquiry->suspects = failure->traits;
	if (is_special(difference.expected)) {
		inquiry->special_line = difference.expected;
		inquiry->wrong_line = difference.line;
		inquiry->suspects |= TRAIT_ANSWER;
	}
	inquiry->deadline = now() + MAX_SECONDS;
	for (size_t i = 0; i < CLUES; i++)
		inquiry->evidence[i].trait = clues[i].trait;
	for (size_t i = 0; i < BATCH_SIZE; i++) {
		inquiry->probes[i].contest = failed->contest;
		inquiry->probes[i].grader = failed->grader;
		inquiry->probes[i].deadline = inquiry->deadline;
	}
	return inquiry;
}

static void find_trait_clue(struct failure *failure)
{
	struct inquiry *inquiry = new_inquiry(failure);

	for (size_t i = 0; i < CLUES; i++) {
		if (test_trait(inquiry, &inquiry->evidence[i])) {
			failure->clue_id = clues[i].id;
			failure->clue = word_clue(inquiry, &clues[i], &inquiry->evidence[i]);
			break;
		}
	}
	for (size_t i = 0; i < BATCH_SIZE; i++)
		free_trial(&inquiry->probes[i]);
	free_record(&inquiry->record);
	free(inquiry);
}

static struct phrase word_size_clue(size_t smaller, size_t size)
{
	struct phrase phrase = {0};

	phrase_add(&phrase, "%zu smaller input%s passed first; ", smaller, plural(smaller));
	if (size < LARGE_SIZE)
		phrase_add(&phrase, "this one is small too, so look for an endless loop; then ");
	phrase_add(&phrase, "check the sizes of arrays and queues, ");
	phrase_add(&phrase, "the depth of recursion, and the speed");
	return phrase;
}

void find_clue(struct failure *failure, const struct sizes *passed)
{
	enum verdict verdict = failure->trial->verdict;
	size_t size = failure->trial->grader->size(failure->record);
	size_t smaller = 0;

	for (size_t i = 0; i < passed->count; i++)
		if (passed->items[i] < size)
			smaller++;
	if (smaller > 0 && (is_over_limit(verdict) || size >= LARGE_SIZE)) {
		failure->clue_id = "size";
		failure->clue = word_size_clue(smaller, size);
	} else if (failure->second_verdict == verdict) {
		find_trait_clue(failure);
	}
}
