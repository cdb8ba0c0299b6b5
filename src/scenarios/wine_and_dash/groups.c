/* WD-4: the attacker makes three groups and numbers the markers, in secret. */
#include "base/text.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static int size_of(State state, int number)
{
    int size = 0;
    FOR_EACH_WARRIOR (id, state) {
        size += raid_of(state)->group[id] == number;
    }
    return size;
}

/* Two parties and a decoy, if two groups can hold them all. */
static void deal(Play *play)
{
    const PieceSet warband = raid_waiting(play_state(play), ATTACKER);
    Raid *raid = raid_to_change(play);
    int warriors[WARBAND_MAX_WARRIORS] = {0};
    int count = 0;
    FOR_EACH_PIECE (id, &warband) {
        warriors[count++] = id;
    }
    play_shuffle(play, warriors, count);
    const int parties = count > 2 * GROUP_MOST ? 3 : 2;
    for (int i = 0; i < count; i++) {
        raid->group[warriors[i]] = 1 + i % parties;
    }
    int numbers[MARKER_COUNT] = {1, 2, 3};
    play_shuffle(play, numbers, MARKER_COUNT);
    for (int i = 0; i < MARKER_COUNT; i++) {
        raid->markers[i].number = numbers[i];
    }
}

static StepStatus run_groups(Play *play, Step *step)
{
    (void)step;
    if (!raid_of(play_state(play))->markers[0].number) {
        deal(play);
    }
    return STEP_WAITS;
}

static StepStatus shuffle(Play *play, const Action *action)
{
    (void)action;
    deal(play);
    return STEP_GOES_ON;
}

static bool check_numbers(State state, const Action *action, Preview *preview, Error *err)
{
    (void)state;
    (void)preview;
    unsigned seen = 0;
    for (int i = 0; i < action->number_count; i++) {
        const int number = action->numbers[i];
        if (number < 1 || number > MARKER_COUNT || (seen >> (unsigned)number) & 1U) {
            return refuse(err, "WD-4", "The numbers are 1, 2 and 3, each used once.");
        }
        seen |= 1U << (unsigned)number;
    }
    return true;
}

static bool check_group(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!is_warrior(state, id) || state_side(state, id) != ATTACKER) {
        return refuse(err, "WD-4", "%s is not one of the attacker's warriors.",
                      state_name(state, id));
    }
    if (!check_numbers(state, action, preview, err)) {
        return false;
    }
    const int number = action->numbers[0];
    return raid_of(state)->group[id] == number || size_of(state, number) < GROUP_MOST ||
           refuse(err, "WD-4", "A group holds %d warriors at most.", GROUP_MOST);
}

static StepStatus join_group(Play *play, const Action *action)
{
    raid_to_change(play)->group[action->pieces[0]] = action->numbers[0];
    return STEP_GOES_ON;
}

static StepStatus set_numbers(Play *play, const Action *action)
{
    for (int i = 0; i < MARKER_COUNT; i++) {
        raid_to_change(play)->markers[i].number = action->numbers[i];
    }
    return STEP_GOES_ON;
}

/* Exchanges the numbers of the first, second or third markers. */
static StepStatus renumber(Play *play, const Action *action)
{
    Marker *markers = raid_to_change(play)->markers;
    const int first = markers[action->numbers[0] - 1].number;
    markers[action->numbers[0] - 1].number = markers[action->numbers[1] - 1].number;
    markers[action->numbers[1] - 1].number = first;
    return STEP_GOES_ON;
}

static StepStatus accept_groups(Play *play, const Action *action)
{
    (void)action;
    Raid *raid = raid_to_change(play);
    raid->groups_made = true;
    for (int i = 0; i < MARKER_COUNT; i++) {
        raid->group_size[i] = size_of(play_state(play), i + 1);
    }
    Event *event = play_event(play, "groups_made", ATTACKER, "WD-4", "Groups of %d, %d and %d form",
                              raid->group_size[0], raid->group_size[1], raid->group_size[2]);
    event_detail(event, "which marker hides which is secret");
    return STEP_DONE;
}

static void prompt_groups(State state, Prompt *prompt)
{
    (void)state;
    prompt_ask(prompt, "WD-4", "Split your warband in secret.",
               "Each marker hides one group, and an empty group is a decoy. The defender learns "
               "only the sizes.");
    prompt->secret = true;
    prompt->code = (SecretCode){.verb = "numbers", .digits = MARKER_COUNT};
    TEXT_COPY(prompt->code.label,
              "Or keep the groups, and type which go behind A, B and C: 312, say");
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept groups");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("shuffle", NO_PIECE, NO_PIECE),
               "Shuffle");
}

static void offer_groups(State state, PieceId id, Offers *offers)
{
    for (int number = 1;
         number <= MARKER_COUNT && is_warrior(state, id) && state_side(state, id) == ATTACKER;
         number++) {
        Action action = action_new("group", id, NO_PIECE);
        action_add_number(&action, number);
        offers_add(offers, GESTURE_BUTTON, action, "To group %d", number);
    }
}

static const Verb GROUP = {.name = "group",
                           .usage = "group WARRIOR NUMBER",
                           .pieces = {1, 1},
                           .numbers = {1, 1},
                           .check = check_group,
                           .perform = join_group};
static const Verb NUMBERS = {.name = "numbers",
                             .usage = "numbers A B C",
                             .numbers = {3, 3},
                             .check = check_numbers,
                             .perform = set_numbers};
static const Verb RENUMBER = {.name = "renumber",
                              .usage = "renumber MARKER MARKER (each 1 to 3)",
                              .numbers = {2, 2},
                              .check = check_numbers,
                              .perform = renumber};
static const Verb SHUFFLE = {.name = "shuffle", .usage = "shuffle", .perform = shuffle};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_groups};
static const Verb *const VERBS[] = {&GROUP, &NUMBERS, &RENUMBER, &SHUFFLE, &ACCEPT, NULL};

const StepDef GROUPS_STEP = {.name = "make-groups",
                             .role = STEP_SET_UP,
                             .only_for = ATTACKER,
                             .run = run_groups,
                             .dialogue = {prompt_groups, offer_groups, VERBS}};
