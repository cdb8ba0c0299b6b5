/* The search of passage.h: A* over a few poses, testing each leg only when it is the best hope. */
#include <string.h>

#include "rules/warmaster/country.h"
#include "rules/warmaster/passage.h"

enum {
    MOST_NODES = 96,
    MOST_LEGS_TRIED = 300, /* so that a hopeless search costs no more than a frame */
    CLEARANCE = 4,
    MOST_DRAWN_BACK = 5
};

enum { START, GOAL, NO_NODE = -1 };

typedef struct {
    Block block;
    double to_goal; /* at least */
    double detour;  /* by way of this node, at least */
    double cost;
    int parent;
    bool settled;
    bool barred[MOST_NODES]; /* the leg from that node has been found blocked */
} Node;

typedef struct {
    const Passage *passage;
    double budget;
    int count;
    Node nodes[MOST_NODES];
} Search;

Way way_straight(Block from, Block to)
{
    return (Way){2, {from, to}, block_travel(from, to)};
}

Path way_path(const Way *way)
{
    Path path = path_from(point_nearest(way->poses[0].centre));
    for (int i = 1; i < way->count; i++) {
        path_add(&path, point_nearest(way->poses[i].centre));
    }
    return path;
}

bool way_find_charging(const Passage *passage, Block from, Block to, double budget, Way *way)
{
    *way = way_straight(from, to);
    if (!length_within(way->cost, budget)) {
        return false;
    }
    if (passage_is_clear(passage, from, to, NULL)) {
        return true;
    }
    for (int back = 1; back <= MOST_DRAWN_BACK; back++) {
        const Block bend = block_moved(to, vec_scale(to.ahead, -centimetres(back)));
        *way = (Way){3, {from, bend, to}, block_travel(from, bend) + centimetres(back)};
        if (length_within(way->cost, budget) && passage_is_clear(passage, bend, to, NULL) &&
            passage_is_clear(passage, from, bend, NULL)) {
            return true;
        }
    }
    return false;
}

static double detour_by(const Search *search, Vec spot)
{
    return vec_length(vec_sub(spot, search->nodes[START].block.centre)) +
           vec_length(vec_sub(spot, search->nodes[GOAL].block.centre));
}

/* Of too many, those nearest to the straight way are kept. */
static void add_node(Search *search, Block block)
{
    if (detour_by(search, block.centre) > search->budget) {
        return;
    }
    const double to_goal = block_travel(block, search->nodes[GOAL].block);
    const double detour = block_travel(search->nodes[START].block, block) + to_goal;
    int place = search->count;
    if (place == MOST_NODES) {
        place--;
        for (int i = GOAL + 1; i < MOST_NODES; i++) {
            place = search->nodes[i].detour > search->nodes[place].detour ? i : place;
        }
    }
    if (length_within(detour, search->budget) &&
        (place == search->count || detour < search->nodes[place].detour) &&
        passage_has_room(search->passage, block, NULL)) {
        search->nodes[place] = (Node){block, to_goal, detour, INFINITY, NO_NODE, false, {0}};
        search->count = int_max(search->count, place + 1);
    }
}

/* The poses in which `mover` just clears each corner of an outline. */
static void add_round(Search *search, Block mover, const Vec *outline, int count, double radius)
{
    Vec reach[BLOCK_CORNERS], sums[HULL_MAX_INPUT];
    mover.centre = (Vec){0};
    block_corners(block_grown(mover, radius + CLEARANCE), reach);
    for (int i = 0; i < count * BLOCK_CORNERS; i++) {
        sums[i] = vec_add(outline[i / BLOCK_CORNERS], reach[i % BLOCK_CORNERS]);
    }
    for (int i = hull_wrap(sums, count * BLOCK_CORNERS); i-- > 0;) {
        add_node(search, block_moved(mover, sums[i]));
    }
}

static void add_terrain(Search *search, Block mover)
{
    const Passage *passage = search->passage;
    const Table *table = &passage->state.setup->table;
    const Vec middle =
        vec_between(search->nodes[START].block.centre, search->nodes[GOAL].block.centre, 0.5);
    const Box about = box_around(point_nearest(middle), (Length)(search->budget / 2) + STAND_LONG);
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        const bool paved =
            one->kind == TERRAIN_BRIDGE || (passage->by_road && one->kind == TERRAIN_ROAD);
        if (!box_overlaps(about, one->shape.bounds) ||
            !(paved || country_is_closed(passage->state, passage->mover, one))) {
            continue;
        }
        Vec outline[SHAPE_MAX_POINTS];
        for (int i = 0; i < one->shape.count; i++) {
            outline[i] = vec_of(one->shape.points[i]);
            if (paved) {
                add_node(search, (Block){outline[i], mover.ahead, mover.half});
            }
        }
        if (!paved) {
            add_round(search, mover, outline, one->shape.count, one->shape.radius);
        }
    }
}

