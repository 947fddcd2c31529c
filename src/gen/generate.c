#include "gen/generate.h"

#include <inttypes.h>

#include "lib/phrase.h"

/* The name of an input is the command that writes it alone. */
static void name_input(struct record *record, const struct selection *selection, uint64_t index)
{
	struct phrase command = {.text = "gridgen"};

	if (selection->is_exam)
		phrase_add(&command, " -x");
	phrase_add(&command, " -s %" PRIu64 " -i %" PRIu64, selection->seed, index);
	if (selection->size.rows)
		phrase_add(&command, " -z %zu,%zu", selection->size.rows, selection->size.cols);
	phrase_add(&command, " %s", record->kind->name);
	set_record_name(record, command.text);
}

static void add_aim(struct record *record, const char *aim)
{
	buffer_add_text(&record->extras, span_of("aim "));
	buffer_add_text(&record->extras, span_of(aim));
	buffer_add_text(&record->extras, span_of("\n"));
}

static uint64_t count_inputs(const struct question *question)
{
	return question->last_index ? question->last_index - question->index + 1 : 1;
}

uint64_t exam_length(const struct selection *selection)
{
	uint64_t length = 0;

	for (const struct question *question = selection->exam->questions; question->aim;
	     question++)
		length += count_inputs(question);
	return length;
}

static void make_from_table(const struct selection *selection, uint64_t index,
                            struct record *record)
{
	const struct generator *generator = selection->exam->generator;
	const struct question *question = selection->exam->questions;
	uint64_t offset = index - 1;

	while (offset >= count_inputs(question)) {
		offset -= count_inputs(question);
		question++;
	}
	uint64_t seed = question->seed ? question->seed : selection->seed;
	uint64_t series_index = question->index ? question->index + offset : 1;
	struct maker maker = series_maker(record, seed, series_index);

	maker.size = question->size;
	maker.text = question->text;
	/* The aim comes first, because a long list writes records while it is being made. */
	add_aim(record, question->aim);
	if (question->make)
		question->make(&maker);
	else
		generator->make(&maker);
}

static void make_from_series(const struct selection *selection, uint64_t index,
                             struct record *record)
{
	const struct generator *generator = selection->exam->generator;
	struct maker maker = series_maker(record, selection->seed, index);

	maker.size = selection->size;
	generator->make(&maker);
}

void generate(const struct selection *selection, uint64_t first, uint64_t last)
{
	struct record record = {0};

	for (uint64_t index = first; index <= last; index++) {
		start_record(&record, selection->exam->generator->kind);
		name_input(&record, selection, index);
		if (selection->is_exam)
			make_from_table(selection, index, &record);
		else
			make_from_series(selection, index, &record);
		write_record(&record);
	}
	free_record(&record);
}

void make_probe(const struct generator *generator, uint64_t draw, struct record *record)
{
	struct maker maker = probe_maker(record, draw);

	start_record(record, generator->kind);
	if (generator->make_probe)
		generator->make_probe(&maker);
	else
		generator->make(&maker);
}
