/* Pictures in plain ASCII, for a terminal. Colour only repeats what the symbols say. */
#include <inttypes.h>

#include "output/explain.h"

enum { SCREEN_WIDTH = 80, MOST_PIECES_SHOWN = 56 };

/* ANSI attributes. Red is never set against green. */
#define BOLD "1"
#define DIM "2"
#define RED "1;31"
#define YELLOW "1;33"
#define BLUE "1;34"
#define CYAN "1;36"

struct symbol {
	const char *cells, *style, *meaning;
};

static const struct symbol house_symbols[] = {
	{"#", BLUE, "door"},
	{"/\\", CYAN, "mirror"},
	{"-|+", YELLOW, "beam"},
	{"!", "", "free site"},
	{"*", DIM, "wall"},
	{".", DIM, "open"},
	{0},
};

static const struct symbol campus_symbols[] = {
	{"*", YELLOW, "source"},
	{"x", "31", "fallen ground"},
	{"X", RED, "fallen building"},
	{"+", CYAN, "building reached, but still safe"},
	{"#", BLUE, "safe building"},
	{".", "", "safe ground"},
	{"@", DIM, "wall"},
	{0},
};

static const struct symbol unsolved_campus_symbols[] = {
	{"*", YELLOW, "source"},
	{"#", BLUE, "building"},
	{".", "", "open"},
	{"@", DIM, "wall"},
	{0},
};

static void put_styled(const struct view *view, const char *style, struct span text)
{
	bool styled = view->colour && *style;

	if (styled) {
		put_text(view->out, "\x1b[");
		put_text(view->out, style);
		put_char(view->out, 'm');
	}
	put_span(view->out, text);
	if (styled)
		put_text(view->out, "\x1b[0m");
}

static void put_right(struct writer *out, uint64_t number, size_t width)
{
	put_repeated(out, ' ', width - count_digits(number));
	put_number(out, number);
}

static void put_heading(struct view *view, const struct record *record, const char *summary)
{
	separate(view);
	put_styled(view, BOLD, span_of(record_name(record)));
	if (record->case_number > 1)
		put_format(view->out, ", case %" PRIu64, record->case_number);
	put_format(view->out, ":%s%s\n", *summary ? " " : "", summary);
}

/* Column numbers read downwards, so that each stands over its own cell. */
static void put_ruler(struct writer *out, size_t cols, size_t margin, bool spaced)
{
	size_t power = 1;

	while (power * 10 <= cols)
		power *= 10;
	for (; power > 0; power /= 10) {
		put_repeated(out, ' ', margin + !spaced);
		for (size_t col = 1; col <= cols; col++) {
			put_repeated(out, ' ', spaced);
			put_char(out, (char)(col < power ? ' ' : '0' + col / power % 10));
		}
		put_char(out, '\n');
	}
}

static const char *style_of(const struct symbol *symbols, char cell)
{
	while (!strchr(symbols->cells, cell))
		symbols++;
	return symbols->style;
}

static void put_legend(const struct view *view, const struct grid *grid,
                       const struct symbol *symbol)
{
	for (size_t column = 0; symbol->cells; symbol++) {
		char shown[4];
		size_t count = 0;

		for (const char *cell = symbol->cells; *cell; cell++)
			if (memchr(grid->cells.data, *cell, grid->cells.length))
				shown[count++] = *cell;
		if (count == 0)
			continue;
		size_t width = 3 + count + 1 + strlen(symbol->meaning);
		bool wraps = column == 0 || column + width >= SCREEN_WIDTH;

		put_text(view->out, wraps ? "\n  " : "   ");
		put_styled(view, symbol->style, (struct span){shown, count});
		put_format(view->out, " %s", symbol->meaning);
		column = (wraps ? 0 : column) + width;
	}
	put_char(view->out, '\n');
}

/* A beam along a row goes on through the spaces between its cells, as joins says. */
static void put_grid(const struct view *view, const struct grid *grid, const struct symbol *symbols,
                     const struct grid *joins)
{
	size_t margin = 2 + count_digits(grid->rows);
	bool spaced = margin + 2 * grid->cols <= SCREEN_WIDTH;

	put_char(view->out, '\n');
	put_ruler(view->out, grid->cols, margin, spaced);
	for (struct position at = {0}; at.row < grid->rows; at.row++) {
		put_right(view->out, at.row + 1, margin);
		for (at.col = 0; at.col < grid->cols; at.col++) {
			const char *cell = grid_cell(grid, at);

			if (spaced && joins && *grid_cell(joins, at))
				put_styled(view, YELLOW, span_of("-"));
			else if (spaced || at.col == 0)
				put_char(view->out, ' ');
			put_styled(view, view->colour ? style_of(symbols, *cell) : "",
			           (struct span){cell, 1});
		}
		put_char(view->out, '\n');
	}
	put_legend(view, grid, symbols);
}

