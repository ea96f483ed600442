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
    int columns = 1;
    /// If set, the number of columns and the scale of the parts are chosen to fit the page.
    std::optional<qreal> partWidth = {};
    std::vector<Part> parts = {};
};

/// Pages that are laid out once, and then painted at any size. It may be used from any thread.
class Document {
    Q_DECLARE_TR_FUNCTIONS(Document)
public:
    /// `footnote` is printed on every page.
    Document(Paper paper, QString footnote, Pages wanted = Pages::SheetAndKey);

    /// Starts on a new page, if such pages are wanted. The first section's title is that of the document.
    void add(const Section& section);

    /// The width of one of `columns` between the margins.
    [[nodiscard]] qreal columnWidth(int columns = 1) const;
    [[nodiscard]] QPageSize pageSize() const;
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] int pageCount() const { return static_cast<int>(pages_.size()); }
    /// "Page 1 of 3" for page 0.
    [[nodiscard]] QString pageName(int page) const;

    /// The page's rectangle when scaled to fit `room`.
    [[nodiscard]] QRectF fittedInto(const QRectF& room) const;
    /// `canvas` must use the inkOnly() theme and bodyText as its em.
    void paint(Canvas& canvas, int page, const QRectF& room) const;

private:
    [[nodiscard]] QRectF withinMargins() const;
    [[nodiscard]] Part headOf(const Section& section) const;
    static Part nameAndDate();

    Paper paper_;
    QString footnote_;
    Pages wanted_;
    QString title_;
    std::vector<Page> pages_;
};

/// Letter where the country of LC_PAPER, or else of the system, uses it, and A4 elsewhere.
Paper usualPaper();

} // namespace guesswork::ui::paper