static void add_nodes(Search *search, Block mover)
{
    const Passage *passage = search->passage;
    for (int i = 0; i < passage->count; i++) {
        Vec corners[BLOCK_CORNERS];
        if (detour_by(search, passage->blocks[i].centre) <= search->budget + 2 * STAND_LONG) {
            block_corners(passage->blocks[i], corners);
            add_round(search, mover, corners, BLOCK_CORNERS, 0);
        }
    }
    add_terrain(search, mover);
}

/* Room to turn in, before leaving a rank or entering one. */
static void add_approaches(Search *search, Block end)
{
    for (int step = -3; step <= 3; step++) {
        if (step) {
            add_node(search, block_moved(end, vec_scale(end.ahead, step * STAND_SHORT)));
        }
    }
}

static void offer_parent(Search *search, int index, int parent)
{
    Node *node = &search->nodes[index];
    const Node *from = &search->nodes[parent];
    if (from->settled && !node->settled && !node->barred[parent]) {
        const double cost = from->cost + block_travel(from->block, node->block);
        if (cost < node->cost - LENGTH_EPSILON) {
            node->cost = cost;
            node->parent = parent;
        }
    }
}

static int best_hope(const Search *search)
{
    int best = NO_NODE;
    double least = search->budget + LENGTH_EPSILON;
    for (int i = search->count - 1; i >= 0; i--) {
        const Node *node = &search->nodes[i];
        if (!node->settled && node->cost + node->to_goal <= least) {
            least = node->cost + node->to_goal;
            best = i;
        }
    }
    return best;
}

static bool run_search(Search *search)
{
    int index = START;
    for (int tried = 0; index != NO_NODE && tried < MOST_LEGS_TRIED; tried++) {
        Node *node = &search->nodes[index];
        node->settled =
            index == START ||
            passage_is_clear(search->passage, search->nodes[node->parent].block, node->block, NULL);
        if (node->settled && index == GOAL) {
            return true;
        }
        if (!node->settled) {
            node->barred[node->parent] = true;
            node->cost = INFINITY;
        }
        for (int other = 0; other < search->count; other++) {
            offer_parent(search, node->settled ? other : index, node->settled ? index : other);
        }
        index = best_hope(search);
    }
    return false;
}

static bool read_way(const Search *search, Way *way)
{
    way->count = 0;
    way->cost = search->nodes[GOAL].cost;
    for (int index = GOAL; index != NO_NODE; index = search->nodes[index].parent) {
        if (way->count == WAY_MAX_POSES) {
            return false;
        }
        memmove(&way->poses[1], &way->poses[0], (size_t)way->count++ * sizeof(Block));
        way->poses[0] = search->nodes[index].block;
    }
    return true;
}

bool way_find(const Passage *passage, Block from, Block to, double budget, Way *way)
{
    *way = way_straight(from, to);
    if (!length_within(way->cost, budget)) {
        return false;
    }
    if (way->cost == 0 || passage_is_clear(passage, from, to, NULL)) {
        return true;
    }
    Search search;
    search.passage = passage;
    search.budget = budget;
    search.count = 2;
    search.nodes[START] = (Node){.block = from, .parent = NO_NODE};
    search.nodes[GOAL] = (Node){.block = to, .cost = INFINITY, .barred[START] = true};
    add_approaches(&search, from);
    add_approaches(&search, to);
    add_nodes(&search, from);
    if (fabs(vec_cross(from.ahead, to.ahead)) > LENGTH_EPSILON) {
        add_nodes(&search, to);
    }
    if (run_search(&search)) {
        return read_way(&search, way);
    }
    /* A wide stand may yet slip through a gap sideways. */
    if (from.half.x > from.half.y) {
        Search sideways = {passage, budget, 2, {search.nodes[START]}};
        sideways.nodes[GOAL] = (Node){.block = to, .cost = INFINITY, .barred[START] = true};
        add_nodes(&sideways, (Block){from.centre, vec_right(from.ahead), from.half});
        return run_search(&sideways) && read_way(&sideways, way);
    }
    return false;
}
