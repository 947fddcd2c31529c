/* What the generators share. They exit if memory runs out. */
#ifndef GEN_MAKER_H
#define GEN_MAKER_H

#include "gen/generate.h"
#include "gen/random.h"

enum tier { TINY, SMALL, MEDIUM, LARGEST, TIERS };

struct maker {
	struct random random;
	struct record *record;
	const size_t *size; /* NULL if the maker may choose */
	enum tier tier;
	size_t rank; /* within the tier, from 0: recipes take turns by it, so that each gets used */
	size_t tier_length;
	const char *text; /* of an exam's question */
};

/* A number from least to most that rises through the tier. */
static inline size_t rising(const struct maker *maker, size_t least, size_t most)
{
	return least + (most - least + 1) * maker->rank / maker->tier_length;
}

void size_grid(struct grid *grid, size_t rows, size_t cols);
void fill_grid(const struct grid *grid, char symbol);

/* Makes the grid from rows with spaces between them. */
void lay_rows(struct grid *grid, struct span rows);

/* Turns about this many in 100 of the cells into the symbol. */
void scatter(struct random *random, const struct grid *grid, char symbol, size_t percent);

struct position random_position(struct random *random, const struct grid *grid);
struct position random_corner(struct random *random, const struct grid *grid);

/* Mirrors the grid left to right, and top to bottom, each with even odds. */
void flip_at_random(struct random *random, const struct grid *grid);

void solve_or_exit(solve_function *solve, struct record *record);

#endif
