/*
 * Fuzzes forms. The bytes before the first NUL are a form, and the rest is a file to read with it.
 * A few inputs are also listed, made, changed and shrunk, and each of those must fit it.
 */
#include <stdlib.h>

#include "form/fit.h"
#include "formgen/largest.h"
#include "formgen/make.h"
#include "guess/guess.h"
#include "scratch.h"

static bool parse(struct form *form, struct span text)
{
	struct error error = {0};

	for (size_t number = 1; text.length; number++)
		if (!add_form_line(form, take_until(&text, '\n'), number, &error))
			return false;
	return parse_form(form, &error) && check_form(form, &error);
}

static void read_file(const struct form *form, struct span file, bool is_strict)
{
	struct parse_options options = {
		.guesser = &contest_guesser,
		.syntax = &custom_syntax,
		.settings = form,
		.strict = is_strict,
	};
	paths input = store_input((const uint8_t *)file.data, file.length);

	start_capture();
	enum status status = parse_files(input, &options);
	paths stream = end_capture();

	if (status == STATUS_DONE)
		require_sound_stream(stream);
}

static void require_fit(struct record *record)
{
	struct error error = {0};

	if (!fit_text(&custom_of(record)->form, &custom_of(record)->input, &error))
		abort();
}

static enum reply fails_at_times(struct record *candidate, void *context)
{
	enum { MAX_RUNS = 12 };
	size_t *runs = context;

	require_fit(candidate);
	++*runs;
	if (*runs > MAX_RUNS)
		return GIVE_UP;
	return *runs % 3 == 0 ? STILL_FAILS : DIFFERS;
}

static void list_inputs(const struct record *like)
{
	enum { MAX_LISTED = 3 };
	struct cursor *cursor = custom_sources.new_cursor(like);
	struct record record = {0};

	for (size_t i = 0; i < MAX_LISTED; i++) {
		start_record(&record, &custom_kind);
		if (custom_sources.next_input(cursor, &record) == CURSOR_INPUT)
			require_fit(&record);
	}
	custom_sources.free_cursor(cursor);
	free_record(&record);
}

static void change_input(const struct record *parent, uint64_t seed)
{
	struct record record = {0};

	start_record(&record, &custom_kind);
	if (custom_sources.make_changed(parent, seed, &record))
		require_fit(&record);
	start_record(&record, &custom_kind);
	if (custom_grader.pick_case(parent, seed % 2, &record))
		require_fit(&record);
	free_record(&record);
}

static void make_and_shrink(const struct form *form, uint64_t seed)
{
	enum { MAX_BYTES = 500, MAX_TRIES = 10 };
	struct random random = {.state = seed};
	struct plan plan = random_plan(&random, seed % 2 ? SIDE_SMALL : SIDE_OF_LARGEST);
	int64_t *largest = find_largest(form);
	struct record record = {0};
	struct setbacks setbacks = {0};
	size_t runs = 0;

	plan.max_bytes = MAX_BYTES;
	plan.largest = largest;
	plan.sorting = seed % 3 == 0 ? SORTED_FALLING : UNSORTED;
	start_record(&record, &custom_kind);
	struct custom *custom = custom_of(&record);

	copy_form(&custom->form, form);
	if (make_input(&custom->input, &custom->form, &plan, random, MAX_TRIES, &setbacks)) {
		require_fit(&record);
		change_input(&record, seed);
		list_inputs(&record);
		shrink(&record, shrink_custom, fails_at_times, &runs);
	}
	free(largest);
	free_record(&record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct span file = {.data = (const char *)data, .length = size};
	struct span text = take_until(&file, '\0');
	struct form form = {.path = "form"};

	if (parse(&form, text)) {
		warn_of_slips(&form);
		read_file(&form, file, false);
		read_file(&form, file, true);
		make_and_shrink(&form, size);
	}
	free_form(&form);
	return 0;
}
