#include "app/desktop/words/list_follower.h"

#include "core/text/language.h"
#include "core/words/sifting.h"

#include <QEvent>

namespace guesswork::desktop {
namespace {

struct KeptVersions {
    QStringList stamps;
    std::vector<words::OwnList> changed;
};

KeptVersions readKeptVersions(const std::vector<words::ListId>& inPlay, const QStringList& knownStamps,
                              const std::stop_token& stop) {
    const ListStore store;
    KeptVersions found;
    for (const ui::KeptListInfo& kept : store.lists()) {
        for (const words::ListId& id : inPlay) {
            // A list without a kept id may still be a kept one. The play state then compares their words.
            if (id.keptId.empty() ? kept.name.toStdString() != id.name : kept.id.toStdString() != id.keptId) {
                continue;
            }
            found.stamps << kept.id + kept.stamp + QString::fromStdString(id.fingerprint);
            auto raw = knownStamps.contains(found.stamps.back()) ? words::RawList() : store.load(kept.id);
            if (raw && !raw->entries.empty()) {
                const std::string language = words::languageFor(*raw, {}, text::defaultLanguage);
                if (auto list = words::sift(std::move(*raw), language, stop).list; !list->entries.empty()) {
                    found.changed.emplace_back(std::move(list), kept.id.toStdString());
                }
            }
        }
    }
    return found;
}

} // namespace

ListFollower::ListFollower(QWidget& window, PlayController& play) : play_(play) {
    window.installEventFilter(this);
    connect(&play, &PlayController::changed, this,
            [this] { // A list may have been edited while its class was away.
                const PlayState& state = play_.state();
                const bool isForClass = state.screen == Screen::Lesson || state.screen == Screen::Classroom;
                const ClassId player = isForClass ? state.classes.chosen : ClassId();
                if (player != player_) {
                    player_ = player;
                    checked_.clear();
                    check();
                }
            });
}

bool ListFollower::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        check();
    }
    return false;
}

void ListFollower::check() {
    std::vector<words::ListId> inPlay;
    const PlayState& state = play_.state();
    // Worksheets and homework are made from the list of the class that is chosen.
    const ThreeBoards* prepared = state.screen == Screen::Classroom ? state.classes.lesson() : nullptr;
    for (const ThreeBoards* boards : {&state.openBoards(), prepared}) {
        for (const words::OwnList& list :
             boards != nullptr ? boards->openLists() : std::vector<words::OwnList>()) {
            inPlay.push_back(list.id);
        }
    }
    if (inPlay.empty()) {
        return;
    }
    reading_.start([inPlay, known = checked_](
                       const std::stop_token& stop) { return readKeptVersions(inPlay, known, stop); },
                   [this](const KeptVersions& found) {
                       checked_ = found.stamps;
                       for (const words::OwnList& list : found.changed) {
                           play_.apply(command::UpdateList{list});
                       }
                   });
}

} // namespace guesswork::desktop
