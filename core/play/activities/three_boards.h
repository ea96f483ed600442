#pragma once

#include "core/play/activities/activity.h"

namespace guesswork {

/// An activity with a board for each game, on which the rules and the words can be chosen at any time.
class ThreeBoards : public Activity {
public:
    std::map<BoardId, Board> boards; ///< Any may be missing, or have no round, until prepare().
    BoardId inView = BoardId::Hangman;
    BoardId memoInView = BoardId::Colours; ///< The board that the Memo tab returns to.

    [[nodiscard]] BoardId boardId() const override { return inView; }
    [[nodiscard]] const Board& board() const override { return boards.at(inView); }
    [[nodiscard]] const HangmanGame& hangman() const {
        return std::get<HangmanGame>(boards.at(BoardId::Hangman).now);
    }
    [[nodiscard]] bool hasWords() const { return boards.contains(BoardId::Hangman); }

    /// Gives every board a round.
    void prepare(Context& context);
    /// Prepares the boards, and applies the flags of a launch.
    void start(const command::Start& flags, Context& context);
    [[nodiscard]] bool isPrepared() const;
    void show(BoardId id);
    /// Takes over the places in the lists from the records.
    void takePlaces(const std::vector<ListPlace>& places);
    void updateList(const words::OwnList& list, Context& context);
    /// The list in play, and that of the game which undo would bring back.
    [[nodiscard]] std::vector<words::OwnList> openLists() const;

protected:
    /// A move goes to the board in view. Rules, codes and words go to the board that they are for.
    void carryOut(const Command& command, Context& context) override;
    /// What a board plays before anybody has chosen anything.
    virtual void dealFirst(BoardId id, Context& context) {
        send(id, command::ChooseMode{Mode::Solo}, context);
    }
    void send(BoardId id, const Command& command, Context& context) {
        boards.at(id).apply(command, contextFor(id, context));
    }

private:
    [[nodiscard]] BoardId boardOf(const Command& command) const;
    void playList(const command::PlayList& choice, Context& context);
};

} // namespace guesswork
