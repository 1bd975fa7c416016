/* The wire format, frames and the socket, each by itself. */
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "net/frame.h"
#include "net/link.h"
#include "net/listener.h"
#include "support/check.h"
#include "support/shell.h"
#include "support/worlds.h"
#include "view/wall.h"

static struct message message_of(const struct text *body)
{
    return (struct message){.bytes = (const uint8_t *)text_string(body), .left = body->length};
}

TEST(fields_come_back_and_a_cut_message_is_bad)
{
    struct text body = {0};
    wire_put_number(&body, 1234567890123);
    wire_put_real(&body, -0.1);
    wire_put_tile(&body, TILE_ALL);
    wire_put_line(&body, "Zoë");
    for (size_t length = 0; length <= body.length; length++) {
        struct message message = message_of(&body);
        message.left = length;
        bool same = wire_take_number(&message, INT64_MAX) == 1234567890123;
        same &= wire_take_real(&message, 1) == -0.1;
        same &= wire_take_tile(&message) == TILE_ALL;
        same &= string_equal(kept(wire_take_line(&message, NAME_LIMIT)), "Zoë");
        assert_int_equal(same, length == body.length);
        assert_int_equal(wire_is_whole(&message), length == body.length);
    }
    text_free(&body);
}

TEST(a_line_never_holds_control_codes)
{
    struct text body = {0};
    wire_put_line(&body, "\033[2Ja\nb\xC2\x9B");
    struct message message = message_of(&body);
    assert_string_equal(kept(wire_take_line(&message, NAME_LIMIT)), "?[2Ja?b?");
    message = message_of(&body);
    assert_string_equal(kept(wire_take_line(&message, 3)), "");
    assert_true(message.bad);
    text_free(&body);
}

TEST(a_link_joins_pieces_and_refuses_a_long_message)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    struct link link = link_make(ends[0], 10);
    struct message message;
    const char bytes[] = "\2\0\0\0\4hi\13\0\0\0\4";
    int whole = 0;
    for (size_t i = 0; i < sizeof bytes - 1; i++) {
        assert_int_equal(write(ends[1], bytes + i, 1), 1);
        link_receive(&link);
        if (link_next(&link, &message)) {
            assert_int_equal(message.kind, MESSAGE_CHANGE);
            assert_memory_equal(message.bytes, "hi", message.left);
            whole++;
        }
        assert_true(i > 6 || !link.ended);
    }
    assert_int_equal(whole, 1);
    assert_true(link.ended);
    link_close(&link, 0);
    close(ends[1]);
}

/* Returns the size of the frame. */
static size_t carry(struct run *run, const struct snapshot *sent, int tile, struct snapshot *got)
{
    struct text body = {0};
    frame_write(sent, tile, &body);
    struct message message = message_of(&body);
    snapshot_take(got, run->world);
    assert_int_equal(frame_read(got, &message), tile);
    assert_true(wire_is_whole(&message));
    size_t length = body.length;
    text_free(&body);
    return length;
}

static void assert_tile_arrived(const struct snapshot *sent, int tile, const struct snapshot *got)
{
    for (int i = 0; i < sent->animal_count; i++) {
        const struct animal_view *animal = &sent->animals[i];
        const struct animal_view *copy = snapshot_find(got, animal->id);
        int home = snapshot_tile_of(sent, animal->position);
        assert_true(copy != NULL || home != tile);
        if (copy != NULL) {
            assert_int_equal(snapshot_tile_of(got, copy->position), home);
            assert_int_equal(copy->species, animal->species);
            assert_int_equal(copy->activity, animal->activity);
            assert_below(vector_distance(copy->position, animal->position), sent->size.x / 20000);
            assert_below(vector_distance(copy->heading, animal->heading), 0.01);
            assert_near(copy->effort, animal->effort, 0.051);
        }
    }
}

TEST(a_tile_gets_its_own_animals_in_under_twelve_bytes_each)
{
    struct run *run = start("big-reef", "");
    struct snapshot sent = {0};
    struct snapshot got = {0};
    advance(run, 50);
    snapshot_take(&sent, run->world);
    size_t bytes = 0;
    int animals = 0;
    for (int tile = 0; tile < tiles_count(sent.wall.tiles); tile++) {
        bytes += carry(run, &sent, tile, &got);
        animals += got.animal_count;
        assert_tile_arrived(&sent, tile, &got);
    }
    assert_between(animals, sent.animal_count, sent.animal_count * 1.6);
    assert_below((double)bytes / animals, 12);
    snapshot_free(&sent);
    snapshot_free(&got);
    run_free(run);
}

