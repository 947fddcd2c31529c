/* Opening ways for light through a house that is being made. */
#ifndef MIRROR_CARVE_H
#define MIRROR_CARVE_H

#include "gen/maker.h"

/*
 * Removes the walls from a straight way, and puts a site at its end unless a door is there.
 * The two cells must be in one row or one column. Returns the end.
 */
struct position carve(const struct grid *grid, struct position from, struct position to);

/* Opens a route with so many random turns, and at most two more. It may cross other routes. */
void carve_route(struct random *random, const struct grid *grid, struct position from,
                 struct position to, size_t turns);

#endif
