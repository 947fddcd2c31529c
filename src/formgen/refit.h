/* Changing one number of an input, and making the rest of the input fit its form again. */
#ifndef FORMGEN_REFIT_H
#define FORMGEN_REFIT_H

#include "form/input.h"

#define NO_CHANGE SIZE_MAX

/*
 * A grid or a repeat that gets smaller loses a run of rows, columns or rounds. The run starts at
 * the given place, or as near to it as it can. One that gets larger repeats what is at that place.
 */
struct change {
	size_t value; /* The index of the number among the input's values, or NO_CHANGE. */
	int64_t number;
	size_t first_row; /* It is also the first round. */
	size_t first_col;
	bool is_gentle; /* See mend.h. */
};

/* Returns false if the new input cannot be built. Its text still has to be read against the form.
 */
bool refit(const struct form *form, const struct input *old, const struct change *change,
           struct input *input);

#endif
