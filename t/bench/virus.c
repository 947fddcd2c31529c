/* The baseline for virusspread: Dijkstra's method with a binary heap. */
#include "contest.h"
#include "heap.h"

static char *grid;
static int64_t *fall;

static void spread(int32_t rows, int32_t cols, int64_t deadline, int64_t delay)
{
	static const int32_t down[] = {-1, 1, 0, 0}, across[] = {0, 0, -1, 1};

	while (heap_length) {
		struct entry from = pop();

		for (size_t way = 0; way < 4; way++) {
			int32_t row = from.row + down[way], col = from.col + across[way];

			if (row < 0 || row >= rows || col < 0 || col >= cols)
				continue;
			size_t cell = (size_t)row * (size_t)cols + (size_t)col;
			int64_t time = from.time + 1 + (grid[cell] == '#' ? delay : 0);

			if (time <= deadline && time < fall[cell]) {
				fall[cell] = time;
				push((struct entry){time, row, col});
			}
		}
	}
}

int main(void)
{
	size_t rows = (size_t)read_number(), cols = (size_t)read_number(), safe = 0;
	int64_t deadline = read_number(), delay = read_number();

	read_number();
	read_number();
	grid = read_grid(rows, cols);
	fall = allocate(rows * cols, sizeof *fall);
	heap = allocate(rows * cols, sizeof *heap);
	for (size_t cell = 0; cell < rows * cols; cell++) {
		fall[cell] = grid[cell] == '*' ? 0 : INT64_MAX;
		if (grid[cell] == '*')
			push((struct entry){0, (int32_t)(cell / cols), (int32_t)(cell % cols)});
	}
	spread((int32_t)rows, (int32_t)cols, deadline, delay);
	for (size_t row = 0; row < rows; row++)
		for (size_t col = 0; col < cols; col++)
			if (fall[row * cols + col] > deadline) {
				printf("%d %d\n", (int)row + 1, (int)col + 1);
				safe++;
			}
	if (safe == 0)
		puts("-1");
	return 0;
}
