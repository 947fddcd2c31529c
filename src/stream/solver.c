#include "stream/solver.h"

#include "stream/lists.h"
#include "stream/overlap.h"
#include "stream/stream.h"

struct run {
	const struct solver *solver;
	struct lists lists;
	bool had_own_kind, had_no;
};

static const struct kind *find_own_kind(struct span name, void *context)
{
	const struct run *run = context;

	return span_is(name, run->solver->kind->name) ? run->solver->kind : NULL;
}

/* A small record is written sooner than a process starts. */
static bool should_overlap(const struct solver *solver, const struct record *record)
{
	enum { MIN_CELLS = 500000 };

	if (solver->quiet || !record->kind->has_grid ||
	    (solver->is_slow && solver->is_slow(record)))
		return false;
	return record_grid(record)->cells.length >= MIN_CELLS;
}

static void solve_and_write(struct run *run, struct record *record)
{
	const struct solver *solver = run->solver;
	struct error error = {0};
	pid_t writer = -1;

	if (solver->prepare)
		solver->prepare(record, solver->settings, &error);
	if (!has_error(&error) && should_overlap(solver, record))
		writer = start_overlap(record);
	if (!has_error(&error) && !solver->solve(record))
		set_error(&error, 0, 0, OUT_OF_MEMORY);
	if (writer != -1)
		finish_overlap(writer);
	if (has_error(&error))
		mark_failed(record, record_name(record), &error);
	if (solver->quiet)
		run->had_no |= !record->failed && !solver->is_yes(record);
	else if (writer != -1)
		write_record_end(record);
	else
		write_record(record);
	/* A message frees the output's lock, so it must wait for the end of the record. */
	if (record->failed)
		say_why_failed(record);
}

static void pass_on(const struct record *record)
{
	/* A record that failed in this tool has no verbatim text. */
	if (record->verbatim.length == 0) {
		write_record(record);
	} else {
		put_span(&standard_output, buffer_span(&record->verbatim));
		end_record();
	}
}

static bool take_record(struct record *record, void *context)
{
	struct run *run = context;

	follow_lists(&run->lists, record);
	if (record->kind)
		run->had_own_kind = true;
	if (record->kind && !record->failed)
		solve_and_write(run, record);
	else if (!run->solver->quiet)
		pass_on(record);
	return true;
}

enum status run_solver(const struct solver *solver, const char *const *paths)
{
	struct run run = {.solver = solver};
	struct consumer consumer = {
		.find_kind = find_own_kind,
		.take = take_record,
		.context = &run,
		.is_silent = solver->quiet,
	};
	bool all_read = read_streams(paths, &consumer);

	end_lists(&run.lists, solver->quiet);
	if (!all_read)
		return STATUS_TROUBLE;
	if (solver->quiet && !run.had_own_kind) {
		say("the input holds no %s record", solver->kind->name);
		return STATUS_TROUBLE;
	}
	return run.had_no ? STATUS_NO : STATUS_DONE;
}
