#include "view/animation.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#define HYSTERESIS 0.12F  /* how far a heading must pass a boundary before the glyph changes */
#define STEEP 0.7F        /* of a unit heading: less than this never counts as up or down */
#define END_ON 0.3F       /* of a unit heading: with less in the picture, it points at the viewer */
#define STARTLE_TIME 0.7F /* s */
#define FIN_LAG 0.2F      /* s, for each link */
#define MOST_TRAILS 5000  /* more animals than this are drawn without trails */
#define IDLE_EFFORT 0.2F
#define BURST_EFFORT 0.7F
#define BEAT_SPREAD 0.4F /* the spread of the beat's rate within a species */

struct animation {
    struct pose *poses; /* in id order */
    struct pose *spare;
    int count;
    int64_t tick;
};

struct animation *animation_make(void)
{
    return NEW(struct animation, 1);
}

void animation_free(struct animation *animation)
{
    if (animation == NULL) {
        return;
    }
    for (int i = 0; i < animation->count; i++) {
        free(animation->poses[i].trail);
    }
    free(animation->poses);
    free(animation->spare);
    free(animation);
}

static uint8_t turn_octant(int before, float right, float up, float hysteresis)
{
    if (right * right + up * up < END_ON * END_ON) {
        return NO_OCTANT;
    }
    float eighths = atan2f(up, right) * (float)OCTANTS / (2 * PI);
    float apart = fabsf(eighths - (float)before);
    bool stays =
        before != NO_OCTANT && smaller(apart, fabsf(apart - (float)OCTANTS)) < 0.5F + hysteresis;
    return (uint8_t)(stays ? before : ((int)lroundf(eighths) + OCTANTS) % OCTANTS);
}

/* The old pose is favored by `hysteresis`, so that a heading which trembles on a boundary keeps one
 * glyph. */
static void turn(struct pose *pose, vec3s heading, float hysteresis)
{
    pose->leftward = heading.x < (pose->leftward ? hysteresis : -hysteresis);
    for (int aspect = 0; aspect < ASPECTS; aspect++) {
        float up = aspect_up((enum aspect)aspect, heading);
        float favor = pose->bearings[aspect] >= BEARING_UP ? hysteresis : -hysteresis;
        bool steep = fabsf(up) + favor > larger(fabsf(heading.x), STEEP);
        pose->bearings[aspect] =
            (uint8_t)(steep ? bearing_of(0, up) : bearing_of(pose->leftward ? -1 : 1, 0));
        pose->octants[aspect] = turn_octant(pose->octants[aspect], heading.x, up, hysteresis);
    }
}

static struct pose first_pose(const struct animal_view *animal)
{
    struct pose pose = {.id = animal->id, .fleeing = animal->activity == ACTIVITY_FLEEING};
    turn(&pose, animal->heading, 0);
    return pose;
}

static void record_path(struct trail *trail, vec3s position, int64_t tick)
{
    int kept = 0;
    for (int i = 0; i < trail->path_count; i++) {
        int64_t age = tick - trail->path[i].tick;
        if (age > 0 && age < ANIMATION_MEMORY) {
            trail->path[kept++] = trail->path[i];
        }
    }
    trail->path_count = kept;
    if (kept == 0 || trail->path[0].tick / PATH_STRIDE < tick / PATH_STRIDE) {
        trail->path_count = smaller_int(kept + 1, PATH_POINTS);
        memmove(&trail->path[1], trail->path,
                (size_t)(trail->path_count - 1) * sizeof *trail->path);
        trail->path[0].position = position;
        trail->path[0].tick = tick;
    }
}

/* Each link eases towards the one before it. */
static void drag_fin(struct trail *trail, const struct snapshot *snapshot, vec3s leader,
                     float share)
{
    for (int link = 0; link < FIN_LINKS; link++) {
        leader = vector_between(snapshot_unwrap(snapshot, trail->fin[link], leader), leader, share);
        trail->fin[link] = leader;
    }
}

static void update_trail(struct pose *pose, const struct snapshot *snapshot, vec3s position,
                         float seconds)
{
    bool fresh = pose->trail == NULL || seconds < 0;
    if (pose->trail == NULL) {
        pose->trail = NEW(struct trail, 1);
    }
    record_path(pose->trail, position, snapshot->tick);
    drag_fin(pose->trail, snapshot, position, fresh ? 1 : seconds / (FIN_LAG + seconds));
}

