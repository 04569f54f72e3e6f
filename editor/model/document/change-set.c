#include "model/document/change-set.h"

bool bn_change_set_has_document(const BnChangeSet *changes, const BnDocument *document)
{
    for (guint i = 0; i < changes->document_count; i++) {
        if (changes->documents[i] == document)
            return true;
    }
    return false;
}

bool bn_change_set_affects_content(const BnChangeSet *changes)
{
    return changes->phase != BN_PHASE_SAVE && changes->phase != BN_PHASE_OPEN &&
           changes->phase != BN_PHASE_IMAGES;
}
