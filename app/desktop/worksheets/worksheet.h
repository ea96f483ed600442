#pragma once

#include "core/sheets/making.h"
#include "ui/paper/document.h"

#include <tl/expected.hpp>

#include <memory>
#include <stop_token>

namespace guesswork::desktop {

/// A sheet that is ready for paper. The window and the shell share its making.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
public:
    /// The error says why there is none. These two may be slow, and may run on any thread.
    static tl::expected<Worksheet, QString> make(const sheets::Order& order,
                                                 const std::stop_token& stop = {});
    static tl::expected<Worksheet, QString> of(sheets::Sheet sheet, const std::stop_token& stop = {});
    /// A page that is no sheet of exercises. `typed` is what the user has written on it.
    static tl::expected<Worksheet, QString> ofPage(const ui::paper::Document& page, const QString& typed);
    /// Short enough to be read from a key's foot and typed after --seed.
    static Seed freshSeed();
    static QString tooFewPuzzles(solver::PuzzleFault fault);

    std::shared_ptr<const sheets::Sheet> sheet; ///< Null for such a page, which is not remembered.
    std::shared_ptr<const ui::paper::Document> document;
    QString unprintable;    ///< Says so if no installed font has some of its characters.
    QString shortfall = {}; ///< Says so if the sheet has fewer words than were asked for.
};

} // namespace guesswork::desktop
