#include "core/formats/saves/boards.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

namespace guesswork::saving {
namespace {

constexpr std::array<std::string_view, 2> ruleSetNames{"penjat", "classic"};

Json toJson(const hangman::Rules& rules) {
    return {{"set", ruleSetNames.at(static_cast<int>(rules.set))}, {"misses", rules.misses}};
}

hangman::Rules readRules(const Json& saved) {
    const hangman::Rules rules{named<hangman::RuleSet>(saved.at("set"), ruleSetNames),
                               numberIn(saved.at("misses"), hangman::missesRange)};
    require(rules.set == hangman::RuleSet::Classic || rules == hangman::Rules::penjat());
    return rules;
}

text::Key readKey(const Json& saved) {
    const std::u32string letters = text::codePoints(saved.get<std::string>());
    require(letters.size() == 1);
    return letters.front();
}

/// By name, like the words that were dealt, since a later release may have other topics and words.
std::string nameOf(std::optional<words::Topic> topic, const words::WordList& list) {
    return topic ? list.topics.at(*topic) : std::string();
}

std::optional<words::Topic> readTopic(const Json& saved, const words::WordList& list) {
    const auto found = std::ranges::find(list.topics, saved.get<std::string>());
    return found == list.topics.end() ? std::nullopt
                                      : std::optional(static_cast<words::Topic>(found - list.topics.begin()));
}

std::vector<int> readIndices(const Json& saved) {
    std::vector<int> indices;
    for (const Json& index : items(saved)) {
        indices.push_back(numberIn(index, anyCount));
    }
    return indices;
}

Json toJson(const words::Pass& pass) {
    return {{"shuffle", pass.shuffle},
            {"only", pass.only},
            {"notFirst", pass.notFirst ? Json(*pass.notFirst) : Json()},
            {"position", pass.position},
            {"found", pass.found}};
}

words::Lesson readLesson(const Json& saved, const ListNamed& listNamed) {
    const ListPointer list = listNamed(saved.at("list").get<std::string>());
    require(list != nullptr);
    const Json pass = deobfuscate(saved.at("pass"));
    const Json& notFirst = pass.at("notFirst");
    return words::Lesson::resume(
               list, {wideNumber(pass.at("shuffle")), readIndices(pass.at("only")),
                      notFirst.is_null() ? std::nullopt : std::optional(numberIn(notFirst, anyCount)),
                      numberIn(pass.at("position"), anyCount), readIndices(pass.at("found"))})
        .value();
}

Json toJson(const hangman::Round& round) {
    const hangman::Secret secret = round.disclose();
    return {{"rules", toJson(round.view().rules)},
            {"secret", obfuscate({{"word", secret.word}, {"clue", secret.clue}})},
            {"letters", text::toUtf8(round.played())},
            {"clueShown", round.isClueShown()},
            {"givenUp", round.isGivenUp()}};
}

hangman::Round readRound(const Json& saved, const text::Alphabet& alphabet) {
    const Json secret = deobfuscate(saved.at("secret"));
    auto round =
        hangman::Round::start(readRules(saved.at("rules")), alphabet, secret.at("word").get<std::string>(),
                              secret.at("clue").get<std::string>())
            .value();
    const std::u32string letters = text::codePoints(saved.at("letters").get<std::string>());
    for (const char32_t letter : letters) {
        const hangman::Answer::Kind kind = round.guess(text::toUtf8(letter)).kind;
        require(kind == hangman::Answer::Kind::Hit || kind == hangman::Answer::Kind::Miss);
    }
    if (saved.at("clueShown").get<bool>()) {
        round.showClue();
    }
    if (saved.at("givenUp").get<bool>()) {
        round.giveUp();
    }
    return round;
}

Json toJson(const hangman::AnsweredRound& round) {
    Json answers = Json::array();
    for (const auto& [key, places] : round.answers()) {
        answers.push_back({{"letter", text::toUtf8(key)}, {"places", places}});
    }
    return {{"length", round.view().tiles.size()}, {"answers", answers}};
}

hangman::AnsweredRound readAnswered(const Json& saved, const hangman::Rules& rules,
                                    const text::Alphabet& alphabet) {
    hangman::AnsweredRound round(rules);
    const int length = numberIn(saved.at("length"), hangman::classicLength);
    require(round.canResize(length));
    round.resize(length);
    std::u32string unused = alphabet.allKeys();
    for (const Json& answer : items(saved.at("answers"))) {
        const hangman::AnsweredRound::Reply reply{readKey(answer.at("letter")),
                                                  readIndices(answer.at("places"))};
        require(std::erase(unused, reply.key) == 1);
        round.answer(reply.key, reply.places);
        require(round.answers().back() == reply);
    }
    return round;
}

} // namespace

Json toJson(const HangmanState& state, const NameOfList& nameOfList) {
    const words::WordList& builtIn = *state.deck.list();
    Json saved{{"rules", toJson(state.rules)},
               {"language", builtIn.language},
               {"dealt", obfuscate(state.deck.dealtWords())},
               {"chosenTopic", nameOf(state.chosenTopic, builtIn)},
               {"wordTopic", nameOf(state.wordTopic, builtIn)},
               {"wordIsUnlisted", state.wordIsUnlisted},
               {"slips", Json::array()}};
    if (state.lesson) {
        saved["lesson"] = {{"list", nameOfList(state.lesson->list())},
                           {"pass", obfuscate(toJson(state.lesson->pass()))},
                           {"wordIsSpent", state.lessonWordIsSpent}};
    }
    if (state.round) {
        saved["round"] = toJson(*state.round);
    }
    if (state.answered) {
        saved["answered"] = toJson(*state.answered);
    }
    for (const hangman::Slip& slip : state.slips) {
        saved["slips"].push_back(
            {{"letter", text::toUtf8(slip.key)}, {"before", slip.before}, {"after", slip.after}});
    }
    return saved;
}

HangmanState readHangman(const Json& saved, Mode mode, const ListNamed& listNamed) {
    const ListPointer builtIn =
        words::builtInWords(text::language(saved.at("language").get<std::string>()).code);
    HangmanState state{readRules(saved.at("rules")),
                       words::Deck(builtIn, deobfuscate(saved.at("dealt")).get<std::vector<std::string>>())};
    state.chosenTopic = readTopic(saved.at("chosenTopic"), *builtIn);
    state.wordTopic = readTopic(saved.at("wordTopic"), *builtIn);
    state.wordIsUnlisted = saved.at("wordIsUnlisted").get<bool>();
    if (saved.contains("lesson")) {
        state.lesson = readLesson(saved["lesson"], listNamed);
        state.lessonWordIsSpent = saved["lesson"].at("wordIsSpent").get<bool>();
    }
    const bool ownWords = state.lesson && !isPersonsWord(mode);
    if (saved.contains("round")) {
        state.round = readRound(saved["round"], (ownWords ? state.lesson->list() : builtIn)->alphabet);
    }
    if (saved.contains("answered")) {
        state.answered = readAnswered(saved["answered"], state.rules, builtIn->alphabet);
    }
    for (const Json& slip : items(saved.at("slips"))) {
        state.slips.push_back({readKey(slip.at("letter")), numberIn(slip.at("before"), anyCount),
                               numberIn(slip.at("after"), anyCount)});
    }
    require(mode != Mode::ComputerWatched && state.answered.has_value() == (mode == Mode::ComputerGuesses));
    require(state.round ? !state.answered : isPersonsWord(mode));
    require(!ownWords || !state.wordTopic);
    return state;
}

} // namespace guesswork::saving
