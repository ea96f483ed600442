#pragma once

#include <QStringList>

class QWidget;

namespace guesswork::test {

/// Each text of a window or a menu that is clipped or elided, or would be if it were chosen in its combo box.
QStringList cutTexts(QWidget& window);

} // namespace guesswork::test
