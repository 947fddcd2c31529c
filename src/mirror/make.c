/* Houses. A recipe lays out cells and two doors; make then sees to it that a route exists. */
#include <stdlib.h>

#include "gen/maker.h"
#include "lib/memory.h"
#include "mirror/mirror.h"

/* A search for a hard house looks at about this many cells. */
enum { EFFORT = 40000, MAX_TRIES = 300 };

static size_t tries_for(const struct grid *grid)
{
	size_t tries = EFFORT / grid->cells.length + 1;

	return tries < MAX_TRIES ? tries : MAX_TRIES;
}

/* The count of mirrors plus one, or 0 if there is no route. */
static size_t score(struct maker *maker)
{
	const struct route *route = &mirror_of(maker->record)->route;

	solve_or_exit(solve_mirror, maker->record);
	return route->exists ? route->turns.count + 1 : 0;
}

static struct position on_border(struct random *random, const struct grid *grid)
{
	struct position at = random_position(random, grid), corner = random_corner(random, grid);

	return random_chance(random, 50) ? (struct position){corner.row, at.col}
	                                 : (struct position){at.row, corner.col};
}

static void choose_doors(struct random *random, const struct grid *grid, struct position doors[2])
{
	do {
		size_t style = random_below(random, 16);

		for (size_t i = 0; i < 2; i++)
			doors[i] = style < 3   ? random_corner(random, grid)
			           : style < 7 ? on_border(random, grid)
			                       : random_position(random, grid);
		if (style == 7)
			doors[0] = (struct position){grid->rows / 2, grid->cols / 2};
		if (style >= 8 && style < 12) /* in one line */
			*(style % 2 ? &doors[1].row : &doors[1].col) =
				style % 2 ? doors[0].row : doors[0].col;
		if (style == 8 && random_chance(random, 50)) /* adjacent */
			doors[1] = step_towards(doors[0], doors[1]);
	} while (same_position(doors[0], doors[1]));
}

static void put_doors(const struct grid *grid, const struct position doors[2])
{
	*grid_cell(grid, doors[0]) = *grid_cell(grid, doors[1]) = DOOR;
}

/* Opens a straight way, and leaves a site at its end. Sites on the way must be passed straight. */
static struct position carve(const struct grid *grid, struct position from, struct position to)
{
	while (!same_position(from, to)) {
		char *cell = grid_cell(grid, from = step_towards(from, to));

		if (*cell != DOOR && (*cell == MIRROR_WALL || same_position(from, to)))
			*cell = same_position(from, to) ? SITE : OPEN;
	}
	return to;
}

/* carve for a column, which skips the rows known to be open: a tall house has very many legs. */
static struct position carve_column(const struct grid *grid, struct position from, size_t row,
                                    struct range *open)
{
	size_t first = from.row < row ? from.row : row, end = from.row + row - first + 1;
	size_t open_end = open->first + open->count;
	struct position to = {row, from.col};

	for (struct position at = {first, from.col}; at.row < end; at.row++)
		if (at.row >= open->first && at.row < open_end)
			at.row = open_end - 1;
		else if (*grid_cell(grid, at) == MIRROR_WALL)
			*grid_cell(grid, at) = OPEN;
	if (first <= open_end && end >= open->first) {
		first = first < open->first ? first : open->first;
		end = end > open_end ? end : open_end;
	}
	if (end - first > open->count)
		*open = (struct range){first, end - first};
	return carve(grid, step_towards(to, from), to);
}

/* A route with some turns at random, then at most two more. It may cross itself and others. */
static void plant_route(struct random *random, const struct grid *grid, struct position at,
                        struct position to, size_t turns)
{
	struct range *open = new_object(grid->cols * sizeof *open);
	bool across = random_chance(random, 50);

