/* The mirror puzzle: the fewest mirrors that let one door of a house see the other. */
#ifndef MIRROR_RULES_H
#define MIRROR_RULES_H

#include "grid/matrix.h"

enum { DOOR = '#', SITE = '!', MIRROR_WALL = '*' };
enum { CONTEST_MIN_SIDE = 2, CONTEST_MAX_SIDE = 50 };

#define MIRROR_SYMBOLS "#.!*"
#define MIRROR_SYMBOLS_RULE "a mirror cell is one of # . ! *"

struct turn {
	struct position at;
	char tilt; /* '/' or '\\' */
};

struct route {
	bool exists;
	struct position from, to;
	struct turn *turns;
	size_t count, capacity;
};

struct mirror {
	struct grid grid;
	bool solved;
	uint64_t stated_mirrors; /* in a stream, to check against the route */
	struct route route;
	/* The fewest mirrors with which light from the first door enters a cell; it may have no
	 * rows. */
	struct matrix lit;
	bool is_unique; /* known with lit: no other sequence of turns is as short */
};

/* Finds the best route in a house with two doors; false if memory runs out. */
bool search_mirror(struct mirror *mirror);

/* Works out lit and is_unique; false if memory runs out. */
bool light_mirror(struct mirror *mirror);

/* Counts the doors, as far as three, and gives their places in row order. */
size_t find_doors(const struct grid *grid, struct position doors[static 3]);

/* False if memory runs out. */
bool route_add_turn(struct route *route, struct turn turn);

/* The mirror at here that sends light from before to after. */
char tilt_between(struct position before, struct position here, struct position after);

/* Point 0 is the first door, then come the turns, and point count + 1 is the second door. */
static inline struct position route_point(const struct route *route, size_t index)
{
	if (index == 0)
		return route->from;
	return index > route->count ? route->to : route->turns[index - 1].at;
}

/* What is wrong with a route that was read and not found, and at which of its points. */
struct route_error {
	const char *error; /* NULL if light can follow it */
	size_t point;
};
struct route_error check_beam(struct mirror *mirror);

#endif
