/* The exam for the virus puzzle. */
#include "gen/generate.h"
#include "virus/virus.h"

enum { SIDE = CONTEST_MAX_LINES };

/* A question's text starts with the deadline and the delay. Returns the rest of the text. */
static struct span read_rules(struct maker *maker)
{
	struct virus_rules *rules = &virus_of(maker->record)->rules;
	struct span rest = span_of(maker->text);

	parse_number(take_until(&rest, ' '), &rules->deadline);
	parse_number(take_until(&rest, ' '), &rules->delay);
	rules->states_delay = true;
	return rest;
}

/* After the rules, the text has the rows of the campus. */
static void as_written(struct maker *maker)
{
	add_rows(&virus_of(maker->record)->grid, read_rules(maker));
}

/* After the rules, the text has one symbol that fills the campus. The top left cell is a source. */
static void filled(struct maker *maker)
{
	struct grid *grid = &virus_of(maker->record)->grid;
	char symbol = read_rules(maker).data[0];

	reset_grid(grid, maker->size, symbol);
	grid->cells.data[0] = SOURCE;
}

/* Among so many buildings, the quickest ways have many turns. A queue finds slower ways first. */
static void winding(struct maker *maker)
{
	const struct grid *grid = &virus_of(maker->record)->grid;

	filled(maker);
	scatter(&maker->random, grid, BUILDING, 42);
	*grid_cell(grid, position_at(grid->rows / 2, grid->cols / 2)) = SOURCE;
}

/*
 * The source is on an edge, in a diamond of buildings, with one open corridor along that edge. A
 * plain queue leaves the diamond on all sides at once, and then ever quicker ways reach each cell.
 */
static void put_diamond(const struct grid *grid, bool along_row)
{
	enum { RADIUS = SIDE / 4 };

	fill_grid(grid, OPEN);
	for (size_t depth = 0; depth <= RADIUS; depth++) {
		for (size_t along = depth; along <= 2 * (size_t)RADIUS - depth; along++) {
			struct position at = position_at(depth, along);

			if (!along_row)
				at = position_at(along, depth);
			if (depth > 0 || along > RADIUS)
				*grid_cell(grid, at) = BUILDING;
			else if (along == RADIUS)
				*grid_cell(grid, at) = SOURCE;
		}
	}
}

static void diamond_on_top(struct maker *maker)
{
	filled(maker);
	put_diamond(&virus_of(maker->record)->grid, true);
}

static void diamond_on_left(struct maker *maker)
{
	filled(maker);
	put_diamond(&virus_of(maker->record)->grid, false);
}

/* The sources are a knight's move apart, so all the other cells are reached at hour 1, and wait. */
static void siege(struct maker *maker)
{
	const struct grid *grid = &virus_of(maker->record)->grid;

	filled(maker);
	for (size_t row = 0; row < grid->rows; row++)
		for (size_t col = 0; col < grid->cols; col++)
			if ((row + 2 * col) % 5 == 0)
				*grid_cell(grid, position_at(row, col)) = SOURCE;
}

/* Adds a corridor that winds along the top rows. A cell of it falls in every hour, like a clock. */
static void add_clock(const struct grid *grid)
{
	static const char row_symbols[] = {
		OPEN, BUILDING, OPEN, BUILDING, OPEN, BUILDING, BUILDING,
	};

	for (size_t row = 0; row < sizeof row_symbols; row++)
		memset(grid_cell(grid, position_at(row, 0)), row_symbols[row], grid->cols);
	*grid_cell(grid, position_at(1, grid->cols - 1)) = OPEN;
	*grid_cell(grid, position_at(3, 0)) = OPEN;
	grid->cells.data[0] = SOURCE;
}

static void clock_alone(struct maker *maker)
{
	filled(maker);
	add_clock(&virus_of(maker->record)->grid);
}

static void siege_with_clock(struct maker *maker)
{
	siege(maker);
	add_clock(&virus_of(maker->record)->grid);
}

#define REACHED_AGAIN                                                                              \
	"a plain queue is too slow: ever quicker ways reach each cell, hundreds of times"

