#include "app/desktop/words/list_player.h"

#include "ui/words/list_text.h"

namespace guesswork::desktop {

ui::PreviewResult previewOf(words::ReadResult read, const std::string& chosenLanguage,
                            const std::string& usualLanguage, const std::stop_token& stop) {
    return std::move(read).map([&](words::RawList raw) {
        const std::string language = words::languageFor(raw, chosenLanguage, usualLanguage);
        return words::sift(std::move(raw), language, stop);
    });
}

ReadList readyToPlay(ui::PreviewResult preview, const QString& keptId) {
    ReadList result{std::move(preview), {}};
    if (result.preview && !result.preview->list->entries.empty()) {
        result.list.emplace(result.preview->list, keptId.toStdString());
    }
    return result;
}

ListPlayer::ListPlayer(QWidget& window, PlayController& play, GameStore& games)
    : window_(window), play_(play), games_(games), follower_(window, play) {}

QWidget* ListPlayer::topWindow() const {
    return topDialog_.isNull() || topDialog_->isHidden() ? &window_ : topDialog_.data();
}

void ListPlayer::closeTopDialog() {
    if (!topDialog_.isNull()) {
        topDialog_->close();
    }
}

const ThreeBoards* ListPlayer::boards() const {
    const PlayState& state = play_.state();
    const ThreeBoards* found =
        state.screen == Screen::Classroom ? state.classes.lesson() : &state.openBoards();
    return found != nullptr && found->hasWords() ? found : nullptr;
}

void ListPlayer::start(const words::OwnList& list, bool fromStart, Then then) {
    closeTopDialog();
    const bool staysInClassroom = then == Then::Stay && play_.state().screen == Screen::Classroom;
    play_.applyOnOpenBoards(command::PlayList{list, fromStart});
    if (staysInClassroom) {
        play_.apply(command::ShowClassroom());
    }
}

void ListPlayer::playKept(const QString& id, Then then) {
    readAndPlay([store = ListStore(), id] { return store.load(id); }, id, then);
}

void ListPlayer::readAndPlay(const std::function<words::ReadResult()>& read,
                             const tl::expected<QString, QString>& keptId, Then then) {
    loading_.start(
        [read, keptId, usual = play_.usualLanguage()](const std::stop_token& stop) {
            return readyToPlay(previewOf(read(), {}, usual, stop), keptId.value_or(QString()));
        },
        [this, keptId, then](const ReadList& result) {
            if (!result.list) {
                complain(ui::ListText::fault(result.preview
                                                 ? words::ImportFault{words::ImportFault::Reason::Empty}
                                                 : result.preview.error()));
                return;
            }
            start(*result.list, false, then);
            if (!keptId) {
                tellNotKept(keptId.error());
            }
        });
}

void ListPlayer::playCopy(const words::ListId& id, Then then) {
    games_.ask([id](RecordKeeper& records) { return records.list(id.fingerprint); }, this,
               [this, id, then](const words::ListPointer& copy) {
                   if (copy) {
                       start({copy, id}, false, then);
                   } else {
                       complain(tr("This list could not be read. Open its file again."));
                   }
               });
}

void ListPlayer::keepListInPlay() {
    const words::OwnList inPlay = boards()->openLists().front();
    loading_.start(
        [store = ListStore(), list = inPlay.words](const std::stop_token&) {
            return store.add(list->name, list->language, list->entries, list->images);
        },
        [this, inPlay](const tl::expected<QString, QString>& keptId) {
            if (!keptId) {
                complain(tr("The list could not be kept: %1").arg(keptId.error()));
                return;
            }
            words::OwnList kept = inPlay;
            kept.id.keptId = keptId->toStdString();
            play_.apply(command::UpdateList{kept});
            ui::tell(&window_, tr("The list is kept"),
                     tr("You will find “%1” under “My lists”.").arg(QString::fromStdString(kept.id.name)));
        });
}

void ListPlayer::complain(const QString& problem) const {
    ui::tell(topWindow(), tr("That did not work"), problem);
}

void ListPlayer::tellNotKept(const QString& reason) const {
    ui::tell(topWindow(), tr("You can play this list now"), tr("The list could not be kept: %1").arg(reason));
}

} // namespace guesswork::desktop
