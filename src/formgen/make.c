/*
 * The generator goes through the form and chooses each number. If the numbers do not fit, it tries
 * the round of the nearest repeat again, and after that the whole input. A grid is painted at the
 * end of its round, because later lines may fix some of its cells.
 */
#include "formgen/make.h"

#include <stdlib.h>

#include "form/fit.h"
#include "form/rules.h"
#include "form/symbols.h"
#include "form/walker.h"
#include "formgen/choose.h"
#include "formgen/lists.h"
#include "formgen/mend.h"
#include "formgen/paint.h"
#include "lib/memory.h"

/* Work is counted in bytes. The tries that are thrown away count too. */
enum { WORK_OF_FAILURE = 20, WORK_OF_ESTIMATE = 3, MIN_WORK_ALLOWED = 1000000 };

/* Each cell needs up to 30 bytes of memory while its grid is painted. */
enum { MAX_MADE_CELLS = 50000000 };

/* The state of all the tries for one input. */
struct making {
	struct walk walk;
	struct chooser chooser;
	struct painter painter;
	size_t bytes, max_bytes; /* The length of the input is an upper estimate. */
	uint64_t work;
	bool has_grid;
	/* If the input got too long: the repeats that were under way, from the inside out. */
	bool is_too_long;
	struct {
		const struct statement *repeat;
		int64_t rounds;
	} unfinished[MAX_DEPTH];
	size_t unfinished_count;
};

static bool is_out_of_work(const struct making *making)
{
	return making->work > MIN_WORK_ALLOWED + UINT64_C(3) * making->max_bytes;
}

static bool add_bytes(struct making *making, const struct statement *statement, uint64_t bytes)
{
	making->is_too_long = bytes > making->max_bytes - making->bytes;
	if (making->is_too_long)
		return FAIL_AT(&making->walk, statement, "the input gets over the limit of 16 MB");
	making->bytes += (size_t)bytes;
	making->work += bytes;
	return true;
}

/* A long input needs many estimates, so they count only when its tries keep failing. */
static bool choose_counting_work(struct making *making, const struct field *field)
{
	enum { FEW_FAILURES = 8 };
	struct chooser *chooser = &making->chooser;
	uint64_t before = chooser->narrower.estimates;
	bool ok = choose_field(chooser, field);

	if (!ok || chooser->failures > FEW_FAILURES)
		making->work += WORK_OF_ESTIMATE * (chooser->narrower.estimates - before);
	return ok;
}

static bool make_number(struct making *making, const struct field *field)
{
	if (!choose_counting_work(making, field))
		return false;
	add_number(&making->walk, field, making->walk.numbers[field->index]);
	return true;
}

static bool make_numbers(struct walk *walk, const struct statement *statement)
{
	struct making *making = walk->context;
	size_t bytes = 0;

	for (size_t i = 0; i < statement->field_count; i++) {
		const struct field *field = &statement->fields[i];

		if (!make_number(making, field))
			return false;
		bytes += field_length(field, walk->numbers[field->index]) + 1;
	}
	return add_bytes(making, statement, bytes);
}

static bool start_grid(struct walk *walk, const struct statement *grid)
{
	struct making *making = walk->context;

	for (size_t side = ROW_FIELD; side <= COL_FIELD; side++)
		if (grid->fields[side].is_open &&
		    !choose_counting_work(making, &grid->fields[side]))
			return false;
	if (!measure_grid(walk, grid) || !check_room(walk, grid))
		return false;
	making->is_too_long = measured_cells(walk, grid) > MAX_MADE_CELLS;
	if (making->is_too_long)
		return FAIL_AT(walk, grid, "gridgen makes no grid of over 50,000,000 cells");
	uint64_t bytes = max_grid_bytes(walk, grid);
	bool is_alone_too_long = making->max_bytes == MAX_LARGE_BYTES && bytes > MAX_LARGE_BYTES;

	/* One grid may be over the limit, or else the form's largest grid could never be made. */
	if (is_alone_too_long && !making->has_grid)
		making->max_bytes = making->bytes + (size_t)bytes + MAX_SMALL_BYTES;
	if (!add_bytes(making, grid, bytes))
		return false;
	making->has_grid = true;
	add_free_grid(walk, grid);
	return true;
}

static bool finish_grid(struct walk *walk, const struct statement *grid)
{
	struct making *making = walk->context;

	if (!prepare_grid(walk, grid))
		return false;
	if (making->chooser.uses_serial)
		return paint_digits(&making->painter, walk, grid, &making->chooser.serial);
	return paint_grid(&making->painter, walk, grid);
}

static size_t max_round_tries(size_t done, size_t taken)
{
	enum { FIRST_ROUND_TRIES = 4, LATER_ROUND_TRIES = 1000, TRIES_PER_OLD_ROUND = 4 };

	/* If not even one round fits, the cause is most likely a number outside of the repeat. */
	return done == 0 ? FIRST_ROUND_TRIES : LATER_ROUND_TRIES + TRIES_PER_OLD_ROUND * taken;
}

