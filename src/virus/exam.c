/* The exam for the virus puzzle. */
#include "gen/maker.h"
#include "virus/virus.h"

enum { SIDE = CONTEST_MAX_LINES };

/* The text starts with the deadline and the delay. Returns the rest of it. */
static struct span take_rules(struct maker *maker)
{
	struct virus_rules *rules = &virus_of(maker->record)->rules;
	struct span rest = span_of(maker->text);

	parse_number(take_until(&rest, ' '), &rules->deadline);
	parse_number(take_until(&rest, ' '), &rules->delay);
	rules->states_delay = true;
	return rest;
}

static void as_written(struct maker *maker)
{
	lay_rows(&virus_of(maker->record)->grid, take_rules(maker));
}

/* A grid of the one cell that follows the rules in the text, with a source in its first corner. */
static void plain(struct maker *maker)
{
	struct grid *grid = &virus_of(maker->record)->grid;

	size_grid(grid, maker->size[0], maker->size[1]);
	fill_grid(grid, take_rules(maker).data[0]);
	grid->cells.data[0] = SOURCE;
}

/* So many buildings that the quickest ways wind, and a plain queue finds slower ones first. */
static void winding(struct maker *maker)
{
	const struct grid *grid = &virus_of(maker->record)->grid;

	plain(maker);
	scatter(&maker->random, grid, BUILDING, 42);
	*grid_cell(grid, (struct position){grid->rows / 2, grid->cols / 2}) = SOURCE;
}

/* Sources a knight's move apart reach every other cell at hour 1: four in five cells wait. */
static void siege(struct maker *maker)
{
	const struct grid *grid = &virus_of(maker->record)->grid;

	plain(maker);
	for (size_t i = 0; i < grid->cells.length; i++)
		if ((i / grid->cols + 2 * (i % grid->cols)) % 5 == 0)
			grid->cells.data[i] = SOURCE;
}

/* A corridor along the top rows, in which a cell falls in every hour to the last. */
static void add_clock(const struct grid *grid)
{
	enum { ROWS = 7 };

	for (size_t row = 0; row < ROWS; row++)
		memset(grid_cell(grid, (struct position){row, 0}),
		       row % 2 || row == ROWS - 1 ? BUILDING : OPEN, grid->cols);
	*grid_cell(grid, (struct position){1, grid->cols - 1}) = OPEN;
	*grid_cell(grid, (struct position){3, 0}) = OPEN;
	grid->cells.data[0] = SOURCE;
}

static void clock_alone(struct maker *maker)
{
	plain(maker);
	add_clock(&virus_of(maker->record)->grid);
}

static void siege_with_clock(struct maker *maker)
{
	siege(maker);
	add_clock(&virus_of(maker->record)->grid);
}

static const struct question questions[] = {
	{"a source and nothing else, so the answer is -1", as_written, .text = "1 1 *"},
	{"no source, so every cell is safe", as_written, .text = "1 1 .#"},
	{"a cell that falls at the deadline, and one an hour later", as_written,
         .text = "2 1 *..."},
	{"a building that falls at the deadline", as_written, .text = "3 2 * # ."},
	{"a building that falls an hour after the deadline", as_written, .text = "2 2 #*."},
	{"the virus does not cross corners", as_written, .text = "1 1 ... .*. ..."},
	{"two sources", as_written, .text = "1 1 *....*"},
	{"a fallen building passes the virus on", as_written, .text = "6 2 *#.#.."},
	{"the end of a row is not beside the start of the next", as_written,
         .text = "1 1 ...* ...."},
	{"nothing is safe, long before the deadline", as_written, .text = "2000 1 .#. #*# .#."},
	{"a building reached twice keeps its first hour", as_written, .text = "5 3 *#.. .##. ..*#"},
	{"the way round a building beats the way through", as_written, .text = "7 5 *#.... ...#.."},
	{"the way through a building beats the way round", as_written,
         .text = "5 1 *#... .#.#. .#.#. ...#."},
	{"hours in which nothing falls, between two buildings", as_written,
         .text = "1999 998 *#.#.. ##.###"},
	{"the greatest delay", as_written, .text = "2000 2000 *#. .#. ..#"},
	{"small campuses of every sort, with a deadline that matters", .seed = 1, 285, 307},
	{"larger campuses, wide and tall", .index = 436, 443},
	{"times that overflow sixteen bits", plain, "2000 1023 #", .size = {40, 70}},
	{"a building falls in every other hour, to the last", plain, "1997 1 #", .size = {1, SIDE}},
	{"one row or one column of the greatest length", .seed = 1, 485, 488},
	{"long and narrow campuses", .seed = 1, 489, 492},
	{"winding ways and a long delay", winding, "2000 400 .", .size = {150, 200}},
	{"a sweep of the grid each hour is too slow: a cell falls in every hour", clock_alone,
         "2000 1500 #", .size = {SIDE, SIDE}},
	{"counting each waiting building down is too slow", siege, "2000 1999 #",
         .size = {SIDE, SIDE}},
	{"a countdown is too slow even if it skips idle hours: most of the grid waits, and a corridor keeps the clock going",
         siege_with_clock, "2000 1999 #", .size = {SIDE, SIDE}},
	{"the largest output: a million safe cells", .seed = 1, 496},
	{"the deepest recursion: open ground from corner to corner", plain, "1997 1 .",
         .size = {SIDE, SIDE}},
	{"the longest queue: every cell is a source", plain, "1 1 *", .size = {SIDE, SIDE}},
	{"a queue that takes a cell again whenever its hour improves is too slow", winding,
         "2000 150 .", .size = {SIDE, SIDE}},
	{0},
};

const struct exam virus_exam = {&virus_generator, questions};
