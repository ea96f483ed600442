#include "core/proof/openings.h"

#include "core/proof/course.h"
#include "core/proof/opening_questions.h"
#include "core/proof/wording.h"
#include "core/text/messages.h"

#include <algorithm>

namespace guesswork::proof::opening {

std::optional<Fact> Question::claimOf(int choice) const {
    if (!about) {
        return std::nullopt;
    }
    Fact claim = *about;
    const Reply& reply = choices.at(choice).reply;
    if (const auto* peg = std::get_if<Peg>(&reply)) {
        claim.symbol = peg->symbol;
    } else if (const auto* where = std::get_if<Place>(&reply)) {
        claim.place = where->place;
    } else if (!std::get<bool>(reply)) {
        return claim.denied();
    }
    return claim;
}

int Question::rightChoice() const {
    return static_cast<int>(std::ranges::find_if(choices, &Choice::isRight) - choices.begin());
}

std::vector<Question> questionsBefore(int puzzle) {
    std::vector<Question> questions;
    const auto add = [&questions](const std::vector<Question>& more) {
        questions.insert(questions.end(), more.begin(), more.end());
    };
    if (puzzle == firstWithHeap) {
        add(questionsAboutTheHeap());
    } else if (puzzle == firstWithDigits) {
        add(questionsAboutDigits());
    } else if (puzzle == firstWithRepeats) {
        add(questionsAboutRepeats());
    }
    if (puzzle % puzzlesPerChapter == 0) {
        add(questionsAbout(chapters.at(puzzle / puzzlesPerChapter)));
    }
    return questions;
}

Speech speechFor(const Question& question, std::optional<int> picked, std::string_view language) {
    const text::Messages messages("openings", language);
    text::Arguments pegs;
    memo::Symbol symbol = 0;
    const std::string_view letters = memo::symbolLetters(memo::Rules());
    for (const char letter : letters) {
        pegs[std::string(1, letter)] = symbolCharacter(symbol++);
    }
    const std::string key(question.key);
    std::string sentence = key + ".say";
    if (picked) {
        const Choice& choice = question.choices.at(*picked);
        if (const auto* peg = std::get_if<Peg>(&choice.reply)) {
            pegs["picked"] = symbolCharacter(peg->symbol);
        }
        if (choice.isRight) {
            sentence = key + ".right";
        } else {
            sentence = choice.why.empty() ? key + ".why" : std::string(choice.why);
        }
    }
    return {messages.format(key.substr(0, key.find('.')), {}), messages.format(sentence, pegs),
            messages.format(key + ".ask", pegs)};
}

} // namespace guesswork::proof::opening
