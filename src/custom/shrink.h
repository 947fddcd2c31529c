/* What the steps share that make an input of a form smaller. */
#ifndef CUSTOM_SHRINK_H
#define CUSTOM_SHRINK_H

#include "custom/custom.h"
#include "form/walk.h"
#include "formgen/refit.h"

/* One pass goes through the nodes of the best input, and a step changes only the current node. */
struct pass {
	struct shrinker *shrinker;
	struct custom *best;
	size_t node;
	struct walk walk;     /* It has the numbers of the nodes before the current one. */
	struct input edited;  /* A copy of the best input, with some cells changed. */
	struct input changed; /* What refit makes of a step. */
	uint64_t wasted;      /* The values in all the candidates that could not be tested. */
};

/* shrink_step.c: tests the input after the change. If it still fails, it becomes the best. */
bool attempt_change(struct pass *pass, const struct input *input, const struct change *change);

/* shrink_cells.c: the current node must be a grid. */
void simplify_cells(struct pass *pass);

/* The judge keeps the time only when it gets a candidate, so the pass has a limit of its own. */
static inline bool is_over(const struct pass *pass)
{
	enum { MAX_WASTED = 100000000 };

	return pass->shrinker->gave_up || pass->wasted > MAX_WASTED;
}

static inline const struct node *current_node(const struct pass *pass)
{
	return &pass->best->input.nodes[pass->node];
}

#endif
