/* Writing the stream lines of a maze. */
#include "lib/decimal.h"
#include "maze/lines.h"
#include "stream/matrix_lines.h"

static void put_rules(struct writer *out, const struct maze_rules *rules)
{
	if (rules->moves != &all_moves[FOUR_MOVES])
		put_format(out, "neighbours %s\n", rules->moves->name);
	if (rules->bend)
		put_fact(out, "bend", rules->bend);
	if (rules->heading != ANY_HEADING)
		put_format(out, "heading %s\n", heading_names[rules->heading]);
	if (rules->inclusive)
		put_text(out, "inclusive\n");
}

/* Writes a space and a cost for each of these cells, and returns the end. */
static char *format_costs(char *restrict to, const struct maze *maze, size_t first, size_t count)
{
	for (size_t cell = first; cell < first + count; cell++) {
		*to++ = ' ';
		if (maze->grid.cells.data[cell] == MAZE_WALL)
			*to++ = MAZE_WALL;
		else
			to = format_decimal(to, cell_cost(maze, cell));
	}
	return to;
}

static void put_costs(struct writer *out, const struct maze *maze)
{
	enum { BATCH_SIZE = 256 };
	size_t cols = maze->grid.cols;

	for (size_t row = 0; row < maze->grid.rows; row++) {
		put_text(out, "cost");
		for (size_t col = 0; col < cols; col += BATCH_SIZE) {
			size_t count = smaller_of(cols - col, BATCH_SIZE);
			char *to = reserve_output(out, count * (1 + DECIMAL_ROOM));

			commit_output(out, format_costs(to, maze, row * cols + col, count));
		}
		put_char(out, '\n');
	}
}

static void put_ends(struct writer *out, const char *prefix, const struct positions *ends)
{
	for (size_t i = 0; i < ends->count; i++) {
		put_position(out, prefix, ends->items[i]);
		put_char(out, '\n');
	}
}

static void put_trip(struct writer *out, const struct maze *maze, const struct trip *trip)
{
	const struct route *route = &trip->route;

	put_text(out, has_many_ends(maze) ? "trip any" : "trip");
	if (has_own_ends(maze, trip)) {
		put_position(out, " ", route->from);
		put_position(out, " ", route->to);
	}
	if (maze->solved_count) {
		put_char(out, ' ');
		put_value(out, trip->cost, has_decimals(maze), "none");
	}
	for (size_t i = 0; i < route->turns.count; i++)
		put_position(out, i == 0 ? " via " : " ", route->turns.items[i]);
	put_char(out, '\n');
}

void write_maze(struct writer *out, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	put_size(out, &maze->grid);
	put_rules(out, &maze->rules);
	if (has_wide_cost(maze))
		put_costs(out, maze);
	else
		put_rows(out, "row ", &maze->grid);
	put_ends(out, "start ", &maze->starts);
	put_ends(out, "goal ", &maze->goals);
}

void write_trips(struct writer *out, const struct record *record)
{
	const struct maze *maze = maze_of(record);

	for (size_t i = 0; i < maze->trip_count; i++)
		put_trip(out, maze, &maze->trips[i]);
	put_matrix(out, "time ", &maze->times, "-");
}
