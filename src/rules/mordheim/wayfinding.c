#include "rules/mordheim/wayfinding.h"

#include "core/floors.h"
#include "geometry/route.h"
#include "rules/mordheim/links.h"
#include "rules/mordheim/peril.h"

enum { MAX_LINKS = 512, MAX_LEADS = 2048, MAX_NODES = WAYFINDING_MAX_FOOTHOLDS + 1, TO_GOAL = -1 };
/* To keep a drag smooth, a search gives up after failing to find this many walks. A long one that
 * is walled off is the slowest to fail. */
enum { MOST_MISSES = 96, MOST_FAR_MISSES = 2 };
/* The detour that a certain fall would be worth, and that a favoured jump is worth. */
static const double RISK_WEIGHT = 400.0 * LENGTH_INCH;
static const double FAVOUR_WEIGHT = 12.0 * LENGTH_INCH;

typedef enum { LINK_SKETCHED, LINK_JUDGED, LINK_CLOSED } LinkState;

typedef struct {
    Crossing crossing;
    Place sketch[2]; /* its ends as first given, by which it is known again */
    LinkState state;
    double risk;
} Link;

/* The start, or where a walk and then a crossing or an arrival have led. */
typedef struct {
    int parent, link;
    int depth;
    Place place;
    Path walk;
    double walk_cost;
    double cost, risk;
    bool climbs, jumps;
} Node;

/* Something to try from a node. Its walk is routed only when it is the most promising. */
typedef struct {
    double estimate;
    int from, link;
    int routed; /* the node that it leads to, or 0 until that is known */
} Lead;

typedef struct {
    Trip *trip;
    const Quest *quest;
    const Goal *goal; /* NULL to go everywhere */
    int misses_left;
    int link_count, node_count, lead_count;
    Link links[MAX_LINKS];
    Node nodes[MAX_NODES];
    Lead leads[MAX_LEADS];
} Search;

static double least_remaining(const Search *search, Place from)
{
    const Goal *goal = search->goal;
    return goal ? fmax(0, point_distance(from.at, goal->place.at) - goal->slack) : 0;
}

/* One who climbs cannot run. */
static double budget_of(const Search *search, bool climbs)
{
    return search->quest->budget - (climbs ? search->trip->budget - search->trip->climb_budget : 0);
}

static double risk_of(const Search *search, const Crossing *crossing)
{
    const Trip *trip = search->trip;
    return RISK_WEIGHT * (1 - peril_chance(trip->state, trip->party.lead, crossing, false));
}

static void push(Search *search, Lead lead)
{
    if (search->lead_count < MAX_LEADS) {
        search->leads[search->lead_count++] = lead;
    }
}

static Lead pop(Search *search)
{
    int best = 0;
    for (int i = 1; i < search->lead_count; i++) {
        best = search->leads[i].estimate < search->leads[best].estimate ? i : best;
    }
    const Lead lead = search->leads[best];
    search->leads[best] = search->leads[--search->lead_count];
    return lead;
}

static void push_link(Search *search, int from, int index)
{
    const Node *node = &search->nodes[from];
    const Link *link = &search->links[index];
    const Crossing *crossing = &link->crossing;
    const double least = node->cost + point_distance(node->place.at, crossing->from.at) +
                         crossing->cost + least_remaining(search, crossing->to);
    if (link->state != LINK_CLOSED && (search->quest->daring || link->risk <= 0) &&
        length_within(least, budget_of(search, node->climbs || crossing->kind == CROSSING_CLIMB))) {
        push(search, (Lead){least + node->risk + link->risk, from, index, 0});
    }
}

/* The index of the link, which is added if it is new; or -1 if there is no room. */
static int link_for(Search *search, const Crossing *sketch)
{
    for (int i = 0; i < search->link_count; i++) {
        const Link *link = &search->links[i];
        if (place_equal(link->sketch[0], sketch->from) &&
            place_equal(link->sketch[1], sketch->to)) {
            return i;
        }
    }
    if (search->link_count == MAX_LINKS) {
        return -1;
    }
    search->links[search->link_count] =
        (Link){*sketch, {sketch->from, sketch->to}, LINK_SKETCHED, risk_of(search, sketch)};
    return search->link_count++;
}

static void gather_links(const Search *search, const Node *node, Links *links)
{
    const Goal *goal = search->goal;
    const Trip *trip = search->trip;
    const Outlook outlook = {node->place, goal ? goal->place.at : node->place.at,
                             goal ? goal->slack : INFINITY,
                             budget_of(search, node->climbs) - node->cost};
    const bool at_rest = node->depth == 0 && search->quest->from_rest;
    /* The ground is all one, so there is no call to leave it for somewhere else on it. */
    const bool stays_down = goal && goal->place.level == 0 && node->place.level == 0;
    links->count = 0;
    if (at_rest && trip->way != WAY_JUMP) {
        links_add_climbs(trip, &outlook, links);
    }
    if (!stays_down && !(at_rest && trip->way == WAY_CLIMB) &&
        node->depth < JOURNEY_MAX_STRETCHES - 1) {
        links_add_flights(trip, &outlook, links);
        links_add_jumps(trip, &outlook, links);
    }
}

static void push_goal(Search *search, int from)
{
    const Node *node = &search->nodes[from];
    const Goal *goal = search->goal;
    if (!goal || node->depth == 0 || node->place.level != goal->place.level ||
        (search->trip->way == WAY_JUMP && !node->jumps)) {
        return;
    }
    const Table *table = trip_table(search->trip);
    const Surface surface = floors_surface(table, node->place);
    const Crossing *last = &search->links[node->link].crossing;
    const bool slighted =
        goal->favours && last->kind == CROSSING_JUMP && !goal->favours(goal, last);
    if (node->place.level == 0 || surface_bears(&surface, table, goal->place)) {
        const double estimate = node->cost + node->risk + least_remaining(search, node->place);
        push(search, (Lead){estimate + (slighted ? FAVOUR_WEIGHT : 0), from, TO_GOAL, 0});
    }
}

