/* The rules, for the oracle of forms. Each is checked at its line, in the plainest way. */
#ifndef ORACLE_FORM_RULES_H
#define ORACLE_FORM_RULES_H

#include "form_text.h"

enum { MAX_PLACES = 1000000 };

/* The places of the 'at' lines so far. */
static struct {
	size_t grid_line;
	long long cell;
} places[MAX_PLACES];
static size_t place_count;

/* What the rule on each line has seen in the rounds so far. */
static struct history {
	size_t rounds;
	long long number;
	char (*keys)[WORD_SIZE];
} histories[MAX_LINES];

static bool is_rule(int index)
{
	static const char *const words[] = {"at",        "border",    "diagonal",
	                                    "symmetric", "connected", "distinct",
	                                    "require",   "total",     "rising"};

	for (size_t i = 0; i < sizeof words / sizeof *words; i++)
		if (starts_with(index, words[i]))
			return true;
	return false;
}

static bool is_true(const char *comparison)
{
	const char *sign = strpbrk(comparison, "<>=!");
	size_t length = strspn(sign, "<>=!");
	long long left = sum(comparison), right = sum(sign + length);

	if (*sign == '!')
		return left != right;
	if (left == right)
		return sign[length - 1] == '=';
	return *sign == (left < right ? '<' : '>');
}

static bool keeps_require(const struct line *line)
{
	for (int i = 1; i < line->count; i += 2)
		if (is_true(line->words[i]))
			return true;
	return false;
}

static bool keeps_total(int index)
{
	return histories[index].number <= sum(strchr(form[index].words[1], '=') + 1);
}

static void forget_rounds(int first, int end)
{
	for (int i = first; i < end; i++) {
		free(histories[i].keys);
		histories[i] = (struct history){0};
	}
}

static bool has_new_numbers(const struct line *line, struct history *history)
{
	void *keys = realloc(history->keys, (history->rounds + 1) * sizeof *history->keys);

	if (!keys)
		abort();
	history->keys = keys;
	char *key = history->keys[history->rounds++];
	size_t length = 0;

	for (int i = 1; i < line->count; i++)
		length += (size_t)snprintf(key + length, WORD_SIZE - length, "%lld ",
		                           sum(line->words[i]));
	for (size_t i = 0; i + 1 < history->rounds; i++)
		if (strcmp(history->keys[i], key) == 0)
			return false;
	return true;
}

static bool has_risen(const struct line *line, struct history *history)
{
	long long before = history->number;

	history->number = sum(line->words[1]);
	return history->rounds++ == 0 || history->number > before;
}

struct cell {
	char text[16];
	bool is_joined, is_open;
};

static struct cell *read_cells(const struct grid *grid)
{
	struct cell *cells = calloc((size_t)(grid->rows * grid->cols) + 1, sizeof *cells);
	char word[WORD_SIZE];

	for (long long row = 0; row < grid->rows; row++) {
		const char *text = input[grid->first_line + (size_t)row];

		for (long long col = 0; col < grid->cols && next_cell(&text, grid->is_matrix, word);
		     col++)
			snprintf(cells[row * grid->cols + col].text, sizeof cells->text, "%.15s",
			         word);
	}
	return cells;
}

static bool keeps_at(const struct line *line, const struct grid *grid)
{
	long long row = sum(line->words[1]), col = sum(line->words[2]);
	char cell[WORD_SIZE] = "";

	if (row < 1 || row > grid->rows || col < 1 || col > grid->cols || place_count == MAX_PLACES)
		return false;
	const char *text = input[grid->first_line + (size_t)row - 1];

	places[place_count].grid_line = grid->first_line;
	places[place_count++].cell = (row - 1) * grid->cols + col - 1;
	for (; col > 0; col--)
		next_cell(&text, grid->is_matrix, cell);
	return strcmp(cell, line->words[3]) == 0;
}

