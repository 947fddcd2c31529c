/* The stream lines of a mirror record. */
#include <inttypes.h>
#include <stdlib.h>

#include "lib/scan.h"
#include "mirror/mirror.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"

enum { TAG_MIRRORS = GRID_TAGS, TAG_FROM, TAG_TURN, TAG_TO, TAG_UNIQUE, TAG_LIT };

#define SOLVE_AGAIN "; mirrorbfs -a will make them anew"

static void clear_mirror(struct record *record)
{
	struct mirror *mirror = mirror_of(record);

	grid_clear(&mirror->grid);
	mirror->solved = false;
	mirror->route.exists = false;
	mirror->route.turns.count = 0;
	mirror->lit.rows = 0;
}

static void release_mirror(struct record *record)
{
	struct mirror *mirror = mirror_of(record);

	buffer_free(&mirror->grid.cells);
	free(mirror->route.turns.items);
	buffer_free(&mirror->tilts);
	free(mirror->lit.values);
}

static const struct matrix *times_of(const struct record *record)
{
	return &mirror_of(record)->lit;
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

static bool read_from(struct decoder *decoder, struct span fields)
{
	struct route *route = &mirror_of(decoder->record)->route;

	return take_position(decoder, &fields, &route->from) && fields.length == 0;
}

static bool read_to(struct decoder *decoder, struct span fields)
{
	struct route *route = &mirror_of(decoder->record)->route;

	return take_position(decoder, &fields, &route->to) && fields.length == 0;
}

static bool read_turn(struct decoder *decoder, struct span fields)
{
	struct position at;

	if (!take_position(decoder, &fields, &at) || !take_text(&fields, " "))
		return false;
	if (!span_is(fields, "/") && !span_is(fields, "\\"))
		return false;
	if (!add_turn(mirror_of(decoder->record), at, fields.data[0]))
		return REFUSE(decoder, OUT_OF_MEMORY);
	return true;
}

static bool is_yes_or_no(const struct decoder *decoder, struct span fields)
{
	(void)decoder;
	return span_is(fields, "yes") || span_is(fields, "no");
}

static bool read_unique(struct decoder *decoder, struct span fields)
{
	mirror_of(decoder->record)->is_unique = span_is(fields, "yes");
	return true;
}

/* In a text of digits, dashes and spaces, finds an empty field or a dash that is not alone. */
static bool has_malformed_field(struct span text)
{
	for (size_t at = 1; at < text.length; at += BLOCK) {
		const char *block = text.data + at;
		uint64_t spaces = block_match(block, ' ');
		uint64_t after_space = block_match(block - 1, ' ');
		uint64_t near_dash = block_match(block, '-') | block_match(block - 1, '-');
		uint64_t empty = spaces & after_space;
		uint64_t joined_to_dash = near_dash & ~spaces & ~after_space;

		if ((empty | joined_to_dash) & low_bits(text.length - at))
			return true;
	}
	return text.length == 0 || text.data[0] == ' ';
}

/* Our lit line has a number or a dash for each cell of a row. */
static bool is_row_of_counts(const struct decoder *decoder, struct span fields)
{
	size_t cols = mirror_of(decoder->record)->grid.cols;

	if (symbols_length(fields, " -0123456789") < fields.length || has_malformed_field(fields))
		return false;
	return count_byte(fields, ' ') + 1 == cols;
}

static bool read_lit(struct decoder *decoder, struct span fields)
{
	return read_values(decoder, "lit", fields, &mirror_of(decoder->record)->lit);
}

static bool refuse_point(struct decoder *decoder, struct route_error found)
{
	const struct route *route = &mirror_of(decoder->record)->route;
	struct position at = route_point(route, found.point);
	size_t tag = TAG_TURN;
	size_t nth = 0;

	if (found.point == 0)
		tag = TAG_FROM;
	else if (found.point == count_legs(route))
		tag = TAG_TO;
	else
		nth = found.point - 1;
	return FAIL(&decoder->error, line_of(decoder, tag, nth), 0, "'%s %zu %zu' %s",
	            mirror_kind.tags[tag].name, at.row + 1, at.col + 1, found.error);
}

/* A route may have been edited, so it is accepted only if light can really follow it. */
static bool check_route(struct decoder *decoder)
{
	struct mirror *mirror = mirror_of(decoder->record);
	struct error *error = &decoder->error;
	size_t turns = mirror->route.turns.count;
	size_t ends = decoder->own[TAG_FROM].count + decoder->own[TAG_TO].count;
	size_t line = line_of(decoder, TAG_MIRRORS, 0);

	if (!mirror->route.exists && ends + turns == 0)
		return true;
	if (!mirror->route.exists)
		return FAIL(error, line, 0, "there is a route, but no count of 'mirrors'");
	if (ends != 2)
		return FAIL(error, line, 0, "the route lacks its 'from' or 'to'");
	if (mirror->stated_mirrors != turns)
		return FAIL(error, line, 0,
		            "'mirrors' says %" PRIu64 ", but the route has %zu turn%s",
		            mirror->stated_mirrors, turns, plural(turns));

	struct route_error found = check_beam(mirror);

	return found.error ? refuse_point(decoder, found) : true;
}

static bool is_possible_light(const struct mirror *mirror, size_t cell, size_t first_door)
{
	const struct route *route = &mirror->route;
	double lit = mirror->lit.values[cell];
	char symbol = mirror->grid.cells.data[cell];

	if (symbol == MIRROR_WALL)
		return lit == NO_VALUE;
	if (symbol != DOOR)
		return lit <= (double)mirror->grid.cells.length;
	if (cell == first_door)
		return lit == 0;
	return lit == (route->exists ? (double)route->turns.count : NO_VALUE);
}

static bool refuse_light(struct decoder *decoder, struct position at)
{
	return FAIL(&decoder->error, line_of(decoder, TAG_LIT, at.row), 0,
	            "the light in row %zu, column %zu disagrees with the house or with 'mirrors'",
	            at.row + 1, at.col + 1);
}

static bool check_light(struct decoder *decoder, struct position first_door)
{
	const struct mirror *mirror = mirror_of(decoder->record);
	const struct grid *grid = &mirror->grid;
	bool has_lit = has_values(&mirror->lit);
	bool has_unique = decoder->own[TAG_UNIQUE].count > 0;
	bool needs_unique = has_lit && mirror->route.exists;

	if (has_unique != needs_unique || (has_lit && !mirror->solved))
		return FAIL(&decoder->error, decoder->first_line, 0,
		            "'mirrors', 'unique' and 'lit' do not go together" SOLVE_AGAIN);
	if (!has_lit)
		return true;
	if (!check_shape(decoder, TAG_LIT, mirror->lit.cols))
		return false;
	for (size_t cell = 0; cell < grid->cells.length; cell++)
		if (!is_possible_light(mirror, cell, grid_index(grid, first_door)))
			return refuse_light(decoder, grid_position(grid, cell));
	return true;
}

static bool check_mirror(struct decoder *decoder)
{
	const struct grid *grid = &mirror_of(decoder->record)->grid;
	struct position doors[3];

	if (!check_size(decoder, grid))
		return false;
	if (find_doors(grid, doors) != 2)
		return FAIL(&decoder->error, decoder->first_line, 0,
		            "a house has two doors (#), but this has %zu", grid_count(grid, DOOR));
	return check_route(decoder) && check_light(decoder, doors[0]);
}

static void write_route(struct writer *out, const struct mirror *mirror)
{
	const struct route *route = &mirror->route;

	put_fact(out, "mirrors", route->turns.count);
	put_position(out, "from ", route->from);
	for (size_t i = 0; i < route->turns.count; i++) {
		put_position(out, "\nturn ", route->turns.items[i]);
		put_char(out, ' ');
		put_char(out, mirror->tilts.data[i]);
	}
	put_position(out, "\nto ", route->to);
	put_char(out, '\n');
}

static void write_mirror(struct writer *out, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);

	put_size(out, &mirror->grid);
	put_rows(out, "row ", &mirror->grid);
}