static const struct question questions[] = {
	{
		.aim = "a source and nothing else, so the answer is -1",
		.make = as_written,
		.text = "1 1 *",
	},
	{.aim = "no source, so every cell is safe", .make = as_written, .text = "1 1 .#"},
	{
		.aim = "a cell that falls at the deadline, and one an hour later",
		.make = as_written,
		.text = "2 1 *...",
	},
	{.aim = "a building that falls at the deadline", .make = as_written, .text = "3 2 * # ."},
	{
		.aim = "a building that falls an hour after the deadline",
		.make = as_written,
		.text = "2 2 #*.",
	},
	{.aim = "the virus does not cross corners", .make = as_written, .text = "1 1 ... .*. ..."},
	{.aim = "two sources", .make = as_written, .text = "1 1 *....*"},
	{.aim = "a fallen building passes the virus on", .make = as_written, .text = "6 2 *#.#.."},
	{
		.aim = "the end of a row is not beside the start of the next",
		.make = as_written,
		.text = "1 1 ...* ....",
	},
	{
		.aim = "nothing is safe, long before the deadline",
		.make = as_written,
		.text = "2000 1 .#. #*# .#.",
	},
	{
		.aim = "a building reached twice keeps its first hour",
		.make = as_written,
		.text = "5 3 *#.. .##. ..*#",
	},
	{
		.aim = "the way round a building beats the way through",
		.make = as_written,
		.text = "7 5 *#.... ...#..",
	},
	{
		.aim = "the way through a building beats the way round",
		.make = as_written,
		.text = "5 1 *#... .#.#. .#.#. ...#.",
	},
	{
		.aim = "hours in which nothing falls, between two buildings",
		.make = as_written,
		.text = "1999 998 *#.#.. ##.###",
	},
	{.aim = "the greatest delay", .make = as_written, .text = "2000 2000 *#. .#. ..#"},
	{
		.aim = "small campuses of every sort, with a deadline that matters",
		.seed = 1,
		.index = 285,
		.last_index = 307,
	},
	{.aim = "larger campuses, wide and tall", .index = 436, .last_index = 443},
	{
		.aim = "times that overflow sixteen bits",
		.make = filled,
		.text = "2000 1023 #",
		.size = {.rows = 40, .cols = 70},
	},
	{
		.aim = "a building falls in every other hour, to the last",
		.make = filled,
		.text = "1997 1 #",
		.size = {.rows = 1, .cols = SIDE},
	},
	{
		.aim = "one row or one column of the greatest length",
		.seed = 1,
		.index = 485,
		.last_index = 488,
	},
	{.aim = "long and narrow campuses", .seed = 1, .index = 489, .last_index = 492},
	{
		.aim = "winding ways and a long delay",
		.make = winding,
		.text = "2000 400 .",
		.size = {.rows = 150, .cols = 200},
	},
	{
		.aim = "a sweep of the grid each hour is too slow: a cell falls in every hour",
		.make = clock_alone,
		.text = "2000 1500 #",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{
		.aim = "counting each waiting building down is too slow",
		.make = siege,
		.text = "2000 1999 #",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{
		.aim = "a countdown is too slow even if it skips idle hours: most of the grid waits, and a corridor keeps the clock going",
		.make = siege_with_clock,
		.text = "2000 1999 #",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{.aim = "the largest output: a million safe cells", .seed = 1, .index = 496},
	{
		.aim = "the deepest recursion: open ground from corner to corner",
		.make = filled,
		.text = "1997 1 .",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{
		.aim = "the longest queue: every cell is a source",
		.make = filled,
		.text = "1 1 *",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{
		.aim = "a queue that takes a cell again whenever its hour improves is too slow",
		.make = winding,
		.text = "2000 150 .",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{
		.aim = REACHED_AGAIN,
		.make = diamond_on_top,
		.text = "2000 3 .",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{
		.aim = REACHED_AGAIN,
		.make = diamond_on_left,
		.text = "2000 5 .",
		.size = {.rows = SIDE, .cols = SIDE},
	},
	{0},
};

const struct exam virus_exam = {.generator = &virus_generator, .questions = questions};
