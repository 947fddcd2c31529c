#include "stream/solver.h"

#include "stream/lists.h"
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

static void solve(struct run *run, struct record *record)
{
	const struct solver *solver = run->solver;
	struct error error = {0};

	if (solver->prepare)
		solver->prepare(record, solver->settings, &error);
	if (!has_error(&error) && !solver->solve(record))
		set_error(&error, 0, 0, OUT_OF_MEMORY);
	if (has_error(&error))
		fail_record(record, record_name(record), &error);
	else if (solver->quiet && !solver->is_yes(record))
		run->had_no = true;
}

static bool take_record(struct record *record, void *context)
{
	struct run *run = context;
	bool solvable = record->kind && !record->failed;

	follow_lists(&run->lists, record);
	if (record->kind)
		run->had_own_kind = true;
	if (solvable)
		solve(run, record);
	if (run->solver->quiet)
		return true;
	/* A record that failed in this tool has no verbatim text. */
	if (solvable || record->verbatim.length == 0) {
		write_record(record);
	} else {
		put_span(&standard_output, buffer_span(&record->verbatim));
		end_record();
	}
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
