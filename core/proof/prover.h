#pragma once

#include "core/proof/step.h"

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

/// The steps by which a person can reason from the rows. Some code must fit them all. A search that is
/// cancelled gives only some of the steps, or none.
namespace guesswork::proof {

/// All that is true of every code that fits.
FactSet sureFacts(const memo::Rules& rules, std::span<const memo::Row> rows);

/// The steps that the hints give, in order, until nothing more follows.
std::vector<Step> prove(const memo::Rules& rules, std::span<const memo::Row> rows,
                        const std::stop_token& stop = {});

/// A short proof that ticks every place. Exactly one code must fit the rows.
std::vector<Step> proveSolution(const memo::Rules& rules, std::span<const memo::Row> rows,
                                const std::stop_token& stop = {});

/// Likewise, from notes that are true.
std::vector<Step> proveFrom(const memo::Rules& rules, std::span<const memo::Row> rows,
                            std::span<const Fact> given, const std::stop_token& stop = {});

/// A step that adds to the player's notes, and rests only on those of them that follow from the rows. If only
/// one code fits, it starts a short proof of that. `given` is what the notes held at the start.
std::optional<Step> nextHint(const memo::Rules& rules, std::span<const memo::Row> rows, const Notes& notes,
                             std::span<const Fact> given = {}, const std::stop_token& stop = {});

/// The notes without what does not follow from the rows.
Notes soundPart(const Notes& notes, const FactSet& sure, const memo::Rules& rules);

} // namespace guesswork::proof
