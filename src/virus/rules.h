/* The virus puzzle: which cells of a campus an outbreak has taken by its deadline. */
#ifndef VIRUS_RULES_H
#define VIRUS_RULES_H

#include "grid/matrix.h"
#include "lib/scan.h"

enum { SOURCE = '*', BUILDING = '#', VIRUS_WALL = '@' };
enum { FALLEN_GROUND = 'x', FALLEN_BUILDING = 'X', SHELTER = '+' };
enum { CONTEST_MAX_LINES = 1000, CONTEST_MAX_TIME = 2000, MAX_DELAY = 1000000 };

#define VIRUS_SYMBOLS "*#.@"
#define VIRUS_SYMBOLS_RULE "a virus cell is one of * # . @"
#define MAX_DEADLINE UINT64_C(1000000000000000)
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
	bool with_times;
	struct matrix times; /* if with_times: when each cell fell */
};

struct virus {
	struct grid grid; /* once it is solved, the state: that spares a large grid its copy */
	struct virus_rules rules;
	bool solved;
	struct outbreak outbreak;
	/* For a stream's reader: the state's last rows, if they come before their own rows. */
	struct grid early;
	uint64_t counted_safe;
};

/* Works out the outbreak, with its times if outbreak.with_times is set; false if memory runs out.
 */
bool search_virus(struct virus *virus);

/* The safe cells in a block of a state. */
static inline uint64_t block_safe(const char *block)
{
	return block_match(block, OPEN) | block_match(block, BUILDING) |
	       block_match(block, SHELTER);
}

/* Writes what the cells of a state were at the start, in whole blocks: both sides need slack. */
void restore_cells(char *to, const char *state, size_t count);

/* Takes the campus back to its start. */
void unsolve_virus(struct virus *virus);

static inline bool is_safe(char state)
{
	return (state == OPEN) | (state == BUILDING) | (state == SHELTER);
}

static inline char initial_symbol(char state)
{
	bool is_building = (state == FALLEN_BUILDING) | (state == SHELTER);

	return (char)(state == FALLEN_GROUND ? OPEN : is_building ? BUILDING : state);
}

#endif
