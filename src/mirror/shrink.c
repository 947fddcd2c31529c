/* Smaller houses: fewer rows and columns, then fewer walls and sites. */
#include "gen/maker.h"
#include "mirror/mirror.h"

static bool attempt_mirror(struct shrinker *shrinker)
{
	struct record *candidate = &shrinker->candidate;

	if (grid_count(&mirror_of(candidate)->grid, DOOR) != 2)
		return false;
	solve_or_exit(solve_mirror, candidate);
	return (mirror_of(candidate)->route.exists || !mirror_of(shrinker->best)->route.exists) &&
	       attempt(shrinker);
}

/* A house stays square, so rows and columns go together. A door in them moves aside. */
static bool drop_lines(struct shrinker *shrinker, size_t count)
{
	enum { MAX_QUICK_PLACES = 8 };
	const struct grid *grid = &mirror_of(shrinker->best)->grid;
	size_t last = grid->rows - count;
	bool every_pair = shrinker->thorough || last / count < MAX_QUICK_PLACES;

	if (grid->rows < count + CONTEST_MIN_SIDE)
		return false;
	for (size_t row = 0; row < last + count && !shrinker->gave_up; row += count)
		for (size_t col = 0; col < last + count && !shrinker->gave_up; col += count) {
			if (!every_pair && col != row && col + row != last / count * count)
				continue;
			copy_without(&mirror_of(&shrinker->candidate)->grid, grid,
			             (struct range){row < last ? row : last, count},
			             (struct range){col < last ? col : last, count}, DOOR);
			if (attempt_mirror(shrinker))
				return true;
		}
	return false;
}

/* A door that moves onto a site cuts the route short there. */
static void move_doors(struct shrinker *shrinker)
{
	const struct grid *grid = &mirror_of(shrinker->best)->grid;
	struct grid *candidate = &mirror_of(&shrinker->candidate)->grid;
	struct position doors[3];

	for (size_t door = 0; door < 2; door++)
		for (size_t i = 0; i < grid->cells.length && !shrinker->gave_up; i++) {
			if (grid->cells.data[i] != SITE)
				continue;
			find_doors(grid, doors);
			copy_grid(candidate, grid);
			*grid_cell(candidate, doors[door]) = OPEN;
			candidate->cells.data[i] = DOOR;
			attempt_mirror(shrinker);
		}
}

void shrink_mirror(struct shrinker *shrinker)
{
	const struct grid *grid = &mirror_of(shrinker->best)->grid;

	for (size_t count = grid->rows / 2; count > 0; count = next_length(count))
		while (drop_lines(shrinker, count))
			continue;
	clear_cells(shrinker, grid, &mirror_of(&shrinker->candidate)->grid, MIRROR_WALL,
	            attempt_mirror);
	clear_cells(shrinker, grid, &mirror_of(&shrinker->candidate)->grid, SITE, attempt_mirror);
	if (shrinker->thorough)
		move_doors(shrinker);
}
