#pragma once

#include "core/words/draft_list.h"

#include <QAbstractTableModel>
#include <QColor>

namespace guesswork::ui {

/// The preview's table: a tick and a word, its clue, and why it was skipped if it was.
class DraftModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { WordColumn, ClueColumn, ProblemColumn };

    explicit DraftModel(QWidget* parent);

    [[nodiscard]] const words::DraftList& draft() const { return draft_; }
    void setDraft(words::DraftList draft);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString problemOf(const words::DraftList::Row& row) const;

    words::DraftList draft_;
    QColor problemInk_;
};

} // namespace guesswork::ui