	for (size_t leg = 0; leg < turns + 2; leg++, across = !across) {
		struct position aim = leg < turns ? random_position(random, grid) : to;

		at = across ? carve(grid, at, (struct position){at.row, aim.col})
		            : carve_column(grid, at, aim.row, &open[at.col]);
	}
	free(open);
}

static void scattered(struct maker *maker, const struct grid *grid)
{
	static const size_t sites[] = {15, 30, 50, 70, 100}, walls[] = {0, 10, 20, 30, 40};
	struct random *random = &maker->random;
	struct position doors[2];

	for (size_t tries = tries_for(grid); tries > 0; tries--) {
		fill_grid(grid, OPEN);
		scatter(random, grid, SITE, ONE_OF(random, sites));
		scatter(random, grid, MIRROR_WALL, ONE_OF(random, walls));
		choose_doors(random, grid, doors);
		put_doors(grid, doors);
		if (score(maker))
			return;
	}
}

/* Changes cells while the answer does not fall, which breeds detours and near ties. */
static void evolved(struct maker *maker, const struct grid *grid)
{
	static const char symbols[] = {OPEN, SITE, SITE, MIRROR_WALL};
	struct random *random = &maker->random;

	scattered(maker, grid);
	for (size_t best = score(maker), tries = random_between(random, 1, tries_for(grid));
	     tries > 0; tries--) {
		char *cell = grid_cell(grid, random_position(random, grid)), before = *cell;

		if (before == DOOR)
			continue;
		*cell = ONE_OF(random, symbols);
		size_t now = score(maker);

		if (now < best)
			*cell = before;
		else
			best = now;
	}
}

/* Moves the doors about in one layout, to where they need the most mirrors. */
static void far_doors(struct maker *maker, const struct grid *grid)
{
	struct random *random = &maker->random;
	struct position doors[2], best_doors[2] = {{0}};

	scatter(random, grid, SITE, random_between(random, 30, 100));
	scatter(random, grid, MIRROR_WALL, random_between(random, 10, 35));
	for (size_t best = 0, tries = tries_for(grid) / 8 + 1; tries > 0; tries--) {
		choose_doors(random, grid, doors);
		char under[2] = {*grid_cell(grid, doors[0]), *grid_cell(grid, doors[1])};

		put_doors(grid, doors);
		size_t now = score(maker) + 1;

		if (now > best) {
			best = now;
			memcpy(best_doors, doors, sizeof doors);
		}
		for (size_t i = 0; i < 2; i++)
			*grid_cell(grid, doors[i]) = under[i];
	}
	put_doors(grid, best_doors);
}

static void crossing_routes(struct maker *maker, const struct grid *grid)
{
	struct random *random = &maker->random;
	struct position doors[2];

	scatter(random, grid, MIRROR_WALL, random_chance(random, 70) ? 100 : 0);
	choose_doors(random, grid, doors);
	put_doors(grid, doors);
	for (size_t routes = random_between(random, 1, 3); routes > 0; routes--)
		plant_route(random, grid, doors[0], doors[1],
		            random_below(random, grid->rows / 3 + 4));
}

/* Light can come back to the door that it left, with fewer mirrors than the route needs. */
static void loop_at_door(struct maker *maker, const struct grid *grid)
{
	struct position doors[3];

	evolved(maker, grid);
	find_doors(grid, doors);
	for (size_t i = 0; i < 2; i++) {
		struct position near =
			step_towards(doors[i], random_position(&maker->random, grid));

		carve(grid, carve(grid, doors[i], (struct position){doors[i].row, near.col}), near);
		carve(grid, doors[i], (struct position){near.row, doors[i].col});
	}
}

