/* Mazes: the cheapest route across a grid, with a cost on each cell and on each turn. */
#ifndef MAZE_RULES_H
#define MAZE_RULES_H

#include "grid/matrix.h"
#include "grid/route.h"

/* A cell is also OPEN, which costs 1, or a digit. A WIDE_COST one has its cost among the maze's
 * costs.
 */
enum { MAZE_WALL = '#', WIDE_COST = '%' };
enum { MAX_COST = 1000000, MAX_TRIPS = 1000000 };

#define MAZE_SYMBOLS "#.0123456789"
#define TRIPS_LIMIT "over the limit of 1,000,000 trips"
#define BEND_RULE "eight neighbours do not go with a bend"
#define ROOT_TWO 1.4142135623730951

/* Clockwise. */
enum heading { NORTH, EAST, SOUTH, WEST, ANY_HEADING };

struct maze_rules {
	bool diagonal, inclusive;
	uint32_t bend;
	enum heading heading;
};

struct trip {
	struct route route;
	double cost; /* NO_VALUE if there is no route. */
};

struct maze {
	struct grid grid;
	struct cell_numbers costs;
	struct maze_rules rules;
	struct trip *trips;
	size_t trip_count, trip_capacity;
	size_t solved_count;
	bool with_times; /* times is wanted */
	struct matrix
		times; /* the cost from the one trip's start to each cell; it may have no rows */
};

/* The least and the greatest cost of a cell that is no wall. */
struct cost_range {
	uint32_t least, most;
};
struct cost_range cost_range(const struct maze *maze);

/* These return false if memory runs out. */
bool add_trip(struct maze *maze, struct position from, struct position to);
bool list_costs(const struct maze *maze, struct matrix *costs);
bool search_maze(struct maze *maze);

/* Says what is wrong with a trip's start or goal, or returns NULL. */
const char *end_error(const struct maze *maze, struct position at);

/* Works out the cost of a trip's route. Returns NULL, or why it cannot be walked. */
const char *walk_route(const struct maze *maze, const struct trip *trip, double *cost);

void clear_trips(struct maze *maze);
size_t count_routes(const struct maze *maze);

/* The quarter turns between two headings. */
static inline unsigned turns_between(enum heading one, enum heading other)
{
	unsigned clockwise = ((unsigned)other - (unsigned)one) % 4;

	return one == ANY_HEADING ? 0 : clockwise == 3 ? 1 : clockwise;
}

static inline bool has_wide_cost(const struct maze *maze)
{
	return memchr(maze->grid.cells.data, WIDE_COST, maze->grid.cells.length) != NULL;
}

/* The cell is no wall. */
static inline uint32_t cell_cost(const struct maze *maze, size_t index)
{
	char cell = maze->grid.cells.data[index];

	return cell == WIDE_COST ? (uint32_t)maze->costs.values[index]
	       : cell == OPEN    ? 1
	                         : (uint32_t)(cell - '0');
}

#endif
