/* Changing a few cells or numbers of an input at random, for the judge's search. */
#ifndef FORMGEN_MUTATE_H
#define FORMGEN_MUTATE_H

#include "form/input.h"
#include "gen/random.h"

/* Builds the changed input as refit does, and returns false if that fails. */
bool mutate(const struct form *form, const struct input *old, struct random random,
            struct input *input);

#endif
