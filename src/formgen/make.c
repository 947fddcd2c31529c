/*
 * The generator goes through the form and chooses each number. If the numbers do not fit, it tries
 * the round of the nearest repeat again, and after that the whole input. A grid is painted at the
 * end of its round, because later lines may fix some of its cells.
 */
#include "formgen/make.h"

#include <stdlib.h>

#include "form/rounds.h"
#include "form/symbols.h"
#include "formgen/choose.h"
#include "formgen/paint.h"
#include "formgen/size_limits.h"

/* Work is counted in bytes. The tries that are thrown away count too. */
enum { WORK_OF_FAILURE = 20, MIN_WORK_ALLOWED = 1000000 };

/* Each cell needs up to 30 bytes of memory while its grid is painted. */
enum { MAX_MADE_CELLS = 50000000 };

/* The state of all the tries for one input. */
struct making {
	struct walk walk;
	struct chooser chooser;
	struct painter painter;
	struct size_limit *limits;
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

/* The state of one repeat. */
struct loop {
	const struct statement *repeat;
	int64_t done;
	struct rounds rounds;
	uint64_t serial;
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

static bool make_number(struct making *making, const struct field *field)
{
	struct interval range;

	if (!find_range(&making->walk, field, &range))
		return false;
	range = apply_size_limit(&making->limits[field->index], range);
	add_number(&making->walk, field, choose_number(&making->chooser, field, range));
	return true;
}

static bool make_numbers(struct making *making, const struct statement *statement)
{
	size_t bytes = 0;

	add_node(making->walk.input, statement);
	for (size_t i = 0; i < statement->field_count; i++) {
		const struct field *field = &statement->fields[i];

		if (!make_number(making, field))
			return false;
		bytes += integer_length(making->walk.numbers[field->index]) + 1;
	}
	return add_bytes(making, statement, bytes);
}

static uint64_t max_grid_bytes(const struct walk *walk, const struct statement *grid)
{
	const struct type_limits *limits = limits_of(walk, grid);
	uint64_t rows = measured_side(walk, grid, ROW_FIELD);
	uint64_t cells = measured_cells(walk, grid);
	int64_t longest = 0;

	for (size_t i = 0; i < grid->type_count; i++) {
		longest = greater(longest, (int64_t)symbol_length(grid, limits[i].symbols.min));
		longest = greater(longest, (int64_t)symbol_length(grid, limits[i].symbols.max));
	}
	return cells * (uint64_t)longest + (grid->is_matrix ? cells : rows);
}

static bool start_grid(struct making *making, const struct statement *grid)
{
	if (!measure_grid(&making->walk, grid) || !check_room(&making->walk, grid))
		return false;
	making->is_too_long = measured_cells(&making->walk, grid) > MAX_MADE_CELLS;
	if (making->is_too_long)
		return FAIL_AT(&making->walk, grid,
		               "gridgen makes no grid of over 50,000,000 cells");
	uint64_t bytes = max_grid_bytes(&making->walk, grid);
	bool is_alone_too_long = making->max_bytes == MAX_LARGE_BYTES && bytes > MAX_LARGE_BYTES;

	/* One grid may pass the limit, or else the form's largest grid could never be made. */
	if (is_alone_too_long && !making->has_grid)
		making->max_bytes = making->bytes + (size_t)bytes + MAX_SMALL_BYTES;
	if (!add_bytes(making, grid, bytes))
		return false;
	making->has_grid = true;
	add_free_grid(&making->walk, grid);
	return true;
}

static bool finish_grid(struct making *making, const struct statement *grid)
{
	if (making->chooser.uses_serial)
		return paint_digits(&making->painter, &making->walk, grid, &making->chooser.serial);
	return paint_grid(&making->painter, &making->walk, grid);
}

static bool make_block(struct making *making, const struct statement *first,
                       const struct statement *end);

/* If the round does not fit, it leaves the input as it was. */
/* NOLINTNEXTLINE(misc-no-recursion): Repeats are at most MAX_DEPTH deep. */
static bool try_round(struct making *making, struct loop *loop)
{
	const struct statement *repeat = loop->repeat;
	struct input *input = making->walk.input;
	struct input before = *input;
	size_t bytes = making->bytes;

	clear_error(&making->walk.error);
	bool fits = make_block(making, repeat + 1, repeat->end);

	if (fits && repeat->is_distinct && !add_round(&loop->rounds, input, before.value_count))
		fits = FAIL_AT(&making->walk, repeat, "there are too few different rounds");
	if (fits) {
		add_node(input, repeat->end);
		return true;
	}
	input->node_count = before.node_count;
	input->value_count = before.value_count;
	making->bytes = bytes;
	return false;
}

static size_t max_round_tries(const struct loop *loop)
{
	enum { FIRST_ROUND_TRIES = 4, LATER_ROUND_TRIES = 1000, TRIES_PER_OLD_ROUND = 4 };

	/* If not even one round fits, the cause is most likely a number outside of the repeat. */
	if (loop->done == 0)
		return FIRST_ROUND_TRIES;
	return LATER_ROUND_TRIES + TRIES_PER_OLD_ROUND * loop->rounds.count;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool make_round(struct making *making, struct loop *loop)
{
	enum { RANDOM_TRIES = 3 };
	struct chooser *chooser = &making->chooser;
	size_t outer_failures = chooser->failures;
	bool fits = false;

	if (loop->repeat->fields->role == ROLE_CASES)
		chooser->is_later_case = loop->done > 0;
	for (size_t tries = 0; tries < max_round_tries(loop); tries++) {
		/* When few new rounds are left, chance would take too long to find one. */
		chooser->uses_serial = loop->repeat->is_distinct && tries >= RANDOM_TRIES;
		if (chooser->uses_serial)
			chooser->serial = loop->serial++;
		chooser->failures = outer_failures + tries;
		fits = try_round(making, loop);
		if (fits || making->is_too_long || is_out_of_work(making))
			break;
		/* In a distinct list, many tries are to be expected, so they count for less. */
		making->work += loop->rounds.count > tries ? 1 : WORK_OF_FAILURE;
	}
	chooser->uses_serial = false;
	chooser->failures = outer_failures;
	return fits;
}

static void note_unfinished(struct making *making, const struct loop *loop)
{
	if (loop->done == 0)
		return;
	if (!making->is_too_long) {
		limit_rounds(making->limits, &making->walk, loop->repeat, loop->done);
		return;
	}
	/* The next try has other rounds, which may be a little longer. */
	making->unfinished[making->unfinished_count].repeat = loop->repeat;
	making->unfinished[making->unfinished_count].rounds = loop->done - loop->done / 32;
	making->unfinished_count++;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool make_repeat(struct making *making, const struct statement *repeat)
{
	struct loop loop = {.repeat = repeat};
	size_t count_index = making->walk.input->value_count;
	bool fits = true;

	add_node(making->walk.input, repeat);
	if (!make_number(making, repeat->fields))
		return false;
	while (loop.done < making->walk.numbers[repeat->fields->index]) {
		size_t bytes = making->bytes;

		fits = make_round(making, &loop);
		if (!fits)
			break;
		loop.done++;
		/* Rounds with no lines could go on for ever, and they add nothing. */
		if (making->bytes == bytes && !repeat->is_distinct)
			break;
	}
	making->walk.input->values[count_index] = loop.done;
	if (!fits)
		note_unfinished(making, &loop);
	free_rounds(&loop.rounds);
	return fits;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool make_block(struct making *making, const struct statement *first,
                       const struct statement *end)
{
	bool ok = true;

	for (const struct statement *next = first; ok && next < end; next = next_statement(next)) {
		switch (next->keyword) {
		case NUMBERS: ok = make_numbers(making, next); break;
		case GRID: ok = start_grid(making, next); break;
		case AT:
		case BORDER: ok = fix_cells(&making->walk, next); break;
		case REPEAT: ok = make_repeat(making, next); break;
		case END: break;
		}
	}
	for (const struct statement *next = first; ok && next < end; next = next_statement(next))
		if (next->keyword == GRID)
			ok = finish_grid(making, next);
	return ok;
}

/* check_form may have missed a closing line that can be read as another round. */
static bool check_repeats_end(struct making *making, struct custom *custom)
{
	const struct statement *repeat = custom->form.statements;
	struct error reason = {0};

	while (repeat < form_end(&custom->form) && !repeat->is_open)
		repeat++;
	if (repeat == form_end(&custom->form) || read_own_text(custom, &reason))
		return true;
	return FAIL_AT(&making->walk, repeat, "the line after the repeat is read as another round");
}

static bool try_input(struct making *making, struct custom *custom)
{
	const struct form *form = &custom->form;

	clear_input(&custom->input);
	clear_error(&making->walk.error);
	making->bytes = making->unfinished_count = 0;
	making->is_too_long = making->has_grid = making->chooser.is_later_case = false;
	if (!make_block(making, form->statements, form_end(form)))
		return false;
	custom->text.bytes.length = 0;
	put_input(&custom->text, &custom->input);

	return check_repeats_end(making, custom);
}

/* The outermost repeat gives way first, so that there are fewer cases rather than smaller ones. */
static bool make_shorter(struct making *making)
{
	for (size_t i = making->unfinished_count; i > 0; i--)
		if (limit_rounds(making->limits, &making->walk, making->unfinished[i - 1].repeat,
		                 making->unfinished[i - 1].rounds))
			return true;
	return halve_sizes(making->limits, &making->walk);
}

bool make_input(struct custom *custom, const struct form *form, const struct plan *plan,
                struct random random, size_t max_tries, struct error *error)
{
	struct making making = {
		.chooser = {.plan = plan, .random = &random},
		.painter = {.plan = plan, .random = &random},
		.limits = new_size_limits(form),
		.max_bytes = plan->max_bytes,
	};
	bool fits = false;

	copy_form(&custom->form, form);
	start_walk(&making.walk, &custom->form, &custom->input);
	for (size_t tries = 0; tries < max_tries && !is_out_of_work(&making); tries++) {
		fits = try_input(&making, custom);
		if (fits)
			break;
		/* The last line that any try has reached is the one that stands in the way. */
		if (making.walk.failed->line >= error->line) {
			*error = making.walk.error;
			error->line = making.walk.failed->line;
		}
		if (!making.is_too_long)
			making.chooser.failures++;
		else if (!make_shorter(&making))
			break;
	}
	end_walk(&making.walk);
	free_painter(&making.painter);
	free(making.limits);
	return fits;
}
