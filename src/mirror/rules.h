/* The mirror puzzle: the fewest mirrors that let one door of a house see the other. */
#ifndef MIRROR_RULES_H
#define MIRROR_RULES_H

#include "grid/matrix.h"
#include "grid/route.h"

enum { DOOR = '#', SITE = '!', MIRROR_WALL = '*' };
enum { CONTEST_MIN_SIDE = 2, CONTEST_MAX_SIDE = 50 };

#define MIRROR_SYMBOLS "#.!*"
#define MIRROR_SYMBOLS_RULE "a mirror cell is one of # . ! *"

enum axis { ACROSS, DOWN, AXES };

static inline enum axis other_axis(enum axis axis)
{
	return axis == ACROSS ? DOWN : ACROSS;
}

struct mirror {
	struct grid grid;
	bool solved;
	uint64_t stated_mirrors; /* The count in the stream, which is checked against the route. */
	struct route route;
	struct buffer tilts; /* A '/' or a '\\' for each turn of the route. */

	/* Only mirrorbfs -a works out these two. */
	struct matrix lit; /* The fewest mirrors with which light enters each cell. */
	bool is_unique;    /* No other sequence of turns is as short. */
};

/* Finds the best route in a house with two doors. Returns false if memory runs out. */
bool search_mirror(struct mirror *mirror);

/* Works out lit and is_unique. Returns false if memory runs out. */
bool light_mirror(struct mirror *mirror);

/* Counts the doors, as far as three, and gives their places in row order. */
size_t find_doors(const struct grid *grid, struct position doors[static 3]);

/* Returns false if memory runs out. */
bool add_turn(struct mirror *mirror, struct position at, char tilt);

/* The tilt of a mirror that stands here, and sends light from before to after. */
char tilt_between(struct position before, struct position here, struct position after);

/* A place on the beam, which goes along the route. */
struct beam_walk {
	size_t leg;
	struct position at;
};

static inline struct beam_walk start_beam_walk(const struct route *route)
{
	return (struct beam_walk){.leg = 0, .at = route->from};
}

/* Goes on to the next site that the beam passes straight. Returns false if there is none. */
bool walk_to_passed_site(const struct mirror *mirror, struct beam_walk *walk);

struct route_error {
	const char *error; /* It is NULL if light can follow the route. */
	size_t point;      /* The point of the route at which the error is. */
};

/* Checks a route that was read from a stream. It uses the grid, but leaves it as it was. */
struct route_error check_beam(struct mirror *mirror);

#endif
