#include "stream/stream.h"

#include <errno.h>

#include "lib/escape.h"
#include "lib/reader.h"

enum {
	LONGEST_LINE = MAX_PIECES + 100,
	MAX_BEFORE_STREAM = 16 << 20, /* bytes to search for the first record of a file */
};

struct stream {
	const struct consumer *consumer;
	struct reader reader;
	struct buffer path;
	struct record record;
	struct decoder decoder;
	enum { BETWEEN, INSIDE, AFTER_ERROR } place;
	bool had_record, stopped, any_failed;
	size_t skipped;
};

static void deliver(struct stream *stream)
{
	struct error *error = &stream->decoder.error;

	stream->place = has_error(error) ? AFTER_ERROR : BETWEEN;
	if (has_error(error))
		fail_record(&stream->record, buffer_text(&stream->path), error);
	clear_error(error);
	stream->stopped = !stream->consumer->take(&stream->record, stream->consumer->context);
	stream->any_failed |= stream->record.failed;
}

/* Delivers the error just noted, in the record that it breaks or else in one of its own. */
static void deliver_error(struct stream *stream)
{
	if (stream->place != INSIDE) {
		start_record(&stream->record, NULL);
		stream->record.name.length = 0;
		buffer_add_text(&stream->record.name, buffer_span(&stream->path));
		stream->record.case_number = 1;
	}
	deliver(stream);
}

static void missing_end(struct stream *stream)
{
	struct decoder *decoder = &stream->decoder;

	set_error(&decoder->error, decoder->line, 0, "the record from line %zu has no 'end'",
	          decoder->first_line);
	deliver(stream);
}

/* Drops a line that cannot be held, so that the records after it are still read. */
static void drop_line(struct stream *stream, const char *reason)
{
	struct reader *reader = &stream->reader;
	const char *newline = NULL;

	stream->decoder.line++;
	if (stream->place != AFTER_ERROR) {
		set_error(&stream->decoder.error, stream->decoder.line, 0, "%s", reason);
		deliver_error(stream);
	}
	reader->error_number = 0;
	reader->ended = !stream->had_record || stream->stopped;
	do
		reader->start = reader->window.length;
	while (reader_fill(reader) &&
	       !(newline = memchr(unread(reader).data, '\n', unread(reader).length)));
	if (newline)
		reader->start = (size_t)(newline + 1 - reader->window.data);
}

/* Reads until a line is whole, and returns its end; NULL if there is none. */
static const char *fill_line(struct stream *stream)
{
	struct reader *reader = &stream->reader;

	for (size_t searched = 0;;) {
		struct span rest = unread(reader);
		const char *newline = memchr(rest.data + searched, '\n', rest.length - searched);
		const char *error = NULL;

		if (newline)
			return newline;
		if (!stream->had_record && memchr(rest.data + searched, 0, rest.length - searched))
			error = "binary data, not a grid stream; for an image, start the pipeline "
				"with gridparse -k";
		else if (rest.length > LONGEST_LINE)
			error = "the line is too long: " PIECES_LIMIT;
		else if (reader_fill(reader))
			searched = rest.length;
		else if (reader->error_number == ENOMEM && rest.length)
			error = OUT_OF_MEMORY;
		else
			return rest.length ? reader->window.data + reader->window.length : NULL;
		if (error) {
			drop_line(stream, error);
			searched = 0;
		}
	}
}

static inline bool next_line(struct stream *stream, struct span *line)
{
	struct reader *reader = &stream->reader;
	struct span rest = unread(reader);
	const char *end = memchr(rest.data, '\n', rest.length);

	if (!end && !(end = fill_line(stream)))
		return false;
	*line = span_between(unread(reader).data, end);
	reader->start += line->length + (line->length < unread(reader).length);
	stream->decoder.line++;
	if (line->length && end[-1] == '\r')
		line->length--;
	return true;
}

static void stray_line(struct stream *stream, struct span line)
{
	struct decoder *decoder = &stream->decoder;
	bool is_comment = trim_end(line).length == 0 || line.data[0] == '#';

	if (stream->place == BETWEEN && !is_comment) {
		if (stream->had_record)
			set_error(&decoder->error, decoder->line, 0,
			          "expected 'grid' to start a record, not '%s'",
			          excerpt(line).text);
		else
			set_error(&decoder->error, decoder->line, 0,
			          "not a grid stream; parse it first: gridparse FILE | %s",
			          program_name);
		deliver_error(stream);
	}
	if (stream->place == AFTER_ERROR && !stream->had_record)
		stream->skipped += line.length + 1;
}

static inline void take_line(struct stream *stream, struct span line)
{
	struct decoder *decoder = &stream->decoder;
	struct span fields = line;

	if (stream->place != INSIDE && take_text(&fields, "\xef\xbb\xbf"))
		line = fields;
	if (take_text(&fields, "grid ")) {
		if (stream->place == INSIDE)
			missing_end(stream);
		decode_header(decoder, fields);
		stream->place = INSIDE;
		stream->had_record = true;
	} else if (stream->place != INSIDE) {
		stray_line(stream, line);
	} else if (span_is(trim_end(line), "end")) {
		decode_end(decoder);
		deliver(stream);
	} else {
		decode_line(decoder, line);
		stream->reader.start += decode_usual_lines(decoder, unread(&stream->reader));
	}
}

static void read_stream(struct stream *stream, const char *path)
{
	struct span line;

	stream->path.length = stream->skipped = stream->decoder.line = 0;
	stream->place = BETWEEN;
	stream->had_record = false;
	add_escaped(&stream->path, span_of(path));
	reader_open(&stream->reader, path);
	while (!stream->stopped && stream->skipped < MAX_BEFORE_STREAM && next_line(stream, &line))
		take_line(stream, line);
	reader_close(&stream->reader);

	if (stream->stopped)
		return;
	if (stream->reader.error_number) {
		set_error(&stream->decoder.error, 0, 0, "%s", reader_error_text(&stream->reader));
		deliver_error(stream);
	} else if (stream->place == INSIDE) {
		missing_end(stream);
	}
}

bool read_streams(const char *const *paths, const struct consumer *consumer)
{
	struct stream stream = {.consumer = consumer};

	stream.decoder.record = &stream.record;
	stream.decoder.consumer = consumer;
	for (; *paths && !stream.stopped; paths++)
		if (!consumer->is_silent && refuse_own_output(*paths))
			stream.any_failed = true;
		else
			read_stream(&stream, *paths);
	free_record(&stream.record);
	buffer_free(&stream.path);
	buffer_free(&stream.reader.window);
	return !stream.any_failed;
}
