#include "core/words/notes.h"

#include "core/hangman/clue.h"
#include "core/text/unicode.h"
#include "core/text/writing.h"
#include "core/words/lines.h"

#include <algorithm>
#include <array>
#include <vector>

namespace guesswork::words {
namespace {

constexpr std::size_t nowhere = std::string::npos;

struct Noted {
    std::string word;
    std::vector<std::string> notes = {};

    /// Takes the word's text from `start` to `end` out of it, as a note without its first `skip` bytes.
    void cut(std::size_t start, std::size_t end, std::size_t skip) {
        notes.push_back(text::tidy(word.substr(start + skip, end - start - skip)));
        word = text::tidy(word.erase(start, end - start));
    }
};

std::string_view lastWordOf(std::string_view phrase) {
    return phrase.substr(phrase.rfind(' ') + 1);
}

void takeBrackets(Noted& noted) {
    const std::string_view openers = noted.word.find(" <") == nowhere ? "([{" : "([{<"; // "<b>" is no note.
    constexpr std::string_view closers = ")]}>";
    for (std::size_t open = noted.word.find_first_of(openers); open != nowhere;
         open = noted.word.find_first_of(openers)) {
        int depth = 0;
        std::size_t close = open;
        for (; close < noted.word.size(); ++close) {
            depth += openers.find(noted.word[close]) != nowhere ? 1 : 0;
            depth -= closers.find(noted.word[close]) != nowhere ? 1 : 0;
            if (depth == 0) {
                break;
            }
        }
        noted.word.erase(close, 1);
        noted.cut(open, close, 1);
    }
}

/// Takes the emoji out of "🐱 cat" or "cat 🐱", and returns it.
std::string takePicture(Noted& noted) {
    hangman::ClueParts parts = hangman::partsOf(noted.word);
    if (parts.isNumber || parts.text.empty()) {
        return {};
    }
    noted.word = std::move(parts.text);
    return parts.picture;
}

/// Whether what follows a comma gives forms of the word before it, rather than going on with a phrase.
bool listsForms(std::string_view head, std::string_view rest) {
    if (rest.find_first_of("!?") != nowhere) {
        return false;
    }
    constexpr std::size_t stem = 2;
    const bool isEnding = std::ranges::any_of(std::array{"-", "–", "~", "¨", "\""},
                                              [rest](const char* sign) { return rest.starts_with(sign); });
    const bool sharesStem = lastWordOf(head).size() > stem && lastWordOf(head) != lastWordOf(rest) &&
                            lastWordOf(rest).starts_with(lastWordOf(head).substr(0, stem));
    const bool isSeries =
        rest.find(',') != nowhere && std::ranges::count(rest, ' ') <= 2 * std::ranges::count(rest, ',');
    const bool isArticle = rest == "der" || rest == "die" || rest == "das" || rest == "the" || rest == "to";
    constexpr std::array openers{"yes", "no",  "oh", "well", "hello", "hi", "sorry", "sí",   "si", "hola",
                                 "oui", "non", "ja", "nein", "hallo", "da", "ne",    "igen", "nem"};
    const bool isSynonym = wordCount(head) == wordCount(rest) && wordCount(head) <= 2 &&
                           startsWithCapital(head) == startsWithCapital(rest) &&
                           std::ranges::count(openers, text::Writing{.lowerCase = true}.shown(head)) == 0;
    return rest.size() <= stem || isSynonym || isEnding || sharesStem || isSeries || isArticle ||
           isGrammarLabel(lastWordOf(rest));
}

void takeForms(Noted& noted) {
    if (const std::size_t semicolon = noted.word.find(';');
        semicolon != nowhere && semicolon + 1 < noted.word.size()) {
        noted.cut(semicolon, noted.word.size(), 1); // At the very end it is a Greek question mark.
    }
    const std::string_view word = noted.word;
    if (const std::size_t comma = word.find(',');
        comma != nowhere && listsForms(word.substr(0, comma), trimmed(word.substr(comma + 1)))) {
        noted.cut(comma, word.size(), 1);
    }
    if (const std::size_t space = noted.word.rfind(' ');
        space != nowhere && isGrammarLabel(lastWordOf(noted.word))) {
        noted.cut(space, noted.word.size(), 1);
    }
}

/// The word is the first variant, as in "Thank you/Many thanks", "cansado/a" or "sofa / long seat". In
/// "el/la artista" it is the last, which is the one that stands beside the rest.
void takeVariants(Noted& noted) {
    constexpr std::size_t longestArticle = 3;
    const std::size_t slash = noted.word.find('/');
    if (slash == nowhere) {
        return;
    }
    const std::string_view word = noted.word;
    const std::string_view first = trimmed(word.substr(0, slash));
    const std::size_t last =
        word.substr(0, word.find(' ', word.find_first_not_of(' ', slash + 1))).rfind('/');
    const std::string_view rest = trimmed(word.substr(last + 1));
    if (!first.empty() && first.size() <= longestArticle && rest.find(' ') <= longestArticle + 1) {
        noted.cut(0, last + 1, 0);
        takeVariants(noted);
    } else {
        const bool isEnding = slash > 0 && word[slash - 1] != ' ' && wordCount(word.substr(slash + 1)) == 1;
        noted.cut(slash, word.size(), isEnding || (word.ends_with('/') && slash + 1 < word.size()) ? 0 : 1);
    }
}

void takeSmiley(Noted& noted) {
    constexpr std::array smileys{" :)", " :-)", " :(", " :-(", " ;)", " ;-)", " :D", " :P"};
    if (std::ranges::any_of(smileys, [&noted](const char* each) { return noted.word.ends_with(each); })) {
        noted.cut(noted.word.rfind(' '), noted.word.size(), 1);
    }
}

} // namespace

bool isGrammarLabel(std::string_view token) {
    constexpr std::array labels{"m",    "f",   "n",   "v",    "c",    "pl",        "sg",
                                "nm",   "nf",  "adj", "adv",  "prep", "conj",      "pron",
                                "masc", "fem", "vb",  "noun", "verb", "adjective", "adverb"};
    const bool hasBrackets = token.starts_with('(') && token.ends_with(')');
    token = hasBrackets ? token.substr(1, token.size() - 2) : token;
    return (hasBrackets || token.ends_with('.')) &&
           std::ranges::count(labels, token.substr(0, token.find_last_not_of('.') + 1)) > 0;
}

std::string withCommaBeforeEndings(std::string_view word) {
    constexpr std::size_t longestEnding = 6;
    std::string marked(word);
    const std::size_t space = word.find(" -");
    const std::string_view rest = space == nowhere ? "" : word.substr(space + 2);
    const std::size_t ending = std::min(rest.size(), rest.find_first_of(" ,"));
    if (ending > 0 && ending <= longestEnding && word.find_first_of(",;([") > space) {
        marked.insert(space, ",");
    }
    return marked;
}

void moveNotesToClue(Entry& entry) {
    // The last two are the first bytes of quotation marks and emoji.
    if (entry.word.find_first_of("([{</,;:.\"*_\xE2\xF0") == nowhere) {
        return;
    }
    if (entry.word.find("</") != nowhere) { // Markup is reported, rather than cut into notes.
        return;
    }
    Noted noted{text::tidy(entry.word)};
    const std::string picture = takePicture(noted);
    // A star or a dot marks a word as hard, and a line is left for the pupil to write on.
    for (const std::string_view mark : {"•", "†", "✓"}) {
        noted.word.resize(noted.word.size() - (noted.word.ends_with(mark) ? mark.size() : 0));
    }
    noted.word.erase(noted.word.find_last_not_of("*_ ") + 1);
    takeSmiley(noted);
    takeBrackets(noted);
    takeForms(noted);
    takeVariants(noted);
    for (const auto& [open, close] :
         {std::pair<std::string_view, std::string_view>{"\"", "\""}, {"“", "”"}}) {
        if (noted.word.size() > open.size() + close.size() && noted.word.starts_with(open) &&
            noted.word.ends_with(close)) {
            noted.word = noted.word.substr(open.size(), noted.word.size() - open.size() - close.size());
        }
    }
    if (noted.word.empty()) {
        return;
    }
    entry.word = noted.word;
    entry.clue.insert(0, picture.empty() ? "" : picture + ' ');
    for (const std::string& note : noted.notes) {
        entry.clue += note.empty() ? "" : " (" + note + ')';
    }
}

} // namespace guesswork::words
