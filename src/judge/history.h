/* What the judge has seen before a failure, as far as that helps to explain it. */
#ifndef JUDGE_HISTORY_H
#define JUDGE_HISTORY_H

#include "judge/entry.h"

/* All zeros is the start. */
struct history {
	size_t *sizes; /* The size of each input that passed, as its grader counts it. */
	size_t count, capacity;

	bool has_used_form;
	bool has_used_samples;    /* A stored test has checked the form and any reference. */
	struct buffer unfit_test; /* The name of the first test that does not fit the form. */
};

void add_to_history(struct history *history, const struct entry *entry);

/* Returns how many of the inputs that passed were smaller. */
size_t count_smaller(const struct history *history, size_t size);

/* Returns a hint if a form was used and no stored test has checked it, or else NULL. */
const char *samples_hint(const struct history *history, const struct contest *contest);

void free_history(struct history *history);

#endif
