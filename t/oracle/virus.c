/* Does what virusspread -a does to a stream, by looking at every cell in every hour. */
#include "lines.h"

enum { MAX_SIDE = 200, NOT_YET = -1 };

static char cells[MAX_SIDE][MAX_SIDE];
static long reached[MAX_SIDE][MAX_SIDE], fell[MAX_SIDE][MAX_SIDE];
static long rows, cols, deadline, delay, neighbours;

static bool is_threatened(long row, long col, long hour)
{
	for (long r = row - 1; r <= row + 1; r++)
		for (long c = col - 1; c <= col + 1; c++)
			if (r >= 0 && r < rows && c >= 0 && c < cols &&
			    (neighbours == 8 || r == row || c == col) && fell[r][c] != NOT_YET &&
			    fell[r][c] < hour)
				return true;
	return false;
}

/* Returns whether a cell fell in this hour. */
static bool pass_hour(long hour)
{
	bool any_fell = false;

	for (long r = 0; r < rows; r++)
		for (long c = 0; c < cols; c++) {
			if (cells[r][c] == '@' || fell[r][c] != NOT_YET)
				continue;
			if (reached[r][c] == NOT_YET &&
			    (cells[r][c] == '*' || is_threatened(r, c, hour)))
				reached[r][c] = hour;
			if (reached[r][c] != NOT_YET &&
			    hour == reached[r][c] + (cells[r][c] == '#' ? delay : 0)) {
				fell[r][c] = hour;
				any_fell = true;
			}
		}
	return any_fell;
}

static int state_of(long r, long c)
{
	if (cells[r][c] == '#')
		return fell[r][c] != NOT_YET ? 'X' : reached[r][c] != NOT_YET ? '+' : '#';
	return cells[r][c] == '.' && fell[r][c] != NOT_YET ? 'x' : cells[r][c];
}

static void print_outbreak(void)
{
	long last = 0, safe = 0;

	for (long hour = 0; (deadline == NOT_YET || hour <= deadline) && hour <= last + delay + 1;
	     hour++)
		if (pass_hour(hour))
			last = hour;
	for (long i = 0; i < rows * cols; i++)
		safe += cells[i / cols][i % cols] != '@' && fell[i / cols][i % cols] == NOT_YET;
	printf("safe %ld\nlast %ld", safe, last);
	for (long i = 0; i < rows * cols; i++)
		printf("%s%c", i % cols ? "" : "\nstate ", state_of(i / cols, i % cols));
	for (long i = 0; i < rows * cols; i++) {
		fputs(i % cols ? " " : "\ntime ", stdout);
		if (fell[i / cols][i % cols] == NOT_YET)
			putchar('-');
		else
			printf("%ld", fell[i / cols][i % cols]);
	}
	putchar('\n');
}

static void add_row(const char *row)
{
	for (cols = 0; row[cols] != '\n'; cols++) {
		cells[rows][cols] = row[cols];
		reached[rows][cols] = fell[rows][cols] = NOT_YET;
	}
	rows++;
}

int main(void)
{
	for (char *fields; next_line(); fputs(line, stdout)) {
		if (fields_of("grid ")) {
			rows = delay = neighbours = 0;
			deadline = NOT_YET;
		}
		if ((fields = fields_of("deadline ")))
			deadline = next_number(&fields);
		if ((fields = fields_of("delay ")))
			delay = next_number(&fields);
		if ((fields = fields_of("neighbours ")))
			neighbours = next_number(&fields);
		if ((fields = fields_of("row ")))
			add_row(fields);
		if (fields_of("end"))
			print_outbreak();
	}
	return 0;
}
