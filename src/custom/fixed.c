#include "custom/fixed.h"

#include "custom/symbols.h"

void add_free_grid(struct walk *walk, const struct statement *grid)
{
	size_t count = measured_cells(walk, grid);

	add_grid(walk, grid);
	int64_t *cells = add_values(walk->input, count);

	for (size_t i = 0; i < count; i++)
		cells[i] = FREE_CELL;
}

static bool fix_cell(struct walk *walk, const struct statement *statement, int64_t *cell)
{
	if (*cell != FREE_CELL && *cell != statement->symbol)
		return MISFIT(walk, statement, "an earlier line has put '%s' in this place",
		              symbol_text(statement->grid, *cell).text);
	*cell = statement->symbol;
	return true;
}

bool fix_cells(struct walk *walk, const struct statement *statement)
{
	const struct statement *grid = statement->grid;
	struct sheet sheet = latest_sheet(walk, grid);
	size_t index;

	if (find_type(walk, grid, statement->symbol) == grid->type_count)
		return MISFIT(walk, statement, "'%s' is not among the CELLs",
		              symbol_text(grid, statement->symbol).text);
	if (statement->keyword == AT)
		return find_place(walk, statement, &index) &&
		       fix_cell(walk, statement, &sheet.cells[index]);
	for (index = 0; index < cell_count(&sheet); index = next_on_border(&sheet, index))
		if (!fix_cell(walk, statement, &sheet.cells[index]))
			return false;
	return true;
}
