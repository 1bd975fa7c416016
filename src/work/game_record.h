/* What a home folder keeps of a preset's game: the last design, and the best scores.
 * docs/games.md has the format. */
#pragma once

#include "scene/scene.h"

#define GAME_RECORD_FORMAT 1

/* Start it as {0}. */
struct game_record {
    struct lines design; /* changes, with the looks, as this window last read or wrote them */
    struct lines bests;  /* as lesson/score_line.h spells them, the highest first */
};

/* Keeps the line if it is a best score. A driven game has a best for each
 * setting of its controls, and any other game has only one. */
void game_record_add(struct game_record *record, const struct challenge *challenge,
                     const char *line);

/* The best that counts for this scene as it is tuned, or NULL. */
const char *game_record_best(const struct game_record *record, const struct scene *scene);

/* Adds what the folder has for this game. After the game has been edited, only the design is taken.
 * False if the file is there and cannot be read. */
bool game_record_load(struct game_record *record, const char *folder, const struct scene *scene,
                      struct problem *problem);

/* Locks the folder and writes. What another window has put there stays: its best scores, and each
 * part of the design that is the same in `design` as in the record. A file that cannot be read is
 * left alone. */
bool game_record_save(struct game_record *record, const struct lines *design, const char *folder,
                      const struct scene *scene, struct problem *problem);

void game_record_free(struct game_record *record);
