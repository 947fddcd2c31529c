/* The stream lines of a virus record. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "lib/escape.h"
#include "stream/grid_lines.h"
#include "stream/matrix_lines.h"
#include "virus/virus.h"

enum {
	TAG_DEADLINE = GRID_TAGS,
	TAG_DELAY,
	TAG_NEIGHBOURS,
	TAG_SAFE,
	TAG_LAST,
	TAG_STATE,
	TAG_TIME,
};

static void clear_virus(struct record *record)
{
	struct virus *virus = virus_of(record);

	grid_clear(&virus->grid);
	grid_clear(&virus->early_states);
	virus->rules = (struct virus_rules){.deadline = NEVER};
	virus->solved = false;
	virus->outbreak.with_times = false;
	virus->outbreak.times.rows = 0;
	virus->counted_safe = 0;
}

static void release_virus(struct record *record)
{
	struct virus *virus = virus_of(record);

	buffer_free(&virus->grid.cells);
	buffer_free(&virus->early_states.cells);
	free(virus->outbreak.times.values);
}

static const struct matrix *times_of(const struct record *record)
{
	return &virus_of(record)->outbreak.times;
}

static bool read_virus_row(struct decoder *decoder, struct span fields)
{
	return read_row(decoder, fields, VIRUS_SYMBOLS, VIRUS_SYMBOLS_RULE);
}

static bool read_deadline(struct decoder *decoder, struct span fields)
{
	uint64_t *deadline = &virus_of(decoder->record)->rules.deadline;

	if (!parse_number(fields, deadline))
		return false;
	if (*deadline > MAX_DEADLINE)
		return REFUSE(decoder, DEADLINE_LIMIT);
	return true;
}

static bool read_delay(struct decoder *decoder, struct span fields)
{
	struct virus_rules *rules = &virus_of(decoder->record)->rules;

	rules->states_delay = true;
	if (!parse_number(fields, &rules->delay))
		return false;
	if (rules->delay > MAX_DELAY)
		return REFUSE(decoder, DELAY_LIMIT);
	return true;
}

static bool read_neighbours(struct decoder *decoder, struct span fields)
{
	virus_of(decoder->record)->rules.diagonal = span_is(fields, "8");
	return span_is(fields, "8") || span_is(fields, "4");
}

static bool read_safe(struct decoder *decoder, struct span fields)
{
	return parse_number(fields, &virus_of(decoder->record)->outbreak.safe);
}

static bool read_last(struct decoder *decoder, struct span fields)
{
	uint64_t *last = &virus_of(decoder->record)->outbreak.last;

	return parse_number(fields, last) && *last <= (uint64_t)MAX_CELLS * (MAX_DELAY + 1);
}

/* Gives a bit for each state in a block that its cell cannot have. */
static uint64_t find_wrong_states(const char *cells, const char *states)
{
	char is_wrong[BLOCK];

	/* Compilers turn a loop of a fixed length into vector code. */
	for (size_t i = 0; i < BLOCK; i++)
		is_wrong[i] = (char)(initial_symbol(states[i]) != cells[i]);
	return block_match(is_wrong, 1);
}

/* Replaces the cells of a row with their states, if each cell can have its state. */
static bool apply_state(struct decoder *decoder, size_t row, const char *states, size_t line)
{
	struct virus *virus = virus_of(decoder->record);
	char *cells = grid_cell(&virus->grid, (struct position){.row = row});
	size_t cols = virus->grid.cols;

	for (size_t at = 0; at < cols; at += BLOCK) {
		uint64_t in_row = low_bits(cols - at);
		uint64_t wrong = in_row & find_wrong_states(cells + at, states + at);

		if (wrong) {
			size_t col = at + lowest_bit(wrong);
			struct span state = {.data = states + col, .length = 1};

			return FAIL(&decoder->error, line, strlen("state ") + col + 1,
			            "the '%c' in row %zu cannot have the state '%s'", cells[col],
			            row + 1, excerpt(state).text);
		}
		virus->counted_safe += count_bits(in_row & block_safe(states + at));
	}
	memcpy(cells, states, cols);
	return true;
}

/* If a state comes before its row, it waits until the record ends. So do the states after it. */
static bool read_state(struct decoder *decoder, struct span fields)
{
	struct virus *virus = virus_of(decoder->record);
	struct grid *early = &virus->early_states;
	size_t row = decoder->own[TAG_STATE].count - 1;
	size_t cols = early->rows ? early->cols : virus->grid.cols;

	if (fields.length == 0)
		return false;
	if (cols && fields.length != cols)
		return REFUSE(decoder, "state %zu has %zu cell%s, but the grid is %zu wide",
		              row + 1, fields.length, plural(fields.length), cols);
	if (row < virus->grid.rows && early->rows == 0)
		return apply_state(decoder, row, fields.data, decoder->line);
	return add_cells(decoder, "state", fields, early, cols);
}

static bool check_state(struct decoder *decoder)
{
	const struct virus *virus = virus_of(decoder->record);
	const struct grid *early = &virus->early_states;

	if (!check_shape(decoder, TAG_STATE, early->rows ? early->cols : virus->grid.cols))
		return false;
	for (size_t i = 0; i < early->rows; i++) {
		size_t row = virus->grid.rows - early->rows + i;
		size_t line = line_of(decoder, TAG_STATE, row);

		if (!apply_state(decoder, row, grid_row(early, i).data, line))
			return false;
	}
	if (virus->counted_safe != virus->outbreak.safe)
		return FAIL(&decoder->error, line_of(decoder, TAG_SAFE, 0), 0,
		            "'safe' says %" PRIu64 ", but the state has %" PRIu64 " safe cell%s",
		            virus->outbreak.safe, virus->counted_safe, plural(virus->counted_safe));
	return true;
}

