#include "stream/decoder.h"

#include "lib/escape.h"
#include "lib/scan.h"

bool take_pair(struct span *fields, uint64_t pair[static 2])
{
	return take_number(fields, &pair[0]) && take_text(fields, " ") &&
	       take_number(fields, &pair[1]);
}

size_t line_of(const struct decoder *decoder, size_t tag, size_t nth)
{
	const struct tag_uses *uses = &decoder->own[tag];
	bool are_together = uses->last_line - uses->first_line < uses->count;

	if (nth >= uses->count)
		return decoder->first_line;
	return are_together ? uses->first_line + nth : uses->first_line;
}

static bool read_name(struct decoder *decoder, struct span fields)
{
	add_printable(&decoder->record->name, fields);
	return true;
}

static bool read_case(struct decoder *decoder, struct span fields)
{
	uint64_t number;

	if (!parse_number(trim_end(fields), &number) || number == 0 || number == UINT64_MAX)
		return false;
	decoder->record->case_number = number;
	return true;
}

static bool read_error(struct decoder *decoder, struct span fields)
{
	decoder->record->failed = true;
	add_printable(&decoder->record->message, fields);
	return true;
}

static const struct tag common_tags[MAX_TAGS] = {
	{.name = "name", .fields = "TEXT", .read = read_name},
	{.name = "case", .fields = "NUMBER", .read = read_case},
	{.name = "error", .fields = "TEXT", .read = read_error},
};

/* If the line has this tag, leaves only its fields. */
static inline bool take_tag(struct span *line, const struct tag *tag)
{
	size_t length = 0;

	for (; tag->name[length]; length++)
		if (length == line->length || line->data[length] != tag->name[length])
			return false;
	if (length < line->length && line->data[length++] != ' ')
		return false;
	*line = span_after(*line, length);
	return true;
}

static const struct tag *take_any_tag(struct span *line, const struct tag *tags)
{
	for (size_t i = 0; i < MAX_TAGS && tags[i].name; i++)
		if (take_tag(line, &tags[i]))
			return &tags[i];
	return NULL;
}

static inline void read_fields(struct decoder *decoder, const struct tag *tag,
                               struct tag_uses *uses, struct span fields)
{
	uses->last_line = decoder->line;
	if (uses->count++ == 0)
		uses->first_line = decoder->line;
	if (uses->count > 1 && !tag->repeats)
		set_error(&decoder->error, decoder->line, 0,
		          "'%s' is repeated; the first is on line %zu", tag->name,
		          uses->first_line);
	else if (!tag->read(decoder, fields))
		set_error(&decoder->error, decoder->line, 0, "expected '%s%s%s', not '%s %s'",
		          tag->name, *tag->fields ? " " : "", tag->fields, tag->name,
		          excerpt(fields).text);
}

static void keep_line(struct decoder *decoder, struct buffer *lines, struct span line)
{
	if (has_error(&decoder->error))
		return;
	if (!buffer_append(lines, line) || !buffer_append(lines, span_of("\n")))
		set_error(&decoder->error, decoder->line, 0, OUT_OF_MEMORY);
}

static void check_header(struct decoder *decoder, struct span fields)
{
	struct span rest = trim_end(fields);
	struct span version = take_until(&rest, ' ');
	struct span kind = take_until(&rest, ' ');

	if (version.length && !span_is(version, STREAM_VERSION))
		set_error(&decoder->error, decoder->line, 0,
		          "stream version '%s' is unknown; this release reads version %s",
		          excerpt(version).text, STREAM_VERSION);
	else if (version.length == 0 || kind.length == 0 || rest.length)
		set_error(&decoder->error, decoder->line, 0,
		          "expected 'grid VERSION KIND', not 'grid %s'", excerpt(fields).text);
}

static struct span second_field(struct span fields)
{
	take_until(&fields, ' ');
	return take_until(&fields, ' ');
}

