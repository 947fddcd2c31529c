/* The virus puzzle: which cells of a campus an outbreak has taken by its deadline. */
#ifndef VIRUS_RULES_H
#define VIRUS_RULES_H

#include "grid/matrix.h"
#include "lib/scan.h"

enum { SOURCE = '*', BUILDING = '#', VIRUS_WALL = '@' };
enum { FALLEN_GROUND = 'x', FALLEN_BUILDING = 'X', SHELTER = '+' };
enum { CONTEST_MOST_LINES = 1000, CONTEST_MOST_TIME = 2000, MOST_DELAY = 1000000 };

#define VIRUS_SYMBOLS "*#.@"
#define VIRUS_SYMBOLS_RULE "a virus cell is one of * # . @"
#define MOST_DEADLINE UINT64_C(1000000000000000)
#define DEADLINE_LIMIT "the deadline is over the limit of 10^15"
#define DELAY_LIMIT "the delay is over the limit of 1,000,000"

/* The deadline that there is not. */
#define NEVER UINT64_MAX

struct virus_rules {
	uint64_t deadline, delay;
	bool states_delay; /* a delay of 0 is written only if it was given */
	bool diagonal;
};

struct outbreak {
	uint64_t safe, last;
	struct grid state;
	bool timed;
	struct matrix times; /* if timed: when each cell fell */
};

struct virus {
	struct grid grid;
	struct virus_rules rules;
	bool solved;
	struct outbreak outbreak;
};

/* Works out the outbreak, with its times if outbreak.timed is set; false if memory runs out. */
bool search_virus(struct virus *virus);

/* The safe cells in a block of a state. */
static inline uint64_t block_safe(const char *block)
{
	return block_match(block, OPEN) | block_match(block, BUILDING) |
	       block_match(block, SHELTER);
}

/* The state if it is solved, else the grid. */
static inline const struct grid *virus_cells(const struct virus *virus)
{
	return virus->solved ? &virus->outbreak.state : &virus->grid;
}

#endif
