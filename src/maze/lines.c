/* The stream lines of a maze record. */
#include <stdlib.h>

#include "lib/scan.h"
#include "maze/maze.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"

enum {
	TAG_COST = GRID_TAGS,
	TAG_NEIGHBOURS,
	TAG_BEND,
	TAG_HEADING,
	TAG_INCLUSIVE,
	TAG_TRIP,
	TAG_TIME
};

const char *const heading_names[ANY_HEADING + 1] = {"north", "east", "south", "west", "any"};

bool find_heading(struct span name, enum heading *heading)
{
	for (*heading = NORTH; *heading < ANY_HEADING; ++*heading)
		if (span_is(name, heading_names[*heading]))
			return true;
	return span_is(name, heading_names[ANY_HEADING]);
}

static void clear_maze(struct record *record)
{
	struct maze *maze = maze_of(record);

	grid_clear(&maze->grid);
	maze->rules = (struct maze_rules){.heading = ANY_HEADING};
	clear_trips(maze);
	maze->times.rows = 0;
	maze->with_times = false;
	maze->times.fractional = true; /* until the rules are known */
}

static void release_maze(struct record *record)
{
	struct maze *maze = maze_of(record);

	buffer_free(&maze->grid.cells);
	free(maze->costs.values);
	clear_trips(maze);
	free(maze->trips);
	free(maze->times.values);
}

static const struct matrix *times_of(const struct record *record)
{
	return &maze_of(record)->times;
}

static bool read_maze_row(struct decoder *decoder, struct span fields)
{
	return read_row(decoder, fields, MAZE_SYMBOLS, "a maze cell is # or . or a digit");
}

static bool read_costs(struct decoder *decoder, struct span fields)
{
	struct maze *maze = maze_of(decoder->record);
	struct grid *grid = &maze->grid;
	size_t first = grid->cells.length;

	/* Each cell takes a byte of the line or more, so the line holds the place of the row. */
	if (!add_cells(decoder, "cost",
	               (struct span){fields.data, fields.length ? count_byte(fields, ' ') + 1 : 0},
	               grid, grid->rows ? grid->cols : (size_t)decoder->stated_size[1]))
		return false;
	for (size_t i = first; i < grid->cells.length; i++) {
		uint64_t cost = 0;
		bool is_wall = take_text(&fields, "#");

		if ((!is_wall && !take_number(&fields, &cost)) ||
		    (fields.length && !take_text(&fields, " ")))
			return false;
		if (cost > MAX_COST)
			return REFUSE(decoder, "a cost is over the limit of 1,000,000");
		grid->cells.data[i] = (char)(is_wall    ? MAZE_WALL
		                             : cost > 9 ? WIDE_COST
		                                        : '0' + cost);
		if (cost > 9 && !set_cell_number(&maze->costs, i, (uint32_t)cost))
			return REFUSE(decoder, OUT_OF_MEMORY);
	}
	return true;
}

static bool read_diagonal(struct decoder *decoder, struct span fields)
{
	return span_is(fields, "4") ||
	       (maze_of(decoder->record)->rules.diagonal = span_is(fields, "8"));
}

