#include "tests/support/play.h"

#include "core/formats/progress_lines.h"
#include "core/text/unicode.h"
#include "core/words/sifting.h"

namespace guesswork::test {

Play::Play(Seed seed, std::shared_ptr<MemoryRecords> shared) : environment(seed), records(std::move(shared)) {
    environment.ids = Random(seed);
    readRecords();
    send(command::Start{.language = "en", .rules = hangman::Rules::penjat()});
}

Play::Play(Seed seed, std::shared_ptr<MemoryRecords> shared, const std::string& save)
    : environment(seed), records(std::move(shared)) {
    environment.ids = Random(seed);
    launch(save);
}

Play Play::migrated(const PlayState& old) {
    auto records = std::make_shared<MemoryRecords>();
    records->restore(saving::recordsIn(old));
    saving::Ledger everything;
    everything.note(old);
    records->copies = everything.unwrittenCopies();
    return {1, records, saving::toSaveFile(old)};
}

Play Play::twin(Seed seed) const {
    Play other(seed);
    other.state = state;
    other.environment = Environment(seed);
    other.environment.ids = Random(seed);
    other.environment.today = environment.today;
    other.environment.language = environment.language;
    *other.records = *records;
    other.ledger = ledger;
    other.log = log;
    other.progressFile = progressFile;
    return other;
}

void Play::launch(const std::string& save) {
    saving::LoadedState loaded = saving::readSaveFile(save, records->lists(), records->assignments()).value();
    EXPECT_FALSE(loaded.hasDamage || loaded.listMissing) << save;
    state = std::move(loaded.state);
    state.progress = readProgress(progressFile);
    ledger = {};
    readRecords();
    send(command::Start{state.freePlay.hangman().words.deck.list()->language});
}

void Play::restart() {
    launch(saving::toSaveFile(state));
}

Effects Play::send(const Command& command) {
    Effects effects = state.apply(command, environment);
    for (const LogEntry& entry : effects.log) {
        log += toLogLine(entry);
    }
    for (const Achievement& achievement : effects.achievements) {
        progressFile += toProgressLine(achievement);
    }
    catchUp();
    return effects;
}

void Play::catchUp() {
    ledger.note(state);
    if (diskIsFull) {
        return;
    }
    records->write(ledger.unwritten(), ledger.unwrittenCopies());
    ledger.noteWritten();
    if (!isStale) {
        readRecords();
    }
}

void Play::readRecords() {
    const saving::Ledger::Update update = ledger.read(records->rows, records->lists());
    state.take(update.news);
    ledger.noteTaken(update.stored, state);
}

PageView Play::fullView() {
    const auto query =
        state.activity() != nullptr ? state.activity()->query(environment.pools) : std::nullopt;
    const SolverAnswer answer = query ? askSolver(*query) : SolverAnswer();
    return state.view(query ? &answer : nullptr);
}

Frame Play::frame() const {
    return isMemo(state.activity()->boardId()) ? memo().frame : hangman().frame;
}

std::vector<std::string> Play::classNames() const {
    std::vector<std::string> names;
    std::ranges::transform(state.classes.entries(), std::back_inserter(names), &ClassEntry::name);
    return names;
}

void Play::proceed() {
    while (state.screen == Screen::Match && state.matches.front().handOver != HandOver::None) {
        send(command::Proceed());
    }
}

void Play::type(std::string_view keys) {
    proceed();
    for (const char32_t key : text::codePoints(keys)) {
        if (!isMemo(state.activity()->boardId())) {
            send(command::GuessLetter{text::toUtf8(key)});
        } else if (key == U' ') {
            send(command::Check());
        } else {
            const std::u32string_view symbols = memo().isDigits() ? U"0123456789" : U"YORBGVPCTS";
            send(memo::DraftEdit{memo::DraftEdit::Kind::Add, static_cast<memo::Symbol>(symbols.find(key))});
        }
    }
}

void Play::setWord(const std::string& word, const std::string& clue) {
    proceed();
    send(command::TypeSecret{{word, clue}});
    send(command::SetSecret{hangman().rules});
}

std::string Play::win() {
    std::string word = secretWord();
    type(word);
    EXPECT_EQ(game().outcome(), Outcome::Won) << word;
    return word;
}

void Play::guess(const memo::Code& code) {
    send(command::UseGuess{code});
    send(command::Check());
}

void Play::teach(const std::string& className) {
    send(command::ShowClassroom());
    send(command::AddClass{className});
    send(command::ChooseClass{state.classes.named(className).value_or(ClassId())});
    send(command::OpenLesson());
}

void Play::openHomework(const homework::Homework& set, const std::string& pupil) {
    send(command::OpenHomework{std::make_shared<const homework::Homework>(set),
                               records->work(set, pupil).value_or(homework::Work{pupil, {}})});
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

homework::Homework sentOut(const homework::Items& items, bool hints, Seed serial) {
    return homework::readHomeworkFile(homework::toHomeworkFile({"Week 3", hints, items, serial})).value();
}

homework::Homework petsHomework(bool hints, Seed serial) {
    return sentOut(homework::Words{hangman::Rules::classic(3), listOf("", {"cat", "dog"}).words}, hints,
                   serial);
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
