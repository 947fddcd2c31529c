/* Reading the stream lines of a maze. */
#include "maze/lines.h"

#include <stdlib.h>

#include "lib/decimal.h"
#include "lib/escape.h"
#include "lib/memory.h"
#include "lib/scan.h"
#include "stream/matrix_lines.h"

static void clear_maze(struct record *record)
{
	struct maze *maze = maze_of(record);

	grid_clear(&maze->grid);
	clear_trips(maze);
	maze->rules = (struct maze_rules){.moves = &all_moves[FOUR_MOVES], .heading = ANY_HEADING};
	maze->has_fractions = false;
	maze->listed_costs = (struct cost_range){.min = MAX_COST, .max = 0};
	maze->has_any_trip = false;
	maze->with_times = false;
	maze->times.rows = 0;
	/* The times may come before the rules, so decimals are accepted until the check. */
	maze->times.fractional = true;
}

static void release_maze(struct record *record)
{
	struct maze *maze = maze_of(record);

	clear_trips(maze);
	buffer_free(&maze->grid.cells);
	free(maze->costs.values);
	free(maze->trips);
	free(maze->starts.items);
	free(maze->goals.items);
	free(maze->times.values);
}

static bool read_maze_row(struct decoder *decoder, struct span fields)
{
	return read_row(decoder, fields, MAZE_SYMBOLS, "a maze cell is # or . or a digit");
}

/* Adds a row as wide as the line has fields. Its cells are left for the caller to set. */
static bool add_cost_row(struct decoder *decoder, struct span fields)
{
	struct maze *maze = maze_of(decoder->record);
	struct grid *grid = &maze->grid;
	size_t cols = grid->rows ? grid->cols : (size_t)decoder->stated_size[1];
	/* Any bytes will do for now, so the row is made from the first bytes of the line. */
	struct span cells = span_before(fields, count_byte(fields, ' ') + 1);

	if (fields.length == 0 || !add_cells(decoder, "cost", cells, grid, cols))
		return false;
	if (!RESERVE(maze->costs.values, maze->costs.capacity, grid->cells.length))
		return REFUSE(decoder, OUT_OF_MEMORY);
	return true;
}

/* Reads as many costs as the line has fields. A wall gets NO_VALUE. */
static bool take_costs(struct span fields, double *costs)
{
	for (size_t col = take_short_decimals(&fields, ' ', true, costs);; col++) {
		if (take_text(&fields, "#"))
			costs[col] = NO_VALUE;
		else if (!take_decimal(&fields, &costs[col]))
			return false;
		if (!take_text(&fields, " "))
			return fields.length == 0;
	}
}

static bool read_costs(struct decoder *decoder, struct span fields)
{
	struct maze *maze = maze_of(decoder->record);
	size_t first = maze->grid.cells.length;

	if (!add_cost_row(decoder, fields) || !take_costs(fields, maze->costs.values + first))
		return false;

	char *cells = maze->grid.cells.data;
	const double *costs = maze->costs.values;
	struct cost_range range = maze->listed_costs;
	bool all_whole = true;

	for (size_t i = first, end = maze->grid.cells.length; i < end; i++) {
		double cost = costs[i];

		if (cost < 0) {
			cells[i] = MAZE_WALL;
			continue;
		}
		if (cost > (double)MAX_COST)
			return REFUSE(decoder, "a cost is over the limit of 1,000,000");
		cells[i] = (char)(cost <= 9 && is_whole(cost) ? '0' + (int)cost : WIDE_COST);
		all_whole &= is_whole(cost);
		widen_range(&range, cost);
	}
	maze->listed_costs = range;
	maze->has_fractions |= !all_whole;
	return true;
}

static bool read_moves(struct decoder *decoder, struct span fields)
{
	const struct moves *moves = find_moves(fields);

	if (moves)
		maze_of(decoder->record)->rules.moves = moves;
	return moves != NULL;
}

static bool read_bend(struct decoder *decoder, struct span fields)
{
	uint64_t bend;

	if (!parse_number(fields, &bend))
		return false;
	if (bend > MAX_COST)
		return REFUSE(decoder, "the bend is over the limit of 1,000,000");
	maze_of(decoder->record)->rules.bend = (uint32_t)bend;
	return true;
}

static bool read_heading(struct decoder *decoder, struct span fields)
{
	return find_heading(fields, &maze_of(decoder->record)->rules.heading);
}

static bool read_inclusive(struct decoder *decoder, struct span fields)
{
	maze_of(decoder->record)->rules.inclusive = true;
	return fields.length == 0;
}

static bool read_result(struct decoder *decoder, struct span fields, struct trip *trip)
{
	maze_of(decoder->record)->solved_count++;
	if (span_is(fields, "none"))
		return true;
	if (!take_decimal(&fields, &trip->cost))
		return false;
	trip->route.exists = true;
	if (fields.length == 0)
		return true;
	if (!take_text(&fields, " via") || fields.length == 0)
		return false;
	while (fields.length) {
		struct position at;

		if (!take_text(&fields, " ") || !take_position(decoder, &fields, &at))
			return false;
		if (!add_position(&trip->route.turns, at))
			return REFUSE(decoder, OUT_OF_MEMORY);
	}
	return true;
}

