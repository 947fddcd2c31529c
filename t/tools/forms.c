/* Usage: forms SEED. Writes a random form with small sizes. Some such forms have no input. */
#include <stdio.h>

#include "dice.h"

/* The names are N0, N1 and so on. Those below this count are in scope. */
static size_t name_count;

static void put_value(void)
{
	static const char *const tails[] = {"", "", "", "", "+1", "-1", "*2", "/2", "/2+1", "%3+1"};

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

static void put_require(size_t name)
{
	static const char *const tests[] = {"%2=1", "%3!=0", "<", "<=", ">",
	                                    ">=",   "!=",    "=", "*2>"};

	printf("require");
	for (size_t count = 1 + roll(2); count > 0; count--) {
		const char *test = PICK(tests);

		printf(" N%zu%s", name, test);
		if (test[0] != '%')
			put_value();
		printf(count > 1 ? " or" : "\n");
		name = roll(name_count);
	}
}

/* The names from the first on are those of the line above. */
static void put_number_rules(size_t first, size_t depth)
{
	size_t name = first + roll(name_count - first);

	if (roll(4) == 0)
		put_require(name);
	if (depth == 0)
		return;
	if (roll(5) == 0)
		printf("rising N%zu\n", name);
	if (roll(5) == 0)
		printf("distinct N%zu N%zu\n", name, first);
	if (roll(5) == 0)
		printf("total N%zu%s<=%zu\n", name, roll(3) == 0 ? "-3" : "", 5 + roll(20));
}

static void put_numbers(size_t depth)
{
	static const char *const ranges[] = {"1..6", "1..9", "2..5", "0..4", "3..12", "6|1|3"};
	static const char *const unnamed[] = {
		"-3..3", "7", "0..1000000000000", "-9/2..5", "L|D", "\"by\"", "0|x|10"};
	size_t first = name_count;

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
	if (name_count > first)
		put_number_rules(first, depth);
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

static void put_cells(bool is_matrix)
{
	static const char *const characters[] = {"0..1", ".", "#", "=", "a..f"};
	static const char *const words[] = {"1..30", "0", "wall", "-5..-2", "07"};
	size_t first = roll(5);

	for (size_t i = 0; i < 5; i++) {
		size_t nth = (first + i) % 5;

		if (nth > 0 && roll(2))
			continue;
		printf(" %s", is_matrix ? words[nth] : characters[nth]);
		if (nth > 0 || roll(4) == 0)
			put_count();
	}
	printf("\n");
}

static void put_grid_rules(bool is_matrix, bool is_square)
{
	static const char *const of_characters[] = {"1", "0..1", "1 through 0"};
	static const char *const of_words[] = {"1..30", "1..9", "1..3 7 through 10..30"};

	if (roll(7) == 0)
		printf("border 1\n");
	if (roll(7) == 0)
		printf("diagonal %s\n", roll(2) ? "1" : "X");
	if (roll(is_square ? 2 : 16) == 0)
		printf("symmetric\n");
	else if (is_matrix && roll(5) == 0)
		printf("distinct\n");
	if (roll(4) == 0)
		printf("connected %s\n", is_matrix ? PICK(of_words) : PICK(of_characters));
}

/* Every grid has the symbol 1, so that it can be fixed. */
static void put_grid(const char *rows_start)
{
	bool is_matrix = roll(2);
	bool is_square = name_count > 0 && !*rows_start && roll(4) == 0;

	printf(is_matrix ? "matrix " : "grid ");
	if (is_square) {
		size_t name = roll(name_count);

		printf("N%zu N%zu", name, name);
	} else {
		printf("%s", rows_start);
		put_value();
		printf(roll(5) == 0 ? " 1.." : " ");
		put_value();
	}
	put_cells(is_matrix);
	put_grid_rules(is_matrix, is_square);
}

static void put_at(void)
{
	printf("at ");
	put_value();
	printf(" ");
	put_value();
	printf(" 1\n%s", roll(3) == 0 ? "connected at through 1\n" : "");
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
		put_grid("");
		has_grid = true;
	} else {
		put_numbers(depth);
	}
	for (size_t count = roll(3) + (depth == 0 ? 1 : 0); count > 0; count--) {
		size_t choice = roll(6);

		if (choice < 2 && depth < 2) {
			put_repeat(depth, has_grid);
		} else if (choice == 2 && has_grid) {
			put_at();
		} else if (choice == 3) {
			put_numbers(depth);
		} else {
			put_grid("");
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
	if (roll(5) == 0)
		put_grid("R=1..");
	return 0;
}
