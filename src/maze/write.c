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

/* Most costs are small whole numbers, and copying their digits is quicker than dividing. */
enum { SMALL_COSTS = 1000 };

static struct {
	char digits[NUMBER_ROOM];
	size_t length;
} small_costs[SMALL_COSTS];

static void format_small_costs(void)
{
	for (size_t cost = 0; cost < SMALL_COSTS; cost++) {
		char *digits = small_costs[cost].digits;

		small_costs[cost].length = (size_t)(format_number(digits, cost) - digits);
	}
}

static inline char *format_cost(char *to, double cost)
{
	if (!is_whole(cost) || cost >= (double)SMALL_COSTS)
		return format_decimal(to, cost);
	memcpy(to, small_costs[(int)cost].digits, sizeof "999");
	return to + small_costs[(int)cost].length;
}

/* Writes a space and a cost for each of these cells, and returns the end. */
static char *format_costs(char *to, const struct maze *maze, size_t first, size_t count)
{
	const char *cells = maze->grid.cells.data;
	const double *wide_costs = maze->costs.values;

	for (size_t i = first; i < first + count; i++) {
		*to++ = ' ';
		if (cells[i] == WIDE_COST)
			to = format_cost(to, wide_costs[i]);
		else
			*to++ = (char)(cells[i] == OPEN ? '1' : cells[i]);
	}
	return to;
}

static void put_costs(struct writer *out, const struct maze *maze)
{
	enum { BATCH_SIZE = 256 };
	size_t cols = maze->grid.cols;

	if (small_costs[0].length == 0)
		format_small_costs();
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
