/*
 * The four searches. Each solves every trip of a maze, and fills in its times if they are wanted.
 * Each returns false if memory runs out.
 */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "maze/rules.h"

/* This is for four neighbours and no bend, where every cell has this cost. */
bool search_by_flood(struct maze *maze, double cost);

/* This is for eight neighbours and equal costs. It takes neither many ends nor times. */
bool search_by_jumps(struct maze *maze);

/* This is for four neighbours and no bend, where every cost is whole and at most this. */
enum { MAX_BUCKET_COST = 255 };
bool search_by_buckets(struct maze *maze, struct cost_range costs);

/* This is for any maze. */
bool search_by_dijkstra(struct maze *maze, struct cost_range costs);

#endif
