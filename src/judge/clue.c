/* Choosing a clue about a failure, and putting it into words. */
#include "judge/cases.h"
#include "judge/evidence.h"
#include "lib/escape.h"

/* A failing input of this size or more hints at a limit in the program. */
enum { LARGE_SIZE = 100 };

#define CASES_QUESTION "is every case read, and is everything reset between cases?"

static const struct clue {
	unsigned trait;
	const char *id;
	const char *without; /* It names the inputs that do not have the trait. */
	const char *question;
} clues[TRAITS] = {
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
		.question = CASES_QUESTION,
	},
	{
		.trait = TRAIT_OBLONG,
		.id = "oblong",
		.without = "square grids",
		.question = "are rows and columns mixed up?",
	},
};

static struct phrase word_trait_clue(const struct failure *failure, const struct clue *clue,
                                     const struct evidence *evidence)
{
	struct phrase phrase = {0};

	phrase_add(&phrase, "right on all %zu %s", evidence->without, clue->without);
	if (clue->trait == TRAIT_ANSWER)
		phrase_add(&phrase, " '%s'", excerpt(find_special_line(failure->trial)).text);
	phrase_add(&phrase, ", but wrong on %zu of %zu", evidence->failed_with, evidence->with);
	phrase_add(&phrase, " others; %s", clue->question);
	return phrase;
}

static void find_trait_clue(struct failure *failure)
{
	struct evidence evidence = find_evidence(failure);

	for (size_t i = 0; i < TRAITS; i++) {
		if (clues[i].trait == evidence.trait) {
			failure->clue_id = clues[i].id;
			failure->clue = word_trait_clue(failure, &clues[i], &evidence);
		}
	}
}

static struct phrase word_size_clue(size_t smaller)
{
	struct phrase phrase = {0};

	phrase_add(&phrase, "%zu smaller input%s passed first; ", smaller, plural(smaller));
	phrase_add(&phrase, "check the sizes of arrays and queues, ");
	phrase_add(&phrase, "the depth of recursion, and the speed");
	return phrase;
}

static bool seems_to_need_size(const struct failure *failure, size_t size)
{
	enum { LEAST_MARGIN = 10 };
	const struct grader *grader = failure->grader;

	if (!is_over_limit(failure->trial->verdict) && size < LARGE_SIZE)
		return false;
	/* The form may be all that keeps the input large. */
	return !grader->least_size ||
	       size >= 2 * grader->least_size(failure->record) + LEAST_MARGIN;
}

void find_clue(struct failure *failure)
{
	size_t size = failure->grader->size(failure->record);
	size_t smaller = count_smaller(failure->history, size);
	/* Of course one case takes less time or memory than many do. */
	size_t cases =
		is_over_limit(failure->trial->verdict) ? 0 : count_cases_that_pass_alone(failure);

	if (cases > 0) {
		failure->clue_id = "cases";
		phrase_add(&failure->clue, "each of the %zu cases passes alone; " CASES_QUESTION,
		           cases);
	} else if (smaller > 0 && seems_to_need_size(failure, size)) {
		failure->clue_id = "size";
		failure->clue = word_size_clue(smaller);
	} else if (failure->is_repeatable) {
		find_trait_clue(failure);
	}
}
