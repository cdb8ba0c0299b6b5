#include "render/miniatures.h"

#include "base/macros.h"
#include "base/text.h"

/* clang-format off */
#define OVAL(tint, x, y, rx, ry) {FORM_OVAL, TINT_##tint, false, {{x, y}, {rx, ry}}}
#define OVALS(tint, x, y, rx, ry) {FORM_OVAL, TINT_##tint, true, {{x, y}, {rx, ry}}}
#define BAR(tint, x, y, u, v, width) {FORM_BAR, TINT_##tint, false, {{x, y}, {u, v}, {width, 0}}}
#define BARS(tint, x, y, u, v, width) {FORM_BAR, TINT_##tint, true, {{x, y}, {u, v}, {width, 0}}}
#define WEDGE(tint, x, y, u, v, s, t) {FORM_TRIANGLE, TINT_##tint, false, {{x, y}, {u, v}, {s, t}}}
#define WEDGES(tint, x, y, u, v, s, t) {FORM_TRIANGLE, TINT_##tint, true, {{x, y}, {u, v}, {s, t}}}
#define PARTS(list) {list, COUNT_OF(list)}
#define NO_PARTS {0}
#define ALONE(list) {PARTS(list), NO_PARTS, 1, 1, {0, 0}}
/* clang-format on */

/* Emblems: no stroke is under 2 mm, which is a pixel with the whole table on a small screen. */

static const Part DOT[] = {OVAL(PALE, 0, 0, 2.3, 2.1)};
static const Part ARROW[] = {WEDGE(PALE, 0, -4.6, 4.6, 4.4, -4.6, 4.4)};
static const Part LUMP[] = {OVAL(PALE, 0, 0, 4.4, 4.4)};
static const Part LOZENGE[] = {OVAL(PALE, 0, 0, 2.3, 13)};
static const Part CART[] = {OVALS(PALE, 3.6, -6, 2.1, 7.5), BAR(PALE, 0, 4.5, 0, 14, 12)};
static const Part HULK[] = {WEDGE(PALE, 0, -14, 7.5, 0.2, -7.5, 0.2),
                            WEDGE(PALE, 0, 14, -7.5, 0, 7.5, 0)};
static const Part WINGS[] = {WEDGE(PALE, 0, -14, 8.5, 6, -8.5, 6),
                             WEDGE(PALE, 0, 3, 4.5, 14, -4.5, 14)};
static const Part GUN[] = {BAR(IRON, 0, -13, 0, 12, 5.4), BARS(PALE, 5.4, -2, 5.4, 10, 3.4)};
static const Part HULL[] = {BAR(PALE, 0, -5, 0, 14, 13), BAR(IRON, 0, -14, 0, 6, 4.6)};

static const Ranks FOOT = {PARTS(DOT), NO_PARTS, 5, 2, {7.1, 6.4}};
static const Ranks SHOT = {PARTS(ARROW), NO_PARTS, 3, 1, {11.4, 0}};
static const Ranks BRUTES = {PARTS(LUMP), NO_PARTS, 3, 1, {11.6, 0}};
static const Ranks HORSE = {PARTS(LOZENGE), NO_PARTS, 2, 1, {8, 0}};
static const Ranks CHARIOTS = ALONE(CART);
static const Ranks MONSTER = ALONE(HULK);
static const Ranks FLYER = ALONE(WINGS);
static const Ranks ARTILLERY = ALONE(GUN);
static const Ranks MACHINE = ALONE(HULL);

/* Infantry. */

