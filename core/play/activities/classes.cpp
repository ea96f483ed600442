#include "core/play/activities/classes.h"

#include "core/text/unicode.h"
#include "core/words/built_in.h"

namespace guesswork {

using namespace command;

ClassId Classes::chosenId() const {
    return lessons.contains(chosen) ? chosen : named({}).value_or(ClassId());
}

const Lesson* Classes::lesson() const {
    const auto found = lessons.find(chosenId());
    return found == lessons.end() ? nullptr : found->second.get();
}

void Classes::change(Random& ids, const std::function<void(Lesson&)>& how) {
    const Lesson* old = lesson();
    chosen = old != nullptr ? chosenId() : std::to_string(ids.anySeed());
    auto changed = std::make_shared<Lesson>(old != nullptr ? *old : Lesson());
    how(*changed);
    lessons[chosen] = std::move(changed);
}

void Classes::apply(const ClassCommand& command, Random& ids) {
    const auto nameIt = [&](const std::string& name) {
        change(ids, [&name](Lesson& lesson) { lesson.name = name; });
    };
    std::visit(Overloaded{
                   [&](const ChooseClass& choice) { chosen = choice.id; },
                   [&](const AddClass& added) {
                       if (!added.name.empty() && !named(added.name)) {
                           chosen = std::to_string(ids.anySeed());
                           lessons[chosen] = std::make_shared<const Lesson>();
                           nameIt(added.name);
                       }
                   },
                   [&](const RenameClass& renamed) {
                       if (!renamed.name.empty() && named(renamed.name).value_or(chosenId()) == chosenId()) {
                           nameIt(renamed.name);
                       }
                   },
                   [&](const RemoveClass&) {
                       lessons.erase(chosenId());
                       chosen.clear();
                   },
               },
               command);
}

std::optional<ClassId> Classes::named(const std::string& name) const {
    const std::string wanted = words::asOnTiles(name);
    const auto found = std::ranges::find_if(lessons, [&](const auto& each) {
        return each.second->name.empty() == name.empty() && words::asOnTiles(each.second->name) == wanted;
    });
    return found == lessons.end() ? std::nullopt : std::optional(found->first);
}

std::optional<ClassId> Classes::listedAs(const std::string& name) const {
    for (const ClassEntry& each : entries()) {
        if (!each.name.empty() && words::asOnTiles(each.name + each.suffix()) == words::asOnTiles(name)) {
            return each.id;
        }
    }
    return std::nullopt;
}

std::vector<ClassEntry> Classes::entries() const {
    std::vector<ClassEntry> all;
    if (!named({})) {
        all.emplace_back();
    }
    std::map<std::string, int> ofName;
    for (const auto& [id, lesson] : lessons) {
        all.push_back({id, lesson->name, ++ofName[lesson->name]});
    }
    std::ranges::stable_sort(all, text::sortsBefore,
                             [](const ClassEntry& each) -> std::string_view { return each.name; });
    return all;
}

ClassroomView Classes::view() const {
    ClassroomView shown{entries()};
    shown.chosen = static_cast<int>(std::ranges::find(shown.classes, chosenId(), &ClassEntry::id) -
                                    shown.classes.begin());
    if (const Lesson* current = lesson()) {
        shown.hasBegun = !current->boards.empty();
        shown.list = current->hasWords() ? current->hangman().listInPlay() : std::nullopt;
        shown.teams = current->teams ? std::optional(current->teams->teams) : std::nullopt;
    }
    return shown;
}

} // namespace guesswork
