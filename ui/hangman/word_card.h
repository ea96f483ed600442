#pragma once

#include "core/hangman/view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class WordTiles;

/// The guesser's side of the board: topic, word, missed letters and clue, and at the end the result.
class WordCard : public Panel {
    Q_OBJECT
public:
    explicit WordCard(QWidget* parent);

    void showView(const hangman::View& view, const QString& topic, const QString& goOnCaption);

Q_SIGNALS:
    void clueWanted();
    void goOnWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static Message verdict(const hangman::View& view);

    Label* topic_;
    WordTiles* tiles_;
    Label* verdict_;
    Label* clue_;
    Button* showClue_;
    Button* goOn_;
};

} // namespace guesswork::ui