/* Draws the beam on the picture, and marks in joins each cell that it links to the one before. */
static void draw_route(const struct route *route, const struct grid *picture,
                       const struct grid *joins)
{
	for (size_t i = 0; i <= route->count; i++) {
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
	for (size_t i = 0; i < route->count; i++)
		*grid_cell(picture, route->turns[i].at) = route->turns[i].mirror;
}

static bool show_house(struct view *view, const struct record *record)
{
	const struct house *house = &record->house;
	struct grid picture = {0}, joins = {0};
	bool fits = grid_copy(&picture, &house->grid) &&
	            grid_resize(&joins, picture.rows, picture.cols);

	if (fits) {
		memset(joins.cells.data, 0, joins.cells.length);
		if (house->route.exists)
			draw_route(&house->route, &picture, &joins);
		put_heading(view, record, explain_house(house).text);
		put_grid(view, &picture, house_symbols, &joins);
	}
	buffer_free(&picture.cells);
	buffer_free(&joins.cells);
	return fits || CANNOT_SHOW(view, OUT_OF_MEMORY);
}

static void put_chain(const struct view *view, const struct chain *chain, struct span digits,
                      size_t margin)
{
	enum verdict verdict = chain->finding.verdict;
	const char *label = verdict == UNCHECKED ? "" : verdict == VALID ? "VALID  " : "NOT    ";
	struct window shown = chain_window(chain, MOST_PIECES_SHOWN);
	const char *before = shown.first ? "..." : "";
	struct writer *out = view->out;

	put_right(out, chain->number, margin);
	put_text(out, ". ");
	put_styled(view, verdict == VALID ? BLUE : RED, span_of(label));
	put_text(out, before);
	put_span(out, span_between(digits.data + shown.first, digits.data + shown.end));
	if (shown.end - shown.first < digits.length)
		put_format(out, "%s (%zu pieces)", shown.end < digits.length ? "..." : "",
		           digits.length);
	put_char(out, '\n');
	if (!chain->finding.place)
		return;
	size_t indent = margin + strlen(". ") + strlen(label);

	put_repeated(out, ' ', indent + strlen(before) + chain->finding.place - 1 - shown.first);
	put_styled(view, RED, span_of("^"));
	put_char(out, '\n');
	put_repeated(out, ' ', margin + strlen(". "));
	put_text(out, explain_finding(digits, chain->finding).text);
	put_char(out, '\n');
}

static bool show_list(struct view *view, const struct record *record)
{
	const struct chain_list *list = &record->list;
	uint64_t highest = 0;

	if (!check_findings(view, list))
		return false;
	if (!view->list_goes_on)
		put_heading(view, record,
		            list->count == 0                  ? "no chains"
		            : record->kind->is_solved(record) ? ""
		                                              : "chains, not checked");
	for (size_t i = 0; i < list->count; i++)
		highest = list->chains[i].number > highest ? list->chains[i].number : highest;
	for (size_t i = 0; i < list->count; i++)
		put_chain(view, &list->chains[i], chain_digits(list, &list->chains[i]),
		          2 + count_digits(highest));
	return true;
}

static void put_time_table(struct writer *out, const struct campus *campus)
{
	size_t margin = 2 + count_digits(campus->grid.rows), cols = campus->grid.cols;
	size_t width =
		1 + count_digits(campus->outbreak.last > cols ? campus->outbreak.last : cols);
	const uint64_t *time = campus->outbreak.times;

	put_text(out, "\n  The hour at which each cell fell:\n\n");
	put_repeated(out, ' ', margin + 1);
	for (size_t col = 1; col <= cols; col++)
		put_right(out, col, width);
	for (size_t row = 1; row <= campus->grid.rows; row++) {
		put_char(out, '\n');
		put_right(out, row, margin);
		put_char(out, ':');
		for (size_t col = 0; col < cols; col++, time++)
			if (*time != NEVER) {
				put_right(out, *time, width);
			} else {
				put_repeated(out, ' ', width - 1);
				put_char(out, '-');
			}
	}
	put_char(out, '\n');
}

static bool show_campus(struct view *view, const struct record *record)
{
	const struct campus *campus = &record->campus;

	put_heading(view, record, explain_campus(campus).text);
	put_format(view->out, "  %s\n", explain_rules(&campus->rules).text);
	if (campus->solved)
		put_grid(view, &campus->outbreak.state, campus_symbols, NULL);
	else
		put_grid(view, &campus->grid, unsolved_campus_symbols, NULL);
	if (campus->outbreak.timed)
		put_time_table(view->out, campus);
	return true;
}

/* The reason has been on standard error already. */
static void show_failed(struct view *view, const struct record *record)
{
	put_heading(view, record, "failed");
}

const struct format text_format = {
	.name = "text",
	.show = {[MIRROR] = show_house, [BLOCKS] = show_list, [VIRUS] = show_campus},
	.show_failed = show_failed,
};
