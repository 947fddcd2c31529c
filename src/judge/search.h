/*
 * Searching for a failure after all given inputs have passed. Three sources take turns: every tiny
 * input, random inputs, and changes of inputs that passed. No choice depends on the clock or on the
 * count of jobs, so a failure is found again.
 */
#ifndef JUDGE_SEARCH_H
#define JUDGE_SEARCH_H

#include "judge/parents.h"
#include "judge/probe.h"

/* All zeros is the start. */
struct search {
	struct seen seen;
	struct tally tally;
	struct parents own;  /* The user's own inputs, which the others must not crowd out. */
	struct parents made; /* Those of the exam and of the search. */

	/* The last input that was given has the form. If it had none, the grader is NULL. */
	const struct grader *grader;
	const struct record *example;
	struct record spare; /* It holds the example, unless that is a parent. */

	size_t tried;
	bool has_tried_all; /* The form has no more inputs. */
};

/* Takes note of an input that was given, after its verdict. This may take the entry's record. */
void add_to_search(struct search *search, struct entry *entry);

/* Gives each new input to the take function, with its verdict. The search must have a form. */
void run_search(struct search *search, struct contest *contest, double seconds, take_function *take,
                void *context);

void free_search(struct search *search);

#endif
