/* The lines that give a number for each cell of a row. */
#ifndef STREAM_MATRIX_LINES_H
#define STREAM_MATRIX_LINES_H

#include "grid/matrix.h"
#include "stream/decoder.h"

/* Adds a row of numbers and dashes, from a line with this tag. */
bool read_values(struct decoder *decoder, const char *tag, struct span fields,
                 struct matrix *matrix);

/* The lines of one of the kind's tags, which have cols cells, cover the grid. */
bool check_shape(struct decoder *decoder, size_t tag, size_t cols);

/* These write none in place of NO_VALUE. */
void put_value(struct writer *out, double value, bool fractional, const char *none);
void put_values(struct writer *out, const struct matrix *matrix, size_t row, char separator,
                const char *none);
void put_matrix(struct writer *out, const char *prefix, const struct matrix *matrix,
                const char *none);

#endif
