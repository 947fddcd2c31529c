/*
 * The baselines for gridpath, on bare rows.
 *   maze <ROWS            corner to corner: breadth-first, or Dijkstra's search for digits
 *   maze TRIPS 4|8 <ROWS  with so many neighbours, by A*
 */
#include <stdbool.h>

#include "contest.h"
#include "heap.h"

enum { MAX_CELLS = 4002 * 4002 };

#define ROOT_TWO 1.4142135623730951

static char grid[MAX_CELLS]; /* with 0 for a wall, and walls all round */
static int32_t width, rows;
static bool has_diagonals;

static int32_t corner_to_corner(bool weighted)
{
	int32_t start = width + 1, goal = rows * width + width - 1,
		steps[] = {-width, width, -1, 1};
	static int32_t costs[MAX_CELLS], queue[MAX_CELLS]; /* each cost is one too many */
	size_t head = 0, tail = 0;

	costs[start] = 1;
	for (queue[tail++] = start; (head < tail || heap_length) && !costs[goal];) {
		int32_t at = head < tail ? queue[head++] : pop().row;

		for (size_t way = 0; way < 4; way++) {
			int32_t next = at + steps[way];

			if (!grid[next] || costs[next])
				continue;
			costs[next] = costs[at] + (grid[next] == '.' ? 1 : grid[next] - '0');
			if (weighted)
				push((struct entry){.time = costs[next], .row = next});
			else
				queue[tail++] = next;
		}
	}
	return costs[goal] - 1;
}

static int64_t key(double cost, int32_t at, int32_t goal)
{
	int32_t down = abs(at / width - goal / width), across = abs(at % width - goal % width);

	int32_t diagonals = down < across ? down : across;
	double rest = down + across - (has_diagonals ? (2 - ROOT_TWO) * diagonals : 0);

	return (int64_t)(1e9 * (cost + rest));
}

static double travel(int32_t start, int32_t goal, int32_t trip)
{
	static int32_t seen[MAX_CELLS], done[MAX_CELLS];
	static double costs[MAX_CELLS];

	heap_length = 0;
	costs[start] = 0;
	for (push((struct entry){.row = start}); heap_length && done[goal] != trip;) {
		int32_t at = pop().row;

		for (int32_t way = 0; way < 9 && done[at] != trip; way++) {
			int32_t down = (way / 3 - 1) * width, across = way % 3 - 1,
				next = at + down + across;
			double cost = costs[at] + (down && across ? ROOT_TWO : 1);

			if (down && across && !has_diagonals)
				continue;
			if (next == at || !grid[next] || !grid[at + down] || !grid[at + across] ||
			    done[next] == trip || (seen[next] == trip && costs[next] <= cost))
				continue;
			seen[next] = trip;
			costs[next] = cost;
			push((struct entry){.time = key(cost, next, goal), .row = next});
		}
		done[at] = trip;
	}
	return done[goal] == trip ? costs[goal] : -1;
}

int main(int argc, char **argv)
{
	static char line[4002];
	bool weighted = false;

	while (fgets(line, sizeof line, stdin)) {
		width = (int32_t)strlen(line);
		weighted = weighted || strpbrk(line, "0123456789");
		rows++;
		for (int32_t col = 1; col < width; col++)
			grid[rows * width + col] = (char)(line[col - 1] == '#' ? 0 : line[col - 1]);
	}
	heap = allocate(MAX_CELLS, sizeof *heap);
	has_diagonals = argc == 3 && strcmp(argv[2], "8") == 0;
	if (argc == 1)
		printf("%d\n", corner_to_corner(weighted));
	else if (freopen(argv[1], "r", stdin) && width)
		for (int32_t trip = 1; ungetc(getchar(), stdin) != EOF; trip++, getchar()) {
			int32_t ends[4];

			for (size_t i = 0; i < 4; i++)
				ends[i] = read_number();
			printf("%.8f\n",
			       travel(ends[0] * width + ends[1], ends[2] * width + ends[3], trip));
		}
	return 0;
}
