/* The virus puzzle, by Dijkstra's method with a list of cells for each hour. */
#include "mistake.h"

enum {
	NONE,
	SAFE_AT_DEADLINE, /* takes a cell that falls at the deadline for safe */
	NO_DELAY,
	SHORT_DELAY,     /* counts the step into a building as part of its delay */
	SOLID_BUILDINGS, /* a fallen building infects nothing */
	FIRST_VISIT,     /* plain breadth-first search, as if each step cost the same */
	ONE_SOURCE,
	NEEDS_SOURCE, /* says -1 when there is no source */
	NO_MINUS_ONE, /* says nothing when no cell is safe */
	DIAGONALS,
	WRAPS_ROUND,      /* steps from the end of a row to the start of the next */
	COLUMN_ORDER,     /* lists the safe cells column by column */
	SQUARE_ONLY,      /* bounds the columns by the count of rows */
	SMALL_INFINITY,   /* thinks that no time passes 1,000 */
	SHORT_ARRAY,      /* has room for 999 columns */
	SWEEPS_HOURLY,    /* right, but looks at every cell in every hour */
	COUNTS_DOWN,      /* right, but looks at every waiting building in every hour */
	JUMPS_AND_COUNTS, /* the same, but skips the hours in which nothing falls */
	TAKES_AGAIN,      /* right, but queues a cell again whenever its hour improves */
	LONG_DELAY,
	LATE_DEADLINE,
	LAST_SOURCE,
	NEVER_FALLS, /* a building holds out for good */
	FROM_ZERO,
	COLUMN_FIRST,
	MISTAKES,
};

static const char *const names[MISTAKES] = {
	[SAFE_AT_DEADLINE] = "safe-at-deadline",
	[NO_DELAY] = "no-delay",
	[SHORT_DELAY] = "short-delay",
	[SOLID_BUILDINGS] = "solid-buildings",
	[FIRST_VISIT] = "first-visit",
	[ONE_SOURCE] = "one-source",
	[NEEDS_SOURCE] = "needs-source",
	[NO_MINUS_ONE] = "no-minus-one",
	[DIAGONALS] = "diagonals",
	[WRAPS_ROUND] = "wraps-round",
	[COLUMN_ORDER] = "column-order",
	[SQUARE_ONLY] = "square-only",
	[SMALL_INFINITY] = "small-infinity",
	[SHORT_ARRAY] = "short-array",
	[SWEEPS_HOURLY] = "sweeps-hourly",
	[COUNTS_DOWN] = "counts-down",
	[JUMPS_AND_COUNTS] = "jumps-and-counts",
	[TAKES_AGAIN] = "takes-again",
	[LONG_DELAY] = "long-delay",
	[LATE_DEADLINE] = "late-deadline",
	[LAST_SOURCE] = "last-source",
	[NEVER_FALLS] = "never-falls",
	[FROM_ZERO] = "from-zero",
	[COLUMN_FIRST] = "column-first",
};

enum { MAX_SIDE = 1000, MAX_HOURS = 2000 };

static const int steps[8][2] = {
	{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1},
};

static char cells[MAX_SIDE * MAX_SIDE + 1];
static int rows, cols, deadline, delay;

/* These hold an hour plus one, or a cell plus one, so that 0 can mean none. */
static int fall[MAX_SIDE * MAX_SIDE], first_in[MAX_HOURS + 3], next_in[MAX_SIDE * MAX_SIDE];
static long waiting; /* cells that are reached, and have not fallen */

static void schedule(int cell, int hour, int turn)
{
	if (fall[cell] || hour > deadline || (mistake == NEVER_FALLS && cells[cell] == '#') ||
	    (mistake == SMALL_INFINITY && hour > 1000))
		return;
	fall[cell] = hour + 1;
	waiting++;
	next_in[cell] = first_in[turn];
	first_in[turn] = cell + 1;
}

