#pragma once

namespace guesswork::desktop {

/// Reads the system's list of fonts, which Qt would otherwise stop for at its first text. It may run on any
/// thread and before there is an application, and does nothing on a system without Fontconfig.
void findFonts();

} // namespace guesswork::desktop
