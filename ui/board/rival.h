#pragma once

#include "core/memo/code.h"
#include "ui/guide/guide.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Sentence;

/// Pip as the computer's player, saying one sentence.
class Rival : public Panel {
    Q_OBJECT
public:
    /// `name` is that of the sentence.
    Rival(const char* name, QWidget* parent);

    /// The sentence may have pegs of `rules` in it.
    void say(Guide::Mood mood, const QString& sentence, const memo::Rules& rules = {});

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF bubble_;
    QPointF tail_;
    Guide* pip_;
    Sentence* sentence_;
};

} // namespace guesswork::ui
