#include "ui/board/match_controls.h"

#include "ui/board/curtain.h"
#include "ui/board/match_text.h"
#include "ui/board/page.h"
#include "ui/board/winner_panel.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

MatchControls::MatchControls(Page& page, BoardId board)
    : QObject(&page), page_(page), board_(board), giveUp_(new Button("giveUp", Button::Look::Plain, &page)),
      menu_(new Button("match", Button::Look::Plain, &page)),
      stake_(new Label("stake", 1.15, QFont::DemiBold, &page)),
      noWord_(new Button("noWord", Button::Look::Plain, &page)), curtain_(new Curtain(&page)),
      winner_(new WinnerPanel(&page)) {
    menu_->setMenu([this](QMenu& menu) { fillMenu(menu); });
    connect(giveUp_, &Button::clicked, this, &MatchControls::askToGiveUp);
    connect(noWord_, &Button::clicked, this, &MatchControls::askAboutWord);
    connect(curtain_, &Curtain::commanded, this, &MatchControls::send);
    connect(winner_, &WinnerPanel::commanded, this, &MatchControls::send);
    connect(winner_, &WinnerPanel::matchWanted, &page, &Page::matchWanted);
    sinceSetterTyped_.start();
}

QWidget* MatchControls::giveUpButton() const {
    return giveUp_;
}

QList<QWidget*> MatchControls::footParts() const {
    return {stake_, noWord_};
}

void MatchControls::send(const Command& command) {
    Q_EMIT page_.commanded(command);
}

std::optional<Message> MatchControls::showFrame(const Frame& frame, const Names& names) {
    if (frame.match->handOver != view_.handOver) {
        sinceSetterTyped_.start();
    }
    view_ = *frame.match;
    names_ = names;
    const Match& match = view_.match;
    giveUp_->setCaption(tr("Give up"));
    giveUp_->setVisible(frame.policy.givesUp);
    menu_->setCaption(match.plan.length
                          ? tr("Round %1 of %2").arg(match.round + 1).arg(2 * *match.plan.length)
                          : tr("Round %1").arg(match.round + 1));
    if (!view_.hasStarted &&
        !match.plan.length) { // It is the way to a set length, and to the computer as a rival.
        menu_->setCaption(tr("Set up a match"));
    }
    menu_->setVisible(!isPresented(&page_) && !match.showsWinner);
    //: %1 is such as "5 points"
    stake_->say({tr("Worth %1").arg(MatchText::points(view_.pointsAtStake)), Tone::Accent});
    stake_->setVisible(view_.pointsAtStake > 0);
    noWord_->setCaption(tr("That was no word"));
    noWord_->setVisible(view_.canAgreeNoWord);
    curtain_->setVisible(view_.handOver != HandOver::None);
    winner_->setVisible(match.showsWinner);
    if (view_.handOver != HandOver::None) {
        return Message{curtain_->showHandOver(view_, names, board_)};
    }
    if (match.showsWinner) {
        winner_->showMatch(view_, names);
        return Message{tr("Press “Rematch” to play again.")};
    }
    return std::nullopt;
}

void MatchControls::placeCovers(const QRectF& area) {
    place(curtain_, area);
    place(winner_, area);
}

QStringList MatchControls::coverNews() const {
    return view_.match.showsWinner ? winner_->news() : curtain_->news();
}

void MatchControls::fillMenu(QMenu& menu) {
    const Match& match = view_.match;
    if (view_.canBeReplaced) {
        menu.addAction(tr("A new match…"), &page_, &Page::matchWanted);
    }
    if (match.isDecided()) {
        return;
    }
    if (!match.plan.length) {
        menu.addAction(tr("Our names…"), &page_, &Page::namesWanted);
    }
    if (match.canBeFinished()) {
        menu.addAction(tr("Finish, and see who won"), this, [this] { send(command::FinishMatch()); });
    }
    for (int seat = 0; seat < 2 && !view_.canBeReplaced; ++seat) {
        if (!match.plan.seats.at(seat).computer) {
            //: %1 is a player
            menu.addAction(withoutMnemonic(tr("%1 resigns…").arg(names_.at(seat))), this,
                           [this, seat] { askToResign(seat); });
        }
    }
}

void MatchControls::askToGiveUp() {
    askFirst(&page_,
             {tr("Give up this round?"), tr("The guesser gets no points for it."), tr("Give up"),
              tr("Keep playing")},
             [this] { send(command::GiveUp()); });
}

void MatchControls::askToResign(int seat) {
    askFirst(&page_,
             {tr("Resign?"), tr("%1 then wins the match.").arg(names_.at(1 - seat)), tr("Resign"),
              tr("Keep playing")},
             [this, seat] { send(command::Resign{seat}); });
}

void MatchControls::askAboutWord() {
    askFirst(&page_,
             {tr("Do you both agree that it was no word?"),
              tr("%1 then scores as if they had found it with nothing to spare.")
                  .arg(names_.at(view_.match.guesser())),
              tr("We agree"), tr("It was a word")},
             [this] { send(command::AgreeNoWord()); });
}

bool MatchControls::takeKey(const QKeyEvent& event) {
    // The grid takes a secret by itself, so the setter's keys may run on, up to an Enter from habit.
    constexpr int habitMilliseconds = 700;
    const HandOver handOver = view_.handOver;
    const bool types = !typedText(event).isEmpty();
    if (handOver == HandOver::None) {
        return false;
    }
    if ((isEnter(event) || event.key() == Qt::Key_Space) && !event.isAutoRepeat()) {
        if (handOver != HandOver::Entered || sinceSetterTyped_.hasExpired(habitMilliseconds)) {
            send(command::Proceed());
        }
    } else if (types && handOver == HandOver::LookAway) { // A setter may simply start typing.
        send(command::Proceed());
        return true;
    } else if (types) {
        sinceSetterTyped_.start();
    }
    return false;
}

} // namespace guesswork::ui
