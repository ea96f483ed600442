#pragma once

#include "core/play/command.h"
#include "core/play/keepsakes.h"
#include "core/play/progress.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

#include <set>

namespace guesswork::ui {

class LandStrip;
class LandView;
class OccasionCard;

/// The course as a way through seven lands, of which one is in view. Nothing is locked.
class Trail : public Panel {
    Q_OBJECT
public:
    /// `seen` has the occasions that have been shown already, and must outlive it.
    Trail(const std::set<int>& seen, QWidget* parent);

    void showProgress(const Progress& progress);
    void takeKey(const QKeyEvent& event);
    /// What to do next.
    [[nodiscard]] Message nextStep() const;
    /// What is in view, for a screen reader.
    [[nodiscard]] QString news() const;

Q_SIGNALS:
    void commanded(const Command& command);
    /// It shows something else now, though the progress is the same.
    void changed();
    void keepsakeChosen(const guesswork::Keepsake& keepsake);
    void occasionSeen(int occasion);
    void certificateWanted();

protected:
    void arrange() override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    /// Goes to the player's place, and marks what has happened since they were last here.
    void welcome();
    void goTo(int chapter);
    void chooseStop(int number);
    void openPuzzle(int number, bool withOpening = false);
    void open(int occasion);
    void closeOccasion();
    /// Lets Pip catch up, if puzzles have been solved.
    void walkOn();
    [[nodiscard]] bool isNew(int occasion) const;
    /// A chest whose keepsake is in use can always be opened, even if the progress file is gone.
    [[nodiscard]] bool hasKeepsake(int chapter) const;

    const std::set<int>& seen_;
    Progress progress_;
    std::optional<Progress> welcomed_; ///< As it was at the last visit.
    int chapter_ = 0;
    std::optional<int> leftFrom_; ///< The land in which a puzzle was opened.
    std::optional<int> pipWasAt_;
    std::optional<int> occasion_;
    int wheeled_ = 0;
    LandView* land_;
    OccasionCard* card_;
    LandStrip* strip_;
};

} // namespace guesswork::ui
