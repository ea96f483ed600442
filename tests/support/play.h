#pragma once

#include "core/formats/records/ledger.h"
#include "core/formats/result_lines.h"
#include "core/records/statistics.h"
#include "tests/support/memory_records.h"

#include <gmock/gmock.h>

namespace guesswork::test {

/// One window of the program, without its widgets or its disk.
class Play {
public:
    /// A first start, with El penjat.
    explicit Play(Seed seed = 1, std::shared_ptr<MemoryRecords> shared = std::make_shared<MemoryRecords>());
    /// A launch from a save of the present version.
    Play(Seed seed, std::shared_ptr<MemoryRecords> shared, const std::string& save);
    /// A launch after an upgrade: what the old save held goes into the records and a new save, and is read
    /// back.
    static Play migrated(const PlayState& old);

    /// A copy would write to the same records, which only another window may.
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    Play(Play&&) = default;
    Play& operator=(Play&&) = default;
    ~Play() = default;

    /// Another window on the same records.
    [[nodiscard]] Play secondWindow(Seed seed = 2) const { return Play(seed, records); }
    /// The same window in a copy of its home, with chance starting anew from `seed`.
    [[nodiscard]] Play twin(Seed seed) const;

    /// Carries the command out, and then exchanges changes with the records.
    Effects send(const Command& command);
    /// Writes what it has changed, and takes what other windows have.
    void catchUp();
    /// Saves, and starts again from the file and the records.
    void restart();

    /// Past any hand-over that covers the board. type() and setWord() do this first.
    void proceed();
    /// Guesses letters or, in Memo, enters symbols. A space is Check.
    void type(std::string_view keys);
    /// Enters a word for someone else to guess.
    void setWord(const std::string& word, const std::string& clue = {});
    /// Guesses each letter of the secret word, and returns the word.
    std::string win();
    void guess(const memo::Code& code);
    /// Adds the class if there is none of that name. Without a name, it is the lesson without a class.
    void teach(const std::string& className = {});
    void openHomework(const homework::Homework& set, const std::string& pupil);

    [[nodiscard]] const Game& game() const { return state.activity()->game(); }
    [[nodiscard]] const HangmanGame& wordGame() const {
        return std::get<HangmanGame>(state.activity()->board().now);
    }
    [[nodiscard]] PageView view() const { return state.view(nullptr); }
    /// The view once the solver has answered, so with its hints, working and review.
    PageView fullView();
    [[nodiscard]] HangmanBoardView hangman() const { return std::get<HangmanBoardView>(view()); }
    [[nodiscard]] MemoBoardView memo() const { return std::get<MemoBoardView>(view()); }
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] MatchView match() const { return frame().match.value(); }
    /// Of the chosen class.
    [[nodiscard]] Teams teams() const { return state.classes.view().teams.value(); }
    [[nodiscard]] std::vector<std::string> classNames() const;
    [[nodiscard]] std::string secretWord() const { return wordGame().round->disclose().word; }
    [[nodiscard]] memo::Code secretCode() const {
        return std::get<MemoChallenge>(game().challenge().value()).secret;
    }
    [[nodiscard]] words::ListPosition progress() const { return hangman().list.value().progress; }
    [[nodiscard]] Statistics statistics() const { return readStatistics(log); }
    /// Under the rules in view.
    [[nodiscard]] Record record() const { return statistics().recordOf(game().rulesInForce()); }

    PlayState state;
    Environment environment;
    std::shared_ptr<MemoryRecords> records;
    saving::Ledger ledger;
    std::string log;
    std::string progressFile;
    bool isStale = false;    ///< It writes, but does not hear of what other windows have written.
    bool diskIsFull = false; ///< It cannot write.

private:
    void launch(const std::string& save);
    void readRecords();
};

/// Each word's clue is "clue".
words::OwnList listOf(const std::string& name, const std::vector<std::string>& words,
                      const std::string& keptId = {});
/// As a pupil reads it from its file.
homework::Homework sentOut(const homework::Items& items, bool hints = true, Seed serial = 1);
/// Cat and dog, with three misses.
homework::Homework petsHomework(bool hints = true, Seed serial = 1);
command::PlayCode wordCode(const std::string& word, const hangman::Rules& rules = hangman::Rules::classic());
command::PlayCode memoCode(std::string_view secret, std::string_view rules = "digits");
/// Such as "*A*A*A".
std::string tiles(const hangman::View& view);

} // namespace guesswork::test
