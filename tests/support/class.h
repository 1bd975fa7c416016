/* A whole class inside the test's own process, over a real socket in the scratch folder. */
#pragma once

#include "ui/classroom.h"
#include "ui/visit.h"

#define CLASS_SOCKET "class.sock"

/* NULL while no class is open. */
extern struct classroom *teacher;

/* The name of the account that the next guest comes from. */
extern const char *next_account;

/* Each ends the class before, if there is one, and leaves its students waiting. */
void class_share(const char *preset, const char *changes);
void class_teach(const char *lesson);
void class_end(void);

/* cmocka's tear-down: sends the students home too. */
int class_dismiss(void **state);

/* Returns once it is in or refused. `kiosk_name` is NULL for a student with an own account. */
struct visit *class_join(const char *account, const char *kiosk_name);
void class_leave(struct visit *visit);

/* Lets everyone talk until all that was to be said has arrived. No time has to pass. */
void class_settle(void);

/* Each letter is a key, and U D L R after a ^ are the arrows. These return the screen at 80x24. */
const char *teacher_press(const char *keys);
const char *student_press(struct visit *visit, const char *keys);
