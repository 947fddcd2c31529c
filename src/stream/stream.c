#include "stream/stream.h"

#include <errno.h>

#include "lib/escape.h"
#include "lib/reader.h"

enum { MAX_LINE = MAX_PIECES + 100 };

/* The first record of a file must start within this many bytes. */
enum { MAX_BEFORE_STREAM = 16 << 20 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BINARY_DATA                                                                                \
	"binary data, not a grid stream; for an image, start the pipeline with gridparse -k"

enum place {
	BETWEEN,     /* The next line should start a record. */
	INSIDE,      /* A record has started. */
	AFTER_ERROR, /* Lines are skipped in silence until a record starts. */
};

struct stream {
	const struct consumer *consumer;
	struct reader reader;
	struct buffer path;
	struct record record;
	struct decoder decoder;
	enum place place;
	bool had_record, stopped, any_failed;
	size_t skipped; /* The count of bytes that were skipped before the first record. */
};

/* Gives the record to the consumer. If there is an error, the record fails first. */
static void deliver(struct stream *stream)
{
	struct error *error = &stream->decoder.error;

	stream->place = has_error(error) ? AFTER_ERROR : BETWEEN;
	if (has_error(error))
		fail_record(&stream->record, buffer_text(&stream->path), error);
	clear_error(error);
	stream->stopped = !stream->consumer->take(&stream->record, stream->consumer->context);
	if (stream->record.failed)
		stream->any_failed = true;
}

/* Delivers the error that was just set. Outside a record, the error gets a record of its own. */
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

static void deliver_without_end(struct stream *stream)
{
	struct decoder *decoder = &stream->decoder;

	set_error(&decoder->error, decoder->line, 0, "the record from line %zu has no 'end'",
	          decoder->first_line);
	deliver(stream);
}

static void skip_to_next_line(struct reader *reader)
{
	const char *newline = NULL;

	while (!newline) {
		reader->start = reader->window.length;
		if (!reader_fill(reader))
			return;
		newline = memchr(unread(reader).data, '\n', unread(reader).length);
	}
	reader->start = (size_t)(newline + 1 - reader->window.data);
}

/* Drops a line that cannot be held, so that the records after it are still read. */
static void drop_line(struct stream *stream, const char *reason)
{
	struct reader *reader = &stream->reader;

	stream->decoder.line++;
	if (stream->place != AFTER_ERROR) {
		set_error(&stream->decoder.error, stream->decoder.line, 0, "%s", reason);
		deliver_error(stream);
	}
	/* A file that has had no record is no stream, so the rest of it is not read. */
	reader->error_number = 0;
	reader->ended = !stream->had_record || stream->stopped;
	skip_to_next_line(reader);
}

/* Reads until a line is whole, and returns its end. Returns NULL if there are no more lines. */
static const char *fill_line(struct stream *stream)
{
	struct reader *reader = &stream->reader;
	size_t searched = 0;

	for (;;) {
		struct span line = unread(reader);
		struct span fresh = span_after(line, searched);
		const char *newline = memchr(fresh.data, '\n', fresh.length);

		if (newline)
			return newline;
		searched = 0;
		if (!stream->had_record && memchr(fresh.data, '\0', fresh.length))
			drop_line(stream, BINARY_DATA);
		else if (line.length > MAX_LINE)
			drop_line(stream, "the line is too long: " PIECES_LIMIT);
		else if (reader_fill(reader))
			searched = line.length;
		else if (line.length == 0)
			return NULL;
		else if (reader->error_number == ENOMEM)
			drop_line(stream, OUT_OF_MEMORY);
		else
			return reader->window.data + reader->window.length;
	}
}

static inline bool next_line(struct stream *stream, struct span *line)
{
	struct reader *reader = &stream->reader;
	const char *end = memchr(unread(reader).data, '\n', unread(reader).length);

	if (!end)
		end = fill_line(stream);
	if (!end)
		return false;
	*line = span_between(unread(reader).data, end);
	/* The last line of a file may have no newline. */
	reader->start = smaller_of(reader->start + line->length + 1, reader->window.length);
	stream->decoder.line++;
	if (line->length && end[-1] == '\r')
		line->length--;
	return true;
}

/* Takes a line that is outside any record. */
static void take_stray_line(struct stream *stream, struct span line)
{
	struct error *error = &stream->decoder.error;
	size_t number = stream->decoder.line;

	if (stream->place == BETWEEN && !is_skipped_line(line)) {
		if (stream->had_record)
			set_error(error, number, 0, "expected 'grid' to start a record, not '%s'",
			          excerpt(line).text);
		else
			set_error(error, number, 0,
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

	if (stream->place != INSIDE)
		take_text(&line, BYTE_ORDER_MARK);

	struct span fields = line;

	if (take_text(&fields, "grid ")) {
		if (stream->place == INSIDE)
			deliver_without_end(stream);
		decode_header(decoder, fields);
		stream->place = INSIDE;
		stream->had_record = true;
	} else if (stream->place != INSIDE) {
		take_stray_line(stream, line);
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

	stream->path.length = 0;
	stream->skipped = 0;
	stream->decoder.line = 0;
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
		deliver_without_end(stream);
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
