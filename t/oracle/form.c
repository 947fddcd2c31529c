/*
 * Usage: form FORM <inputs
 * Says for each input whether it fits the form, byte for byte. A line "end" follows each input.
 * It works on the text of the form as it goes, and trusts the form to be ASCII and without errors.
 */
#include "form_rules.h"

static bool is_choice_of(const char *word, const char *choices)
{
	char copy[WORD_SIZE];
	char *rest;

	snprintf(copy, sizeof copy, "%s", choices);
	for (char *next = strtok_r(copy, "|\"", &rest); next; next = strtok_r(NULL, "|\"", &rest))
		if (strcmp(next, word) == 0)
			return true;
	return false;
}

/* It gives the word's number to the name of the field, if that has one. */
static bool field_fits(const char *word, const char *field)
{
	const char *equals = strchr(field, '=');
	const char *range = equals ? equals + 1 : field;

	if (strpbrk(range, "|\"") ? !is_choice_of(word, range) : !number_fits(word, range))
		return false;
	if (equals)
		*variable(field, (size_t)(equals - field)) = strtoll(word, NULL, 10);
	return true;
}

static bool numbers_fit(const struct line *line, const char *text)
{
	char word[WORD_SIZE];

	for (int i = 0; i < line->count; i++)
		if (!next_cell(&text, true, word) || !field_fits(word, line->words[i]))
			return false;
	return *text == '\0';
}

/* Returns the length of a side, or 0 if it is a range that lacks the length that was found. */
static long long side_length(const char *side, long long found)
{
	char word[WORD_SIZE];

	if (!strstr(side, ".."))
		return sum(side);
	snprintf(word, sizeof word, "%lld", found);
	return field_fits(word, side) ? found : 0;
}

static long long count_cols(const struct line *line)
{
	const char *text = next_line < input_length ? input[next_line] : "";
	char cell[WORD_SIZE];
	long long count = 0;

	while (next_cell(&text, strcmp(line->words[0], "matrix") == 0, cell))
		count++;
	return side_length(line->words[2], count);
}

/* A diagonal is looked for only among the rules right below its grid. */
static bool is_diagonal_symbol(const struct line *grid, const char *cell)
{
	for (int i = (int)(grid - form) + 1; is_rule(i); i++)
		if (starts_with(i, "diagonal") && strcmp(form[i].words[1], cell) == 0)
			return true;
	return false;
}

static bool row_fits(const struct line *line, long long row, long long cols, long long *counts)
{
	bool is_matrix = strcmp(line->words[0], "matrix") == 0;
	const char *text = input[next_line];
	char cell[WORD_SIZE];

	for (long long col = 0; col < cols; col++) {
		int matches = 0;

		if (!next_cell(&text, is_matrix, cell))
			return false;
		for (int i = 3; i < line->count; i++)
			if (cell_is(cell, line->words[i], is_matrix)) {
				counts[i]++;
				matches++;
			}
		if (matches != 1 && !(matches == 0 && col == row && is_diagonal_symbol(line, cell)))
			return false;
	}
	return *text == '\0';
}

static bool grid_fits(const struct line *line, struct grid *grid)
{
	long long counts[MAX_WORDS] = {0};
	long long rows = side_length(line->words[1], (long long)(input_length - next_line));

	*grid = (struct grid){
		.first_line = next_line,
		.rows = rows,
		.cols = count_cols(line),
		.first_place = place_count,
		.is_matrix = strcmp(line->words[0], "matrix") == 0,
	};
	for (long long row = 0; row < grid->rows; row++, next_line++)
		if (next_line == input_length || !row_fits(line, row, grid->cols, counts))
			return false;
	for (int i = 3; i < line->count; i++) {
		const char *count = strchr(line->words[i] + 1, '=');

		if (count && (counts[i] < sum(count + 1) || counts[i] > upper_end(count + 1)))
			return false;
	}
	return grid->rows > 0 && grid->cols > 0;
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
	bool ok;

	while (starts_with(index, "repeat") || is_rule(index))
		index++;
	if (next_line == input_length)
		return false;
	if (starts_with(index, "grid") || starts_with(index, "matrix"))
		ok = row_fits(&form[index], 0, count_cols(&form[index]), counts);
	else
		ok = numbers_fit(&form[index], input[next_line]);
	for (index++; ok && is_rule(index); index++)
		ok = !starts_with(index, "require") || keeps_require(&form[index]);
	return ok;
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

	forget_rounds(index, end_of_repeat(index));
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
	for (int i = index + 1; i < end_of_repeat(index); i++) {
		if (starts_with(i, "repeat"))
			i = end_of_repeat(i);
		else if (starts_with(i, "total"))
			ok = ok && keeps_total(i);
	}
	return ok;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool lines_fit(int first, int end, struct grid grid)
{
	bool ok = true;

	for (int i = first; ok && i < end; i++) {
		if (starts_with(i, "grid") || starts_with(i, "matrix")) {
			ok = grid_fits(&form[i], &grid);
		} else if (is_rule(i)) {
			ok = keeps_rule(i, &grid);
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
	next_line = place_count = 0;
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
