#pragma once

#include "app/storage/mark_store.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

class QMimeData;

namespace guesswork::desktop {

/// Whatever a teacher has pasted, dropped or opened for the mark book: text, mail and homework files.
struct Delivery {
    Q_DECLARE_TR_FUNCTIONS(Delivery)
public:
    struct Outcome {
        MarkStore::Intake intake = {};
        QStringList homework = {}; ///< The titles of those that came as files.
        QStringList problems = {}; ///< They name pupils.

        [[nodiscard]] bool isEmpty() const;
        /// It names no pupil.
        [[nodiscard]] ui::Message summary() const;
    };

    QStringList files = {};
    QString text = {};

    static Delivery of(const QMimeData& given);

    /// Reads it all, and puts it into the book. Homework files go to `classId`. It waits for the disk.
    [[nodiscard]] MarkStore::Result<Outcome> putInto(MarkStore store, const ClassId& classId) const;
};

} // namespace guesswork::desktop
