#include "core/hangman/clue.h"
#include "core/text/world_languages.h"

#include <gtest/gtest.h>

#include <sstream>

namespace guesswork::hangman {
namespace {

std::string blankedIn(std::string_view language, std::string_view clue, std::string_view word) {
    return withWordBlanked(clue, word, text::alphabetOf(language));
}

/// Each case is a word, its forms and, after a dash, words that only look like it.
void expectForms(std::string_view language, std::initializer_list<const char*> cases) {
    for (const char* each : cases) {
        std::istringstream words(each);
        std::string word;
        words >> word;
        EXPECT_EQ(blankedIn(language, word, word), blank);
        bool isForm = true;
        for (std::string other; words >> other;) {
            isForm = isForm && other != "-";
            EXPECT_EQ(blankedIn(language, other, word), isForm ? blank : other) << other << " for " << word;
        }
    }
}

TEST(Blanking, English) {
    expectForms("en", {"cat cats Cats catty catfish - catch cattle caterpillar category cater scatter",
                       "no - not now nose nod none know nothing",
                       "ox oxen - box oxygen",
                       "car cars - care cared cares card carpet carrot",
                       "hat hats - hate hated hates that",
                       "he - her hen hello the",
                       "be is being - bed bee best",
                       "run runs running runner ran - rung rune",
                       "bake bakes baked baking baker",
                       "baby babies",
                       "fly flies flying flew butterfly",
                       "leaf leaves leafy",
                       "box boxes boxed",
                       "mouse mice",
                       "sun sunny sunflower sunflowers - sung sunk",
                       "rain rains rainy raining rainbow - train brain",
                       "plan plans planned - plane planet planets plant",
                       "star stars starry - start starting stare",
                       "ring rings - bring wearing during",
                       "snow snowman snowplough",
                       "cats cat",
                       "boxes box",
                       "walking walk",
                       "butter - but",
                       "corner - corn"});
}

TEST(Blanking, Catalan) {
    expectForms("ca", {"gat gats gata gates gatet - gaire regata", "no - nou nom nota noi",
                       "casa cases caseta - castell cas", "vaca vaques - vacances", "gos gossos gossa gosset",
                       "lleó lleons lleona", "mà mans - mar mare", "llop llops lloba", "peix peixos",
                       "braç braços", "taronja taronges", "cantar canta canten cantava cantant",
                       "jugar juga juguen", "col cols - col·legi color", "sol sols girasol - soldat"});
    EXPECT_EQ(blankedIn("ca", "L'home i els homes", "home"), "L'_____ i els _____");
    EXPECT_EQ(blankedIn("ca", "Dos col·legis", "col·legi"), "Dos _____");
}

TEST(Blanking, Slovene) {
    expectForms("sl",
                {"pes psa psu psom psi psov - pesem pesek", "ne - nebo nekaj nes",
                 "miza mize mizo mizi miz mizica", "mačka mačke mačko mačk mačkami", "sestra sester sestri",
                 "okno okna oken oknu", "zajec zajca zajček", "kos kosa kosi - koš kost kosilo",
                 "sol soli - solata solza", "človek ljudje", "lep lepa lepega najlepši - lepilo",
                 "delati dela delam delajo delal", "kuhar kuharja"});
    EXPECT_EQ(blankedIn("sl", "Plavut morskega psa", "morski pes"), "Plavut _____");
}

TEST(Blanking, Hungarian) {
    expectForms(
        "hu", {"alma almát almák almával almában almafa - alom", "ló lovak lovat lóval lovon - lóg lop",
               "kéz kezet kezek kézzel kezünk - kész kezd", "víz vizet vízben vizes", "madár madarak madarat",
               "bokor bokrok bokrot", "kulcs kulccsal kulcsot", "hal halak hallal halat - halál halk",
               "kör körök kört - kor kór körte", "fa fák fát fával - fal falu fazék", "ház házak házban",
               "fut futok futni futás", "úszik úszom úszni úsznak", "almák alma"});
    EXPECT_EQ(blankedIn("hu", "A községben", "köz|ség"), "A _____");
}

TEST(Blanking, TakesWholeWordsAndLeavesTheRestAsItIs) {
    EXPECT_EQ(blankedIn("en", "CAFE, cafés and a cybercafé.", "café"), "_____, _____ and a _____.");
    EXPECT_EQ(blankedIn("en", "Icecream or ice creams? Ice!", "ice-cream"), "_____ or _____? Ice!");
    EXPECT_EQ(blankedIn("en", "The cat's catch", "cat"), "The _____'s catch");
    EXPECT_EQ(blankedIn("en", "4️⃣ A <b>pet</b> & 4 legs", "cat"), "4️⃣ A <b>pet</b> & 4 legs");
}

TEST(Blanking, InOtherLanguagesGoesByLength) {
    expectForms("de", {"Ei - ein eins", "Hund Hunde Schäferhund"});
    expectForms("he", {"ספר הספר ספרים"});
}

} // namespace
} // namespace guesswork::hangman
