#include "scenarios/take_the_cannon/umpiring.h"

#include "rules/dux/umpiring.h"
#include "scenarios/take_the_cannon/guns.h"

static bool claims(State state, const Ruling *ruling)
{
    return gun_of(state, ruling->piece) != NULL;
}

/* A gun is in action for as long as it has a crew, so ruling on the crew is all that it takes. */
static bool check(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    const Emplacement *gun = gun_of(state, ruling->piece);
    if (ruling->piece == gun->piece) {
        return refuse(err, UMPIRE_RULE, "A gun stays where it is. To silence it, remove %s.",
                      state_name(state, gun->crew));
    }
    const Band crew = band_alone(gun->crew);
    Pose pose;
    if (ruling->kind != RULING_REMOVE && umpiring_place(state, ruling, &pose, NULL) &&
        !gun_leash_holds(state, gun, band_block(state, &crew, pose))) {
        return refuse(err, UMPIRE_RULE, "The crew must be within %s of %s, or it has fled.",
                      state_length(state, guns_leash(state)).text, state_name(state, gun->piece));
    }
    return DUX_UMPIRING.check(state, ruling, preview, err);
}

static void perform(Play *play, const Ruling *ruling)
{
    DUX_UMPIRING.perform(play, ruling);
}

const Umpiring SIEGE_UMPIRING = {claims, check, perform};
