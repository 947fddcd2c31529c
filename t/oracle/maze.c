/*
 * Checks each solved maze of a stream, and prints how many trips it checked. The costs come from
 * relaxing every step, in every heading, until nothing changes. Each route is walked step by step.
 */
#include "lines.h"

enum { MAX_SIDE = 200, WALL = -1, WAYS = 8, ANY = -1 };

#define FAR 1e30L

/* Clockwise from north, in eighths of a turn. */
static const long downs[WAYS] = {-1, -1, 0, 1, 1, 1, 0, -1},
		  acrosses[WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};

static long costs[MAX_SIDE][MAX_SIDE], rows, cols, bend, heading, time_row, trips;
static bool diagonal, inclusive;
static long double best[MAX_SIDE][MAX_SIDE][WAYS]; /* to stand there, facing that way */

static void require(bool holds, const char *fault)
{
	if (!holds) {
		printf("trip %ld: %s\n", trips, fault);
		exit(1);
	}
}

static bool is_open(long row, long col)
{
	return row >= 0 && row < rows && col >= 0 && col < cols && costs[row][col] != WALL;
}

static long double step_cost(long row, long col, long facing, long way)
{
	long to_row = row + downs[way], to_col = col + acrosses[way], eighths = labs(way - facing);
	long turns = facing == ANY ? 0 : (eighths > 4 ? WAYS - eighths : eighths) / 2;

	if ((way % 2 && !diagonal) || !is_open(to_row, to_col) || !is_open(row, to_col) ||
	    !is_open(to_row, col))
		return FAR;
	return (long double)(turns * bend) +
	       (long double)costs[to_row][to_col] * (way % 2 ? 1.41421356237309504880L : 1);
}

static bool relax(long row, long col, long facing)
{
	bool changed = false;

	for (long way = 0; way < WAYS && best[row][col][facing] < FAR; way++) {
		long double cost = best[row][col][facing] + step_cost(row, col, facing, way);

		if (cost < FAR && cost < best[row + downs[way]][col + acrosses[way]][way]) {
			best[row + downs[way]][col + acrosses[way]][way] = cost;
			changed = true;
		}
	}
	return changed;
}

static void search(long row, long col)
{
	long states = rows * cols * WAYS;

	for (long i = 0; i < states; i++)
		best[i / WAYS / cols][i / WAYS % cols][i % WAYS] = FAR;
	for (long way = 0; way < WAYS; way += 2)
		if (heading == ANY || way == heading)
			best[row][col][way] = (long double)(inclusive * costs[row][col]);
	for (long changed = 1, pass = 0; changed; pass++) {
		changed = 0;
		for (long count = 0; count < states; count++) {
			long i = pass % 2 ? states - 1 - count : count;

			changed |= relax(i / WAYS / cols, i / WAYS % cols, i % WAYS);
		}
	}
}

static void require_least(long double stated, long row, long col, const char *fault)
{
	long double least = FAR;

	for (long way = 0; way < WAYS; way++)
		least = best[row][col][way] < least ? best[row][col][way] : least;
	long double slack = diagonal && least < FAR ? 6e-9L + least * 1e-12L : 0;

	require(stated <= least + slack && stated >= least - slack, fault);
}

static long double next_cost(char **fields, const char *none)
{
	*fields += strspn(*fields, " ");
	if (strncmp(*fields, none, strlen(none)) != 0)
		return strtold(*fields, fields);
	*fields += strlen(none);
	return FAR;
}

static long sign(long number)
{
	return (number > 0) - (number < 0);
}

static void check_trip(char *fields)
{
	long row = next_number(&fields) - 1, col = next_number(&fields) - 1;
	long goal_row = next_number(&fields) - 1, goal_col = next_number(&fields) - 1;
	long double stated = next_cost(&fields, "none"),
		    walked = (long double)(inclusive * costs[row][col]);

	trips++;
	search(row, col);
	require_least(stated, goal_row, goal_col, "the cost is not the least");
	fields += strspn(fields, " via");
	for (long facing = heading, legs = 0;
	     stated < FAR && (row != goal_row || col != goal_col || *fields != '\n'); legs++) {
		long to_row = *fields == '\n' ? goal_row : next_number(&fields) - 1;
		long to_col = *fields == '\n' ? goal_col : next_number(&fields) - 1, way = 0;

		while (way < WAYS &&
		       (downs[way] != sign(to_row - row) || acrosses[way] != sign(to_col - col)))
			way++;
		require(way < WAYS && (legs == 0 || way != facing),
		        "a via is no change of direction");
		for (; row != to_row || col != to_col; row += downs[way], col += acrosses[way]) {
			walked += step_cost(row, col, facing, way);
			require(walked < FAR, "the route meets a wall");
			facing = way;
		}
	}
	require_least(stated < FAR ? walked : FAR, goal_row, goal_col, "the route costs more");
}

static void add_row(char *fields, bool is_separated)
{
	for (cols = 0; *fields != '\n'; cols++, fields += *fields == ' ')
		if (is_separated && *fields != '#')
			costs[rows][cols] = next_number(&fields);
		else
			costs[rows][cols] = *fields++ == '#'    ? WALL
			                    : fields[-1] == '.' ? 1
			                                        : fields[-1] - '0';
	rows++;
}

int main(void)
{
	for (char *fields; next_line();) {
		if (fields_of("grid ")) {
			rows = bend = time_row = diagonal = inclusive = 0;
			heading = ANY;
		}
		diagonal |= fields_of("neighbours 8") != NULL;
		inclusive |= fields_of("inclusive") != NULL;
		if ((fields = fields_of("bend ")))
			bend = next_number(&fields);
		if ((fields = fields_of("heading ")))
			heading = *fields == 'n' ? 0 : *fields == 'e' ? 2 : *fields == 's' ? 4 : 6;
		if ((fields = fields_of("row ")) || (fields = fields_of("cost ")))
			add_row(fields, *line == 'c');
		if ((fields = fields_of("trip ")))
			check_trip(fields);
		if ((fields = fields_of("time "))) {
			for (long col = 0; col < cols; col++)
				require_least(next_cost(&fields, "-"), time_row, col,
				              "a time is wrong");
			time_row++;
		}
	}
	printf("%ld\n", trips);
	return 0;
}
