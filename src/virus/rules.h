/* The virus puzzle: which cells of a campus an outbreak has taken by its deadline. */
#ifndef VIRUS_RULES_H
#define VIRUS_RULES_H

#include "grid/matrix.h"
#include "lib/scan.h"

enum { SOURCE = '*', BUILDING = '#', VIRUS_WALL = '@' };

/* The states of changed cells. A shelter is a building that is reached, but still safe. */
enum { FALLEN_GROUND = 'x', FALLEN_BUILDING = 'X', SHELTER = '+' };

enum { CONTEST_MAX_LINES = 1000, CONTEST_MAX_TIME = 2000, MAX_DELAY = 1000000 };

#define VIRUS_SYMBOLS "*#.@"
#define VIRUS_SYMBOLS_RULE "a virus cell is one of * # . @"
#define MAX_DEADLINE UINT64_C(1000000000000000)
#define DEADLINE_LIMIT "the deadline is over the limit of 10^15"
#define DELAY_LIMIT "the delay is over the limit of 1,000,000"

/* This value of the deadline means that there is no deadline. */
#define NEVER UINT64_MAX

struct virus_rules {
	uint64_t deadline, delay;
	bool states_delay; /* A delay of 0 is written only if it was given. */
	bool diagonal;
};

struct outbreak {
	uint64_t safe; /* How many cells are safe. */
	uint64_t last; /* The hour at which the last cell fell. */
	bool with_times;
	struct matrix times; /* The hour at which each cell fell, if with_times is set. */
};

struct virus {
	/* Solving turns the cells into their states, so that a large grid needs no copy. */
	struct grid grid;
	struct virus_rules rules;
	bool solved;
	struct outbreak outbreak;

	/* Only the stream's reader uses these two. */
	struct grid early_states; /* The state lines that came before their row lines. */
	uint64_t counted_safe;
};

/* Works out the outbreak, and its times if they are wanted. Returns false if memory runs out. */
bool search_virus(struct virus *virus);

/* Gives a bit for each safe cell in a block of states. */
static inline uint64_t block_safe(const char *block)
{
	return block_match(block, OPEN) | block_match(block, BUILDING) |
	       block_match(block, SHELTER);
}

/* Turns states back into cells. It works in whole blocks, so both sides must lie in buffers. */
void restore_cells(char *to, const char *state, size_t count);

/* Takes the campus back to its start. */
void unsolve_virus(struct virus *virus);

/* These two use | and not ||, so that compilers can turn loops over them into vector code. */
static inline bool is_safe(char state)
{
	return (state == OPEN) | (state == BUILDING) | (state == SHELTER);
}

/* What a cell in this state was at the start. */
static inline char initial_symbol(char state)
{
	bool is_building = (state == FALLEN_BUILDING) | (state == SHELTER);

	if (state == FALLEN_GROUND)
		return OPEN;
	return (char)(is_building ? BUILDING : state);
}

#endif
