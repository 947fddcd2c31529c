#include "gen/shrink.h"

#include "gen/maker.h"

bool attempt(struct shrinker *shrinker)
{
	struct record *best = shrinker->best, *candidate = &shrinker->candidate;
	enum reply reply =
		shrinker->gave_up ? GIVE_UP : shrinker->test(candidate, shrinker->context);

	shrinker->gave_up = reply == GIVE_UP;
	if (reply != STILL_FAILS)
		return false;
	swap_contents(best, candidate);
	shrinker->improved = true;
	return true;
}

/* Where a row or column lands when a range is dropped: for one inside it, beside the gap. */
static size_t after_dropping(size_t index, struct range range, size_t left)
{
	if (index >= range.first)
		index = index >= range.first + range.count ? index - range.count : range.first;
	return index < left ? index : left - 1;
}

void copy_without(struct grid *to, const struct grid *from, struct range rows, struct range cols,
                  char keep)
{
	size_t tail = cols.first + cols.count;

	if (!grid_resize(to, from->rows - rows.count, from->cols - cols.count))
		die(OUT_OF_MEMORY);
	for (size_t row = 0; row < to->rows; row++) {
		const char *old = grid_row(from, row < rows.first ? row : row + rows.count).data;
		char *cells = grid_cell(to, (struct position){row, 0});

		memcpy(cells, old, cols.first);
		memcpy(cells + cols.first, old + tail, from->cols - tail);
	}
	for (size_t i = 0; keep && i < from->cells.length; i++)
		if (from->cells.data[i] == keep) {
			struct position at = grid_position(from, i);

			*grid_cell(to, (struct position){after_dropping(at.row, rows, to->rows),
			                                 after_dropping(at.col, cols, to->cols)}) =
				keep;
		}
}

void clear_cells(struct shrinker *shrinker, const struct grid *best, struct grid *candidate,
                 char symbol, bool (*judge)(struct shrinker *))
{
	enum { MAX_QUICK_RUNS = 64 };
	size_t cells = best->cells.length;

	for (size_t length = cells; length > 0; length = next_length(length)) {
		size_t failures = 0;

		for (size_t first = 0; first < cells && !shrinker->gave_up; first += length) {
			size_t end = first + length < cells ? first + length : cells;

			if (!memchr(best->cells.data + first, symbol, end - first))
				continue;
			copy_grid(candidate, best);
			for (size_t i = first; i < end; i++)
				if (candidate->cells.data[i] == symbol)
					candidate->cells.data[i] = OPEN;
			if (!judge(shrinker) && ++failures > MAX_QUICK_RUNS && !shrinker->thorough)
				return;
		}
	}
}

bool shrink(struct record *record, shrink_function *pass, failure_test *test, void *context)
{
	struct shrinker shrinker = {.best = record, .test = test, .context = context};

	start_record(&shrinker.candidate, record->kind);
	for (bool done = false; !done && !shrinker.gave_up;) {
		shrinker.improved = false;
		pass(&shrinker);
		done = shrinker.thorough && !shrinker.improved;
		shrinker.thorough = !shrinker.improved;
	}
	free_record(&shrinker.candidate);
	return !shrinker.gave_up;
}
