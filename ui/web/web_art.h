#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <set>
#include <string>

/// The window's colours and drawings, as the homework page takes them.
namespace guesswork::ui {

/// The colours of both themes and of the pegs, as CSS.
QString webColours();

/// The shapes of the flower or the gallows, back to front. Each has the stages at which it shows: the number
/// of misses, or one more than `misses` for a win.
QJsonArray webScene(bool flower, int misses);

/// The outline of each face in the typeface for beginning readers, which a pupil's device will lack.
/// addSchoolFont() must have been called.
QJsonObject webOutlines(const std::set<std::string>& faces);

} // namespace guesswork::ui
