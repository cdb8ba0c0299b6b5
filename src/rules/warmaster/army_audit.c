#include "rules/warmaster/army_audit.h"

#include <string.h>

#include "base/text.h"

enum {
    QUOTA_POINTS = 1000,
    SIZE_STEP = 50, /* so that 1,985 points spent is taken for an army of 2,000 */
    MOST_FAULTS = 2 * LIST_MAX_PROFILES + 1
};

typedef struct {
    int count;
    char texts[MOST_FAULTS][NAME_SIZE * 3];
} Faults;

typedef struct {
    char text[16];
} PointsLabel;

static PointsLabel points_label(int points)
{
    PointsLabel label;
    if (points < 1000) {
        TEXT_FORMAT(label.text, "%d", points);
    } else {
        TEXT_FORMAT(label.text, "%d,%03d", points / 1000, points % 1000);
    }
    return label;
}

static int count_taken(const Muster *muster, const Army *army, const Profile *profile)
{
    int count = 0;
    for (PieceId id = army->first; id <= army->last; id++) {
        const Enlisted *one = &muster->enlisted[id];
        count += one->profile == profile || one->mount == profile || one->skirmishers == profile;
    }
    return count;
}

/* W-ARM-2. */
static int count_stand_ins(const Muster *muster, const Army *army, const Profile *profile,
                           int thousands)
{
    int count = 0;
    for (int i = 0; i < army->list->profile_count; i++) {
        const Profile *other = &army->list->profiles[i];
        if (text_same_name(other->counts_as, profile->name)) {
            count += int_min(count_taken(muster, army, other), thousands);
        }
    }
    return count;
}

/* 0 for no limit. Under 1,000 points the maxima are those of 1,000. */
static int most_allowed(const Profile *profile, int thousands)
{
    const int by_size = profile->most * int_max(thousands, 1);
    return by_size && profile->most_in_army ? int_min(by_size, profile->most_in_army)
                                            : int_max(by_size, profile->most_in_army);
}

static int size_of(const Army *army)
{
    return army->agreed ? army->agreed : (army->points + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
}

bool army_is_full_of(const Muster *muster, const Army *army, const Profile *profile)
{
    const int most = most_allowed(profile, size_of(army) / QUOTA_POINTS);
    return most && count_taken(muster, army, profile) >= most;
}

/* The first to have taken a mount or skirmishers that the list keeps for others, or NULL. */
static const Profile *wrong_taker(const Muster *muster, const Army *army, const Profile *upgrade)
{
    for (PieceId id = army->first; id <= army->last; id++) {
        const Enlisted *one = &muster->enlisted[id];
        if ((one->mount == upgrade || one->skirmishers == upgrade) &&
            !list_allows(army->list, one->profile, upgrade)) {
            return one->profile;
        }
    }
    return NULL;
}

static void find_faults(const Muster *muster, const Army *army, Faults *faults)
{
    const int size = size_of(army);
    const size_t room = sizeof faults->texts[0];
    const int thousands = size / QUOTA_POINTS;
    if (army->points > size) {
        text_format(faults->texts[faults->count++], room, "%s point%s over %s",
                    points_label(army->points - size).text, text_plural(army->points - size),
                    points_label(size).text);
    }
    for (int i = 0; i < army->list->profile_count; i++) {
        const Profile *profile = &army->list->profiles[i];
        const int taken = count_taken(muster, army, profile);
        const int counted = taken + count_stand_ins(muster, army, profile, thousands);
        const int least = profile->least * thousands, most = most_allowed(profile, thousands);
        if (counted < least) {
            text_format(faults->texts[faults->count++], room, "%s: %d, at least %d", profile->name,
                        counted, least);
        } else if (most && taken > most) {
            text_format(faults->texts[faults->count++], room, "%s: %d, at most %d", profile->name,
                        taken, most);
        }
        const Profile *taker = wrong_taker(muster, army, profile);
        if (taker) {
            text_format(faults->texts[faults->count++], room, "%s: not for %s", profile->name,
                        taker->name);
        }
    }
}

/* Names as many as fit whole, and counts the rest. */
static void append_faults(char *buffer, size_t size, const Faults *faults)
{
    for (int i = 0; i < faults->count; i++) {
        const char *gap = i ? "; " : "";
        const size_t reserve = i + 1 < faults->count ? sizeof "; 99 more" : 1;
        if (strlen(buffer) + strlen(gap) + strlen(faults->texts[i]) + reserve > size) {
            text_append(buffer, size, "%s%d more", gap, faults->count - i);
            return;
        }
        text_append(buffer, size, "%s%s", gap, faults->texts[i]);
    }
}

void army_audit(Setup *setup, Side side)
{
    Muster *muster = setup->system_data;
    Army *army = &muster->armies[side];
    SideInfo *info = &setup->sides[side];
    Faults faults = {0};
    find_faults(muster, army, &faults);
    append_faults(army->faults, sizeof army->faults, &faults);
    TEXT_FORMAT(info->summary, "%s, %s points: %d unit%s, %d character%s%s", army->list->name,
                points_label(army->points).text, army->unit_count, text_plural(army->unit_count),
                army->character_count, text_plural(army->character_count),
                faults.count ? ". Breaks its list: " : "");
    append_faults(info->summary, sizeof info->summary, &faults);
}

void army_reckon(const Setup *setup, Side side, Reckoning *reckoning)
{
    const Muster *muster = setup->system_data;
    const Army *army = &muster->armies[side];
    reckoning_total(reckoning, (Total){"units", "Units", army->unit_count, 0});
    reckoning_total(reckoning, (Total){"characters", "Characters", army->character_count, 0});
    reckoning_total(reckoning, (Total){"points", "Points", army->points, army->agreed});
    reckoning_total(reckoning, (Total){"break_point", "Break point", army_break_point(army), 0});
    Faults faults = {0};
    find_faults(muster, army, &faults);
    for (int i = 0; i < faults.count; i++) {
        reckoning_breach(reckoning, "W-ARM-1", "%s.", faults.texts[i]);
    }
    for (PieceId id = army->first; id <= army->last; id++) {
        const PieceInfo *info = &setup->pieces[id];
        if (!muster->units[id] && info->footprint.width > CHARACTER_BASE) {
            reckoning_breach(reckoning, "W-BAS-1", "%s: a base of %d mm, at most %d.", info->name,
                             info->footprint.width / LENGTH_MM, CHARACTER_BASE / LENGTH_MM);
        }
    }
}
