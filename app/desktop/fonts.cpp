#include "app/desktop/fonts.h"

#ifdef GUESSWORK_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace guesswork::desktop {

void findFonts() {
#ifdef GUESSWORK_FONTCONFIG
    FcInit(); // If it fails, Qt's own call tries again.
#endif
}

} // namespace guesswork::desktop
