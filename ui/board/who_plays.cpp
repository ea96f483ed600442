#include "ui/board/who_plays.h"

#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"

#include <QMenu>

namespace guesswork::ui {
namespace {

constexpr qreal rim = 0.14; // In em.

} // namespace

WhoPlays::WhoPlays(BoardId board, QWidget* parent) : Panel(parent), board_(board) {
    setObjectName("whoPlays");
    for (const char* name : {"me", "twoPlayers", "computer"}) {
        const int choice = static_cast<int>(buttons_.size());
        buttons_ << new Button(name, Button::Look::Part, this);
        setRole(*buttons_.back(), QAccessible::RadioButton);
        connect(buttons_.back(), &Button::clicked, this, [this, choice] { choose(choice); });
    }
}

void WhoPlays::choose(int choice) {
    if (buttons_.at(choice)->isChecked()) {
        return;
    }
    if (choice == Two) {
        Q_EMIT commanded(command::PlayTwo{board_, {names_[0].toStdString(), names_[1].toStdString()}});
    } else {
        Q_EMIT commanded(
            command::PlayFreely{board_, choice == Computer ? Guesser::Computer : Guesser::Person});
    }
}

void WhoPlays::showFrame(const Frame& frame, const Names& usualNames) {
    names_ = usualNames;
    setAccessibleName(tr("Who plays"));
    const Choice alone = frame.roles().computerGuesses() ? Computer : Me;
    //: This and the next two say who plays. Keep them short.
    const std::array captions{tr("Me"), tr("Two players"), tr("Computer")};
    for (int choice = 0; choice < buttons_.size(); ++choice) {
        buttons_[choice]->setCaption(captions.at(choice));
        buttons_[choice]->setChecked(choice == (frame.match ? Two : alone));
    }
    rearrange();
}

void WhoPlays::addTo(QMenu& menu) {
    QMenu& choices = *menu.addMenu(accessibleName());
    for (int choice = 0; choice < buttons_.size(); ++choice) {
        addChoice(choices, buttons_[choice]->accessibleName(), buttons_[choice]->isChecked(),
                  [this, choice] { choose(choice); });
    }
}

QSize WhoPlays::sizeHint() const {
    int wide = qRound(2 * rim * em(this));
    for (const Button* button : buttons_) {
        wide += button->sizeHint().width();
    }
    return {wide, buttons_.front()->sizeHint().height()};
}

void WhoPlays::arrange() {
    placeInRow({buttons_.begin(), buttons_.end()}, inset(rect(), rim * em(this)), 0);
}

void WhoPlays::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.box(rect(), height() / 2.0, canvas.theme.key, canvas.theme.line);
}

} // namespace guesswork::ui
