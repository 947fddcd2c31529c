/* Moving over a map whose open cells are marked in bytes, with closed ones all around. */
#ifndef MAZE_JUMPS_H
#define MAZE_JUMPS_H

#include <stdbool.h>
#include <stddef.h>

/* What a step adds to a cell's address: along its column, and along its row. One may be 0. */
struct step {
	ptrdiff_t down, across;
};

static inline bool can_step(const bool *from, struct step step)
{
	return from[step.down] & from[step.across] & from[step.down + step.across];
}

/* Whether a cheapest route that came to a cell by one step may need to leave it by the other. */
bool may_follow(const bool *at, struct step came, struct step step);

/* How many steps lead to the next cell at which a route may turn or end; 0 if there is none. */
size_t jump(const bool *from, struct step step, ptrdiff_t width, const bool *goal);

#endif
