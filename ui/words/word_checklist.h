#pragma once

#include <QListWidget>

namespace guesswork::ui {

/// A list of words to tick. Each line stands for an entry of a word list.
class WordChecklist : public QListWidget {
    Q_OBJECT
public:
    explicit WordChecklist(QWidget* parent);

    void addWord(int entry, const QString& line, bool ticked);
    /// The entries, from the top.
    [[nodiscard]] std::vector<int> ticked() const;

protected:
    /// A click anywhere on a line changes its tick.
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace guesswork::ui
