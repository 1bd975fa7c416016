/* A guest's lessons: the teacher's files, and the student's work on its way to the host.
 *
 * Work is sent as it is done. Whatever a break in the connection holds up goes when the host is
 * back, and a copy in the student's home covers the case that they have left by then. */
#pragma once

#include "net/guest.h"
#include "ui/sandbox.h"

struct sheet {
    char *lesson;
    uint64_t edition;      /* of the lesson as the class has it now */
    struct text hand_in;   /* empty until the lesson is begun */
    struct text outdated;  /* work that went on in a version which the class no longer has */
    struct folio arriving; /* the host's copies */
    bool was_revised;
    bool is_unsent;
};

struct course {
    struct file_source files;
    char **lessons; /* ends with NULL */
    int lesson_count;
};

struct satchel {
    struct guest *guest;
    struct desk desk;
    struct course course;
    struct course arriving;
    struct sheet *sheets;
    int sheet_count;
    double sends_at;
};

/* Neither the satchel nor the guest may move afterwards. */
void satchel_begin(struct satchel *satchel, struct guest *guest);
void satchel_free(struct satchel *satchel);

/* Forgets the course, so that nothing is sent until the next one has come. */
void satchel_expect_course(struct satchel *satchel);
void satchel_take_paper(struct satchel *satchel, struct message *message);

/* A lesson comes once for each copy that the host has of the work on it. */
void satchel_take_lesson(struct satchel *satchel, struct message *message);

/* What has arrived becomes the course. */
void satchel_open_course(struct satchel *satchel, struct run_options run_options);
bool satchel_offers(const struct satchel *satchel, const char *lesson);

/* Whether the class has this lesson, but in another version. */
bool satchel_has_replaced(const struct satchel *satchel, const struct lesson *lesson);

/* INFINITY while there is nothing that can be sent. */
double satchel_next_send(const struct satchel *satchel);
void satchel_send(struct satchel *satchel);
