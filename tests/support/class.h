/* A whole class inside the test's own process, over real sockets in the scratch folder. It paces
 * itself as the program does, by the test's clock. */
#pragma once

#include "support/screen.h"

#define CLASS_SOCKET "class.sock"

/* The host that was opened last; NULL while no class is open. */
extern struct ui *teacher;

/* The name of the account that the next guest comes from. */
extern const char *next_account;

/* Each ends the class before, if there is one, and leaves its students waiting. */
void class_share(const char *preset, const char *changes);
void class_teach(const char *lesson);
void class_end(void);

/* A second host, which collects into the same folder. Students who join from now on go to it. */
void class_teach_beside(const char *lesson);

/* Makes the other of the two hosts the teacher. */
void class_swap_hosts(void);

/* cmocka's tear-down: sends the students home too. */
int class_dismiss(void **state);
#define CLASS_TEST(name) cmocka_unit_test_teardown(name, class_dismiss)

/* Returns once it is in or refused. `kiosk_name` is NULL for a student with an own account. */
struct ui *class_join(const char *account, const char *kiosk_name);
void class_leave(struct ui *student);

/* Lets everyone talk, and moves the clock on, until nobody has anything to do for some seconds. */
void class_settle(void);

/* Everyone gets one turn, and no time passes. */
void class_serve_once(void);

/* Keys are as for press_keys. These settle the class, and return the screen at 80x24. */
const char *teacher_press(const char *keys);
const char *student_press(struct ui *student, const char *keys);
