#pragma once

#include "core/words/raw_list.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QImage>
#include <QItemSelection>
#include <QUndoStack>

namespace guesswork::ui {

/// The model of a list being edited: word, clue, picture and any reason why the word cannot be played. The
/// last row is always blank, ready for the next word.
class EntriesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { WordColumn, ClueColumn, PictureColumn, ProblemColumn };

    EntriesModel(words::RawList list, QWidget* parent);

    [[nodiscard]] const std::vector<words::Entry>& entries() const { return entries_; }
    [[nodiscard]] const words::Images& images() const { return images_; }
    /// Every change is one step of it.
    [[nodiscard]] QUndoStack& history() { return history_; }
    /// It decides which words can be played.
    void setLanguage(const std::string& language);

    void append(std::vector<words::Entry> entries);
    /// Sets one clue after another, from `row` down.
    void fillClues(int row, const QStringList& clues);
    /// A null `picture` removes the row's. In the blank row, `word` is filled in too. False if the list would
    /// be too large.
    bool setPicture(int row, const QImage& picture, const QString& word = {});
    void remove(const QItemSelection& selection);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// Undo or redo has changed this row.
    void revisited(int row);

private:
    class Splice;

    /// Replaces `count` entries from `first` on, as a step of the history.
    void replace(int first, int count, std::vector<words::Entry> entries);
    void replaceRow(int row, words::Entry entry);
    [[nodiscard]] words::Entry entryAt(int row) const;
    [[nodiscard]] QVariant pictureData(const words::Entry& entry, int role) const;

    std::vector<words::Entry> entries_;
    words::Images images_;
    std::string language_;
    QUndoStack history_;
    mutable std::map<int, QImage> thumbnails_; ///< By the image's number.
    int thumbnailSize_;
    QColor problemInk_;
};

} // namespace guesswork::ui
