/* The stream lines of a mirror record. */
#include <inttypes.h>

#include "stream/grid_lines.h"

enum { TAG_MIRRORS = GRID_TAGS, TAG_FROM, TAG_TURN, TAG_TO };

static void clear_house(struct record *record)
{
	grid_clear(&record->house.grid);
	record->house.solved = record->house.route.exists = false;
	record->house.route.count = 0;
}

static bool read_house_row(struct decoder *decoder, struct span fields)
{
	return read_row(decoder, fields, &decoder->record->house.grid, HOUSE_SYMBOLS,
	                HOUSE_SYMBOLS_RULE);
}

static bool read_mirrors(struct decoder *decoder, struct span fields)
{
	struct house *house = &decoder->record->house;

	house->solved = true;
	house->route.exists = !span_is(fields, "none");
	return !house->route.exists || parse_number(fields, &decoder->stated_mirrors);
}

static bool take_position(struct decoder *decoder, struct span *fields, struct position *at)
{
	uint64_t pair[2];

	if (!take_pair(fields, pair))
		return false;
	if (pair[0] == 0 || pair[1] == 0 || pair[0] > MOST_SIDE || pair[1] > MOST_SIDE)
		return REFUSE(decoder, "row %" PRIu64 ", column %" PRIu64 " is outside the grid",
		              pair[0], pair[1]);
	*at = (struct position){(size_t)pair[0] - 1, (size_t)pair[1] - 1};
	return true;
}

static bool read_from(struct decoder *decoder, struct span fields)
{
	return take_position(decoder, &fields, &decoder->record->house.route.from) &&
	       !fields.length;
}

static bool read_to(struct decoder *decoder, struct span fields)
{
	return take_position(decoder, &fields, &decoder->record->house.route.to) && !fields.length;
}

static bool read_turn(struct decoder *decoder, struct span fields)
{
	struct turn turn;

	if (!take_position(decoder, &fields, &turn.at) ||
	    !(span_is(fields, " /") || span_is(fields, " \\")))
		return false;
	turn.mirror = fields.data[1];
	return route_add_turn(&decoder->record->house.route, turn) ||
	       REFUSE(decoder, OUT_OF_MEMORY);
}

/* Says what is wrong with the way to a point of the route from the one before, or returns NULL. */
static const char *leg_fault(const struct house *house, size_t index, size_t *steps)
{
	const struct route *route = &house->route;
	struct position at = route_point(route, index - 1), end = route_point(route, index);

	if ((at.row == end.row) == (at.col == end.col))
		return "is not in line with the point before it";
	while (!same_position(at = step_towards(at, end), end)) {
		if (*grid_cell(&house->grid, at) == HOUSE_WALL ||
		    *grid_cell(&house->grid, at) == DOOR)
			return "is hidden from the point before it";
		if (++*steps > 2 * house->grid.cells.length)
			return "makes the route retrace itself";
	}
	return NULL;
}

static const char *point_fault(const struct house *house, size_t index, size_t *steps)
{
	const struct route *route = &house->route;
	struct position at = route_point(route, index);
	bool is_turn = index > 0 && index <= route->count;

	if (!grid_holds(&house->grid, at))
		return "is outside the grid";
	if (*grid_cell(&house->grid, at) != (is_turn ? SITE : DOOR))
		return is_turn ? "is not a mirror site" : "is not a door";
	if (index == 0)
		return NULL;
	if (same_position(at, route->from))
		return "is the door that the route starts from";
	return leg_fault(house, index, steps);
}

static bool bad_point(struct decoder *decoder, size_t index, const char *problem)
{
	const struct route *route = &decoder->record->house.route;
	struct position at = route_point(route, index);
	size_t tag = index == 0 ? TAG_FROM : index > route->count ? TAG_TO : TAG_TURN;

	return FAIL(&decoder->fault, line_of(decoder, tag, tag == TAG_TURN ? index - 1 : 0), 0,
	            "'%s %zu %zu' %s", mirror_kind.tags[tag].name, at.row + 1, at.col + 1, problem);
}

