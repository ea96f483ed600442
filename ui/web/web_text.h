#pragma once

#include "core/play/homework.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace guesswork::ui {

/// The sentences of the homework page. Its script only fills in their %1 and %2.
class WebText {
    Q_DECLARE_TR_FUNCTIONS(WebText)
public:
    explicit WebText(const homework::Homework& homework);

    [[nodiscard]] const QJsonObject& sentences() const { return sentences_; }
    /// Those that go by a number, such as a plural or the name of a colour.
    [[nodiscard]] const QJsonObject& lists() const { return lists_; }
    /// For a viewer that runs no scripts, as the preview of a mail's attachment may be.
    static QString needsBrowser();

private:
    void add(std::initializer_list<std::pair<const char*, QString>> named);
    void addList(const char* name, const QStringList& list);
    void addForAll(const homework::Homework& homework);
    void addForWords(const hangman::Rules& rules, bool flower);
    void addForCodes(const memo::Rules& rules);
    void addForSecrets(const memo::Rules& rules);
    void addForPuzzles(const memo::Rules& rules);

    QJsonObject sentences_;
    QJsonObject lists_;
};

} // namespace guesswork::ui