/* For border, diagonal and symmetric, which each say what some cells must be. */
static bool keeps_pattern(int index, const struct grid *grid, const struct cell *cells)
{
	bool is_border = starts_with(index, "border"),
	     is_symmetric = starts_with(index, "symmetric");

	if (is_symmetric && grid->rows != grid->cols)
		return false;
	for (long long row = 0; row < grid->rows; row++) {
		for (long long col = 0; col < grid->cols; col++) {
			bool is_edge = row == 0 || col == 0 || row == grid->rows - 1 ||
			               col == grid->cols - 1;
			const char *wanted = is_symmetric ? cells[col * grid->cols + row].text
			                                  : form[index].words[1];

			if ((is_symmetric || (is_border ? is_edge : row == col)) &&
			    strcmp(cells[row * grid->cols + col].text, wanted) != 0)
				return false;
		}
	}
	return true;
}

static int compare_cells(const void *one, const void *other)
{
	return strcmp(((const struct cell *)one)->text, ((const struct cell *)other)->text);
}

static bool are_distinct(struct cell *cells, size_t count)
{
	qsort(cells, count, sizeof *cells, compare_cells);
	for (size_t i = 1; i < count; i++)
		if (compare_cells(&cells[i - 1], &cells[i]) == 0)
			return false;
	return true;
}

static void mark_cells(const struct line *line, const struct grid *grid, struct cell *cells)
{
	bool is_before_through = true;

	for (int i = 1; i < line->count; i++) {
		bool is_at = strcmp(line->words[i], "at") == 0;

		is_before_through &= strcmp(line->words[i], "through") != 0;
		for (size_t k = grid->first_place; is_at && k < place_count; k++)
			if (places[k].grid_line == grid->first_line)
				cells[places[k].cell].is_joined = cells[places[k].cell].is_open =
					true;
		if (is_at || strcmp(line->words[i], "through") == 0)
			continue;
		for (long long k = 0; k < grid->rows * grid->cols; k++) {
			if (cell_is(cells[k].text, line->words[i], grid->is_matrix)) {
				cells[k].is_open = true;
				cells[k].is_joined |= is_before_through;
			}
		}
	}
}

static long long root_of(long long *parents, long long cell)
{
	while (parents[cell] != cell)
		cell = parents[cell] = parents[parents[cell]];
	return cell;
}

/* Union-find joins each open cell to the open cells above it and on its left. */
static bool are_connected(const struct grid *grid, const struct cell *cells)
{
	long long count = grid->rows * grid->cols, area = -1;
	long long *parents = calloc((size_t)count + 1, sizeof *parents);
	bool ok = true;

	for (long long k = 0; k < count; k++) {
		parents[k] = k;
		if (cells[k].is_open && k >= grid->cols && cells[k - grid->cols].is_open)
			parents[root_of(parents, k - grid->cols)] = k;
		if (cells[k].is_open && k % grid->cols > 0 && cells[k - 1].is_open)
			parents[root_of(parents, k - 1)] = k;
	}
	for (long long k = 0; k < count; k++) {
		if (cells[k].is_joined) {
			ok = ok && (area == -1 || area == root_of(parents, k));
			area = root_of(parents, k);
		}
	}
	free(parents);
	return ok;
}

static bool keeps_grid_rule(int index, const struct grid *grid)
{
	struct cell *cells = read_cells(grid);
	bool ok;

	if (starts_with(index, "distinct")) {
		ok = are_distinct(cells, (size_t)(grid->rows * grid->cols));
	} else if (starts_with(index, "connected")) {
		mark_cells(&form[index], grid, cells);
		ok = are_connected(grid, cells);
	} else {
		ok = keeps_pattern(index, grid, cells);
	}
	free(cells);
	return ok;
}

static bool keeps_rule(int index, const struct grid *grid)
{
	const struct line *line = &form[index];

	if (starts_with(index, "require"))
		return keeps_require(line);
	if (starts_with(index, "rising"))
		return has_risen(line, &histories[index]);
	if (starts_with(index, "distinct") && line->count > 1)
		return has_new_numbers(line, &histories[index]);
	if (starts_with(index, "total")) {
		histories[index].number += sum(line->words[1]);
		return true;
	}
	return starts_with(index, "at") ? keeps_at(line, grid) : keeps_grid_rule(index, grid);
}

#endif
