/* shoal join: take a seat in a class. */
#include <string.h>

#include "app/commands.h"
#include "app/screen.h"
#include "app/user.h"
#include "base/clock.h"
#include "base/memory.h"
#include "term/terminal.h"
#include "ui/visit.h"

#define WELCOME_SECONDS 15
#define GLANCE_MILLISECONDS 250

static bool press(void *visit, int key)
{
    visit_press(visit, key);
    return !((struct visit *)visit)->wants_quit;
}

static bool is_moving(void *visit)
{
    return visit_is_moving(visit);
}

static bool pass_time(void *visit, double seconds)
{
    return sandbox_pass_time(((struct visit *)visit)->sandbox, seconds);
}

static void draw(void *visit, struct pane pane)
{
    visit_draw(visit, pane);
}

static struct waiting waiting(void *visit)
{
    return visit_waiting(visit);
}

static bool serve(void *visit)
{
    return visit_serve(visit);
}

/* Whoever is hosting, if that is one account. The caller frees the name. */
static enum status find_only_host(char **name)
{
    int count = 0;
    uid_t *hosts = listener_hosts(&count);
    struct text names = {0};
    for (int i = 0; i < count; i++) {
        char *host = user_name_of(hosts[i]);
        text_join(&names, ", ", host);
        free(host);
    }
    free(hosts);
    *name = text_take(&names);
    if (count == 0) {
        return complain(STATUS_SYSTEM,
                        "nobody is hosting a class; ask the teacher to run shoal host");
    }
    return count == 1
               ? STATUS_DONE
               : complain(STATUS_BAD_INPUT, "%s are all hosting; write shoal join USER", *name);
}

static enum status check_invitation(struct invitation *invitation)
{
    struct problem problem;
    if (strlen(invitation->name) > NAME_LIMIT) {
        return complain(STATUS_BAD_INPUT, "--name is too long; keep to %d bytes", NAME_LIMIT);
    }
    if (invitation->path != NULL && !listener_path_fits(invitation->path, &problem)) {
        return complain(STATUS_BAD_INPUT, "--socket: %s", problem.text);
    }
    /* Behind a forwarded socket the host's account is on another machine. */
    bool is_known = invitation->host_name != NULL &&
                    user_find(invitation->host_name, &invitation->host_account);
    if (!is_known && invitation->path == NULL) {
        return complain(STATUS_BAD_INPUT,
                        "there is no account '%s'; give your teacher's login name",
                        invitation->host_name);
    }
    return STATUS_DONE;
}

/* Before the screen opens, so that a refusal can be read. */
static enum status await_class(struct visit *visit)
{
    struct guest *guest = &visit->guest;
    double until = clock_seconds() + WELCOME_SECONDS;
    guest_connect(guest);
    while (guest->link.socket >= 0 && !visit_has_begun(visit) && clock_seconds() < until) {
        poll(guest_waiting(guest).sockets, 1, GLANCE_MILLISECONDS);
        visit_serve(visit);
    }
    if (visit_has_begun(visit)) {
        return STATUS_DONE;
    }
    if (guest->link.socket >= 0) {
        return complain(STATUS_SYSTEM, "the host does not answer; ask the teacher to look at it");
    }
    return complain(guest->is_refused ? STATUS_BAD_INPUT : STATUS_SYSTEM, "%s",
                    guest->trouble.text);
}

static enum status attend(const struct options *options, struct invitation invitation)
{
    struct visit *visit = visit_make(invitation, seat_from_flags(options, NULL));
    const char *tile = option_text(options, FLAG_TILE, NULL);
    struct problem problem;
    enum status status = await_class(visit);
    if (status == STATUS_DONE && tile != NULL && visit->shares_world &&
        !visit_watch(visit, tile, &problem)) {
        status = complain(STATUS_BAD_INPUT, "--tile: %s", problem.text);
    }
    if (status == STATUS_DONE) {
        visit->sandbox->paused |= option_given(options, FLAG_PAUSED);
        struct screen screen = {visit, press, is_moving, pass_time, draw, waiting, .serve = serve};
        status = screen_run(&screen, options);
    }
    visit_free(visit);
    return status;
}

enum status command_join(const struct options *options)
{
    struct invitation invitation = {
        .path = option_text(options, FLAG_SOCKET, NULL),
        .host_name = options->operands.count > 0 ? options->operands.items[0] : NULL,
        .host_account = NO_ACCOUNT,
        .name = option_text(options, FLAG_NAME, ""),
        .is_kiosk = option_given(options, FLAG_KIOSK)};
    char *only_host = NULL;
    enum status status = STATUS_DONE;
    if (invitation.host_name == NULL && invitation.path == NULL) {
        status = find_only_host(&only_host);
        invitation.host_name = only_host;
    }
    status = status == STATUS_DONE ? check_invitation(&invitation) : status;
    status = status == STATUS_DONE ? attend(options, invitation) : status;
    free(only_host);
    terminal_pass_on_signal();
    return status;
}
