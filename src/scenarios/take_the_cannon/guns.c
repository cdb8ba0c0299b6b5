#include "scenarios/take_the_cannon/guns.h"

#include "base/text.h"
#include "rules/dux/casualty.h"

const Emplacement *gun_of(State state, PieceId id)
{
    FOR_EACH_GUN (gun, state) {
        if (gun->piece == id || gun->crew == id) {
            return gun;
        }
    }
    return NULL;
}

GunState gun_state(State state, const Emplacement *gun)
{
    const Gun *now = &siege_of(state)->guns[gun->crew];
    if (!state_on_table(state, gun->crew)) {
        return GUN_OUT;
    }
    if (!now->empty) {
        return GUN_LOADED;
    }
    return now->fired < setup_option(state.setup, "max_shots") ? GUN_LOADING : GUN_SPENT;
}

int guns_out(State state)
{
    int count = 0;
    FOR_EACH_GUN (gun, state) {
        count += gun_state(state, gun) == GUN_OUT;
    }
    return count;
}

Length guns_leash(State state)
{
    return inches(setup_option(state.setup, "crew_leash"));
}

/* From the gun to the nearest point of a block. */
static double gun_distance(const Emplacement *gun, Block block)
{
    return vec_length(vec_sub(block_nearest(block, vec_of(gun->at)), vec_of(gun->at)));
}

bool gun_leash_holds(State state, const Emplacement *gun, Block crew)
{
    return length_within(gun_distance(gun, crew), guns_leash(state));
}

bool gun_is_served(State state, const Emplacement *gun)
{
    return length_within(gun_distance(gun, group_block(state, gun->crew)),
                         works_of(state)->serve_within);
}

void guns_shade_leash(State state, PieceId group, Marks *marks)
{
    if (gun_of(state, group)) {
        marks_ring(marks, ROLE_WARNING, gun_of(state, group)->at, guns_leash(state));
    }
}

void guns_foresee(State state, PieceId group, Block end, Preview *preview)
{
    const Emplacement *gun = gun_of(state, group);
    if (gun && !gun_leash_holds(state, gun, end)) {
        preview_warn(
            preview,
            "That is more than %s from %s: the crew will have fled, and the gun is out for good.",
            state_length(state, guns_leash(state)).text, state_name(state, gun->piece));
    } else if (gun && gun_state(state, gun) == GUN_LOADING) {
        preview_warn(preview, "A crew that moves does no loading this turn.");
    }
}

static void flee(Play *play, const Emplacement *gun, const char *why)
{
    const State state = play_state(play);
    Event *event = play_piece_event(play, "crew_fled", gun->crew, "TC-4", "%s has fled",
                                    state_name(state, gun->crew));
    event_detail(event, "%s", why);
    casualty_remove(play, gun->crew);
}

void guns_crew_moved(Play *play, PieceId group)
{
    const State state = play_state(play);
    const Emplacement *gun = gun_of(state, group);
    if (gun && !gun_leash_holds(state, gun, group_block(state, group))) {
        flee(play, gun, "it is too far from its gun");
    }
}

void guns_crew_broke(Play *play, PieceId group)
{
    const Emplacement *gun = gun_of(play_state(play), group);
    if (gun) {
        flee(play, gun, "a crew that breaks never comes back");
    }
}

/* D-GUN-2 */
void guns_load(Play *play)
{
    const State state = play_state(play);
    const int needed = setup_option(state.setup, "reload_turns");
    FOR_EACH_GUN (gun, state) {
        const ThisTurn *turn = &company_of(state, gun->crew)->turn;
        if (gun_state(state, gun) != GUN_LOADING || turn->shot || turn->moved || turn->fought ||
            !gun_is_served(state, gun)) {
            continue;
        }
        Gun *now = &siege_to_change(play)->guns[gun->crew];
        const int done = ++now->loading;
        Event *event = play_piece_event(play, "gun_loading", gun->piece, "TC-2", "%s is ",
                                        state_name(state, gun->piece));
        event_text(event, "gun", state_info(state, gun->piece)->key);
        event_number(event, "turns", done);
        event_bool(event, "loaded", done == needed);
        if (done == needed) {
            *now = (Gun){.fired = now->fired};
            TEXT_APPEND(event->text, "loaded again");
        } else {
            TEXT_APPEND(event->text, "loading: %d of %d", done, needed);
        }
    }
}
