/* Making campuses. A layout places the cells, and then a cell's hour gives the deadline. */
#include "gen/generate.h"
#include "virus/virus.h"

/* A layout starts from open ground and a short delay. It may set the deadline itself. */
typedef void layout(struct random *, struct virus *);

static void put_sources(struct random *random, const struct grid *grid)
{
	size_t count = random_chance(random, 50) ? 1 : random_between(random, 2, 5);

	for (size_t i = 0; i < count; i++) {
		if (random_chance(random, 25))
			*grid_cell(grid, random_corner(random, grid)) = SOURCE;
		else
			*grid_cell(grid, random_position(random, grid)) = SOURCE;
	}
}

static void scattered(struct random *random, struct virus *virus)
{
	static const size_t building_percents[] = {15, 30, 45, 60, 80};

	scatter(random, &virus->grid, BUILDING, ONE_OF(random, building_percents));
	put_sources(random, &virus->grid);
}

static void no_source(struct random *random, struct virus *virus)
{
	static const size_t building_percents[] = {0, 50, 100};

	scatter(random, &virus->grid, BUILDING, ONE_OF(random, building_percents));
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
	size_t source_percent = random_chance(random, 20) ? 100 : 2;

	scatter(random, &virus->grid, SOURCE, source_percent);
	virus->rules.deadline = CONTEST_MAX_TIME;
}

/* The times go far past the deadline, which catches a program that keeps them in too few bits. */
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

/* Rows of buildings have a gap at alternate ends. The way round may be quicker than waiting. */
static void detours(struct random *random, struct virus *virus)
{
	enum { MAX_WIDTH = 40 };
	const struct grid *grid = &virus->grid;
	size_t width = random_between(random, 1, grid->cols < MAX_WIDTH ? grid->cols : MAX_WIDTH);

	fill_grid(grid, BUILDING);
	for (size_t row = 0; row < grid->rows; row++) {
		char *cells = grid_cell(grid, position_at(row, 0));

		if (row % 2 == 0)
			memset(cells, OPEN, width);
		else if (row % 4 == 1)
			cells[width - 1] = OPEN;
		else
			cells[0] = OPEN;
	}
	grid->cells.data[0] = SOURCE;
	virus->rules.delay = random_between(random, 1, 3 * width);
	flip_at_random(random, grid);
}

/* A cell falls in every hour up to the latest deadline, so a sweep in each hour is too slow. */
static void slow_maze(struct random *random, struct virus *virus)
{
	detours(random, virus);
	virus->rules.delay = random_between(random, 100, CONTEST_MAX_TIME);
	virus->rules.deadline = CONTEST_MAX_TIME;
}

/* Half of the cells wait until the end, so checking a list of them in each hour is too slow. */
static void siege(struct random *random, struct virus *virus)
{
	fill_grid(&virus->grid, BUILDING);
	scatter(random, &virus->grid, SOURCE, 35);
	virus->rules.deadline = CONTEST_MAX_TIME;
	virus->rules.delay = CONTEST_MAX_TIME;
	if (random_chance(random, 25))
		virus->rules.delay--;
}

/* Works out when each cell falls, and leaves the campus as it was at the start. */
static void find_times(struct record *record)
{
	struct virus *virus = virus_of(record);

	virus->rules.deadline = CONTEST_MAX_TIME;
	virus->outbreak.with_times = true;
	solve_or_exit(solve_virus, record);
	unsolve_virus(virus);
	virus->outbreak.with_times = false;
}

/* Picks the hour at which some cell falls, or the hour before. Often that cell is the last one. */
static uint64_t choose_deadline(struct maker *maker)
{
	const struct virus *virus = virus_of(maker->record);
	struct random *random = &maker->random;

	find_times(maker->record);
	double time = virus->outbreak.times.values[random_below(random, virus->grid.cells.length)];
	uint64_t hour = time == NO_VALUE ? 0 : (uint64_t)time;

	if (hour <= virus->rules.delay || random_chance(random, 25))
		hour = virus->outbreak.last;
	if (hour > 0 && random_chance(random, 50))
		hour--;
	/* The contest promises that the delay is not past the deadline. */
	return hour > virus->rules.delay ? hour : virus->rules.delay;
}

static struct input_size oblong_size(size_t long_side, size_t short_side, bool is_wide)
{
	if (is_wide)
		return (struct input_size){.rows = short_side, .cols = long_side};
	return (struct input_size){.rows = long_side, .cols = short_side};
}

/* The largest tier has single lines, then narrow grids, and last the squares, which are slow. */
static struct input_size choose_largest_size(struct maker *maker)
{
	size_t short_side = CONTEST_MAX_LINES;

	if (maker->rank < 4)
		short_side = 1;
	else if (maker->rank < 8)
		short_side = random_between(&maker->random, 2, 60);
	return oblong_size(CONTEST_MAX_LINES, short_side, maker->rank % 2 == 0);
}

static struct input_size choose_size(struct maker *maker)
{
	static const struct {
		size_t min, max;
	} sides[TIERS] = {
		[TINY] = {.min = 2, .max = 4},
		[SMALL] = {.min = 4, .max = 12},
		[MEDIUM] = {.min = 12, .max = 110},
	};
	struct random *random = &maker->random;

	if (maker->tier == LARGEST)
		return choose_largest_size(maker);
	if (maker->tier == TINY && maker->rank < 4)
		return (struct input_size){.rows = 1, .cols = 1};
	size_t side = rising_number(maker, sides[maker->tier].min, sides[maker->tier].max);
	bool is_wide = random_chance(random, 50);

	if (random_chance(random, 15))
		return oblong_size(side, 1, is_wide);
	return oblong_size(side, random_between(random, (side + 1) / 3, side), is_wide);
}

static void make_campus(struct maker *maker)
{
	static layout *const layouts[] = {
		scattered,      no_source,   nothing_safe, only_buildings, scattered,    detours,
		long_delay,     scattered,   no_building,  scattered,      nothing_safe, no_source,
		only_buildings, scattered,   siege,        slow_maze,      scattered,    detours,
		scattered,      no_building, scattered,    scattered,      long_delay,
	};
	layout *lay_out = layouts[maker->rank % (sizeof layouts / sizeof *layouts)];
	struct virus *virus = virus_of(maker->record);
	/* A size is drawn even if one is set, because the later random numbers must not change. */
	struct input_size drawn_size = choose_size(maker);

	reset_grid(&virus->grid, maker->size.rows ? maker->size : drawn_size, OPEN);
	virus->rules.delay = random_between(&maker->random, 1, maker->tier == TINY ? 3 : 9);
	virus->rules.states_delay = true;
	lay_out(&maker->random, virus);
	if (virus->rules.deadline == NEVER)
		virus->rules.deadline = choose_deadline(maker);
}

const struct generator virus_generator = {.kind = &virus_kind, .make = make_campus};
