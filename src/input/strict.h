/* gridparse -s: one input, in the contest's exact bytes and limits. It reads the raw lines. */
#ifndef INPUT_STRICT_H
#define INPUT_STRICT_H

#include "input/parser.h"

/* The line has been ASCII up to the offset, so its bytes are its columns. */
#define FAIL_BYTE(parser, offset, ...)                                                             \
	FAIL(&(parser)->text.error, (parser)->text.number, (offset) + 1, __VA_ARGS__)

/* A number in a header, with the contest's limits on it. */
struct header_field {
	const char *name;
	uint64_t min, max;
};

bool read_strictly(struct parser *parser);

/* In these three, the rule tells the user what would be right. The data must end at the offset. */
bool check_line_end(struct parser *parser, size_t offset, const char *rule);
bool read_fields(struct parser *parser, const struct header_field *fields, size_t count,
                 uint64_t *values, const char *rule);
bool read_exact_rows(struct parser *parser, size_t rows, size_t cols, const char *symbols,
                     const char *rule);

/* Moves to the next line. If there is none, the error says what should have been there. */
bool need_line(struct parser *parser, const char *what);
bool check_file_end(struct parser *parser);

#endif