static const Part SOLDIER[] = {OVAL(COAT, 0, 1, 2.9, 1.7), OVAL(STEEL, 0, 0.7, 1.3, 1.3)};
static const Part MARKSMAN[] = {OVAL(COAT, 0, 1.5, 2.9, 1.7), OVAL(TIMBER, 0, 1.3, 1.4, 1.4)};
static const Part ZEALOT[] = {OVAL(COAT, 0, 1, 2.7, 1.7), OVAL(FLESH, 0, 0.6, 1.3, 1.3)};
static const Part ORC[] = {OVAL(COAT, 0, 1.1, 3.1, 1.9), OVAL(GREEN, 0, 0.2, 1.5, 1.6)};
static const Part IRONCLAD[] = {OVAL(COAT, 0, 1.1, 3.2, 1.9), OVAL(IRON, 0, 0.5, 1.6, 1.6)};
static const Part GOBLIN[] = {OVAL(COAT, 0, 1.2, 2.1, 1.4),
                              WEDGES(GREEN, 0.5, -0.4, 2.4, 0, 0.5, 1),
                              OVAL(GREEN, 0, 0.2, 1.1, 1.3)};
static const Part TROLL[] = {OVALS(GREY, 4.2, -2, 1.4, 3.6), OVAL(GREY, 0, 2, 5, 3.8),
                             OVAL(COAT, 0, 4, 3.4, 2), OVAL(GREEN, 0, -1.2, 2, 2.4)};
static const Part OGRE[] = {OVALS(FLESH, 4.2, -0.6, 1.4, 2.8), OVAL(COAT, 0, 2, 4.9, 3.8),
                            OVAL(FLESH, 0, 0.4, 2.1, 2.2), OVAL(IRON, 0, 0.9, 1.4, 1.4)};

static const Part HALBERD[] = {BAR(TIMBER, 2.3, 2.4, 1.7, -3.8, 0.55),
                               WEDGE(STEEL, 1.9, -2.2, 0, -3.6, 0.2, -1.2)};
static const Part SPEAR[] = {BAR(TIMBER, 2.3, 2.6, 1.9, -2.6, 0.5),
                             WEDGE(STEEL, 1.8, -4.4, 2.6, -2.2, 1.2, -2.2),
                             OVAL(PALE, -1.6, -1, 1.6, 0.7)};
static const Part HANDGUN[] = {BAR(TIMBER, 1.6, 1.2, 1.2, -1.8, 1.1),
                               BAR(STEEL, 1.3, -1, 0.8, -5.6, 0.65)};
static const Part CROSSBOW[] = {BAR(TIMBER, 0, -0.1, 0, -4.8, 0.85),
                                BARS(STEEL, 0, -4, 2.8, -3, 0.65)};
static const Part BOW[] = {BARS(TIMBER, 0, -3.3, 1.7, -2.8, 0.65),
                           BARS(TIMBER, 1.6, -2.9, 3.1, -1, 0.6), BAR(STEEL, 0, 0, 0, -5, 0.4)};
static const Part PISTOLS[] = {BARS(STEEL, 2.1, 0.4, 2.5, -2.8, 0.75)};
static const Part FLAIL[] = {BAR(TIMBER, 2.3, 1, 1.9, -3, 0.55),
                             BAR(GREY, 1.9, -3, -0.4, -2.4, 0.4),
                             OVAL(STEEL, -0.8, -2.3, 0.9, 0.9)};
static const Part AXE[] = {BAR(TIMBER, 2.5, 1, 2.2, -3.2, 0.6),
                           WEDGE(STEEL, 2.4, -2.4, 0.6, -3.7, 0.7, -1.3),
                           OVAL(LEATHER, -2, -0.8, 1.4, 0.8)};
static const Part GREAT_AXE[] = {BAR(TIMBER, 2.6, 1, 0.8, -3.6, 0.65),
                                 WEDGE(STEEL, 1.3, -2.5, -1.5, -3.2, -0.5, -0.9),
                                 WEDGE(STEEL, 1, -2.4, 2.7, -4.3, 3.4, -2)};
static const Part STICK[] = {BAR(TIMBER, 1.9, 1.8, 1.6, -3.2, 0.5)};
static const Part CLUB[] = {BAR(TIMBER, 4.3, -2.6, 1.4, -6, 1.3), OVAL(TIMBER, 1, -6, 1.7, 1.4)};
static const Part CLEAVER[] = {BAR(STEEL, 4.2, -2.6, 2.6, -7, 1.9)};

