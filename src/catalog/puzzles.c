#include "catalog/puzzles.h"

#include "blocks/blocks.h"
#include "custom/custom.h"
#include "maze/maze.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

const struct puzzle all_puzzles[] = {
	{
		.kind = &mirror_kind,
		.syntax = &mirror_syntax,
		.text_formats = &mirror_text_formats,
		.pictures = &mirror_pictures,
		.exam = &mirror_exam,
		.grader = &mirror_grader,
	},
	{
		.kind = &blocks_kind,
		.syntax = &blocks_syntax,
		.text_formats = &blocks_text_formats,
		.pictures = &blocks_pictures,
		.exam = &blocks_exam,
		.grader = &blocks_grader,
	},
	{
		.kind = &virus_kind,
		.syntax = &virus_syntax,
		.text_formats = &virus_text_formats,
		.pictures = &virus_pictures,
		.exam = &virus_exam,
		.grader = &virus_grader,
	},
	{
		.kind = &maze_kind,
		.syntax = &maze_syntax,
		.text_formats = &maze_text_formats,
		.pictures = &maze_pictures,
	},
	{
		.kind = &custom_kind,
		.text_formats = &custom_text_formats,
		.grader = &custom_grader,
	},
	{.kind = NULL},
};
