/* `assign = SETTING FROM TO`: a value of their own for each student. */
#pragma once

#include "scene/target.h"

/* A student on their own has a number up to this one. In a class they count from 1. */
#define STUDENT_NUMBERS 1000

struct assignment {
    char key[WORD_ROOM]; /* empty for none */
    double from;
    double to;
    bool is_whole;
};

/* Both ends have to suit the setup. */
bool assignment_read(struct assignment *assignment, const struct setup *setup, char *typed,
                     struct problem *problem);

/* The change for one student, for the caller to free. The first two get the ends, and each later
 * one halves a widest gap. No value comes twice until all have been given out. */
char *assignment_change(const struct assignment *assignment, int student_number);
