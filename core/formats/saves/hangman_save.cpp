#include "core/formats/saves/boards.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

namespace guesswork::saving {
namespace {

text::Key readKey(const Json& saved) {
    const std::u32string letters = text::readKeys(saved.get<std::string>());
    require(letters.size() == 1);
    return letters.front();
}

/// By name, like the words that were dealt, since a later release may have other topics and words.
std::string nameOf(std::optional<words::Topic> topic, const words::WordList& list) {
    return topic ? list.topics.at(*topic) : std::string();
}

std::optional<words::Topic> readTopic(const Json& saved, const words::WordList& list) {
    if (const auto renamed = list.formerTopics.find(saved.get<std::string>());
        renamed != list.formerTopics.end()) {
        return renamed->second;
    }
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

std::optional<int> readOptionalIndex(const Json& saved) {
    return saved.is_null() ? std::nullopt : std::optional(numberIn(saved, anyCount));
}

Json toJson(const hangman::Secret& secret) {
    return obfuscate({{"word", secret.word}, {"clue", secret.clue}});
}

/// A round without its secret.
Json toJson(const hangman::Rules& rules, const hangman::Moves& moves) {
    return {{"rules", saving::toJson(rules)},
            {"letters", text::writeKeys(moves.letters)},
            {"clueShown", moves.clueShown},
            {"givenUp", moves.givenUp}};
}

hangman::Moves readMoves(const Json& saved) {
    return {text::readKeys(saved.at("letters").get<std::string>()), saved.at("clueShown").get<bool>(),
            saved.at("givenUp").get<bool>()};
}

hangman::Round readRound(const Json& saved, const HangmanGame& game) {
    const hangman::Secret secret = readSecret(saved.at("secret"));
    const Image image =
        game.goesThroughList() ? game.list()->images.of(game.words.list->drill.entry()) : nullptr;
    auto round = hangman::Round::start(readHangmanRules(saved.at("rules")), game.alphabet(), secret.word,
                                       secret.clue, image)
                     .value();
    require(round.replay(readMoves(saved)));
    return round;
}

Json toJson(const std::vector<words::Bookmark::Word>& marked) {
    Json saved = Json::array();
    for (const auto& [entry, word, found, misses] : marked) {
        saved.push_back({entry, word, found, text::writeKeys(misses)});
    }
    return saved;
}

std::vector<words::Bookmark::Word> readMarkedWords(const Json& saved) {
    std::vector<words::Bookmark::Word> marked;
    for (const Json& each : items(saved)) {
        marked.push_back({numberIn(each.at(0), anyCount), each.at(1).get<std::string>(),
                          each.at(2).get<bool>(),
                          text::readKeys(each.size() > 3 ? each[3].get<std::string>() : "")});
    }
    return marked;
}

/// False if the list's copy is missing. Its progress is then kept for when the list is opened again.
bool readOpenList(HangmanGame& game, const Json& saved, const ListLoader& loadList) {
    ListPlace list = readListPlace(saved.at("list"));
    if (const words::ListPointer copy = loadList(list.id.fingerprint)) {
        game.words.list = {list.id, words::Drill(copy, list.bookmark), list.paused};
        return true;
    }
    if (game.mode == Mode::Solo && saved.contains("round")) {
        const Json& round = saved.at("round");
        list.paused = {readSecret(round.at("secret")).word, readHangmanRules(round.at("rules")),
                       readMoves(round), game.attempt, game.digraphs};
    }
    game.words.closedLists.insert(game.words.closedLists.begin(), list);
    return false;
}

/// Version 1 had one list, and gave its progress by positions. False if the list's copy is missing.
bool readLessonOfVersion1(HangmanGame& game, const Json& saved, const ListLoader& loadList) {
    const words::ListPointer copy = loadList(saved.at("list").get<std::string>());
    if (!copy) {
        return false;
    }
    const Json pass = deobfuscate(saved.at("pass"));
    Random random(wideNumber(pass.at("shuffle")));
    auto lesson =
        words::Drill::resume(copy, {wideNumber(pass.at("shuffle")), readIndices(pass.at("only")),
                                    readOptionalIndex(pass.at("notFirst")),
                                    numberIn(pass.at("position"), anyCount), readIndices(pass.at("found"))})
            .value();
    if (game.roles().setter != Setter::Computer && saved.at("wordIsSpent").get<bool>()) {
        lesson.advance(random);
    }
    game.words.list = {words::OwnList(copy).id, std::move(lesson)};
    return true;
}

Json toJson(const hangman::AnsweredRound& round) {
    Json answers = Json::array();
    for (const auto& [key, places] : round.answers()) {
        answers.push_back({{"letter", text::writeKeys({&key, 1})}, {"places", places}});
    }
    return {{"lengths", round.lengths()}, {"answers", answers}};
}

hangman::AnsweredRound readAnswered(const Json& saved, const hangman::Rules& rules,
                                    const text::Alphabet& alphabet) {
    hangman::AnsweredRound round(rules);
    // Before version 3 there was only one word.
    const std::vector<int> lengths =
        readIndices(saved.contains("lengths") ? saved["lengths"] : Json::array({saved.at("length")}));
    require(round.canResize(lengths));
    round.resize(lengths);
    std::u32string unused = alphabet.allKeys();
    for (const Json& answer : items(saved.at("answers"))) {
        const hangman::AnsweredRound::Reply reply{readKey(answer.at("letter")),
                                                  readIndices(answer.at("places"))};
        require(std::erase(unused, reply.key) == 1);
        round.answer(reply.key, reply.places);
        require(round.hasMoves() && round.answers().back() == reply);
    }
    return round;
}

} // namespace

Json toJson(const ListPlace& list) {
    const words::Bookmark& bookmark = list.bookmark;
    Json progress{{"shuffle", bookmark.shuffle},
                  {"notFirst", bookmark.notFirst ? Json(*bookmark.notFirst) : Json()},
                  {"words", bookmark.listSize},
                  {"only", toJson(bookmark.only)},
                  {"played", toJson(bookmark.played)}};
    if (list.paused) {
        Json& paused = progress["paused"] = toJson(list.paused->rules, list.paused->moves);
        paused.update(saving::toJson(list.paused->attempt));
        paused["word"] = list.paused->word;
        paused["digraphs"] = list.paused->digraphs;
    }
    return {{"name", text::tidy(list.id.name)},
            {"copy", list.id.fingerprint},
            {"kept", list.id.keptId},
            {"progress", obfuscate(progress)}};
}

ListPlace readListPlace(const Json& saved) {
    const Json progress = deobfuscate(saved.at("progress"));
    ListPlace list{{saved.at("name").get<std::string>(), saved.at("copy").get<std::string>(),
                    saved.at("kept").get<std::string>()},
                   {wideNumber(progress.at("shuffle")), readOptionalIndex(progress.at("notFirst")),
                    numberIn(progress.at("words"), anyCount), readMarkedWords(progress.at("only")),
                    readMarkedWords(progress.at("played"))}};
    if (progress.contains("paused")) {
        const Json& paused = progress["paused"];
        list.paused = {paused.at("word").get<std::string>(), readHangmanRules(paused.at("rules")),
                       readMoves(paused), readAttempt(paused), paused.value("digraphs", false)};
    }
    return list;
}

hangman::Secret readSecret(const Json& saved) {
    const Json secret = deobfuscate(saved);
    return {secret.at("word").get<std::string>(), secret.at("clue").get<std::string>()};
}

Json toJson(const HangmanGame& game) {
    const words::WordList& builtIn = *game.words.deck.list();
    Json saved{{"rules", toJson(game.rules)},
               {"language", builtIn.language},
               {"dealt", obfuscate(game.words.deck.dealtWords())},
               {"chosenTopic", nameOf(game.words.topic, builtIn)},
               {"wordTopic", nameOf(game.wordTopic, builtIn)},
               {"wordIsUnlisted", game.wordIsUnlisted},
               {"dictionaryLacksWord", game.dictionaryLacksWord},
               {"easyOnly", game.words.easyOnly},
               {"wordIsEasy", game.wordIsEasy},
               {"clueIsGiven", game.clueIsGiven},
               {"wantsDigraphs", game.wantsDigraphs},
               {"digraphs", game.digraphs},
               {"typed", toJson(game.typed)},
               {"slips", Json::array()}};
    if (game.words.firstWins) {
        saved["firstWins"] = *game.words.firstWins;
    }
    if (const auto& list = game.words.list) {
        saved["list"] = toJson(ListPlace{list->id, list->drill.bookmark(), list->paused});
    }
    if (game.round) {
        saved["round"] = toJson(game.round->view().rules, game.round->moves());
        saved["round"]["secret"] = toJson(game.round->disclose());
    }
    if (game.answered) {
        saved["answered"] = toJson(*game.answered);
    }
    for (const hangman::Slip& slip : game.slips) {
        saved["slips"].push_back(
            {{"letter", text::writeKeys({&slip.key, 1})}, {"before", slip.before}, {"after", slip.after}});
    }
    return saved;
}

HangmanGame readHangman(const Json& saved, Mode mode, const Attempt& attempt, const ListLoader& loadList) {
    const words::ListPointer builtIn =
        words::builtInWords(text::language(saved.at("language").get<std::string>()).code);
    HangmanGame game(readHangmanRules(saved.at("rules")),
                     {words::Deck(builtIn, deobfuscate(saved.at("dealt")).get<std::vector<std::string>>()),
                      readTopic(saved.at("chosenTopic"), *builtIn)});
    game.mode = mode;
    game.attempt = attempt;
    game.words.easyOnly = saved.value("easyOnly", false);
    game.words.firstWins = readOptionalIndex(saved.value("firstWins", Json()));
    game.wantsDigraphs = saved.value("wantsDigraphs", true);
    game.digraphs = saved.value("digraphs", false); // Before version 3, every character had a tile.
    for (const Json& list : saved.value("closedLists", Json::array())) { // Up to version 3.
        game.words.closedLists.push_back(readListPlace(list));
    }
    const bool listMissing =
        saved.contains("list")
            ? !readOpenList(game, saved, loadList)
            : saved.contains("lesson") && !readLessonOfVersion1(game, saved["lesson"], loadList);
    if (attempt.id == 0 || (listMissing && !game.roles().personSets())) {
        game.attempt = {};
        return game;
    }
    game.wordTopic = readTopic(saved.at("wordTopic"), *builtIn);
    game.wordIsUnlisted = saved.at("wordIsUnlisted").get<bool>();
    game.dictionaryLacksWord = saved.value("dictionaryLacksWord", false);
    game.wordIsEasy = saved.value("wordIsEasy", false);
    game.clueIsGiven = saved.value("clueIsGiven", game.wordIsEasy);
    if (saved.contains("typed")) {
        game.typed = readSecret(saved["typed"]);
    }
    if (saved.contains("round")) {
        game.round = readRound(saved["round"], game);
    }
    if (saved.contains("answered")) {
        game.answered = readAnswered(saved["answered"], game.rules, game.alphabet());
    }
    for (const Json& slip : items(saved.at("slips"))) {
        game.slips.push_back({readKey(slip.at("letter")), numberIn(slip.at("before"), anyCount),
                              numberIn(slip.at("after"), anyCount)});
    }
    require(game.answered.has_value() == (game.roles().setter == Setter::PersonInHead));
    require(game.round ? !game.answered : game.roles().personSets());
    require(!game.playsOwnList() || (!game.wordTopic && !game.wordIsEasy));
    return game;
}

} // namespace guesswork::saving
