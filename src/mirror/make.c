/* Making houses. A recipe lays out the cells and two doors, and make_house ensures a route. */
#include "gen/generate.h"
#include "mirror/carve.h"
#include "mirror/mirror.h"

/* A recipe starts from a grid of open cells, which is the grid of the maker's record. */
typedef void recipe(struct maker *, const struct grid *);

/* A recipe that searches for a hard house gets fewer tries if the house is larger. */
static size_t count_tries(const struct grid *grid)
{
	enum { CELLS_TO_SEARCH = 40000, MAX_TRIES = 300 };
	size_t tries = CELLS_TO_SEARCH / grid->cells.length + 1;

	return tries < MAX_TRIES ? tries : MAX_TRIES;
}

/* Returns the count of mirrors plus one, or 0 if there is no route. */
static size_t hardness(struct maker *maker)
{
	const struct route *route = &mirror_of(maker->record)->route;

	solve_or_exit(solve_mirror, maker->record);
	return route->exists ? route->turns.count + 1 : 0;
}

static struct position random_border_cell(struct random *random, const struct grid *grid)
{
	struct position at = random_position(random, grid);
	struct position corner = random_corner(random, grid);

	if (random_chance(random, 50))
		return position_at(corner.row, at.col);
	return position_at(at.row, corner.col);
}

enum door_style { CORNERS, BORDER, MIDDLE, ADJACENT, SAME_ROW, SAME_COLUMN, ANYWHERE };

static struct position random_door(struct random *random, const struct grid *grid,
                                   enum door_style style)
{
	if (style == CORNERS)
		return random_corner(random, grid);
	if (style == BORDER)
		return random_border_cell(random, grid);
	return random_position(random, grid);
}

static void choose_doors(struct random *random, const struct grid *grid, struct position doors[2])
{
	static const enum door_style styles[] = {
		CORNERS,  CORNERS,  CORNERS,     BORDER,   BORDER,   BORDER,   BORDER,   MIDDLE,
		ADJACENT, SAME_ROW, SAME_COLUMN, SAME_ROW, ANYWHERE, ANYWHERE, ANYWHERE, ANYWHERE,
	};

	do {
		enum door_style style = ONE_OF(random, styles);

		doors[0] = random_door(random, grid, style);
		doors[1] = random_door(random, grid, style);
		if (style == MIDDLE)
			doors[0] = position_at(grid->rows / 2, grid->cols / 2);
		if (style == SAME_ROW)
			doors[1].row = doors[0].row;
		if (style == SAME_COLUMN || style == ADJACENT)
			doors[1].col = doors[0].col;
		if (style == ADJACENT && random_chance(random, 50))
			doors[1] = step_towards(doors[0], doors[1]);
	} while (same_position(doors[0], doors[1]));
}

static void put_doors(const struct grid *grid, const struct position doors[2])
{
	*grid_cell(grid, doors[0]) = DOOR;
	*grid_cell(grid, doors[1]) = DOOR;
}

static void put_doors_in_opposite_corners(struct random *random, const struct grid *grid)
{
	grid->cells.data[0] = DOOR;
	grid->cells.data[grid->cells.length - 1] = DOOR;
	flip_at_random(random, grid);
}

/* Scatters sites and walls, and starts again if the doors have no route. */
static void scattered(struct maker *maker, const struct grid *grid)
{
	static const size_t site_percents[] = {15, 30, 50, 70, 100};
	static const size_t wall_percents[] = {0, 10, 20, 30, 40};
	struct random *random = &maker->random;
	struct position doors[2];

	for (size_t tries = count_tries(grid); tries > 0; tries--) {
		fill_grid(grid, OPEN);
		scatter(random, grid, SITE, ONE_OF(random, site_percents));
		scatter(random, grid, MIRROR_WALL, ONE_OF(random, wall_percents));
		choose_doors(random, grid, doors);
		put_doors(grid, doors);
		if (hardness(maker) > 0)
			return;
	}
}

