/* The baseline for mirrorbfs: a 0-1 breadth-first search over (cell, heading). */
#include "contest.h"

struct state {
	int32_t row, col, heading;
	uint32_t cost;
};

struct stack {
	struct state *states;
	size_t count;
};

static char *grid;
static uint32_t *best;

/* The deque is two stacks: states at this cost, and states at the next. */
static struct stack now, next;

static inline void offer(struct stack *stack, size_t cell, struct state state)
{
	uint32_t *known = &best[4 * cell + (size_t)state.heading];

	if (*known > state.cost) {
		*known = state.cost;
		stack->states[stack->count++] = state;
	}
}

static long search(int32_t side, size_t to)
{
	static const int32_t down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};

	while (now.count || next.count) {
		if (now.count == 0) {
			struct stack spent = now;

			now = next;
			next = spent;
		}
		struct state s = now.states[--now.count];

		s.row += down[s.heading];
		s.col += across[s.heading];
		if (s.row < 0 || s.row >= side || s.col < 0 || s.col >= side)
			continue;
		size_t cell = (size_t)s.row * (size_t)side + (size_t)s.col;

		if (cell == to)
			return s.cost;
		if (grid[cell] != '*')
			offer(&now, cell, s);
		for (int32_t turn = 1; grid[cell] == '!' && turn < 4; turn += 2)
			offer(&next, cell,
			      (struct state){s.row, s.col, (s.heading + turn) % 4, s.cost + 1});
	}
	return -1;
}

int main(void)
{
	size_t side = (size_t)read_number(), states = 4 * side * side;

	grid = read_grid(side, side);
	best = memset(allocate(states, sizeof *best), 0xff, states * sizeof *best);
	now.states = allocate(states, sizeof *now.states);
	next.states = allocate(states, sizeof *next.states);
	size_t from = (size_t)(strchr(grid, '#') - grid);

	for (int32_t heading = 0; heading < 4; heading++)
		offer(&now, from,
		      (struct state){(int32_t)(from / side), (int32_t)(from % side), heading, 0});
	printf("%ld\n", search((int32_t)side, (size_t)(strrchr(grid, '#') - grid)));
	return 0;
}
