/* The mirror puzzle, by relaxing (cell, heading) from a queue. */
#include "mistake.h"

enum {
	NONE,
	SEEN_BY_CELL,    /* a cell is closed to other headings once a cheaper beam has been there */
	FIRST_VISIT,     /* plain breadth-first search, as if each step cost the same */
	FIRST_ARRIVAL,   /* stops when it first meets the door */
	MUST_TURN,       /* never passes a site straight */
	TURN_ANYWHERE,   /* takes open ground for a site */
	ONE_HAND,        /* only turns right */
	ONE_HEADING,     /* leaves the door by the first open side only */
	DOOR_ON_BORDER,  /* leaves the door inwards from the border that it expects to be on */
	ANY_DOOR,        /* takes light that comes back to its own door for an answer */
	ADJACENT_DOORS,  /* starts beside the door, and never looks at that cell */
	THROUGH_WALLS,   /* forgets the walls */
	WRAPS_ROUND,     /* steps from the end of a row to the start of the next */
	SMALL_INFINITY,  /* thinks that no answer passes 100 */
	COUNT_IN_A_BYTE, /* keeps the answer in eight bits */
	SHORT_ARRAY,     /* has room for 49 rows */
	ONE_MORE,        /* counts the straight runs */
	SHORT_QUEUE,     /* has room for 20,000 entries, and does not reuse them */
	MISTAKES,
};

static const char *const names[MISTAKES] = {
	[SEEN_BY_CELL] = "seen-by-cell",
	[FIRST_VISIT] = "first-visit",
	[FIRST_ARRIVAL] = "first-arrival",
	[MUST_TURN] = "must-turn",
	[TURN_ANYWHERE] = "turn-anywhere",
	[ONE_HAND] = "one-hand",
	[ONE_HEADING] = "one-heading",
	[DOOR_ON_BORDER] = "door-on-border",
	[ANY_DOOR] = "any-door",
	[ADJACENT_DOORS] = "adjacent-doors",
	[THROUGH_WALLS] = "through-walls",
	[WRAPS_ROUND] = "wraps-round",
	[SMALL_INFINITY] = "small-infinity",
	[COUNT_IN_A_BYTE] = "count-in-a-byte",
	[SHORT_ARRAY] = "short-array",
	[ONE_MORE] = "one-more",
	[SHORT_QUEUE] = "short-queue",
};

enum { MAX_SIDE = 50, STATES = 4 * MAX_SIDE * MAX_SIDE, INFINITE = 1 << 20 };

static char cells[MAX_SIDE * MAX_SIDE + 1];
static int side, from, to, best = INFINITE, costs[STATES];
static int queue[STATES + 1], head, tail;
static bool queued[STATES];

/* Returns the next cell in that direction, or -1 if light cannot go there. */
static int step(int cell, int heading)
{
	static const int row_steps[] = {-1, 0, 1, 0};
	static const int col_steps[] = {0, 1, 0, -1};
	int row = cell / side + row_steps[heading];
	int col = cell % side + col_steps[heading];
	int next = row * side + col;

	if (next < 0 || next >= side * side || (mistake != WRAPS_ROUND && (col < 0 || col >= side)))
		return -1;
	return cells[next] == '*' && mistake != THROUGH_WALLS ? -1 : next;
}

static void offer(int cell, int heading, int cost)
{
	int state = 4 * cell + heading;

	if (cost >= costs[state] || (mistake == FIRST_VISIT && costs[state] < INFINITE))
		return;
	costs[state] = cost;
	if (!queued[state]) {
		if (mistake == SHORT_QUEUE && tail == 20000)
			abort();
		queued[state] = true;
		queue[tail++ % STATES] = state;
	}
}

static bool was_beaten(int cell, int cost)
{
	for (int heading = 0; heading < 4; heading++)
		if (costs[4 * cell + heading] < cost)
			return true;
	return false;
}

static void arrive(int cell, int heading, int cost)
{
	bool is_site = cells[cell] == '!' || (mistake == TURN_ANYWHERE && cells[cell] == '.');

	if (cells[cell] == '#') {
		if ((cell == to || mistake == ANY_DOOR) && cost < best &&
		    (mistake != FIRST_ARRIVAL || best == INFINITE))
			best = cost;
		return;
	}
	if (mistake == SEEN_BY_CELL && was_beaten(cell, cost))
		return;
	if (!is_site || mistake != MUST_TURN)
		offer(cell, heading, cost);
	if (is_site)
		offer(cell, (heading + 1) % 4, cost + 1);
	if (is_site && mistake != ONE_HAND)
		offer(cell, (heading + 3) % 4, cost + 1);
}

/* Returns whether the door is on the border that is behind light with this heading. */
static bool faces_inwards(int heading)
{
	int row = from / side;
	int col = from % side;
	const bool on_border[] = {row == side - 1, col == 0, row == 0, col == side - 1};

	return on_border[heading];
}

static void leave_door(void)
{
	for (int heading = 0; heading < 4; heading++) {
		int next = step(from, heading);

		if (next < 0 || (mistake == DOOR_ON_BORDER && !faces_inwards(heading)) ||
		    (mistake == ADJACENT_DOORS && next == to))
			continue;
		offer(from, heading, 0);
		if (mistake == ONE_HEADING)
			return;
	}
}

int main(int argc, char **argv)
{
	(void)argc;
	choose_mistake(argv, names, MISTAKES);
	side = read_number();
	if (mistake == SHORT_ARRAY && side == MAX_SIDE)
		abort();
	for (char *row = cells; scanf("%50s", row) == 1;)
		row += side;
	from = (int)(strchr(cells, '#') - cells);
	to = (int)(strrchr(cells, '#') - cells);
	for (int state = 0; state < STATES; state++)
		costs[state] = INFINITE;
	leave_door();
	for (; head < tail; head++) {
		int state = queue[head % STATES];
		int next = step(state / 4, state % 4);

		queued[state] = false;
		if (next >= 0)
			arrive(next, state % 4, costs[state]);
	}
	if (mistake == SMALL_INFINITY && best > 100)
		best = 100;
	if (mistake == COUNT_IN_A_BYTE)
		best %= 256;
	if (mistake == ONE_MORE)
		best++;
	printf("%d\n", best);
	return 0;
}
