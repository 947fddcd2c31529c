/* Smaller outbreaks: fewer rows and columns, fewer buildings and sources, and lower times. */
#include "virus/virus.h"

/* Tries the candidate's grid with lower times. If 1 <= delay <= deadline held, it still holds. */
static bool attempt_lowered(struct shrinker *shrinker, uint64_t off_deadline, uint64_t off_delay)
{
	struct virus_rules old = virus_of(shrinker->best)->rules;
	struct virus_rules rules = old;

	if (off_deadline > 0 && off_deadline >= old.deadline)
		return false;
	if (off_delay > 0 && off_delay >= old.delay)
		return false;
	rules.deadline -= off_deadline;
	rules.delay -= off_delay;
	if (rules.delay > rules.deadline && old.delay <= old.deadline)
		rules.delay = rules.deadline;
	virus_of(&shrinker->candidate)->rules = rules;
	bool still_fails = attempt(shrinker);

	unsolve_virus(virus_of(shrinker->best));
	return still_fails;
}

static bool attempt_same_times(struct shrinker *shrinker)
{
	return attempt_lowered(shrinker, 0, 0);
}

/* If the virus has a shorter way to go, the failure may need an earlier deadline too. */
static bool attempt_shorter_way(struct shrinker *shrinker, uint64_t steps)
{
	uint64_t delay = virus_of(shrinker->best)->rules.delay;

	if (attempt_same_times(shrinker))
		return true;
	if (steps > 0 && attempt_lowered(shrinker, steps, 0))
		return true;
	return shrinker->thorough && attempt_lowered(shrinker, steps + delay, 0);
}

static bool attempt_fewer_buildings(struct shrinker *shrinker)
{
	return attempt_shorter_way(shrinker, 0);
}

/* A thorough pass also tries to keep the sources that are in those lines. */
static bool drop_lines(struct shrinker *shrinker, struct range rows, struct range cols)
{
	const struct grid *best = record_grid(shrinker->best);
	struct grid *candidate = record_grid(&shrinker->candidate);
	uint64_t steps = rows.count + cols.count;

	copy_without(candidate, best, rows, cols);
	if (attempt_shorter_way(shrinker, steps))
		return true;
	if (!shrinker->thorough)
		return false;
	keep_symbol(candidate, best, rows, cols, SOURCE);
	return attempt_shorter_way(shrinker, steps);
}

/* After a few failures, a quick pass skips to the last run. */
static void drop_runs(struct shrinker *shrinker, size_t count, bool of_rows)
{
	enum { MAX_QUICK_FAILURES = 8 };
	const struct grid *best = record_grid(shrinker->best);
	size_t first = 0;
	size_t failures = 0;

	while (!shrinker->gave_up) {
		size_t lines = of_rows ? best->rows : best->cols;

		if (first >= lines || count >= lines)
			return;
		size_t last = lines - count;
		struct range run = {.first = first < last ? first : last, .count = count};

		if (drop_lines(shrinker, of_rows ? run : EMPTY_RANGE, of_rows ? EMPTY_RANGE : run))
			continue;
		first += count;
		failures++;
		if (failures == MAX_QUICK_FAILURES && !shrinker->thorough && first < last)
			first = last;
	}
}

/* With an hour less of delay, a cell falls an hour sooner for each building on its way. */
static bool lower_times_by(struct shrinker *shrinker, uint64_t hours)
{
	enum { MAX_BUILDINGS = 4 };
	const struct virus *best = virus_of(shrinker->best);

	if (hours >= best->rules.deadline && hours >= best->rules.delay)
		return false;
	copy_grid(record_grid(&shrinker->candidate), &best->grid);
	if (attempt_lowered(shrinker, hours, 0))
		return true;
	for (uint64_t buildings = 0; buildings <= MAX_BUILDINGS; buildings++)
		if (attempt_lowered(shrinker, buildings * hours, hours))
			return true;
	return false;
}

void shrink_virus(struct shrinker *shrinker)
{
	const struct grid *best = record_grid(shrinker->best);
	size_t longer_side = best->rows > best->cols ? best->rows : best->cols;

	unsolve_virus(virus_of(shrinker->best));
	for (size_t count = longer_side / 2; count > 0; count = next_length(count)) {
		drop_runs(shrinker, count, true);
		drop_runs(shrinker, count, false);
	}
	clear_cells(shrinker, VIRUS_WALL, attempt_same_times);
	clear_cells(shrinker, BUILDING, attempt_fewer_buildings);
	clear_cells(shrinker, SOURCE, attempt_same_times);
	for (uint64_t hours = UINT64_C(1) << 50; hours > 0 && !shrinker->gave_up; hours /= 2)
		while (lower_times_by(shrinker, hours))
			continue;
}
