#pragma once

#include "tests/support/window/player.h"

#include <QSet>

namespace guesswork::test {

/// Watches a presented window, its menus and its dialogs for words that the class has yet to find.
class SecretsOnShow : public QObject {
public:
    /// No text of the program may hold a word of `list`.
    explicit SecretsOnShow(const words::WordList& list);

    /// Call it after every step. Gives each word of the list, and the secret in play, that shows although it
    /// has not been found and no warning was accepted, with the text that holds it.
    QStringList lookAt(const Player& player);

private:
    void followWarning(const Player& player);

    QSet<QString> unfound_;
    QString ownTexts_; ///< All that the program can say by itself, in every language.
    bool wasWarned_ = false;
};

} // namespace guesswork::test
