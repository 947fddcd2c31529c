/*
 * Writes the benchmark's inputs, the same each time.
 *   workload campus SIDE DEADLINE PERCENT_BUILDINGS SOURCES
 *   workload house SIDE
 *   workload costs|walls|city|trips SIDE     mazes, and 200 trips along that city's streets
 *   workload numbers|fractions|rubble SIDE   more mazes; the first two have separated numbers
 *   workload zeros|extremes|closed SIDE      mazes that could break linear time
 *   workload chains SHORTEST LONGEST     100 MB of them; one in ten has a piece changed
 *   workload snake|checkers|column|sites SIDE     shapes that could break linear time
 */
#include <stdio.h>
#include <string.h>

#include "../tools/dice.h"

enum { MAX_SIDE = 4000, CLEARING = 12, CHAIN_BYTES = 100000000 };

static char cells[MAX_SIDE * MAX_SIDE];
static size_t rows, cols;

static void print_rows(void)
{
	for (size_t row = 0; row < rows; row++)
		printf("%.*s\n", (int)cols, cells + row * cols);
}

static void print_campus(const char *deadline, size_t delay)
{
	size_t sources = 0, buildings = 0;

	for (size_t i = 0; i < rows * cols; i++) {
		sources += cells[i] == '*';
		buildings += cells[i] == '#';
	}
	printf("%zu %zu\n%s %zu %zu %zu\n", rows, cols, deadline, delay, sources, buildings);
	print_rows();
}

static void print_house(void)
{
	cells[0] = cells[rows * cols - 1] = '#';
	printf("%zu\n", rows);
	print_rows();
}

static void campus(char **arguments)
{
	size_t percent = number_of(arguments[2]);

	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = roll(100) < percent ? '#' : '.';
	for (size_t sources = number_of(arguments[3]); sources > 0; sources--)
		cells[roll(rows * cols)] = '*';
	print_campus(arguments[1], 7);
}

/* Neither end is walled in. */
static void clear_corners(char symbol)
{
	for (size_t row = 0; row < CLEARING; row++) {
		memset(cells + row * cols, symbol, CLEARING);
		memset(cells + (rows - row) * cols - CLEARING, symbol, CLEARING);
	}
}

static void house(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = "*!!!......"[roll(10)];
	clear_corners('!');
	print_house();
}

static void chains(char **arguments)
{
	static const char *const followers[] = {"45", "", "45", "33", "88", "33", "88", "67"};
	size_t shortest = number_of(arguments[0]), longest = number_of(arguments[1]);

	cells[0] = '1';
	for (size_t bytes = 0, length; bytes < CHAIN_BYTES; bytes += length + 2) {
		size_t least = shortest + roll(longest - shortest + 1);

		for (length = 1; length < least || !strchr("46", cells[length - 1]); length++)
			cells[length] = followers[cells[length - 1] - '1'][roll(2)];
		if (roll(10) == 0) {
			size_t place = 1 + roll(length - 1);

			cells[place] = "345678"[roll(6)];
		}
		printf("%.*s2\n", (int)length, cells);
	}
	puts("0");
}

/* One winding street of buildings between walls. */
static void snake(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++) {
		size_t row = i / cols, gap = row % 4 == 1 ? cols - 1 : 0;

		cells[i] = row % 2 == 0 || i % cols == gap ? '#' : '@';
	}
	cells[0] = '*';
	print_campus("1000000000000000", 1000000);
}

static void checkers(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = (i / cols + i % cols) % 2 ? '#' : '*';
	print_campus("100", 7);
}

static void column(char **arguments)
{
	(void)arguments;
	rows = rows * cols / 16;
	cols = 1;
	memset(cells, '.', rows);
	cells[0] = '*';
	print_campus("1000000", 7);
}

/* A wall down the middle leaves no route, whichever door the search starts from. */
static void sites(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = i % cols == cols / 2 ? '*' : '!';
	print_house();
}

