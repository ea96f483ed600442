#include "ui/memo/parts/hint_text.h"

#include "core/play/stars.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/pegs/sentence.h"
#include "ui/widgets/strings.h"

#include <array>

namespace guesswork::ui {

QString HintText::nothingFollows(const MemoBoardView& board) {
    if (board.rowsPlayed() == 0) {
        return tr("We know nothing yet. Try any row, and look at its marks.");
    }
    return board.reasoning->working.codesLeft.back() == 1
               ? tr("Your notes have a tick for every place. That is the secret!")
               : tr("These rows can tell us no more. Try a guess that fits your notes.");
}

Speech HintText::praise(const MemoBoardView& board) {
    const proof::Step& step = board.coaching.reply->step;
    const proof::Wording wording = wordingFor(board.rules());
    const std::array cheers{tr("Yes, well done!"), tr("That’s right!"), tr("Good thinking!")};
    return {toQString(wording.nameOf(step.technique())),
            cheers.at(board.notes.known().size() % cheers.size()), toQString(wording.conclusion(step)),
            Guide::Mood::Glad};
}

Speech HintText::aboutNotes(const MemoBoardView& board) {
    const proof::Doubts& doubts = board.reasoning->doubts;
    const QString title = tr("Your notes");
    if (!doubts.wrong.empty()) {
        return {title, tr("A note with a red ring does not fit the marks."), tr("Shall we rub it out?"),
                Guide::Mood::Puzzled};
    }
    if (!doubts.unsure.empty()) {
        return {title, tr("A note with a red ring may be true, but the marks do not say so yet."),
                tr("Shall we rub it out?"), Guide::Mood::Thinking};
    }
    return {title, tr("All your notes are right so far."), tr("Keep going!"), Guide::Mood::Glad};
}

QString HintText::nameOf(const proof::Scene& scene, const memo::Rules& rules) {
    return scene.step->isImpossible ? tr("That cannot be!")
                                    : toQString(wordingFor(rules).nameOf(scene.step->technique()));
}

Speech HintText::aboutScene(const proof::Scene& scene, const MemoBoardView& board) {
    const proof::Wording wording = wordingFor(board.rules());
    const proof::Step& step = *scene.step;
    const auto [first, second] = wording.sentences(scene);
    Speech speech{nameOf(scene, board.rules()), toQString(first), toQString(second)};
    if (scene.opens) {
        speech.ending = tr("Will the marks still fit?");
        speech.mood = Guide::Mood::Thinking;
    } else if (step.isImpossible) {
        speech.mood = Guide::Mood::Puzzled;
    } else if (scene.pretended) {
        speech.title = tr("We are still pretending");
        speech.mood = Guide::Mood::Thinking;
    } else if (board.coaching.hint.step == HintStep::Question) {
        speech = {speech.title, toQString(wording.prompt(step)), toQString(wording.question(step)),
                  Guide::Mood::Asking};
    }
    if (const auto& reply = board.coaching.reply) {
        const bool mayBeTrue = reply->kind == proof::Reply::Kind::Unproved;
        speech = {mayBeTrue ? tr("We cannot tell that yet. Try again!") : tr("Not quite. Try again!"),
                  toQString(wording.objection(*reply)), speech.ending, Guide::Mood::Puzzled};
    }
    return speech;
}

Speech HintText::hint(const MemoBoardView& board, bool withFigures) {
    const HintStep step = board.coaching.hint.step;
    if (board.isPraising()) {
        return praise(board);
    }
    if (!board.reasoning) {
        return {tr("Hint"), tr("Thinking…"), {}, Guide::Mood::Thinking};
    }
    if (step == HintStep::Guess) {
        return {tr("Hint"), CoachText::advice(board.reasoning->best.value(), withFigures)};
    }
    if (step == HintStep::Notes || !board.doubtedNotes().empty()) {
        return aboutNotes(board);
    }
    if (const auto scene = board.shownScene()) {
        return aboutScene(*scene, board);
    }
    return {tr("Hint"),
            nothingFollows(board),
            {},
            board.notes.isSolved() ? Guide::Mood::Glad : Guide::Mood::Calm};
}

QString HintText::whatToDo(const MemoBoardView& board) {
    const auto scene = board.isOver() ? std::nullopt : board.shownScene();
    if (!scene) {
        return board.isPraising()
                   ? tr("It is in your notes now. Go on by yourself, or ask for the next hint.")
                   : QString();
    }
    if (scene->pretended) {
        return tr("Dashed boxes are only pretend.");
    }
    if (board.coaching.hint.step == HintStep::Answer) {
        return tr("Look at the gold boxes in your notes.");
    }
    const proof::Step& step = *scene->step;
    const bool asksForBox = proof::asksForPlace(step) || (step.supposed && step.supposed->place);
    if (asksForBox && !step.supposed && !step.premises.empty()) {
        return tr("The gold boxes are clues. Click your answer in an empty box.");
    }
    return asksForBox ? tr("Click your answer in your notes.")
                      : tr("Click your answer on the board, or in your notes.");
}

QString HintText::repeatsRule(const memo::Rules& rules) {
    if (rules.board == memo::Board::Digits) {
        return rules.repeats ? tr("A digit can be in it twice.") : tr("No digit is in it twice.");
    }
    return rules.repeats ? tr("A colour can be in it twice.") : tr("No colour is in it twice.");
}

Speech HintText::afterPuzzle(const MemoBoardView& board) {
    if (board.round.outcome != Outcome::Won) {
        return {{}, tr("That was a hard one. Let’s see how it works out.")};
    }
    const int* number = std::get_if<int>(&board.puzzle->choice);
    return {{},
            board.frame.ending.stars == mostStars ? tr("You cracked it all by yourself!")
                                                  : tr("You kept going, and you cracked it!"),
            number != nullptr && proof::opensChest(*number) ? tr("That secret opens the chest!") : QString(),
            Guide::Mood::Glad};
}

Speech HintText::aboutPuzzle(const MemoBoardView& board) {
    if (board.isOver()) {
        return afterPuzzle(board);
    }
    if (board.contradictedRow) {
        return {
            {},
            tr("If that were the secret, row %1 would get the dashed marks.").arg(*board.contradictedRow + 1),
            tr("What could you change?"),
            Guide::Mood::Puzzled};
    }
    const int* number = std::get_if<int>(&board.puzzle->choice);
    QString text = tr("Only one secret fits these marks.");
    if (number != nullptr && proof::opensChest(*number)) {
        text = tr("This secret opens the chest!");
    } else if (board.givenNotes != proof::Notes(board.rules())) {
        text = tr("I have begun the notes on this secret for you.");
    }
    return {{}, text, repeatsRule(board.rules())};
}

} // namespace guesswork::ui
