/* Choosing the numbers of an input by a plan. */
#ifndef FORMGEN_CHOOSE_H
#define FORMGEN_CHOOSE_H

#include "formgen/plan.h"

struct chooser {
	const struct plan *plan;
	struct random *random;
	size_t failures; /* The more tries have not fitted, the further it strays from the plan. */
	bool is_later_case; /* The first case is over. */
	/* To find a round that is new, the numbers can be the digits of a serial number. */
	bool uses_serial;
	uint64_t serial;
};

int64_t choose_number(struct chooser *chooser, const struct field *field, struct interval range);

#endif
