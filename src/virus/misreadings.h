/* The usual misreadings of the virus puzzle, and what a program prints with each of them. */
#ifndef VIRUS_MISREADINGS_H
#define VIRUS_MISREADINGS_H

#include "virus/virus.h"

/* Copies the campus as it was at the start. */
void copy_virus(struct virus *to, const struct virus *from);

/* This is the grader's misread function. */
bool misread_virus(size_t which, const struct record *record, struct misreading *misreading);

#endif