/* Each pose drops its hysteresis once in ANIMATION_MEMORY ticks, so that a picture never depends on
 * older ticks. */
static void update_pose(struct pose *pose, const struct animal_view *animal, int64_t then,
                        int64_t now, float seconds)
{
    bool forgets = (then + pose->id) / ANIMATION_MEMORY != (now + pose->id) / ANIMATION_MEMORY;
    turn(pose, animal->heading, forgets ? 0 : HYSTERESIS);
    bool fleeing = animal->activity == ACTIVITY_FLEEING;
    pose->startle = seconds < 0 ? 0 : larger(pose->startle - seconds, 0);
    if (fleeing && !pose->fleeing) {
        pose->startle = STARTLE_TIME;
    }
    pose->fleeing = fleeing;
}

static bool needs_trail(const struct snapshot *snapshot, int species)
{
    const struct look *look = snapshot->looks[species];
    return snapshot->animal_count <= MOST_TRAILS &&
           (look->body == BODY_BENDING || !string_equal(look->fin, "none"));
}

/* Both lists are in id order, so one pass pairs them up. */
void animation_advance(struct animation *animation, const struct snapshot *snapshot,
                       uint32_t trailed)
{
    float seconds = (float)(snapshot->tick - animation->tick) * snapshot->dt;
    struct pose *old = animation->poses;
    struct pose *poses = RESIZE(animation->spare, snapshot->animal_count);
    int next = 0;
    for (int i = 0; i < snapshot->animal_count; i++) {
        const struct animal_view *animal = &snapshot->animals[i];
        for (; next < animation->count && old[next].id < animal->id; next++) {
            free(old[next].trail);
        }
        bool known = next < animation->count && old[next].id == animal->id;
        poses[i] = known ? old[next++] : first_pose(animal);
        update_pose(&poses[i], animal, known ? animation->tick : snapshot->tick, snapshot->tick,
                    seconds);
        if (animal->id == trailed || needs_trail(snapshot, animal->species)) {
            update_trail(&poses[i], snapshot, animal->position, seconds);
        } else if (poses[i].trail != NULL) {
            free(poses[i].trail);
            poses[i].trail = NULL;
        }
    }
    for (; next < animation->count; next++) {
        free(old[next].trail);
    }
    *animation = (struct animation){poses, old, snapshot->animal_count, snapshot->tick};
}

struct pose animation_pose(const struct animation *animation, const struct animal_view *animal)
{
    const struct pose *pose = NULL;
    if (animation != NULL && animation->count > 0) {
        pose = bsearch(&animal->id, animation->poses, (size_t)animation->count, sizeof *pose,
                       snapshot_compare_ids);
    }
    return pose != NULL ? *pose : first_pose(animal);
}

/* The factor on the beat's rate. A swimmer has three: idle, cruise and burst. A winged animal has
 * one. */
static float gait(const struct look *look, const struct animal_view *animal)
{
    if (animal->activity >= ACTIVITY_PERCHED) {
        return 0;
    }
    if (look->body == BODY_WINGED) {
        return 1;
    }
    if (animal->effort < IDLE_EFFORT) {
        return 0.5F;
    }
    return animal->effort < BURST_EFFORT ? 1 : 2;
}

float animation_beat(const struct snapshot *snapshot, const struct animal_view *animal)
{
    const struct look *look = snapshot->looks[animal->species];
    struct dice dice = {animal->id};
    float own_rate = 1 + BEAT_SPREAD * (dice_fraction(&dice) - 0.5F);
    double beats =
        snapshot->time * look->beat * gait(look, animal) * own_rate + dice_fraction(&dice);
    return smaller((float)(beats - floor(beats)), nextafterf(1, 0));
}

int animation_path(const struct snapshot *snapshot, const struct animal_view *animal,
                   const struct pose *pose, vec3s points[PATH_POINTS + 1])
{
    int count = pose->trail != NULL ? pose->trail->path_count : 0;
    points[0] = animal->position;
    for (int i = 0; i < count; i++) {
        points[i + 1] = snapshot_unwrap(snapshot, pose->trail->path[i].position, points[i]);
    }
    return count + 1;
}
