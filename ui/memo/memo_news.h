#pragma once

#include "ui/memo/memo_scene.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// What a screen reader is told as one scene of a Memo board follows another.
class MemoNews {
    Q_DECLARE_TR_FUNCTIONS(MemoNews)
public:
    static QStringList between(const MemoScene& before, const MemoScene& now);

private:
    static QStringList ofRows(const memo::View& before, const MemoScene& now);
    static QStringList ofDraft(const MemoScene& before, const MemoScene& now);
    static QStringList ofComputer(const MemoScene& before, const MemoScene& now);
    static QStringList ofCrossing(const MemoScene& before, const MemoScene& now);
    static QString hole(const MemoScene& scene, int place);
    static QString coaching(const MemoScene& scene);
};

} // namespace guesswork::ui
