#pragma once

#include "app/storage/files.h"
#include "core/random.h"
#include "core/words/word_filter.h"
#include "ui/paper/document.h"

#include <tl/expected.hpp>

#include <memory>
#include <stop_token>

class QPrinter;

namespace guesswork::desktop {

/// All that decides what is on a worksheet, but for the language.
struct WorksheetOrder {
    ui::SheetChoices choices;
    Seed seed = 0;
    std::shared_ptr<const words::WordList> list;
    words::WordFilter filter = {}; ///< Its rules are replaced by those of `choices`.
};

/// The making of a worksheet, which the window and the shell share.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)
public:
    /// The error says why there is none. It may be slow, and may run on any thread.
    static tl::expected<Worksheet, QString> make(const WorksheetOrder& order,
                                                 const std::stop_token& stop = {});
    /// Short enough to be read from a sheet's foot and typed after --seed.
    static Seed freshSeed();
    static QString tooFewPuzzles(solver::PuzzleFault fault);

    std::shared_ptr<const ui::paper::Document> document;
    QString shortfall; ///< Says so if the sheet has fewer words than were asked for.
};

/// Writes the whole file, or leaves what was there.
Written savePdf(const ui::paper::Document& document, const QString& path);

/// Prints the pages and copies that `printer` is set to, fitted to its paper. False if it refuses.
bool print(const ui::paper::Document& document, QPrinter& printer);

} // namespace guesswork::desktop
