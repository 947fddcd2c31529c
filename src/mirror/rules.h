/* The mirror puzzle: the fewest mirrors that let one door of a house see the other. */
#ifndef MIRROR_RULES_H
#define MIRROR_RULES_H

#include "grid/matrix.h"
#include "grid/route.h"

enum { DOOR = '#', SITE = '!', MIRROR_WALL = '*' };
enum { CONTEST_MIN_SIDE = 2, CONTEST_MAX_SIDE = 50 };

#define MIRROR_SYMBOLS "#.!*"
#define MIRROR_SYMBOLS_RULE "a mirror cell is one of # . ! *"

struct mirror {
	struct grid grid;
	bool solved;
	uint64_t stated_mirrors; /* in a stream, to check against the route */
	struct route route;
	struct buffer tilts; /* A '/' or a '\\' for each turn of the route. */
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
bool add_turn(struct mirror *mirror, struct position at, char tilt);

/* The mirror at here that sends light from before to after. */
char tilt_between(struct position before, struct position here, struct position after);

/* What is wrong with a route that was read and not found, and at which of its points. */
struct route_error {
	const char *error; /* NULL if light can follow it */
	size_t point;
};
struct route_error check_beam(struct mirror *mirror);

#endif