static bool make_round(struct making *making, const struct statement *repeat, uint64_t *serial)
{
	struct chooser *chooser = &making->chooser;
	size_t done = (size_t)state_of(&making->walk, repeat)->rounds;
	size_t taken = has_distinct_rounds(repeat) ? done : 0;
	size_t outer_failures = chooser->failures;
	size_t bytes = making->bytes;
	bool fits = false;

	if (repeat->fields->role == ROLE_CASES)
		chooser->is_later_case = done > 0;
	for (size_t tries = 0; tries < max_round_tries(done, taken); tries++) {
		if (has_distinct_rounds(repeat) &&
		    !step_dials(&chooser->dials, repeat, tries > 0 ? making->walk.failed : NULL))
			break;
		chooser->uses_serial =
			has_rule(repeat, RULE_DISTINCT_ROUNDS) && tries >= RANDOM_TRIES;
		if (chooser->uses_serial)
			chooser->serial = (*serial)++;
		chooser->failures = outer_failures + tries;
		making->bytes = bytes;
		fits = walk_round(&making->walk, repeat);
		if (fits || making->is_too_long || is_out_of_work(making))
			break;
		/* In a distinct list, many tries are to be expected, so they count for less. */
		making->work += taken > tries ? 1 : WORK_OF_FAILURE;
	}
	chooser->uses_serial = false;
	chooser->failures = outer_failures;
	return fits;
}

static void note_unfinished(struct making *making, const struct statement *repeat)
{
	int64_t done = state_of(&making->walk, repeat)->rounds;
	int64_t count = making->walk.numbers[repeat->fields->index];

	if (done == 0)
		return;
	if (!making->is_too_long) {
		/* A rising list keeps room for its later rounds, so a long one fails early. */
		if (has_rule(repeat, RULE_RISING))
			done = greater(done, count - count / 8);
		limit_rounds(making->chooser.limits, &making->walk, repeat, done);
		return;
	}
	/* The next try has other rounds, which may be a little longer. */
	making->unfinished[making->unfinished_count].repeat = repeat;
	making->unfinished[making->unfinished_count].rounds = done - done / 32;
	making->unfinished_count++;
}

static bool make_repeat(struct walk *walk, const struct statement *repeat)
{
	struct making *making = walk->context;
	uint64_t serial = 0;

	if (!make_number(making, repeat->fields))
		return false;
	restart_dials(&making->chooser.dials, repeat);
	while (state_of(walk, repeat)->rounds < walk->numbers[repeat->fields->index]) {
		size_t bytes = making->bytes;

		if (!make_round(making, repeat, &serial)) {
			note_unfinished(making, repeat);
			return false;
		}
		/* Rounds with no lines could go on for ever, and they add nothing. */
		if (making->bytes == bytes && !repeat->rule)
			break;
	}
	if (making->chooser.plan->sorting != UNSORTED)
		sort_rounds(walk, repeat, making->chooser.plan->sorting);
	return true;
}

static bool try_input(struct making *making)
{
	static const struct walker maker = {
		.numbers = make_numbers,
		.start_grid = start_grid,
		.finish_grid = finish_grid,
		.repeat = make_repeat,
	};

	making->bytes = making->unfinished_count = 0;
	making->is_too_long = making->has_grid = making->chooser.is_later_case = false;
	return walk_form(&making->walk, &maker, making) && finish_text(&making->walk);
}

/* The outermost repeat gives way first, so that there are fewer cases rather than smaller ones. */
static bool make_shorter(struct making *making)
{
	for (size_t i = making->unfinished_count; i > 0; i--)
		if (limit_rounds(making->chooser.limits, &making->walk,
		                 making->unfinished[i - 1].repeat,
		                 making->unfinished[i - 1].rounds))
			return true;
	return halve_sizes(making->chooser.limits, &making->walk);
}

static void note_setback(const struct making *making, struct setbacks *setbacks)
{
	const struct walk *walk = &making->walk;
	const struct field *pinned = making->chooser.plan->pinned;

	if (walk->failed->line >= setbacks->error.line) {
		setbacks->error = walk->error;
		setbacks->error.line = walk->failed->line;
	}
	if (pinned && making->is_too_long)
		setbacks->too_high = greater(setbacks->too_high, walk->numbers[pinned->index]);
}

/* Returns false if another try has no chance. */
static bool adapt_to_failure(struct making *making)
{
	enum { MAX_CHEAP_BYTES = 2000, TRIES_PER_SIZE = 3, WORK_OF_MENDING = 6 };
	const struct rule *rule = making->walk.failed->rule;

	if (making->is_too_long)
		return make_shorter(making);
	making->chooser.failures++;
	if (!rule || !rule->check_grid)
		return true;
	making->work += WORK_OF_MENDING * making->bytes;
	/* If large grids cannot be mended again and again, the rules may allow only small ones. */
	if (making->bytes > MAX_CHEAP_BYTES && making->chooser.failures % TRIES_PER_SIZE == 0)
		halve_sizes(making->chooser.limits, &making->walk);
	return true;
}

bool make_input(struct input *input, const struct form *form, const struct plan *plan,
                struct random random, size_t max_tries, struct setbacks *setbacks)
{
	struct making making = {
		.chooser = {.plan = plan,
	                    .random = &random,
	                    .limits = new_size_limits(form),
	                    .dials.form = form,
	                    .dials.of_fields = new_object(form->field_count * sizeof(struct dial))},
		.painter = {.plan = plan, .random = &random},
		.max_bytes = plan->max_bytes,
	};
	bool fits = false;

	start_walk(&making.walk, form, input);
	start_narrower(&making.chooser.narrower, &making.walk);
	for (size_t tries = 0; tries < max_tries && !is_out_of_work(&making); tries++) {
		fits = try_input(&making);
		if (fits)
			break;
		note_setback(&making, setbacks);
		if (!adapt_to_failure(&making))
			break;
	}
	end_narrower(&making.chooser.narrower);
	end_walk(&making.walk);
	free_painter(&making.painter);
	free(making.chooser.limits);
	free(making.chooser.dials.of_fields);
	return fits;
}
