/* The guns as they are shown, and the tally. */
#include "scenarios/take_the_cannon/display.h"

#include "base/text.h"
#include "scenarios/take_the_cannon/guns.h"
#include "scenarios/take_the_cannon/outcome.h"

typedef struct {
    char text[KEY_SIZE];
    Tone tone;
    Role role;
} GunLabel;

static GunLabel label_of(State state, const Emplacement *gun)
{
    static const GunLabel LABELS[] = {[GUN_LOADED] = {"loaded", TONE_ACTION, ROLE_OBJECTIVE},
                                      [GUN_LOADING] = {"loading", TONE_PLAIN, ROLE_MEASURE},
                                      [GUN_SPENT] = {"spent", TONE_DIM, ROLE_MEASURE},
                                      [GUN_OUT] = {"out", TONE_BAD, ROLE_REFUSED}};
    GunLabel label = LABELS[gun_state(state, gun)];
    if (gun_state(state, gun) == GUN_LOADING) {
        TEXT_APPEND(label.text, " (%d of %d)", siege_of(state)->guns[gun->crew].loading,
                    setup_option(state.setup, "reload_turns"));
    }
    return label;
}

static void describe_gun(State state, const Emplacement *gun, Scene *scene)
{
    const GunLabel label = label_of(state, gun);
    const bool out = gun_state(state, gun) == GUN_OUT;
    RosterRow *row =
        roster_add(&scene->rosters[DEFENDER], gun->piece, "cannon", state_name(state, gun->piece));
    roster_row_status(row, label.tone, label.text);
    row->out = out;
    scene_token(scene, gun->piece)->vehicle.wrecked = out;
    const int first = scene->marks.count;
    if (!out) {
        marks_ring(&scene->marks, ROLE_OBJECTIVE, gun->at, works_of(state)->serve_within);
    }
    const Point behind = {gun->at.x, gun->at.y + works_of(state)->crew_behind + inches(2)};
    marks_label(&scene->marks, label.role, behind, 0, "%s", label.text);
    marks_let_recede(&scene->marks, first);
}

static void describe_score(State state, Score *score)
{
    const int out = guns_out(state);
    const int all = works_of(state)->gun_count;
    score->leader = outcome_now(state);
    TEXT_COPY(score->rule, "TC-8");
    TEXT_COPY(score->title, score->leader ? "The defender leads" : "A draw, as it stands");
    TEXT_FORMAT(score->text, "%d of %d guns taken out. ", out, all);
    if (out == all) {
        TEXT_APPEND(score->text, "To win, a group that has been near one must get home.");
    } else if (score->leader) {
        TEXT_APPEND(score->text,
                    "The attacker needs %d to draw. To win he needs %s, and must get a group home.",
                    half_up(all), all == 2 ? "both" : "them all");
    } else {
        TEXT_APPEND(score->text, "To win, the attacker needs the last, and must get a group home.");
    }
}

void siege_describe(const View *view, Scene *scene)
{
    const State state = view_state(view);
    FOR_EACH_GUN (gun, state) {
        describe_gun(state, gun, scene);
    }
    if (!state.game->result.over) {
        describe_score(state, &scene->score);
    }
    FOR_EACH_GROUP (id, state) {
        if (outcome_is_raider(state, id)) {
            marks_label(&scene->marks, ROLE_OBJECTIVE, state_at(state, id), state_radius(state, id),
                        "Wins by getting home");
        }
    }
}

void siege_describe_piece(const View *view, PieceId piece, Card *card)
{
    const State state = view_state(view);
    const Works *works = works_of(state);
    const Unit unit = state_unit(state);
    const Emplacement *gun = gun_of(state, piece);
    if (piece_set_has(&siege_of(state)->raiders, piece)) {
        card_add_line(card, "Raider", "TC-8", "it has been within %s of a gun",
                      length_label(works->raid_within, unit).text);
    }
    if (!gun) {
        return;
    }
    const GunLabel label = label_of(state, gun);
    const int shots = setup_option(state.setup, "max_shots");
    card_add_news(card, "Gun", "TC-2", "%s", label.text)->tone = label.tone;
    card_add_line(card, "Shots", "TC-2", "%d", shots - siege_of(state)->guns[gun->crew].fired)
        ->pips = (Pips){shots, siege_of(state)->guns[gun->crew].fired};
    card_add_line(card, "Crew", "TC-4", "serves it within %s; has fled beyond %s",
                  length_label(works->serve_within, unit).text,
                  length_label(guns_leash(state), unit).text);
    if (piece == gun->piece) {
        TEXT_COPY(card->subtitle, "Siege gun");
        card_add_line(card, "A shot", "TC-7", "%d dice at %d+, any range, and %dD6 shock besides",
                      works->dice, works->hits_on, works->shock_dice);
    }
}
