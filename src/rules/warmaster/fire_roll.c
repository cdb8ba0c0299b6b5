/* A fusillade's dice and its odds. */
#include "base/text.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/loss.h"

/* W-ARM-5, by the number of 1s. */
enum { FIZZLES = 3, BURSTS = 4, BURST_HITS = 6 };

static bool may_misfire(State state, PieceId shooter)
{
    return profile_of(state, shooter)->engine == ENGINE_VOLLEY_GUN;
}

static void misfire(Play *play, const Salvo *salvo, const Throw *thrown, int ones)
{
    const State state = play_state(play);
    Event *event = play_piece_event(play, "misfire", salvo->attacker, "W-ARM-5", "%s %s",
                                    state_name(state, salvo->attacker),
                                    ones >= BURSTS ? "blows up" : "fizzles");
    event_dice(event, thrown->faces, thrown->count);
    event_number(event, "ones", ones);
    if (ones >= BURSTS) {
        salvo_land(play, salvo, unit_engaged(state, salvo->target) ? BURST_HITS : 0);
        loss_destroy(play, unit_of(state, salvo->attacker), "W-ARM-5", "It blew up");
    }
}

void fire_loose(Play *play, const Fusillade *fusillade)
{
    const State state = play_state(play);
    for (const Salvo *salvo = fusillade->salvos; salvo < fusillade->salvos + fusillade->count;
         salvo++) {
        const Throw thrown = salvo_throw(play, salvo->dice);
        const int ones = thrown.count - throw_count_at_least(&thrown, 2);
        if (may_misfire(state, fusillade->shooter) && ones >= FIZZLES) {
            misfire(play, salvo, &thrown, ones);
            break;
        }
        salvo_report_hits(play, salvo, &thrown, "shots",
                          unit_engaged(state, fusillade->salvos[0].target) ? "W-SHO-10"
                                                                           : "W-SHO-4");
        salvo_land(play, salvo, throw_count_at_least(&thrown, salvo->need));
    }
    loss_settle(play, enemy_of(state, fusillade->shooter));
}

/* The C library's pow differs in its last bit between systems, and the veteran weighs these odds.
 */
static double power(double base, int exponent)
{
    double product = 1;
    for (int i = 0; i < exponent; i++) {
        product *= base;
    }
    return product;
}

/* The chances of so many 1s, each with the spread that the other dice then give. */
static Spread spread_with_misfires(const Salvo *salvo, int most, double *bursts)
{
    Spread total = {.most = most};
    double ways = 1;
    for (int ones = 0; ones <= salvo->dice; ones++) {
        const double chance = ways * power(1 / 6.0, ones) * power(5 / 6.0, salvo->dice - ones);
        /* A die that is no 1 has five faces left. */
        Spread rest = spread_none(most);
        for (int die = 0; die < salvo->dice - ones && ones < FIZZLES; die++) {
            spread_add_die(&rest, salvo_chance(salvo) * 6 / 5);
        }
        for (int hits = 0; hits <= most && ones < BURSTS; hits++) {
            total.chances[hits] += chance * rest.chances[hits];
        }
        *bursts += ones >= BURSTS ? chance : 0;
        ways = ways * (salvo->dice - ones) / (ones + 1);
    }
    return total;
}

static void add_chances(State state, const Fusillade *fusillade, Preview *preview)
{
    const Salvo *salvo = fusillade->salvos;
    const Status *status = status_of(state, salvo->target);
    const int ignored =
        has_charm(state, salvo->target, CHARM_STEADFASTNESS) && !status->turn.shrugged;
    const int to_fell = int_max(1, unit_hits(state, salvo->target) - status->hits) + ignored;
    double bursts = 0, harmless = 0;
    Spread spread = spread_none(to_fell);
    if (may_misfire(state, fusillade->shooter)) {
        spread = spread_with_misfires(salvo, to_fell, &bursts);
    } else {
        spread_add(&spread, salvo);
    }
    for (int hits = 0; hits <= ignored; hits++) {
        harmless += spread.chances[hits];
    }
    preview->chances[0] = (Chance){"unharmed", harmless, TONE_DIM};
    preview->chances[1] =
        (Chance){"hit", 1 - harmless - spread.chances[to_fell] - bursts, TONE_ACTION};
    preview->chances[2] = (Chance){"loses a stand", spread.chances[to_fell], TONE_GOOD};
    preview->chances[3] = (Chance){"gun blows up", bursts, TONE_BAD};
    preview->chance_count = bursts > 0 ? 4 : 3;
}

void fire_describe(State state, const Fusillade *fusillade, Preview *preview)
{
    const Salvo *first = fusillade->salvos;
    TEXT_FORMAT(preview->summary, "%s shoots at %s: %d %s, needing %d+",
                state_name(state, fusillade->shooter), state_name(state, first->target),
                first->dice, first->dice == 1 ? "die" : "dice", first->need);
    TEXT_COPY(preview->detail, first->why);
    if (first->save < NO_SAVE) {
        TEXT_LIST(preview->detail, "saves on %d+", first->save);
    } else {
        TEXT_LIST(preview->detail, "no save");
    }
    marks_line(&preview->marks, ROLE_ATTACK, point_nearest(fusillade->line.from),
               point_nearest(fusillade->line.to));
    for (const Salvo *salvo = first + 1; salvo < first + fusillade->count; salvo++) {
        TEXT_LIST(preview->detail, "%d more at %s", salvo->dice, state_name(state, salvo->target));
        if (state_side(state, salvo->target) == state_side(state, fusillade->shooter)) {
            preview_warn(preview, "The shot will bounce into %s.",
                         state_name(state, salvo->target));
        }
    }
    add_chances(state, fusillade, preview);
}
