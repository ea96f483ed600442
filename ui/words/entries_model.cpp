#include "ui/words/entries_model.h"

#include "core/text/unicode.h"
#include "core/text/world_languages.h"
#include "core/words/built_in.h"
#include "core/words/pictures.h"
#include "core/words/sifting.h"
#include "ui/painting/canvas.h"
#include "ui/painting/emoji.h"
#include "ui/theme/theme.h"
#include "ui/widgets/clue_picture.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QWidget>

namespace guesswork::ui {
namespace {

QImage faint(QImage pixels) {
    QPainter painter(&pixels);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(pixels.rect(), QColor(0, 0, 0, 70));
    painter.end();
    return pixels;
}

} // namespace

/// Swaps a run of the model's entries for its own, so doing it twice undoes it.
class EntriesModel::Splice : public QUndoCommand {
public:
    Splice(EntriesModel& model, int first, int count, std::vector<words::Entry> entries)
        : model_(model), first_(first), count_(count), entries_(std::move(entries)) {}

    void redo() override {
        swap();
        if (std::exchange(isDone_, true)) {
            Q_EMIT model_.revisited(first_);
        }
    }
    void undo() override { redo(); }

private:
    void swap() {
        std::vector<words::Entry>& all = model_.entries_;
        const int added = static_cast<int>(entries_.size());
        const int common = std::min(count_, added);
        std::swap_ranges(entries_.begin(), entries_.begin() + common, all.begin() + first_);
        const auto rest = all.begin() + first_ + common;
        if (added > count_) {
            // At the end, the blank row is filled and a new one follows, so that an open editor keeps its
            // row.
            const int from = first_ + common + (rest == all.end() ? 1 : 0);
            model_.beginInsertRows({}, from, from + added - count_ - 1);
            all.insert(rest, entries_.begin() + common, entries_.end());
            entries_.resize(common);
            model_.endInsertRows();
        } else if (added < count_) {
            model_.beginRemoveRows({}, first_ + common, first_ + count_ - 1);
            entries_.insert(entries_.end(), rest, rest + (count_ - common));
            all.erase(rest, rest + (count_ - common));
            model_.endRemoveRows();
        }
        count_ = added;
        Q_EMIT model_.dataChanged(model_.index(first_, WordColumn),
                                  model_.index(first_ + std::max(0, added - 1), ProblemColumn));
    }

