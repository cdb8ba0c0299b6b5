#include "rules/dux/band.h"

#include "base/text.h"
#include "geometry/angle.h"

Band band_from_set(State state, const PieceSet *groups, Angle facing)
{
    const Vec right = vec_right(angle_direction(facing));
    Band band = {0};
    FOR_EACH_PIECE (id, groups) {
        int place = band.count++;
        for (; place > 0 &&
               vec_dot(vec_from_to(state_at(state, id), state_at(state, band.members[place - 1])),
                       right) > 0;
             place--) {
            band.members[place] = band.members[place - 1];
        }
        band.members[place] = id;
    }
    return band;
}

Band band_of(State state, PieceId group)
{
    const PieceId formation = company_of(state, group)->formation;
    if (!formation) {
        return band_alone(group);
    }
    PieceSet members = {0};
    FOR_EACH_GROUP (id, state) {
        if (company_of(state, id)->formation == formation) {
            piece_set_add(&members, id);
        }
    }
    return band_from_set(state, &members, state_pose(state, group).heading);
}

Band band_meant(State state, const Action *action)
{
    const PieceId id = action->pieces[0];
    return action_has_word(action, "alone") || !is_group(state, id) ? band_alone(id)
                                                                    : band_of(state, id);
}

PieceSet band_set(const Band *band)
{
    PieceSet set = {0};
    FOR_EACH_MEMBER (id, band) {
        piece_set_add(&set, id);
    }
    return set;
}

bool band_has(const Band *band, PieceId group)
{
    FOR_EACH_MEMBER (id, band) {
        if (id == group) {
            return true;
        }
    }
    return false;
}

Side band_side(State state, const Band *band)
{
    return state_side(state, band->members[0]);
}

bool band_locked(State state, const Band *band)
{
    bool locked = false;
    FOR_EACH_MEMBER (id, band) {
        locked = locked || group_locked(state, id);
    }
    return locked;
}

bool band_closed(State state, const Band *band)
{
    return band->count > 1 && company_of(state, band->members[0])->closed;
}

int band_shock(State state, const Band *band)
{
    int most = 0;
    FOR_EACH_MEMBER (id, band) {
        most = int_max(most, company_of(state, id)->shock);
    }
    return most;
}

BandName band_name(State state, const Band *band)
{
    const PieceSet set = band_set(band);
    BandName name;
    TEXT_FORMAT(name.text, "%s%s", state_name(state, piece_set_next(&set, NO_PIECE)),
                band->count > 1 ? "'s formation" : "");
    return name;
}

static Length width_of(State state, const Band *band)
{
    Length width = 0;
    FOR_EACH_MEMBER (id, band) {
        width += state_info(state, id)->footprint.width;
    }
    return width;
}

/* How far to the right of the band's middle. */
static Length offset_of(State state, const Band *band, PieceId member)
{
    Length left = -width_of(state, band) / 2;
    for (int i = 0; band->members[i] != member; i++) {
        left += state_info(state, band->members[i])->footprint.width;
    }
    return left + state_info(state, member)->footprint.width / 2;
}

Pose band_member_pose(State state, const Band *band, Pose pose, PieceId member)
{
    return band->count == 1 ? pose : pose_offset(pose, (Point){offset_of(state, band, member), 0});
}

Pose band_pose_from(State state, const Band *band, PieceId member, Pose members)
{
    const Pose origin = {.heading = members.heading};
    members.at = point_sub(members.at, band_member_pose(state, band, origin, member).at);
    return members;
}

Pose band_pose(State state, const Band *band)
{
    return band_pose_from(state, band, band->members[0], state_pose(state, band->members[0]));
}

Block band_block(State state, const Band *band, Pose pose)
{
    return block_at(pose.at, width_of(state, band),
                    state_info(state, band->members[0])->footprint.depth, pose.heading);
}

void band_mark_ghosts(State state, const Band *band, Pose pose, Role role, Marks *marks)
{
    FOR_EACH_MEMBER (id, band) {
        marks_ghost(marks, role, id, band_member_pose(state, band, pose, id));
    }
}

void band_put(Play *play, const Band *band, Pose pose)
{
    FOR_EACH_MEMBER (id, band) {
        play_pose(play, id, band_member_pose(play_state(play), band, pose, id));
    }
}

void band_form(Play *play, const Band *band, bool closed)
{
    FOR_EACH_MEMBER (id, band) {
        Company *group = company_to_change(play, id);
        group->formation = band->count > 1 ? band->members[0] : NO_PIECE;
        group->closed = band->count > 1 && closed;
    }
}

void band_leave(Play *play, PieceId group)
{
    const Band whole = band_of(play_state(play), group);
    const bool closed = band_closed(play_state(play), &whole);
    Band part = {0};
    FOR_EACH_MEMBER (id, &whole) {
        if (id == group) {
            band_form(play, &part, closed);
            part = (Band){0};
        } else {
            part.members[part.count++] = id;
        }
    }
    band_form(play, &part, closed);
    part = band_alone(group);
    band_form(play, &part, false);
}
