/* WD-18. */
#include "scenarios/wine_and_dash/display.h"

#include "rules/mordheim/experience.h"
#include "scenarios/wine_and_dash/raid.h"

static void add_barrels(State state, Award *award)
{
    int count = 0;
    for (int i = 0; i < BARREL_COUNT; i++) {
        count += experience_concerns(state, award, &raid_of(state)->barrels[i].carried_by);
    }
    experience_add(award, count, count == 1 ? "carried a barrel" : "carried barrels");
}

void display_experience(const View *view, Report *report)
{
    experience_report(view_state(view), "WD-18", add_barrels, report);
}
