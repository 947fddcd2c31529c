/* Making one input that fits a form, by a plan. */
#ifndef FORMGEN_MAKE_H
#define FORMGEN_MAKE_H

#include "form/input.h"
#include "formgen/plan.h"

/* The tries for one plan. Another plan may be easier to follow, so it does not try for long. */
enum { MAX_PLAN_TRIES = 1000 };

/* What the tries for one input have met. All zeros is a fresh one. */
struct setbacks {
	struct error error; /* It names the last line of the form that stood in the way. */
	/* The highest number that the pinned field had in a try that got too long, or 0. */
	int64_t too_high;
};

/* Fills in the values and the text of the input. Returns false if so many tries find none. */
bool make_input(struct input *input, const struct form *form, const struct plan *plan,
                struct random random, size_t max_tries, struct setbacks *setbacks);

/* least.c: it tries so hard that a failure is an error of the form. */
bool make_least_input(struct input *input, const struct form *form, struct error *error);

#endif
