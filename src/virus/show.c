/* An outbreak in words: the contest's input and answer, and the picture for a terminal. */
#include <inttypes.h>
#include <stdlib.h>

#include "output/text.h"
#include "virus/virus.h"

static const struct symbol virus_symbols[] = {
	{.cells = "*", .style = YELLOW, .meaning = "source"},
	{.cells = "x", .style = DARK_RED, .meaning = "fallen ground"},
	{.cells = "X", .style = RED, .meaning = "fallen building"},
	{.cells = "+", .style = CYAN, .meaning = "building reached, but still safe"},
	{.cells = "#", .style = BLUE, .meaning = "safe building"},
	{.cells = ".", .style = "", .meaning = "safe ground"},
	{.cells = "@", .style = DIM, .meaning = "wall"},
	{0},
};

static const struct symbol unsolved_virus_symbols[] = {
	{.cells = "*", .style = YELLOW, .meaning = "source"},
	{.cells = "#", .style = BLUE, .meaning = "building"},
	{.cells = ".", .style = "", .meaning = "open"},
	{.cells = "@", .style = DIM, .meaning = "wall"},
	{0},
};

struct phrase explain_virus(const struct virus *virus)
{
	struct phrase phrase = {0};
	uint64_t safe = virus->outbreak.safe;

	if (!virus->solved) {
		phrase_add(&phrase, "a campus of %zu by %zu, not solved", virus->grid.rows,
		           virus->grid.cols);
		return phrase;
	}
	phrase_add(&phrase, "%" PRIu64 " safe cell%s", safe, plural(safe));
	if (virus->rules.deadline != NEVER)
		phrase_add(&phrase, " at hour %" PRIu64, virus->rules.deadline);
	if (virus->outbreak.last && virus->outbreak.last != virus->rules.deadline)
		phrase_add(&phrase, "; the last fell at hour %" PRIu64, virus->outbreak.last);
	return phrase;
}

struct phrase explain_rules(const struct virus_rules *rules)
{
	struct phrase phrase = {0};

	if (rules->deadline == NEVER)
		phrase_add(&phrase, "no deadline");
	else
		phrase_add(&phrase, "deadline %" PRIu64, rules->deadline);
	phrase_add(&phrase, ", building delay %" PRIu64 ", %s neighbours", rules->delay,
	           rules->diagonal ? "eight" : "four");
	return phrase;
}

/*
 * An answer may have millions of lines, each with a row and a column. So each number is formatted
 * only once, with the byte that follows it, and then copied as eight bytes.
 */
struct numeral {
	char text[8];
	unsigned char length;
};

_Static_assert(MAX_SIDE < 10000000, "a numeral has room for seven digits");

static struct numeral numeral_of(size_t index, char after)
{
	char text[NUMBER_ROOM];
	char *end = format_number(text, index + 1);
	struct numeral numeral;

	*end++ = after;
	memcpy(numeral.text, text, sizeof numeral.text);
	numeral.length = (unsigned char)(end - text);
	return numeral;
}

static inline char *copy_numeral(char *to, const struct numeral *numeral)
{
	size_t length = numeral->length;

	memcpy(to, numeral->text, sizeof numeral->text);
	return to + length;
}

static void show_safe_cells(const struct view *view, const struct record *record, size_t row,
                            const struct numeral *columns)
{
	struct span cells = grid_row(&virus_of(record)->grid, row);
	struct numeral row_numeral = numeral_of(row, ' ');
	const char *name = view->with_names ? record_name(record) : NULL;
	size_t line_room = 2 * sizeof row_numeral.text;

	if (name)
		line_room += strlen(name) + strlen(":");
	for (size_t col = 0; col < cells.length; col += BLOCK) {
		uint64_t safe = block_safe(cells.data + col) & low_bits(cells.length - col);
		char *to = reserve_output(view->out, count_bits(safe) * line_room);

		/* Each round takes the lowest bit that is set, and then clears it. */
		for (; safe; safe &= safe - 1) {
			if (name) {
				to = copy_text(to, name);
				*to++ = ':';
			}
			to = copy_numeral(to, &row_numeral);
			to = copy_numeral(to, &columns[col + lowest_bit(safe)]);
		}
		commit_output(view->out, to);
	}
}

static bool show_answer(struct view *view, const struct record *record)
{
	const struct grid *grid = &virus_of(record)->grid;

	if (virus_of(record)->outbreak.safe == 0) {
		put_name(view, record);
		put_text(view->out, "-1\n");
		return true;
	}
	struct numeral *columns = malloc(grid->cols * sizeof *columns);

	if (!columns)
		return CANNOT_SHOW(view, OUT_OF_MEMORY);
	for (size_t col = 0; col < grid->cols; col++)
		columns[col] = numeral_of(col, '\n');
	for (size_t row = 0; row < grid->rows; row++)
		show_safe_cells(view, record, row, columns);
	free(columns);
	return true;
}

static size_t count_buildings(const struct grid *grid)
{
	size_t fallen = grid_count(grid, FALLEN_BUILDING);

	return fallen + grid_count(grid, BUILDING) + grid_count(grid, SHELTER);
}

static bool show_input(struct view *view, const struct record *record)
{
	const struct grid *grid = &virus_of(record)->grid;
	const struct virus_rules *rules = &virus_of(record)->rules;

	if (rules->deadline == NEVER)
		return CANNOT_SHOW(view, NO_FORM "there is no deadline; virusspread -d sets one");
	if (rules->diagonal)
		return CANNOT_SHOW(view,
		                   NO_FORM "it has eight neighbours; virusspread -4 sets four");
	put_format(view->out, "%zu %zu\n", grid->rows, grid->cols);
	put_format(view->out, "%" PRIu64 " %" PRIu64 " %zu %zu\n", rules->deadline, rules->delay,
	           grid_count(grid, SOURCE), count_buildings(grid));
	for (size_t row = 0; row < grid->rows; row++) {
		put_initial_row(view->out, virus_of(record), row);
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct virus *virus = virus_of(record);

	put_heading(view, record, explain_virus(virus).text);
	put_format(view->out, "  %s\n", explain_rules(&virus->rules).text);
	put_grid(view, &virus->grid, virus->solved ? virus_symbols : unsolved_virus_symbols, NULL);
	if (virus->outbreak.with_times)
		put_table(view->out, "The hour at which each cell fell", &virus->outbreak.times,
		          NULL);
	return true;
}

const struct text_formats virus_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
};