static void costs(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = (char)('1' + roll(9));
	print_rows();
}

static void scatter_walls(size_t percent)
{
	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = roll(100) < percent ? '#' : '.';
	clear_corners('.');
}

static void walls(char **arguments)
{
	(void)arguments;
	scatter_walls(30);
	print_rows();
}

static char separator_after(size_t cell)
{
	return cell % cols == cols - 1 ? '\n' : ' ';
}

static void numbers(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		printf("%zu%c", 1 + roll(255), separator_after(i));
}

static void fractions(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		printf("%.3f%c", (double)(1000 + roll(99001)) / 1000, separator_after(i));
}

static void rubble(char **arguments)
{
	(void)arguments;
	scatter_walls(25);
	print_rows();
}

static void zeros(char **arguments)
{
	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		cells[i] = "0000000019"[roll(10)];
	print_rows();
}

static void extremes(char **arguments)
{
	static const char *const powers[] = {"0.000001", "0.0001", "0.01",   "1",
	                                     "100",      "10000",  "1000000"};

	(void)arguments;
	for (size_t i = 0; i < rows * cols; i++)
		printf("%s%c", PICK(powers), separator_after(i));
}

/* The goal is walled in, so the search must visit all that it can reach. */
static void closed(char **arguments)
{
	(void)arguments;
	scatter_walls(10);
	cells[rows * cols - 2] = '#';
	cells[rows * cols - 1 - cols] = '#';
	print_rows();
}

/* Blocks of houses cover about a quarter of the ground. */
static void lay_city(void)
{
	memset(cells, '.', rows * cols);
	for (size_t count = 0; count < 120; count++) {
		size_t height = 1 + roll(rows / 10), width = 1 + roll(cols / 10);
		size_t top = roll(rows - height), left = roll(cols - width);

		for (size_t row = top; row < top + height; row++)
			memset(cells + row * cols + left, '#', width);
	}
}

static void city(char **arguments)
{
	(void)arguments;
	lay_city();
	print_rows();
}

static void trips(char **arguments)
{
	(void)arguments;
	lay_city();
	for (size_t ends = 0; ends < 400;) {
		size_t cell = roll(rows * cols);

		if (cells[cell] == '.')
			printf(ends++ % 2 ? " %zu %zu\n" : "%zu %zu", cell / cols + 1,
			       cell % cols + 1);
	}
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		int arguments;
		void (*print)(char **);
	} shapes[] = {
		{.name = "campus", .arguments = 4, .print = campus},
		{.name = "house", .arguments = 1, .print = house},
		{.name = "chains", .arguments = 2, .print = chains},
		{.name = "snake", .arguments = 1, .print = snake},
		{.name = "checkers", .arguments = 1, .print = checkers},
		{.name = "column", .arguments = 1, .print = column},
		{.name = "sites", .arguments = 1, .print = sites},
		{.name = "costs", .arguments = 1, .print = costs},
		{.name = "walls", .arguments = 1, .print = walls},
		{.name = "numbers", .arguments = 1, .print = numbers},
		{.name = "fractions", .arguments = 1, .print = fractions},
		{.name = "rubble", .arguments = 1, .print = rubble},
		{.name = "zeros", .arguments = 1, .print = zeros},
		{.name = "extremes", .arguments = 1, .print = extremes},
		{.name = "closed", .arguments = 1, .print = closed},
		{.name = "city", .arguments = 1, .print = city},
		{.name = "trips", .arguments = 1, .print = trips},
	};

	seed_dice(1);
	for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
		if (argc == 2 + shapes[i].arguments && strcmp(argv[1], shapes[i].name) == 0) {
			rows = cols = number_of(argv[2]);
			if (shapes[i].print != chains && (rows < CLEARING || rows > MAX_SIDE))
				return 2;
			shapes[i].print(argv + 2);
			return 0;
		}
	return 2;
}
