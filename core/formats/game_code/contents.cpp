#include "core/formats/game_code/contents.h"

#include "core/formats/game_code/memo_fields.h"
#include "core/formats/game_code/word_fields.h"

namespace guesswork::coding {
namespace {

/// The first field of every code. Extended is for later versions, and is followed by a second form.
enum class Form { Word, Phrase, Memo, Extended };
constexpr int forms = 4;
/// Versions 2 and 3 have two second forms each, which mean Word and Phrase. The others are free.
constexpr int secondForms = 8;
constexpr int formsPerVersion = 2;
constexpr int latestVersion = 3;

FieldWriter startOf(Form form) {
    FieldWriter fields;
    fields.put(static_cast<int>(form), forms);
    return fields;
}

std::optional<Digits> packGame(const WordChallenge& challenge) {
    const std::optional<TiledWord> word = tiled(challenge);
    if (!word) {
        return std::nullopt;
    }
    const Form form = needsLongForm(*word) ? Form::Phrase : Form::Word;
    FieldWriter fields = startOf(versionFor(*word) == 1 ? form : Form::Extended);
    if (versionFor(*word) > 1) {
        fields.put((versionFor(*word) - 2) * formsPerVersion + static_cast<int>(form), secondForms);
    }
    putWord(*word, fields);
    return fields.digits();
}

std::optional<Digits> packGame(const MemoChallenge& challenge) {
    if (memo::faultOf(challenge.rules) || memo::faultOf(challenge.secret, challenge.rules)) {
        return std::nullopt;
    }
    FieldWriter fields = startOf(Form::Memo);
    putMemo(challenge, fields);
    return fields.digits();
}

} // namespace

std::optional<Digits> pack(const Challenge& challenge) {
    return std::visit([](const auto& game) { return packGame(game); }, challenge);
}

tl::expected<Challenge, GameCodeFault> unpack(const Digits& digits) {
    FieldReader fields(digits);
    const auto first = static_cast<Form>(fields.take(forms));
    std::optional<Challenge> challenge;
    if (first == Form::Memo) {
        challenge = takeMemo(fields);
    } else if (first != Form::Extended) {
        challenge = takeWord(fields, 1, first == Form::Phrase);
    } else if (const int second = fields.take(secondForms); second / formsPerVersion + 2 <= latestVersion) {
        challenge = takeWord(fields, second / formsPerVersion + 2,
                             static_cast<Form>(second % formsPerVersion) == Form::Phrase);
    }
    if (!challenge) {
        return tl::unexpected(GameCodeFault{GameCodeFault::Reason::Newer});
    }
    // One comparison refuses unplayable games, spare digits and second spellings alike.
    if (pack(*challenge) != digits) {
        return tl::unexpected(GameCodeFault{GameCodeFault::Reason::Mistyped});
    }
    return *challenge;
}

} // namespace guesswork::coding
