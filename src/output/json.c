/* JSON Lines: an object for each grid or chain. A kind always has the same keys. */
#include "output/format.h"
#include "stream/blocks_kind.h"
#include "stream/virus_kind.h"

/* A record's text is printable UTF-8 already, so only these two need an escape. */
static void put_string(struct writer *out, const char *text)
{
	put_char(out, '"');
	for (; *text; text++) {
		if (*text == '"' || *text == '\\')
			put_char(out, '\\');
		put_char(out, *text);
	}
	put_char(out, '"');
}

static void put_key(struct writer *out, const char *key)
{
	put_text(out, ",\"");
	put_text(out, key);
	put_text(out, "\":");
}

static void put_optional(struct writer *out, const char *key, bool exists, uint64_t number)
{
	put_key(out, key);
	if (exists)
		put_number(out, number);
	else
		put_text(out, "null");
}

static void put_member(struct writer *out, const char *key, uint64_t number)
{
	put_optional(out, key, true, number);
}

static void start_object(struct writer *out, const struct record *record)
{
	put_text(out, "{\"name\":");
	put_string(out, record_name(record));
	put_member(out, "case", record->case_number);
	put_key(out, "kind");
	put_string(out, record_kind_name(record));
}

static void put_cells(struct writer *out, const char *key, const struct grid *grid)
{
	put_key(out, key);
	for (size_t row = 0; row < grid->rows; row++) {
		put_text(out, row ? "\",\"" : "[\"");
		put_span(out, grid_row(grid, row));
	}
	put_text(out, "\"]");
}

static void put_grid(struct writer *out, const struct grid *grid)
{
	put_format(out, ",\"size\":[%zu,%zu]", grid->rows, grid->cols);
	put_cells(out, "row", grid);
}

/* Leaves the array open. */
static void put_position(struct writer *out, struct position at)
{
	put_char(out, '[');
	put_number(out, at.row + 1);
	put_char(out, ',');
	put_number(out, at.col + 1);
}

static void put_door(struct writer *out, const char *key, bool exists, struct position at)
{
	put_key(out, key);
	if (exists)
		put_position(out, at);
	put_text(out, exists ? "]" : "null");
}

static bool show_house(struct view *view, const struct record *record)
{
	const struct route *route = &record->house.route;
	struct writer *out = view->out;

	start_object(out, record);
	put_grid(out, &record->house.grid);
	put_optional(out, "mirrors", route->exists, route->count);
	put_door(out, "from", route->exists, route->from);
	put_text(out, ",\"turn\":[");
	for (size_t i = 0; i < route->count; i++) {
		if (i)
			put_char(out, ',');
		put_position(out, route->turns[i].at);
		put_text(out, route->turns[i].mirror == '/' ? ",\"/\"]" : ",\"\\\\\"]");
	}
	put_char(out, ']');
	put_door(out, "to", route->exists, route->to);
	put_text(out, "}\n");
	return true;
}

static bool show_list(struct view *view, const struct record *record)
{
	struct writer *out = view->out;

	for (size_t i = 0; i < record->list.count; i++) {
		const struct chain *chain = &record->list.chains[i];

		start_object(out, record);
		put_member(out, "chain", chain->number);
		put_text(out, ",\"digits\":\"");
		put_span(out, chain_digits(&record->list, chain));
		put_text(out, "\",\"verdict\":");
		put_string(out, verdict_names[chain->finding.verdict]);
		put_optional(out, "place", chain->finding.verdict != VALID, chain->finding.place);
		put_text(out, "}\n");
	}
	return true;
}

static bool show_campus(struct view *view, const struct record *record)
{
	const struct campus *campus = &record->campus;
	struct writer *out = view->out;

	start_object(out, record);
	put_grid(out, &campus->grid);
	put_optional(out, "deadline", campus->rules.deadline != NEVER, campus->rules.deadline);
	put_member(out, "delay", campus->rules.delay);
	put_member(out, "neighbours", campus->rules.diagonal ? 8 : 4);
	put_member(out, "safe", campus->outbreak.safe);
	put_member(out, "last", campus->outbreak.last);
	put_cells(out, "state", &campus->outbreak.state);
	if (campus->outbreak.timed) {
		put_key(out, "time");
		for (size_t row = 0; row < campus->grid.rows; row++) {
			put_text(out, row ? "],[" : "[[");
			put_times(out, campus, row, ',', "null");
		}
		put_text(out, "]]");
	}
	put_text(out, "}\n");
	return true;
}

static void show_failed(struct view *view, const struct record *record)
{
	start_object(view->out, record);
	put_key(view->out, "error");
	put_string(view->out, buffer_text(&record->error));
	put_text(view->out, "}\n");
}

const struct format json_format = {
	.name = "json",
	.needs_results = true,
	.show = {[MIRROR] = show_house, [BLOCKS] = show_list, [VIRUS] = show_campus},
	.show_failed = show_failed,
};
