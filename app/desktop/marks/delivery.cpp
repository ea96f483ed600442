#include "app/desktop/marks/delivery.h"

#include "app/storage/files.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt_search.h"
#include "core/words/reading/reading.h"
#include "ui/homework/homework_text.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace guesswork::desktop {
namespace {

using ui::HomeworkText;

/// Keeps the whole receipts, and tells of the others.
class Unpacker {
public:
    void readText(std::string_view text, const QString& source, bool mustHoldOne) {
        using enum homework::Problem::Kind;
        std::vector<homework::ReceiptInText> found = homework::findReceipts(text);
        if (found.empty() && mustHoldOne) {
            problems << HomeworkText::problem({NoReceipt, source.toStdString()});
        }
        for (auto& [line, receipt] : found) {
            if (receipt.fault) {
                const auto kind = receipt.fault == homework::Receipt::Fault::Newer ? Newer : Damaged;
                problems << HomeworkText::problem({kind, source.toStdString(), line, receipt.name});
            } else {
                receipts.push_back(std::move(receipt));
            }
        }
    }

    void readFile(const QString& path) {
        const QString name = QFileInfo(path).fileName();
        const bool isHomework = homework::isHomeworkFile(toPath(path));
        const auto bytes =
            words::bytesOf(toPath(path), isHomework ? homework::mostFileBytes : words::mostBytes);
        if (!bytes) {
            problems << name + QStringLiteral(": ") + ui::ListText::fault(bytes.error());
        } else if (!isHomework) {
            readText(*bytes, name, true);
        } else if (auto read = homework::readAllHomework(*bytes)) {
            files.push_back(std::move(*read));
        } else {
            problems << name + QStringLiteral(": ") + HomeworkText::fault(read.error());
        }
    }

    std::vector<std::vector<homework::Homework>> files;
    std::vector<homework::Receipt> receipts;
    QStringList problems;
};

void addTo(MarkStore::Intake& sum, const MarkStore::Intake& more) {
    sum.marked += more.marked;
    sum.known += more.known;
    sum.strays += more.strays;
    sum.refused.insert(sum.refused.end(), more.refused.begin(), more.refused.end());
    sum.classes.insert(more.classes.begin(), more.classes.end());
}

} // namespace

bool Delivery::Outcome::isEmpty() const {
    return intake.marked + intake.known + intake.strays == 0 && intake.classes.empty() &&
           homework.isEmpty() && problems.isEmpty();
}

ui::Message Delivery::Outcome::summary() const {
    QStringList sentences;
    if (homework.size() == 1) {
        sentences << tr("“%1” is in the mark book.").arg(homework.front());
    } else if (!homework.isEmpty()) {
        sentences << tr("The homework is in the mark book.");
    }
    if (intake.marked > 0) {
        sentences << tr("%n receipt(s) marked.", nullptr, intake.marked);
    }
    if (intake.marked + intake.known == 0 && !intake.classes.empty()) { // They wait for the teacher's answer.
        sentences << tr("No new marks yet.");
    }
    if (intake.classes.size() > 1) {
        sentences << tr("They are for more than one class.");
    }
    if (intake.known > 0) {
        sentences << tr("%n receipt(s) were in the book already.", nullptr, intake.known);
    }
    if (intake.strays > 0) {
        sentences << tr("%n receipt(s) are kept until their homework is here.", nullptr, intake.strays);
    }
    if (sentences.isEmpty()) {
        return {problems.isEmpty() ? tr("There is no receipt in that. Copy your pupils’ messages first.")
                                   : tr("Nothing was marked."),
                ui::Tone::Bad};
    }
    return {sentences.join(u' '), ui::Tone::Good};
}

Delivery Delivery::of(const QMimeData& given) {
    const QList<QUrl> urls = given.urls();
    if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        return {.text = given.text()};
    }
    Delivery delivery;
    for (const QUrl& url : urls) {
        delivery.files << url.toLocalFile();
    }
    return delivery;
}

MarkStore::Result<Delivery::Outcome> Delivery::putInto(MarkStore store, const ClassId& classId) const {
    Unpacker unpacked;
    unpacked.readText(text.toStdString(), tr("Pasted text"), false);
    for (const QString& path : files) {
        unpacked.readFile(path);
    }
    Outcome outcome{.problems = unpacked.problems};
    for (const std::vector<homework::Homework>& file : unpacked.files) {
        const auto added = store.remember(classId, file);
        if (!added) {
            return tl::unexpected(added.error());
        }
        addTo(outcome.intake, *added);
        outcome.homework << HomeworkText::title(file.front().title);
    }
    if (!unpacked.receipts.empty()) {
        const auto taken = store.take(unpacked.receipts);
        if (!taken) {
            return tl::unexpected(taken.error());
        }
        addTo(outcome.intake, *taken);
    }
    for (const std::string& name : outcome.intake.refused) {
        outcome.problems << HomeworkText::problem({homework::Problem::Kind::Damaged, name});
    }
    return outcome;
}

} // namespace guesswork::desktop
