/* Usage: forms SEED. Writes a random form with small sizes. A few such forms have no input. */
#include <stdio.h>

#include "dice.h"

/* The names are N0, N1 and so on. Those below this count are in scope. */
static size_t name_count;

static void put_value(void)
{
	static const char *const tails[] = {"", "", "", "", "+1", "-1", "*2", "/2", "/2+1"};

	if (name_count == 0 || roll(5) == 0) {
		printf("%zu", 1 + roll(4));
		return;
	}
	printf("N%zu", roll(name_count));
	if (roll(8) == 0)
		printf("+N%zu", roll(name_count));
	else
		printf("%s", PICK(tails));
}

static void put_numbers(void)
{
	static const char *const ranges[] = {"1..6", "1..9", "2..5", "0..4", "3..12"};
	static const char *const unnamed[] = {"-3..3", "7", "0..1000000000000", "-9/2..5"};

	for (size_t count = 1 + roll(3); count > 0; count--) {
		if (roll(4) == 0) {
			printf(" %s", PICK(unnamed));
			continue;
		}
		printf(" N%zu=", name_count);
		if (name_count > 0 && roll(3) == 0) {
			printf("1..");
			put_value();
		} else {
			printf("%s", PICK(ranges));
		}
		name_count++;
	}
	printf("\n");
}

static void put_count(void)
{
	static const char *const counts[] = {"=1", "=1..", "=0..2", "=2..5"};

	if (roll(8) == 0) {
		printf("=");
		put_value();
	} else if (roll(3) == 0) {
		printf("%s", PICK(counts));
	}
}

/* Every grid has the symbol 1, so that it can be fixed. */
static void put_grid(void)
{
	static const char *const characters[] = {"0..1", ".", "#", "=", "a..f"};
	static const char *const words[] = {"1..30", "0", "wall", "-5..-2", "07"};
	bool is_matrix = roll(2);
	size_t first = roll(5);

	printf(is_matrix ? "matrix " : "grid ");
	put_value();
	printf(" ");
	put_value();
	for (size_t i = 0; i < 5; i++) {
		size_t nth = (first + i) % 5;

		if (nth > 0 && roll(2))
			continue;
		printf(" %s", is_matrix ? words[nth] : characters[nth]);
		if (nth > 0)
			put_count();
	}
	printf("\n%s", roll(6) == 0 ? "border 1\n" : "");
}

static void put_at(void)
{
	printf("at ");
	put_value();
	printf(" ");
	put_value();
	printf(" 1\n");
}

static void put_lines(size_t depth, bool has_grid);

/* NOLINTNEXTLINE(misc-no-recursion) */
static void put_repeat(size_t depth, bool has_grid)
{
	size_t outer_names = name_count;
	bool is_open = roll(3) == 0;

	printf("repeat %s", is_open ? "1.." : "");
	put_value();
	printf("%s\n", roll(4) == 0 ? " distinct" : "");
	put_lines(depth + 1, has_grid);
	name_count = outer_names;
	printf("end\n%s", is_open ? "-99\n" : "");
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void put_lines(size_t depth, bool has_grid)
{
	if (depth > 0 && roll(4) == 0) {
		put_grid();
		has_grid = true;
	} else {
		put_numbers();
	}
	for (size_t count = roll(3) + (depth == 0 ? 1 : 0); count > 0; count--) {
		size_t choice = roll(6);

		if (choice < 2 && depth < 2) {
			put_repeat(depth, has_grid);
		} else if (choice == 2 && has_grid) {
			put_at();
		} else if (choice == 3) {
			put_numbers();
		} else {
			put_grid();
			has_grid = true;
		}
	}
}

int main(int argc, char **argv)
{
	if (argc != 2)
		return 2;
	seed_dice(number_of(argv[1]));
	put_lines(0, false);
	return 0;
}
