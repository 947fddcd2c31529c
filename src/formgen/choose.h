/* Choosing the numbers of an input by a plan. */
#ifndef FORMGEN_CHOOSE_H
#define FORMGEN_CHOOSE_H

#include "formgen/dials.h"
#include "formgen/narrow.h"
#include "formgen/plan.h"
#include "formgen/size_limits.h"

struct chooser {
	const struct plan *plan;
	struct random *random;
	size_t failures; /* The more tries have not fitted, the further it strays from the plan. */
	bool is_later_case; /* The first case is over. */
	struct narrower narrower;
	struct dials dials;
	struct size_limit *limits;
	/* To find a new round, fields with no dial can take the digits of a serial number. */
	bool uses_serial;
	uint64_t serial;
};

/* Gives the field its number in the walk. Returns false if the form allows none. */
bool choose_field(struct chooser *chooser, const struct field *field);

#endif
