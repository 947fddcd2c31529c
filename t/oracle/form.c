/*
 * Usage: form FORM <inputs
 * Says for each input whether it fits the form, byte for byte. A line "end" follows each input.
 * It works on the text of the form as it goes, and trusts the form to be ASCII and without errors.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 200, MAX_WORDS = 40, MAX_NAMES = 200, WORD_SIZE = 64 };

struct line {
	char *words[MAX_WORDS];
	int count;
};

/* Where a grid stands in the input. */
struct grid {
	size_t first_line;
	long long rows, cols;
	bool is_matrix;
};

static struct line form[MAX_LINES];
static int form_length;

static struct {
	char text[WORD_SIZE];
	long long value;
} names[MAX_NAMES];
static int name_count;

static char **input;
static size_t input_length, next_line;
static bool divided_by_zero;

static long long *variable(const char *text, size_t length)
{
	for (int i = 0; i < name_count; i++)
		if (strlen(names[i].text) == length && strncmp(names[i].text, text, length) == 0)
			return &names[i].value;
	memcpy(names[name_count].text, text, length);
	return &names[name_count++].value;
}

static long long operand(const char **text)
{
	long long sign = 1;
	size_t length = 0;

	if (**text == '-') {
		sign = -1;
		++*text;
	}
	const char *start = *text;

	while (isalnum((unsigned char)start[length]))
		length++;
	*text += length;
	return sign * (isdigit((unsigned char)*start) ? strtoll(start, NULL, 10)
	                                              : *variable(start, length));
}

static long long product(const char **text)
{
	long long value = operand(text);

	while (**text == '*' || **text == '/') {
		char operation = *(*text)++;
		long long other = operand(text);

		if (operation == '*')
			value *= other;
		else if (other == 0)
			divided_by_zero = true;
		else
			value = (value - (value % other + other) % other) / other;
	}
	return value;
}

static long long sum(const char *text)
{
	long long value = product(&text);

	while (*text == '+' || *text == '-') {
		char operation = *text++;

		value += operation == '+' ? product(&text) : -product(&text);
	}
	return value;
}

static long long upper_end(const char *range)
{
	const char *dots = strstr(range, "..");

	if (!dots)
		return sum(range);
	return dots[2] == '\0' ? 1000000000000000000 : sum(dots + 2);
}

static bool number_fits(const char *word, const char *range)
{
	long long number = strtoll(word, NULL, 10);
	char again[WORD_SIZE];

	snprintf(again, sizeof again, "%lld", number);
	return strcmp(again, word) == 0 && sum(range) <= number && number <= upper_end(range);
}

/* Copies the next character or word of the text, and moves past it and its space. */
static bool next_cell(const char **text, bool is_word, char *cell)
{
	size_t length = is_word ? strcspn(*text, " ") : strnlen(*text, 1);

	if (length == 0 || length >= WORD_SIZE)
		return false;
	snprintf(cell, WORD_SIZE, "%.*s", (int)length, *text);
	*text += length;
	if (is_word && **text == ' ' && (*text)[1] != '\0')
		++*text;
	return true;
}

static bool numbers_fit(const struct line *line, const char *text)
{
	char word[WORD_SIZE];

	for (int i = 0; i < line->count; i++) {
		const char *field = line->words[i];
		const char *equals = strchr(field, '=');

		if (!next_cell(&text, true, word) ||
		    !number_fits(word, equals ? equals + 1 : field))
			return false;
		if (equals)
			*variable(field, (size_t)(equals - field)) = strtoll(word, NULL, 10);
	}
	return *text == '\0';
}

static bool cell_is(const char *cell, const char *rule, bool is_matrix)
{
	char symbols[WORD_SIZE];

	snprintf(symbols, sizeof symbols, "%.*s", (int)strcspn(rule + 1, "=") + 1, rule);
	if (is_matrix)
		return strstr(symbols, "..") ? number_fits(cell, symbols)
		                             : strcmp(cell, symbols) == 0;
	return symbols[0] <= cell[0] && cell[0] <= symbols[strlen(symbols) - 1];
}

static bool row_fits(const struct line *line, const char *text, long long *counts)
{
	bool is_matrix = strcmp(line->words[0], "matrix") == 0;
	char cell[WORD_SIZE];

	for (long long col = sum(line->words[2]); col > 0; col--) {
		int matches = 0;

		if (!next_cell(&text, is_matrix, cell))
			return false;
		for (int i = 3; i < line->count; i++)
			if (cell_is(cell, line->words[i], is_matrix)) {
				counts[i]++;
				matches++;
			}
		if (matches != 1)
			return false;
	}
	return *text == '\0';
}

static bool grid_fits(const struct line *line, struct grid *grid)
{
	long long counts[MAX_WORDS] = {0};

	*grid = (struct grid){
		.first_line = next_line,
		.rows = sum(line->words[1]),
		.cols = sum(line->words[2]),
		.is_matrix = strcmp(line->words[0], "matrix") == 0,
	};
	for (long long row = 0; row < grid->rows; row++)
		if (next_line == input_length || !row_fits(line, input[next_line++], counts))
			return false;
	for (int i = 3; i < line->count; i++) {
		const char *count = strchr(line->words[i] + 1, '=');

		if (count && (counts[i] < sum(count + 1) || counts[i] > upper_end(count + 1)))
			return false;
	}
	return grid->rows > 0 && grid->cols > 0;
}

