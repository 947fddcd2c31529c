/* Placing the symbols after the wall, such as starts, goals, keys and fires. */
#include "formgen/paint.h"

/* Up to this many of a symbol are placed one by one. More are only scattered. */
enum { MAX_PLACED = 12 };

struct placing {
	const struct painter *painter;
	enum spots spots;
	size_t placed; /* How many symbols have been placed one by one. */
	struct position last;
};

/* Ground and walls can be replaced, but other symbols stay. */
static bool is_vacant(char cell)
{
	return cell == GROUND_TYPE || cell == WALL_TYPE;
}

static struct position opposite_corners(const struct grid *layout, size_t nth)
{
	size_t row = nth % 2 == 1 ? layout->rows - 1 : 0;
	size_t col = nth % 4 == 1 || nth % 4 == 2 ? layout->cols - 1 : 0;

	return position_at(row, col);
}

static struct position suggest_spot(const struct placing *placing, enum spots spots)
{
	const struct grid *layout = &placing->painter->layout;
	struct random *random = placing->painter->random;

	if (spots == SPOTS_CORNERS)
		return random_corner(random, layout);
	if (spots == SPOTS_APART)
		return opposite_corners(layout, placing->placed);
	if (spots == SPOTS_TOGETHER && placing->placed > 0)
		return step_in_direction(placing->last, random_below(random, DIRECTIONS));
	return random_position(random, layout);
}

/* A scattered symbol avoids the walls at first, so that it does not spoil the pattern. */
static void place_one(struct placing *placing, char type)
{
	enum { CAREFUL_TRIES = 8, MAX_TRIES = 24 };
	const struct grid *layout = &placing->painter->layout;

	for (size_t tries = 0; tries < MAX_TRIES; tries++) {
		bool is_careful = tries < CAREFUL_TRIES;
		enum spots spots = is_careful ? placing->spots : SPOTS_ANY;
		struct position at = suggest_spot(placing, spots);

		if (!grid_holds(layout, at) || !is_vacant(*grid_cell(layout, at)))
			continue;
		if (is_careful && spots == SPOTS_ANY && *grid_cell(layout, at) == WALL_TYPE)
			continue;
		*grid_cell(layout, at) = type;
		placing->last = at;
		placing->placed++;
		return;
	}
}

static void place_many(const struct painter *painter, char type, size_t count)
{
	const struct grid *layout = &painter->layout;
	size_t vacant = grid_count(layout, GROUND_TYPE) + grid_count(layout, WALL_TYPE);

	for (char *cell = layout->cells.data; count > 0 && vacant > 0; cell++) {
		if (!is_vacant(*cell))
			continue;
		if (random_below(painter->random, vacant) < count) {
			*cell = type;
			count--;
		}
		vacant--;
	}
}

/* The symbols of a grid are often all rare, or all common. Otherwise each goes its own way. */
static enum amount amount_for_all(const struct painter *painter)
{
	static const enum amount amounts[] = {AMOUNT_RARE, AMOUNT_RARE, AMOUNT_SOME, AMOUNT_EVEN,
	                                      AMOUNT_ANY,  AMOUNT_ANY,  AMOUNT_ANY};

	if (painter->plan->amount != AMOUNT_ANY)
		return painter->plan->amount;
	return ONE_OF(painter->random, amounts);
}

/* Returns the counts that the amount asks for, whatever the form allows. */
static struct interval wanted_counts(const struct painter *painter, enum amount amount)
{
	static const int64_t rare_counts[] = {1, 1, 1, 2, 2, 3};
	int64_t cells = (int64_t)painter->layout.cells.length;
	int64_t share = cells / (int64_t)painter->type_count;

	switch (amount) {
	case AMOUNT_FEWEST: return only(0);
	case AMOUNT_RARE: return only(ONE_OF(painter->random, rare_counts));
	case AMOUNT_SOME: return (struct interval){.min = 1, .max = 2 + share / 2};
	case AMOUNT_EVEN: return (struct interval){.min = share * 2 / 3, .max = share * 4 / 3};
	case AMOUNT_MOST: return only(cells);
	default: return (struct interval){.min = 0, .max = cells * 3 / 4};
	}
}

static size_t choose_count(const struct painter *painter, size_t type, enum amount amount)
{
	static const enum amount amounts[] = {AMOUNT_FEWEST, AMOUNT_RARE, AMOUNT_RARE, AMOUNT_SOME,
	                                      AMOUNT_SOME,   AMOUNT_SOME, AMOUNT_EVEN, AMOUNT_ANY};
	struct random *random = painter->random;
	struct interval limits = painter->limits[type].count;

	/* A symbol that must be there is likely to be a goal, and many goals leave no problem. */
	if (painter->plan->amount == AMOUNT_ANY && limits.min == 1 && random_chance(random, 40))
		amount = AMOUNT_FEWEST;
	if (amount == AMOUNT_ANY)
		amount = ONE_OF(random, amounts);
	struct interval wanted = wanted_counts(painter, amount);

	wanted.min = clamp(wanted.min, limits);
	wanted.max = clamp(wanted.max, limits);
	return (size_t)lesser(random_in(random, wanted), (int64_t)painter->layout.cells.length);
}

/* A wall with a count is often no obstacle at all, but a house or a start. */
static bool places_walls(const struct painter *painter)
{
	const struct plan *plan = painter->plan;

	if (painter->type_count <= WALL_TYPE || !has_count(&painter->limits[WALL_TYPE]))
		return false;
	if (plan->pattern != PATTERN_ANY)
		return false;
	return plan->amount != AMOUNT_ANY || plan->spots != SPOTS_ANY ||
	       random_chance(painter->random, 50);
}

void place_symbols(const struct painter *painter)
{
	static const enum spots special_spots[] = {SPOTS_CORNERS, SPOTS_TOGETHER, SPOTS_APART};
	const struct plan *plan = painter->plan;
	struct random *random = painter->random;
	struct placing placing = {.painter = painter, .spots = plan->spots};
	enum amount amount = amount_for_all(painter);
	size_t first_type = WALL_TYPE + 1;

	if (plan->spots == SPOTS_ANY && random_chance(random, 20))
		placing.spots = ONE_OF(random, special_spots);
	if (places_walls(painter)) {
		grid_replace(&painter->layout, WALL_TYPE, GROUND_TYPE);
		first_type = WALL_TYPE;
	}
	for (size_t type = first_type; type < painter->type_count; type++) {
		size_t count = choose_count(painter, type, amount);

		if (count > MAX_PLACED)
			place_many(painter, (char)type, count);
		else
			for (; count > 0; count--)
				place_one(&placing, (char)type);
	}
}