/* The short way is a staircase with many mirrors; the long way round needs two or three. */
static void short_and_long(struct maker *maker, const struct grid *grid)
{
	size_t side = grid->rows < grid->cols ? grid->rows : grid->cols;

	if (side < 5) {
		evolved(maker, grid);
		return;
	}
	size_t first = random_between(&maker->random, 0, side - 5), end = side - 1;
	size_t last = random_between(&maker->random, first + 2, end - 1);
	struct position doors[2] = {{first + 1, first}, {last + 1, last}}, at = doors[0];

	fill_grid(grid, MIRROR_WALL);
	put_doors(grid, doors);
	while (!same_position(at, doors[1]))
		at = carve(grid, at,
		           at.row > at.col ? (struct position){at.row, at.col + 1}
		                           : (struct position){at.row + 1, at.col});
	at = carve(grid, doors[0], (struct position){0, first});
	at = carve(grid, at, (struct position){0, end});
	carve(grid, carve(grid, at, (struct position){last + 1, end}), doors[1]);
	flip_at_random(&maker->random, grid);
}

/* Diagonal staircases, joined at alternate ends: a mirror on nearly two cells in three. */
static void most_mirrors(struct maker *maker, const struct grid *grid)
{
	size_t last = grid->rows + grid->cols - 2;

	for (size_t i = 0; i < grid->cells.length; i++) {
		struct position at = grid_position(grid, i);
		size_t diagonal = at.row + at.col;
		bool joins = diagonal / 3 % 2 ? at.row == 0 || at.col == grid->cols - 1
		                              : at.col == 0 || at.row == grid->rows - 1;

		grid->cells.data[i] =
			diagonal % 3 == 2 && !joins && diagonal < last ? MIRROR_WALL : SITE;
	}
	grid->cells.data[0] = grid->cells.data[grid->cells.length - 1] = DOOR;
	flip_at_random(&maker->random, grid);
}

/* With no memory of where it has been, a search here takes exponential time. */
static void all_sites(struct maker *maker, const struct grid *grid)
{
	struct position doors[2];

	fill_grid(grid, SITE);
	choose_doors(&maker->random, grid, doors);
	put_doors(grid, doors);
}

/* The same, where the search has to go far: walls across the house, with a gap at either end. */
static void rooms_of_sites(struct maker *maker, const struct grid *grid)
{
	size_t spacing = random_between(&maker->random, 2, grid->rows / 4 + 2);

	fill_grid(grid, SITE);
	for (size_t row = spacing - 1; row + 1 < grid->rows; row += spacing)
		memset(grid_cell(grid, (struct position){row, row / spacing % 2}), MIRROR_WALL,
		       grid->cols - 1);
	grid->cells.data[0] = grid->cells.data[grid->cells.length - 1] = DOOR;
	flip_at_random(&maker->random, grid);
}

static void make(struct maker *maker)
{
	static void (*const recipes[])(struct maker *, const struct grid *) = {
		scattered,      evolved,         far_doors, crossing_routes,
		most_mirrors,   short_and_long,  all_sites, loop_at_door,
		rooms_of_sites, evolved,         scattered, far_doors,
		evolved,        crossing_routes, far_doors, evolved,
	};
	static const size_t sides[TIERS][2] = {
		[TINY] = {CONTEST_MIN_SIDE, 5},
		[SMALL] = {4, 9},
		[MEDIUM] = {8, 30},
		[LARGEST] = {CONTEST_MAX_SIDE, CONTEST_MAX_SIDE},
	};
	struct mirror *mirror = mirror_of(maker->record);
	size_t side = rising(maker, sides[maker->tier][0], sides[maker->tier][1]);

	size_grid(&mirror->grid, maker->size ? maker->size[0] : side,
	          maker->size ? maker->size[1] : side);
	recipes[maker->rank % (sizeof recipes / sizeof *recipes)](maker, &mirror->grid);
	if (!score(maker))
		plant_route(&maker->random, &mirror->grid, mirror->route.from, mirror->route.to, 0);
	mirror->solved = false;
}

static const char *size_error(const size_t size[2])
{
	return size[0] == 1 && size[1] == 1 ? "leaves no room for two doors" : NULL;
}

const struct generator mirror_generator = {&mirror_kind, make, NULL, size_error};
