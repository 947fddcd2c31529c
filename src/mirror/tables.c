/* The answer of a house for scripts: tsv and json. */
#include "mirror/mirror.h"
#include "output/json.h"
#include "output/tsv.h"

static bool show_tsv(struct view *view, const struct record *record)
{
	start_tsv_line(view->out, record, record->case_number);
	put_mirror_count(view->out, mirror_of(record));
	put_text(view->out, "\t\n");
	return true;
}

static void put_json_turns(struct writer *out, const struct mirror *mirror)
{
	const struct positions *turns = &mirror->route.turns;

	put_json_key(out, "turn");
	put_char(out, '[');
	for (size_t i = 0; i < turns->count; i++) {
		if (i > 0)
			put_char(out, ',');
		open_json_position(out, turns->items[i]);
		put_text(out, mirror->tilts.data[i] == '/' ? ",\"/\"]" : ",\"\\\\\"]");
	}
	put_char(out, ']');
}

static void put_json_light(struct writer *out, const struct mirror *mirror)
{
	put_json_key(out, "unique");
	if (mirror->route.exists)
		put_text(out, mirror->is_unique ? "true" : "false");
	else
		put_text(out, "null");
	put_json_matrix(out, "lit", &mirror->lit);
}

static bool show_json(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	const struct route *route = &mirror->route;
	struct writer *out = view->out;

	open_json_object(out, record);
	put_json_size(out, &mirror->grid);
	put_json_rows(out, "row", &mirror->grid);
	put_json_optional(out, "mirrors", route->exists, route->turns.count);
	put_json_position(out, "from", route->exists, route->from);
	put_json_turns(out, mirror);
	put_json_position(out, "to", route->exists, route->to);
	if (has_values(&mirror->lit))
		put_json_light(out, mirror);
	close_json_object(out);
	return true;
}

const struct tables mirror_tables = {.show_tsv = show_tsv, .show_json = show_json};
