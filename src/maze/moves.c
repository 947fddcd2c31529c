#include "maze/moves.h"

static const struct step neighbours[MAX_STEPS] = {
	[NORTH] = {.down = -1, .across = 0}, [EAST] = {.down = 0, .across = 1},
	[SOUTH] = {.down = 1, .across = 0},  [WEST] = {.down = 0, .across = -1},
	{.down = -1, .across = 1},           {.down = 1, .across = 1},
	{.down = 1, .across = -1},           {.down = -1, .across = -1},
};

static const struct step knight_leaps[MAX_STEPS] = {
	{.down = -2, .across = 1},  {.down = -1, .across = 2},  {.down = 1, .across = 2},
	{.down = 2, .across = 1},   {.down = 2, .across = -1},  {.down = 1, .across = -2},
	{.down = -1, .across = -2}, {.down = -2, .across = -1},
};

const struct moves all_moves[MOVES_COUNT] = {
	[FOUR_MOVES] =
		{
			.name = "4",
			.phrase = "four neighbours",
			.steps = neighbours,
			.step_count = 4,
			.allows_bend = true,
		},
	[EIGHT_MOVES] =
		{
			.name = "8",
			.phrase = "eight neighbours",
			.steps = neighbours,
			.step_count = 8,
			.needs_open_corners = true,
			.charges_length = true,
		},
	[KING_MOVES] =
		{
			.name = "king",
			.phrase = "the moves of a king",
			.steps = neighbours,
			.step_count = 8,
		},
	[RASTER_MOVES] =
		{
			.name = "raster",
			.phrase = "raster moves",
			.steps = neighbours,
			.step_count = 8,
			.charges_length = true,
			.charges_mean = true,
		},
	[KNIGHT_MOVES] =
		{
			.name = "knight",
			.phrase = "the moves of a knight",
			.steps = knight_leaps,
			.step_count = 8,
			.leaps = true,
		},
};

const char *const heading_names[ANY_HEADING + 1] = {"north", "east", "south", "west", "any"};

const struct moves *find_moves(struct span name)
{
	for (size_t i = 0; i < MOVES_COUNT; i++)
		if (span_is(name, all_moves[i].name))
			return &all_moves[i];
	return NULL;
}

bool find_heading(struct span name, enum heading *heading)
{
	for (enum heading known = NORTH; known <= ANY_HEADING; known++) {
		if (span_is(name, heading_names[known])) {
			*heading = known;
			return true;
		}
	}
	return false;
}

size_t find_leg(const struct moves *moves, struct position from, struct position to, size_t *step)
{
	size_t down = distance(from.row, to.row);
	size_t across = distance(from.col, to.col);
	size_t count = down > across ? down : across;

	if (moves->leaps)
		count = 1;
	for (size_t i = 0; i < moves->step_count; i++) {
		struct position end = {
			.row = from.row + count * (size_t)moves->steps[i].down,
			.col = from.col + count * (size_t)moves->steps[i].across,
		};

		*step = i;
		if (same_position(end, to))
			return count;
	}
	return 0;
}

unsigned turns_between(enum heading heading, size_t step)
{
	static const unsigned by_quarters_clockwise[] = {0, 1, 2, 1};

	if (heading == ANY_HEADING)
		return 0;
	return by_quarters_clockwise[(step - heading) % SIDES];
}
