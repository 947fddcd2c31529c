/* A house in words: the contest's forms, the tables, and the picture for a terminal. */
#include "mirror/mirror.h"
#include "output/json.h"
#include "output/text.h"
#include "output/tsv.h"
#include "stream/grid_lines.h"

static const struct symbol mirror_symbols[] = {
	{"#", BLUE, "door"},     {"/\\", CYAN, "mirror"},
	{"-|+", YELLOW, "beam"}, {"!", "", "free site"},
	{":", "33", "lit"},      {"*", DIM, "wall"},
	{".", DIM, "open"},      {0},
};

struct phrase explain_mirror(const struct mirror *mirror)
{
	struct phrase phrase = {""};
	size_t count = mirror->route.turns.count;

	if (!mirror->solved)
		phrase_add(&phrase, "a house of %zu by %zu, not solved", mirror->grid.rows,
		           mirror->grid.cols);
	else if (!mirror->route.exists)
		phrase_add(&phrase, "no route between the doors");
	else
		phrase_add(&phrase, "%zu mirror%s", count, plural(count));
	if (mirror->route.exists && mirror->lit.rows)
		phrase_add(&phrase,
		           mirror->is_unique ? ", in one way only" : ", in more than one way");
	return phrase;
}

static void put_count(struct writer *out, const struct route *route)
{
	if (route->exists)
		put_number(out, route->turns.count);
	else
		put_text(out, "-1");
}

static bool show_answer(struct view *view, const struct record *record)
{
	put_name(view, record);
	put_count(view->out, &mirror_of(record)->route);
	put_char(view->out, '\n');
	return true;
}

static bool show_tsv(struct view *view, const struct record *record)
{
	start_tsv_line(view->out, record, record->case_number);
	put_count(view->out, &mirror_of(record)->route);
	put_text(view->out, "\t\n");
	return true;
}

static bool show_input(struct view *view, const struct record *record)
{
	const struct grid *grid = &mirror_of(record)->grid;

	if (grid->rows != grid->cols)
		return CANNOT_SHOW(view, NO_FORM "the house is %zu by %zu, not square", grid->rows,
		                   grid->cols);
	put_format(view->out, "%zu\n", grid->rows);
	put_rows(view->out, "", grid);
	return true;
}

static bool show_json(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	const struct route *route = &mirror->route;
	struct writer *out = view->out;

	open_json_object(out, record);
	put_json_size(out, &mirror_of(record)->grid);
	put_json_rows(out, "row", &mirror_of(record)->grid);
	put_json_optional(out, "mirrors", route->exists, route->turns.count);
	put_json_position(out, "from", route->exists, route->from);
	put_text(out, ",\"turn\":[");
	for (size_t i = 0; i < route->turns.count; i++) {
		if (i)
			put_char(out, ',');
		open_json_position(out, route->turns.items[i]);
		put_text(out, mirror->tilts.data[i] == '/' ? ",\"/\"]" : ",\"\\\\\"]");
	}
	put_char(out, ']');
	put_json_position(out, "to", route->exists, route->to);
	if (mirror_of(record)->lit.rows) {
		put_json_key(out, "unique");
		put_text(out, !route->exists                 ? "null"
		              : mirror_of(record)->is_unique ? "true"
		                                             : "false");
		put_json_matrix(out, "lit", &mirror_of(record)->lit);
	}
	close_json_object(out);
	return true;
}

/* Draws the beam on the picture, and marks in joins each cell that it links to the one before. */
static void draw_route(const struct mirror *mirror, const struct grid *picture,
                       const struct grid *joins)
{
	const struct route *route = &mirror->route;

	for (size_t i = 0; i <= route->turns.count; i++) {
		struct position at = route_point(route, i), end = route_point(route, i + 1);
		bool across = at.row == end.row;

		while (!same_position(at, end)) {
			struct position next = step_towards(at, end);
			char *cell = grid_cell(picture, next);

			if (across)
				*grid_cell(joins, next.col > at.col ? next : at) = 1;
			if (!same_position(next, end))
				*cell = (char)(*cell == '-' || *cell == '|' ? '+'
				               : across                     ? '-'
				                                            : '|');
			at = next;
		}
	}
	for (size_t i = 0; i < route->turns.count; i++)
		*grid_cell(picture, route->turns.items[i]) = mirror->tilts.data[i];
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	struct grid picture = {0}, joins = {0};
	bool ok = grid_copy(&picture, &mirror->grid) &&
	          grid_resize(&joins, picture.rows, picture.cols);

	if (ok) {
		memset(joins.cells.data, 0, joins.cells.length);
		for (size_t i = 0; mirror->lit.rows && i < picture.cells.length; i++)
			if (picture.cells.data[i] == OPEN && mirror->lit.values[i] != NO_VALUE)
				picture.cells.data[i] = ':';
		if (mirror->route.exists)
			draw_route(mirror, &picture, &joins);
		put_heading(view, record, explain_mirror(mirror).text);
		put_grid(view, &picture, mirror_symbols, &joins);
		if (mirror->lit.rows)
			put_table(view->out, "The fewest mirrors with which light enters each cell",
			          &mirror->lit, NULL);
	}
	buffer_free(&picture.cells);
	buffer_free(&joins.cells);
	return ok || CANNOT_SHOW(view, OUT_OF_MEMORY);
}

const struct text_formats mirror_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
	.show[AS_TSV] = show_tsv,
	.show[AS_JSON] = show_json,
};
