#pragma once

#include "core/text/parting.h"
#include "core/words/raw_list.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QImage>
#include <QItemSelection>
#include <QUndoStack>

namespace guesswork::ui {

/// The model of a list being edited: word, clue, picture, and the word's tiles or why it cannot be played.
/// The last row is always blank, ready for the next word.
class EntriesModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { WordColumn, ClueColumn, PictureColumn, ProblemColumn };

    struct NamedImage {
        std::string word;
        std::string image; ///< In the form that a list keeps.
    };

    EntriesModel(words::RawList list, QWidget* parent);

    [[nodiscard]] const std::vector<words::Entry>& entries() const { return entries_; }
    [[nodiscard]] const words::Images& images() const { return images_; }
    /// Every change is one step of it.
    [[nodiscard]] QUndoStack& history() { return history_; }
    /// It decides which words can be played.
    void setLanguage(const std::string& language);
    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] bool showsTiles() const;
    /// Empty unless the language has digraphs and can spell the word.
    [[nodiscard]] std::vector<text::Piece> piecesAt(int row) const;

    void append(std::vector<words::Entry> entries);
    /// Sets one clue after another, from `row` down.
    void fillClues(int row, const QStringList& clues);
    /// In the blank row, the word is filled in too. False if the list would be too large.
    bool setImage(int row, const NamedImage& picture);
    /// Each goes to a word of its name that has no image, or else becomes a new word. False if some did not
    /// fit.
    bool addImages(const std::vector<NamedImage>& pictures);
    /// In the blank row, `word` is filled in too.
    void setEmoji(int row, const std::string& emoji, const std::string& word);
    void removePicture(int row);
    /// How many words are offered a built-in picture. 0 in a list too long to count after every change.
    [[nodiscard]] int offerCount() const;
    void takeOffer(int row);
    void takeAllOffers();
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
    /// Replaces the entries with as many or more, as one step.
    void replaceAll(std::vector<words::Entry> entries);
    [[nodiscard]] std::size_t imageBytes() const;
    [[nodiscard]] words::Entry entryAt(int row) const;
    [[nodiscard]] QVariant tilesData(int row) const;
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
