#pragma once

#include "core/play/challenge.h"

#include <vector>

namespace guesswork::test {

inline constexpr hangman::Rules penjat = hangman::Rules::penjat();

inline hangman::Rules classic(int misses = 6) {
    return hangman::Rules::classic(misses);
}

inline Challenge memoGame(const memo::Rules& rules, std::string_view secret) {
    return MemoChallenge{rules, memo::parseCode(secret, rules).value()};
}

/// People hold these codes. Add to the table, but never change or remove a line.
inline std::vector<std::pair<std::string, Challenge>> frozenCodes() {
    using enum memo::Board;
    using enum memo::Marking;
    return {
        {"458-D34", memoGame({4, 6, false, Positions, 6, Colours}, "YRGB")},
        {"9LJ-4T4P", memoGame({4, 6, true, Positions, 6, Colours}, "YYOR")},
        {"C8N-9W5", memoGame({4, 6, false, Counts, 6, Colours}, "VGBR")},
        {"RN2-WWVW", memoGame({4, 6, true, Counts, 10, Colours}, "OOVY")},
        {"JHVV-C9HX", memoGame({5, 8, true, Counts, 12, Colours}, "CPYYR")},
        {"CVL-737R", memoGame({4, 10, false, Counts, 10, Digits}, "7052")},
        {"VMR5-5P47", memoGame({3, 2, true, Positions, 4, Digits}, "101")},
        {"VW7-4R7H-D26L", memoGame({6, 10, false, Counts, 15, Colours}, "STCPYO")},
        {"74R-C73-W67H", memoGame({5, 7, true, Counts, 9, Digits}, "60613")},
        {"868T-5PR2-NWPK", WordChallenge{penjat, "en", "RABBIT"}},
        {"W6C9-N3P8", WordChallenge{classic(3), "en", "OX"}},
        {"MPH-7R5-CRH4", WordChallenge{classic(6), "en", "CAFÉ"}},
        {"FRP-FWX-KP3-23HN-4JCT", WordChallenge{classic(10), "en", "ICE CREAM"}},
        {"3JJ-HC5-TXMC-FMP4-83VX-WRWH", WordChallenge{classic(7), "en", "ŁÓDŹ"}},
        {"76M-LJXN-NDNN-X9L8-P3LP-JF9F", WordChallenge{classic(6), "en", "SPIN\u0308AL"}},
        {"799-W3MN-XTN7-348R", WordChallenge{classic(6), "ca", "COL·LEGI"}},
        {"5P7J-PWTL-VLT4", WordChallenge{penjat, "sl", "ČEBELA"}},
        {"V8J-TDLN-KJN9", WordChallenge{classic(5), "hu", "SZŐLŐ"}},
        {"6WFP-LX22-399V-FWPW-DKTJ-MNRP-5KVT-XHXX-XM9F-LL9T-D4PT-XJVF-HHNL-66RL-HFLX-C9DV",
         WordChallenge{classic(6), "en", "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÇÈÉÊËÍÎÏÑÓÔÖØÚÛÜ"}},
        {"F8V-XD5-JDHN-5TH4-JMFF-P2C4-VKHR-56VJ-8M5P-RDXK-XLL9-3R2L",
         WordChallenge{classic(6), "ca", "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÇÈÉÍÏÒÓÚÜ"}},
        {"F8KT-4FT5-R4HJ-WRJ7-P7K2-3FKL-5KVK-L2C2-RM62-X6CC-V29T-N6WD-PPR4-RFHK-3H88-V6TL",
         WordChallenge{classic(6), "sl", "ABCDEFGHIJKLMNOPQRSTUVWXYZČŠŽĆĐÀÁÂÈÉÊẸÌÍÎÒÓÔỌŔÙÚ"}},
        {"RWF-396-JPL-NL7V-TCCV-RN2T-W4CH-FJT2-7KJM-XRHJ-7P8C-TM7C",
         WordChallenge{classic(6), "hu", "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÖŐÚÜŰ"}},
        {"79M-7ND-V68-JD9P-PCHL-85M8-RH92-9C9L-NWTL-DWLN-JXPP",
         WordChallenge{classic(6), "en", "A .-\u2010\u2011\u2013'\u2018\u2019\u02BC\u00B4`·\u2027B"}},
    };
}

/// Version 2, in the language of tests/languages/german. These lines may not change either.
inline std::vector<std::pair<std::string, Challenge>> frozenGermanCodes() {
    return {
        {"FTV-3JT-2M4F-VRPX", WordChallenge{classic(6), "de", "KÄFER"}},
        {"7K3-46X-2JX-J7FN-KCWM", WordChallenge{penjat, "de", "U-BOOTE"}},
    };
}

} // namespace guesswork::test
