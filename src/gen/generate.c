#include "gen/generate.h"

#include <inttypes.h>

#include "lib/phrase.h"

/* Adds the word in such a way that a shell reads it back as it is. */
static void add_shell_word(struct buffer *command, const char *word)
{
	static const char plain[] =
		"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
	bool needs_quotes = word[strspn(word, plain)] != '\0';
	struct span quote = span_of(needs_quotes ? "'" : "");

	buffer_add_text(command, quote);
	for (; *word; word++) {
		struct span byte = span_between(word, word + 1);

		buffer_add_text(command, *word == '\'' ? span_of("'\"'\"'") : byte);
	}
	buffer_add_text(command, quote);
}

/* The name of an input is the command that writes it alone. */
static void name_input(struct record *record, const struct selection *selection, uint64_t index)
{
	struct phrase start = {.text = "gridgen"};
	struct buffer command = {0};

	if (selection->is_exam)
		phrase_add(&start, " -x");
	phrase_add(&start, " -s %" PRIu64 " -i %" PRIu64, selection->seed, index);
	if (selection->size.rows)
		phrase_add(&start, " -z %zu,%zu", selection->size.rows, selection->size.cols);
	phrase_add(&start, selection->form_path ? " -f " : " ");
	buffer_add_text(&command, span_of(start.text));
	add_shell_word(&command, selection->form_path ? selection->form_path : record->kind->name);
	set_record_name(record, buffer_text(&command));
	buffer_free(&command);
}

void add_aim(struct record *record, const char *aim)
{
	buffer_add_text(&record->extras, span_of("aim "));
	buffer_add_text(&record->extras, span_of(aim));
	buffer_add_text(&record->extras, span_of("\n"));
}

static uint64_t count_inputs(const struct question *question)
{
	return question->last_index ? question->last_index - question->index + 1 : 1;
}

/* The offset becomes the place of the input among those of its question. */
static const struct question *find_question(const struct exam *exam, uint64_t *offset)
{
	const struct question *question = exam->questions;

	while (*offset >= count_inputs(question)) {
		*offset -= count_inputs(question);
		question++;
	}
	return question;
}

static const char *aim_in_table(const struct selection *selection, uint64_t index)
{
	uint64_t offset = index - 1;

	return find_question(selection->settings, &offset)->aim;
}

static void make_from_table(const struct selection *selection, uint64_t index,
                            struct record *record)
{
	const struct exam *exam = selection->settings;
	uint64_t offset = index - 1;
	const struct question *question = find_question(exam, &offset);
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
		exam->generator->make(&maker);
}

static void make_from_series(const struct selection *selection, uint64_t index,
                             struct record *record)
{
	const struct exam *exam = selection->settings;
	struct maker maker = series_maker(record, selection->seed, index);

	maker.size = selection->size;
	exam->generator->make(&maker);
}

void select_exam(struct selection *selection, const struct exam *exam)
{
	selection->kind = exam->generator->kind;
	selection->make = selection->is_exam ? make_from_table : make_from_series;
	selection->aim = aim_in_table;
	selection->settings = exam;
	for (const struct question *question = exam->questions; question->aim; question++)
		selection->exam_length += count_inputs(question);
}

void make_selected(const struct selection *selection, uint64_t index, struct record *record)
{
	start_record(record, selection->kind);
	name_input(record, selection, index);
	selection->make(selection, index, record);
}

void generate(const struct selection *selection, uint64_t first, uint64_t last)
{
	struct record record = {0};

	for (uint64_t index = first; index <= last; index++) {
		make_selected(selection, index, &record);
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
