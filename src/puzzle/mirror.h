/* The mirror puzzle: the fewest mirrors that let one door of a house see the other. */
#ifndef PUZZLE_MIRROR_H
#define PUZZLE_MIRROR_H

#include "puzzle/grid.h"

enum { DOOR = '#', SITE = '!', HOUSE_WALL = '*' };
enum { CONTEST_LEAST_HOUSE = 2, CONTEST_MOST_HOUSE = 50 };

#define HOUSE_SYMBOLS "#.!*"
#define HOUSE_SYMBOLS_RULE "a mirror cell is one of # . ! *"

struct turn {
	struct position at;
	char mirror; /* '/' or '\\' */
};

struct route {
	bool exists;
	struct position from, to;
	struct turn *turns;
	size_t count, capacity;
};

struct house {
	struct grid grid;
	bool solved;
	struct route route;
};

/* Finds the best route in a house with two doors; false if memory runs out. */
bool solve_house(struct house *house);

/* Counts the doors, as far as three, and gives their places in row order. */
size_t find_doors(const struct grid *grid, struct position doors[static 3]);

/* False if memory runs out. */
bool route_add_turn(struct route *route, struct turn turn);

/* The mirror at here that sends light from before to after. */
char mirror_between(struct position before, struct position here, struct position after);

/* Point 0 is the first door, then come the turns, and point count + 1 is the second door. */
static inline struct position route_point(const struct route *route, size_t index)
{
	if (index == 0)
		return route->from;
	return index > route->count ? route->to : route->turns[index - 1].at;
}

#endif
