/* The pictures of a house: walls, doors and sites, and the beam with its mirrors. */
#include "mirror/mirror.h"
#include "output/board.h"
#include "output/ppm.h"

static const struct mark site_mark = {"m.5 .3l.2 .2l-.2 .2l-.2-.2z", INK_GREY, NULL};
static const struct mark door_mark = {DISC_PATH, INK_BLUE, NULL};
static const struct mark beam_mark = {"m.1 .5h.8", INK_ORANGE, ".18"};
static const struct mark slash_mark = {"m.18 .82l.64-.64", INK_NAVY, ".12"};
static const struct mark backslash_mark = {"m.18 .18l.64 .64", INK_NAVY, ".12"};

static void paint(const struct grid *inks, const struct record *record, bool with_marks)
{
	const char *cell = mirror_of(record)->grid.cells.data;

	for (size_t i = 0; i < inks->cells.length; i++)
		inks->cells.data[i] = (char)(cell[i] == MIRROR_WALL           ? INK_WALL
		                             : cell[i] == SITE && !with_marks ? INK_PALE_BLUE
		                                                              : INK_GROUND);
}

static void put_beam(const struct board *board, const struct route *route)
{
	enum { POINTS_PER_LINE = 1000 };

	put_format(&board->page->body,
	           "<g transform=\"translate(.5 .5)\" fill=\"none\" stroke=\"#%06x\" "
	           "stroke-width=\"%s\" stroke-linejoin=\"round\">",
	           ink_colour(INK_ORANGE), cell_units(board, 3, 11).text);
	for (size_t first = 0; first <= route->count; first += POINTS_PER_LINE) {
		put_text(&board->page->body, "<polyline points=\"");
		for (size_t i = first; i <= first + POINTS_PER_LINE && i <= route->count + 1; i++) {
			put_text(&board->page->body, i > first ? " " : "");
			put_number(&board->page->body, route_point(route, i).col);
			put_char(&board->page->body, ',');
			put_number(&board->page->body, route_point(route, i).row);
		}
		put_text(&board->page->body, "\"/>");
	}
	put_text(&board->page->body, "</g>\n");
}

static void put_sites_and_route(const struct board *board, const struct mirror *mirror)
{
	const struct grid *cells = &board->inks;
	const struct route *route = &mirror->route;

	memcpy(cells->cells.data, mirror->grid.cells.data, cells->cells.length);
	for (size_t i = 0; i < route->count; i++)
		*grid_cell(cells, route->turns[i].at) = route->turns[i].tilt;
	if (board->with_marks)
		put_marks(board, cells, SITE, &site_mark);
	if (route->exists)
		put_beam(board, route);
	if (board->with_marks) {
		put_marks(board, cells, '/', &slash_mark);
		put_marks(board, cells, '\\', &backslash_mark);
	}
}

static void put_legend(struct board *board, const struct mirror *mirror)
{
	put_legend_key(board, INK_GROUND, &door_mark, "door");
	if (grid_count(&mirror->grid, MIRROR_WALL))
		put_legend_key(board, INK_WALL, NULL, "wall");
	if (grid_count(&mirror->grid, SITE) > (board->with_marks ? mirror->route.count : 0))
		put_legend_key(board, board->with_marks ? INK_GROUND : INK_PALE_BLUE,
		               board->with_marks ? &site_mark : NULL, "site");
	if (board->with_marks && mirror->route.count)
		put_legend_key(board, INK_GROUND, &slash_mark, "mirror");
	if (mirror->route.exists)
		put_legend_key(board, INK_GROUND, &beam_mark, "beam");
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	struct board board;

	if (!start_board(&board, view, record, paint, explain_mirror(mirror).text))
		return false;
	open_board(&board);
	put_sites_and_route(&board, mirror);
	put_landmarks(&board, DOOR, INK_BLUE);
	close_board(&board);
	put_legend(&board, mirror);
	close_figure(board.page);
	return true;
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	const struct route *route = &mirror->route;
	bool with_marks = canvas->with_marks;

	if (with_marks)
		stamp_each(canvas, &mirror->grid, SITE, DIAMOND, canvas->cell / 2, INK_GREY);
	for (size_t i = 0; with_marks && i < route->count; i++)
		stamp(canvas, route->turns[i].at, SQUARE, canvas->cell, INK_GROUND);
	for (size_t i = 0; route->exists && i <= route->count; i++)
		draw_leg(canvas, route_point(route, i), route_point(route, i + 1));
	for (size_t i = 0; with_marks && i < route->count; i++)
		stamp(canvas, route->turns[i].at, route->turns[i].tilt == '/' ? SLASH : BACKSLASH,
		      canvas->cell * 3 / 4, INK_NAVY);
	stamp_landmarks(canvas, &mirror->grid, DOOR, INK_BLUE);
}

static bool show_ppm(struct view *view, const struct record *record)
{
	return put_ppm(view, record, paint, draw_pixels);
}

const struct display mirror_pictures = {&mirror_kind, {[AS_SVG] = show_svg, [AS_PPM] = show_ppm}};
