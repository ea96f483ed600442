#include "core/records/marking.h"

#include "core/play/games/homework_game.h"
#include "core/text/unicode.h"
#include "core/words/csv_export.h"

namespace guesswork::homework {

namespace {

Position positionOf(HangmanGame& game, std::span<const memo::Code> /*codes*/) {
    return {game.outcome(), game.round->view()};
}

Position positionOf(MemoGame& game, std::span<const memo::Code> /*codes*/) {
    game.round->reveal();
    return {game.outcome(), {}, game.roundView()};
}

Position positionOf(PuzzleGame& game, std::span<const memo::Code> answers) {
    const memo::Code& solution = game.puzzle.solution;
    memo::View view{game.rules, game.puzzle.rows, game.outcome(),
                    game.isOver() ? std::optional(solution) : std::nullopt};
    view.rules.rows = static_cast<int>(view.rows.size()) + answersToAPuzzle;
    for (const memo::Code& answer : answers) {
        view.rows.push_back({answer, memo::score(solution, answer, game.rules.marking)});
    }
    return {view.outcome, {}, view};
}

} // namespace

std::optional<Position> replay(const Homework& homework, int item, const Try& tried, int moves) {
    auto game = gameAfter(homework, item, tried, moves, Clue::LeftOut);
    if (!game) {
        return std::nullopt;
    }
    const auto codes = std::span(tried.codes).first(homework.isOfWords() ? 0 : moves);
    return std::visit([codes](auto& each) { return positionOf(each, codes); }, *game);
}

int Pupil::solved() const {
    return static_cast<int>(std::ranges::count(marks, Outcome::Won, &ItemMark::outcome));
}

int Pupil::hinted() const {
    return static_cast<int>(std::ranges::count_if(work.tries, &Try::hinted));
}

std::optional<Pupil> mark(const Homework& homework, Work work) {
    Pupil pupil{std::move(work), {}};
    for (int item = 0; item < homework.size(); ++item) {
        const Try& tried = pupil.work.tries.at(item);
        const auto end = replay(homework, item, tried, tried.moves());
        if (!end) {
            return std::nullopt;
        }

        pupil.marks.push_back(
            {end->outcome, homework.isOfWords() ? static_cast<int>(end->word.misses.size()) : tried.moves()});
    }
    return pupil;
}

void Marking::add(const std::vector<FoundReceipt>& found, const std::string& source) {
    using enum Problem::Kind;
    std::map<std::string, std::size_t> known;
    for (std::size_t index = 0; index < pupils_.size(); ++index) {
        known[nameKey(pupils_[index].work.name)] = index;
    }
    if (found.empty()) {
        problems_.push_back({NoReceipt, source});
    }
    for (const FoundReceipt& receipt : found) {
        const auto report = [&](Problem::Kind kind) {
            problems_.push_back({kind, source, receipt.line, receipt.work.name});
        };
        if (receipt.fault) {
            report(std::array{Damaged, Newer, OtherHomework}.at(static_cast<int>(*receipt.fault)));
        } else if (auto pupil = mark(homework_, receipt.work); !pupil) {
            report(Damaged);
        } else if (const auto [first, isNew] = known.try_emplace(nameKey(receipt.work.name), pupils_.size());
                   isNew) {
            pupils_.push_back(std::move(*pupil));
        } else {
            report(pupils_[first->second].work == receipt.work ? Copy : SecondOfName);
        }
    }
    std::ranges::stable_sort(pupils_, text::sortsBefore,
                             [](const Pupil& each) -> std::string_view { return each.work.name; });
}

std::vector<ItemSummary> hardestFirst(const Homework& homework, const std::vector<Pupil>& pupils) {
    std::vector<ItemSummary> items;
    for (int item = 0; item < homework.size(); ++item) {
        ItemSummary summary{item};
        for (const Pupil& pupil : pupils) {
            if (const ItemMark& marked = pupil.marks[item]; marked.outcome != Outcome::Playing) {
                ++summary.finished;
                summary.solved += marked.outcome == Outcome::Won ? 1 : 0;
                summary.cost += marked.cost;
            }
        }
        if (summary.finished > 0) {
            items.push_back(summary);
        }
    }
    std::ranges::stable_sort(items, {}, &ItemSummary::ease);
    return items;
}

std::string Marking::answer(int item) const {
    const auto hasFinished = [item](const Pupil& pupil) {
        return pupil.marks.at(item).outcome != Outcome::Playing;
    };
    return std::ranges::any_of(pupils_, hasFinished) ? homework_.answer(item) : std::string();
}

std::string Marking::toCsv(std::string_view lineEnd) const {
    std::string csv = "name,solved,items,hinted";
    for (int item = 0; item < homework_.size(); ++item) {
        const std::string label = text::tidy(std::to_string(item + 1) + ' ' + answer(item));
        for (const char* column : {": solved", homework_.isOfWords() ? ": misses" : ": guesses"}) {
            csv += ',' + words::csvCell(label + column);
        }
    }
    for (const Pupil& pupil : pupils_) {
        csv.append(lineEnd).append(words::csvCell(pupil.work.name));
        for (const int number : {pupil.solved(), homework_.size(), pupil.hinted()}) {
            csv += ',' + std::to_string(number);
        }
        for (const auto& [outcome, cost] : pupil.marks) {
            csv += outcome == Outcome::Playing
                       ? ",,"
                       : (outcome == Outcome::Won ? ",1," : ",0,") + std::to_string(cost);
        }
    }
    return csv.append(lineEnd);
}

} // namespace guesswork::homework
