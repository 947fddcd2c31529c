/* Smaller outbreaks: fewer rows and columns, fewer buildings and sources, and lower times. */
#include "virus/virus.h"

/* Tries the candidate's grid with lower times, kept within 1 <= delay <= deadline if they were. */
static bool attempt_lowered(struct shrinker *shrinker, uint64_t deadline_by, uint64_t delay_by)
{
	struct virus_rules old = virus_of(shrinker->best)->rules, rules = old;

	if ((deadline_by && deadline_by >= old.deadline) || (delay_by && delay_by >= old.delay))
		return false;
	rules.deadline -= deadline_by;
	rules.delay -= delay_by;
	if (rules.delay > rules.deadline && old.delay <= old.deadline)
		rules.delay = rules.deadline;
	virus_of(&shrinker->candidate)->rules = rules;
	bool fails = attempt(shrinker);

	unsolve_virus(virus_of(shrinker->best));
	return fails;
}

static bool attempt_same_times(struct shrinker *shrinker)
{
	return attempt_lowered(shrinker, 0, 0);
}

/* What a step takes out of the outbreak's way, it may have to take off the deadline too. */
static bool attempt_shorter_way(struct shrinker *shrinker, uint64_t steps)
{
	uint64_t delay = virus_of(shrinker->best)->rules.delay;

	return attempt_same_times(shrinker) || (steps && attempt_lowered(shrinker, steps, 0)) ||
	       (shrinker->thorough && attempt_lowered(shrinker, steps + delay, 0));
}

static bool attempt_fewer_buildings(struct shrinker *shrinker)
{
	return attempt_shorter_way(shrinker, 0);
}

static bool drop_lines(struct shrinker *shrinker, struct range rows, struct range cols)
{
	for (size_t keep = 0; keep <= shrinker->thorough; keep++) {
		copy_without(&virus_of(&shrinker->candidate)->grid, &virus_of(shrinker->best)->grid,
		             rows, cols, keep ? SOURCE : '\0');
		if (attempt_shorter_way(shrinker, rows.count + cols.count))
			return true;
	}
	return false;
}

static void drop_runs(struct shrinker *shrinker, size_t count, bool of_rows)
{
	enum { MAX_QUICK_RUNS = 8 };
	const struct grid *grid = &virus_of(shrinker->best)->grid;
	const size_t *lines = of_rows ? &grid->rows : &grid->cols;
	struct range none = {0, 0};

	for (size_t first = 0, failures = 0;
	     first < *lines && count < *lines && !shrinker->gave_up;) {
		struct range run = {first + count < *lines ? first : *lines - count, count};

		if (drop_lines(shrinker, of_rows ? run : none, of_rows ? none : run))
			continue;
		first += count;
		if (++failures == MAX_QUICK_RUNS && !shrinker->thorough && first + count < *lines)
			first = *lines - count;
	}
}

/* An hour less of delay brings a cell forward by an hour for each building on its way. */
static void lower_times(struct shrinker *shrinker)
{
	enum { MAX_BUILDINGS = 4 };
	const struct virus *best = virus_of(shrinker->best);

	for (uint64_t by = UINT64_C(1) << 50; by > 0 && !shrinker->gave_up;) {
		bool lowered = false;

		if (by < best->rules.deadline || by < best->rules.delay) {
			copy_grid(&virus_of(&shrinker->candidate)->grid, &best->grid);
			lowered = attempt_lowered(shrinker, by, 0);
			for (uint64_t buildings = 0; !lowered && buildings <= MAX_BUILDINGS;
			     buildings++)
				lowered = attempt_lowered(shrinker, buildings * by, by);
		}
		if (!lowered)
			by /= 2;
	}
}

void shrink_virus(struct shrinker *shrinker)
{
	const struct grid *grid = &virus_of(shrinker->best)->grid;
	struct grid *candidate = &virus_of(&shrinker->candidate)->grid;

	unsolve_virus(virus_of(shrinker->best));
	for (size_t count = (grid->rows > grid->cols ? grid->rows : grid->cols) / 2; count > 0;
	     count = next_length(count)) {
		drop_runs(shrinker, count, true);
		drop_runs(shrinker, count, false);
	}
	clear_cells(shrinker, grid, candidate, VIRUS_WALL, attempt_same_times);
	clear_cells(shrinker, grid, candidate, BUILDING, attempt_fewer_buildings);
	clear_cells(shrinker, grid, candidate, SOURCE, attempt_same_times);
	lower_times(shrinker);
}
