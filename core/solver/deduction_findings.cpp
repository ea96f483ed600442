#include "core/solver/deduction_findings.h"

#include "core/solver/deduction_evidence.h"

#include <bit>

namespace guesswork::solver {
namespace {

using enum Deduction::Kind;

using SymbolBits = unsigned; ///< Bit 0 is the first symbol.

/// Claims about larger groups ("exactly two of these five") are made only if the marks show them directly.
constexpr int largestFreeGroup = 3;

SymbolBits bitsOf(const auto& symbols) {
    SymbolBits bits = 0;
    for (const memo::Symbol symbol : symbols) {
        bits |= 1U << symbol;
    }
    return bits;
}

std::vector<memo::Symbol> listSymbols(SymbolBits bits) {
    std::vector<memo::Symbol> symbols;
    for (; bits != 0; bits &= bits - 1) {
        symbols.push_back(static_cast<memo::Symbol>(std::countr_zero(bits)));
    }
    return symbols;
}

struct Claim {
    explicit Claim(Deduction claimed) : says(std::move(claimed)), refuting(Evidence::refuting(says)) {}

    Deduction says;
    Evidence::Traits refuting;
};

/// Rows that share no symbol, so that their marks can simply be added up.
struct Account {
    int marks = 0;
    SymbolBits leftOut = 0;
};

/// Anything the rows prove is true of every code that fits them, so it is enough to test the claims that are
/// true of one such code, the witness.
class Finder {
public:
    Finder(const memo::Rules& rules, std::span<const memo::Row> rows, const Evidence& evidence)
        : rules_(rules), rows_(rows), evidence_(evidence), witness_(*evidence.witness()) {
        claimSymbols();
        claimPlaces();
        for (SymbolBits group = 1; group <= allSymbols(); ++group) {
            if (std::popcount(group) <= largestFreeGroup) {
                claimGroup(group, claims_);
            }
        }
        const RowSet all = firstRows(static_cast<int>(rows.size()));
        std::erase_if(claims_, [&](const Claim& claim) { return !evidence.proves(all, claim.refuting); });
    }

    /// Adds the findings whose proof needs exactly `rows`.
    void addFindings(RowSet rows, std::vector<Finding>& findings) const {
        const std::optional<Account> account = accountOf(rows);
        const SymbolBits settled = settledBy(rows);
        const auto first = std::ssize(findings);
        const auto consider = [&](const Claim& claim) {
            if (!isRedundant(claim.says, settled) && evidence_.provesMinimally(rows, claim.refuting)) {
                addOrJoin({claim.says, knownAfter(claim)}, findings, first);
            }
        };
        std::ranges::for_each(claims_, consider);
        std::ranges::for_each(claimsFromMarks(rows, account), consider);

        for (Finding& finding : std::span(findings).subspan(first)) {
            finding.deduction.rows = rowsIn(rows);
            if (account && explains(*account, finding.deduction)) {
                finding.deduction.accountedFor = account->marks;
            }
        }
    }

private:
    [[nodiscard]] SymbolBits allSymbols() const { return (1U << rules_.symbols) - 1; }

    void claimSymbols() {
        for (const memo::Symbol symbol : listSymbols(allSymbols())) {
            const int copies = witness_.count(symbol);
            claims_.emplace_back(Deduction{copies > 0 ? Present : Absent, {symbol}});
            if (copies > 0 && rules_.repeats) {
                claims_.emplace_back(Deduction{Copies, {symbol}, copies});
            }
        }
    }

    void claimPlaces() {
        for (int place = 0; place < rules_.pegs; ++place) {
            for (const memo::Symbol symbol : listSymbols(allSymbols())) {
                claims_.emplace_back(
                    Deduction{witness_[place] == symbol ? InPlace : NotInPlace, {symbol}, 0, place});
            }
        }
    }

    void claimGroup(SymbolBits group, std::vector<Claim>& claims) const {
        const int held = std::popcount(group & bitsOf(witness_));
        if (held > 0 && held < std::popcount(group)) {
            claims.emplace_back(Deduction{Exactly, listSymbols(group), held});
        }
    }