/* Cavalry. */

static const Part CHARGER[] = {OVAL(IRON, 0, 12.5, 0.9, 3),   OVAL(PALE, 0, 2, 3.3, 10),
                               OVAL(STEEL, 0, -10, 1.5, 4.2), OVAL(COAT, 0, 7.4, 2.5, 3.4),
                               OVAL(COAT, 0, 0.6, 3.6, 2.2),  OVAL(STEEL, 0, 0.2, 1.6, 1.6)};
static const Part NAG[] = {OVAL(IRON, 0, 12.5, 0.9, 3),      OVAL(LEATHER, 0, 2, 2.9, 9.6),
                           OVAL(LEATHER, 0, -9.8, 1.5, 4.4), BAR(IRON, 0, -10, 0, -3, 0.8),
                           OVAL(COAT, 0, 1, 3.5, 2.2),       OVAL(TIMBER, 0, 0.6, 1.6, 1.6)};
static const Part BOAR[] = {WEDGES(PALE, 0.8, -10, 2.8, -13.6, 2.2, -9),
                            OVAL(LEATHER, 0, 2, 3.8, 9.4),
                            OVAL(LEATHER, 0, -8, 2.2, 4.2),
                            BAR(IRON, 0, -8, 0, 10, 1.2),
                            OVAL(COAT, 0, 1.4, 3.8, 2.4),
                            OVAL(GREEN, 0, 0.2, 1.7, 1.8)};
static const Part WOLF[] = {OVAL(GREY, 0, 11.5, 1.1, 3.8), OVAL(GREY, 0, 0.6, 2.5, 8.4),
                            WEDGE(GREY, 0, -13.4, 2.5, -6.6, -2.5, -6.6),
                            OVAL(COAT, 0, 1, 2.8, 1.8), OVAL(GREEN, 0, 0.2, 1.3, 1.5)};
static const Part LANCE[] = {BAR(TIMBER, 3, 5, 2.5, -15.5, 0.65),
                             WEDGE(COAT, 2.5, -14.6, 2.6, -10.4, 4.4, -11)};
static const Part SIDE_ARM[] = {BAR(STEEL, 3, 0.4, 3.2, -5.4, 0.75)};

/* One to a stand. */

static const Part CHARIOT[] = {BAR(TIMBER, 0, -9, 0, 5, 1),
                               OVALS(LEATHER, 3.6, -4.6, 2.7, 6.4),
                               OVALS(LEATHER, 3.6, -12, 1.6, 3),
                               BAR(TIMBER, -5.6, -7, 5.6, -7, 1),
                               WEDGES(STEEL, 6, 8.2, 9.2, 11, 6, 10.2),
                               BARS(IRON, 6.4, 4, 6.4, 14.6, 1.6),
                               BAR(COAT, 0, 3.6, 0, 14.4, 10),
                               BAR(TIMBER, 0, 5.2, 0, 14.4, 7),
                               OVAL(COAT, 0, 9.8, 3.2, 1.9),
                               OVAL(GREEN, 0, 9, 1.5, 1.6)};
static const Part GIANT[] = {OVAL(LEATHER, -3.2, -5, 2.2, 4.4), OVAL(LEATHER, 3, 10, 2.2, 4.4),
                             OVAL(FLESH, 6, -1.6, 2.2, 6),      OVAL(FLESH, -6.2, 6.4, 2.1, 5.6),
                             OVAL(COAT, 0, 3, 7.8, 4.8),        OVAL(FLESH, 0, 0.6, 3.3, 3.6),
                             OVAL(LEATHER, 0, 1.9, 3.1, 2.7),   BAR(TIMBER, 6.2, -5.6, 1, -12.4, 2),
                             OVAL(TIMBER, 0, -13, 2.9, 2.6)};
