/* The pictures of a house: walls, doors and sites, and the beam with its mirrors. */
#include "mirror/mirror.h"
#include "output/legend.h"
#include "output/ppm.h"

#define SITE_PATH "m.5 .3l.2 .2l-.2 .2l-.2-.2z"

static const struct icon site_icon = {SITE_PATH, INK_GREY, NULL};
static const struct icon lit_site_icon = {SITE_PATH, INK_WALL, ".04"};
static const struct icon door_icon = {DISC_PATH, INK_BLUE, NULL};
static const struct icon beam_icon = {"m.1 .5h.8", INK_ORANGE, ".18"};
static const struct icon slash_icon = {"m.18 .82l.64-.64", INK_NAVY, ".12"};
static const struct icon backslash_icon = {"m.18 .18l.64 .64", INK_NAVY, ".12"};

static struct scale light_of(const struct mirror *mirror)
{
	return (struct scale){INK_TINT, 0, matrix_max(&mirror->lit)};
}

static void paint(const struct grid *inks, const struct record *record, struct look look)
{
	const struct mirror *mirror = mirror_of(record);
	const char *cell = mirror->grid.cells.data;
	struct scale light = light_of(mirror);

	for (size_t i = 0; i < inks->cells.length; i++) {
		enum ink ink = cell[i] == MIRROR_WALL ? INK_WALL : INK_GROUND;

		if (mirror->lit.rows && !look.before && mirror->lit.values[i] != NO_VALUE)
			ink = scale_ink(light, mirror->lit.values[i]);
		else if (cell[i] == SITE && !look.with_icons && !mirror->lit.rows)
			ink = INK_PALE_BLUE;
		inks->cells.data[i] = (char)ink;
	}
}

static void put_beam(struct board *board, const struct route *route)
{
	open_lines(board, INK_ORANGE, 3, 11);
	move_pen(board, route->from);
	for (size_t i = 1; i <= route->turns.count + 1; i++)
		draw_to(board, route_point(route, i));
	close_lines(board);
}

static void put_sites_and_route(struct board *board, const struct mirror *mirror)
{
	const struct grid *cells = &board->inks;
	const struct route *route = &mirror->route;

	memcpy(cells->cells.data, mirror->grid.cells.data, cells->cells.length);
	for (size_t i = 0; i < route->turns.count; i++)
		*grid_cell(cells, route->turns.items[i]) = mirror->tilts.data[i];
	if (board->with_icons)
		put_icons(board, board->page->is_film ? &mirror->grid : cells, SITE,
		          mirror->lit.rows ? &lit_site_icon : &site_icon);
	open_cue(board->page, FINALE);
	if (route->exists)
		put_beam(board, route);
	if (board->with_icons) {
		put_icons(board, cells, '/', &slash_icon);
		put_icons(board, cells, '\\', &backslash_icon);
	}
	close_cue(board->page);
}

static void put_legend(struct board *board, const struct mirror *mirror)
{
	put_legend_key(board, INK_GROUND, &door_icon, "door");
	if (grid_count(&mirror->grid, MIRROR_WALL))
		put_legend_key(board, INK_WALL, NULL, "wall");
	if (grid_count(&mirror->grid, SITE) > (board->with_icons ? mirror->route.turns.count : 0) &&
	    (board->with_icons || !mirror->lit.rows))
		put_legend_key(board, board->with_icons ? INK_GROUND : INK_PALE_BLUE,
		               !board->with_icons ? NULL
		               : mirror->lit.rows ? &lit_site_icon
		                                  : &site_icon,
		               "site");
	if (board->with_icons && mirror->route.turns.count)
		put_legend_key(board, INK_GROUND, &slash_icon, "mirror");
	if (mirror->route.exists)
		put_legend_key(board, INK_GROUND, &beam_icon, "beam");
	if (mirror->lit.rows == 0)
		return;
	put_legend_key(board, INK_TINT, NULL, "lit with no mirror");
	put_legend_key(board, INK_GROUND, NULL, "dark");
	put_scale(board, light_of(mirror), "mirrors to light a cell");
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	struct board board;

	if (!start_board(&board, view, record, paint, &mirror->lit, explain_mirror(mirror).text))
		return false;
	put_counter(board.page, &mirror->lit,
	            "mirrors:", mirror->route.exists ? "the route" : "the light gets no further");
	open_board(&board);
	put_sites_and_route(&board, mirror);
	put_landmarks(&board, DOOR, INK_BLUE);
	if (mirror->lit.rows)
		put_cell_values(&board, &mirror->lit, light_of(mirror), IN_CORNER);
	close_board(&board);
	put_legend(&board, mirror);
	close_figure(board.page);
	return true;
}

/* No icon reaches the corner of a cell. */
static enum ink ink_under(const struct canvas *canvas, struct position at)
{
	return (enum ink) * grid_cell(&canvas->pixels, (struct position){at.row * canvas->cell,
	                                                                 at.col * canvas->cell});
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	const struct route *route = &mirror->route;
	bool with_icons = canvas->with_icons;

	if (with_icons)
		stamp_each(canvas, &mirror->grid, SITE, DIAMOND, canvas->cell / 2,
		           mirror->lit.rows ? INK_WALL : INK_GREY);
	for (size_t i = 0; with_icons && i < route->turns.count; i++)
		stamp(canvas, route->turns.items[i], SQUARE, canvas->cell,
		      ink_under(canvas, route->turns.items[i]));
	for (size_t i = 0; route->exists && i <= route->turns.count; i++)
		draw_leg(canvas, route_point(route, i), route_point(route, i + 1), INK_ORANGE);
	for (size_t i = 0; with_icons && i < route->turns.count; i++)
		stamp(canvas, route->turns.items[i],
		      mirror->tilts.data[i] == '/' ? SLASH : BACKSLASH, canvas->cell * 3 / 4,
		      INK_NAVY);
	stamp_landmarks(canvas, &mirror->grid, DOOR, INK_BLUE);
}

const struct pictures mirror_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
