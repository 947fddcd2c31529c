#include "formgen/choose.h"

/* After so many failures, the plan is likely to be impossible, and some numbers ignore it. */
enum { MAX_PLANNED_FAILURES = 200 };

/* The ways to pick a number that is no size. */
enum style { LOWEST, HIGHEST, VERY_SMALL, SMALL_NUMBER, ANY_LENGTH, UNIFORM };

/* How far a number may be from the one that the plan asks for. */
static int64_t slack(const struct chooser *chooser)
{
	int64_t failures = (int64_t)chooser->failures;

	return failures / 6 + failures * failures / 1000;
}

static int64_t near_low_end(const struct chooser *chooser, struct interval range, int64_t width)
{
	return random_in(chooser->random, low_end(range, width + slack(chooser)));
}

static int64_t near_high_end(const struct chooser *chooser, struct interval range)
{
	return random_in(chooser->random, high_end(range, slack(chooser)));
}

static int64_t near_end(const struct chooser *chooser, struct interval range, enum end end)
{
	return end == END_LOW ? near_low_end(chooser, range, 0) : near_high_end(chooser, range);
}

/* Each count of binary digits is about as likely as any other. */
static int64_t of_any_length(struct random *random, struct interval range)
{
	size_t bits = 1;

	while ((range.max - range.min) >> bits)
		bits++;
	return random_in(random, near_zero(range, INT64_C(1) << random_between(random, 1, bits)));
}

static int64_t pick_number(struct random *random, struct interval range, enum style style)
{
	switch (style) {
	case LOWEST: return range.min;
	case HIGHEST: return range.max;
	case VERY_SMALL: return random_in(random, near_zero(range, 3));
	case SMALL_NUMBER: return random_in(random, near_zero(range, 12));
	case ANY_LENGTH: return of_any_length(random, range);
	default: return random_in(random, range);
	}
}

static int64_t choose_side(const struct chooser *chooser, const struct field *field,
                           struct interval range)
{
	static const int64_t widths[] = {
		[SIDE_TINY] = 3, [SIDE_SMALL] = 7,  [SIDE_MEDIUM] = 14,
		[SIDE_BIG] = 45, [SIDE_HUGE] = 220,
	};
	const struct plan *plan = chooser->plan;
	enum side side = field->role == ROLE_ROWS ? plan->rows : plan->cols;

	if (plan->square_side > 0)
		return clamp(plan->square_side + slack(chooser), range);
	if (plan->later_cases_are_tiny && chooser->is_later_case)
		side = SIDE_TINY;
	if (side == SIDE_OF_LARGEST && plan->largest)
		range.max = clamp(plan->largest[field->index], range);
	if (side == SIDE_OF_LARGEST || side == SIDE_LONGEST)
		return near_high_end(chooser, range);
	/* If even the longest side is no more than was asked for, it gets a larger share. */
	if (side >= SIDE_MEDIUM && range.max - range.min <= widths[side] &&
	    random_chance(chooser->random, 50))
		return random_in(chooser->random, high_end(range, 1));
	int64_t one = near_low_end(chooser, range, widths[side]);
	int64_t other = near_low_end(chooser, range, widths[side]);

	/* Little can happen in a thin grid, so the longer sides are more likely. */
	return side == SIDE_LEAST || side == SIDE_TINY ? one : greater(one, other);
}

static int64_t choose_cases(const struct chooser *chooser, struct interval range)
{
	static const struct interval counts[] = {
		[CASES_ONE] = {.min = 1, .max = 1},
		[CASES_FEWEST] = {.min = 0, .max = 0},
		[CASES_FEW] = {.min = 2, .max = 4},
		[CASES_MANY] = {.min = 20, .max = 80},
		[CASES_MOST] = {.min = MAX_VALUE, .max = MAX_VALUE},
	};

	return clamp(random_in(chooser->random, counts[chooser->plan->cases]), range);
}

static int64_t choose_items(const struct chooser *chooser, const struct field *field,
                            struct interval range)
{
	static const int64_t widths[] = {2, 4, 4, 8, 8, 16, 16, 30, 50, 100};
	const struct plan *plan = chooser->plan;

	/* The pinned field may be inside of this list. */
	if (plan->pinned)
		range.min = clamp(1, range);
	if (plan->items != END_ANY)
		return near_end(chooser, range, plan->items);
	if (plan->rows == SIDE_OF_LARGEST ||
	    (is_relative(field) && random_chance(chooser->random, 65)))
		return random_in(chooser->random, range);
	return near_low_end(chooser, range, ONE_OF(chooser->random, widths));
}

