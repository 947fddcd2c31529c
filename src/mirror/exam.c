/* The exam for the mirror puzzle. */
#include "gen/generate.h"
#include "mirror/mirror.h"

/* The question's text has the rows of the house. */
static void as_written(struct maker *maker)
{
	add_rows(&mirror_of(maker->record)->grid, span_of(maker->text));
}

/* The question's text has the rows of a tile, which is repeated to fill the largest house. */
static void tiled(struct maker *maker)
{
	const struct input_size size = {.rows = CONTEST_MAX_SIDE, .cols = CONTEST_MAX_SIDE};
	struct grid *grid = &mirror_of(maker->record)->grid;
	struct grid tile = {0};

	add_rows(&tile, span_of(maker->text));
	reset_grid(grid, size, OPEN);
	for (size_t row = 0; row < grid->rows; row++) {
		for (size_t col = 0; col < grid->cols; col++) {
			struct position in_tile = position_at(row % tile.rows, col % tile.cols);

			*grid_cell(grid, position_at(row, col)) = *grid_cell(&tile, in_tile);
		}
	}
	grid->cells.data[0] = DOOR;
	grid->cells.data[grid->cells.length - 1] = DOOR;
	buffer_free(&tile.cells);
}

/* Whether such a search fails depends on its order of directions, so it needs many houses. */
#define CLOSED_EARLY "a search that closes a cell too early, in one order of directions or another"

static const struct question questions[] = {
	{.aim = "doors side by side need no mirror", .make = as_written, .text = "## !!"},
	{.aim = "a single mirror, tilted one way", .make = as_written, .text = "#! .#"},
	{.aim = "a single mirror, tilted the other way", .make = as_written, .text = ".# #!"},
	{.aim = "light passes a site straight", .make = as_written, .text = "*#* !!! *#*"},
	{.aim = "only a site takes a mirror", .make = as_written, .text = "!.! #.. **#"},
	{.aim = "a wall stops light", .make = as_written, .text = "#*# ... !.!"},
	{.aim = "a door in the middle of the house", .make = as_written, .text = "!!. .#* #*."},
	{
		.aim = "the end of a row is not beside the start of the next",
		.make = as_written,
		.text = "!.! .*# #*.",
	},
	{
		.aim = "the first open side of a door leads nowhere",
		.make = as_written,
		.text = "*.** .#.. *!!* **#*",
	},
	{.aim = "the beam crosses itself", .make = as_written, .text = "*#** #.!* *!!* ****"},
	{
		.aim = "light can come back to its own door",
		.make = as_written,
		.text = "#!*** !!!** **!!* ***!! ****#",
	},
	{
		.aim = "the long way round needs fewer mirrors",
		.make = as_written,
		.text = "!...! #!**. *!!*. **!!. ***#!",
	},
	{.aim = CLOSED_EARLY, .seed = 2, .index = 103},
	{.aim = CLOSED_EARLY, .seed = 7, .index = 127},
	{.aim = CLOSED_EARLY, .seed = 6, .index = 131},
	{.aim = CLOSED_EARLY, .seed = 3, .index = 140},
	{.aim = CLOSED_EARLY, .seed = 8, .index = 160},
	{.aim = CLOSED_EARLY, .seed = 13, .index = 172},
	{.aim = CLOSED_EARLY, .seed = 29, .index = 188},
	{.aim = CLOSED_EARLY, .seed = 5, .index = 191},
	{.aim = CLOSED_EARLY, .seed = 23, .index = 220},
	{
		.aim = "small houses of every sort: detours, near ties and routes that cross",
		.seed = 1,
		.index = 293,
		.last_index = 308,
	},
	{.aim = CLOSED_EARLY, .seed = 24, .index = 337},
	{.aim = CLOSED_EARLY, .seed = 13, .index = 360},
	{.aim = "larger houses, with doors that are hard to join", .index = 410, .last_index = 416},
	{.aim = "the largest houses", .seed = 1, .index = 485, .last_index = 488},
	{
		.aim = "over a thousand mirrors: the largest answer, and the deepest recursion",
		.seed = 1,
		.index = 489,
	},
	{
		.aim = "a short way with many mirrors beside a long one with few",
		.seed = 1,
		.index = 490,
	},
	{
		.aim = "sites everywhere, too many for a search with no memory",
		.seed = 1,
		.index = 491,
		.last_index = 493,
	},
	/* From either door, a first-in, first-out search queues over 70,000 states here. */
	{
		.aim = "a search that takes a state again whenever its cost improves overflows its queue",
		.make = tiled,
		.text = ".!.*!. !!.!.. .*!!!* *!..!! !.!..! !!*!*.",
	},
	{0},
};

const struct exam mirror_exam = {.generator = &mirror_generator, .questions = questions};