static bool read_bend(struct decoder *decoder, struct span fields)
{
	uint64_t bend;

	if (!parse_number(fields, &bend))
		return false;
	maze_of(decoder->record)->rules.bend = (uint32_t)bend;
	return bend <= MAX_COST || REFUSE(decoder, "the bend is over the limit of 1,000,000");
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

static bool read_route(struct decoder *decoder, struct span fields, struct trip *trip)
{
	struct maze *maze = maze_of(decoder->record);

	maze->solved_count++;
	if (span_is(fields, "none"))
		return true;
	trip->route.exists = true;
	if (!take_value(&fields, true, &trip->cost) ||
	    (fields.length && (!take_text(&fields, " via") || !fields.length)))
		return false;
	for (struct position at; fields.length;) {
		if (!take_text(&fields, " ") || !take_position(decoder, &fields, &at))
			return false;
		if (!add_position(&trip->route.turns, at))
			return REFUSE(decoder, OUT_OF_MEMORY);
	}
	return true;
}

static bool read_trip(struct decoder *decoder, struct span fields)
{
	struct maze *maze = maze_of(decoder->record);
	struct position from, to;

	if (!take_position(decoder, &fields, &from) || !take_text(&fields, " ") ||
	    !take_position(decoder, &fields, &to))
		return false;
	if (maze->trip_count == MAX_TRIPS)
		return REFUSE(decoder, TRIPS_LIMIT);
	if (!add_trip(maze, from, to))
		return REFUSE(decoder, OUT_OF_MEMORY);
	return fields.length == 0 ||
	       (take_text(&fields, " ") &&
	        (!decoder->consumer->reads_results ||
	         read_route(decoder, fields, &maze->trips[maze->trip_count - 1])));
}

static bool read_time(struct decoder *decoder, struct span fields)
{
	return read_values(decoder, "time", fields, &maze_of(decoder->record)->times);
}

/* Eight decimals, and a part in 10^9, are all that is promised of a diagonal cost. */
static bool is_same_cost(const struct maze *maze, double one, double other)
{
	double slack = maze->rules.diagonal ? 1e-8 + 1e-9 * one : 0;

	return one <= other + slack && other <= one + slack;
}

static bool check_trip(struct decoder *decoder, size_t index)
{
	const struct maze *maze = maze_of(decoder->record);
	const struct trip *trip = &maze->trips[index];
	size_t line = line_of(decoder, TAG_TRIP, index);
	const char *start = end_error(maze, trip->route.from),
		   *goal = end_error(maze, trip->route.to);
	double cost = NO_VALUE;

	if (start || goal)
		return FAIL(&decoder->error, line, 0, "the %s of trip %zu is %s",
		            start ? "start" : "goal", index + 1, start ? start : goal);
	const char *error = trip->cost == NO_VALUE ? NULL : walk_route(maze, trip, &cost);

	if (!error && !is_same_cost(maze, cost, trip->cost))
		error = "does not cost what it says";
	return !error ||
	       FAIL(&decoder->error, line, 0,
	            "the route of trip %zu %s; gridpath will solve it anew", index + 1, error);
}

static bool check_times(struct decoder *decoder)
{
	const struct maze *maze = maze_of(decoder->record);
	const struct grid *grid = &maze->grid;

	if (maze->trip_count != 1 || maze->solved_count != 1)
		return FAIL(&decoder->error, line_of(decoder, TAG_TIME, 0), 0,
		            "'time' needs one trip, with its result");
	if (!check_shape(decoder, TAG_TIME, maze->times.cols))
		return false;
	for (size_t i = 0, goal = grid_index(grid, maze->trips->route.to); i < grid->cells.length;
	     i++) {
		double time = maze->times.values[i];

		if ((grid->cells.data[i] == MAZE_WALL && time != NO_VALUE) ||
		    time > 3.0 * (double)MAX_COST * (double)grid->cells.length ||
		    (!maze->rules.diagonal && time != (double)(int64_t)time) ||
		    (i == goal && !is_same_cost(maze, time, maze->trips->cost)))
			return FAIL(
				&decoder->error, line_of(decoder, TAG_TIME, i / grid->cols), 0,
				"the time of row %zu, column %zu disagrees with the maze or its trip",
				i / grid->cols + 1, i % grid->cols + 1);
	}
	return true;
}

static bool check_maze(struct decoder *decoder)
{
	struct maze *maze = maze_of(decoder->record);

	maze->times.fractional = maze->rules.diagonal;
	if (decoder->own[TAG_ROW].count && decoder->own[TAG_COST].count)
		return FAIL(&decoder->error, line_of(decoder, TAG_COST, 0), 0,
		            "a maze has 'row' lines or 'cost' lines, not both");
	if (!check_size(decoder, &maze->grid))
		return false;
	if (maze->rules.diagonal && maze->rules.bend)
		return FAIL(&decoder->error, line_of(decoder, TAG_BEND, 0), 0, BEND_RULE);
	if (maze->trip_count == 0)
		return FAIL(&decoder->error, decoder->first_line, 0, "the record has no 'trip'");
	if (maze->solved_count && maze->solved_count < maze->trip_count)
		return FAIL(&decoder->error, decoder->first_line, 0,
		            "only some trips have a result; gridpath will solve them all");
	for (size_t i = 0; i < maze->trip_count; i++)
		if (!check_trip(decoder, i))
			return false;
	return maze->times.rows == 0 || check_times(decoder);
}

static void put_costs(struct writer *out, const struct maze *maze)
{
	for (size_t row = 0, i = 0; row < maze->grid.rows; row++) {
		put_text(out, "cost");
		for (size_t col = 0; col < maze->grid.cols; col++, i++) {
			put_char(out, ' ');
			if (maze->grid.cells.data[i] == MAZE_WALL)
				put_char(out, MAZE_WALL);
			else
				put_number(out, cell_cost(maze, i));
		}
		put_char(out, '\n');
	}
}

static void write_maze(struct writer *out, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	put_size(out, &maze->grid);
	if (maze->rules.diagonal)
		put_fact(out, "neighbours", 8);
	if (maze->rules.bend)
		put_fact(out, "bend", maze->rules.bend);
	if (maze->rules.heading != ANY_HEADING)
		put_format(out, "heading %s\n", heading_names[maze->rules.heading]);
	if (maze->rules.inclusive)
		put_text(out, "inclusive\n");
	if (has_wide_cost(maze))
		put_costs(out, maze);
	else
		put_rows(out, "row ", &maze->grid);
	for (const struct trip *trip = maze->trips; trip < maze->trips + maze->trip_count; trip++) {
		put_position(out, "trip ", trip->route.from);
		put_position(out, " ", trip->route.to);
		if (maze->solved_count) {
			put_char(out, ' ');
			put_value(out, trip->cost, maze->rules.diagonal, "none");
		}
		for (size_t i = 1; i <= trip->route.turns.count; i++)
			put_position(out, i == 1 ? " via " : " ", route_point(&trip->route, i));
		put_char(out, '\n');
	}
	put_matrix(out, "time ", &maze->times, "-");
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
	.clear = clear_maze,
	.release = release_maze,
	.has_grid = true,
	.times = times_of,
	.is_solved = is_solved,
	.tags = {[TAG_ROW] = {"row", "CELLS", read_maze_row, .repeats = true},
                 [TAG_SIZE] = {"size", "ROWS COLUMNS", .read = read_size},
                 [TAG_COST] = {"cost", "NUMBER|# ...", read_costs, .repeats = true},
                 [TAG_NEIGHBOURS] = {"neighbours", "4|8", .read = read_diagonal},
                 [TAG_BEND] = {"bend", "NUMBER", .read = read_bend},
                 [TAG_HEADING] = {"heading", "north|east|south|west|any", .read = read_heading},
                 [TAG_INCLUSIVE] = {"inclusive", "", .read = read_inclusive},
                 [TAG_TRIP] = {"trip", "ROW COLUMN ROW COLUMN [RESULT]", read_trip,
                               .repeats = true},
                 [TAG_TIME] = {"time", "NUMBER|- ...", read_time, .repeats = true,
                               .is_result = true}},
};
