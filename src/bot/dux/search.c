#include "bot/dux/search.h"

/* Between moves that are about as good, the generator chooses. */
static const double WHIM = 0.1;
static const double COST_OF_PARTING = 1.5;

Search search_from(Stance *stance, Idea *best)
{
    const Outlook *outlook = stance->outlook;
    const Pose pose = band_pose(outlook->state, &stance->band);
    Search search = {stance, outlook->state, pose, stance_merit(stance, pose), .best = best};
    double least = inches(charts_of(outlook->state)->move_dice * DIE_FACES);
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        const double distance = vec_length(vec_sub(foe->block.centre, vec_of(pose.at)));
        if (foe->menace > 0 && distance < least) {
            least = distance;
            search.nearest = foe;
        }
    }
    return search;
}

static bool is_parting(const Search *search)
{
    const Band *band = &search->stance->band;
    return band->count == 1 && company_of(search->state, band->members[0])->formation;
}

Action search_order(const Search *search, const char *verb, PieceId enemy)
{
    Action action = action_new(verb, search->stance->band.members[0], enemy);
    if (is_parting(search)) {
        action_add_word(&action, "alone");
    }
    return action;
}

void merit_add(Merit *sum, Merit merit, double chance)
{
    sum->progress += chance * merit.progress;
    sum->cohesion += chance * merit.cohesion;
    sum->promise += chance * merit.promise;
    sum->danger += chance * merit.danger;
}

Merit search_merit_of_roll(const Search *search, const March *march, double rolled)
{
    return stance_merit(search->stance,
                        march_final_pose(search->state, march, march_stop(march, rolled)));
}

/* Two rolls stand for all of those that fall short, or one if they are few. */
Merit search_expect_short(const Search *search, const March *march, double chance)
{
    const int samples = chance > 0.5 ? 2 : chance > 0.02;
    Merit sum = {0};
    for (int i = 0; i < samples; i++) {
        const double at_least = 1 - chance * (i + 0.5) / samples;
        const Length rolled = outlook_reach(search->stance->outlook, march->gait, at_least);
        merit_add(&sum, search_merit_of_roll(search, march, rolled), chance / samples);
    }
    merit_add(&sum, search->staying, samples ? 0 : chance);
    return sum;
}

void search_propose(const Search *search, Action action, Merit merit, const char *why)
{
    const Outlook *outlook = search->stance->outlook;
    const double better = merit_total(merit) - merit_total(search->staying);
    const double gain =
        better + search->restlessness - LEAST_GAIN - (is_parting(search) ? COST_OF_PARTING : 0);
    if (gain > 0) {
        why = better > 0 ? why : "It can get no further from here, so it tries elsewhere.";
        const double whim = random_between(outlook->dilemma->random, 0, WHIM);
        idea_consider(outlook, search->best, (Idea){{action, why}, gain + whim});
    }
}
