#include "fuzz/readers/games.h"

#include "fuzz/readers/target.h"
#include "store/scratch.h"

Match *games_begin(int number, uint64_t seed)
{
    insist(library_rules(GAMES_RULE_SETS - 1) && !library_rules(GAMES_RULE_SETS),
           "GAMES_RULE_SETS counts the catalogue", NULL);
    const Library library = source_library();
    const FilePath path = library_rules_path(&library, library_rules(number % GAMES_RULE_SETS));
    Recipe recipe = paired_recipe(path.text, number / GAMES_RULE_SETS * 2 + number % 2);
    Error err;
    Match *match = match_new(&recipe, seed, &err);
    insist(match, "a ready scenario begins", &err);
    recipe_free(&recipe);
    return match;
}
