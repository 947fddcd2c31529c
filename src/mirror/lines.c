/* The stream lines of a mirror record. */
#include <inttypes.h>
#include <stdlib.h>

#include "mirror/mirror.h"
#include "stream/grid_lines.h"

enum { TAG_MIRRORS = GRID_TAGS, TAG_FROM, TAG_TURN, TAG_TO };

static void clear_mirror(struct record *record)
{
	grid_clear(&mirror_of(record)->grid);
	mirror_of(record)->solved = mirror_of(record)->route.exists = false;
	mirror_of(record)->route.count = 0;
}

static void release_mirror(struct record *record)
{
	buffer_free(&mirror_of(record)->grid.cells);
	free(mirror_of(record)->route.turns);
}

static struct grid *grid_of(const struct record *record)
{
	return &mirror_of(record)->grid;
}

static bool read_mirror_row(struct decoder *decoder, struct span fields)
{
	return read_row(decoder, fields, MIRROR_SYMBOLS, MIRROR_SYMBOLS_RULE);
}

static bool read_mirrors(struct decoder *decoder, struct span fields)
{
	struct mirror *mirror = mirror_of(decoder->record);

	mirror->solved = true;
	mirror->route.exists = !span_is(fields, "none");
	return !mirror->route.exists || parse_number(fields, &mirror->stated_mirrors);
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
	return take_position(decoder, &fields, &mirror_of(decoder->record)->route.from) &&
	       !fields.length;
}

static bool read_to(struct decoder *decoder, struct span fields)
{
	return take_position(decoder, &fields, &mirror_of(decoder->record)->route.to) &&
	       !fields.length;
}

static bool read_turn(struct decoder *decoder, struct span fields)
{
	struct turn turn;

	if (!take_position(decoder, &fields, &turn.at) ||
	    !(span_is(fields, " /") || span_is(fields, " \\")))
		return false;
	turn.tilt = fields.data[1];
	return route_add_turn(&mirror_of(decoder->record)->route, turn) ||
	       REFUSE(decoder, OUT_OF_MEMORY);
}

/* A route that was edited is drawn only if light can really follow it. */
static bool check_route(struct decoder *decoder)
{
	struct mirror *mirror = mirror_of(decoder->record);
	const struct route *route = &mirror->route;
	size_t ends = decoder->own[TAG_FROM].count + decoder->own[TAG_TO].count;
	size_t line = line_of(decoder, TAG_MIRRORS, 0);

	if (!route->exists)
		return ends + route->count == 0 ||
		       FAIL(&decoder->fault, line, 0,
		            "there is a route, but no count of 'mirrors'");
	if (ends != 2)
		return FAIL(&decoder->fault, line, 0, "the route lacks its 'from' or 'to'");
	if (mirror->stated_mirrors != route->count)
		return FAIL(&decoder->fault, line, 0,
		            "'mirrors' says %" PRIu64 ", but the route has %zu turn%s",
		            mirror->stated_mirrors, route->count, plural(route->count));
	struct flaw flaw = route_flaw(mirror);
	struct position at = route_point(route, flaw.point);
	size_t tag = flaw.point == 0 ? TAG_FROM : flaw.point > route->count ? TAG_TO : TAG_TURN;

	return !flaw.problem ||
	       FAIL(&decoder->fault, line_of(decoder, tag, tag == TAG_TURN ? flaw.point - 1 : 0), 0,
	            "'%s %zu %zu' %s", mirror_kind.tags[tag].name, at.row + 1, at.col + 1,
	            flaw.problem);
}

static bool check_mirror(struct decoder *decoder)
{
	const struct grid *grid = &mirror_of(decoder->record)->grid;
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

static void write_mirror(struct writer *out, const struct record *record)
{
	const struct route *route = &mirror_of(record)->route;

	put_size(out, &mirror_of(record)->grid);
	put_rows(out, "row ", &mirror_of(record)->grid);
	if (!mirror_of(record)->solved)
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
		put_char(out, route->turns[i].tilt);
	}
	put_position(out, "\nto ", route->to);
	put_char(out, '\n');
}

static bool is_solved(const struct record *record)
{
	return mirror_of(record)->solved;
}

const struct kind mirror_kind = {
	.name = "mirror",
	.solver = "mirrorbfs",
	.size = sizeof(struct mirror),
	.check = check_mirror,
	.write = write_mirror,
	.clear = clear_mirror,
	.release = release_mirror,
	.grid = grid_of,
	.is_solved = is_solved,
	.tags = {[TAG_ROW] = {"row", "CELLS", read_mirror_row, .repeats = true},
                 [TAG_SIZE] = {"size", "ROWS COLUMNS", .read = read_size},
                 [TAG_MIRRORS] = {"mirrors", "NUMBER|none", read_mirrors, .is_result = true},
                 [TAG_FROM] = {"from", "ROW COLUMN", read_from, .is_result = true},
                 [TAG_TURN] = {"turn", "ROW COLUMN /|\\", read_turn, .repeats = true,
                               .is_result = true},
                 [TAG_TO] = {"to", "ROW COLUMN", read_to, .is_result = true}},
};