static int64_t choose_value(const struct chooser *chooser, const struct field *field,
                            struct interval range)
{
	static const enum style styles[] = {
		LOWEST,       HIGHEST,      VERY_SMALL,   VERY_SMALL, VERY_SMALL,
		SMALL_NUMBER, SMALL_NUMBER, SMALL_NUMBER, ANY_LENGTH, ANY_LENGTH,
		UNIFORM,      UNIFORM,      UNIFORM,
	};
	/* A list of places would test little if all of them were in one corner. */
	bool is_listed_place = is_in_list(field) && is_relative(field);

	/* A sorted list is hard only if it has many different numbers. */
	if (chooser->plan->sorting != UNSORTED)
		return random_in(chooser->random, range);
	if (chooser->plan->values != END_ANY && !is_listed_place)
		return near_end(chooser, range, chooser->plan->values);
	if (chooser->plan->has_small_values)
		return pick_number(chooser->random, range, VERY_SMALL);
	return pick_number(chooser->random, range, ONE_OF(chooser->random, styles));
}

static int64_t choose_number(const struct chooser *chooser, const struct field *field,
                             struct interval range)
{
	static const enum style any_styles[] = {LOWEST, HIGHEST, VERY_SMALL, ANY_LENGTH, UNIFORM};
	const struct plan *plan = chooser->plan;
	struct random *random = chooser->random;

	if (range.min == range.max)
		return range.min;
	if (plan->pinned && plan->pinned->index == field->index)
		return plan->pinned_end == END_LOW ? range.min : range.max;
	if (chooser->failures > MAX_PLANNED_FAILURES && random_chance(random, 50))
		return pick_number(random, range, ONE_OF(random, any_styles));
	switch (field->role) {
	case ROLE_VALUE: return choose_value(chooser, field, range);
	case ROLE_CASES: return choose_cases(chooser, range);
	case ROLE_ITEMS: return choose_items(chooser, field, range);
	default: return choose_side(chooser, field, range);
	}
}

/* Only the largest inputs let one round take all that a rule leaves, until that has failed. */
static int64_t caution_of(const struct chooser *chooser)
{
	const struct plan *plan = chooser->plan;
	bool is_greedy =
		plan->pinned || (plan->rows == SIDE_OF_LARGEST && plan->sorting == UNSORTED);

	/* Great caution leaves only the lowest number, which a later line may refuse. */
	if (chooser->failures > MAX_PLANNED_FAILURES && random_chance(chooser->random, 50))
		return 0;
	return (int64_t)chooser->failures + (is_greedy ? 0 : 1);
}

/* A new draw spreads the numbers better than a move to the nearest allowed one does. */
static bool draw_allowed(struct chooser *chooser, const struct field *field, struct interval range,
                         int64_t *number)
{
	enum { MAX_DRAWS = 3 };
	bool draws_option = field->choice_count > 0 && field->role == ROLE_VALUE;

	range = share_range(&chooser->narrower, field, range, caution_of(chooser));
	for (size_t draws = 0; draws < MAX_DRAWS; draws++) {
		*number = choose_number(chooser, field,
		                        draws_option ? options_of(field, range) : range);
		if (draws_option)
			*number = number_of_option(field, *number);
		if (is_allowed(&chooser->narrower, field, *number))
			return true;
	}
	return false;
}

/* The dial only moves upwards, and passes over the numbers that are not allowed. */
static bool read_dial(struct dial *dial, struct narrower *narrower, const struct field *field,
                      struct interval range, int64_t *number)
{
	if (!dial->is_set) {
		if (!trim_range(narrower, field, &range))
			return false;
		*dial = (struct dial){.is_set = true, .number = range.min, .last = range.max};
	}
	*number = clamp(dial->number, range);
	if (is_narrowed(narrower, field) && !search_allowed(narrower, field, number, range.max))
		return move_to_allowed(narrower, field, range, number);
	dial->number = greater(dial->number, *number);
	return true;
}

bool choose_field(struct chooser *chooser, const struct field *field)
{
	struct narrower *narrower = &chooser->narrower;
	struct walk *walk = narrower->walk;
	int64_t *number = &walk->numbers[field->index];
	struct dial *dial = find_dial(&chooser->dials, field);
	struct interval range;

	if (!find_range(walk, field, &range))
		return false;
	/* A plan counts the sizes from the ends of their ranges, so those ends must be true. */
	if (field->role != ROLE_VALUE && !trim_range(narrower, field, &range))
		return false;
	struct interval wanted = apply_size_limit(&chooser->limits[field->index], range);

	if (dial)
		return read_dial(dial, narrower, field, wanted, number);
	if (chooser->uses_serial) {
		wanted = share_range(narrower, field, wanted, 0);
		*number = number_of_option(field,
		                           take_digit(&chooser->serial, options_of(field, wanted)));
	} else if (draw_allowed(chooser, field, wanted, number)) {
		return true;
	}
	return move_to_allowed(narrower, field, range, number);
}
