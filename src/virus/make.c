/* Outbreaks. A recipe lays out the cells; most leave the deadline to be set where it matters. */
#include "gen/maker.h"
#include "virus/virus.h"

static void put_sources(struct random *random, const struct grid *grid)
{
	for (size_t count = random_chance(random, 50) ? 1 : random_between(random, 2, 5); count > 0;
	     count--)
		*grid_cell(grid, random_chance(random, 25) ? random_corner(random, grid)
		                                           : random_position(random, grid)) =
			SOURCE;
}

static void scattered(struct random *random, struct virus *virus)
{
	static const size_t buildings[] = {15, 30, 45, 60, 80};

	scatter(random, &virus->grid, BUILDING, ONE_OF(random, buildings));
	put_sources(random, &virus->grid);
}

static void no_source(struct random *random, struct virus *virus)
{
	scatter(random, &virus->grid, BUILDING, 50 * random_below(random, 3));
}

static void no_building(struct random *random, struct virus *virus)
{
	*grid_cell(&virus->grid, random_corner(random, &virus->grid)) = SOURCE;
	if (random_chance(random, 50))
		put_sources(random, &virus->grid);
}

static void nothing_safe(struct random *random, struct virus *virus)
{
	scattered(random, virus);
	scatter(random, &virus->grid, SOURCE, random_chance(random, 20) ? 100 : 2);
	virus->rules.deadline = CONTEST_MAX_TIME;
}

/* Times far past the deadline, for a program that keeps them in too few bits. */
static void only_buildings(struct random *random, struct virus *virus)
{
	fill_grid(&virus->grid, BUILDING);
	put_sources(random, &virus->grid);
	if (random_chance(random, 50))
		virus->rules.delay = random_between(random, 100, CONTEST_MAX_TIME);
}

static void long_delay(struct random *random, struct virus *virus)
{
	scattered(random, virus);
	virus->rules.delay = CONTEST_MAX_TIME / random_between(random, 1, 8);
	virus->rules.delay -= random_below(random, 3);
}

/* Rows of buildings with a gap at alternate ends: going round may beat waiting, or not. */
static void detours(struct random *random, struct virus *virus)
{
	const struct grid *grid = &virus->grid;
	size_t width = random_between(random, 1, grid->cols < 40 ? grid->cols : 40);

	fill_grid(grid, BUILDING);
	for (size_t row = 0; row < grid->rows; row++)
		if (row % 2 == 0)
			memset(grid_cell(grid, (struct position){row, 0}), OPEN, width);
		else
			*grid_cell(grid, (struct position){row, row % 4 == 1 ? width - 1 : 0}) =
				OPEN;
	grid->cells.data[0] = SOURCE;
	virus->rules.delay = random_between(random, 1, 3 * width);
	flip_at_random(random, grid);
}

/* Something falls in every one of the most hours, so a sweep of the grid each hour is too slow. */
static void slow_maze(struct random *random, struct virus *virus)
{
	detours(random, virus);
	virus->rules.delay = random_between(random, 100, CONTEST_MAX_TIME);
	virus->rules.deadline = CONTEST_MAX_TIME;
}

/* Half of the cells wait to the very end, so a list of them checked each hour is too slow. */
static void siege(struct random *random, struct virus *virus)
{
	fill_grid(&virus->grid, BUILDING);
	scatter(random, &virus->grid, SOURCE, 35);
	virus->rules.deadline = CONTEST_MAX_TIME;
	virus->rules.delay = CONTEST_MAX_TIME - random_chance(random, 25);
}

/* The hour at which some cell falls, or the hour before; often the last cell of all. */
static uint64_t telling_deadline(struct maker *maker)
{
	struct virus *virus = virus_of(maker->record);
	struct random *random = &maker->random;

	virus->rules.deadline = CONTEST_MAX_TIME;
	virus->outbreak.with_times = true;
	solve_or_exit(solve_virus, maker->record);
	unsolve_virus(virus);
	virus->outbreak.with_times = false;
	double time = virus->outbreak.times.values[random_below(random, virus->grid.cells.length)];
	uint64_t hour = time == NO_VALUE ? 0 : (uint64_t)time;

	if (hour <= virus->rules.delay || random_chance(random, 25))
		hour = virus->outbreak.last;
	hour -= hour > 0 && random_chance(random, 50);
	return hour > virus->rules.delay ? hour : virus->rules.delay;
}

static void choose_size(struct maker *maker, size_t size[static 2])
{
	static const size_t sides[TIERS][2] = {
		[TINY] = {2, 4},
		[SMALL] = {4, 12},
		[MEDIUM] = {12, 110},
		[LARGEST] = {CONTEST_MAX_LINES, CONTEST_MAX_LINES},
	};
	struct random *random = &maker->random;
	size_t side = rising(maker, sides[maker->tier][0], sides[maker->tier][1]);
	size_t narrow = maker->rank % 2;

	size[0] = size[1] = side;
	if (maker->tier == LARGEST) {
		/* One row, one column, then wide and tall; the squares come last, being slow. */
		if (maker->rank < 8)
			size[narrow] = maker->rank < 4 ? 1 : random_between(random, 2, 60);
	} else if (maker->tier == TINY && maker->rank < 4) {
		size[0] = size[1] = 1;
	} else {
		narrow = random_below(random, 2);
		size[narrow] = random_chance(random, 15)
		                       ? 1
		                       : random_between(random, (side + 1) / 3, side);
	}
}

static void make(struct maker *maker)
{
	static void (*const recipes[])(struct random *, struct virus *) = {
		scattered,      no_source,   nothing_safe, only_buildings, scattered,    detours,
		long_delay,     scattered,   no_building,  scattered,      nothing_safe, no_source,
		only_buildings, scattered,   siege,        slow_maze,      scattered,    detours,
		scattered,      no_building, scattered,    scattered,      long_delay,
	};
	struct virus *virus = virus_of(maker->record);
	size_t size[2];

	choose_size(maker, size);
	if (maker->size)
		memcpy(size, maker->size, sizeof size);
	size_grid(&virus->grid, size[0], size[1]);
	virus->rules.delay = random_between(&maker->random, 1, maker->tier == TINY ? 3 : 9);
	virus->rules.states_delay = true;
	recipes[maker->rank % (sizeof recipes / sizeof *recipes)](&maker->random, virus);
	if (virus->rules.deadline == NEVER)
		virus->rules.deadline = telling_deadline(maker);
}

const struct generator virus_generator = {&virus_kind, .make = make};
