#include "ui/words/entries_model.h"

#include "core/words/sifting.h"
#include "ui/painting/canvas.h"
#include "ui/theme/theme.h"
#include "ui/widgets/clue_picture.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QWidget>

namespace guesswork::ui {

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
    Q_EMIT dataChanged(index(0, ProblemColumn), index(rowCount({}) - 1, ProblemColumn));
}

void EntriesModel::replace(int first, int count, std::vector<words::Entry> entries) {
    history_.push(new Splice(*this, first, count, std::move(entries)));
}

void EntriesModel::replaceRow(int row, words::Entry entry) {
    replace(row, row < std::ssize(entries_) ? 1 : 0, {std::move(entry)});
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

bool EntriesModel::setPicture(int row, const QImage& picture, const QString& word) {
    const std::string image = picture.isNull() ? "" : encoded(picture);
    std::size_t bytes = image.size();
    for (const words::Entry& each : entries_) {
        bytes += each.image == 0 ? 0 : images_.of(each)->size();
    }
    if (bytes > words::mostBytes && !image.empty()) {
        return false;
    }
    words::Entry entry = row < std::ssize(entries_) ? entries_[row] : words::Entry{word.toStdString(), {}};
    entry.image = images_.add(image);
    if (entry != entryAt(row)) {
        replaceRow(row, std::move(entry));
    }
    return true;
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

QVariant EntriesModel::pictureData(const words::Entry& entry, int role) const {
    if (entry.image == 0 || (role != Qt::DecorationRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    if (role == Qt::AccessibleTextRole) {
        return tr("Picture");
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
    return QStringList{tr("Word"), tr("Clue (optional)"), tr("Picture")}.value(section);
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
    (index.column() == WordColumn ? entry.word : entry.clue) = value.toString().toStdString();
    replaceRow(index.row(), std::move(entry));
    return true;
}

} // namespace guesswork::ui
