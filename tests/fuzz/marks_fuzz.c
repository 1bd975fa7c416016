/* Any bytes as a file of marks: refused with a reason, or else what is written of it opens again.
 */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "work/marks_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static struct lesson lesson;
    REQUIRE(lesson.step_count > 0 || lesson_load(&lesson, &(struct file_source){0},
                                                 "tests/data/number.ini", &(struct report){0}));
    struct text text = fuzz_text(bytes, length);
    struct assessments all = {0};
    struct problem problem = {0};
    REQUIRE(marks_file_read(&all, MARKS_FILE, &text, &problem) || problem.text[0] != '\0');
    for (int i = 0; i < all.count; i++) {
        REQUIRE(step_place_find(&all.items[i].step, &lesson.outline) < lesson.step_count);
        REQUIRE(all.items[i].points <= all.items[i].out_of);
        REQUIRE(sentences_include(all.items[i].answer, all.items[i].answer));
    }
    text_cut(&text, 0);
    marks_file_write(&all, NULL, &text);
    REQUIRE(marks_file_read(&all, MARKS_FILE, &text, &problem));
    assessments_free(&all);
    text_free(&text);
    return 0;
}
