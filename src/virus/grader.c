/* Grading a solution of the virus puzzle: its difference in words, and the usual misreadings. */
#include <inttypes.h>

#include "gen/maker.h"
#include "virus/virus.h"

static void copy_virus(struct record *to, const struct virus *from)
{
	copy_grid(&virus_of(to)->grid, &from->grid);
	virus_of(to)->rules = from->rules;
	virus_of(to)->solved = from->solved;
	unsolve_virus(virus_of(to));
}

static void add_fate(struct phrase *phrase, const struct virus *virus, struct position at)
{
	struct record endless = {0};

	start_record(&endless, &virus_kind);
	copy_virus(&endless, virus);
	virus_of(&endless)->rules.deadline = NEVER;
	virus_of(&endless)->outbreak.with_times = true;
	solve_or_exit(solve_virus, &endless);
	double time = virus_of(&endless)->outbreak.times.values[at.row * virus->grid.cols + at.col];
	uint64_t hour = time == NO_VALUE ? NEVER : (uint64_t)time;

	phrase_add(phrase, "cell %zu %zu ", at.row + 1, at.col + 1);
	if (hour == NEVER)
		phrase_add(phrase, *grid_cell(&virus->grid, at) == VIRUS_WALL ? "is a wall"
		                                                              : "never falls");
	else
		phrase_add(phrase, "falls at hour %" PRIu64 ", %s the deadline", hour,
		           hour > virus->rules.deadline   ? "after"
		           : hour < virus->rules.deadline ? "before"
		                                          : "at");
	free_record(&endless);
}

static bool read_cell(struct span line, const struct grid *grid, struct position *at)
{
	uint64_t row, col;

	if (!take_number(&line, &row) || !take_text(&line, " ") || !parse_number(line, &col))
		return false;
	*at = (struct position){(size_t)row - 1, (size_t)col - 1};
	return grid_holds(grid, *at);
}

static bool has_line(struct span rest, struct span line)
{
	while (rest.length)
		if (span_equals(take_output_line(&rest), line))
			return true;
	return false;
}

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct virus *virus = virus_of(record);
	const struct grid *state = &virus->grid;
	struct position wanted, said;
	bool is_wanted = read_cell(difference.expected, state, &wanted),
	     is_said = read_cell(difference.actual, state, &said);
	struct phrase phrase = {""};

	if (is_said && !is_safe(*grid_cell(state, said)) &&
	    (!is_wanted || grid_cell(state, said) < grid_cell(state, wanted))) {
		add_fate(&phrase, virus, said);
		phrase_add(&phrase, ", but your output lists it as safe");
	} else if (!is_wanted) {
		phrase_add(&phrase,
		           virus->outbreak.safe
		                   ? "every safe cell is listed by now, but your output goes on"
		                   : "no cell is safe, so the answer is -1 alone");
	} else if (!is_said && difference.actual.length && !span_is(difference.actual, "-1")) {
		phrase_add(
			&phrase,
			"this line is no cell of the grid: a row, a space and a column, each from 1");
	} else if (has_line(difference.output, difference.expected)) {
		phrase_add(
			&phrase,
			"cell %zu %zu belongs here: safe cells go once each, by row and then by column",
			wanted.row + 1, wanted.col + 1);
	} else {
		add_fate(&phrase, virus, wanted);
		phrase_add(&phrase, ", but your output leaves it out");
	}
	return phrase;
}

/* The right search on other rules or cells, or its answer in another form. */
static const struct change {
	const char *id, *text;
	int delay, deadline; /* hours to add */
	bool no_delay, solid, dead_end, diagonal;
	enum { ALL, FIRST, LAST } source;
	char other_sources; /* what they become */
	bool hides_sources, from_zero, column_first, any_order, no_minus_one;
} changes[] = {
	{"delay", "a building fell an hour early; it falls TB hours after it is reached",
         .delay = -1},
	{"delay", "a building fell an hour late; it falls TB hours after it is reached",
         .delay = 1},
	{"delay", "a building fell at once; it falls TB hours after it is reached",
         .no_delay = true},
	{"deadline", "the deadline were an hour earlier; a cell that falls at TG is not safe",
         .deadline = -1},
	{"deadline", "the deadline were an hour later; a cell that falls after TG is safe",
         .deadline = 1},
	{"sources", "only the first source spread", .source = FIRST, OPEN},
	{"sources", "only the first source spread", .source = FIRST, OPEN, true},
	{"sources", "only the first source spread", .source = FIRST, VIRUS_WALL},
	{"sources", "only the last source spread", .source = LAST, OPEN},
	{"sources", "only the last source spread", .source = LAST, OPEN, true},
	{"sources", "only the last source spread", .source = LAST, VIRUS_WALL},
	{"buildings", "buildings never fell", .solid = true},
	{"buildings", "a fallen building never passed the virus on", .solid = true,
         .dead_end = true},
	{"diagonals", "the virus spread to eight neighbours; it spreads to four", .diagonal = true},
	{"form", "the cells went in another order; they go by row, then by column",
         .any_order = true},
	{"form", "cells counted from 0; they count from 1", .from_zero = true, .any_order = true},
	{"form", "the column came first; the row does", .column_first = true, .any_order = true},
	{"form", "cells counted from 0, column first", .from_zero = true, .column_first = true,
         .any_order = true},
	{"form", "-1 were not the answer when no cell is safe", .no_minus_one = true},
};

