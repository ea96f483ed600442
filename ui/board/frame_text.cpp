#include "ui/board/frame_text.h"

#include "ui/board/match_text.h"
#include "ui/board/team_text.h"
#include "ui/widgets/dates.h"

#include <QLocale>

namespace guesswork::ui {

QString FrameText::boardName(BoardId id, Picture picture) {
    if (id == BoardId::Hangman) { // In Slovene and Hungarian the game's name is the word for a gallows.
        return picture == Picture::Flower ? tr("Flower") : tr("Hangman");
    }
    if (id == BoardId::Puzzles) {
        return tr("Puzzles");
    }
    return id == BoardId::Colours ? tr("Colours") : tr("Digits");
}

QString FrameText::dailyName(BoardId id) {
    return id == BoardId::Hangman ? tr("Word") : boardName(id, {});
}

QString FrameText::modeName(Mode mode) {
    switch (mode) {
    case Mode::Solo: return tr("The class guesses");
    case Mode::TwoPlayers: return tr("Two players");
    case Mode::ComputerGuesses: return tr("Computer guesses");
    case Mode::ComputerWatched: return tr("Watch the computer");
    case Mode::ForClass: return tr("My secret for the class");
    case Mode::Demonstration: return tr("Demonstration");
    case Mode::Slippery: break;
    }
    return tr("Slippery word");
}

QString FrameText::title(const Frame& frame) {
    if (!frame.daily) {
        return {};
    }
    //: %1 is a date
    return tr("Game of the day: %1").arg(QLocale().toString(toQDate(frame.daily->day), QLocale::LongFormat));
}

QString FrameText::priced(const QString& caption, const Policy& policy) {
    return policy.hintPrice == 0
               ? caption
               : QStringLiteral("%1 (−%2)").arg(caption, MatchText::points(policy.hintPrice));
}

QString FrameText::teamsFinish(const Frame& frame) {
    if (!frame.lesson || !frame.lesson->finish) {
        return {};
    }
    const Credit& finish = *frame.lesson->finish;
    //: %1 is a team, and %2 is such as "5 points"
    return tr("%1 found it, and won %2 in this game!")
        .arg(TeamText::name(frame.lesson->teams->teams, finish.team), TeamText::points(finish.points));
}

Message FrameText::afterGame(const Frame& frame, const Names& names) {
    if (frame.match) {
        return {MatchText::afterRound(frame.match->match, names)};
    }
    if (frame.homework && frame.homework->isFinished) {
        return {tr("That was the last one. Now get your receipt for your teacher.")};
    }
    if (const QString finish = teamsFinish(frame); !finish.isEmpty()) {
        return {finish, Tone::Good};
    }
    return {tr("Press “%1” when you are ready.").arg(nextGameCaption(frame))};
}

QString FrameText::nextGameCaption(const Frame& frame) {
    if (frame.homework) {
        return frame.homework->isFinished ? tr("Get my receipt") : tr("Next");
    }
    if (frame.match) {
        return frame.match->match.isDecided() ? tr("See who won") : tr("Next round");
    }
    if (frame.daily) {
        //: %1 is Word, Colours or Digits
        return frame.daily->next ? tr("Next: %1").arg(dailyName(*frame.daily->next)) : tr("See my calendar");
    }
    return tr("Play again");
}

} // namespace guesswork::ui
