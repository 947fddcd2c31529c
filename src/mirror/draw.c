/* The pictures of a house: walls, doors and sites, and the beam with its mirrors. */
#include "mirror/mirror.h"
#include "output/canvas.h"
#include "output/legend.h"

#define SITE_PATH "m.5 .3l.2 .2l-.2 .2l-.2-.2z"

static const struct icon site_icon = {.path = SITE_PATH, .ink = INK_GREY};
static const struct icon lit_site_icon = {
	.path = SITE_PATH,
	.ink = INK_WALL,
	.stroke_width = ".04",
};
static const struct icon passed_site_icon = {.path = SITE_PATH, .ink = INK_NAVY};
static const struct icon door_icon = {.path = DISC_PATH, .ink = INK_BLUE};
static const struct icon beam_icon = {.path = LINE_PATH, .ink = INK_ORANGE, .stroke_width = ".18"};
static const struct icon slash_icon = {
	.path = "m.29 .71l.42-.42",
	.ink = INK_NAVY,
	.stroke_width = ".12",
};
static const struct icon backslash_icon = {
	.path = "m.29 .29l.42 .42",
	.ink = INK_NAVY,
	.stroke_width = ".12",
};

/* In the copy of the house that is drawn, this is a site that the beam passes straight. */
enum { PASSED_SITE = 'o' };

static struct scale light_scale(const struct mirror *mirror)
{
	return (struct scale){.ink = INK_TINT, .last = matrix_max(&mirror->lit)};
}

static const struct icon *free_site_icon(const struct mirror *mirror)
{
	return has_values(&mirror->lit) ? &lit_site_icon : &site_icon;
}

static void paint(const struct grid *inks, const struct record *record, struct look look)
{
	const struct mirror *mirror = mirror_of(record);
	const char *cells = mirror->grid.cells.data;
	struct scale light = light_scale(mirror);
	bool shows_light = has_values(&mirror->lit) && !look.before_search;
	bool shades_sites = !has_values(&mirror->lit) && !look.with_icons;

	for (size_t i = 0; i < inks->cells.length; i++) {
		enum ink ink = cells[i] == MIRROR_WALL ? INK_WALL : INK_GROUND;

		if (shows_light && mirror->lit.values[i] != NO_VALUE)
			ink = scale_ink(light, mirror->lit.values[i]);
		else if (shades_sites && cells[i] == SITE)
			ink = INK_PALE_BLUE;
		inks->cells.data[i] = (char)ink;
	}
}

/* Copies the house, with the route's mirrors and the passed sites in their places. */
static void mark_sites(const struct grid *cells, const struct mirror *mirror)
{
	struct beam_walk walk = start_beam_walk(&mirror->route);

	memcpy(cells->cells.data, mirror->grid.cells.data, cells->cells.length);
	for (size_t i = 0; i < mirror->route.turns.count; i++)
		*grid_cell(cells, mirror->route.turns.items[i]) = mirror->tilts.data[i];
	while (walk_to_passed_site(mirror, &walk))
		*grid_cell(cells, walk.at) = PASSED_SITE;
}

static void put_beam(const struct board *board, const struct route *route)
{
	open_lines(board, (struct pen){.ink = INK_ORANGE, .pixels = 3, .percent = 11}, 0);
	put_route(board, route);
	close_lines(board);
}

/* A cell that is too small for an icon gets a dot of its own size. */
static void put_passed_sites(const struct board *board, const struct grid *cells)
{
	struct pen pen = {.ink = INK_NAVY, .percent = 100};
	struct decimal width = pen_width(board, pen);
	struct icon dot = {.path = DOT_PATH, .ink = pen.ink, .stroke_width = width.text};

	put_icons(board, cells, PASSED_SITE, board->with_icons ? &passed_site_icon : &dot);
}

static void put_sites_and_route(const struct board *board, const struct mirror *mirror)
{
	const struct grid *cells = &board->scratch;

	mark_sites(cells, mirror);
	/* A film shows every site as free until its finale. */
	if (board->with_icons)
		put_icons(board, board->page->is_film ? &mirror->grid : cells, SITE,
		          free_site_icon(mirror));
	open_cue(board->page, FINALE);
	if (mirror->route.exists)
		put_beam(board, &mirror->route);
	put_passed_sites(board, cells);
	if (board->with_icons) {
		put_icons(board, cells, '/', &slash_icon);
		put_icons(board, cells, '\\', &backslash_icon);
	}
	close_cue(board->page);
}

