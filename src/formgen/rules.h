/*
 * The generator's side of the rules in form/rules.h. Trying again would keep a rule only in small
 * inputs. So a rule narrows a number before it is chosen, or mends a grid after it is painted.
 * Neither has to be sure of success, since the walk still checks every rule.
 */
#ifndef FORMGEN_RULES_H
#define FORMGEN_RULES_H

#include "form/rules.h"
#include "formgen/estimate.h"
#include "formgen/mend.h"

/* A function that is not needed is NULL. */
struct enforcer {
	/* It is false only if no numbers in the estimate keep the rule. See narrow.h. */
	bool (*could_hold)(const struct walk *, const struct statement *, const struct estimate *);
	/*
	 * Returns the part of the field's range that this round should use. With a caution of 0, it
	 * may take all that it can. With more, it leaves more for the later rounds.
	 */
	struct interval (*share)(const struct walk *, const struct statement *,
	                         const struct estimate *, struct interval range, int64_t caution);
	/* It runs before the grid is painted, and may fix cells or tighten the counts. */
	bool (*prepare)(struct walk *, const struct statement *);
	bool (*mend)(struct mending *, const struct statement *);
	/* Whether this cell goes with the cells before it. It cuts the list of all inputs short. */
	bool (*allows_cell)(const struct grid_view *, size_t index);
};

extern const struct enforcer symmetric_enforcer, connected_enforcer, distinct_cells_enforcer;
extern const struct enforcer require_enforcer, total_enforcer, rising_enforcer;

const struct enforcer *enforcer_of(const struct statement *rule);

/* Returns how many rounds of the repeat come after the present one, or after the first. */
static inline struct interval later_rounds(const struct walk *walk, const struct estimate *estimate,
                                           const struct statement *repeat)
{
	struct interval count = estimate_field(estimate, repeat->fields->index);
	int64_t started = 1 + (is_under_way(estimate, repeat) ? state_of(walk, repeat)->rounds : 0);

	return (struct interval){.min = greater(count.min - started, 0),
	                         .max = greater(count.max - started, 0)};
}

/* On average, a round takes half of its share. So the share is twice its part of what is spare. */
static inline int64_t fair_share(int64_t spare, int64_t later, int64_t caution)
{
	return (greater(spare, 0) / (later + 1) * 2 + 1) / greater(caution, 1);
}

#endif
