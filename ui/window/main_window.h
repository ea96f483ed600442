#pragma once

#include "ui/actions/actions.h"
#include "ui/board/scoreboard.h"
#include "ui/theme/theme.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

#include <set>

class QMenu;

namespace guesswork::ui {

class NoticeBar;
class Page;
class TeamBoard;
class TopBar;

/// The bar, and the page in view. It sets the size of text, which everything else is measured by.
class MainWindow : public Panel {
    Q_OBJECT
public:
    /// Each activity has its own page for each of its boards.
    using PageKey = std::pair<Screen, BoardId>;

    MainWindow();

    [[nodiscard]] Actions& commands() const { return *actions_; }
    /// Call showView() first.
    [[nodiscard]] Page& page() const { return *page_; }
    [[nodiscard]] const PageView& view() const { return view_; }

    /// `memoTab` is the board that this tab returns to.
    void showView(const PageKey& key, const PageView& view, BoardId memoTab);
    void showNotice(const QString& notice, const QString& details, Tone tone = Tone::Bad);
    /// For one that no longer holds. False if it has been put away already.
    bool withdrawNotice(const QString& notice);
    /// Fills the room's screen, laid out to be read from afar; or goes back to where the window was.
    void setPresenting(bool presenting);
    /// Takes over all of `options` but whether it is presented. A class may have a picture of its own.
    void setAppearance(const DisplayOptions& options);
    /// The chests of the trail, and its end, that need not be shown again.
    void setOccasionsSeen(const std::set<int>& occasions) { occasionsSeen_ = occasions; }
    /// The switch is hidden until the first call.
    void showSound(bool on);
    void setNames(const Names& names);
    /// From now on, a word of this language can be heard once it is known.
    void offerVoice(const std::string& language);
    /// Whether a tab leads back to a pupil's homework.
    void offerHomework(bool offered);
    /// Closing the window asks first, while this says what could not be saved.
    void askBeforeClosing(std::function<QString()> whatIsUnsaved) {
        whatIsUnsaved_ = std::move(whatIsUnsaved);
    }

Q_SIGNALS:
    void commanded(const Command& command);
    /// Each of these three menus is about to open, and wants its items.
    void menuOpening(QMenu& menu);
    void lessonMenuOpening(QMenu& menu);
    void wordsMenuOpening(QMenu& menu);
    void namesChosen(const Names& names);
    /// These three come from the trail.
    void keepsakeChosen(const guesswork::Keepsake& keepsake);
    void occasionSeen(int occasion);
    void certificateWanted();
    void voiceWanted(const std::string& word, const std::string& language);
    /// After the last word of a list.
    void listResultsWanted();
    void wholeWordWanted();
    /// After the last item of homework.
    void receiptWanted();
    /// `below` is on the screen, under that tab.
    void homeworkWanted(const QPoint& below);
    void fileDropped(const QString& path);
    /// The user has come back to the window, from wherever they may have changed something.
    void activated();
    void presentingBegan();

protected:
    void arrange() override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A page is made when it is first shown, so that one out of view costs the launch nothing.
    Page* makePage(const PageKey& key);
    void connectActions();
    void passOn(const Command& command);
    void refresh();
    void showTeams();
    void fitText();
    void askNames();
    void askForMatch();

    Actions* actions_;
    TopBar* bar_;
    NoticeBar* notices_;
    TeamBoard* teamBoard_ = nullptr;
    std::map<PageKey, Page*> pages_;
    Page* page_ = nullptr;
    PageView view_ = OverviewView();
    BoardId memoTab_ = BoardId::Colours;
    DisplayOptions display_; ///< As chosen, so without the picture of a class.
    Names names_;
    std::set<std::string> voices_;
    std::set<int> occasionsSeen_;
    QRect beforePresenting_;
    Qt::WindowStates stateBeforePresenting_;
    std::function<QString()> whatIsUnsaved_;
};

} // namespace guesswork::ui