static void expand(Search *search, int from)
{
    Links links;
    gather_links(search, &search->nodes[from], &links);
    for (int i = 0; i < links.count; i++) {
        const int index = link_for(search, &links.links[i]);
        if (index >= 0) {
            push_link(search, from, index);
        }
    }
    push_goal(search, from);
}

static bool find_walk(Search *search, const Node *from, const Link *link, double budget, Path *walk)
{
    const Ground *ground = trip_ground(search->trip, from->place.level);
    const Goal *goal = search->goal;
    if (link && link->crossing.kind == CROSSING_CLIMB) {
        *walk = path_from(from->place.at);
        return true;
    }
    if (!link && goal->arrive) {
        return goal->arrive(goal, ground, from->place.at, budget, walk);
    }
    return route_find(ground, from->place.at, link ? link->crossing.from.at : goal->place.at,
                      budget, walk);
}

/* Finds the lead's walk, and puts it back at its true cost. */
static void route(Search *search, Lead lead)
{
    const Node *from = &search->nodes[lead.from];
    const Link *link = lead.link == TO_GOAL ? NULL : &search->links[lead.link];
    const Crossing crossing = link ? link->crossing : (Crossing){.to = from->place};
    Node node = {.parent = lead.from,
                 .link = lead.link,
                 .depth = from->depth + 1,
                 .place = crossing.to,
                 .risk = from->risk + (link ? link->risk : 0),
                 .climbs = from->climbs || crossing.kind == CROSSING_CLIMB,
                 .jumps = from->jumps || crossing.kind == CROSSING_JUMP};
    const double onward = link ? least_remaining(search, crossing.to) : 0;
    const double budget = budget_of(search, node.climbs) - from->cost - crossing.cost - onward;
    if (search->node_count == MAX_NODES || search->misses_left == 0) {
        return;
    }
    if (!find_walk(search, from, link, budget, &node.walk)) {
        search->misses_left--;
        return;
    }
    node.walk_cost = ground_cost(trip_ground(search->trip, from->place.level), &node.walk);
    node.cost = from->cost + node.walk_cost + crossing.cost;
    lead.estimate += node.walk_cost - (link ? point_distance(from->place.at, crossing.from.at)
                                            : least_remaining(search, from->place));
    lead.routed = search->node_count;
    search->nodes[search->node_count++] = node;
    push(search, lead);
}

static void judge(Search *search, Lead lead)
{
    Link *link = &search->links[lead.link];
    link->state = links_settle(search->trip, &link->crossing) ? LINK_JUDGED : LINK_CLOSED;
    link->risk = risk_of(search, &link->crossing);
    push_link(search, lead.from, lead.link);
}

/* The next node to have its final cost, or 0 if there are no more. */
static int settle_next(Search *search)
{
    while (search->lead_count > 0) {
        const Lead lead = pop(search);
        Link *link = lead.link == TO_GOAL ? NULL : &search->links[lead.link];
        if (link && (link->state == LINK_CLOSED || (!search->quest->daring && link->risk > 0))) {
            continue;
        }
        if (link && link->state == LINK_SKETCHED) {
            judge(search, lead);
        } else if (!lead.routed) {
            route(search, lead);
        } else {
            if (link) {
                link->state = LINK_CLOSED;
                expand(search, lead.routed);
            }
            return lead.routed;
        }
    }
    return 0;
}

static void begin(Search *search, Trip *trip, const Quest *quest, const Goal *goal)
{
    search->trip = trip;
    search->quest = quest;
    search->goal = goal;
    search->misses_left = quest->far ? MOST_FAR_MISSES : MOST_MISSES;
    search->link_count = 0;
    search->lead_count = 0;
    search->node_count = 1;
    search->nodes[0] = (Node){.place = quest->start};
    expand(search, 0);
}

static bool retrace(const Search *search, int index, Journey *journey)
{
    const Node *node = &search->nodes[index];
    if (index == 0) {
        *journey = journey_from(node->place);
        return true;
    }
    return retrace(search, node->parent, journey) &&
           journey_walk(journey, &node->walk, node->walk_cost) &&
           (node->link == TO_GOAL || journey_cross(journey, &search->links[node->link].crossing));
}

bool wayfinding_needed(const Trip *trip, const Quest *quest, Length goal_level)
{
    return !trip->party.partner &&
           (quest->start.level > 0 || goal_level > 0 ||
            (quest->from_rest && crossing_check_climber(trip->state, trip->party.lead, NULL)));
}

bool wayfinding_find(Trip *trip, const Quest *quest, const Goal *goal, Journey *journey)
{
    Search search;
    begin(&search, trip, quest, goal);
    for (int index; (index = settle_next(&search));) {
        if (search.nodes[index].link == TO_GOAL) {
            return retrace(&search, index, journey);
        }
    }
    return false;
}

int wayfinding_footholds(Trip *trip, double budget, Foothold footholds[WAYFINDING_MAX_FOOTHOLDS])
{
    const Quest quest = {trip_start(trip), budget, .from_rest = true, .daring = true};
    Search search;
    int count = 0;
    if (trip->party.partner) {
        return 0;
    }
    begin(&search, trip, &quest, NULL);
    for (int index; (index = settle_next(&search));) {
        const Node *node = &search.nodes[index];
        if (trip->way != WAY_JUMP || node->jumps) {
            const double forgone = budget - budget_of(&search, node->climbs);
            footholds[count++] = (Foothold){node->place, node->cost + forgone, node->risk > 0};
        }
    }
    return count;
}