/* Keeps each random change that does not lower the answer. That leads to detours and near ties. */
static void evolved(struct maker *maker, const struct grid *grid)
{
	static const char symbols[] = {OPEN, SITE, SITE, MIRROR_WALL};
	struct random *random = &maker->random;

	scattered(maker, grid);
	size_t best = hardness(maker);

	for (size_t tries = random_between(random, 1, count_tries(grid)); tries > 0; tries--) {
		char *cell = grid_cell(grid, random_position(random, grid));
		char old_symbol = *cell;

		if (old_symbol == DOOR)
			continue;
		*cell = ONE_OF(random, symbols);
		size_t changed = hardness(maker);

		if (changed < best)
			*cell = old_symbol;
		else
			best = changed;
	}
}

/* Measures the house with its doors at these places, and takes the doors out again. */
static size_t hardness_with_doors(struct maker *maker, const struct grid *grid,
                                  const struct position doors[2])
{
	char under_first = *grid_cell(grid, doors[0]);
	char under_second = *grid_cell(grid, doors[1]);

	put_doors(grid, doors);
	size_t measured = hardness(maker);

	*grid_cell(grid, doors[0]) = under_first;
	*grid_cell(grid, doors[1]) = under_second;
	return measured;
}

/* Tries many pairs of doors in one layout, and keeps the pair that needs the most mirrors. */
static void far_doors(struct maker *maker, const struct grid *grid)
{
	struct random *random = &maker->random;
	struct position best_doors[2];

	scatter(random, grid, SITE, random_between(random, 30, 100));
	scatter(random, grid, MIRROR_WALL, random_between(random, 10, 35));
	choose_doors(random, grid, best_doors);
	size_t best = hardness_with_doors(maker, grid, best_doors);

	for (size_t tries = count_tries(grid) / 8; tries > 0; tries--) {
		struct position doors[2];

		choose_doors(random, grid, doors);
		size_t measured = hardness_with_doors(maker, grid, doors);

		if (measured > best) {
			best = measured;
			memcpy(best_doors, doors, sizeof doors);
		}
	}
	put_doors(grid, best_doors);
}

/* A few random routes, which mostly run through solid wall. */
static void crossing_routes(struct maker *maker, const struct grid *grid)
{
	struct random *random = &maker->random;
	size_t wall_percent = random_chance(random, 70) ? 100 : 0;
	struct position doors[2];

	scatter(random, grid, MIRROR_WALL, wall_percent);
	choose_doors(random, grid, doors);
	put_doors(grid, doors);
	for (size_t routes = random_between(random, 1, 3); routes > 0; routes--) {
		size_t turns = random_below(random, grid->rows / 3 + 4);

		carve_route(random, grid, doors[0], doors[1], turns);
	}
}

/* Light can come back to the door that it left, with fewer mirrors than the route needs. */
static void loop_at_door(struct maker *maker, const struct grid *grid)
{
	struct position doors[3]; /* find_doors needs room for one door too many. */

	evolved(maker, grid);
	find_doors(grid, doors);
	for (size_t i = 0; i < 2; i++) {
		struct position door = doors[i];
		struct position target = random_position(&maker->random, grid);
		struct position diagonal = step_towards(door, target);
		struct position beside = carve(grid, door, position_at(door.row, diagonal.col));

		carve(grid, beside, diagonal);
		carve(grid, door, position_at(diagonal.row, door.col));
	}
}

/* The short way is a staircase with many mirrors. The long way round needs two or three. */
static void short_and_long(struct maker *maker, const struct grid *grid)
{
	enum { MIN_SIDE = 5 };
	size_t side = grid->rows < grid->cols ? grid->rows : grid->cols;

	if (side < MIN_SIDE) {
		evolved(maker, grid);
		return;
	}
	size_t first = random_between(&maker->random, 0, side - MIN_SIDE);
	size_t last = random_between(&maker->random, first + 2, side - 2);
	struct position doors[2] = {position_at(first + 1, first), position_at(last + 1, last)};
	struct position at = doors[0];

	fill_grid(grid, MIRROR_WALL);
	put_doors(grid, doors);
	while (!same_position(at, doors[1])) {
		at = carve(grid, at, position_at(at.row, at.col + 1));
		at = carve(grid, at, position_at(at.row + 1, at.col));
	}
	at = carve(grid, doors[0], position_at(0, first));
	at = carve(grid, at, position_at(0, side - 1));
	at = carve(grid, at, position_at(last + 1, side - 1));
	carve(grid, at, doors[1]);
	flip_at_random(&maker->random, grid);
}

