#pragma once

#include "core/words/word_list.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QItemSelection>

namespace guesswork::ui {

/// The model of a list being edited: word, clue and any reason why the word cannot be played. The last row is
/// always blank, ready for the next word.
class EntriesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { WordColumn, ClueColumn, ProblemColumn };

    EntriesModel(std::vector<words::Entry> entries, QWidget* parent);

    [[nodiscard]] const std::vector<words::Entry>& entries() const { return entries_; }
    [[nodiscard]] bool isEdited() const { return edited_; }
    [[nodiscard]] bool canUndo() const { return before_.has_value(); }

    void append(std::vector<words::Entry> entries);
    /// Sets one clue after another, from `row` down.
    void fillClues(int row, const QStringList& clues);
    void remove(const QItemSelection& selection);
    /// Undoes the last append(), fillClues() or remove(), unless a cell has been edited since.
    void undo();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void replaceAll(std::vector<words::Entry> entries);

    std::vector<words::Entry> entries_;
    std::optional<std::vector<words::Entry>> before_;
    bool edited_ = false;
    QColor problemInk_;
};

} // namespace guesswork::ui