static bool take_ends(struct decoder *decoder, struct span *fields, struct route *route)
{
	return take_position(decoder, fields, &route->from) && take_text(fields, " ") &&
	       take_position(decoder, fields, &route->to);
}

/* Reads what follows "trip any". The ends that were chosen are a part of the result. */
static bool read_any_trip(struct decoder *decoder, struct span fields, struct trip *trip)
{
	maze_of(decoder->record)->has_any_trip = true;
	if (fields.length == 0)
		return true;
	if (!take_text(&fields, " "))
		return false;
	if (!decoder->consumer->reads_results)
		return true;
	if (span_is(fields, "none"))
		return read_result(decoder, fields, trip);
	if (!take_ends(decoder, &fields, &trip->route) || !take_text(&fields, " "))
		return false;
	return read_result(decoder, fields, trip) && trip->route.exists;
}

static bool read_trip(struct decoder *decoder, struct span fields)
{
	struct maze *maze = maze_of(decoder->record);
	struct position unset = {0};

	if (maze->trip_count == MAX_TRIPS)
		return REFUSE(decoder, TRIPS_LIMIT);
	if (!add_trip(maze, unset, unset))
		return REFUSE(decoder, OUT_OF_MEMORY);

	struct trip *trip = &maze->trips[maze->trip_count - 1];

	if (take_text(&fields, "any"))
		return read_any_trip(decoder, fields, trip);
	if (!take_ends(decoder, &fields, &trip->route))
		return false;
	if (fields.length == 0)
		return true;
	if (!take_text(&fields, " "))
		return false;
	return !decoder->consumer->reads_results || read_result(decoder, fields, trip);
}

/* Without "trip any", start and goal lines are the user's own. */
static bool has_any_trip(const struct decoder *decoder, struct span fields)
{
	(void)fields;
	return maze_of(decoder->record)->has_any_trip;
}

/* These lines may be read only when the record ends, so an error names the line of the trip. */
static bool read_end(struct decoder *decoder, const char *tag, struct span fields,
                     struct positions *ends)
{
	struct span rest = fields;
	struct position at;

	if (!take_position(decoder, &rest, &at) || rest.length)
		return FAIL(&decoder->error, line_of(decoder, TAG_TRIP, 0), 0,
		            "with 'trip any', expected '%s ROW COLUMN', not '%s %s'", tag, tag,
		            excerpt(fields).text);
	if (!add_position(ends, at))
		return REFUSE(decoder, OUT_OF_MEMORY);
	return true;
}

static bool read_start(struct decoder *decoder, struct span fields)
{
	return read_end(decoder, "start", fields, &maze_of(decoder->record)->starts);
}

static bool read_goal(struct decoder *decoder, struct span fields)
{
	return read_end(decoder, "goal", fields, &maze_of(decoder->record)->goals);
}

static bool read_time(struct decoder *decoder, struct span fields)
{
	return read_values(decoder, "time", fields, &maze_of(decoder->record)->times);
}

static const struct matrix *times_of(const struct record *record)
{
	return &maze_of(record)->times;
}

static bool is_solved(const struct record *record)
{
	return maze_of(record)->solved_count > 0;
}

const struct kind maze_kind = {
	.name = "maze",
	.solver = "gridpath",
	.size = sizeof(struct maze),
	.check = check_maze,
	.write = write_maze,
	.write_result = write_trips,
	.clear = clear_maze,
	.release = release_maze,
	.has_grid = true,
	.times = times_of,
	.is_solved = is_solved,
	.tags[TAG_ROW] = {.name = "row", .fields = "CELLS", .read = read_maze_row, .repeats = true},
	.tags[TAG_SIZE] = {.name = "size", .fields = "ROWS COLUMNS", .read = read_size},
	.tags[TAG_COST] = {.name = "cost",
                           .fields = "NUMBER|# ...",
                           .read = read_costs,
                           .repeats = true},
	.tags[TAG_NEIGHBOURS] = {.name = "neighbours",
                                 .fields = "4|8|king|raster|knight",
                                 .read = read_moves},
	.tags[TAG_BEND] = {.name = "bend", .fields = "NUMBER", .read = read_bend},
	.tags[TAG_HEADING] = {.name = "heading",
                              .fields = "north|east|south|west|any",
                              .read = read_heading},
	.tags[TAG_INCLUSIVE] = {.name = "inclusive", .fields = "", .read = read_inclusive},
	.tags[TAG_TRIP] = {.name = "trip",
                           .fields = "ROW COLUMN ROW COLUMN [RESULT]",
                           .read = read_trip,
                           .repeats = true},
	.tags[TAG_START] = {.name = "start",
                            .fields = "ROW COLUMN",
                            .read = read_start,
                            .is_ours = has_any_trip,
                            .repeats = true},
	.tags[TAG_GOAL] = {.name = "goal",
                           .fields = "ROW COLUMN",
                           .read = read_goal,
                           .is_ours = has_any_trip,
                           .repeats = true},
	.tags[TAG_TIME] = {.name = "time",
                           .fields = "NUMBER|- ...",
                           .read = read_time,
                           .repeats = true,
                           .is_result = true},
};
