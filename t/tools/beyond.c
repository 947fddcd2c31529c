/*
 * Writes what gridgen cannot, since the contest forbids it.
 *   beyond mirror|virus SEED COUNT SIDE   random rectangles: no route, walls, any rules
 *   beyond maze|trips SEED COUNT SIDE     the same for mazes: one trip, perhaps of many ends, or
 * five beyond blocks DIGITS LENGTH           every chain of those digits, up to the length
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

/* Each cost is a whole number of units, from min to max. */
struct cost_range {
	size_t min, max;
	double unit;
};

static void print_costs(size_t rows, size_t cols)
{
	static const struct cost_range ranges[] = {
		{.min = 1, .max = 1, .unit = 1},
		{.min = 1, .max = 1, .unit = 1},
		{.min = 1, .max = 1, .unit = 1},
		{.min = 0, .max = 0, .unit = 1},
		{.min = 7, .max = 7, .unit = 1},
		{.min = 0, .max = 1, .unit = 1},
		{.min = 1, .max = 2, .unit = 1},
		{.min = 0, .max = 9, .unit = 1},
		{.min = 1, .max = 9, .unit = 1},
		{.min = 0, .max = 30, .unit = 1},
		{.min = 0, .max = 255, .unit = 1},
		{.min = 253, .max = 256, .unit = 1},
		{.min = 999998, .max = 1000000, .unit = 1},
		{.min = 0, .max = 1000000, .unit = 1},
		{.min = 1, .max = 1, .unit = 0.3},
		{.min = 0, .max = 8, .unit = 0.25},
		{.min = 100, .max = 220, .unit = 0.01},
		{.min = 1000, .max = 100000, .unit = 0.001},
		{.min = 1, .max = 20, .unit = 0.00000001},
	};
	struct cost_range range = PICK(ranges);
	bool has_outliers = roll(6) == 0;

	for (size_t i = 0; i < rows * cols; i++) {
		double cost = (double)(range.min + roll(range.max - range.min + 1)) * range.unit;

		if (has_outliers && roll(8) == 0)
			cost = (double)roll(1000001);
		fputs(i % cols ? " " : "\ncost ", stdout);
		if (cells[i] == '#')
			putchar('#');
		else
			printf("%.8f", cost);
	}
}

static void print_end(const char *prefix, size_t rows, size_t cols)
{
	size_t cell = open_cell(rows * cols);

	printf("%s %zu %zu", prefix, cell / cols + 1, cell % cols + 1);
}

static void print_many_ends(size_t rows, size_t cols)
{
	for (size_t starts = 1 + roll(4); starts > 0; starts--)
		print_end("\nstart", rows, cols);
	for (size_t goals = 1 + roll(4); goals > 0; goals--)
		print_end("\ngoal", rows, cols);
	fputs("\ntrip any", stdout);
}

static void print_maze(size_t rows, size_t cols, size_t trips)
{
	static const char *const rules[] = {
		"neighbours 4",      "neighbours 4", "neighbours 4",    "neighbours 8",
		"neighbours 8",      "bend 1",       "neighbours king", "neighbours raster",
		"neighbours knight", "bend 7",       "bend 1000000",
	};
	static const char *const headings[] = {"north", "east", "south", "west", "any"};

	scatter(rows * cols, '#', roll(40));
	puts(PICK(rules));
	fputs(roll(2) ? "inclusive\n" : "", stdout);
	printf("heading %s", PICK(headings));
	if (trips == 1 && roll(3) == 0) {
		print_many_ends(rows, cols);
	} else {
		for (size_t trip = 0; trip < trips; trip++) {
			print_end("\ntrip", rows, cols);
			print_end("", rows, cols);
		}
	}
	print_costs(rows, cols);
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
