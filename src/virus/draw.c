/* The pictures of an outbreak: each cell's state, or a heat map of the times with its scale. */
#include <inttypes.h>

#include "output/legend.h"
#include "output/ppm.h"
#include "virus/virus.h"

#define HOUSE_PATH "m.5 .1l.38 .26v.52h-.76v-.52z"

static const struct icon source_icon = {DISC_PATH, INK_TEXT, NULL};
static const struct icon building_icon = {HOUSE_PATH, INK_TEXT, ".05"};
static const struct icon shelter_icon = {HOUSE_PATH, INK_PAPER, ".07"};

static struct scale hours_of(const struct virus *virus)
{
	return (struct scale){INK_HEAT, 0, (double)virus->outbreak.last};
}

static void paint(const struct grid *inks, const struct record *record, struct look look)
{
	const struct virus *virus = virus_of(record);
	const char *cells = virus->grid.cells.data;
	const double *times =
		virus->outbreak.with_times && !look.before ? virus->outbreak.times.values : NULL;
	const double last = hours_of(virus).last;
	char *ink = inks->cells.data;
	const unsigned char ink_of[128] = {
		[OPEN] = INK_GROUND,
		[BUILDING] = INK_GREY,
		[SHELTER] = INK_BLUE,
		[VIRUS_WALL] = INK_WALL,
		[SOURCE] = times ? INK_HEAT : INK_AMBER,
		[FALLEN_GROUND] = times ? INK_HEAT : INK_AMBER,
		[FALLEN_BUILDING] = !times            ? INK_RUST
	                            : look.with_icons ? INK_HEAT
	                                              : INK_DARK_HEAT,
	};

	for (size_t i = 0, count = inks->cells.length; i < count; i++)
		ink[i] =
			(char)(ink_of[(size_t)(look.before ? initial_symbol(cells[i]) : cells[i])] +
		               (times && times[i] > 0 ? (int)heat_step(times[i], last) : 0));
}

static void put_legend(struct board *board, const struct virus *virus)
{
	bool with_times = virus->outbreak.with_times, with_icons = board->with_icons;
	const struct icon *outline = with_icons ? &building_icon : NULL;
	enum ink mid_heat =
		(enum ink)((with_icons ? INK_HEAT : INK_DARK_HEAT) + HEAT_STEPS * 2 / 3);
	const struct {
		char symbol;
		enum ink ink;
		const struct icon *icon;
		const char *meaning;
	} keys[] = {
		{SOURCE, INK_GROUND, &source_icon, "source"},
		{FALLEN_GROUND, INK_AMBER, NULL, with_times ? NULL : "fallen ground"},
		{FALLEN_BUILDING, with_times ? mid_heat : INK_RUST, outline,
	         with_times && !with_icons ? "fallen building (darker)" : "fallen building"},
		{SHELTER, INK_BLUE, with_icons ? &shelter_icon : NULL, "reached, still safe"},
		{BUILDING, INK_GREY, outline, virus->solved ? "safe building" : "building"},
		{OPEN, INK_GROUND, NULL, virus->solved ? "safe ground" : "open ground"},
		{VIRUS_WALL, INK_WALL, NULL, "wall"},
	};

	for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
		if (keys[i].meaning && grid_count(&virus->grid, keys[i].symbol))
			put_legend_key(board, keys[i].ink, keys[i].icon, keys[i].meaning);
	if (with_times)
		put_scale(board, hours_of(virus), "hour of the fall");
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct virus *virus = virus_of(record);
	struct board board;
	struct phrase finale = {""};

	if (!start_board(&board, view, record, paint, &virus->outbreak.times,
	                 explain_virus(virus).text))
		return false;
	board.page->bottom += LINE_HEIGHT - 2;
	put_label(board.page, MARGIN, board.page->bottom, " fill=\"" MUTED_TEXT "\"",
	          explain_rules(&virus->rules).text);
	phrase_add(&finale, "hour %" PRIu64,
	           virus->rules.deadline == NEVER ? virus->outbreak.last : virus->rules.deadline);
	put_counter(board.page, &virus->outbreak.times, "hour", finale.text);
	open_board(&board);
	if (board.with_icons) {
		put_icons(&board, &virus->grid, BUILDING, &building_icon);
		put_icons(&board, &virus->grid, FALLEN_BUILDING, &building_icon);
		if (board.page->is_film)
			put_icons(&board, &virus->grid, SHELTER, &building_icon);
		open_cue(board.page, FINALE);
		put_icons(&board, &virus->grid, SHELTER, &shelter_icon);
		close_cue(board.page);
	}
	if (virus->outbreak.with_times)
		put_cell_values(&board, &virus->outbreak.times, hours_of(virus), IN_CENTRE);
	put_landmarks(&board, SOURCE, INK_TEXT);
	close_board(&board);
	put_legend(&board, virus);
	close_figure(board.page);
	return true;
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct virus *virus = virus_of(record);

	if (virus->outbreak.with_times && canvas->with_icons)
		stamp_each(canvas, &virus->grid, FALLEN_BUILDING, FRAME, canvas->cell * 3 / 4,
		           INK_TEXT);
	stamp_landmarks(canvas, &virus->grid, SOURCE, INK_TEXT);
}

const struct pictures virus_pictures = {
	.show_svg = show_svg,
	.paint = paint,
	.draw_pixels = draw_pixels,
};
