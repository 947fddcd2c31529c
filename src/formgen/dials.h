/*
 * Finding numbers that are new, for a distinct list. When few are left, chance would take too long.
 * So after a few tries, the fields count up through all of their combinations. Each field is a
 * dial, like a digit of a counter. The last one turns fastest, since its range may depend on the
 * others.
 */
#ifndef FORMGEN_DIALS_H
#define FORMGEN_DIALS_H

#include "form/form.h"

/* All zeros is a dial that starts at the lower end of its next range. */
struct dial {
	bool is_set;
	int64_t number, last;
};

/* How one distinct rule has fared in the present list. */
struct attempts {
	size_t turns;
	size_t failures; /* How often the rule has refused the present round. */
	size_t last_try; /* The round is given up after this many failures. */
	bool has_rival;  /* Another distinct rule has refused a try. */
};

struct dials {
	const struct form *form;
	struct attempts of_rules[MAX_STATEMENTS];
	struct dial *of_fields;
};

enum { RANDOM_TRIES = 3 };

void restart_dials(struct dials *dials, const struct statement *repeat);

/*
 * This comes before each try. It gets what refused the last try of this round, or NULL.
 * It returns false if no combination seems to be left.
 */
bool step_dials(struct dials *dials, const struct statement *repeat,
                const struct statement *failed);

/* Returns the dial from which the field takes its number now, or NULL. */
struct dial *find_dial(struct dials *dials, const struct field *field);

#endif
