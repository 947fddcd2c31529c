/* The pictures of an outbreak: each cell's state, or a heat map of the times with its scale. */
#include <inttypes.h>
#include <limits.h>

#include "output/canvas.h"
#include "output/legend.h"
#include "virus/virus.h"

#define HOUSE_PATH "m.5 .1l.38 .26v.52h-.76v-.52z"

static const struct icon source_icon = {.path = DISC_PATH, .ink = INK_TEXT};
static const struct icon building_icon = {
	.path = HOUSE_PATH,
	.ink = INK_TEXT,
	.stroke_width = ".05",
};
static const struct icon shelter_icon = {
	.path = HOUSE_PATH,
	.ink = INK_PAPER,
	.stroke_width = ".07",
};

static struct scale hour_scale(const struct virus *virus)
{
	return (struct scale){.ink = INK_HEAT, .last = (double)virus->outbreak.last};
}

/* With times, this is the ink of hour 0. A building too small for its icon is darker instead. */
static enum ink fallen_building_ink(bool with_times, bool with_icons)
{
	if (!with_times)
		return INK_RUST;
	return with_icons ? INK_HEAT : INK_DARK_HEAT;
}

static void paint(const struct grid *inks, const struct record *record, struct look look)
{
	const struct virus *virus = virus_of(record);
	const char *states = virus->grid.cells.data;
	const double *times = virus->outbreak.times.values;
	double last = hour_scale(virus).last;
	bool with_times = virus->outbreak.with_times && !look.before_search;
	const enum ink ink_of[CHAR_MAX + 1] = {
		[OPEN] = INK_GROUND,
		[BUILDING] = INK_PALE_BLUE,
		[SHELTER] = INK_BLUE,
		[VIRUS_WALL] = INK_WALL,
		[SOURCE] = with_times ? INK_HEAT : INK_AMBER,
		[FALLEN_GROUND] = with_times ? INK_HEAT : INK_AMBER,
		[FALLEN_BUILDING] = fallen_building_ink(with_times, look.with_icons),
	};
	char *painted = inks->cells.data;
	size_t count = inks->cells.length;

	for (size_t i = 0; i < count; i++) {
		char symbol = states[i];

		if (look.before_search)
			symbol = initial_symbol(symbol);

		size_t ink = ink_of[(size_t)symbol];

		if (with_times && times[i] > 0)
			ink += heat_step(times[i], last);
		painted[i] = (char)ink;
	}
}

/* Adds the key only if the grid has the symbol. */
static void put_key(struct board *board, char symbol, enum ink ink, const struct icon *icon,
                    const char *meaning)
{
	if (grid_count(board->grid, symbol))
		put_legend_key(board, ink, icon, meaning);
}

static void put_fallen_keys(struct board *board, bool with_times, const struct icon *building)
{
	enum ink ink = fallen_building_ink(with_times, board->with_icons);
	const char *meaning = ink == INK_DARK_HEAT ? "fallen building (darker)" : "fallen building";

	/* With times, one shade of the scale stands for them all. */
	if (with_times)
		ink += HEAT_STEPS * 2 / 3;
	else
		put_key(board, FALLEN_GROUND, INK_AMBER, NULL, "fallen ground");
	put_key(board, FALLEN_BUILDING, ink, building, meaning);
}

static void put_legend(struct board *board, const struct virus *virus)
{
	const struct icon *building = board->with_icons ? &building_icon : NULL;
	const struct icon *shelter = board->with_icons ? &shelter_icon : NULL;

	put_key(board, SOURCE, INK_GROUND, &source_icon, "source");
	put_fallen_keys(board, virus->outbreak.with_times, building);
	put_key(board, SHELTER, INK_BLUE, shelter, "reached, still safe");
	put_key(board, BUILDING, INK_PALE_BLUE, building,
	        virus->solved ? "safe building" : "building");
	put_key(board, OPEN, INK_GROUND, NULL, virus->solved ? "safe ground" : "open ground");
	put_key(board, VIRUS_WALL, INK_WALL, NULL, "wall");
	if (virus->outbreak.with_times)
		put_scale(board, hour_scale(virus), "hour of the fall");
}

static void put_buildings(const struct board *board)
{
	put_icons(board, board->grid, BUILDING, &building_icon);
	put_icons(board, board->grid, FALLEN_BUILDING, &building_icon);
	/* A film shows a shelter as a plain building until its finale. */
	if (board->page->is_film)
		put_icons(board, board->grid, SHELTER, &building_icon);
	open_cue(board->page, FINALE);
	put_icons(board, board->grid, SHELTER, &shelter_icon);
	close_cue(board->page);
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct virus *virus = virus_of(record);
	uint64_t deadline = virus->rules.deadline;
	struct phrase finale = {0};
	struct board board;

	if (!start_board(&board, view, record, explain_virus(virus).text))
		return false;
	put_subtitle(board.page, explain_rules(&virus->rules).text);
	phrase_add(&finale, "hour %" PRIu64, deadline == NEVER ? virus->outbreak.last : deadline);
	put_counter(board.page, &virus->outbreak.times, "hour", finale.text);
	open_board(&board);
	if (board.with_icons)
		put_buildings(&board);
	if (virus->outbreak.with_times)
		put_cell_values(&board, &virus->outbreak.times, hour_scale(virus), IN_CENTRE);
	put_landmarks(&board, SOURCE, INK_TEXT);
	close_board(&board);
	put_legend(&board, virus);
	end_board(&board);
	return true;
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct virus *virus = virus_of(record);
	size_t frame_size = canvas->cell * 3 / 4;

	if (canvas->with_icons) {
		stamp_each(canvas, &virus->grid, BUILDING, FRAME, frame_size, INK_TEXT);
		stamp_each(canvas, &virus->grid, FALLEN_BUILDING, FRAME, frame_size, INK_TEXT);
		stamp_each(canvas, &virus->grid, SHELTER, FRAME, frame_size, INK_PAPER);
	}
	stamp_landmarks(canvas, &virus->grid, SOURCE, INK_TEXT);
}

const struct pictures virus_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
