#pragma once

#include "core/proof/openings.h"
#include "ui/board/page.h"

namespace guesswork::ui {

class Guide;
class OpeningStage;
class Sentence;

/// The questions with which the guide leads to a chapter's idea, or to a new rule.
class OpeningPage : public Page {
    Q_OBJECT
public:
    explicit OpeningPage(QWidget* parent);

    void showView(PageView view) override;
    void takeKey(const QKeyEvent& event) override;
    void showHelp() override;

protected:
    Message refreshContents() override;
    void arrangeContents(const QRectF& area) override;
    QStringList collectNews(const QString& step, bool afresh) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class ReplyButton;
    class Dots;

    [[nodiscard]] const proof::opening::Question& question() const { return questions_.at(view_.question); }
    [[nodiscard]] bool isAnswered() const { return view_.picked == question().rightChoice(); }
    void showReplies();
    void answer(int choice);

    OpeningView view_;
    std::vector<proof::opening::Question> questions_;
    QRectF bubble_;
    Button* back_;
    Label* title_;
    Dots* dots_;
    Button* skip_;
    OpeningStage* stage_;
    Guide* guide_;
    Sentence* speech_;
    QList<ReplyButton*> replies_;
    Button* next_;
};

} // namespace guesswork::ui
