#pragma once

#include "core/memo/code.h"
#include "core/proof/wording.h"

#include <QLabel>

/// Sentences with pegs in them. Each peg is one of the characters of core/proof/wording.h.
namespace guesswork::ui {

class Canvas;
struct TextStyle;

QString pegText(memo::Symbol symbol);
QString pegText(const memo::Code& code);
/// For a screen reader: each peg by its name.
QString withNames(const QString& sentence, const memo::Rules& rules);
/// For paper and plain labels: each peg by its letter.
QString withLetters(const QString& sentence, const memo::Rules& rules);
/// In the language of the window.
proof::Wording wordingFor(const memo::Rules& rules);

/// Wraps the text and, if need be, shrinks it. `ending` follows in bold, on a line of its own.
void drawSentence(Canvas& canvas, const QRectF& rect, const QString& text, const QString& ending,
                  const memo::Rules& rules, const TextStyle& style);

class Sentence : public QLabel {
    Q_OBJECT
public:
    /// `size` is in em.
    Sentence(const char* name, qreal size, QWidget* parent);

    void say(const QString& text, const QString& ending, const memo::Rules& rules);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal size_;
    QString text_;
    QString ending_;
    memo::Rules rules_;
};

} // namespace guesswork::ui
