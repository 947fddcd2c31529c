/* The figure of an outbreak: each cell's state, or a heat map of the times with its scale. */
#include <inttypes.h>

#include "output/svg_board.h"

enum { LEAST_NUMBERED_CELL = 30, MOST_NUMBERED_HOUR = 9999, SCALE_WIDTH = 256, SCALE_HEIGHT = 12 };

#define HOUSE_PATH "m.5 .1l.38 .26v.52h-.76v-.52z"

static const struct mark source_mark = {DISC_PATH, INK_SOURCE, NULL};
static const struct mark building_mark = {HOUSE_PATH, INK_TEXT, ".05"};
static const struct mark shelter_mark = {HOUSE_PATH, INK_PAPER, ".07"};

static void put_hours(const struct campus *campus)
{
	const struct grid *state = &campus->outbreak.state;

	/* Browsers round tiny font sizes, so the text is set a hundred times larger. */
	put_format(&page.body,
	           "<g transform=\"scale(.01)\" font-size=\"%d\" text-anchor=\"middle\">\n",
	           campus->outbreak.last < 1000 ? 32 : 26);
	for (size_t i = 0; i < state->cells.length; i++) {
		uint64_t hour = campus->outbreak.times[i];
		struct position at = grid_position(state, i);

		if (hour != NEVER && state->cells.data[i] != SOURCE)
			put_format(&page.body, "<text x=\"%zu\" y=\"%zu\"%s>%" PRIu64 "</text>\n",
			           100 * at.col + 50, 100 * at.row + 66,
			           heat_step(campus, hour) < HEAT_STEPS * 3 / 8
			                   ? " fill=\"#ffffff\""
			                   : "",
			           hour);
	}
	put_text(&page.body, "</g>\n");
}

/* A swatch for each hour while they are few; else a band for each step of the heat. */
static void put_scale(const struct board *board, const struct campus *campus)
{
	uint64_t last = campus->outbreak.last;
	size_t bands = last < HEAT_STEPS ? (size_t)last + 1 : HEAT_STEPS;
	size_t width = bands < 8 ? 32 : SCALE_WIDTH / bands, top = page.bottom + 12;
	size_t ticks = last < 8 ? (size_t)last : 2;

	if (ticks == 0)
		return;
	for (size_t band = 0; band < bands; band++)
		put_format(
			&page.body,
			"<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%d\" fill=\"#%06x\" "
			"shape-rendering=\"crispEdges\"/>\n",
			board->left + band * width, top, width, SCALE_HEIGHT,
			ink_colour((enum ink)(
				INK_HEAT + (last < HEAT_STEPS ? heat_step(campus, band) : band))));
	page.bottom = top + SCALE_HEIGHT + 14;
	for (size_t tick = 0; tick <= ticks; tick++) {
		uint64_t hour = last * tick / ticks;

		put_format(&page.body,
		           "<text x=\"%" PRIu64
		           "\" y=\"%zu\" font-size=\"11\" text-anchor=\"middle\" "
		           "fill=\"" MUTED_TEXT "\">%" PRIu64 "</text>\n",
		           board->left + width / 2 + (bands - 1) * width * hour / last, page.bottom,
		           hour);
	}
	put_label(board->left + bands * width + 8, top + SCALE_HEIGHT - 2, "", "hour of the fall");
}

static void put_legend(struct board *board, const struct campus *campus)
{
	bool timed = campus->outbreak.timed, marked = board->with_marks;
	const struct mark *outline = marked ? &building_mark : NULL;
	enum ink mid_heat = (enum ink)((marked ? INK_HEAT : INK_DARK_HEAT) + HEAT_STEPS * 2 / 3);
	const struct {
		char symbol;
		enum ink ink;
		const struct mark *mark;
		const char *meaning;
	} keys[] = {
		{SOURCE, INK_GROUND, &source_mark, "source"},
		{FALLEN_GROUND, INK_FALLEN_GROUND, NULL, timed ? NULL : "fallen ground"},
		{FALLEN_BUILDING, timed ? mid_heat : INK_FALLEN_BUILDING, outline,
	         timed && !marked ? "fallen building (darker)" : "fallen building"},
		{SHELTER, INK_SHELTER, marked ? &shelter_mark : NULL, "reached, still safe"},
		{BUILDING, INK_BUILDING, outline, campus->solved ? "safe building" : "building"},
		{OPEN, INK_GROUND, NULL, campus->solved ? "safe ground" : "open ground"},
		{CAMPUS_WALL, INK_WALL, NULL, "wall"},
	};

	for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
		if (keys[i].meaning && grid_count(campus_cells(campus), keys[i].symbol))
			put_key(board, keys[i].ink, keys[i].mark, keys[i].meaning);
	if (timed)
		put_scale(board, campus);
}

bool draw_campus(struct view *view, const struct record *record)
{
	const struct campus *campus = &record->campus;
	struct board board = plan_board(view, &campus->grid);
	struct grid inks = {0};

	if (!paint_campus(&inks, campus, board.with_marks))
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	open_captioned_figure(record, explain_campus(campus).text);
	page.bottom += LINE_HEIGHT - 2;
	put_label(MARGIN, page.bottom, " fill=\"" MUTED_TEXT "\"",
	          explain_rules(&campus->rules).text);
	open_board(&board, &inks);
	if (board.with_marks) {
		put_marks(campus_cells(campus), BUILDING, &building_mark);
		put_marks(campus_cells(campus), FALLEN_BUILDING, &building_mark);
		put_marks(campus_cells(campus), SHELTER, &shelter_mark);
	}
	if (campus->outbreak.timed && board.cell >= LEAST_NUMBERED_CELL &&
	    campus->outbreak.last <= MOST_NUMBERED_HOUR)
		put_hours(campus);
	put_landmarks(&board, SOURCE, INK_SOURCE);
	close_board(&board);
	put_legend(&board, campus);
	close_figure();
	buffer_free(&inks.cells);
	return true;
}
