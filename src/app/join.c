/* shoal join: take a seat in a class. */
#include <string.h>

#include "app/commands.h"
#include "app/screen.h"
#include "app/user.h"
#include "base/clock.h"
#include "base/memory.h"
#include "term/terminal.h"
#include "ui/input.h"

#define WELCOME_SECONDS 15
#define POLL_MILLISECONDS 250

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
static enum status await_class(struct ui *ui)
{
    struct guest *guest = &ui->client->guest;
    double until = clock_seconds() + WELCOME_SECONDS;
    guest_connect(guest);
    while (guest->link.socket >= 0 && !ui->client->has_begun && clock_seconds() < until) {
        poll(guest_waiting(guest).sockets, 1, POLL_MILLISECONDS);
        ui_serve(ui);
    }
    if (ui->client->has_begun) {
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
    struct client *client = client_make(invitation, seat_from_flags(options, NULL));
    struct ui *ui = ui_make(client->sandbox, NULL, client);
    const char *tile = option_text(options, FLAG_TILE, NULL);
    struct problem problem;
    client->is_projector = tile != NULL && words_match(tile, "all");
    /* A description is of the whole tank, and the tiles are left to those who show them. */
    if (tile == NULL && option_given(options, FLAG_PLAIN)) {
        client->guest.tile = TILE_ALL;
    }
    enum status status = await_class(ui);
    if (status == STATUS_DONE && tile != NULL && client->sandbox->kind == SANDBOX_HOSTED &&
        !client_watch(client, tile, &problem)) {
        status = complain(STATUS_BAD_INPUT, "--tile: %s", problem.text);
    }
    status = status == STATUS_DONE ? screen_run(ui, options) : status;
    ui_free(ui);
    client_free(client);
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
