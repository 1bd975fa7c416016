/* Who is in a class and how each is getting on: those who are connected, those whose work is in
 * the folder, and those who are only on the roster. */
#pragma once

#include "class/server.h"

enum student_state {
    STUDENT_WORKING,
    STUDENT_ASKING, /* their hand is up */
    STUDENT_STUCK,
    STUDENT_DONE,
    STUDENT_AWAY,
    STUDENT_ABSENT,
    STUDENT_IN_CONTROL,
    STUDENT_DRIVING,
    STUDENT_STATES,
};

/* It borrows from the server, and lasts until that next serves. */
struct listed_student {
    uint64_t id;                 /* it stays the same while the list changes round it; never 0 */
    const char *user;            /* NULL for one who is absent */
    const char *name;            /* their own choice, or else the roster's; may be empty */
    const struct member *member; /* NULL unless lessons are collected */
    const struct connection *connection; /* NULL unless they are connected */
    enum student_state state;
    double asked_at;
    bool is_unlisted; /* there is a roster, and they fit no one on it, or several */
};

struct class_list {
    struct listed_student *items; /* the caller frees these */
    int count;
};

struct class_list class_list_make(const struct server *server);

/* The place of the student with that id, or -1. */
int class_list_find(const struct class_list *list, uint64_t id);
int class_list_count(const struct class_list *list, enum student_state state);
