#include "formgen/plan.h"

static enum routes random_routes(struct random *random)
{
	size_t percent = random_below(random, 100);

	if (percent < 36)
		return ROUTES_BY_CHANCE;
	if (percent < 64)
		return ROUTES_CLEAR;
	if (percent < 80)
		return ROUTES_BETWEEN_SYMBOLS;
	return percent < 90 ? ROUTES_EVERYWHERE : ROUTES_OF_WALLS;
}

struct plan random_plan(struct random *random, enum side side)
{
	static const enum cases cases[] = {CASES_ONE, CASES_FEW, CASES_MANY, CASES_MANY};
	struct plan plan = {.rows = side, .cols = side, .max_bytes = MAX_SMALL_BYTES};

	plan.cases = ONE_OF(random, cases);
	if (plan.cases == CASES_MANY && side >= SIDE_BIG)
		plan.cases = CASES_FEW;
	plan.routes = random_routes(random);
	plan.has_frame = side != SIDE_TINY && random_chance(random, 12);
	plan.has_small_values = random_chance(random, 20);
	return plan;
}
