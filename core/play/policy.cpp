#include "core/play/policy.h"

namespace guesswork {

using namespace command;

namespace {

bool allowsSetup(const Policy& policy, const Setup& setup, bool isOver) {
    return std::visit(Overloaded{
                          [&](const NewGame&) { return policy.dealsAgain || isOver; },
                          [&](const ChooseMode& choice) { return policy.offers(choice.mode); },
                          [&](const PlayCode&) { return policy.teacherTools; },
                          [&](const PlayList&) { return policy.playsLists; },
                          [&](const RestartList&) { return policy.playsLists; },
                          [&](const RepeatWords&) { return policy.playsLists; },
                          [&](const StartAfresh&) { return policy.dealsAgain; },
                          [&](const StartEasy&) { return policy.dealsAgain; },
                          [&](const auto& /*rulesOrWords*/) { return policy.choosesRules; },
                      },
                      setup);
}

bool allowsOption(const Policy& policy, bool Preferences::* option) {
    if (option == &Preferences::showsWorking || option == &Preferences::warns) {
        return policy.working;
    }
    return option != &Preferences::alwaysShowsClue || policy.playsLists;
}

bool allowsMove(const Policy& policy, const Move& move) {
    return std::visit(Overloaded{
                          [&](const ShowHint&) { return policy.hints; },
                          [&](const ShowCodes&) { return policy.working; },
                          [&](const Toggle& toggle) { return allowsOption(policy, toggle.option); },
                          [&](const TakeBack&) { return policy.takingBack != Policy::TakingBack::Never; },
                          [&](const GiveUp&) { return policy.givesUp; },
                          [&](const ReenterSecret&) { return policy.reenters; },
                          [](const auto&) { return true; },
                      },
                      move);
}

} // namespace

bool Policy::allows(const Command& command, bool isOver) const {
    return std::visit(Overloaded{
                          [&](const Setup& setup) { return allowsSetup(*this, setup, isOver); },
                          [&](const Move& move) { return allowsMove(*this, move); },
                          [&](const Undo&) { return dealsAgain; },
                          [&](const TryAgain&) { return dealsAgain; },
                          [&](const NoteSecretSeen&) { return teacherTools; },
                          [&](const NoteCodeShown&) { return teacherTools; },
                          [&](const NoteGuessWeighed&) { return teacherTools; },
                          [](const auto&) { return true; },
                      },
                      command);
}

} // namespace guesswork
