/* What the steps of the shrinker share. */
#ifndef CUSTOM_STEPS_H
#define CUSTOM_STEPS_H

#include "custom/custom.h"
#include "custom/refit.h"
#include "custom/walk.h"

/* One pass goes through the parts of the best input, and a step changes only the current part. */
struct pass {
	struct shrinker *shrinker;
	struct custom *best;
	size_t part;
	struct walk walk;    /* It has the numbers of the parts before the current one. */
	struct input edited; /* A copy of the best input, with some cells changed. */
	uint64_t wasted;     /* The values in all the candidates that could not be tested. */
};

/* Tests the input after the change. If it still fails, it becomes the best. */
bool attempt_change(struct pass *pass, const struct input *input, const struct change *change);

/* The judge keeps the time only when it gets a candidate, so the pass has a limit of its own. */
static inline bool is_over(const struct pass *pass)
{
	enum { MAX_WASTED = 100000000 };

	return pass->shrinker->gave_up || pass->wasted > MAX_WASTED;
}

static inline const struct part *current_part(const struct pass *pass)
{
	return &pass->best->input.parts[pass->part];
}

/* shrink_numbers.c */
void lower_number(struct pass *pass, const struct field *field);

/* shrink_cells.c: the current part is a grid. */
void simplify_cells(struct pass *pass);

#endif
