/* The ways to move through a maze, for the searches, the check of a route and the pictures. */
#ifndef MAZE_MOVES_H
#define MAZE_MOVES_H

#include "grid/grid.h"

#define ROOT_TWO 1.4142135623730951
#define MOVES_NAMES "4, 8, king, raster or knight"

enum { SIDES = 4, MAX_STEPS = 8 };

/* The headings go clockwise. Each is also the index of its step, in all moves but the knight's. */
enum heading { NORTH, EAST, SOUTH, WEST, ANY_HEADING };

struct step {
	int down, across;
};

struct moves {
	const char *name;   /* This is for gridpath -m and for the stream. */
	const char *phrase; /* This is for messages and captions. */
	const struct step *steps;
	size_t step_count;
	bool allows_bend;
	bool needs_open_corners; /* Both cells beside a diagonal step must be open. */
	bool charges_length;     /* A diagonal step costs ROOT_TWO times as much. */
	bool charges_mean;       /* A step costs the mean of its two cells, not the second. */
	bool leaps;              /* A route lists every step, and no line joins them in text. */
};

enum { FOUR_MOVES, EIGHT_MOVES, KING_MOVES, RASTER_MOVES, KNIGHT_MOVES, MOVES_COUNT };

extern const struct moves all_moves[MOVES_COUNT];
extern const char *const heading_names[ANY_HEADING + 1];

/* Returns NULL if no moves have this name. */
const struct moves *find_moves(struct span name);

bool find_heading(struct span name, enum heading *heading);

/*
 * Finds the step that leads in a line from one cell to another, and returns how often it is taken.
 * Returns 0 if there is no such step.
 */
size_t find_leg(const struct moves *moves, struct position from, struct position to, size_t *step);

/* The quarter turns that it takes to face along a step. */
unsigned turns_between(enum heading heading, size_t step);

/* A position above or left of the grid wraps round, so grid_holds refuses it. */
static inline struct position step_forward(struct position at, struct step step)
{
	return (struct position){.row = at.row + (size_t)step.down,
	                         .col = at.col + (size_t)step.across};
}

static inline struct position step_backward(struct position at, struct step step)
{
	return (struct position){.row = at.row - (size_t)step.down,
	                         .col = at.col - (size_t)step.across};
}

static inline bool is_diagonal(struct step step)
{
	return step.down != 0 && step.across != 0;
}

/* The length that a step is charged for. */
static inline double step_length(const struct moves *moves, struct step step)
{
	return moves->charges_length && is_diagonal(step) ? ROOT_TWO : 1;
}

/* What one unit of length costs, on a step from a cell of one cost to a cell of another. */
static inline double step_rate(const struct moves *moves, double from_cost, double to_cost)
{
	return moves->charges_mean ? (from_cost + to_cost) / 2 : to_cost;
}

/* The length of the shortest route on open ground, if the moves are no leaps. */
static inline double open_distance(const struct moves *moves, struct position from,
                                   struct position to)
{
	size_t down = distance(from.row, to.row);
	size_t across = distance(from.col, to.col);
	double length = (double)(down + across);

	/* Each diagonal step takes the place of two straight ones. */
	if (moves->step_count == MAX_STEPS) {
		size_t diagonals = down < across ? down : across;

		length -= (double)diagonals * (2 - (moves->charges_length ? ROOT_TWO : 1));
	}
	return length;
}

#endif