    EntriesModel& model_;
    int first_;
    int count_;
    std::vector<words::Entry> entries_;
    bool isDone_ = false;
};

EntriesModel::EntriesModel(words::RawList list, QWidget* parent)
    : QAbstractTableModel(parent), entries_(std::move(list.entries)), images_(std::move(list.images)),
      language_(std::move(list.language)), thumbnailSize_(qRound(em(parent) * 1.7)),
      problemInk_(themeOf(parent).bad) {}

void EntriesModel::setLanguage(const std::string& language) {
    language_ = language;
    Q_EMIT headerDataChanged(Qt::Horizontal, ProblemColumn, ProblemColumn);
    Q_EMIT dataChanged(index(0, PictureColumn), index(rowCount({}) - 1, ProblemColumn));
}

bool EntriesModel::showsTiles() const {
    return text::alphabetOf(language_).allowsLetterBreak();
}

std::vector<text::Piece> EntriesModel::piecesAt(int row) const {
    const words::Entry entry = entryAt(row);
    return showsTiles() && !words::whySkipped(entry, language_)
               ? text::piecesOf(entry.word, text::alphabetOf(language_))
               : std::vector<text::Piece>();
}

void EntriesModel::replace(int first, int count, std::vector<words::Entry> entries) {
    history_.push(new Splice(*this, first, count, std::move(entries)));
}

void EntriesModel::replaceRow(int row, words::Entry entry) {
    replace(row, row < std::ssize(entries_) ? 1 : 0, {std::move(entry)});
}

void EntriesModel::replaceAll(std::vector<words::Entry> entries) {
    const auto [old, changed] = std::ranges::mismatch(entries_, entries);
    if (changed != entries.end()) {
        entries.erase(entries.begin(), changed);
        replace(static_cast<int>(old - entries_.begin()), static_cast<int>(entries_.end() - old),
                std::move(entries));
    }
}

words::Entry EntriesModel::entryAt(int row) const {
    return row < std::ssize(entries_) ? entries_[row] : words::Entry();
}

void EntriesModel::append(std::vector<words::Entry> entries) {
    replace(static_cast<int>(entries_.size()), 0, std::move(entries));
}

void EntriesModel::fillClues(int row, const QStringList& clues) {
    std::vector<words::Entry> filled;
    for (const QString& clue : clues) {
        filled.push_back(entryAt(row + static_cast<int>(filled.size())));
        filled.back().clue = clue.trimmed().toStdString();
    }
    replace(row, static_cast<int>(std::min<qsizetype>(clues.size(), std::ssize(entries_) - row)),
            std::move(filled));
}

std::size_t EntriesModel::imageBytes() const {
    std::size_t bytes = 0;
    for (const words::Entry& each : entries_) {
        bytes += each.image == 0 ? 0 : images_.of(each)->size();
    }
    return bytes;
}

bool EntriesModel::setImage(int row, const NamedImage& picture) {
    if (imageBytes() + picture.image.size() > words::mostBytes) {
        return false;
    }
    words::Entry entry = row < std::ssize(entries_) ? entries_[row] : words::Entry{picture.word, {}};
    entry = words::withPicture(entry, {});
    entry.image = images_.add(picture.image);
    replaceRow(row, std::move(entry));
    return true;
}

bool EntriesModel::addImages(const std::vector<NamedImage>& pictures) {
    std::vector<words::Entry> all = entries_;
    std::multimap<std::string, std::size_t> lacking;
    for (std::size_t row = 0; row < all.size(); ++row) {
        if (all[row].image == 0) {
            lacking.emplace(words::asOnTiles(all[row].word), row);
        }
    }
    std::size_t bytes = imageBytes();
    for (const auto& [word, image] : pictures) {
        bytes += image.size();
        if (bytes > words::mostBytes) {
            break;
        }
        const auto named = lacking.extract(words::asOnTiles(word));
        words::Entry& entry = named ? all[named.mapped()] : all.emplace_back(words::Entry{word, {}});
        entry = words::withPicture(entry, {});
        entry.image = images_.add(image);
    }
    replaceAll(std::move(all));
    return bytes <= words::mostBytes;
}

void EntriesModel::setEmoji(int row, const std::string& emoji, const std::string& word) {
    replaceRow(
        row, words::withPicture(row < std::ssize(entries_) ? entries_[row] : words::Entry{word, {}}, emoji));
}

void EntriesModel::removePicture(int row) {
    words::Entry entry = entryAt(row);
    if (std::exchange(entry.image, 0) == 0) {
        entry = words::withPicture(entry, {});
    }
    if (entry != entryAt(row)) {
        replaceRow(row, std::move(entry));
    }
}

int EntriesModel::offerCount() const {
    constexpr std::size_t mostCounted = 5000;
    const auto isOffered = [this](const words::Entry& entry) {
        return !words::pictureOffered(entry, language_).empty();
    };
    return entries_.size() > mostCounted ? 0 : static_cast<int>(std::ranges::count_if(entries_, isOffered));
}

void EntriesModel::takeOffer(int row) {
    if (const std::string emoji = words::pictureOffered(entryAt(row), language_); !emoji.empty()) {
        setEmoji(row, emoji, {});
    }
}

void EntriesModel::takeAllOffers() {
    std::vector<words::Entry> all = entries_;
    for (words::Entry& entry : all) {
        if (const std::string emoji = words::pictureOffered(entry, language_); !emoji.empty()) {
            entry = words::withPicture(entry, emoji);
        }
    }
    replaceAll(std::move(all));
}

void EntriesModel::remove(const QItemSelection& selection) {
    int first = static_cast<int>(entries_.size());
    int end = 0;
    for (const QItemSelectionRange& range : selection) {
        first = std::min(first, range.top());
        end = std::max(end, std::min(range.bottom() + 1, static_cast<int>(entries_.size())));
    }
    std::vector<words::Entry> left;
    for (int row = first; row < end; ++row) {
        const auto holdsRow = [row](const QItemSelectionRange& range) {
            return range.top() <= row && row <= range.bottom();
        };
        if (std::ranges::none_of(selection, holdsRow)) {
            left.push_back(entries_[row]);
        }
    }
    if (first < end) {
        replace(first, end - first, std::move(left));
    }
}

QVariant EntriesModel::tilesData(int row) const {
    QStringList faces;
    for (const text::Piece& piece : piecesAt(row)) {
        if (piece.kind != text::Piece::Kind::Break) {
            faces << QString::fromStdU32String(piece.face);
        }
    }
    return faces.isEmpty() ? QVariant() : faces.join(u' ');
}

QVariant EntriesModel::pictureData(const words::Entry& entry, int role) const {
    if (role != Qt::DecorationRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole) {
        return {};
    }
    const std::string offered = words::pictureOffered(entry, language_);
    const hangman::ClueParts parts = hangman::partsOf(offered.empty() ? text::tidy(entry.clue) : offered);
    if (entry.image == 0 && (parts.picture.empty() || parts.isNumber)) {
        return {};
    }
    if (role != Qt::DecorationRole) {
        return offered.empty() ? tr("Picture") : tr("A suggested picture. Click to add it.");
    }
    if (entry.image == 0) {
        const QImage pixels = emojiPixels(toQString(parts.picture), thumbnailSize_ * 4 / 5);
        return offered.empty() ? pixels : faint(pixels);
    }
    QImage& thumbnail = thumbnails_[entry.image];
    if (thumbnail.isNull()) {
        thumbnail =
            decoded(images_.of(entry))
                .scaled(thumbnailSize_, thumbnailSize_, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return thumbnail;
}

int EntriesModel::rowCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(entries_.size()) + 1;
}

int EntriesModel::columnCount(const QModelIndex& /*parent*/) const {
    return ProblemColumn + 1;
}

QVariant EntriesModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ForegroundRole && index.column() == ProblemColumn) {
        return problemInk_;
    }
    if (role == Qt::AccessibleTextRole && index.column() == ProblemColumn) {
        return tilesData(index.row());
    }
    if (index.column() == PictureColumn) {
        return pictureData(entryAt(index.row()), role);
    }
    if (index.row() >= std::ssize(entries_) || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const words::Entry& entry = entries_[index.row()];
    if (index.column() != ProblemColumn) {
        return toQString(index.column() == WordColumn ? entry.word : entry.clue);
    }
    const auto skipped = words::whySkipped(entry, language_);
    return skipped ? ListText::reason(*skipped) : QString();
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Word"), tr("Clue (optional)"), tr("Picture"),
                       showsTiles() ? tr("Tiles") : QString()}
        .value(section);
}

Qt::ItemFlags EntriesModel::flags(const QModelIndex& index) const {
    if (index.column() == ProblemColumn) {
        return Qt::NoItemFlags;
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (index.column() == PictureColumn ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

bool EntriesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value.toString() == data(index, role).toString()) {
        return false;
    }
    words::Entry entry = entryAt(index.row());
    const hangman::ClueParts before = hangman::partsOf(text::tidy(entry.clue));
    (index.column() == WordColumn ? entry.word : entry.clue) = value.toString().toStdString();
    // Typing a clue over a picture keeps the picture. Deleting just the picture does not.
    if (const hangman::ClueParts after = hangman::partsOf(text::tidy(entry.clue));
        !before.picture.empty() && !before.isNumber && after.picture.empty() && !after.text.empty() &&
        after.text != before.text) {
        entry = words::withPicture(entry, before.picture);
    }
    replaceRow(index.row(), std::move(entry));
    return true;
}

} // namespace guesswork::ui
