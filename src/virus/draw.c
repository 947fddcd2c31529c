/* The pictures of an outbreak: each cell's state, or a heat map of the times with its scale. */
#include <inttypes.h>

#include "output/board.h"
#include "output/ppm.h"
#include "virus/virus.h"

enum { LEAST_NUMBERED_CELL = 30, MOST_NUMBERED_HOUR = 9999, SCALE_WIDTH = 256, SCALE_HEIGHT = 12 };

#define HOUSE_PATH "m.5 .1l.38 .26v.52h-.76v-.52z"

static const struct mark source_mark = {DISC_PATH, INK_TEXT, NULL};
static const struct mark building_mark = {HOUSE_PATH, INK_TEXT, ".05"};
static const struct mark shelter_mark = {HOUSE_PATH, INK_PAPER, ".07"};

static size_t virus_ink(const struct virus *virus, size_t index, bool with_marks)
{
	char cell = virus_cells(virus)->cells.data[index];

	switch (cell) {
	case OPEN: return INK_GROUND;
	case BUILDING: return INK_GREY;
	case SHELTER: return INK_BLUE;
	case VIRUS_WALL: return INK_WALL;
	default: break;
	}
	if (!virus->outbreak.timed)
		return cell == FALLEN_BUILDING ? INK_RUST : INK_AMBER;
	return (cell == FALLEN_BUILDING && !with_marks ? INK_DARK_HEAT : INK_HEAT) +
	       heat_step(virus->outbreak.times[index], virus->outbreak.last);
}

static void paint(const struct grid *inks, const struct record *record, bool with_marks)
{
	for (size_t i = 0; i < inks->cells.length; i++)
		inks->cells.data[i] = (char)virus_ink(virus_of(record), i, with_marks);
}

static void put_hours(const struct board *board, const struct virus *virus)
{
	const struct grid *state = &virus->outbreak.state;

	/* Browsers round tiny font sizes, so the text is set a hundred times larger. */
	put_format(&board->page->body,
	           "<g transform=\"scale(.01)\" font-size=\"%d\" text-anchor=\"middle\">\n",
	           virus->outbreak.last < 1000 ? 32 : 26);
	for (size_t i = 0; i < state->cells.length; i++) {
		uint64_t hour = virus->outbreak.times[i];
		struct position at = grid_position(state, i);

		if (hour != NEVER && state->cells.data[i] != SOURCE)
			put_format(&board->page->body,
			           "<text x=\"%zu\" y=\"%zu\"%s>%" PRIu64 "</text>\n",
			           100 * at.col + 50, 100 * at.row + 66,
			           heat_step(hour, virus->outbreak.last) < HEAT_STEPS * 3 / 8
			                   ? " fill=\"#ffffff\""
			                   : "",
			           hour);
	}
	put_text(&board->page->body, "</g>\n");
}

/* A swatch for each hour while they are few; else a band for each step of the heat. */
static void put_scale(const struct board *board, const struct virus *virus)
{
	uint64_t last = virus->outbreak.last;
	size_t bands = last < HEAT_STEPS ? (size_t)last + 1 : HEAT_STEPS;
	size_t width = bands < 8 ? 32 : SCALE_WIDTH / bands, top = board->page->bottom + 12;
	size_t ticks = last < 8 ? (size_t)last : 2;

	if (ticks == 0)
		return;
	for (size_t band = 0; band < bands; band++)
		put_format(&board->page->body,
		           "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%d\" fill=\"#%06x\" "
		           "shape-rendering=\"crispEdges\"/>\n",
		           board->left + band * width, top, width, SCALE_HEIGHT,
		           ink_colour((enum ink)(INK_HEAT +
		                                 (last < HEAT_STEPS
		                                          ? heat_step(band, virus->outbreak.last)
		                                          : band))));
	board->page->bottom = top + SCALE_HEIGHT + 14;
	for (size_t tick = 0; tick <= ticks; tick++) {
		uint64_t hour = last * tick / ticks;

		put_format(&board->page->body,
		           "<text x=\"%" PRIu64
		           "\" y=\"%zu\" font-size=\"11\" text-anchor=\"middle\" "
		           "fill=\"" MUTED_TEXT "\">%" PRIu64 "</text>\n",
		           board->left + width / 2 + (bands - 1) * width * hour / last,
		           board->page->bottom, hour);
	}
	put_label(board->page, board->left + bands * width + 8, top + SCALE_HEIGHT - 2, "",
	          "hour of the fall");
}

static void put_legend(struct board *board, const struct virus *virus)
{
	bool timed = virus->outbreak.timed, marked = board->with_marks;
	const struct mark *outline = marked ? &building_mark : NULL;
	enum ink mid_heat = (enum ink)((marked ? INK_HEAT : INK_DARK_HEAT) + HEAT_STEPS * 2 / 3);
	const struct {
		char symbol;
		enum ink ink;
		const struct mark *mark;
		const char *meaning;
	} keys[] = {
		{SOURCE, INK_GROUND, &source_mark, "source"},
		{FALLEN_GROUND, INK_AMBER, NULL, timed ? NULL : "fallen ground"},
		{FALLEN_BUILDING, timed ? mid_heat : INK_RUST, outline,
	         timed && !marked ? "fallen building (darker)" : "fallen building"},
		{SHELTER, INK_BLUE, marked ? &shelter_mark : NULL, "reached, still safe"},
		{BUILDING, INK_GREY, outline, virus->solved ? "safe building" : "building"},
		{OPEN, INK_GROUND, NULL, virus->solved ? "safe ground" : "open ground"},
		{VIRUS_WALL, INK_WALL, NULL, "wall"},
	};

	for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
		if (keys[i].meaning && grid_count(virus_cells(virus), keys[i].symbol))
			put_legend_key(board, keys[i].ink, keys[i].mark, keys[i].meaning);
	if (timed)
		put_scale(board, virus);
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct virus *virus = virus_of(record);
	struct board board;

	if (!start_board(&board, view, record, paint, explain_virus(virus).text))
		return false;
	board.page->bottom += LINE_HEIGHT - 2;
	put_label(board.page, MARGIN, board.page->bottom, " fill=\"" MUTED_TEXT "\"",
	          explain_rules(&virus->rules).text);
	open_board(&board);
	if (board.with_marks) {
		put_marks(&board, virus_cells(virus), BUILDING, &building_mark);
		put_marks(&board, virus_cells(virus), FALLEN_BUILDING, &building_mark);
		put_marks(&board, virus_cells(virus), SHELTER, &shelter_mark);
	}
	if (virus->outbreak.timed && board.cell >= LEAST_NUMBERED_CELL &&
	    virus->outbreak.last <= MOST_NUMBERED_HOUR)
		put_hours(&board, virus);
	put_landmarks(&board, SOURCE, INK_TEXT);
	close_board(&board);
	put_legend(&board, virus);
	close_figure(board.page);
	return true;
}

static void draw_pixels(const struct canvas *canvas, const struct record *record)
{
	const struct virus *virus = virus_of(record);

	if (virus->outbreak.timed && canvas->with_marks)
		stamp_each(canvas, virus_cells(virus), FALLEN_BUILDING, FRAME, canvas->cell * 3 / 4,
		           INK_TEXT);
	stamp_landmarks(canvas, &virus->grid, SOURCE, INK_TEXT);
}

static bool show_ppm(struct view *view, const struct record *record)
{
	return put_ppm(view, record, paint, draw_pixels);
}

const struct display virus_pictures = {&virus_kind, {[AS_SVG] = show_svg, [AS_PPM] = show_ppm}};
