#include "judge/search.h"

enum { BATCH_SIZE = 32 };

/* A source loses its turn after this many draws with no new input. */
enum { MAX_EMPTY_DRAWS = 20 };

enum source { TINY_INPUTS, RANDOM_INPUTS, CHANGES, CHANGES_OF_OWN };

static const char *const source_names[] = {
	[TINY_INPUTS] = "tiny",
	[RANDOM_INPUTS] = "random",
	[CHANGES] = "changed",
	[CHANGES_OF_OWN] = "changed",
};

static const enum source turns[] = {
	TINY_INPUTS, CHANGES, RANDOM_INPUTS, CHANGES,
	TINY_INPUTS, CHANGES, RANDOM_INPUTS, CHANGES_OF_OWN,
};

/* The state of a search while it runs. */
struct searching {
	struct search *search;
	struct cursor *cursor;
	double end_time;
	size_t turn, empty_draws, admitted;
	take_function *take;
	void *context;
};

static void move_record(struct record *to, struct record *from)
{
	free_record(to);
	*to = *from;
	*from = (struct record){0};
}

/* If the entry becomes a parent, its record moves, and this returns the new place. */
static struct record *keep_if_rare(struct search *search, struct parents *parents,
                                   struct entry *entry)
{
	const struct trial *trial = &entry->trial;

	if (trial->verdict != OK)
		return NULL;
	/* With no answers, the command's own output tells which inputs are rare. */
	struct span answer = has_answer(trial) ? trial_answer(trial) : trial_output(trial);
	struct record *record =
		offer_parent(parents, &search->tally, trial_input(trial).length, answer);

	if (record)
		move_record(record, &entry->record);
	return record;
}

void add_to_search(struct search *search, struct entry *entry)
{
	struct writer tidy = {0};

	search->grader = has_form(entry) ? entry->grader : NULL;
	if (!search->grader)
		return;
	/* A stream may mix forms, and only the last one is searched. */
	if (search->example &&
	    !entry->grader->sources->have_same_form(search->example, &entry->record)) {
		free_parents(&search->own);
		free_parents(&search->made);
	}
	/* A test's file may have other blanks or line ends than the search would give it. */
	render(&tidy, entry->grader, AS_INPUT, &entry->record, NULL);
	add_seen(&search->seen, buffer_span(&tidy.bytes));
	buffer_free(&tidy.bytes);

	bool is_from_exam = record_aim(&entry->record).length > 0;

	search->example = keep_if_rare(search, is_from_exam ? &search->made : &search->own, entry);
	if (!search->example) {
		move_record(&search->spare, &entry->record);
		search->example = &search->spare;
	}
}

static enum source present_source(const struct searching *searching)
{
	return turns[searching->turn % (sizeof turns / sizeof *turns)];
}

static void end_turn(struct searching *searching)
{
	searching->turn++;
	searching->empty_draws = 0;
}

static bool make_tiny(struct searching *searching, struct record *probe)
{
	struct search *search = searching->search;
	enum cursor_step step = search->grader->sources->next_input(searching->cursor, probe);

	search->has_tried_all = step == CURSOR_END;
	return step == CURSOR_INPUT;
}

static bool make_changed(struct search *search, struct parents *parents, uint64_t draw,
                         struct record *probe)
{
	return parents->count > 0 && search->grader->sources->make_changed(
					     pick_parent(parents, &search->tally), draw, probe);
}

static bool make_from_source(struct searching *searching, uint64_t draw, struct record *probe)
{
	struct search *search = searching->search;

	switch (present_source(searching)) {
	case TINY_INPUTS: return make_tiny(searching, probe);
	case RANDOM_INPUTS:
		return search->grader->sources->make_random(search->example, draw, probe);
	case CHANGES: return make_changed(search, &search->made, draw, probe);
	default: return make_changed(search, &search->own, draw, probe);
	}
}

static enum draw make_next(uint64_t draw, struct record *probe, void *context)
{
	struct searching *searching = context;
	struct phrase name = {0};

	if (searching->search->has_tried_all || now() >= searching->end_time)
		return DRAW_END;
	if (searching->empty_draws == MAX_EMPTY_DRAWS)
		end_turn(searching);
	searching->empty_draws++;
	if (!make_from_source(searching, draw, probe))
		return DRAW_EMPTY;
	phrase_add(&name, "input %zu of the search (%s)", searching->admitted + 1,
	           source_names[present_source(searching)]);
	set_record_name(probe, name.text);
	return DRAW_MADE;
}

static bool admit_next(const struct entry *probe, void *context)
{
	struct searching *searching = context;

	(void)probe;
	searching->admitted++;
	end_turn(searching);
	return true;
}

/* The time is checked between runs, so that a run that never ends still gets its TIME. */
static bool take_next(struct entry *probe, void *context)
{
	struct searching *searching = context;
	struct search *search = searching->search;

	search->tried++;
	if (!searching->take(probe, searching->context))
		return false;
	keep_if_rare(search, &search->made, probe);
	return now() < searching->end_time;
}

void run_search(struct search *search, struct contest *contest, double seconds, take_function *take,
                void *context)
{
	const struct sources *sources = search->grader->sources;
	struct searching searching = {
		.search = search,
		.cursor = sources->new_cursor(search->example),
		.end_time = now() + seconds,
		.take = take,
		.context = context,
	};
	const struct probing probing = {
		.contest = contest,
		.grader = search->grader,
		.activity = "searching, input",
		.batch_size = BATCH_SIZE,
		.seen = &search->seen,
		.make = make_next,
		.admit = admit_next,
		.take = take_next,
		.context = &searching,
	};

	try_probes(&probing);
	sources->free_cursor(searching.cursor);
	if (search->tried < searching.admitted)
		search->has_tried_all = false;
}

void free_search(struct search *search)
{
	free_seen(&search->seen);
	free_tally(&search->tally);
	free_parents(&search->own);
	free_parents(&search->made);
	free_record(&search->spare);
}