static bool has_symbol(const struct grid *grid, long long row, long long col, const char *symbol)
{
	char cell[WORD_SIZE] = "";

	if (row < 1 || row > grid->rows || col < 1 || col > grid->cols)
		return false;
	const char *text = input[grid->first_line + (size_t)row - 1];

	for (; col > 0; col--)
		next_cell(&text, grid->is_matrix, cell);
	return strcmp(cell, symbol) == 0;
}

static bool has_border(const struct grid *grid, const char *symbol)
{
	bool ok = true;

	for (long long row = 1; row <= grid->rows; row++)
		ok = ok && has_symbol(grid, row, 1, symbol) &&
		     has_symbol(grid, row, grid->cols, symbol);
	for (long long col = 1; col <= grid->cols; col++)
		ok = ok && has_symbol(grid, 1, col, symbol) &&
		     has_symbol(grid, grid->rows, col, symbol);
	return ok;
}

static bool starts_with(int index, const char *keyword)
{
	return strcmp(form[index].words[0], keyword) == 0;
}

static int end_of_repeat(int index)
{
	for (int depth = 1; depth > 0;) {
		index++;
		if (starts_with(index, "repeat"))
			depth++;
		else if (starts_with(index, "end"))
			depth--;
	}
	return index;
}

static bool next_line_starts_round(int index)
{
	long long counts[MAX_WORDS] = {0};

	while (starts_with(index, "repeat") || starts_with(index, "at") ||
	       starts_with(index, "border"))
		index++;
	if (next_line == input_length)
		return false;
	if (starts_with(index, "grid") || starts_with(index, "matrix"))
		return row_fits(&form[index], input[next_line], counts);
	return numbers_fit(&form[index], input[next_line]);
}

/* Each round starts where the round before it ends. */
static bool is_new_round(const size_t *starts, size_t round)
{
	size_t length = starts[round + 1] - starts[round];

	for (size_t earlier = 0; earlier < round; earlier++) {
		bool is_same = starts[earlier + 1] - starts[earlier] == length;

		for (size_t i = 0; is_same && i < length; i++)
			is_same = strcmp(input[starts[earlier] + i], input[starts[round] + i]) == 0;
		if (is_same)
			return false;
	}
	return true;
}

static bool lines_fit(int first, int end, struct grid grid);

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool repeat_fits(int index, struct grid grid)
{
	long long min = sum(form[index].words[1]);
	long long max = upper_end(form[index].words[1]);
	bool is_distinct = form[index].count == 3;
	size_t *starts = calloc(input_length + 3, sizeof *starts);
	bool ok = max >= 0 && min <= max;

	for (long long round = 0; ok && round < max; round++) {
		if (round >= min && !next_line_starts_round(index))
			break;
		size_t start = next_line;

		ok = lines_fit(index + 1, end_of_repeat(index), grid);
		if (ok && is_distinct) {
			starts[round] = start;
			starts[round + 1] = next_line;
			ok = is_new_round(starts, (size_t)round);
		}
	}
	free(starts);
	return ok;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool lines_fit(int first, int end, struct grid grid)
{
	bool ok = true;

	for (int i = first; ok && i < end; i++) {
		char **words = form[i].words;

		if (starts_with(i, "grid") || starts_with(i, "matrix")) {
			ok = grid_fits(&form[i], &grid);
		} else if (starts_with(i, "at")) {
			ok = has_symbol(&grid, sum(words[1]), sum(words[2]), words[3]);
		} else if (starts_with(i, "border")) {
			ok = has_border(&grid, words[1]);
		} else if (starts_with(i, "repeat")) {
			ok = repeat_fits(i, grid);
			i = end_of_repeat(i);
		} else {
			ok = next_line < input_length && numbers_fit(&form[i], input[next_line++]);
		}
	}
	return ok;
}

static char *read_line(FILE *file)
{
	char *text = NULL;
	size_t size = 0;

	if (getline(&text, &size, file) == -1) {
		free(text);
		return NULL;
	}
	text[strcspn(text, "\n")] = '\0';
	return text;
}

static void read_form(FILE *file)
{
	static char text[1 << 16];

	text[fread(text, 1, sizeof text - 1, file)] = '\0';
	for (char *rest, *next = strtok_r(text, "\n", &rest); next;
	     next = strtok_r(NULL, "\n", &rest)) {
		struct line line = {0};

		for (char *word = strtok(next, " "); word && line.count < MAX_WORDS;
		     word = strtok(NULL, " "))
			line.words[line.count++] = word;
		if (line.count > 0 && line.words[0][0] != '#')
			form[form_length++] = line;
	}
}

static void check_input(void)
{
	next_line = 0;
	divided_by_zero = false;
	bool fits = lines_fit(0, form_length, (struct grid){0});

	puts(fits && next_line == input_length && !divided_by_zero ? "fits" : "misfit");
	while (input_length > 0)
		free(input[--input_length]);
}

int main(int argc, char **argv)
{
	enum { MAX_INPUT_LINES = 8000000 };
	static char *lines[MAX_INPUT_LINES];
	FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;

	if (!file)
		return 2;
	read_form(file);
	fclose(file);
	input = lines;
	for (char *text; input_length < MAX_INPUT_LINES && (text = read_line(stdin));) {
		if (strcmp(text, "end") == 0) {
			check_input();
			free(text);
		} else {
			input[input_length++] = text;
		}
	}
	return 0;
}
