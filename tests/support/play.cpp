#include "tests/support/play.h"

#include "core/formats/progress_lines.h"
#include "core/formats/result_lines.h"
#include "core/formats/saves/words_file.h"
#include "core/text/unicode.h"
#include "core/words/sifting.h"

namespace guesswork::test {

Play::Play(Seed seed, PlayState saved) : state(std::move(saved)), environment(seed) {
    environment.ids = Random(seed);
    send(command::Start{.language = "en",
                        .rules = state.boards.empty() ? std::optional<AnyRules>(hangman::Rules::penjat())
                                                      : std::nullopt});
}

void Play::send(const Command& command) {
    const Effects effects = state.apply(command, environment);
    for (const LogEntry& entry : effects.log) {
        log += toLogLine(entry);
    }
    for (const Achievement& achievement : effects.achievements) {
        progressFile += toProgressLine(achievement);
    }
}

MemoBoardView Play::memo() const {
    return state.inView == BoardId::Puzzles ? puzzles().puzzle.value() : std::get<MemoBoardView>(view());
}

BoardView Play::fullView() {
    const auto query = state.game().query(state.board().preferences, environment.pools);
    const SolverAnswer answer = query ? askSolver(*query) : SolverAnswer();
    return state.view(state.inView, query ? &answer : nullptr);
}

void Play::proceed() {
    if (state.game().handOver != HandOver::None) {
        send(command::Proceed());
    }
}

void Play::type(std::string_view keys) {
    proceed();
    for (const char32_t key : text::codePoints(keys)) {
        if (!isMemo(state.inView)) {
            send(command::GuessLetter{text::toUtf8(key)});
        } else if (key == U' ') {
            send(command::Check());
        } else {
            const std::u32string_view symbols = memo().isDigits() ? U"0123456789" : U"YORBGVPCTS";
            send(memo::DraftEdit{memo::DraftEdit::Kind::Add, static_cast<memo::Symbol>(symbols.find(key))});
        }
    }
}

void Play::setWord(const std::string& word) {
    proceed();
    send(command::TypeSecret{{word, {}}});
    send(command::SetSecret{hangman().rules});
}

std::string Play::win() {
    std::string word = secretWord();
    type(word);
    EXPECT_EQ(state.game().outcome(), Outcome::Won) << word;
    return word;
}

void Play::restart() {
    const auto copies = saving::listsNamedBy(state);
    const auto loadCopy = [&](const std::string& name) {
        return saving::readWordsFile(saving::toWordsFile(*copies.at(name)));
    };
    const std::string file = saving::toSaveFile(state);
    saving::LoadedState loaded = saving::readSaveFile(file, loadCopy).value();
    EXPECT_FALSE(loaded.hasDamage || loaded.listMissing) << file;
    loaded.state.progress = state.progress;
    state = std::move(loaded.state);
    send(command::Start{state.hangman().words.deck.list()->language});
}

words::OwnList listOf(const std::string& name, const std::vector<std::string>& words,
                      const std::string& keptId) {
    words::RawList raw;
    raw.name = name;
    for (const std::string& word : words) {
        raw.add(word, "clue", 1);
    }
    return words::OwnList(words::sift(std::move(raw), "en").list, keptId);
}

command::PlayCode wordCode(const std::string& word, const hangman::Rules& rules) {
    return {WordChallenge{rules, "en", word}};
}

command::PlayCode memoCode(std::string_view secret, std::string_view rules) {
    const memo::Rules named = memo::rulesNamed(rules).value();
    return {MemoChallenge{named, memo::parseCode(secret, named).value()}};
}

std::string tiles(const hangman::View& view) {
    std::string faces;
    for (const hangman::Tile& tile : view.tiles) {
        faces += tile.face.empty() ? "*" : tile.face;
    }
    return faces;
}

} // namespace guesswork::test
