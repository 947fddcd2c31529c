/* Making one input that fits a form, by a plan. */
#ifndef FORMGEN_MAKE_H
#define FORMGEN_MAKE_H

#include "custom/custom.h"
#include "formgen/plan.h"

/*
 * Fills in the content of a record, with a copy of the form. If no input is found in so many
 * tries, it returns false, and the error names the line of the form that did not fit.
 */
bool make_input(struct custom *custom, const struct form *form, const struct plan *plan,
                struct random random, size_t max_tries, struct error *error);

#endif
