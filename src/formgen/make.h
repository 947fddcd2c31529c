/* Making one input that fits a form, by a plan. */
#ifndef FORMGEN_MAKE_H
#define FORMGEN_MAKE_H

#include "form/input.h"
#include "formgen/plan.h"

/* The tries for one plan. Another plan may be easier to follow, so it does not try for long. */
enum { MAX_PLAN_TRIES = 1000 };

/*
 * Fills in the values and the text of the input. If none is found in so many tries, it returns
 * false, and the error names the line of the form that did not fit.
 */
bool make_input(struct input *input, const struct form *form, const struct plan *plan,
                struct random random, size_t max_tries, struct error *error);

/* Makes an input of the least sizes. It tries so hard that a failure is an error of the form. */
bool make_least_input(struct input *input, const struct form *form, struct error *error);

#endif
