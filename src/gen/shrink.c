#include "gen/shrink.h"

#include "gen/maker.h"

bool attempt(struct shrinker *shrinker)
{
	if (shrinker->gave_up)
		return false;
	enum reply reply = shrinker->test(&shrinker->candidate, shrinker->context);

	shrinker->gave_up = reply == GIVE_UP;
	if (reply != STILL_FAILS)
		return false;
	swap_contents(shrinker->best, &shrinker->candidate);
	shrinker->improved = true;
	return true;
}

size_t after_dropping(size_t index, struct range dropped, size_t left)
{
	if (is_within(dropped, index))
		index = dropped.first;
	else if (index >= dropped.first)
		index -= dropped.count;
	return index < left ? index : left - 1;
}

void copy_without(struct grid *to, const struct grid *from, struct range rows, struct range cols)
{
	size_t tail = cols.first + cols.count;

	if (!grid_resize(to, from->rows - rows.count, from->cols - cols.count))
		die(OUT_OF_MEMORY);
	for (size_t row = 0; row < to->rows; row++) {
		const char *old = grid_row(from, before_dropping(row, rows)).data;
		char *cells = grid_cell(to, position_at(row, 0));

		memcpy(cells, old, cols.first);
		memcpy(cells + cols.first, old + tail, from->cols - tail);
	}
}

void keep_symbol(const struct grid *to, const struct grid *from, struct range rows,
                 struct range cols, char symbol)
{
	for (size_t i = 0; i < from->cells.length; i++) {
		if (from->cells.data[i] != symbol)
			continue;
		struct position old = grid_position(from, i);
		size_t row = after_dropping(old.row, rows, to->rows);
		size_t col = after_dropping(old.col, cols, to->cols);

		*grid_cell(to, position_at(row, col)) = symbol;
	}
}

/* Makes the candidate the best grid, with the symbol cleared in the run. False if it has none. */
static bool clear_run(struct shrinker *shrinker, char symbol, struct range run)
{
	const struct grid *best = record_grid(shrinker->best);
	struct grid *candidate = record_grid(&shrinker->candidate);

	if (run.first + run.count > best->cells.length)
		run.count = best->cells.length - run.first;
	if (!memchr(best->cells.data + run.first, symbol, run.count))
		return false;
	copy_grid(candidate, best);
	for (size_t i = run.first; i < run.first + run.count; i++)
		if (candidate->cells.data[i] == symbol)
			candidate->cells.data[i] = OPEN;
	return true;
}

void clear_cells(struct shrinker *shrinker, char symbol, attempt_function *try_candidate)
{
	enum { MAX_QUICK_FAILURES = 64 };
	size_t cells = record_grid(shrinker->best)->cells.length;

	for (size_t length = cells; length > 0; length = next_length(length)) {
		size_t failures = 0;

		for (size_t first = 0; first < cells && !shrinker->gave_up; first += length) {
			struct range run = {.first = first, .count = length};

			if (clear_run(shrinker, symbol, run) && !try_candidate(shrinker))
				failures++;
			if (failures > MAX_QUICK_FAILURES && !shrinker->thorough)
				return;
		}
	}
}

bool shrink(struct record *record, shrink_function *pass, failure_test *test, void *context)
{
	struct shrinker shrinker = {.best = record, .test = test, .context = context};

	start_record(&shrinker.candidate, record->kind);
	while (!shrinker.gave_up) {
		shrinker.improved = false;
		pass(&shrinker);
		if (shrinker.thorough && !shrinker.improved)
			break;
		shrinker.thorough = !shrinker.improved;
	}
	free_record(&shrinker.candidate);
	return !shrinker.gave_up;
}
