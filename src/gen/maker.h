/* Making one input, and the generators' tools for grids. These exit if memory runs out. */
#ifndef GEN_MAKER_H
#define GEN_MAKER_H

#include "gen/random.h"
#include "stream/record.h"

/* Sizes rise through the tiers over this many inputs, and then start again. */
enum { SERIES_LENGTH = 500 };

enum tier { TINY, SMALL, MEDIUM, LARGEST, TIERS };

/* In a list, a row is an item and its columns are its pieces. Zeros mean that no size is set. */
struct input_size {
	size_t rows, cols;
};

/* What a generator needs to make one input. */
struct maker {
	struct record *record; /* It is empty, and of the generator's kind. */
	struct random random;
	struct input_size size; /* If it is not set, the generator chooses a size for the tier. */
	enum tier tier;
	size_t rank; /* The input's place in its tier, from 0. Recipes take turns by it. */
	size_t tier_length;
	const char *text; /* The text of an exam's question, or NULL. */
};

/* Fills in the maker's record. For a long list, it first writes the list's earlier records. */
typedef void make_function(struct maker *);

/* Returns the maker of one input of a series. The index counts from 1. */
struct maker series_maker(struct record *record, uint64_t seed, uint64_t index);

/* Returns the maker of an input of the small tier. Each draw gives other random numbers. */
struct maker probe_maker(struct record *record, uint64_t draw);

/* Returns a number that rises from min at the start of the tier to max at its end. */
static inline size_t rising_number(const struct maker *maker, size_t min, size_t max)
{
	return min + (max - min + 1) * maker->rank / maker->tier_length;
}

/* Gives the grid a new size, and fills it with the symbol. */
void reset_grid(struct grid *grid, struct input_size size, char symbol);

void fill_grid(const struct grid *grid, char symbol);
void copy_grid(struct grid *to, const struct grid *from);

/* Adds rows to the grid from a text that has a space between one row and the next. */
void add_rows(struct grid *grid, struct span text);

/* Turns each cell into the symbol, with a chance of so many percent. */
void scatter(struct random *random, const struct grid *grid, char symbol, size_t percent);

struct position random_position(struct random *random, const struct grid *grid);
struct position random_corner(struct random *random, const struct grid *grid);

/* Leaves the grid as it is, or flips it left to right, or top to bottom, or both. */
void flip_at_random(struct random *random, const struct grid *grid);

void solve_or_exit(solve_function *solve, struct record *record);

static inline struct position position_at(size_t row, size_t col)
{
	return (struct position){.row = row, .col = col};
}

#endif
