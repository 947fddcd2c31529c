/* The contest's input. */
#include <inttypes.h>

#include "output/format.h"
#include "stream/grid_lines.h"

#define NO_FORM "has no contest form: "

static bool show_house(struct view *view, const struct record *record)
{
	const struct grid *grid = &record->house.grid;

	if (grid->rows != grid->cols)
		return CANNOT_SHOW(view, NO_FORM "the house is %zu by %zu, not square", grid->rows,
		                   grid->cols);
	put_format(view->out, "%zu\n", grid->rows);
	put_rows(view->out, "", grid);
	return true;
}

static bool show_list(struct view *view, const struct record *record)
{
	const struct chain_list *list = &record->list;

	for (size_t i = 0; i < list->count; i++)
		if (*chain_digits(list, &list->chains[i]).data == '0')
			return CANNOT_SHOW(view, NO_FORM "chain %" PRIu64 " starts with 0",
			                   list->chains[i].number);
	for (size_t i = 0; i < list->count; i++) {
		put_span(view->out, chain_digits(list, &list->chains[i]));
		put_char(view->out, '\n');
	}
	if (!list->more)
		put_text(view->out, "0\n");
	return true;
}

static bool show_campus(struct view *view, const struct record *record)
{
	const struct grid *grid = &record->campus.grid;
	const struct virus_rules *rules = &record->campus.rules;

	if (rules->deadline == NEVER)
		return CANNOT_SHOW(view, NO_FORM "there is no deadline; virusspread -d sets one");
	if (rules->diagonal)
		return CANNOT_SHOW(view,
		                   NO_FORM "it has eight neighbours; virusspread -4 sets four");
	put_format(view->out, "%zu %zu\n%" PRIu64 " %" PRIu64 " %zu %zu\n", grid->rows, grid->cols,
	           rules->deadline, rules->delay, grid_count(grid, SOURCE),
	           grid_count(grid, BUILDING));
	put_rows(view->out, "", grid);
	return true;
}

const struct format input_format = {
	.name = "input",
	.show = {[MIRROR] = show_house, [BLOCKS] = show_list, [VIRUS] = show_campus},
};