/* A route that was edited is drawn only if light can really follow it. */
static bool check_route(struct decoder *decoder)
{
	const struct house *house = &decoder->record->house;
	const struct route *route = &house->route;
	size_t ends = decoder->own[TAG_FROM].count + decoder->own[TAG_TO].count, steps = 0;
	size_t line = line_of(decoder, TAG_MIRRORS, 0);

	if (!route->exists)
		return ends + route->count == 0 ||
		       FAIL(&decoder->fault, line, 0,
		            "there is a route, but no count of 'mirrors'");
	if (ends != 2)
		return FAIL(&decoder->fault, line, 0, "the route lacks its 'from' or 'to'");
	if (decoder->stated_mirrors != route->count)
		return FAIL(&decoder->fault, line, 0,
		            "'mirrors' says %" PRIu64 ", but the route has %zu turn%s",
		            decoder->stated_mirrors, route->count, plural(route->count));
	for (size_t i = 0; i <= route->count + 1; i++) {
		const char *problem = point_fault(house, i, &steps);

		if (problem)
			return bad_point(decoder, i, problem);
	}
	for (size_t i = 0; i < route->count; i++) {
		struct position before = route_point(route, i), after = route_point(route, i + 2);

		if (before.row == after.row || before.col == after.col ||
		    route->turns[i].mirror != mirror_between(before, route->turns[i].at, after))
			return bad_point(decoder, i + 1, "does not reflect to the point after it");
	}
	return true;
}

static bool check_house(struct decoder *decoder)
{
	const struct grid *grid = &decoder->record->house.grid;
	struct position doors[3];

	if (!check_size(decoder, grid))
		return false;
	if (find_doors(grid, doors) != 2)
		return FAIL(&decoder->fault, decoder->first_line, 0,
		            "a house has two doors (#), but this has %zu", grid_count(grid, DOOR));
	return check_route(decoder);
}

static void put_position(struct writer *out, const char *tag, struct position at)
{
	put_text(out, tag);
	put_number(out, at.row + 1);
	put_char(out, ' ');
	put_number(out, at.col + 1);
}

static void write_house(struct writer *out, const struct record *record)
{
	const struct route *route = &record->house.route;

	put_size(out, &record->house.grid);
	put_rows(out, "row ", &record->house.grid);
	if (!record->house.solved)
		return;
	if (!route->exists) {
		put_text(out, "mirrors none\n");
		return;
	}
	put_fact(out, "mirrors", route->count);
	put_position(out, "from ", route->from);
	for (size_t i = 0; i < route->count; i++) {
		put_position(out, "\nturn ", route->turns[i].at);
		put_char(out, ' ');
		put_char(out, route->turns[i].mirror);
	}
	put_position(out, "\nto ", route->to);
	put_char(out, '\n');
}

static bool solve(struct record *record)
{
	return solve_house(&record->house);
}

static bool is_solved(const struct record *record)
{
	return record->house.solved;
}

static bool has_route(const struct record *record)
{
	return record->house.route.exists;
}

static const struct tag tags[] = {
	[TAG_ROW] = {"row", "CELLS", read_house_row, .repeats = true},
	[TAG_SIZE] = {"size", "ROWS COLUMNS", .read = read_size},
	[TAG_MIRRORS] = {"mirrors", "NUMBER|none", read_mirrors, .is_result = true},
	[TAG_FROM] = {"from", "ROW COLUMN", read_from, .is_result = true},
	[TAG_TURN] = {"turn", "ROW COLUMN /|\\", read_turn, .repeats = true, .is_result = true},
	[TAG_TO] = {"to", "ROW COLUMN", read_to, .is_result = true},
	{0},
};

const struct kind mirror_kind = {
	.id = MIRROR,
	.name = "mirror",
	.solver = "mirrorbfs",
	.tags = tags,
	.clear = clear_house,
	.check = check_house,
	.write = write_house,
	.solve = solve,
	.is_solved = is_solved,
	.is_yes = has_route,
};
