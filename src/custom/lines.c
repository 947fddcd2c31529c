/* The stream lines of a custom record. */
#include "custom/custom.h"
#include "form/fit.h"
#include "stream/decoder.h"

enum { FORM_TAG, LINE_TAG };

static bool read_form_line(struct decoder *decoder, struct span fields)
{
	struct custom *custom = custom_of(decoder->record);

	return add_form_line(&custom->form, fields, decoder->line, &decoder->error);
}

static bool read_input_line(struct decoder *decoder, struct span fields)
{
	struct buffer *text = &custom_of(decoder->record)->input.text.bytes;

	if (!buffer_append(text, fields) || !buffer_append(text, span_of("\n")))
		return REFUSE(decoder, OUT_OF_MEMORY);
	return true;
}

bool set_custom(struct record *record, const struct form *form, struct span text)
{
	struct custom *custom = custom_of(record);
	struct error error = {0};

	copy_form(&custom->form, form);
	custom->input.text.bytes.length = 0;
	put_span(&custom->input.text, text);
	return fit_text(&custom->form, &custom->input, &error);
}

static bool parse_record(struct decoder *decoder, struct error *error)
{
	struct custom *custom = custom_of(decoder->record);

	if (custom->form.statement_count == 0)
		return FAIL(error, decoder->first_line, 0, "the record has no 'form' line");
	if (!parse_form(&custom->form, error))
		return false;
	if (fit_text(&custom->form, &custom->input, error))
		return true;
	bool is_in_record = error->line > 0 && error->line <= decoder->own[LINE_TAG].count;

	error->line = is_in_record ? line_of(decoder, LINE_TAG, error->line - 1) : decoder->line;
	return false;
}

/* In an older stream, a line of numbers may start with a name that is now the word of a rule. */
static bool check_record(struct decoder *decoder)
{
	struct error error = {0}, error_as_older = {0};

	if (parse_record(decoder, &error))
		return true;
	custom_of(decoder->record)->form.has_only_keyword_rules = true;
	return parse_record(decoder, &error_as_older) ||
	       FAIL(&decoder->error, error.line, error.column, "%s", error.text);
}

static void put_tagged_lines(struct writer *out, const char *tag, struct span lines)
{
	while (lines.length) {
		put_text(out, tag);
		put_span(out, take_until(&lines, '\n'));
		put_char(out, '\n');
	}
}

static void write_lines(struct writer *out, const struct record *record)
{
	const struct custom *custom = custom_of(record);

	put_tagged_lines(out, "form ", buffer_span(&custom->form.text));
	put_tagged_lines(out, "line ", input_text(&custom->input));
}

static void clear(struct record *record)
{
	struct custom *custom = custom_of(record);

	free_form(&custom->form);
	custom->input.text.bytes.length = 0;
	clear_input(&custom->input);
}

static void release(struct record *record)
{
	struct custom *custom = custom_of(record);

	free_form(&custom->form);
	free_input(&custom->input);
}

const struct kind custom_kind = {
	.name = "custom",
	.size = sizeof(struct custom),
	.tags[FORM_TAG] = {.name = "form",
                           .fields = "TEXT",
                           .read = read_form_line,
                           .repeats = true},
	.tags[LINE_TAG] = {.name = "line",
                           .fields = "TEXT",
                           .read = read_input_line,
                           .repeats = true},
	.check = check_record,
	.write = write_lines,
	.clear = clear,
	.release = release,
};