    /// Claims about the symbols used by a single row, and about the symbols that `rows` do not use.
    [[nodiscard]] std::vector<Claim> claimsFromMarks(RowSet rows,
                                                     const std::optional<Account>& account) const {
        std::vector<Claim> claims;
        if (account && std::popcount(account->leftOut) > largestFreeGroup) {
            claimGroup(account->leftOut, claims);
        }
        if (std::has_single_bit(rows)) {
            const SymbolBits played = bitsOf(rows_[std::countr_zero(rows)].guess);
            if (std::popcount(played) > largestFreeGroup) {
                claimGroup(played, claims);
            }
            if (rules_.repeats) {
                claims.emplace_back(Deduction{AtLeastOne, listSymbols(played)});
            }
        }
        return claims;
    }

    [[nodiscard]] std::optional<Account> accountOf(RowSet rows) const {
        Account account{0, allSymbols()};
        for (const int row : rowsIn(rows)) {
            const SymbolBits played = bitsOf(rows_[row].guess);
            if ((played & ~account.leftOut) != 0) {
                return std::nullopt;
            }
            account.leftOut &= ~played;
            account.marks += rules_.pegs - rows_[row].marks.count(memo::Mark::None);
        }
        // With repeats, a peg that earned no mark may be one more copy of a symbol that was played.
        const bool addsUp = account.marks > 0 && (!rules_.repeats || account.marks == rules_.pegs);
        return addsUp ? std::optional(account) : std::nullopt;
    }

    static bool explains(const Account& account, const Deduction& deduction) {
        return (deduction.kind == Absent || deduction.kind == Present || deduction.kind == Exactly) &&
               bitsOf(deduction.symbols) == account.leftOut;
    }

    /// The symbols that the rows prove to be in the secret, or not to be.
    [[nodiscard]] SymbolBits settledBy(RowSet rows) const {
        SymbolBits settled = 0;
        for (const Claim& claim : claims_) {
            if (joins(claim.says) && evidence_.proves(rows, claim.refuting)) {
                settled |= bitsOf(claim.says.symbols);
            }
        }
        return settled;
    }

    /// Whether the same rows already prove something simpler about the claim's symbols.
    [[nodiscard]] bool isRedundant(const Deduction& claim, SymbolBits settled) const {
        if (claim.kind == NotInPlace) {
            return (bitsOf(claim.symbols) & settled & ~bitsOf(witness_)) != 0;
        }
        return (claim.kind == Exactly || claim.kind == AtLeastOne) && (bitsOf(claim.symbols) & settled) != 0;
    }

    [[nodiscard]] int knownAfter(const Claim& claim) const {
        int rows = 0;
        while (!evidence_.proves(firstRows(rows), claim.refuting)) {
            ++rows;
        }
        return rows;
    }

    /// Symbols that the same rows prove present, or absent, are merged into one finding.
    static bool joins(const Deduction& claim) { return claim.kind == Absent || claim.kind == Present; }

    static void addOrJoin(Finding found, std::vector<Finding>& findings, std::ptrdiff_t first) {
        for (Finding& other : std::span(findings).subspan(first)) {
            if (joins(found.deduction) && other.deduction.kind == found.deduction.kind) {
                other.deduction.symbols.push_back(found.deduction.symbols.front());
                other.knownAfter = std::max(other.knownAfter, found.knownAfter);
                return;
            }
        }
        findings.push_back(std::move(found));
    }

    memo::Rules rules_;
    std::span<const memo::Row> rows_;
    const Evidence& evidence_;
    memo::Code witness_;
    std::vector<Claim> claims_;
};

} // namespace

std::vector<Finding> allFindings(const memo::Rules& rules, std::span<const memo::Row> rows) {
    const Evidence evidence(rules, rows);
    if (!evidence.witness()) {
        return {};
    }
    const Finder finder(rules, rows, evidence);
    std::vector<Finding> findings;
    for (RowSet some = 1; some <= firstRows(static_cast<int>(rows.size())); ++some) {
        if (std::popcount(some) <= Deduction::mostRows) {
            finder.addFindings(some, findings);
        }
    }
    return findings;
}

} // namespace guesswork::solver