static void keep_one_source(const struct grid *grid, const struct change *change)
{
	char *kept = NULL;

	for (char *cell = grid->cells.data; cell < grid->cells.data + grid->cells.length; cell++)
		if (*cell == SOURCE && (!kept || change->source == LAST))
			kept = cell;
	grid_replace(grid, SOURCE, change->other_sources);
	if (kept)
		*kept = SOURCE;
}

static void solve_changed(struct record *scratch, const struct virus *virus,
                          const struct change *change)
{
	struct virus *changed = virus_of(scratch);
	struct virus_rules *rules = &changed->rules;

	copy_virus(scratch, virus);
	if (change->source != ALL)
		keep_one_source(&changed->grid, change);
	rules->diagonal = change->diagonal;
	rules->deadline += rules->deadline || change->deadline > 0 ? (uint64_t)change->deadline : 0;
	rules->delay += rules->delay || change->delay > 0 ? (uint64_t)change->delay : 0;
	if (change->no_delay || change->solid)
		rules->delay = change->solid ? MAX_DELAY : 0;
	if (change->dead_end && rules->deadline >= virus->rules.delay) {
		/* A building that is reached a delay before the deadline is then as good as a wall.
		 */
		rules->deadline -= virus->rules.delay;
		solve_or_exit(solve_virus, scratch);
		for (size_t i = 0; i < changed->grid.cells.length; i++)
			if (changed->grid.cells.data[i] == SHELTER)
				changed->grid.cells.data[i] = VIRUS_WALL;
		rules->deadline = virus->rules.deadline;
	}
	solve_or_exit(solve_virus, scratch);
}

static bool misread(size_t which, const struct record *record, struct misreading *misreading)
{
	if (which == sizeof changes / sizeof *changes)
		return false;
	const struct change *change = &changes[which];
	const struct grid *grid = &virus_of(record)->grid,
			  *state = &virus_of(&misreading->scratch)->grid;

	misreading->id = change->id;
	misreading->any_order = change->any_order;
	phrase_add(&misreading->text, "%s", change->text);
	solve_changed(&misreading->scratch, virus_of(record), change);
	for (size_t i = 0; i < grid->cells.length; i++) {
		/* Going down the columns stands for any other order. */
		struct position at = change->any_order
		                             ? (struct position){i % grid->rows, i / grid->rows}
		                             : grid_position(grid, i);
		size_t numbers[] = {at.row + !change->from_zero, at.col + !change->from_zero};

		if (is_safe(*grid_cell(state, at)) &&
		    !(change->hides_sources && *grid_cell(grid, at) == SOURCE))
			put_format(&misreading->output, "%zu %zu\n", numbers[change->column_first],
			           numbers[!change->column_first]);
	}
	if (misreading->output.bytes.length == 0 && !change->no_minus_one)
		put_text(&misreading->output, "-1\n");
	return true;
}

static unsigned traits(const struct record *record)
{
	return grid_traits(record_grid(record)->rows, record_grid(record)->cols);
}

static size_t count_cells(const struct record *record)
{
	return record_grid(record)->cells.length;
}

static bool make_small_campus(const struct record *failing, uint64_t draw, struct record *probe)
{
	enum { MAX_PROBE_SIDE = 6 };
	struct maker maker = probe_maker(probe, draw);

	(void)failing;
	maker.size.rows = random_between(&maker.random, 1, MAX_PROBE_SIDE);
	maker.size.cols = maker.size.rows;
	if (draw % 2 == 1)
		maker.size.cols = random_between(&maker.random, 1, MAX_PROBE_SIDE);
	virus_generator.make(&maker);
	return true;
}

const struct grader virus_grader = {
	.formats = &virus_text_formats,
	.shrink = shrink_virus,
	.traits = traits,
	.size = count_cells,
	.make_probe = make_small_campus,
	.solve = solve_virus,
	.solver_options = " -a",
	.explain = explain,
	.misread = misread,
	.generator = &virus_generator,
};
