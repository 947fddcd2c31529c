/* What the names of a test's files say. */
#ifndef TESTSET_NAMES_H
#define TESTSET_NAMES_H

#include "lib/buffer.h"

#define TEST_NAMES "1.in and 1.out or 1.ans, input1.txt and output1.txt, or 01 and 01.a"

/* Finds the answer file of an input file. The words in the path's fixed bytes do not count. */
bool find_answer(const char *input, size_t fixed_bytes, struct buffer *answer);

/* Returns whether the name ends in .in, in any letter case. */
bool has_input_suffix(const char *path);

/* A broken link is a file too, so that it is named as unreadable. */
bool file_exists(const char *path);

/* Writes the path with the numbers of the other path, which must have as many numbers. */
void renumber_path(const char *path, const char *other, struct buffer *result);

/* Orders two paths as strcmp does, but with numbers by their values. */
int compare_paths(const char *one, const char *other);

/* Orders two paths as if all numbers were the same. */
int compare_without_numbers(const char *one, const char *other);

#endif
