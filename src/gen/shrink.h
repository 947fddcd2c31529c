/* Making a failing input smaller, by steps that know its puzzle. */
#ifndef GEN_SHRINK_H
#define GEN_SHRINK_H

#include "gen/generate.h"

enum reply { STILL_FAILS, DIFFERS, GIVE_UP };

/* Tries a smaller input. It may solve the candidate in place. */
typedef enum reply failure_test(struct record *candidate, void *context);

struct shrinker {
	struct record *best; /* The smallest input so far that fails. */
	struct record candidate;
	failure_test *test;
	void *context;
	bool improved; /* This pass has found a smaller input. */
	bool thorough; /* The quick steps no longer help, so this pass also tries the slow ones. */
	bool gave_up;  /* Every loop over steps must end when this is set. */
};

/* One pass over a kind's steps. Each step must lead to a smaller input, or there is no end. */
typedef void shrink_function(struct shrinker *);

/*
 * Replaces the record's puzzle with ever smaller ones that still fail, until no step finds one.
 * What was legal in the contest stays so. Returns false if the test gave up before that.
 */
bool shrink(struct record *record, shrink_function *pass, failure_test *test, void *context);

/* Tests the candidate. If it still fails, it becomes the best. */
bool attempt(struct shrinker *shrinker);

/* A run of rows, columns, cells or items. */
struct range {
	size_t first, count;
};

#define EMPTY_RANGE ((struct range){0})

static inline bool is_within(struct range range, size_t index)
{
	return index >= range.first && index < range.first + range.count;
}

/* Returns the next length of run to try. It halves, never skips 2 or 1, and ends with 0. */
static inline size_t next_length(size_t length)
{
	return length > 1 ? (length + 1) / 2 : 0;
}

/* Returns the index that a row or a column had before the range was dropped. */
static inline size_t before_dropping(size_t index, struct range dropped)
{
	return index < dropped.first ? index : index + dropped.count;
}

/* Returns its index afterwards, among so many that are left. A dropped one lands beside the gap. */
size_t after_dropping(size_t index, struct range dropped, size_t left);

/* Copies a grid without some of its rows and columns. */
void copy_without(struct grid *to, const struct grid *from, struct range rows, struct range cols);

/* After copy_without, puts the symbol's cells into the copy. Those that were dropped move aside. */
void keep_symbol(const struct grid *to, const struct grid *from, struct range rows,
                 struct range cols, char symbol);

/* A kind's own way to test the candidate. It calls attempt if the candidate is legal. */
typedef bool attempt_function(struct shrinker *);

/* Turns the cells that hold the symbol into open ground, in ever shorter runs. */
void clear_cells(struct shrinker *shrinker, char symbol, attempt_function *try_candidate);

#endif
