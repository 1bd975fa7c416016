#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"

#define LONGEST_SAFE_NAME 80 /* bytes */
#define MEGABYTE (1024 * 1024)

static bool refuse_size(size_t limit, struct problem *problem)
{
    return FAIL(problem, "the file is too large; the limit is %zu MB", limit / (size_t)MEGABYTE);
}

static bool read_stream(FILE *stream, size_t limit, struct text *contents, struct problem *problem)
{
    struct stat facts = {0};
    fstat(fileno(stream), &facts);
    if (S_ISDIR(facts.st_mode)) {
        return FAIL(problem, "this is a folder; name a file inside it");
    }
    if ((size_t)facts.st_size > limit) {
        return refuse_size(limit, problem);
    }
    char piece[BUFSIZ];
    for (size_t got = sizeof piece; got == sizeof piece;) {
        got = fread(piece, 1, sizeof piece, stream);
        text_add_bytes(contents, piece, got);
        if (contents->length > limit) {
            return refuse_size(limit, problem);
        }
    }
    return !ferror(stream) || FAIL(problem, "cannot read it: %s", strerror(errno));
}

void file_visit_folder(const char *folder, void (*visit)(const char *name, void *context),
                       void *context)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (entry->d_name[0] != '.' && entry->d_type != DT_DIR) {
            visit(entry->d_name, context);
        }
    }
    closedir(listing);
}

static void offer_name(const char *name, void *guess)
{
    guess_offer(guess, name);
}

/* A near match is often the same name with .txt, which Notepad adds and Windows then hides. */
void file_guess(const char *path, struct guess *guess)
{
    const char *slash = strrchr(path, '/');
    struct guess near = {.typed = slash != NULL ? slash + 1 : path};
    char *folder = file_beside(path, ".");
    file_visit_folder(folder, offer_name, &near);
    if (near.best[0] != '\0' && (guess->best[0] == '\0' || near.edits < guess->edits)) {
        const char *lead = strpbrk(near.best, ".") == NULL && slash == NULL ? "./" : "";
        snprintf(guess->best, sizeof guess->best, "%s%.*s%.100s", lead, (int)(near.typed - path),
                 path, near.best);
    }
    free(folder);
}

static bool refuse_open(const char *path, struct problem *problem)
{
    int cause = errno;
    struct guess guess = {.typed = path};
    if (cause == ENOENT) {
        file_guess(path, &guess);
    }
    if (guess.best[0] != '\0' && !string_equal(guess.best, path)) {
        return FAIL(problem, "cannot open it: %s; did you mean '%s'?", strerror(cause), guess.best);
    }
    return FAIL(problem, "cannot open it: %s; check its name and its folder", strerror(cause));
}

bool file_read(const char *path, size_t limit, struct text *contents, struct problem *problem)
{
    FILE *stream = fopen(path, "rbe");
    if (stream == NULL) {
        return refuse_open(path, problem);
    }
    bool good = read_stream(stream, limit, contents, problem);
    fclose(stream);
    return good;
}

static bool refuse_write(const char *path, struct problem *problem)
{
    const char *cause = strerror(errno);
    return FAIL(problem, "%s: cannot write it: %s; choose another place, or make room", path,
                cause);
}

static FILE *open_temporary(struct atomic_file *file, const struct stat *earlier)
{
    file->temporary = string_print("%s.%ld.part", file->path, (long)getpid());
    unlink(file->temporary);
    int descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return NULL;
    }
    if (earlier != NULL) {
        fchmod(descriptor, earlier->st_mode & 0777);
    }
    return fdopen(descriptor, "w");
}

bool file_is_stream(const char *path)
{
    struct stat facts;
    bool is_open_already =
        string_starts_with(path, "/dev/std") || string_starts_with(path, "/dev/fd/");
    return stat(path, &facts) == 0 && (!S_ISREG(facts.st_mode) || is_open_already);
}

