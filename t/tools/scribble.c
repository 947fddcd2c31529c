/*
 * scribble SEED: makes a random grid, and writes it as a person might, with mapped words,
 * separators, a title and a fence. Every second grid has one spoiled cell or line. It writes:
 *   grid      the file for gridparse
 *   options   gridparse's options, one on each line
 *   expected  the lines of the record that hold the cells
 */
#include <stdio.h>
#include <string.h>

#include "dice.h"

enum { MAX_SIDE = 6 };

struct cell {
	const char *text;
	const char *value; /* The cell's symbol, or a cost that is no digit. */
};

/* In both lists, the first cell is no wall, and the cells of one character come first. */
static const struct cell maze_cells[] = {
	{".", "."},     {"#", "#"},       {"3", "3"},       {"X", "#"},   {"m", "7"},
	{"wet", "#"},   {"mud", "2.5"},   {"inf", "#"},     {"NaN", "#"}, {"-1.0", "#"},
	{"250", "250"}, {"4.0e+00", "4"}, {"0.25", "0.25"}, {"늪", "40"}, {"1,5", "1.5"},
};

static const struct cell virus_cells[] = {
	{".", "."}, {"#", "#"}, {"*", "*"}, {"X", "@"}, {"m", "*"}, {"wet", "@"}, {"mud", "#"},
};

enum { ONE_CHARACTER_CELLS = 5 };

#define COMMON_OPTIONS "-mX=wall\n-mwet=wall\n"
#define MAZE_OPTIONS "-kmaze\n-mm=7\n-mmud=2.5\n-m-1=wall\n-m늪=40\n-p1,1\n-p1,1\n"
#define VIRUS_OPTIONS "-kvirus\n-mm=source\n-mmud=building\n"

enum fault { NO_FAULT, UNKNOWN_CELL, LOST_CELL, EMPTY_CELL, UNKNOWN_ROW, TILDES, FAULTS };

static struct {
	bool is_maze, has_header, is_quoted;
	const char *separator, *indent, *title, *fence;
	size_t rows, cols;
	const struct cell *cells[MAX_SIDE][MAX_SIDE];
	enum fault fault;
	size_t fault_row, fault_col;
} plan;

static size_t count_usable_cells(void)
{
	size_t count = sizeof maze_cells / sizeof *maze_cells;

	if (*plan.separator == '\0')
		return ONE_CHARACTER_CELLS;
	if (!plan.is_maze)
		return sizeof virus_cells / sizeof *virus_cells;
	/* The last cell has a decimal comma, which needs quotes or a stronger separator. */
	return plan.is_quoted || strpbrk(plan.separator, "\t;") ? count : count - 1;
}

static void choose_cells(void)
{
	const struct cell *cells = plan.is_maze ? maze_cells : virus_cells;
	size_t count = count_usable_cells();

	for (size_t row = 0; row < plan.rows; row++) {
		/* A row of one word is the most like a title. */
		const struct cell *usual = roll(2) ? &cells[roll(count)] : NULL;

		for (size_t col = 0; col < plan.cols; col++)
			plan.cells[row][col] = usual && roll(5) ? usual : &cells[roll(count)];
	}
	plan.cells[0][0] = &cells[0];
}

static void make_plan(bool is_spoiled)
{
	static const char *const separators[] = {"", "", " ", "\t", ",", ", ", ";", " ; "};
	static const char *const indents[] = {"", "", "  ", "\t"};
	static const char *const fences[] = {"", "", "```\n", "~~~\n"};
	static const char *const titles[] = {"", "Title of this grid as we found it\n",
	                                     "> **Sample input 1 of the first set of grids**\n"};

	plan.is_maze = roll(2);
	plan.has_header = roll(4) == 0;
	plan.separator = PICK(separators);
	plan.is_quoted = *plan.separator && roll(4) == 0;
	plan.indent = PICK(indents);
	plan.title = PICK(titles);
	plan.fence = PICK(fences);
	plan.rows = 2 + roll(MAX_SIDE - 1);
	plan.cols = 3 + roll(MAX_SIDE - 2);
	plan.fault = is_spoiled ? (enum fault)(1 + roll(FAULTS - 1)) : NO_FAULT;
	plan.fault_row = roll(2) ? 0 : roll(plan.rows);
	plan.fault_col = roll(plan.cols);
	choose_cells();
}

static void write_row(FILE *file, size_t row)
{
	enum fault fault = row == plan.fault_row ? plan.fault : NO_FAULT;
	const char *quote = plan.is_quoted ? "\"" : "";
	const char *separator = "";

	fputs(plan.indent, file);
	if (fault == TILDES) {
		fprintf(file, "%.*s\n", (int)plan.cols, "~~~~~~");
		return;
	}
	for (size_t col = 0; col < plan.cols; col++) {
		const char *text = plan.cells[row][col]->text;
		bool is_chosen = col == plan.fault_col;

		if (fault == LOST_CELL && is_chosen)
			continue;
		if (fault == EMPTY_CELL && is_chosen)
			text = "";
		if (fault == UNKNOWN_ROW || (fault == UNKNOWN_CELL && is_chosen))
			text = *plan.separator ? "oops" : "o";
		fprintf(file, "%s%s%s%s", separator, quote, text, quote);
		separator = plan.separator;
	}
	fputc('\n', file);
}

static void write_grid(FILE *file)
{
	fputs(plan.title, file);
	fputs(plan.fence, file);
	if (plan.has_header)
		fprintf(file, "%zu %zu\n", plan.rows, plan.cols);
	for (size_t row = 0; row < plan.rows; row++)
		write_row(file, row);
	fputs(plan.fence, file);
}

static void write_options(FILE *file)
{
	fputs(plan.is_maze ? MAZE_OPTIONS COMMON_OPTIONS : VIRUS_OPTIONS COMMON_OPTIONS, file);
	if (plan.has_header)
		fputs("-gR C\n", file);
}

static void write_expected(FILE *file)
{
	bool has_wide_cost = false;

	for (size_t row = 0; row < plan.rows; row++)
		for (size_t col = 0; col < plan.cols; col++)
			if (strlen(plan.cells[row][col]->value) > 1)
				has_wide_cost = true;
	for (size_t row = 0; row < plan.rows; row++) {
		fputs(has_wide_cost ? "cost" : "row ", file);
		for (size_t col = 0; col < plan.cols; col++) {
			const char *value = plan.cells[row][col]->value;

			if (has_wide_cost)
				fprintf(file, " %s", *value == '.' ? "1" : value);
			else
				fputs(value, file);
		}
		fputc('\n', file);
	}
}

static bool write_file(const char *path, void (*write_text)(FILE *))
{
	FILE *file = fopen(path, "w");

	if (!file)
		return false;
	write_text(file);
	return fclose(file) == 0;
}

int main(int argc, char **argv)
{
	if (argc != 2)
		return 2;

	size_t seed = number_of(argv[1]);

	seed_dice(seed);
	make_plan(seed % 2 == 1);
	if (!write_file("grid", write_grid) || !write_file("options", write_options) ||
	    !write_file("expected", write_expected))
		return 2;
	return 0;
}