static bool read_time(struct decoder *decoder, struct span fields)
{
	struct outbreak *outbreak = &virus_of(decoder->record)->outbreak;

	outbreak->with_times = true;
	return read_values(decoder, "time", fields, &outbreak->times);
}

static bool refuse_time(struct decoder *decoder, struct position at)
{
	return FAIL(&decoder->error, line_of(decoder, TAG_TIME, at.row), 0,
	            "the time of row %zu, column %zu disagrees with 'state' or 'last'", at.row + 1,
	            at.col + 1);
}

static bool check_times(struct decoder *decoder)
{
	static const bool has_fallen[CHAR_MAX + 1] = {
		[SOURCE] = true,
		[FALLEN_GROUND] = true,
		[FALLEN_BUILDING] = true,
	};
	const struct virus *virus = virus_of(decoder->record);
	const double *times = virus->outbreak.times.values;
	double last = (double)virus->outbreak.last;
	struct span states = buffer_span(&virus->grid.cells);

	if (!check_shape(decoder, TAG_TIME, virus->outbreak.times.cols))
		return false;
	for (size_t i = 0; i < states.length; i++) {
		bool has_time = times[i] >= 0;

		if (has_time != has_fallen[(size_t)states.data[i]] || times[i] > last)
			return refuse_time(decoder, grid_position(&virus->grid, i));
	}
	return true;
}

static bool check_virus(struct decoder *decoder)
{
	struct virus *virus = virus_of(decoder->record);
	const struct outbreak *outbreak = &virus->outbreak;

	if (!check_size(decoder, &virus->grid))
		return false;
	for (size_t tag = TAG_SAFE; tag <= TAG_TIME; tag++)
		virus->solved |= decoder->own[tag].count > 0;
	if (!virus->solved)
		return true;
	for (size_t tag = TAG_SAFE; tag <= TAG_STATE; tag++)
		if (decoder->own[tag].count == 0)
			return FAIL(&decoder->error, decoder->first_line, 0,
			            "the result has no '%s'; virusspread will make it anew",
			            virus_kind.tags[tag].name);
	if (outbreak->last > virus->rules.deadline)
		return FAIL(&decoder->error, line_of(decoder, TAG_LAST, 0), 0,
		            "'last' is after the deadline; virusspread will solve it anew");
	if (!check_state(decoder))
		return false;
	return !outbreak->with_times || check_times(decoder);
}

void put_initial_row(struct writer *out, const struct virus *virus, size_t row)
{
	struct span cells = grid_row(&virus->grid, row);
	char *to = reserve_output(out, cells.length);

	restore_cells(to, cells.data, cells.length);
	commit_output(out, to + cells.length);
}

static void write_virus(struct writer *out, const struct record *record)
{
	const struct virus *virus = virus_of(record);

	put_size(out, &virus->grid);
	if (virus->rules.deadline != NEVER)
		put_fact(out, "deadline", virus->rules.deadline);
	if (virus->rules.states_delay)
		put_fact(out, "delay", virus->rules.delay);
	if (virus->rules.diagonal)
		put_fact(out, "neighbours", 8);
	for (size_t row = 0; row < virus->grid.rows; row++) {
		put_text(out, "row ");
		put_initial_row(out, virus, row);
		put_char(out, '\n');
	}
}

static void write_result(struct writer *out, const struct record *record)
{
	const struct virus *virus = virus_of(record);

	if (!virus->solved)
		return;
	put_fact(out, "safe", virus->outbreak.safe);
	put_fact(out, "last", virus->outbreak.last);
	put_rows(out, "state ", &virus->grid);
	if (virus->outbreak.with_times)
		put_matrix(out, "time ", &virus->outbreak.times, "-");
}

static bool is_solved(const struct record *record)
{
	return virus_of(record)->solved;
}

const struct kind virus_kind = {
	.name = "virus",
	.solver = "virusspread",
	.size = sizeof(struct virus),
	.check = check_virus,
	.write = write_virus,
	.write_result = write_result,
	.clear = clear_virus,
	.release = release_virus,
	.has_grid = true,
	.times = times_of,
	.is_solved = is_solved,
	.tags[TAG_ROW] = {.name = "row",
                          .fields = "CELLS",
                          .read = read_virus_row,
                          .repeats = true},
	.tags[TAG_SIZE] = {.name = "size", .fields = "ROWS COLUMNS", .read = read_size},
	.tags[TAG_DEADLINE] = {.name = "deadline", .fields = "NUMBER", .read = read_deadline},
	.tags[TAG_DELAY] = {.name = "delay", .fields = "NUMBER", .read = read_delay},
	.tags[TAG_NEIGHBOURS] = {.name = "neighbours", .fields = "4|8", .read = read_neighbours},
	.tags[TAG_SAFE] = {.name = "safe",
                           .fields = "NUMBER",
                           .read = read_safe,
                           .is_result = true},
	.tags[TAG_LAST] = {.name = "last",
                           .fields = "NUMBER",
                           .read = read_last,
                           .is_result = true},
	.tags[TAG_STATE] = {.name = "state",
                            .fields = "CELLS",
                            .read = read_state,
                            .repeats = true,
                            .is_result = true},
	.tags[TAG_TIME] = {.name = "time",
                           .fields = "NUMBER|- ...",
                           .read = read_time,
                           .repeats = true,
                           .is_result = true},
};
