#include "ui/words/entries_model.h"

#include "core/words/sifting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QWidget>

namespace guesswork::ui {

EntriesModel::EntriesModel(std::vector<words::Entry> entries, QWidget* parent)
    : QAbstractTableModel(parent), entries_(std::move(entries)), problemInk_(themeOf(parent).bad) {}

void EntriesModel::replaceAll(std::vector<words::Entry> entries) {
    beginResetModel();
    before_ = std::exchange(entries_, std::move(entries));
    edited_ = true;
    endResetModel();
}

void EntriesModel::append(std::vector<words::Entry> entries) {
    entries.insert(entries.begin(), entries_.begin(), entries_.end());
    replaceAll(std::move(entries));
}

void EntriesModel::fillClues(int row, const QStringList& clues) {
    std::vector<words::Entry> filled = entries_;
    filled.resize(std::max<std::size_t>(filled.size(), row + clues.size()));
    for (const QString& clue : clues) {
        filled[row++].clue = clue.trimmed().toStdString();
    }
    replaceAll(std::move(filled));
}

void EntriesModel::remove(const QItemSelection& selection) {
    std::vector<words::Entry> left;
    for (int row = 0; row < std::ssize(entries_); ++row) {
        const auto holdsRow = [row](const QItemSelectionRange& range) {
            return range.top() <= row && row <= range.bottom();
        };
        if (std::ranges::none_of(selection, holdsRow)) {
            left.push_back(entries_[row]);
        }
    }
    if (left.size() != entries_.size()) {
        replaceAll(std::move(left));
    }
}

void EntriesModel::undo() {
    if (before_) {
        beginResetModel();
        entries_ = *std::exchange(before_, std::nullopt);
        endResetModel();
    }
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
    if (index.row() >= std::ssize(entries_) || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const words::Entry& entry = entries_[index.row()];
    if (index.column() != ProblemColumn) {
        return toQString(index.column() == WordColumn ? entry.word : entry.clue);
    }
    const auto skipped = words::whySkipped(entry);
    return skipped ? ListText::reason(*skipped) : QString();
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Word"), tr("Clue (optional)")}.value(section);
}

Qt::ItemFlags EntriesModel::flags(const QModelIndex& index) const {
    return index.column() == ProblemColumn ? Qt::NoItemFlags
                                           : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
}

bool EntriesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value.toString() == data(index, role).toString()) {
        return false;
    }
    if (index.row() == std::ssize(entries_)) {
        beginInsertRows({}, index.row() + 1, index.row() + 1);
        entries_.emplace_back();
        endInsertRows();
    }
    words::Entry& entry = entries_[index.row()];
    (index.column() == WordColumn ? entry.word : entry.clue) = value.toString().toStdString();
    edited_ = true;
    before_.reset();
    Q_EMIT dataChanged(index, index.siblingAtColumn(ProblemColumn));
    return true;
}

} // namespace guesswork::ui
