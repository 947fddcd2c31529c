/*
 * Checks each solved maze of a stream, and prints how many trips it checked. The costs come from
 * relaxing every step, in every heading, until nothing changes. Each route is walked step by step.
 */
#include "lines.h"

enum { MAX_SIDE = 200, WALL = -1, WAYS = 8, ANY = -1 };
enum moves { FOUR, EIGHT, KING, RASTER, KNIGHT };

#define FAR 1e30L
#define ROOT_TWO 1.41421356237309504880L

struct cell {
	long row, col;
};

/* The ways go clockwise from north, in eighths of a turn. */
static const long downs[WAYS] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const long acrosses[WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const long knight_downs[WAYS] = {-2, -1, 1, 2, 2, 1, -1, -2};
static const long knight_acrosses[WAYS] = {1, 2, 2, 1, -1, -2, -2, -1};

static struct rules {
	long rows, cols, bend, heading, time_row;
	enum moves moves;
	bool inclusive, has_fractions;
} maze;

static long double costs[MAX_SIDE][MAX_SIDE];
static bool is_start[MAX_SIDE][MAX_SIDE], is_goal[MAX_SIDE][MAX_SIDE];
static long trips;

/* This is the least cost to stand on a cell, facing each way. */
static long double best[MAX_SIDE][MAX_SIDE][WAYS];

static void require(bool holds, const char *error)
{
	if (!holds) {
		printf("trip %ld: %s\n", trips, error);
		exit(1);
	}
}

static bool is_open(long row, long col)
{
	return row >= 0 && row < maze.rows && col >= 0 && col < maze.cols &&
	       costs[row][col] != WALL;
}

static struct cell after(struct cell at, long way)
{
	at.row += maze.moves == KNIGHT ? knight_downs[way] : downs[way];
	at.col += maze.moves == KNIGHT ? knight_acrosses[way] : acrosses[way];
	return at;
}

static long turn_cost(long facing, long way)
{
	long eighths = labs(way - facing);

	if (facing == ANY)
		return 0;
	return maze.bend * ((eighths > 4 ? WAYS - eighths : eighths) / 2);
}

static long double step_cost(struct cell from, long facing, long way)
{
	struct cell to = after(from, way);
	bool is_diagonal = way % 2 == 1;
	long double length = is_diagonal ? ROOT_TWO : 1;

	if (!is_open(to.row, to.col))
		return FAR;

	long double cost = costs[to.row][to.col];

	switch (maze.moves) {
	case FOUR: return is_diagonal ? FAR : cost + (long double)turn_cost(facing, way);
	case EIGHT:
		return is_open(from.row, to.col) && is_open(to.row, from.col) ? cost * length : FAR;
	case RASTER: return (costs[from.row][from.col] + cost) / 2 * length;
	default: return cost;
	}
}

static bool relax(struct cell from, long facing)
{
	long double so_far = best[from.row][from.col][facing];
	bool changed = false;

	for (long way = 0; way < WAYS && so_far < FAR; way++) {
		long double cost = so_far + step_cost(from, facing, way);
		struct cell to = after(from, way);

		/* Without a bend the heading makes no difference, so one will do. */
		long heading = maze.bend ? way : 0;

		if (cost < FAR && cost < best[to.row][to.col][heading]) {
			best[to.row][to.col][heading] = cost;
			changed = true;
		}
	}
	return changed;
}

static long double start_cost(struct cell at)
{
	return maze.inclusive ? costs[at.row][at.col] : 0;
}

static struct cell cell_of_state(long state)
{
	return (struct cell){.row = state / WAYS / maze.cols, .col = state / WAYS % maze.cols};
}

static void search(void)
{
	long states = maze.rows * maze.cols * WAYS;
	bool changed = true;

	for (long state = 0; state < states; state++) {
		struct cell at = cell_of_state(state);
		long way = state % WAYS;
		bool may_face = maze.heading == ANY ? way % 2 == 0 : way == maze.heading;

		best[at.row][at.col][way] =
			is_start[at.row][at.col] && may_face ? start_cost(at) : FAR;
	}
	for (long pass = 0; changed; pass++) {
		changed = false;
		for (long count = 0; count < states; count++) {
			long state = pass % 2 ? states - 1 - count : count;

			changed |= relax(cell_of_state(state), state % WAYS);
		}
	}
}

static long double least_at(long row, long col)
{
	long double least = FAR;

	for (long way = 0; way < WAYS; way++)
		least = best[row][col][way] < least ? best[row][col][way] : least;
	return least;
}

static long double least_at_a_goal(void)
{
	long double least = FAR;

	for (long row = 0; row < maze.rows; row++)
		for (long col = 0; col < maze.cols; col++)
			if (is_goal[row][col] && least_at(row, col) < least)
				least = least_at(row, col);
	return least;
}

static bool has_decimals(void)
{
	return maze.moves == EIGHT || maze.moves == RASTER || maze.has_fractions;
}

static void require_equal(long double stated, long double least, const char *error)
{
	long double slack = has_decimals() && least < FAR ? 6e-9L + least * 1e-12L : 0;

	require(stated <= least + slack && stated >= least - slack, error);
}

static long double next_cost(char **fields, const char *none)
{
	*fields += strspn(*fields, " ");
	if (strncmp(*fields, none, strlen(none)) == 0) {
		*fields += strlen(none);
		return FAR;
	}

	const char *point = *fields + strspn(*fields, "0123456789");
	long double cost = strtold(*fields, fields);

	require(*fields - point == (has_decimals() ? 9 : 0), "a cost has the wrong decimals");
	return cost;
}

static struct cell next_cell(char **fields)
{
	long row = next_number(fields) - 1;

	return (struct cell){.row = row, .col = next_number(fields) - 1};
}

static bool is_same(struct cell one, struct cell other)
{
	return one.row == other.row && one.col == other.col;
}

static long way_towards(struct cell from, struct cell to)
{
	long max_steps = maze.moves == KNIGHT ? 1 : MAX_SIDE;

	for (long way = 0; way < WAYS; way++) {
		struct cell at = from;

		for (long steps = 0; steps < max_steps; steps++) {
			at = after(at, way);
			if (is_same(at, to))
				return way;
		}
	}
	require(false, "no step leads to a via");
	return 0;
}

/* Returns what the route costs. */
static long double walk(struct cell at, struct cell goal, char *vias)
{
	long double cost = start_cost(at);
	long facing = maze.heading;

	for (long legs = 0; !is_same(at, goal) || *vias != '\n'; legs++) {
		struct cell to = *vias == '\n' ? goal : next_cell(&vias);
		long way = way_towards(at, to);

		require(legs == 0 || way != facing || maze.moves == KNIGHT, "a via is no turn");
		for (; !is_same(at, to); at = after(at, way)) {
			cost += step_cost(at, facing, way);
			require(cost < FAR, "the route meets a wall");
			facing = way;
		}
	}
	return cost;
}

static void forget_ends(void)
{
	memset(is_start, 0, sizeof is_start);
	memset(is_goal, 0, sizeof is_goal);
}

static void add_end(bool ends[MAX_SIDE][MAX_SIDE], char **fields)
{
	struct cell at = next_cell(fields);

	ends[at.row][at.col] = true;
}

/* The fields are the two ends, the cost, and the vias. */
static void check_result(char *fields)
{
	struct cell start = next_cell(&fields);
	struct cell goal = next_cell(&fields);
	long double stated = next_cost(&fields, "none");

	require(is_start[start.row][start.col] && is_goal[goal.row][goal.col], "an end is wrong");
	require_equal(stated, least_at_a_goal(), "the cost is not the least");
	if (stated < FAR) {
		long double walked = walk(start, goal, fields + strspn(fields, " via"));

		require_equal(walked, least_at_a_goal(), "the route costs more");
	}
}

static void check_trip(char *fields)
{
	char *rest = fields;

	trips++;
	if (fields_of("trip any ")) {
		fields += strlen("any ");
	} else {
		forget_ends();
		add_end(is_start, &rest);
		add_end(is_goal, &rest);
	}
	search();
	if (fields_of("trip any none"))
		require(least_at_a_goal() >= FAR, "there is a route");
	else
		check_result(fields);
}

static void check_times(char *fields)
{
	for (long col = 0; col < maze.cols; col++) {
		long double stated = next_cost(&fields, "-");

		require_equal(stated, least_at(maze.time_row, col), "a time is wrong");
	}
	maze.time_row++;
}

static long double next_cell_cost(char **fields, bool is_separated)
{
	if (is_separated && **fields != '#')
		return strtold(*fields, fields);

	char symbol = *(*fields)++;

	if (symbol == '#')
		return WALL;
	return symbol == '.' ? 1 : symbol - '0';
}

static void add_row(char *fields, bool is_separated)
{
	maze.has_fractions |= is_separated && strchr(fields, '.') != NULL;
	for (maze.cols = 0; *fields != '\n'; maze.cols++) {
		costs[maze.rows][maze.cols] = next_cell_cost(&fields, is_separated);
		fields += strspn(fields, " ");
	}
	maze.rows++;
}

static void read_rule(void)
{
	static const char *const moves[] = {"neighbours 4", "neighbours 8", "neighbours king",
	                                    "neighbours raster", "neighbours knight"};
	static const char *const headings[] = {"heading north", "heading east", "heading south",
	                                       "heading west"};
	char *bend = fields_of("bend ");

	for (enum moves i = FOUR; i <= KNIGHT; i++)
		if (fields_of(moves[i]))
			maze.moves = i;
	for (long i = 0; i < 4; i++)
		if (fields_of(headings[i]))
			maze.heading = 2 * i;
	if (bend)
		maze.bend = next_number(&bend);
	if (fields_of("inclusive"))
		maze.inclusive = true;
}

int main(void)
{
	for (char *fields; next_line();) {
		if (fields_of("grid ")) {
			maze = (struct rules){.heading = ANY};
			forget_ends();
		} else if ((fields = fields_of("row "))) {
			add_row(fields, false);
		} else if ((fields = fields_of("cost "))) {
			add_row(fields, true);
		} else if ((fields = fields_of("start "))) {
			add_end(is_start, &fields);
		} else if ((fields = fields_of("goal "))) {
			add_end(is_goal, &fields);
		} else if ((fields = fields_of("trip "))) {
			check_trip(fields);
		} else if ((fields = fields_of("time "))) {
			check_times(fields);
		} else {
			read_rule();
		}
	}
	printf("%ld\n", trips);
	return 0;
}
