#pragma once

#include "core/random.h"

#include <QListWidget>

namespace guesswork::ui {

/// A list of words to tick. Each line stands for an entry of a word list.
class WordChecklist : public QListWidget {
    Q_OBJECT
public:
    explicit WordChecklist(QWidget* parent);

    void addWord(int entry, const QString& line, bool ticked);
    /// Unticks the lowest, or ticks others at random and brings them to the top.
    void tickAsMany(int wanted, Random& random);
    /// The entries, from the top.
    [[nodiscard]] std::vector<int> ticked() const;

protected:
    /// A click anywhere on a line changes its tick.
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace guesswork::ui
