#include "app/console/commands.h"
#include "app/console/console.h"
#include "app/console/word_input.h"
#include "core/hangman/figure.h"
#include "core/hangman/round.h"

#include <fmt/format.h>

namespace guesswork::console {
namespace {

void printBlock(const hangman::View& view, std::ostream& out) {
    using hangman::Stroke;
    const auto part = [&view](Stroke stroke, std::string_view drawing) {
        return hangman::isDrawn(stroke, view) ? drawing : "";
    };
    out << ' ';
    for (const hangman::Tile& tile : view.tiles) {
        // Unlike the window, the exercise keeps a lost word hidden.
        const bool shown =
            tile.state == hangman::Tile::State::Found || tile.state == hangman::Tile::State::Given;
        out << (shown ? tile.face : "*");
    }
    out << "\n +----+"
        << "\n |/" << part(Stroke::Rope, "   |")      //
        << "\n |" << part(Stroke::Head, "    O")      //
        << "\n |" << part(Stroke::Trunk, "   /|\\")   //
        << "\n |" << part(Stroke::LeftLeg, "   / \\") //
        << "\n-+-\n\n"
        << std::flush;
}

} // namespace

void playPenjat(const PenjatOptions& options, const Streams& streams) {
    hangman::Rules rules = hangman::Rules::penjat();
    rules.chargeRepeatedMiss = !options.forgiveRepeats;

    const auto word = readItem(streams.in, whiteSpace);
    if (!word) {
        throw Fault("the input is empty: it must start with a word of six letters");
    }
    auto round = hangman::Round::start(rules, text::language(options.language).alphabet.byCharacter(), *word);
    if (!round) {
        throw Fault("the word " + describe(round.error()));
    }

    printBlock(round->view(), streams.out);
    while (round->outcome() == Outcome::Playing) {
        const auto letter = readItem(streams.in, whiteSpace);
        if (!letter) {
            throw Fault("the input ended before the game did");
        }
        const hangman::Answer::Kind answer = round->guess(*letter).kind;
        if (answer == hangman::Answer::Kind::NotALetter || answer == hangman::Answer::Kind::NotInAlphabet) {
            throw Fault(fmt::format("the guess \"{}\" is not one letter of the alphabet", *letter));
        }
        printBlock(round->view(), streams.out);
    }
    streams.out << " FINAL\n";
}

} // namespace guesswork::console
