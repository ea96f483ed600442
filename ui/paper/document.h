#pragma once

#include "ui/paper/pagination.h"
#include "ui/paper/sheet_choices.h"

#include <QCoreApplication>
#include <QPageSize>

namespace guesswork::ui::paper {

/// A run of pages that repeat the same header, so that each can be handed out alone.
struct Section {
    QString title;
    QString subtitle;
    bool isForPupils = true; ///< Otherwise it is part of the key.
    Part instructions = {};
};

/// Pages that are laid out once, and then painted at any size. It may be used from any thread.
class Document {
    Q_DECLARE_TR_FUNCTIONS(Document)
public:
    struct Footnotes {
        QString forPupils;
        QString forKey;
    };
    /// Fills the room under a section's header, page after page.
    using LayOut = std::function<std::vector<Page>(const QRectF& room)>;

    Document(Paper paper, Footnotes footnotes, std::string language);

    /// Starts on a new page. The first section's title is that of the document.
    void add(const Section& section, const LayOut& layOut);
    /// A page without a header, which `part` fills.
    void addWholePage(const QString& title, const Part& part);
    [[nodiscard]] Document only(Pages wanted) const;

    /// The width of one of `columns` between the margins.
    [[nodiscard]] qreal columnWidth(int columns = 1) const;
    [[nodiscard]] QPageSize pageSize() const;
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] int pageCount() const { return static_cast<int>(pages_.size()); }
    [[nodiscard]] bool hasKey() const { return !pages_.back().isForPupils; }
    /// "Page 1 of 3" for page 0.
    static QString pageName(int page, int pages);

    /// The page's rectangle when scaled to fit `room`.
    [[nodiscard]] QRectF fittedInto(const QRectF& room) const;
    /// `canvas` must use the inkOnly() theme and bodyText as its em.
    void paint(Canvas& canvas, int page, const QRectF& room) const;

private:
    struct Leaf {
        Page parts;
        bool isForPupils;
    };

    [[nodiscard]] QRectF withinMargins() const;
    [[nodiscard]] Part headOf(const Section& section) const;
    static Part nameAndDate();

    Paper paper_;
    Footnotes footnotes_;
    std::string language_;
    QString title_;
    std::vector<Leaf> pages_; ///< The pupil's come first.
};

/// Letter where the country of LC_PAPER, or else of the system, uses it, and A4 elsewhere.
Paper usualPaper();

} // namespace guesswork::ui::paper