static int cells_that_differ(const struct snapshot *a, const struct snapshot *b, int tile)
{
    const struct snapshot *snapshots[] = {a, b};
    struct canvas canvases[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        struct camera camera = {.tile = tile, .only_tile = true};
        struct wall_layout layout = wall_layout_choose(80, 24, snapshots[i], &camera);
        wall_draw(canvas_begin(&canvases[i], 80, 24), &layout,
                  &(struct picture){snapshots[i], .camera = &camera});
    }
    int differ = 0;
    for (int i = 0; i < 80 * 24; i++) {
        differ += canvases[0].cells[i].glyph != canvases[1].cells[i].glyph;
    }
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    return differ;
}

/* Rounding moves the odd animal by one cell. A body cut off at a seam would cost many more. */
TEST(a_guest_draws_what_the_host_would)
{
    static const char *const presets[] = {"reef", "meadow", "ecosystem", "starlings"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        struct run *run = start(presets[i], "wall.tiles=3x2");
        struct snapshot sent = {0};
        struct snapshot got = {0};
        int differ = 0;
        for (int picture = 0; picture < 30; picture++) {
            advance(run, 2);
            snapshot_take(&sent, run->world);
            carry(run, &sent, picture % 6, &got);
            assert_tile_arrived(&sent, picture % 6, &got);
            differ += cells_that_differ(&sent, &got, picture % 6);
        }
        assert_below(differ / 30.0, 3);
        snapshot_free(&sent);
        snapshot_free(&got);
        run_free(run);
    }
}

TEST(a_frame_cannot_name_a_species_that_the_scene_lacks)
{
    struct run *run = start("reef", "");
    struct snapshot snapshot = {0};
    struct text body = {0};
    snapshot_take(&snapshot, run->world);
    frame_write(&snapshot, TILE_ALL, &body);
    snapshot.species_count = 1;
    struct message message = message_of(&body);
    frame_read(&snapshot, &message);
    assert_true(message.bad);
    for (int i = 0; i < snapshot.animal_count; i++) {
        assert_int_equal(snapshot.animals[i].species, 0);
    }
    text_free(&body);
    snapshot_free(&snapshot);
    run_free(run);
}

static const char *refusal_of(const char *name)
{
    struct listener listener;
    struct problem problem;
    assert_false(listener_open(&listener, scratch_path(name), &problem));
    listener_close(&listener);
    return kept(string_copy(problem.text));
}

TEST(a_stale_socket_is_replaced_and_a_live_one_is_not)
{
    struct listener first;
    struct listener second;
    struct problem problem;
    assert_true(listener_open(&first, scratch_path("door"), &problem));
    assert_string_equal(output_of("stat -c %%a door door.lock"), "666\n600\n");
    assert_contains(refusal_of("door"), "a class is running here already");
    /* As when the host is killed. */
    close(first.socket);
    close(first.lock);
    free(first.path);
    assert_true(listener_open(&second, scratch_path("door"), &problem));
    int socket = listener_connect(scratch_path("door"));
    assert_int_equal(listener_peer(socket), geteuid());
    close(socket);
    listener_close(&second);
    output_of("test ! -e door && test ! -e door.lock");
}

TEST(a_bad_place_for_the_socket_is_refused)
{
    write_file("essay", "mine");
    assert_contains(refusal_of("essay"), "is left alone");
    assert_string_equal(output_of("cat essay"), "mine");
    output_of("mkdir -m 777 open");
    assert_contains(refusal_of("open/door"), "someone else can change its folder");
    assert_contains(refusal_of("missing/door"), "make it first");
    assert_contains(refusal_of(kept(string_print("%0100d", 0))), "1 to 107");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_come_back_and_a_cut_message_is_bad),
        cmocka_unit_test(a_line_never_holds_control_codes),
        cmocka_unit_test(a_link_joins_pieces_and_refuses_a_long_message),
        cmocka_unit_test(a_tile_gets_its_own_animals_in_under_twelve_bytes_each),
        cmocka_unit_test(a_guest_draws_what_the_host_would),
        cmocka_unit_test(a_frame_cannot_name_a_species_that_the_scene_lacks),
        cmocka_unit_test(a_stale_socket_is_replaced_and_a_live_one_is_not),
        cmocka_unit_test(a_bad_place_for_the_socket_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
