/* A house in words: the contest's input and answer, and the picture for a terminal. */
#include "mirror/mirror.h"
#include "output/text.h"
#include "stream/grid_lines.h"

enum { LIT_FLOOR = ':' };

static const struct symbol mirror_symbols[] = {
	{.cells = "#", .style = BLUE, .meaning = "door"},
	{.cells = "/\\", .style = CYAN, .meaning = "mirror"},
	{.cells = "-|+", .style = YELLOW, .meaning = "beam"},
	{.cells = "!", .style = "", .meaning = "free site"},
	{.cells = ":", .style = DARK_YELLOW, .meaning = "lit"},
	{.cells = "*", .style = DIM, .meaning = "wall"},
	{.cells = ".", .style = DIM, .meaning = "open"},
	{0},
};

struct phrase explain_mirror(const struct mirror *mirror)
{
	struct phrase phrase = {0};
	size_t count = mirror->route.turns.count;

	if (!mirror->solved)
		phrase_add(&phrase, "a house of %zu by %zu, not solved", mirror->grid.rows,
		           mirror->grid.cols);
	else if (!mirror->route.exists)
		phrase_add(&phrase, "no route between the doors");
	else
		phrase_add(&phrase, "%zu mirror%s", count, plural(count));
	if (mirror->route.exists && has_values(&mirror->lit))
		phrase_add(&phrase, ", in %s",
		           mirror->is_unique ? "one way only" : "more than one way");
	return phrase;
}

void put_mirror_count(struct writer *out, const struct mirror *mirror)
{
	if (mirror->route.exists)
		put_number(out, mirror->route.turns.count);
	else
		put_text(out, "-1");
}

static bool show_answer(struct view *view, const struct record *record)
{
	put_name(view, record);
	put_mirror_count(view->out, mirror_of(record));
	put_char(view->out, '\n');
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

struct picture {
	struct grid cells;
	struct grid joins; /* A cell is set if the beam links it to the cell on its left. */
};

/* A site that the beam passes straight stays visible, since programs often go wrong there. */
static void draw_leg(const struct picture *picture, struct position at, struct position end)
{
	char line = at.row == end.row ? '-' : '|';

	while (!same_position(at, end)) {
		struct position next = step_towards(at, end);
		char *cell = grid_cell(&picture->cells, next);

		if (line == '-')
			*grid_cell(&picture->joins, next.col > at.col ? next : at) = 1;
		if (*cell == OPEN || *cell == LIT_FLOOR)
			*cell = line;
		else if (*cell == '-' || *cell == '|')
			*cell = '+';
		at = next;
	}
}

static void draw_route(const struct picture *picture, const struct mirror *mirror)
{
	const struct route *route = &mirror->route;

	for (size_t leg = 0; leg < count_legs(route); leg++)
		draw_leg(picture, route_point(route, leg), route_point(route, leg + 1));
	for (size_t i = 0; i < route->turns.count; i++)
		*grid_cell(&picture->cells, route->turns.items[i]) = mirror->tilts.data[i];
}

static void draw_light(const struct grid *cells, const struct matrix *lit)
{
	for (size_t i = 0; i < cells->cells.length; i++)
		if (cells->cells.data[i] == OPEN && lit->values[i] != NO_VALUE)
			cells->cells.data[i] = LIT_FLOOR;
}

/* Returns false if memory runs out. */
static bool draw_picture(struct picture *picture, const struct mirror *mirror)
{
	const struct grid *grid = &mirror->grid;

	if (!grid_copy(&picture->cells, grid) ||
	    !grid_resize(&picture->joins, grid->rows, grid->cols))
		return false;
	memset(picture->joins.cells.data, 0, grid->cells.length);
	if (has_values(&mirror->lit))
		draw_light(&picture->cells, &mirror->lit);
	if (mirror->route.exists)
		draw_route(picture, mirror);
	return true;
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	const char *light_caption = "The fewest mirrors with which light enters each cell";
	struct picture picture = {0};
	bool ok = draw_picture(&picture, mirror);

	if (ok) {
		put_heading(view, record, explain_mirror(mirror).text);
		put_grid(view, &picture.cells, mirror_symbols, &picture.joins);
		if (has_values(&mirror->lit))
			put_table(view->out, light_caption, &mirror->lit, NULL);
	} else {
		set_error(&view->error, 0, 0, OUT_OF_MEMORY);
	}
	buffer_free(&picture.cells.cells);
	buffer_free(&picture.joins.cells);
	return ok;
}

const struct text_formats mirror_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
};
