/* Grading a solution of the virus puzzle: its difference in words, and small probes. */
#include <inttypes.h>

#include "gen/maker.h"
#include "virus/misreadings.h"

/* Returns the hour at which the cell falls if there is no deadline, or NEVER. */
static uint64_t hour_of_fall(const struct virus *virus, struct position at)
{
	struct record record = {0};

	start_record(&record, &virus_kind);
	struct virus *endless = virus_of(&record);

	copy_virus(endless, virus);
	endless->rules.deadline = NEVER;
	endless->outbreak.with_times = true;
	solve_or_exit(solve_virus, &record);
	double time = endless->outbreak.times.values[at.row * virus->grid.cols + at.col];

	free_record(&record);
	return time == NO_VALUE ? NEVER : (uint64_t)time;
}

static void add_fate(struct phrase *phrase, const struct virus *virus, struct position at)
{
	uint64_t hour = hour_of_fall(virus, at);

	phrase_add(phrase, "cell %zu %zu ", at.row + 1, at.col + 1);
	if (*grid_cell(&virus->grid, at) == VIRUS_WALL)
		phrase_add(phrase, "is a wall");
	else if (hour == NEVER)
		phrase_add(phrase, "never falls");
	else if (hour > virus->rules.deadline)
		phrase_add(phrase, "falls at hour %" PRIu64 ", after the deadline", hour);
	else if (hour < virus->rules.deadline)
		phrase_add(phrase, "falls at hour %" PRIu64 ", before the deadline", hour);
	else
		phrase_add(phrase, "falls at hour %" PRIu64 ", at the deadline", hour);
}

/* Returns false if the line does not name a cell of the grid. */
static bool read_cell(struct span line, const struct grid *grid, struct position *at)
{
	uint64_t row, col;

	if (!take_number(&line, &row) || !take_text(&line, " ") || !parse_number(line, &col))
		return false;
	*at = position_at((size_t)row - 1, (size_t)col - 1);
	return grid_holds(grid, *at);
}

static bool comes_before(struct position one, struct position other)
{
	return one.row < other.row || (one.row == other.row && one.col < other.col);
}

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct virus *virus = virus_of(record);
	const struct grid *state = &virus->grid;
	struct position expected, actual;
	bool has_expected = read_cell(difference.expected, state, &expected);
	bool has_actual = read_cell(difference.actual, state, &actual);
	struct phrase phrase = {0};

	if (has_actual && !is_safe(*grid_cell(state, actual)) &&
	    (!has_expected || comes_before(actual, expected))) {
		add_fate(&phrase, virus, actual);
		phrase_add(&phrase, ", but your output lists it as safe");
	} else if (virus->outbreak.safe == 0) {
		phrase_add(&phrase, "no cell is safe, so the answer is -1 alone");
	} else if (!has_expected) {
		phrase_add(&phrase, "every safe cell is listed by now, but your output goes on");
	} else if (!has_actual && difference.actual.length && !span_is(difference.actual, "-1")) {
		phrase_add(&phrase, "this line is no cell of the grid: ");
		phrase_add(&phrase, "a row, a space and a column, each from 1");
	} else if (has_line(difference.output, difference.expected)) {
		phrase_add(&phrase, "cell %zu %zu belongs here: ", expected.row + 1,
		           expected.col + 1);
		phrase_add(&phrase, "safe cells go once each, by row and then by column");
	} else {
		add_fate(&phrase, virus, expected);
		phrase_add(&phrase, ", but your output leaves it out");
	}
	return phrase;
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

static void unsolve(struct record *record)
{
	unsolve_virus(virus_of(record));
	virus_of(record)->outbreak.with_times = false;
}

const struct grader virus_grader = {
	.kind = &virus_kind,
	.formats = &virus_text_formats,
	.shrink = shrink_virus,
	.traits = one_grid_traits,
	.size = one_grid_size,
	.make_probe = make_small_campus,
	.solve = solve_virus,
	.unsolve = unsolve,
	.solver_options = " -a",
	.explain = explain,
	.misread = misread_virus,
	.generator = &virus_generator,
};
