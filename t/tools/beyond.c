/*
 * Writes what gridgen cannot, since the contest forbids it.
 *   beyond mirror|virus SEED COUNT SIDE   random rectangles: no route, walls, any rules
 *   beyond maze|trips SEED COUNT SIDE     the same for mazes, with one trip or with five
 *   beyond blocks DIGITS LENGTH           every chain of those digits, up to the length
 */
#include <stdio.h>
#include <string.h>

#include "dice.h"

enum { MAX_SIDE = 200, MAX_LENGTH = 9, CHAINS_PER_RECORD = 5000 };

static char cells[MAX_SIDE * MAX_SIDE];

static void scatter(size_t count, char symbol, size_t percent)
{
	for (size_t i = 0; i < count; i++)
		if (roll(100) < percent)
			cells[i] = symbol;
}

static void make_house(size_t count)
{
	size_t door = roll(count);

	scatter(count, '!', roll(101));
	scatter(count, '*', roll(45));
	cells[door] = cells[(door + 1 + roll(count - 1)) % count] = '#';
}

static void make_campus(size_t count, size_t side)
{
	scatter(count, '#', roll(101));
	scatter(count, '@', roll(2) ? 0 : roll(40));
	for (size_t sources = roll(5); sources > 0; sources--)
		cells[roll(count)] = '*';
	if (roll(4))
		printf("deadline %zu\n", roll(3 * side));
	if (roll(4))
		printf("delay %zu\n", roll(roll(2) ? 3 : 20));
	if (roll(3) == 0)
		puts("neighbours 8");
}

static size_t open_cell(size_t count)
{
	size_t cell = roll(count);

	cells[cell] = '.';
	return cell;
}

static void print_maze(size_t rows, size_t cols, size_t trips)
{
	static const size_t ranges[][2] = {{1, 1},      {1, 1}, {1, 1}, {0, 0},  {7, 7},
	                                   {0, 1},      {0, 9}, {1, 9}, {0, 30}, {999998, 1000000},
	                                   {0, 1000000}};
	static const char *const rules[] = {
		"",         "",         "neighbours 8\n", "neighbours 8\n",
		"bend 1\n", "bend 7\n", "bend 1000000\n"};
	static const char *const headings[] = {"north", "east", "south", "west", "any"};
	const size_t *range = PICK(ranges);

	scatter(rows * cols, '#', roll(40));
	fputs(PICK(rules), stdout);
	printf("heading %s\n", PICK(headings));
	fputs(roll(2) ? "inclusive\n" : "", stdout);
	for (size_t end = 0; end < 2 * trips; end++) {
		size_t cell = open_cell(rows * cols);

		printf(end % 2 ? " %zu %zu\n" : "trip %zu %zu", cell / cols + 1, cell % cols + 1);
	}
	for (size_t i = 0; i < rows * cols; i++) {
		fputs(i % cols ? " " : "\ncost ", stdout);
		if (cells[i] == '#')
			putchar('#');
		else
			printf("%zu", range[0] + roll(range[1] - range[0] + 1));
	}
	puts("\nend");
}

static void print_grids(const char *kind, size_t count, size_t side)
{
	for (size_t index = 1; index <= count; index++) {
		size_t rows = 1 + roll(side), cols = 1 + roll(side);

		cols += rows * cols == 1;
		printf("grid 1 %s\nname random %zu\nsize %zu %zu\n",
		       strcmp(kind, "trips") == 0 ? "maze" : kind, index, rows, cols);
		memset(cells, '.', rows * cols);
		if (strcmp(kind, "maze") == 0 || strcmp(kind, "trips") == 0) {
			print_maze(rows, cols, *kind == 'm' ? 1 : 5);
			continue;
		}
		if (strcmp(kind, "mirror") == 0)
			make_house(rows * cols);
		else
			make_campus(rows * cols, side);
		for (size_t row = 0; row < rows; row++)
			printf("row %.*s\n", (int)cols, cells + row * cols);
		puts("end");
	}
}

static void print_every_chain(const char *digits, size_t longest)
{
	size_t base = strlen(digits), number = 0;

	puts("grid 1 blocks\nname every");
	for (size_t length = 1, count = base; length <= longest; length++, count *= base)
		for (size_t index = 0; index < count; index++) {
			char chain[MAX_LENGTH + 1] = "";

			for (size_t i = 0, rest = index; i < length; i++, rest /= base)
				chain[i] = digits[rest % base];
			if (++number % CHAINS_PER_RECORD == 0)
				puts("more\nend\ngrid 1 blocks\nname every");
			printf("chain %zu %s\n", number, chain);
		}
	puts("end");
}

int main(int argc, char **argv)
{
	if (argc == 4 && number_of(argv[3]) <= MAX_LENGTH) {
		print_every_chain(argv[2], number_of(argv[3]));
	} else if (argc == 5 && number_of(argv[4]) <= MAX_SIDE) {
		seed_dice(number_of(argv[2]));
		print_grids(argv[1], number_of(argv[3]), number_of(argv[4]));
	} else {
		return 2;
	}
	return 0;
}
