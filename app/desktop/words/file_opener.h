#pragma once

#include "app/desktop/words/list_player.h"

namespace guesswork::desktop {

/// A file, and what the command line says about it.
struct ListFile {
    QString path;
    std::string language = {};
    words::ReadOptions reading = {};
};

/// Opens a file that the user has chosen, dropped or named: a word list, by way of its preview, or homework.
class FileOpener : public QObject {
    Q_OBJECT
public:
    FileOpener(QWidget& window, const PlayController& play, ListPlayer& player)
        : window_(window), play_(play), player_(player) {}

    void chooseFile();
    /// Shows the file's preview. While presenting, that would give the words away, so it is played at once.
    void open(const QString& path);
    /// For a file on the command line, which needs no preview unless something is wrong with it.
    void openAtLaunch(const ListFile& file, bool fromStart);
    /// `known` is how it reads, if that has been found already.
    void preview(const ListFile& file, const ui::PreviewResult* known = nullptr);
    [[nodiscard]] const QString& lastFile() const { return lastFile_; }

Q_SIGNALS:
    void homeworkFound(const QString& path);
    /// Receipts, saved mail, or homework that is opened on the Classroom page.
    void marksFound(const QString& path);

private:
    /// True if the file is homework.
    bool passOnHomework(const QString& path);
    [[nodiscard]] bool isForMarkBook(const QString& path) const;
    /// A problem or a question opens the preview or, while presenting, a notice that shows no words.
    void playFile(const ListFile& file, bool fromStart);
    static QString problemOf(const ui::PreviewResult& preview);
    void takePreviewed(const ui::ImportDialog& dialog);

    QWidget& window_;
    const PlayController& play_;
    ListPlayer& player_;
    QString lastFile_;
    BackgroundJob loading_;
};

} // namespace guesswork::desktop
