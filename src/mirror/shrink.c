/* Smaller houses: fewer rows and columns, then fewer walls and sites. */
#include "gen/maker.h"
#include "mirror/mirror.h"

/* The contest promises two doors and a route, so a house that has a route must keep one. */
static bool attempt_mirror(struct shrinker *shrinker)
{
	const struct mirror *best = mirror_of(shrinker->best);
	const struct mirror *candidate = mirror_of(&shrinker->candidate);

	if (grid_count(&candidate->grid, DOOR) != 2)
		return false;
	solve_or_exit(solve_mirror, &shrinker->candidate);
	if (best->route.exists && !candidate->route.exists)
		return false;
	return attempt(shrinker);
}

/* A house stays square, so rows and columns go together. A door in them moves aside. */
static bool drop_lines_at(struct shrinker *shrinker, size_t row, size_t col, size_t count)
{
	const struct grid *best = record_grid(shrinker->best);
	struct grid *candidate = record_grid(&shrinker->candidate);
	size_t last = best->rows - count;
	struct range rows = {.first = row < last ? row : last, .count = count};
	struct range cols = {.first = col < last ? col : last, .count = count};

	copy_without(candidate, best, rows, cols);
	keep_symbol(candidate, best, rows, cols, DOOR);
	return attempt_mirror(shrinker);
}

/* If there are many places, a quick pass tries only those on the two diagonals. */
static bool drop_lines(struct shrinker *shrinker, size_t count)
{
	enum { MAX_QUICK_PLACES = 8 };
	size_t side = record_grid(shrinker->best)->rows;

	if (side < count + CONTEST_MIN_SIDE)
		return false;
	size_t places = (side - count) / count;
	bool tries_every_pair = shrinker->thorough || places < MAX_QUICK_PLACES;

	for (size_t row = 0; row < side && !shrinker->gave_up; row += count)
		for (size_t col = 0; col < side && !shrinker->gave_up; col += count) {
			bool is_on_diagonal = col == row || col + row == places * count;

			if ((tries_every_pair || is_on_diagonal) &&
			    drop_lines_at(shrinker, row, col, count))
				return true;
		}
	return false;
}

/* A door that moves onto a site cuts the route short there. */
static void move_doors(struct shrinker *shrinker)
{
	const struct grid *best = record_grid(shrinker->best);
	struct grid *candidate = record_grid(&shrinker->candidate);
	struct position doors[3];

	for (size_t door = 0; door < 2; door++)
		for (size_t i = 0; i < best->cells.length && !shrinker->gave_up; i++) {
			if (best->cells.data[i] != SITE)
				continue;
			find_doors(best, doors);
			copy_grid(candidate, best);
			*grid_cell(candidate, doors[door]) = OPEN;
			candidate->cells.data[i] = DOOR;
			attempt_mirror(shrinker);
		}
}

void shrink_mirror(struct shrinker *shrinker)
{
	size_t side = record_grid(shrinker->best)->rows;

	for (size_t count = side / 2; count > 0; count = next_length(count))
		while (drop_lines(shrinker, count))
			continue;
	clear_cells(shrinker, MIRROR_WALL, attempt_mirror);
	clear_cells(shrinker, SITE, attempt_mirror);
	if (shrinker->thorough)
		move_doors(shrinker);
}
