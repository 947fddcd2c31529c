/* The size and row lines, which every kind of grid has. */
#ifndef STREAM_GRID_LINES_H
#define STREAM_GRID_LINES_H

#include "stream/decoder.h"

/* Each such kind's table of tags starts with these. */
enum { TAG_ROW, TAG_SIZE, GRID_TAGS };

bool read_size(struct decoder *decoder, struct span fields);

/* Adds a row, which must be made of the symbols. The rule names them in a message. */
bool read_row(struct decoder *decoder, struct span cells, const char *symbols, const char *rule);

/* Adds the cells of a line with this tag. They must be cols wide, unless cols is 0. */
bool add_cells(struct decoder *decoder, const char *tag, struct span cells, struct grid *grid,
               size_t cols);

/* Checks that there are rows, and that they agree with the size line, if there is one. */
bool check_size(struct decoder *decoder, const struct grid *grid);

void put_size(struct writer *out, const struct grid *grid);

/* Writes each row after the prefix. */
void put_rows(struct writer *out, const char *prefix, const struct grid *grid);

/* Removes a row and a column, which must be within the limits. */
bool take_position(struct decoder *decoder, struct span *fields, struct position *at);
void put_position(struct writer *out, const char *before, struct position at);

/* Writes a tag and a number as a line. */
void put_fact(struct writer *out, const char *tag, uint64_t number);

#endif
