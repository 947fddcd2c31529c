/*
 * Checks each solved house of a stream against the rules, and prints how many it checked.
 * The count of mirrors comes from every placement of them, or where the sites are too many, from
 * relaxing every step until nothing changes. The route is traced with real reflections.
 * Any light and uniqueness come from the relaxed costs, and from counting the ways to each.
 */
#include "lines.h"

enum { MAX_SIDE = 200, MAX_SITES_TO_TRY = 8, NO_ROUTE = 1 << 30 };

struct cell {
	long row, col;
};

static const struct cell headings[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static struct house {
	char name[200], cells[MAX_SIDE][MAX_SIDE];
	long rows, cols, stated, turns, door_count, site_count;
	struct cell doors[2], sites[MAX_SIDE * MAX_SIDE], from, to, route[MAX_SIDE * MAX_SIDE];
	char tilts[MAX_SIDE * MAX_SIDE];
	long lit[MAX_SIDE][MAX_SIDE], lit_rows, stated_ways;
} house;

static bool same(struct cell a, struct cell b)
{
	return a.row == b.row && a.col == b.col;
}

static char *cell_at(struct cell at)
{
	static char outside = '*';
	bool inside = at.row >= 0 && at.row < house.rows && at.col >= 0 && at.col < house.cols;

	return inside ? &house.cells[at.row][at.col] : &outside;
}

static struct cell moved(struct cell at, struct cell heading)
{
	return (struct cell){at.row + heading.row, at.col + heading.col};
}

/* Whether light gets to the second door; if in_order, by the stated turns and no others. */
static bool shines(struct cell heading, bool in_order)
{
	long turns = 0;

	for (struct cell at = moved(house.doors[0], heading);; at = moved(at, heading)) {
		char cell = *cell_at(at);

		if (cell == '*' || cell == '#')
			return same(at, house.doors[1]) && (!in_order || turns == house.turns);
		if (cell != '/' && cell != '\\')
			continue;
		if (in_order && (turns == house.turns || !same(at, house.route[turns++])))
			return false;
		heading = cell == '/' ? (struct cell){-heading.col, -heading.row}
		                      : (struct cell){heading.col, heading.row};
	}
}

static bool shines_some_way(bool in_order)
{
	for (size_t i = 0; i < 4; i++)
		if (shines(headings[i], in_order))
			return true;
	return false;
}

static long fewest_by_placement(void)
{
	long placements = 1, fewest = NO_ROUTE;

	for (long i = 0; i < house.site_count; i++)
		placements *= 3;
	/* The last placement is the empty one, which leaves the house as it was. */
	while (placements-- > 0) {
		long used = 0;

		for (long i = 0, rest = placements; i < house.site_count; i++, rest /= 3) {
			*cell_at(house.sites[i]) = "!/\\"[rest % 3];
			used += rest % 3 != 0;
		}
		if (used < fewest && shines_some_way(false))
			fewest = used;
	}
	return fewest;
}

static long leaving[MAX_SIDE][MAX_SIDE][4]; /* the fewest mirrors for light that leaves so */

static bool relax(struct cell at, size_t heading, long *fewest)
{
	long cost = leaving[at.row][at.col][heading];
	struct cell next = moved(at, headings[heading]);
	char cell = *cell_at(next);
	bool changed = false;

	if (same(next, house.doors[1]) && cost < *fewest)
		*fewest = cost;
	for (size_t out = 0; cell != '*' && cell != '#' && out < 4; out++) {
		long *known = &leaving[next.row][next.col][out], now = cost + (out != heading);

		if ((out == heading || (cell == '!' && out % 2 != heading % 2)) && now < *known) {
			*known = now;
			changed = true;
		}
	}
	return changed;
}

static long fewest_by_relaxing(void)
{
	long fewest = NO_ROUTE, states = house.rows * house.cols * 4;

	for (long i = 0; i < states; i++) {
		struct cell at = {i / 4 / house.cols, i / 4 % house.cols};

		leaving[at.row][at.col][i % 4] = same(at, house.doors[0]) ? 0 : NO_ROUTE;
	}
	for (bool changed = true; changed;) {
		changed = false;
		for (long i = 0; i < states; i++)
			changed |= relax((struct cell){i / 4 / house.cols, i / 4 % house.cols},
			                 (size_t)i % 4, &fewest);
	}
	return fewest;
}

static long ways[MAX_SIDE][MAX_SIDE][4]; /* for light to leave so at its least cost, up to 2 */

/* The least cost of entering a cell, and its ways; with a heading, of leaving it so. */
static long enter(struct cell at, long out, long *count)
{
	long least = NO_ROUTE;

	*count = 0;
	for (long in = 0; in < 4; in++) {
		struct cell from = moved(at, headings[(in + 2) % 4]);
		bool turns = out >= 0 && out != in;

		if (*cell_at(from) == '*' || (turns && (*cell_at(at) != '!' || out % 2 == in % 2)))
			continue;
		long cost = leaving[from.row][from.col][in] + turns;

		if (cost <= least && cost < NO_ROUTE) {
			*count = (cost == least ? *count : 0) + ways[from.row][from.col][in];
			*count = *count > 2 ? 2 : *count;
			least = cost;
		}
	}
	return least;
}

static const char *fault_of_light(void)
{
	long count, states = house.rows * house.cols * 4;

	fewest_by_relaxing();
	memset(ways, 0, sizeof *ways * (size_t)house.rows);
	for (bool changed = true; changed;) {
		changed = false;
		for (long i = 0; i < states; i++) {
			struct cell at = {i / 4 / house.cols, i / 4 % house.cols};

			enter(at, i % 4, &count);
			count = *cell_at(at) == '#' ? same(at, house.doors[0]) : count;
			changed |= count != ways[at.row][at.col][i % 4];
			ways[at.row][at.col][i % 4] = count;
		}
	}
	for (long i = 0; i < states / 4; i++) {
		struct cell at = {i / house.cols, i % house.cols};
		long least = same(at, house.doors[0]) ? 0
		             : *cell_at(at) == '*'    ? NO_ROUTE
		                                      : enter(at, -1, &count);

		if (house.lit[at.row][at.col] != least)
			return "the light is wrong";
	}
	enter(house.doors[1], -1, &count);
	return count != house.stated_ways ? "its uniqueness is wrong" : NULL;
}

static void add_light(char *fields)
{
	for (long col = 0; col < house.cols; col++, fields++) {
		bool is_dark = *fields == '-';

		fields += is_dark;
		house.lit[house.lit_rows][col] = is_dark ? NO_ROUTE : next_number(&fields);
	}
	house.lit_rows++;
}

static const char *fault_of_house(void)
{
	if (house.lit_rows && fault_of_light())
		return fault_of_light();
	if (house.stated !=
	    (house.site_count <= MAX_SITES_TO_TRY ? fewest_by_placement() : fewest_by_relaxing()))
		return "the count is wrong";
	if (house.stated == NO_ROUTE)
		return house.turns ? "there are turns, but no route" : NULL;
	if (house.turns != house.stated || !same(house.from, house.doors[0]) ||
	    !same(house.to, house.doors[1]))
		return "the route has the wrong ends or length";
	for (long i = 0; i < house.turns; i++) {
		if (*cell_at(house.route[i]) != '!')
			return "a mirror is not on a free site";
		*cell_at(house.route[i]) = house.tilts[i];
	}
	return shines_some_way(true) ? NULL : "light does not follow the route";
}

static void add_row(const char *cells)
{
	house.cols = (long)strcspn(cells, "\n");
	for (struct cell at = {house.rows++, 0}; at.col < house.cols; at.col++) {
		*cell_at(at) = cells[at.col];
		if (cells[at.col] == '#')
			house.doors[house.door_count++] = at;
		if (cells[at.col] == '!')
			house.sites[house.site_count++] = at;
	}
}

static struct cell next_cell(char **fields)
{
	long row = next_number(fields) - 1;

	return (struct cell){row, next_number(fields) - 1};
}

static void take_line(void)
{
	char *fields;

	if (fields_of("grid ")) {
		house.rows = house.turns = house.door_count = house.site_count = 0;
		house.stated = -1;
		house.lit_rows = house.stated_ways = 0;
	}
	if ((fields = fields_of("name ")))
		snprintf(house.name, sizeof house.name, "%.*s", (int)strcspn(fields, "\n"), fields);
	if ((fields = fields_of("row ")))
		add_row(fields);
	if ((fields = fields_of("mirrors ")))
		house.stated = *fields == 'n' ? NO_ROUTE : next_number(&fields);
	if ((fields = fields_of("unique ")))
		house.stated_ways = *fields == 'y' ? 1 : 2;
	if ((fields = fields_of("lit ")))
		add_light(fields);
	if ((fields = fields_of("from ")))
		house.from = next_cell(&fields);
	if ((fields = fields_of("to ")))
		house.to = next_cell(&fields);
	if ((fields = fields_of("turn "))) {
		house.route[house.turns] = next_cell(&fields);
		house.tilts[house.turns++] = fields[1];
	}
}

int main(void)
{
	long checked = 0;

	while (next_line()) {
		take_line();
		if (!fields_of("end"))
			continue;
		const char *fault = fault_of_house();

		if (fault) {
			printf("%s: %s\n", house.name, fault);
			return 1;
		}
		checked++;
	}
	printf("%ld\n", checked);
	return 0;
}