static void write_result(struct writer *out, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);

	if (!mirror->solved)
		return;
	if (mirror->route.exists)
		write_route(out, mirror);
	else
		put_text(out, "mirrors none\n");
	if (mirror->route.exists && has_values(&mirror->lit))
		put_text(out, mirror->is_unique ? "unique yes\n" : "unique no\n");
	put_matrix(out, "lit ", &mirror->lit, "-");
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
	.write_result = write_result,
	.clear = clear_mirror,
	.release = release_mirror,
	.has_grid = true,
	.times = times_of,
	.is_solved = is_solved,
	.tags[TAG_ROW] = {.name = "row",
                          .fields = "CELLS",
                          .read = read_mirror_row,
                          .repeats = true},
	.tags[TAG_SIZE] = {.name = "size", .fields = "ROWS COLUMNS", .read = read_size},
	.tags[TAG_MIRRORS] = {.name = "mirrors",
                              .fields = "NUMBER|none",
                              .read = read_mirrors,
                              .is_result = true},
	.tags[TAG_FROM] = {.name = "from",
                           .fields = "ROW COLUMN",
                           .read = read_from,
                           .is_result = true},
	.tags[TAG_TURN] = {.name = "turn",
                           .fields = "ROW COLUMN /|\\",
                           .read = read_turn,
                           .repeats = true,
                           .is_result = true},
	.tags[TAG_TO] = {.name = "to", .fields = "ROW COLUMN", .read = read_to, .is_result = true},
	.tags[TAG_UNIQUE] = {.name = "unique",
                             .fields = "yes|no",
                             .read = read_unique,
                             .is_ours = is_yes_or_no,
                             .is_result = true},
	.tags[TAG_LIT] = {.name = "lit",
                          .fields = "NUMBER|- ...",
                          .read = read_lit,
                          .is_ours = is_row_of_counts,
                          .repeats = true,
                          .is_result = true},
};
