#include "core/words/reading/tables/questions.h"

#include "core/text/unicode.h"
#include "core/words/notes.h"
#include "core/words/reading/tables/entries.h"

namespace guesswork::words {
namespace {

using About = Question::About;

/// A reading is close if it costs less than this more, for each line that it reads differently.
constexpr double closeness = 0.6;

/// The entries that a reading gives for the opening of its table.
class Outcome {
public:
    Outcome(const Table& table, const Reading& reading) {
        constexpr std::size_t shown = 5;
        RawList list = entriesOf(table, reading, Extent::Opening);
        for (std::size_t index = 0; index < list.entries.size(); ++index) {
            if (list.doubts.contains(index)) {
                continue;
            }
            Entry& entry = list.entries[index];
            moveNotesToClue(entry);
            entry = {text::tidy(entry.word), text::tidy(entry.clue)};
            lines_[list.places[index]].word += entry.word + '\n';
            lines_[list.places[index]].clue += entry.clue;
            if (first_.size() < shown) {
                first_.push_back(entry);
            }
        }
    }

    [[nodiscard]] const std::vector<Entry>& first() const { return first_; }
    [[nodiscard]] bool plays(int line) const { return lines_.contains(line); }
    [[nodiscard]] int lines() const { return static_cast<int>(lines_.size()); }

    [[nodiscard]] int linesUnlike(const Outcome& other, std::string Entry::* part) const {
        int count = 0;
        for (const auto& [line, entry] : lines_) {
            const auto found = other.lines_.find(line);
            count += found == other.lines_.end() || found->second.*part != entry.*part ? 1 : 0;
        }
        return count + static_cast<int>(std::ranges::count_if(
                           other.lines_, [this](const auto& each) { return !lines_.contains(each.first); }));
    }

private:
    std::vector<Entry> first_;
    std::map<int, Entry> lines_;
};

Choices choiceAbout(About about, const Reading& reading) {
    const Choices all = reading.choices();
    switch (about) {
    case About::Depth: return {.depth = all.depth};
    case About::Separator: return {.separator = all.separator};
    case About::Header: return {.hasHeader = all.hasHeader};
    case About::Words: return {.column = all.column};
    case About::Clues: break;
    }
    return {.clueColumn = all.clueColumn};
}

/// The first choice in which they differ. The later ones follow from it.
std::optional<About> firstDifference(const Reading& one, const Reading& other) {
    for (const About about : {About::Depth, About::Separator, About::Header, About::Words, About::Clues}) {
        if (choiceAbout(about, one) != choiceAbout(about, other)) {
            return about;
        }
    }
    return std::nullopt;
}

/// The best reading for each other answer, cheapest first.
std::vector<const Reading*> rivalsAbout(About about, std::span<const Reading> readings, const Reading& best) {
    std::vector<Choices> tried{choiceAbout(about, best)};
    std::vector<const Reading*> rivals;
    for (const Reading& each : readings) {
        if (const Choices choice = choiceAbout(about, each); std::ranges::count(tried, choice) == 0) {
            tried.push_back(choice);
            const Reading* rival = bestOf(readings, choice);
            // Only close headers are tried at all.
            const auto mostLines =
                static_cast<double>(std::max(each.sample->rows().size(), best.sample->rows().size()));
            if (rival != nullptr && choice.clueColumn != noClues && firstDifference(best, *rival) == about &&
                (about == About::Header || rival->cost - best.cost < closeness * mostLines)) {
                rivals.push_back(rival);
            }
        }
    }
    std::ranges::stable_sort(rivals, {}, &Reading::cost);
    return rivals;
}

} // namespace

std::vector<Question> questionsOn(const Table& table, std::span<const Reading> readings,
                                  const Reading& best) {
    constexpr std::size_t mostAnswers = 4;
    std::vector<Question> questions;
    const Outcome taken(table, best);
    for (const About about : {About::Depth, About::Separator, About::Header, About::Words, About::Clues}) {
        const auto part = about == About::Clues ? &Entry::clue : &Entry::word;
        Question question{about, {{choiceAbout(about, best), taken.first()}}};
        std::vector<Outcome> others;
        for (const Reading* rival : rivalsAbout(about, readings, best)) {
            Outcome outcome(table, *rival);
            const int differing = outcome.linesUnlike(taken, part);
            const int line = std::max(best.header->row.line, rival->header->row.line);
            // A few lines are mended more easily in the preview.
            const bool isClose = about == About::Header ? outcome.plays(line) != taken.plays(line)
                                                        : differing * 4 > taken.lines() &&
                                                              rival->cost - best.cost < closeness * differing;
            const auto isSame = [&](const Outcome& other) { return other.linesUnlike(outcome, part) == 0; };
            if (isClose && outcome.lines() > 0 && question.answers.size() < mostAnswers &&
                std::ranges::none_of(others, isSame)) {
                question.answers.push_back({choiceAbout(about, *rival), outcome.first()});
                others.push_back(std::move(outcome));
            }
        }
        if (question.answers.size() > 1) {
            questions.push_back(std::move(question));
        }
    }
    return questions;
}

} // namespace guesswork::words
