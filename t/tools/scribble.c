/*
 * scribble SEED: makes a random grid, and writes it as a person might, with mapped words,
 * separators, a title, a fence, headings, labels and either decimal mark. Every second grid has one
 * spoiled cell or line, or labels that nothing marks. It writes:
 *   grid      the file for gridparse
 *   options   gridparse's options, one on each line
 *   expected  the lines of the record that hold the cells, or nothing if it must be refused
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
	{"250", "250"}, {"4.0e+00", "4"}, {"0.25", "0.25"}, {"늪", "40"}, {"1.5", "1.5"},
};

static const struct cell virus_cells[] = {
	{".", "."}, {"#", "#"}, {"*", "*"}, {"X", "@"}, {"m", "*"}, {"wet", "@"}, {"mud", "#"},
};

enum { ONE_CHARACTER_CELLS = 5 };

#define COMMON_OPTIONS "-mX=wall\n-mwet=wall\n"
#define MAZE_OPTIONS "-kmaze\n-mm=7\n-mmud=2.5\n-m-1=wall\n-m늪=40\n-p1,1\n-p1,1\n"
#define VIRUS_OPTIONS "-kvirus\n-mm=source\n-mmud=building\n"

enum fault { NO_FAULT, UNKNOWN_CELL, LOST_CELL, EMPTY_CELL, UNKNOWN_ROW, TILDES, FAULTS };

/* The ways in which pandas and R add to a table of numbers. */
enum labels {
	NO_LABELS,
	NUMBERED,       /* ,0,1 above 0,5,6 */
	NAMED,          /* ,west,east above north,5,6 */
	QUOTED,         /* "V1" "V2" above "1" 5 6 */
	HEADINGS_ALONE, /* These are skipped like a title. */
	INDEX_ALONE,    /* These two cannot be told from costs, so they must be refused. */
	INDEX_WITH_NAME,
	LABEL_STYLES,
};

static struct {
	bool is_maze, has_header, is_quoted, has_decimal_commas, counts_down;
	enum labels labels;
	size_t first_label;
	const char *separator, *indent, *title, *fence;
	size_t rows, cols;
	const struct cell *cells[MAX_SIDE][MAX_SIDE];
	enum fault fault;
	size_t fault_row, fault_col;
} plan;

static size_t count_usable_cells(void)
{
	if (*plan.separator == '\0')
		return ONE_CHARACTER_CELLS;
	if (!plan.is_maze)
		return sizeof virus_cells / sizeof *virus_cells;
	return sizeof maze_cells / sizeof *maze_cells;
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

static void choose_labels(bool is_spoiled)
{
	bool has_blanks = strcmp(plan.separator, " ") == 0;

	if (!plan.is_maze || plan.has_header || !*plan.separator || roll(4) == 0)
		return;
	plan.labels = (enum labels)roll(INDEX_ALONE);
	plan.first_label = roll(2);
	plan.counts_down = roll(4) == 0;
	/* Blanks cannot show an empty cell, and a tab before it would be a second one. */
	if (plan.labels == NUMBERED || plan.labels == NAMED) {
		plan.indent = "";
		if (has_blanks)
			plan.labels = QUOTED;
	}
	if (is_spoiled && roll(2)) {
		plan.labels = plan.rows > 2 && roll(2) ? INDEX_ALONE : INDEX_WITH_NAME;
		plan.first_label = plan.labels == INDEX_ALONE ? 0 : roll(2);
		plan.counts_down = false;
		plan.fault = NO_FAULT;
	}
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
	/* A decimal comma needs quotes or a stronger separator. */
	plan.has_decimal_commas = (plan.is_quoted || strpbrk(plan.separator, "\t;")) && roll(2);
	choose_cells();
	choose_labels(is_spoiled);
}

static void write_cell(FILE *file, const char *text)
{
	const char *quote = plan.is_quoted ? "\"" : "";
	bool has_mark = plan.has_decimal_commas && strlen(text) > 1;

	fputs(quote, file);
	for (; *text; text++)
		fputc(has_mark && *text == '.' ? ',' : *text, file);
	fputs(quote, file);
}

static void write_headings(FILE *file)
{
	static const char *const words[MAX_SIDE] = {"west",   "hills", "lake",
	                                            "fields", "town",  "east"};

	fputs(plan.indent, file);
	if (plan.labels == INDEX_WITH_NAME)
		fputs("row", file);
	for (size_t col = 0; col < plan.cols; col++) {
		if (col > 0 || (plan.labels != QUOTED && plan.labels != HEADINGS_ALONE))
			fputs(plan.separator, file);
		if (plan.labels == NUMBERED)
			fprintf(file, "%zu", plan.first_label + col);
		else if (plan.labels == QUOTED)
			fprintf(file, "\"V%zu\"", col + 1);
		else
			write_cell(file, words[col]);
	}
	fputc('\n', file);
}

static void write_label(FILE *file, size_t row)
{
	size_t number = plan.first_label + (plan.counts_down ? plan.rows - 1 - row : row);

	if (plan.labels == NO_LABELS || plan.labels == HEADINGS_ALONE)
		return;
	if (plan.labels == NAMED)
		fprintf(file, "\"Street %zu, the north side\"", number);
	else if (plan.labels == QUOTED)
		fprintf(file, "\"%zu\"", number);
	else
		fprintf(file, "%zu", number);
	fputs(plan.separator, file);
}

static void write_row(FILE *file, size_t row)
{
	enum fault fault = row == plan.fault_row ? plan.fault : NO_FAULT;
	const char *separator = "";

	fputs(plan.indent, file);
	if (fault == TILDES) {
		fprintf(file, "%.*s\n", (int)plan.cols, "~~~~~~");
		return;
	}
	write_label(file, row);
	for (size_t col = 0; col < plan.cols; col++) {
		const char *text = plan.cells[row][col]->text;
		bool is_chosen = col == plan.fault_col;

		if (fault == LOST_CELL && is_chosen)
			continue;
		if (fault == EMPTY_CELL && is_chosen)
			text = "";
		if (fault == UNKNOWN_ROW || (fault == UNKNOWN_CELL && is_chosen))
			text = *plan.separator ? "oops" : "o";
		fputs(separator, file);
		write_cell(file, text);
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
	if (plan.labels != NO_LABELS && plan.labels != INDEX_ALONE)
		write_headings(file);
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

	if (plan.labels >= INDEX_ALONE)
		return;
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