static void spread_from(int cell, int turn)
{
	if (mistake == SOLID_BUILDINGS && cells[cell] == '#')
		return;
	for (int i = 0; i < (mistake == DIAGONALS ? 8 : 4); i++) {
		int col = cell % cols + steps[i][1];
		int next = cell + steps[i][0] * cols + steps[i][1];

		if (next < 0 || next >= rows * cols || (mistake == SQUARE_ONLY && col >= rows) ||
		    (mistake != WRAPS_ROUND && (col < 0 || col >= cols)))
			continue;
		int hour = fall[cell] + (cells[next] == '#' ? delay : 0);

		schedule(next, hour, mistake == FIRST_VISIT ? turn + 1 : hour);
	}
}

/* The slow methods get the right answer the quick way, and are charged for their own steps. */
static void pass_turn(int turn)
{
	if (mistake == SWEEPS_HOURLY)
		take_steps((long)rows * cols);
	if (mistake == COUNTS_DOWN || (mistake == JUMPS_AND_COUNTS && first_in[turn]))
		take_steps(waiting);
	for (int entry = first_in[turn]; entry; entry = next_in[entry - 1], waiting--)
		spread_from(entry - 1, turn);
}

/* This is the whole of the other method: a plain queue, which holds a cell at most once. */
static void spread_with_plain_queue(void)
{
	enum { CAPACITY = MAX_SIDE * MAX_SIDE + 1 };
	static int queue[CAPACITY];
	static bool is_queued[CAPACITY];
	int tail = 0;

	for (int cell = 0; cell < rows * cols; cell++)
		if (fall[cell])
			queue[tail++] = cell;
	for (int head = 0; head != tail; head = (head + 1) % CAPACITY) {
		int cell = queue[head];

		is_queued[cell] = false;
		take_steps(4);
		for (int i = 0; i < 4; i++) {
			int row = cell / cols + steps[i][0];
			int col = cell % cols + steps[i][1];
			int next = row * cols + col;

			if (row < 0 || row >= rows || col < 0 || col >= cols)
				continue;
			int hour = fall[cell] + (cells[next] == '#' ? delay : 0);

			if (hour > deadline || (fall[next] && fall[next] <= hour + 1))
				continue;
			fall[next] = hour + 1;
			if (!is_queued[next]) {
				is_queued[next] = true;
				queue[tail] = next;
				tail = (tail + 1) % CAPACITY;
			}
		}
	}
}

static void print_safe_cells(bool has_source)
{
	int safe = 0;

	for (int i = 0; i < rows * cols && (has_source || mistake != NEEDS_SOURCE); i++) {
		int cell = mistake == COLUMN_ORDER ? i % rows * cols + i / rows : i;

		if (!fall[cell]) {
			int first_number = mistake == FROM_ZERO ? 0 : 1;
			int row = cell / cols + first_number;
			int col = cell % cols + first_number;

			if (mistake == COLUMN_FIRST)
				printf("%d %d\n", col, row);
			else
				printf("%d %d\n", row, col);
			safe++;
		}
	}
	if (safe == 0 && mistake != NO_MINUS_ONE)
		puts("-1");
}

static void read_rules(void)
{
	deadline = read_number();
	delay = read_number();
	switch (mistake) {
	case SAFE_AT_DEADLINE: deadline--; break;
	case LATE_DEADLINE: deadline++; break;
	case NO_DELAY: delay = 0; break;
	case SHORT_DELAY: delay--; break;
	case LONG_DELAY: delay++; break;
	}
}

int main(int argc, char **argv)
{
	(void)argc;
	choose_mistake(argv, names, MISTAKES);
	rows = read_number();
	cols = read_number();
	read_rules();
	int sources = read_number();

	read_number();
	if (cols == 0 || (mistake == SHORT_ARRAY && cols == MAX_SIDE))
		abort();
	for (char *row = cells; scanf("%1000s", row) == 1;)
		row += cols;
	for (int cell = 0; cell < rows * cols; cell++)
		if (cells[cell] == '*' && (mistake != ONE_SOURCE || !first_in[0]) &&
		    (mistake != LAST_SOURCE || !strchr(cells + cell + 1, '*')))
			schedule(cell, 0, 0);
	if (mistake == TAKES_AGAIN)
		spread_with_plain_queue();
	else
		for (int turn = 0; turn < deadline; turn++)
			pass_turn(turn);
	print_safe_cells(sources > 0);
	return 0;
}
