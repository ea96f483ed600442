#include "core/formats/game_code/contents.h"

#include "core/formats/game_code/memo_fields.h"
#include "core/formats/game_code/word_fields.h"

namespace guesswork::coding {
namespace {

/// The first field of every code. Later versions of the format all start with Newer.
enum class Form { Word, Phrase, Memo, Newer };
constexpr int forms = 4;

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
    FieldWriter fields = startOf(word->inserts.empty() ? Form::Word : Form::Phrase);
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
    const auto form = static_cast<Form>(fields.take(forms));
    if (form == Form::Newer) {
        return tl::unexpected(GameCodeFault{GameCodeFault::Reason::Newer});
    }
    Challenge challenge =
        form == Form::Memo ? Challenge(takeMemo(fields)) : Challenge(takeWord(fields, form == Form::Phrase));
    // One comparison refuses unplayable games, spare digits and second spellings alike.
    if (pack(challenge) != digits) {
        return tl::unexpected(GameCodeFault{GameCodeFault::Reason::Mistyped});
    }
    return challenge;
}

} // namespace guesswork::coding
