/* The figure of a house: walls, doors and sites, and the beam with its mirrors. */
#include "output/svg_board.h"

static const struct mark site_mark = {"m.5 .3l.2 .2l-.2 .2l-.2-.2z", INK_BUILDING, NULL};
static const struct mark door_mark = {DISC_PATH, INK_DOOR, NULL};
static const struct mark beam_mark = {"m.1 .5h.8", INK_BEAM, ".18"};
static const struct mark slash_mark = {"m.18 .82l.64-.64", INK_MIRROR, ".12"};
static const struct mark backslash_mark = {"m.18 .18l.64 .64", INK_MIRROR, ".12"};

static void put_beam(const struct board *board, const struct route *route)
{
	enum { POINTS_PER_LINE = 1000 };

	put_format(&page.body,
	           "<g transform=\"translate(.5 .5)\" fill=\"none\" stroke=\"#%06x\" "
	           "stroke-width=\"%s\" stroke-linejoin=\"round\">",
	           ink_colour(INK_BEAM), cell_units(board, 3, 11).text);
	for (size_t first = 0; first <= route->count; first += POINTS_PER_LINE) {
		put_text(&page.body, "<polyline points=\"");
		for (size_t i = first; i <= first + POINTS_PER_LINE && i <= route->count + 1; i++) {
			put_text(&page.body, i > first ? " " : "");
			put_number(&page.body, route_point(route, i).col);
			put_char(&page.body, ',');
			put_number(&page.body, route_point(route, i).row);
		}
		put_text(&page.body, "\"/>");
	}
	put_text(&page.body, "</g>\n");
}

/* cells is a grid of the house's size, to scribble on. */
static void put_sites_and_route(const struct board *board, const struct house *house,
                                const struct grid *cells)
{
	const struct route *route = &house->route;

	memcpy(cells->cells.data, house->grid.cells.data, cells->cells.length);
	for (size_t i = 0; i < route->count; i++)
		*grid_cell(cells, route->turns[i].at) = route->turns[i].mirror;
	if (board->with_marks)
		put_marks(cells, SITE, &site_mark);
	if (route->exists)
		put_beam(board, route);
	if (board->with_marks) {
		put_marks(cells, '/', &slash_mark);
		put_marks(cells, '\\', &backslash_mark);
	}
}

static void put_legend(struct board *board, const struct house *house)
{
	put_key(board, INK_GROUND, &door_mark, "door");
	if (grid_count(&house->grid, HOUSE_WALL))
		put_key(board, INK_WALL, NULL, "wall");
	if (grid_count(&house->grid, SITE) > (board->with_marks ? house->route.count : 0))
		put_key(board, board->with_marks ? INK_GROUND : INK_SITE,
		        board->with_marks ? &site_mark : NULL, "site");
	if (board->with_marks && house->route.count)
		put_key(board, INK_GROUND, &slash_mark, "mirror");
	if (house->route.exists)
		put_key(board, INK_GROUND, &beam_mark, "beam");
}

bool draw_house(struct view *view, const struct record *record)
{
	const struct house *house = &record->house;
	struct board board = plan_board(view, &house->grid);
	struct grid inks = {0};

	if (!paint_house(&inks, house, board.with_marks))
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	open_captioned_figure(record, explain_house(house).text);
	open_board(&board, &inks);
	put_sites_and_route(&board, house, &inks);
	put_landmarks(&board, DOOR, INK_DOOR);
	close_board(&board);
	put_legend(&board, house);
	close_figure();
	buffer_free(&inks.cells);
	return true;
}