bool atomic_file_open(struct atomic_file *file, const char *path, struct problem *problem)
{
    struct stat earlier;
    bool exists = stat(path, &earlier) == 0;
    /* Renaming over a link would replace the link and leave its file as it was. */
    char *real = realpath(path, NULL);
    *file = (struct atomic_file){.path = real != NULL ? real : string_copy(path)};
    if (file_is_stream(path)) {
        file->stream = fopen(path, "ae");
    } else if (!exists || access(path, W_OK) == 0) {
        file->stream = open_temporary(file, exists ? &earlier : NULL);
    }
    if (file->stream == NULL) {
        refuse_write(path, problem);
        atomic_file_abandon(file);
        return false;
    }
    return true;
}

void atomic_file_abandon(struct atomic_file *file)
{
    if (file->stream != NULL) {
        fclose(file->stream);
    }
    if (file->temporary != NULL) {
        unlink(file->temporary);
    }
    free(file->temporary);
    free(file->path);
    *file = (struct atomic_file){0};
}

bool atomic_file_finish(struct atomic_file *file, struct problem *problem)
{
    bool good = fflush(file->stream) == 0 && !ferror(file->stream);
    if (good && file->temporary != NULL) {
        good = fsync(fileno(file->stream)) == 0 && rename(file->temporary, file->path) == 0;
    }
    if (!good) {
        refuse_write(file->path, problem);
    }
    atomic_file_abandon(file);
    return good;
}

bool file_write(const char *path, const struct text *contents, struct problem *problem)
{
    struct atomic_file file;
    if (!atomic_file_open(&file, path, problem)) {
        return false;
    }
    fwrite(text_string(contents), 1, contents->length, file.stream);
    return atomic_file_finish(&file, problem);
}

bool file_can_write(const char *path, struct problem *problem)
{
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
        return FAIL(problem, "%s: this is a folder; name a file inside it", path);
    }
    char *folder = file_beside(path, ".");
    bool good = access(file_exists(path) ? path : folder, W_OK) == 0 || refuse_write(path, problem);
    free(folder);
    return good;
}

bool file_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) {
        return string_equal(a, b);
    }
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

void file_keep_private(const char *folder)
{
    struct stat facts;
    bool is_shared = stat(folder, &facts) == 0 && (facts.st_mode & S_IWGRP) != 0;
    umask(umask(0) | S_IRWXO | (is_shared ? 0 : S_IRWXG));
}

bool file_is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool file_exists(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0;
}

bool file_make_folder(const char *path, struct problem *problem)
{
    char *partial = string_print("%s/", path);
    bool good = true;
    for (char *slash = strchr(partial + 1, '/'); slash != NULL && good;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        good = mkdir(partial, 0700) == 0 || errno == EEXIST || refuse_write(partial, problem);
        *slash = '/';
    }
    free(partial);
    return good;
}

char *file_beside(const char *neighbor, const char *name)
{
    const char *slash = strrchr(neighbor, '/');
    if (slash == NULL || name[0] == '/') {
        return string_copy(name);
    }
    return string_print("%.*s/%s", (int)(slash - neighbor), neighbor, name);
}

char *file_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    char *stem = string_copy(name);
    char *dot = strrchr(stem, '.');
    if (dot != NULL && dot > stem && strcasecmp(dot, ".txt") == 0) {
        *dot = '\0';
        dot = strrchr(stem, '.');
    }
    if (dot != NULL && dot > stem) {
        *dot = '\0';
    }
    return stem;
}

char *file_safe_name(const char *text)
{
    struct text name = {0};
    while (*text != '\0' && name.length < LONGEST_SAFE_NAME) {
        uint32_t character = unicode_next(&text);
        bool is_odd =
            character < 0x80 && strchr(" !\"#$%&'()*+,./:;<=>?[\\]^`{|}~", (int)character) != NULL;
        unicode_add(&name, is_odd || unicode_is_control(character) ? '_' : character);
    }
    return text_take(&name);
}

bool file_may_replace(const char *path, bool is_confirmed, struct problem *problem)
{
    if (is_confirmed || !file_exists(path)) {
        return true;
    }
    problem_set(problem, "%s exists already. Replace it?", path);
    problem->kind = PROBLEM_UNCONFIRMED;
    return false;
}

int file_never_wait(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}