/* Every third diagonal is a wall. It has a gap at one end, and the next wall at the other end. */
static bool is_staircase_wall(const struct grid *grid, struct position at)
{
	size_t diagonal = at.row + at.col;
	bool is_upper_end = at.row == 0 || at.col == grid->cols - 1;
	bool is_lower_end = at.col == 0 || at.row == grid->rows - 1;

	if (diagonal % 3 != 2)
		return false;
	if (diagonal / 3 % 2 == 1)
		return !is_upper_end;
	return !is_lower_end;
}

/* One staircase winds through the house, so nearly two cells in three need a mirror. */
static void most_mirrors(struct maker *maker, const struct grid *grid)
{
	fill_grid(grid, SITE);
	for (size_t i = 0; i < grid->cells.length; i++)
		if (is_staircase_wall(grid, grid_position(grid, i)))
			grid->cells.data[i] = MIRROR_WALL;
	put_doors_in_opposite_corners(&maker->random, grid);
}

/* A search that does not remember where it has been takes exponential time here. */
static void all_sites(struct maker *maker, const struct grid *grid)
{
	struct position doors[2];

	fill_grid(grid, SITE);
	choose_doors(&maker->random, grid, doors);
	put_doors(grid, doors);
}

/* Walls cross a house full of sites, with gaps at alternate ends, so a search has to go far. */
static void rooms_of_sites(struct maker *maker, const struct grid *grid)
{
	size_t spacing = random_between(&maker->random, 2, grid->rows / 4 + 2);

	fill_grid(grid, SITE);
	for (size_t row = spacing - 1; row + 1 < grid->rows; row += spacing) {
		struct position start = position_at(row, row / spacing % 2);

		memset(grid_cell(grid, start), MIRROR_WALL, grid->cols - 1);
	}
	put_doors_in_opposite_corners(&maker->random, grid);
}

static struct input_size choose_size(const struct maker *maker)
{
	static const struct {
		size_t min, max;
	} sides[TIERS] = {
		[TINY] = {.min = CONTEST_MIN_SIDE, .max = 5},
		[SMALL] = {.min = 4, .max = 9},
		[MEDIUM] = {.min = 8, .max = 30},
		[LARGEST] = {.min = CONTEST_MAX_SIDE, .max = CONTEST_MAX_SIDE},
	};
	size_t side = rising_number(maker, sides[maker->tier].min, sides[maker->tier].max);

	return (struct input_size){.rows = side, .cols = side};
}

static void make_house(struct maker *maker)
{
	static recipe *const recipes[] = {
		scattered,      evolved,         far_doors, crossing_routes,
		most_mirrors,   short_and_long,  all_sites, loop_at_door,
		rooms_of_sites, evolved,         scattered, far_doors,
		evolved,        crossing_routes, far_doors, evolved,
	};
	recipe *lay_out = recipes[maker->rank % (sizeof recipes / sizeof *recipes)];
	struct mirror *mirror = mirror_of(maker->record);

	reset_grid(&mirror->grid, maker->size.rows ? maker->size : choose_size(maker), OPEN);
	lay_out(maker, &mirror->grid);
	if (hardness(maker) == 0)
		carve_route(&maker->random, &mirror->grid, mirror->route.from, mirror->route.to, 0);
	mirror->solved = false;
}

static const char *size_error(struct input_size size)
{
	return size.rows == 1 && size.cols == 1 ? "leaves no room for two doors" : NULL;
}

const struct generator mirror_generator = {
	.kind = &mirror_kind,
	.make = make_house,
	.size_error = size_error,
};
