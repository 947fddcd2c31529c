/* The exam for the mirror puzzle. */
#include "gen/maker.h"
#include "mirror/mirror.h"

static void as_written(struct maker *maker)
{
	lay_rows(&mirror_of(maker->record)->grid, span_of(maker->text));
}

/* The text is a square tile. It fills the largest house, between doors in opposite corners. */
static void tiled(struct maker *maker)
{
	struct grid *grid = &mirror_of(maker->record)->grid;
	size_t side = strcspn(maker->text, " ");

	size_grid(grid, CONTEST_MAX_SIDE, CONTEST_MAX_SIDE);
	for (size_t i = 0; i < grid->cells.length; i++)
		grid->cells.data[i] =
			maker->text[i / grid->cols % side * (side + 1) + i % grid->cols % side];
	grid->cells.data[0] = grid->cells.data[grid->cells.length - 1] = DOOR;
}

#define CLOSED_EARLY "a search that closes a cell too early, in one order of directions or another"

/*
 * The houses for CLOSED_EARLY were picked from thousands, as a few that fail the most such
 * searches. The tile was bred to make a first-in, first-out search queue over 70,000 states, from
 * either door.
 */
static const struct question questions[] = {
	{"doors side by side need no mirror", as_written, .text = "## !!"},
	{"a single mirror, tilted one way", as_written, .text = "#! .#"},
	{"a single mirror, tilted the other way", as_written, .text = ".# #!"},
	{"light passes a site straight", as_written, .text = "*#* !!! *#*"},
	{"only a site takes a mirror", as_written, .text = "!.! #.. **#"},
	{"a wall stops light", as_written, .text = "#*# ... !.!"},
	{"a door in the middle of the house", as_written, .text = "!!. .#* #*."},
	{"the end of a row is not beside the start of the next", as_written, .text = "!.! .*# #*."},
	{"the first open side of a door leads nowhere", as_written, .text = "*.** .#.. *!!* **#*"},
	{"the beam crosses itself", as_written, .text = "*#** #.!* *!!* ****"},
	{"light can come back to its own door", as_written,
         .text = "#!*** !!!** **!!* ***!! ****#"},
	{"the long way round needs fewer mirrors", as_written,
         .text = "!...! #!**. *!!*. **!!. ***#!"},
	{CLOSED_EARLY, .seed = 2, 103},
	{CLOSED_EARLY, .seed = 7, 127},
	{CLOSED_EARLY, .seed = 6, 131},
	{CLOSED_EARLY, .seed = 3, 140},
	{CLOSED_EARLY, .seed = 8, 160},
	{CLOSED_EARLY, .seed = 13, 172},
	{CLOSED_EARLY, .seed = 29, 188},
	{CLOSED_EARLY, .seed = 5, 191},
	{CLOSED_EARLY, .seed = 23, 220},
	{"small houses of every sort: detours, near ties and routes that cross", .seed = 1, 293,
         308},
	{CLOSED_EARLY, .seed = 24, 337},
	{CLOSED_EARLY, .seed = 13, 360},
	{"larger houses, with doors that are hard to join", .index = 410, 416},
	{"the largest houses", .seed = 1, 485, 488},
	{"over a thousand mirrors: the largest answer, and the deepest recursion", .seed = 1, 489},
	{"a short way with many mirrors beside a long one with few", .seed = 1, 490},
	{"sites everywhere, too many for a search with no memory", .seed = 1, 491, 493},
	{"a search that takes a state again whenever its cost improves overflows its queue", tiled,
         .text = ".!.*!. !!.!.. .*!!!* *!..!! !.!..! !!*!*."},
	{0},
};

const struct exam mirror_exam = {&mirror_generator, questions};