static const Part EAGLE[] = {
    WEDGE(PALE, 0, 3, 3.8, 14, -3.8, 14), WEDGES(LEATHER, 0, -6, 8.4, -8, 8.8, 9),
    WEDGES(LEATHER, 0, -6, 8.8, 5, 0, 4), WEDGES(TIMBER, 1, -5.6, 8.4, -8, 7, -1),
    OVAL(COAT, 0, 0, 2.4, 6.6),           WEDGE(BRASS, 0, -13.6, 1.2, -9.6, -1.2, -9.6),
    OVAL(PALE, 0, -8, 1.8, 2.7)};
static const Part DRAGON[] = {
    WEDGE(GREEN, -1.8, 5, 1.8, 5, 3, 16.6), WEDGES(COAT, 0, -3, 7.6, -9, 9, 7),
    WEDGES(COAT, 0, -3, 8, 2, 0, 5),        BARS(PALE, 1, -3, 7.6, -8.6, 0.7),
    BARS(PALE, 7.5, -8.6, 8.6, 6, 0.5),     OVAL(GREEN, 0, 0.6, 2.7, 7),
    BAR(GREEN, 0, -4, 0, -11, 2),           WEDGES(PALE, 0.6, -11.6, 3, -8.4, 1.4, -12.6),
    OVAL(GREEN, 0, -12.8, 1.8, 3.1),        BAR(BRASS, 0, -8, 0, 7, 0.7)};
static const Part CANNON[] = {
    BAR(TIMBER, 0, -4, 0, 11, 3.8),       BAR(TIMBER, -6, -3, 6, -3, 1.6),
    BARS(GREY, 5.6, -8.4, 5.6, 2.4, 1.9), BAR(BRASS, 0, -14, 0, 2, 3),
    OVAL(BRASS, 0, 1.6, 2, 2.2),          BAR(IRON, 0, -14.6, 0, -13.4, 3.6)};
static const Part VOLLEY_GUN[] = {
    BAR(TIMBER, 0, -4, 0, 11, 3.8),   BAR(TIMBER, -6, -2, 6, -2, 1.6),
    BARS(GREY, 6.4, -7, 6.4, 3, 1.8), BARS(STEEL, 2.7, -12.6, 2.5, 1, 1.9),
    BAR(STEEL, 0, -14, 0, 1, 1.9),    BAR(BRASS, -4, -8, 4, -8, 1.2),
    BAR(BRASS, -4, 0.6, 4, 0.6, 1.8)};
static const Part CATAPULT[] = {
    BARS(TIMBER, 4.6, -13, 4.6, 7, 1.7), BAR(TIMBER, -6.6, -10, 6.6, -10, 2),
    BAR(TIMBER, -6.6, 3, 6.6, 3, 1.6),   BAR(COAT, -3.8, -5, 3.8, -5, 3),
    BAR(LEATHER, 0, -7, 0, 8, 1.8),      OVAL(LEATHER, 0, 8.6, 2.9, 2.9),
    OVAL(STEEL, 0, 8.6, 1.9, 1.9)};
static const Part BALLISTA[] = {
    BARS(PALE, 7.8, -4.6, 0, 4, 0.4),  BAR(LEATHER, 0, -10, 0, 10, 2.8),
    BARS(TIMBER, 0, -9, 4.4, -8, 1.7), BARS(TIMBER, 4.1, -8.2, 8, -4.4, 1.3),
    BAR(STEEL, 0, -12, 0, 4, 0.8),     WEDGE(STEEL, 0, -15.4, 1.5, -11.4, -1.5, -11.4)};
static const Part CREW[] = {OVALS(COAT, 5.4, 13.4, 2.7, 1.7), OVALS(FLESH, 5.4, 13, 1.25, 1.25)};
static const Part STEAM_TANK[] = {
    BARS(GREY, 7, 4, 7, 14, 2.2),     BARS(GREY, 6.4, -8, 6.4, -2, 1.8),
    BAR(BRASS, 0, -15.4, 0, -8, 3),   OVAL(STEEL, 0, -6, 5.8, 5),
    BAR(STEEL, 0, -6, 0, 14.6, 11.6), BAR(COAT, 0, -6, 0, 13.4, 9),
    OVAL(STEEL, 0, -0.6, 3.7, 3.7),   BAR(BRASS, 0, -7.4, 0, -0.6, 1.4),
    OVAL(BRASS, 0, 9, 2.7, 2.7),      OVAL(IRON, 0, 9, 1.7, 1.7)};

