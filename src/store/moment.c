#include "store/moment.h"

bool moment_find(const Library *library, const char *id, Moment *moment, Error *err)
{
    const FilePath list = file_path("%s/scenarios/moments/captions.json", library->root.text);
    Document captions;
    if (!document_read(list.text, &captions, err)) {
        return false;
    }
    const Json root = document_root(&captions);
    moment->save = file_beside(list.text, file_path("%s.json", id).text);
    const bool found =
        (json_has(&root, id) ||
         fail(err, ERR_BAD_INPUT,
              "\"%s\" has no position to jump to. The program's own scenarios have.", id)) &&
        (json_required_text(&root, id, moment->caption, sizeof moment->caption, err) ||
         document_blame(&captions, err));
    document_free(&captions);
    return found;
}
