#pragma once

#include "core/formats/result_lines.h"
#include "core/formats/saves/save_file.h"
#include "core/records/statistics.h"

#include <gmock/gmock.h>

namespace guesswork::test {

/// The program without its window or its disk.
class Play {
public:
    /// Without a saved state, it starts with El penjat.
    explicit Play(Seed seed = 1, PlayState saved = {});

    void send(const Command& command);
    /// Past a hand-over, if one covers the board. type() and setWord() do this first.
    void proceed();
    /// Guesses letters or, in Memo, enters symbols. A space is Check.
    void type(std::string_view keys);
    /// Enters a word for someone else to guess.
    void setWord(const std::string& word);
    /// Guesses each letter of the secret word, and returns the word.
    std::string win();
    /// Saves, and starts again from the file.
    void restart();

    [[nodiscard]] BoardView view() const { return state.view(state.inView, nullptr); }
    [[nodiscard]] HangmanBoardView hangman() const { return std::get<HangmanBoardView>(view()); }
    [[nodiscard]] MemoBoardView memo() const;
    [[nodiscard]] PuzzleBoardView puzzles() const {
        return std::get<PuzzleBoardView>(state.view(BoardId::Puzzles, nullptr));
    }
    /// The view once the solver has answered, so with its hints, working and review.
    BoardView fullView();
    [[nodiscard]] std::string secretWord() const { return state.hangman().round->disclose().word; }
    [[nodiscard]] words::ListPosition progress() const { return hangman().list.value().progress; }
    [[nodiscard]] Statistics statistics() const { return readStatistics(log); }
    /// Under the rules in view.
    [[nodiscard]] Record record() const { return statistics().recordOf(state.game().rulesInForce()); }

    PlayState state;
    Environment environment;
    std::string log;
    std::string progressFile;
};

/// Each word's clue is "clue".
words::OwnList listOf(const std::string& name, const std::vector<std::string>& words,
                      const std::string& keptId = {});
command::PlayCode wordCode(const std::string& word, const hangman::Rules& rules = hangman::Rules::classic());
command::PlayCode memoCode(std::string_view secret, std::string_view rules = "digits");
/// Such as "*A*A*A".
std::string tiles(const hangman::View& view);

} // namespace guesswork::test
