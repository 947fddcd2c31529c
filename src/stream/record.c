#include "stream/record.h"

#include <stdlib.h>

#include "lib/escape.h"
#include "lib/memory.h"

static void free_content(struct record *record)
{
	if (record->content_kind)
		record->content_kind->release(record);
	free(record->content);
}

void start_record(struct record *record, const struct kind *kind)
{
	record->kind = kind;
	record->failed = false;
	record->more = false;
	record->kind_name.length = 0;
	record->message.length = 0;
	record->extras.length = 0;
	record->verbatim.length = 0;
	if (kind && kind != record->content_kind) {
		free_content(record);
		record->content = new_object(kind->size);
		record->content_kind = kind;
	}
	if (kind)
		kind->clear(record);
}

void set_record_name(struct record *record, const char *unescaped)
{
	record->name.length = 0;
	add_escaped(&record->name, span_of(unescaped));
}

static void add_number(struct buffer *to, const char *prefix, uint64_t number)
{
	char digits[NUMBER_ROOM];

	buffer_add_text(to, span_of(prefix));
	buffer_add_text(to, span_between(digits, format_number(digits, number)));
}

void mark_failed(struct record *record, const char *file, const struct error *error)
{
	struct buffer *message = &record->message;

	record->failed = true;
	record->extras.length = 0;
	record->verbatim.length = 0;
	message->length = 0;
	buffer_add_text(message, span_of(file));
	if (error->line)
		add_number(message, ":", error->line);
	if (error->column)
		add_number(message, ":", error->column);
	buffer_add_text(message, span_of(": "));
	if (record->name.length && strcmp(record->name.data, file) != 0) {
		buffer_add_text(message, buffer_span(&record->name));
		buffer_add_text(message, span_of(": "));
	}
	buffer_add_text(message, span_of(error->text));
}

void say_why_failed(const struct record *record)
{
	flush_records(); /* On a terminal, the earlier answers must come before the message. */
	say("%s", record->message.data);
}

void fail_record(struct record *record, const char *file, const struct error *error)
{
	mark_failed(record, file, error);
	say_why_failed(record);
}

void write_record_start(const struct record *record)
{
	struct writer *out = &standard_output;

	put_text(out, "grid " STREAM_VERSION " ");
	put_text(out, record_kind_name(record));
	put_text(out, "\nname ");
	put_text(out, record_name(record));
	put_char(out, '\n');
	if (record->case_number > 1) {
		put_text(out, "case ");
		put_number(out, record->case_number);
		put_char(out, '\n');
	}
	if (!record->failed) {
		put_span(out, buffer_span(&record->extras));
		record->kind->write(out, record);
	}
}

void write_record_end(const struct record *record)
{
	struct writer *out = &standard_output;

	if (record->failed)
		put_format(out, "error %s\n", buffer_text(&record->message));
	else if (record->kind->write_result)
		record->kind->write_result(out, record);
	put_text(out, "end\n");
	end_record();
}

void write_record(const struct record *record)
{
	write_record_start(record);
	write_record_end(record);
}

void free_record(struct record *record)
{
	buffer_free(&record->kind_name);
	buffer_free(&record->name);
	buffer_free(&record->message);
	buffer_free(&record->extras);
	buffer_free(&record->verbatim);
	free_content(record);
	*record = (struct record){0};
}

void swap_contents(struct record *one, struct record *other)
{
	char *mine = one->content;
	char *theirs = other->content;

	for (size_t i = 0; i < one->kind->size; i++) {
		char byte = mine[i];

		mine[i] = theirs[i];
		theirs[i] = byte;
	}
}

void add_title(struct buffer *title, const struct record *record)
{
	buffer_add_text(title, span_of(record_name(record)));
	if (record->case_number > 1)
		add_number(title, ", case ", record->case_number);
}

struct span record_aim(const struct record *record)
{
	for (struct span rest = buffer_span(&record->extras); rest.length;) {
		struct span line = take_until(&rest, '\n');

		if (take_text(&line, "aim "))
			return line;
	}
	return span_of("");
}
