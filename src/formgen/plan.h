/* A plan says what an input should be like. Whatever it leaves at zero is chosen at random. */
#ifndef FORMGEN_PLAN_H
#define FORMGEN_PLAN_H

#include "form/form.h"
#include "gen/random.h"

enum { MAX_SMALL_BYTES = 100000, MAX_LARGE_BYTES = 16000000 };

enum side {
	SIDE_SMALL, /* It is the default, so it comes first. The others rise. */
	SIDE_LEAST,
	SIDE_TINY,
	SIDE_MEDIUM,
	SIDE_BIG,
	SIDE_HUGE,
	SIDE_LONGEST,
	SIDE_OF_LARGEST, /* As in the grid with the most cells. */
};

enum cases { CASES_ONE, CASES_FEWEST, CASES_FEW, CASES_MANY, CASES_MOST };

/* Which end of its range a number takes. */
enum end { END_ANY, END_LOW, END_HIGH };

/* The order of the rounds of each list, by their first number. */
enum sorting { UNSORTED, SORTED_RISING, SORTED_FALLING };

/* How the ground and the walls lie. */
enum pattern {
	PATTERN_ANY,
	PATTERN_GROUND,
	PATTERN_WALLS,
	PATTERN_NOISE,
	PATTERN_ROW_SNAKE,
	PATTERN_COL_SNAKE,
	PATTERN_MAZE,
	PATTERN_CHESSBOARD,
	PATTERN_FEW_WALLS,
	PATTERN_WINDING, /* A random snake, whose walls may be two cells thick. */
	PATTERN_RANGE,   /* All cells have the first type that is a range. */
};

/* How many cells get each symbol after the wall. */
enum amount { AMOUNT_ANY, AMOUNT_FEWEST, AMOUNT_RARE, AMOUNT_SOME, AMOUNT_EVEN, AMOUNT_MOST };

/* Where those symbols go. */
enum spots { SPOTS_ANY, SPOTS_CORNERS, SPOTS_TOGETHER, SPOTS_APART };

/* Which symbols of a range the cells get. */
enum order {
	ORDER_ANY,
	ORDER_RANDOM,
	ORDER_ENDS,   /* The ground gets the lowest symbol, and all else the highest. */
	ORDER_SPARSE, /* The ground gets the lowest symbol, and all else a random one. */
	ORDER_FEW,
	ORDER_DIAGONAL,
	ORDER_SNAKE,
	ORDER_FALLING_DIAGONAL,
	ORDER_FALLING_SNAKE,
	ORDER_SLOPE,
	ORDER_FALLING_SLOPE,
};

/* Where walls are opened, so that a problem that promises a route gets one. */
enum routes {
	ROUTES_BY_CHANCE,
	ROUTES_BETWEEN_SYMBOLS,
	ROUTES_CLEAR, /* The same, but symbols without a count are in the way, as walls are. */
	ROUTES_EVERYWHERE,
	ROUTES_OF_WALLS, /* Ground and walls then trade places, so the walls are one piece. */
};

struct plan {
	enum side rows, cols;
	int64_t square_side;    /* If it is not 0, both sides are as near to it as they can be. */
	const int64_t *largest; /* For SIDE_OF_LARGEST; see largest.h. */
	enum cases cases;
	bool later_cases_are_tiny;
	enum end items; /* For the count of each list. */
	enum sorting sorting;
	enum end values;            /* For the numbers that are no sizes. */
	bool has_small_values;      /* Those numbers are all near zero, so many are equal. */
	const struct field *pinned; /* If it is not NULL, this field takes pinned_end. */
	enum end pinned_end;
	enum pattern pattern;
	size_t wall_percent; /* For PATTERN_NOISE. */
	bool has_frame;      /* The edge is a wall with a few gaps, if the form fixes no cell. */
	enum amount amount;
	enum spots spots;
	enum order order;
	enum routes routes;
	size_t max_bytes;
};

/* A plan for random grids with sides like this, and with a random count of cases. */
struct plan random_plan(struct random *random, enum side side);

/* Returns a number in the range, which may be as wide as a form allows. */
static inline int64_t random_in(struct random *random, struct interval range)
{
	uint64_t count = (uint64_t)(range.max - range.min) + 1;

	if (count <= UINT32_MAX)
		return range.min + (int64_t)random_below(random, (size_t)count);
	return range.min + (int64_t)(random_word(random) % count);
}

/* Takes the last digit off the serial number. The digits are the numbers of the range. */
static inline int64_t take_digit(uint64_t *serial, struct interval range)
{
	uint64_t base = (uint64_t)(range.max - range.min) + 1;
	uint64_t digit = *serial % base;

	*serial /= base;
	return range.min + (int64_t)digit;
}

/* Returns the part of the range that is at most so far from its lower end. */
static inline struct interval low_end(struct interval range, int64_t width)
{
	return (struct interval){.min = range.min, .max = lesser(range.max, range.min + width)};
}

static inline struct interval high_end(struct interval range, int64_t width)
{
	return (struct interval){.min = greater(range.min, range.max - width), .max = range.max};
}

/* Returns the part of the range that is at most so far from its number nearest to zero. */
static inline struct interval near_zero(struct interval range, int64_t width)
{
	int64_t centre = clamp(0, range);

	return (struct interval){.min = clamp(centre - width, range),
	                         .max = clamp(centre + width, range)};
}

#endif