static void put_site_keys(struct board *board, const struct mirror *mirror)
{
	const struct grid *cells = &board->scratch;

	if (board->with_icons && grid_count(cells, SITE))
		put_legend_key(board, INK_GROUND, free_site_icon(mirror), "site");
	if (!board->with_icons && !has_values(&mirror->lit) && grid_count(&mirror->grid, SITE))
		put_legend_key(board, INK_PALE_BLUE, NULL, "site");
	if (grid_count(cells, PASSED_SITE))
		put_legend_key(board, INK_GROUND, &passed_site_icon, "site passed straight");
	if (board->with_icons && mirror->route.turns.count)
		put_legend_key(board, INK_GROUND, &slash_icon, "mirror");
}

static void put_legend(struct board *board, const struct mirror *mirror)
{
	put_legend_key(board, INK_GROUND, &door_icon, "door");
	if (grid_count(&mirror->grid, MIRROR_WALL))
		put_legend_key(board, INK_WALL, NULL, "wall");
	put_site_keys(board, mirror);
	if (mirror->route.exists)
		put_legend_key(board, INK_GROUND, &beam_icon, "beam");
	if (!has_values(&mirror->lit))
		return;
	put_legend_key(board, INK_TINT, NULL, "lit with no mirror");
	put_legend_key(board, INK_GROUND, NULL, "dark");
	put_scale(board, light_scale(mirror), "mirrors to light a cell");
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);
	const char *finale = mirror->route.exists ? "the route" : "the light gets no further";
	struct board board;

	if (!start_board(&board, view, record, explain_mirror(mirror).text))
		return false;
	put_counter(board.page, &mirror->lit, "mirrors:", finale);
	open_board(&board);
	put_sites_and_route(&board, mirror);
	put_landmarks(&board, DOOR, INK_BLUE);
	if (has_values(&mirror->lit))
		put_cell_values(&board, &mirror->lit, light_scale(mirror), IN_CROSSED_CORNER);
	close_board(&board);
	put_legend(&board, mirror);
	end_board(&board);
	return true;
}

/* Draws the sites that have no mirror. */
static void stamp_free_sites(const struct canvas *canvas, const struct mirror *mirror)
{
	const struct positions *turns = &mirror->route.turns;
	enum ink ink = free_site_icon(mirror)->ink;

	stamp_each(canvas, &mirror->grid, SITE, DIAMOND, canvas->cell / 2, ink);
	for (size_t i = 0; i < turns->count; i++)
		erase_icon(canvas, turns->items[i]);
}

static void stamp_passed_sites(const struct canvas *canvas, const struct mirror *mirror)
{
	struct beam_walk walk = start_beam_walk(&mirror->route);

	while (walk_to_passed_site(mirror, &walk)) {
		if (canvas->with_icons)
			stamp(canvas, walk.at, DIAMOND, canvas->cell / 2, INK_NAVY);
		else
			stamp(canvas, walk.at, SQUARE, canvas->cell, INK_NAVY);
	}
}

static void stamp_mirrors(const struct canvas *canvas, const struct mirror *mirror)
{
	const struct positions *turns = &mirror->route.turns;

	for (size_t i = 0; i < turns->count; i++) {
		enum shape shape = mirror->tilts.data[i] == '/' ? SLASH : BACKSLASH;

		stamp(canvas, turns->items[i], shape, canvas->cell * 3 / 4, INK_NAVY);
	}
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct mirror *mirror = mirror_of(record);

	if (canvas->with_icons)
		stamp_free_sites(canvas, mirror);
	if (mirror->route.exists)
		stamp_route(canvas, &mirror->route, INK_ORANGE, 0);
	stamp_passed_sites(canvas, mirror);
	if (canvas->with_icons)
		stamp_mirrors(canvas, mirror);
	stamp_landmarks(canvas, &mirror->grid, DOOR, INK_BLUE);
}

const struct pictures mirror_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