void decode_header(struct decoder *decoder, struct span fields)
{
	struct record *record = decoder->record;
	struct span kind_name = second_field(trim_end(fields));
	const struct consumer *consumer = decoder->consumer;

	*decoder = (struct decoder){
		.record = record,
		.consumer = consumer,
		.first_line = decoder->line,
		.line = decoder->line,
	};
	start_record(record, consumer->find_kind(kind_name, consumer->context));
	record->name.length = 0;
	record->case_number = 1;
	add_printable(&record->kind_name, kind_name);
	buffer_add_text(&record->verbatim, span_of("grid "));
	keep_line(decoder, &record->verbatim, fields);
	check_header(decoder, fields);
}

/* A row line with an indent or a tab must not pass as an unknown tag, or the row would be lost. */
static bool starts_with_tag(struct span line)
{
	size_t length = range_length(line, '!', '~');

	if (length == line.length)
		return true;

	unsigned char after = (unsigned char)line.data[length];

	return length > 0 && (after == ' ' || after > 0x7f);
}

static void decode_other_line(struct decoder *decoder, struct span line)
{
	struct record *record = decoder->record;
	struct span fields = line;
	const struct tag *tag = take_any_tag(&fields, common_tags);

	keep_line(decoder, &record->verbatim, line);
	if (tag)
		read_fields(decoder, tag, &decoder->common[tag - common_tags], fields);
	else if (!record->kind || is_skipped_line(line))
		return;
	else if (!starts_with_tag(line))
		set_error(&decoder->error, decoder->line, 0, "expected a tag and text, not '%s'",
		          excerpt(line).text);
	else
		keep_line(decoder, &record->extras, line);
}

static inline void decode_own_line(struct decoder *decoder, const struct tag *tag,
                                   struct span fields)
{
	const struct tag *tags = decoder->record->kind->tags;
	bool is_wanted = decoder->consumer->reads_results || !tag->is_result;

	if (is_wanted && !has_error(&decoder->error))
		read_fields(decoder, tag, &decoder->own[tag - tags], fields);
}

/*
 * Whether a line has our form may depend on later lines, such as the size. So a doubtful line waits
 * among the extras until the record ends. Later ones wait too, to keep their order.
 */
static bool must_wait(struct decoder *decoder, const struct tag *tag, struct span fields)
{
	if (!tag->is_ours)
		return false;
	if (!tag->is_ours(decoder, fields))
		decoder->has_doubtful_lines = true;
	return decoder->has_doubtful_lines;
}

void decode_line(struct decoder *decoder, struct span line)
{
	const struct kind *kind = decoder->record->kind;
	struct span fields = trim_end(line);
	const struct tag *tag = kind ? take_any_tag(&fields, kind->tags) : NULL;

	if (tag && !must_wait(decoder, tag, fields))
		decode_own_line(decoder, tag, fields);
	else
		decode_other_line(decoder, line);
}

/* Reads the waiting lines that have our form. The others stay among the extras. */
static void decode_doubtful_lines(struct decoder *decoder)
{
	struct buffer *extras = &decoder->record->extras;
	struct span rest = buffer_span(extras);

	extras->length = 0;
	while (rest.length) {
		struct span line = take_until(&rest, '\n');
		struct span fields = trim_end(line);
		const struct tag *tag = take_any_tag(&fields, decoder->record->kind->tags);

		if (tag && tag->is_ours(decoder, fields)) {
			decode_own_line(decoder, tag, fields);
		} else {
			memmove(extras->data + extras->length, line.data, line.length + 1);
			extras->length += line.length + 1;
		}
	}
}

size_t decode_usual_lines(struct decoder *decoder, struct span text)
{
	const struct kind *kind = decoder->record->kind;

	if (!kind || !kind->read_usual_lines || has_error(&decoder->error))
		return 0;
	return kind->read_usual_lines(decoder, text);
}

void decode_end(struct decoder *decoder)
{
	struct record *record = decoder->record;

	keep_line(decoder, &record->verbatim, span_of("end"));
	if (decoder->has_doubtful_lines)
		decode_doubtful_lines(decoder);
	if (record->kind && record->kind->check && !record->failed && !has_error(&decoder->error))
		record->kind->check(decoder);
}
