/* The json format: an object for each answer, on a line of its own. */
#ifndef OUTPUT_JSON_H
#define OUTPUT_JSON_H

#include "output/format.h"

/* Opens an object, and writes the keys that every kind has. */
void open_json_object(struct writer *out, const struct record *record);
void close_json_object(struct writer *out);

/* Writes a comma and the key. The caller writes the value. */
void put_json_key(struct writer *out, const char *key);

/* Each of these writes a comma, a key and a value. A value that does not exist is null. */
void put_json_number(struct writer *out, const char *key, uint64_t number);
void put_json_optional(struct writer *out, const char *key, bool exists, uint64_t number);
void put_json_position(struct writer *out, const char *key, bool exists, struct position at);
void put_json_size(struct writer *out, const struct grid *grid);
void put_json_rows(struct writer *out, const char *key, const struct grid *grid);
void put_json_matrix(struct writer *out, const char *key, const struct matrix *matrix);

/* Writes "[row,column", so that the caller may add to the array before closing it. */
void open_json_position(struct writer *out, struct position at);

void put_failed_json(struct view *view, const struct record *record);

#endif
