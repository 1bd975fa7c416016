/* What a class has written, a question at a time, for a teacher to mark. */
#pragma once

#include "work/assessment.h"

struct written_answer {
    const struct work *work;
    char *text;
    char *hypothesis;  /* NULL unless the text is an experiment's conclusion */
    const char *first; /* NULL unless it was rewritten once the model answer had been shown */
    int group;         /* identical answers share it, and stand together */
    bool is_model_answer;
};

struct written_question {
    const struct lesson *lesson;
    int step;
    struct written_answer *answers;
    int count;
};

struct written_work {
    const struct lesson *lesson;
    struct work work;
};

/* Start it as {0}. */
struct written {
    struct written_work *works;
    int work_count;
    struct written_question *questions; /* those that anyone has answered */
    int count;
};

/* Merges in a hand-in. The lesson has to outlive what is written. */
void written_add(struct written *written, const struct work *work, const struct lesson *lesson);

/* Call it once, after the last hand-in. An answer that was marked is listed even if its hand-in
 * has since been replaced by one without it. */
void written_list_questions(struct written *written, const struct assessments *assessments);
void written_free(struct written *written);

/* NULL if it has none. */
const struct assessment *written_assessment(const struct assessments *assessments,
                                            const struct written_question *question, int answer);
enum assessment_state written_state(const struct assessments *assessments,
                                    const struct written_question *question, int answer);

/* Whether it is due, or its marks are outdated. */
bool written_is_waiting(const struct assessments *assessments,
                        const struct written_question *question, int answer);
