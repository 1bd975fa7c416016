#include "work/written.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"

void written_add(struct written *written, const struct work *work, const struct lesson *lesson)
{
    int place = 0;
    while (place < written->work_count &&
           (written->works[place].lesson != lesson ||
            !is_same_user(written->works[place].work.user, work->user))) {
        place++;
    }
    if (place == written->work_count) {
        struct written_work added = {lesson, work_make(work->lesson, work->user, work->name)};
        APPEND(written->works, written->work_count, added);
    }
    work_merge(&written->works[place].work, work);
}

/* Without case, accents, spaces and the punctuation of a sentence. Signs and decimal points stay.
 */
static char *wording_of(const char *text)
{
    char *plain = unicode_without_accents(text);
    struct text wording = {0};
    for (const char *letter = plain; *letter != '\0'; letter++) {
        bool is_decimal_sign = strchr(".,", *letter) != NULL && isdigit((unsigned char)letter[1]);
        if (is_decimal_sign || strchr(" \n.,;:!?'\"", *letter) == NULL) {
            text_add_letter(&wording, *letter);
        }
    }
    free(plain);
    return text_take(&wording);
}

/* Puts the answer after the last that has the same wording. */
static void add_answer(struct written_question *question, struct lines *wordings,
                       struct written_answer answer)
{
    char *wording = wording_of(answer.text);
    char *model = wording_of(question->lesson->steps[question->step].why);
    answer.is_model_answer = *model != '\0' && string_equal(wording, model);
    lines_add_once(wordings, string_copy(wording));
    answer.group = lines_find(wordings, wording);
    APPEND(question->answers, question->count, answer);
    for (int i = question->count - 1; i > 0 && question->answers[i - 1].group > answer.group; i--) {
        question->answers[i] = question->answers[i - 1];
        question->answers[i - 1] = answer;
    }
    free(model);
    free(wording);
}

static void add_question(struct written *written, const struct lesson *lesson, int step,
                         const struct assessments *assessments)
{
    struct written_question question = {lesson, .step = step};
    struct lines wordings = {0};
    for (int i = 0; i < written->work_count; i++) {
        const struct work *work = &written->works[i].work;
        if (written->works[i].lesson != lesson) {
            continue;
        }
        struct marks marks = work_marks(work, &lesson->outline);
        const struct assessment *assessment =
            assessments_find(assessments, work, lesson, &lesson->outline, step);
        const char *text = marks.items[step].sentence;
        const char *first = work_first_sentence(work, &lesson->outline, step);
        bool is_rewritten = text != NULL && first != NULL && !string_equal(text, first) &&
                            lesson->steps[step].why[0] != '\0';
        text = text == NULL && assessment != NULL ? assessment->answer : text;
        if (text != NULL) {
            add_answer(&question, &wordings,
                       (struct written_answer){work, string_copy(text),
                                               string_copy_if_any(marks.items[step].hypothesis),
                                               .first = is_rewritten ? first : NULL});
        }
        marks_free(&marks);
    }
    if (question.count > 0) {
        APPEND(written->questions, written->count, question);
    }
    lines_free(&wordings);
}

void written_list_questions(struct written *written, const struct assessments *assessments)
{
    for (int i = 0; i < written->work_count; i++) {
        const struct lesson *lesson = written->works[i].lesson;
        int first = 0;
        while (written->works[first].lesson != lesson) {
            first++;
        }
        for (int step = 0; first == i && step < lesson->step_count; step++) {
            if (lesson->steps[step].write[0] != '\0') {
                add_question(written, lesson, step, assessments);
            }
        }
    }
}

void written_free(struct written *written)
{
    for (int i = 0; i < written->count; i++) {
        for (int answer = 0; answer < written->questions[i].count; answer++) {
            free(written->questions[i].answers[answer].text);
            free(written->questions[i].answers[answer].hypothesis);
        }
        free(written->questions[i].answers);
    }
    for (int i = 0; i < written->work_count; i++) {
        work_free(&written->works[i].work);
    }
    free(written->questions);
    free(written->works);
}

const struct assessment *written_assessment(const struct assessments *assessments,
                                            const struct written_question *question, int answer)
{
    return assessments_find(assessments, question->answers[answer].work, question->lesson,
                            &question->lesson->outline, question->step);
}

enum assessment_state written_state(const struct assessments *assessments,
                                    const struct written_question *question, int answer)
{
    return assessment_state(written_assessment(assessments, question, answer),
                            question->answers[answer].text,
                            question->lesson->steps[question->step].write_points);
}

bool written_is_waiting(const struct assessments *assessments,
                        const struct written_question *question, int answer)
{
    enum assessment_state state = written_state(assessments, question, answer);
    return state == ASSESSMENT_DUE || state == ASSESSMENT_OUTDATED;
}