/* The first of each shape of stand serves for strangers. */
static const Miniature MINIATURES[] = {
    {"spear", true, &FOOT, {PARTS(SOLDIER), PARTS(SPEAR), 5, 2, {7.2, 7}}},
    {"halberd", true, &FOOT, {PARTS(SOLDIER), PARTS(HALBERD), 5, 2, {7.2, 7}}},
    {"flagellant", true, &FOOT, {PARTS(ZEALOT), PARTS(FLAIL), 5, 2, {7.2, 7}}},
    {"axe", true, &FOOT, {PARTS(ORC), PARTS(AXE), 5, 2, {7.2, 7}}},
    {"great-weapon", true, &FOOT, {PARTS(IRONCLAD), PARTS(GREAT_AXE), 5, 2, {7.2, 7}}},
    {"goblin", true, &FOOT, {PARTS(GOBLIN), PARTS(STICK), 6, 2, {5.9, 6.6}}},
    {"gun", true, &SHOT, {PARTS(MARKSMAN), PARTS(HANDGUN), 5, 1, {7.2, 0}}},
    {"crossbow", true, &SHOT, {PARTS(MARKSMAN), PARTS(CROSSBOW), 5, 1, {7.2, 0}}},
    {"bow", true, &SHOT, {PARTS(MARKSMAN), PARTS(BOW), 5, 1, {7.2, 0}}},
    {"pistol", true, &SHOT, {PARTS(MARKSMAN), PARTS(PISTOLS), 4, 1, {8.8, 0}}},
    {"troll", true, &BRUTES, {PARTS(TROLL), PARTS(CLUB), 3, 1, {12, 0}}},
    {"ogre", true, &BRUTES, {PARTS(OGRE), PARTS(CLEAVER), 3, 1, {12, 0}}},
    {"horseman", false, &HORSE, {PARTS(NAG), PARTS(SIDE_ARM), 2, 1, {8.6, 0}}},
    {"knight", false, &HORSE, {PARTS(CHARGER), PARTS(LANCE), 2, 1, {8.6, 0}}},
    {"boar", false, &HORSE, {PARTS(BOAR), PARTS(SIDE_ARM), 2, 1, {8.6, 0}}},
    {"wolf", false, &HORSE, {PARTS(WOLF), PARTS(STICK), 2, 1, {8.6, 0}}},
    {"chariot", false, &CHARIOTS, ALONE(CHARIOT)},
    {"giant", false, &MONSTER, ALONE(GIANT)},
    {"eagle", false, &FLYER, ALONE(EAGLE)},
    {"dragon", false, &FLYER, ALONE(DRAGON)},
    {"cannon", false, &ARTILLERY, {PARTS(CREW), PARTS(CANNON), 1, 1, {0, 0}}},
    {"volley-gun", false, &ARTILLERY, {PARTS(CREW), PARTS(VOLLEY_GUN), 1, 1, {0, 0}}},
    {"catapult", false, &ARTILLERY, {PARTS(CREW), PARTS(CATAPULT), 1, 1, {0, 0}}},
    {"ballista", false, &ARTILLERY, {PARTS(CREW), PARTS(BALLISTA), 1, 1, {0, 0}}},
    {"steam-tank", false, &MACHINE, ALONE(STEAM_TANK)},
};

const Miniature *miniature_find(const char *icon, bool is_wide)
{
    const Miniature *found = NULL;
    for (int i = 0; i < COUNT_OF(MINIATURES); i++) {
        if (MINIATURES[i].is_wide == is_wide && (!found || text_equal(MINIATURES[i].icon, icon))) {
            found = &MINIATURES[i];
        }
    }
    return found;
}
