<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu">
<context>
    <name>BackupFile</name>
    <message>
        <source>%1 is damaged, so nothing was restored.</source>
        <translation>%1 sérült, ezért semmi sem lett visszaállítva.</translation>
    </message>
    <message>
        <source>%1 needs a newer Guesswork, so nothing was restored.</source>
        <translation>%1 újabb Guessworköt igényel, ezért semmi sem lett visszaállítva.</translation>
    </message>
    <message>
        <source>A backup can hold at most %1 MiB.</source>
        <translation>Egy biztonsági mentés legfeljebb %1 MiB lehet.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>%1 nem olvasható: %2</translation>
    </message>
    <message>
        <source>%1 is not a Guesswork backup.</source>
        <translation>%1 nem a Guesswork biztonsági mentése.</translation>
    </message>
    <message>
        <source>%1 holds a file that belongs in no backup, so nothing was restored.</source>
        <translation>%1 olyan fájlt tartalmaz, amely nem való biztonsági mentésbe, ezért semmi sem lett visszaállítva.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 írása nem sikerült: %2</translation>
    </message>
</context>
<context>
    <name>BackupText</name>
    <message>
        <source>No backup was made, since %1 could not be read: %2</source>
        <translation>Nem készült biztonsági mentés, mert %1 nem olvasható: %2</translation>
    </message>
    <message>
        <source>The classes on this computer need a newer Guesswork, so nothing was done.</source>
        <translation>Az ezen a gépen lévő osztályokhoz újabb Guesswork kell, ezért semmi sem történt.</translation>
    </message>
    <message>
        <source>Not everything could be restored: %1</source>
        <translation>Nem sikerült mindent visszaállítani: %1</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>They are all in the class already.</source>
        <translation>Mindannyian az osztályban vannak már.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n tanuló hozzáadva.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one is now called “%1”.</source>
        <translation>Most már több tanuló neve is „%1”.</translation>
    </message>
    <message>
        <source>The receipt from “%1” went to a new pupil.</source>
        <translation>„%1” igazolása új tanulóhoz került.</translation>
    </message>
    <message>
        <source>The receipt from “%1” went to %2.</source>
        <translation>„%1” igazolása ide került: %2.</translation>
    </message>
    <message>
        <source>The receipt from “%1” is a second one for %2, whose mark stays %3.</source>
        <translation>%2 második igazolást kapott, „%1” névvel. Az eredménye marad %3.</translation>
    </message>
    <message>
        <source>The receipt from “%1” came first, so the mark for %2 is now %3, in place of %4.</source>
        <translation>Ez az igazolás („%1”) érkezett előbb, ezért %2 eredménye most %3, nem pedig %4.</translation>
    </message>
    <message>
        <source>The receipt from “%1” is removed.</source>
        <translation>„%1” igazolása törölve.</translation>
    </message>
    <message>
        <source>The receipts are removed.</source>
        <translation>Az igazolások törölve.</translation>
    </message>
    <message>
        <source>The other receipt of %1 counts now, with a mark of %2.</source>
        <translation>Most %1 másik igazolása számít, az eredménye %2.</translation>
    </message>
</context>
<context>
    <name>BookText</name>
    <message>
        <source>Not handed in.</source>
        <translation>Nincs beadva.</translation>
    </message>
    <message>
        <source>Found %1 of %2.</source>
        <translation>Sikerült: %1 / %2.</translation>
    </message>
    <message>
        <source>With a hint: %1.</source>
        <translation>Súgással: %1.</translation>
    </message>
    <message>
        <source>Nothing has been handed in.</source>
        <translation>Még semmit nem adott be.</translation>
    </message>
    <message>
        <source>%1 so far, and steady.</source>
        <extracomment>%1 is a percentage</extracomment>
        <translation>Eddig %1, egyenletesen.</translation>
    </message>
    <message>
        <source>%1 so far, and rising.</source>
        <translation>Eddig %1, és javul.</translation>
    </message>
    <message>
        <source>%1 so far, and falling.</source>
        <translation>Eddig %1, és romlik.</translation>
    </message>
    <message numerus="yes">
        <source>It had been started %n time(s) on that device.</source>
        <translation>
            <numerusform>Azon az eszközön %n alkalommal kezdték el.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a receipt is from “%2”, who is not in the class.</source>
        <extracomment>%1 is the title of homework</extracomment>
        <translation>%1: egy igazoláson „%2” áll, de ilyen tanuló nincs az osztályban.</translation>
    </message>
    <message>
        <source>%1: a second receipt is from “%2”. Is that %3 again?</source>
        <translation>%1: még egy igazoláson „%2” áll. Ez is %3?</translation>
    </message>
    <message>
        <source>%1: a receipt is from “%2”. Is that %3?</source>
        <translation>%1: egy igazoláson „%2” áll. Ő %3?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>Add the pupil</source>
        <translation>Tanuló felvétele</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Eredmények</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Tanuló</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Részletek</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Házi feladat</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Sikerült</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Súgással</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Elkezdve</translation>
    </message>
    <message>
        <source>%1: found</source>
        <extracomment>The heads of columns. %1 is a word or a code.</extracomment>
        <translation>%1: sikerült</translation>
    </message>
    <message>
        <source>%1: misses</source>
        <translation>%1: hibák</translation>
    </message>
    <message>
        <source>%1: guesses</source>
        <translation>%1: tippek</translation>
    </message>
    <message>
        <source>%1: more than one pupil is called “%2”. Whose receipt is this?</source>
        <translation>%1: több tanuló neve is „%2”. Kié ez az igazolás?</translation>
    </message>
    <message>
        <source>%1: “%2” is like more than one pupil’s name. Whose receipt is this?</source>
        <translation>%1: „%2” több névre is hasonlít. Kié ez az igazolás?</translation>
    </message>
    <message>
        <source>%1, %2 of %3 found</source>
        <extracomment>%1 is the title of homework, and the rest is the mark on a receipt for it</extracomment>
        <translation>%1, %2 / %3 sikerült</translation>
    </message>
    <message>
        <source>%1 · has handed in</source>
        <extracomment>%1 is the name of a pupil</extracomment>
        <translation>%1 · már beadta</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Oklevél</translation>
    </message>
    <message>
        <source>for the code cracker</source>
        <extracomment>Above a child&apos;s name, on a certificate</extracomment>
        <translation>a kódfejtés mesterének</translation>
    </message>
    <message>
        <source>Seven lands crossed, and all %1 codes cracked!</source>
        <translation>Bejárta a hét tájat, és minden kódot megfejtett: összesen %1 darabot!</translation>
    </message>
    <message>
        <source>What I can do now</source>
        <translation>Amit már tudok</translation>
    </message>
    <message>
        <source>Well done! Your friend Pip</source>
        <translation>Gratulálok! Barátod, Pip</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 és %2</translation>
    </message>
    <message>
        <source>Only %1 fits every row.</source>
        <translation>Csak ez illik minden sorhoz: %1.</translation>
    </message>
    <message>
        <source>The best guess is %1.</source>
        <translation>A legjobb tipp: %1.</translation>
    </message>
    <message>
        <source>A good guess is %1.</source>
        <translation>Egy jó tipp: %1.</translation>
    </message>
    <message>
        <source>It may be the secret.</source>
        <translation>Lehet, hogy ez a titok.</translation>
    </message>
    <message>
        <source>It is not the secret, but it will help you find it.</source>
        <translation>Ez nem lehet a titok, de a jelei többet árulnak el.</translation>
    </message>
    <message>
        <source>After this guess, no more than %L1 of the %L2 codes will be left.</source>
        <translation>Bármilyen jeleket kap, %L2 kódból legfeljebb %L1 marad.</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1.</source>
        <translation>Átlagosan még %1 tipp kell.</translation>
    </message>
    <message>
        <source>Still possible: %1</source>
        <translation>Még lehet: %1</translation>
    </message>
    <message>
        <source>Mark row %1 again, then press “Check”.</source>
        <translation>Add meg újra a tábla %1. sorának jeleit, aztán nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>The marks of row %1 cannot be true. Click the row to correct it.</source>
        <translation>A tábla %1. sorának jelei hibásak. Kattints a sorra, és javítsd ki!</translation>
    </message>
    <message>
        <source>The marks of rows %1 cannot all be true. Click a row to correct it.</source>
        <translation>Ezeknek a soroknak (%1) a jelei nem lehetnek mind igazak. Kattints egy sorra, és javítsd ki!</translation>
    </message>
    <message>
        <source>This is my guess. Press “Check” to see its marks.</source>
        <translation>Ez a tippem. Nyomd meg a „Mehet” gombot, hogy lásd a jeleit!</translation>
    </message>
    <message>
        <source>Mark my guess place by place, then press “Check”.</source>
        <translation>Adj jelet a tippem minden helyéhez, aztán nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Count the marks for my guess, then press “Check”.</source>
        <translation>Számold meg, hány jelet kap a tippem, aztán nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Think of a secret.</source>
        <translation>Gondolj egy titkos kódra!</translation>
    </message>
    <message numerus="yes">
        <source>I found it in %n try(s).</source>
        <translation>
            <numerusform>%n tippből megfejtettem.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win! I have run out of rows.</source>
        <translation>Te nyertél! Elfogytak a soraim.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>egy</translation>
    </message>
    <message>
        <source>two</source>
        <translation>két</translation>
    </message>
    <message>
        <source>three</source>
        <translation>három</translation>
    </message>
    <message>
        <source>four</source>
        <translation>négy</translation>
    </message>
    <message>
        <source>five</source>
        <translation>öt</translation>
    </message>
    <message>
        <source>six</source>
        <translation>hat</translation>
    </message>
    <message numerus="yes">
        <source>%1 sorts %L2 codes into %n group(s).</source>
        <extracomment>%1 is a guess. Keep it short: both sentences share three lines of 32 characters.</extracomment>
        <translation>
            <numerusform>%1: %L2 kódot %n csoportra oszt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest has %L1.</source>
        <translation>A legnagyobban %L1 van.</translation>
    </message>
    <message>
        <source>The secret is at the top.</source>
        <translation>A titkot fent látod.</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>This and the next six count digits or pegs: &quot;In the right place: three.&quot;</extracomment>
        <translation>nulla</translation>
    </message>
    <message>
        <source>Row %1 has %2 in the right place, and %3 in a wrong place.</source>
        <translation>%1. sor: %2 van jó helyen, %3 pedig rossz helyen.</translation>
    </message>
    <message>
        <source>The marks do not say which.</source>
        <translation>A jelek nem árulják el, melyik.</translation>
    </message>
    <message>
        <source>Now try a different row, and see how the marks change.</source>
        <translation>Most próbálj ki egy másik sort, és figyeld, hogyan változnak a jelek!</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>Nem kell: %1</translation>
    </message>
    <message>
        <source>Not in the secret: %1</source>
        <translation>Nincs a titokban: %1</translation>
    </message>
    <message>
        <source>In a wrong place: %1</source>
        <translation>Rossz helyen van: %1</translation>
    </message>
    <message>
        <source>In the right place: %1</source>
        <translation>Jó helyen van: %1</translation>
    </message>
    <message>
        <source>A black mark says “keep me here”, and a white mark says “move me”.</source>
        <translation>A fekete jel azt mondja: „hagyj itt”, a fehér pedig: „tegyél máshová”.</translation>
    </message>
    <message>
        <source>Swap a peg with no mark for another colour.</source>
        <translation>Amelyik bábu nem kap jelet, azt cseréld más színre.</translation>
    </message>
    <message>
        <source>A peg with no mark is not in the secret.</source>
        <translation>Amelyik bábu nem kap jelet, az nincs a titokban.</translation>
    </message>
    <message>
        <source>I have hidden a row of digits. Try a row of different digits!</source>
        <translation>Elrejtettem egy sor számjegyet. Próbálj ki csupa különböző számjegyet!</translation>
    </message>
    <message>
        <source>I have hidden a row of colours. Try a row of different colours, and press “Check”!</source>
        <translation>Elrejtettem egy sor színt. Próbálj ki csupa különböző színt, és nyomd meg az „Mehet” gombot!</translation>
    </message>
</context>
<context>
    <name>Delivery</name>
    <message>
        <source>“%1” is in the mark book.</source>
        <translation>„%1” bekerült a naplóba.</translation>
    </message>
    <message>
        <source>The homework is in the mark book.</source>
        <translation>A házi feladatok bekerültek a naplóba.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) marked.</source>
        <translation>
            <numerusform>%n igazolás kijavítva.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are for more than one class.</source>
        <translation>Több osztályból valók.</translation>
    </message>
    <message>
        <source>There is no receipt in that. Copy your pupils’ messages first.</source>
        <translation>Ebben nincs igazolás. Előbb másold ki a tanulók üzeneteit!</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>Semmit nem sikerült kijavítani.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Beillesztett szöveg</translation>
    </message>
    <message>
        <source>No new marks yet.</source>
        <translation>Még nincs új eredmény.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) were in the book already.</source>
        <translation>
            <numerusform>%n igazolás már a naplóban volt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) are kept until their homework is here.</source>
        <translation>
            <numerusform>%n igazolás a házi feladatára vár.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1. oldal (összesen %2)</translation>
    </message>
    <message>
        <source>Name:</source>
        <extracomment>On a worksheet, before the line on which a pupil writes their name</extracomment>
        <translation>Név:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Dátum:</translation>
    </message>
</context>
<context>
    <name>EarlierSheets</name>
    <message>
        <source>The file of your earlier sheets cannot be used: %1</source>
        <translation>A korábbi lapok fájlja nem használható: %1</translation>
    </message>
    <message>
        <source>This sheet is damaged, or has been forgotten in another window.</source>
        <translation>Ez a lap sérült, vagy egy másik ablakban törölték.</translation>
    </message>
</context>
<context>
    <name>FileCommand</name>
    <message>
        <source>%1: skipped “%2”. %3</source>
        <extracomment>&quot;Line 3: skipped “R2D2”.&quot; and then the reason</extracomment>
        <translation>%1: „%2” kimaradt. %3</translation>
    </message>
    <message>
        <source>%1 holds no words that can be used.</source>
        <translation>%1: nincs benne használható szó.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 írása nem sikerült: %2</translation>
    </message>
    <message>
        <source>%1 is left as it is, since its name does not end in %2.</source>
        <extracomment>%2 is an ending such as .pdf</extracomment>
        <translation>%1 változatlan marad, mert a neve nem így végződik: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The homework has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>A házi feladatban csak %n szó van, mert nincs több.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left as it is, since it is not an earlier backup.</source>
        <translation>%1 változatlan marad, mert nem korábbi biztonsági mentés.</translation>
    </message>
    <message>
        <source>Taken: %1. Or: %2.</source>
        <extracomment>Options of the command line, such as &quot;--header yes&quot;</extracomment>
        <translation>Ez lett: %1. Vagy: %2.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it is not earlier homework.</source>
        <translation>%1 változatlan marad, mert nem korábbi házi feladat.</translation>
    </message>
</context>
<context>
    <name>FrameText</name>
    <message>
        <source>Flower</source>
        <translation>Virág</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Akasztófa</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rejtvények</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>The class guesses</source>
        <translation>Az osztály találgat</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Két játékos</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>A gép tippel</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Nézem a gépet</translation>
    </message>
    <message>
        <source>My secret for the class</source>
        <translation>Feladvány az osztálynak</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Bemutató</translation>
    </message>
    <message>
        <source>Slippery word</source>
        <translation>Csalafinta szó</translation>
    </message>
    <message>
        <source>Game of the day: %1</source>
        <extracomment>%1 is a date</extracomment>
        <translation>A nap játéka: %1</translation>
    </message>
    <message>
        <source>%1 found it, and won %2 in this game!</source>
        <extracomment>%1 is a team, and %2 is such as &quot;5 points&quot;</extracomment>
        <translation>Ez a csapat találta ki: %1! Ebben a játékban ennyit szerzett: %2.</translation>
    </message>
    <message>
        <source>That was the last one. Now get your receipt for your teacher.</source>
        <translation>Ez volt az utolsó. Most kérd az igazolást a tanárodnak!</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>Ha készen állsz, nyomd meg ezt: „%1”.</translation>
    </message>
    <message>
        <source>Get my receipt</source>
        <translation>Kérem az igazolást</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ki nyert?</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Következő kör</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Még egyet</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Szó</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is Word, Colours or Digits</extracomment>
        <translation>Tovább: %1</translation>
    </message>
    <message>
        <source>See my calendar</source>
        <translation>A naptáram</translation>
    </message>
</context>
<context>
    <name>HangmanNews</name>
    <message>
        <source>blank</source>
        <extracomment>Spoken by a screen reader for a letter that is still hidden</extracomment>
        <translation>üres</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>Spoken by a screen reader for the gap between two words</extracomment>
        <translation>szóköz</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>A szó: %1</translation>
    </message>
</context>
<context>
    <name>HangmanReport</name>
    <message>
        <source>%1 is in the word.</source>
        <translation>%1 benne van a szóban.</translation>
    </message>
    <message>
        <source>%1 is not in the word.</source>
        <translation>%1 nincs a szóban.</translation>
    </message>
    <message>
        <source>Click a letter to try again from there.</source>
        <translation>Kattints egy betűre, és onnan újra próbálhatod.</translation>
    </message>
    <message>
        <source>Try again from %1</source>
        <extracomment>%1 is a letter</extracomment>
        <translation>Újra innen: %1</translation>
    </message>
    <message>
        <source>You kept all your hearts!</source>
        <translation>Minden szíved megmaradt!</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n heart(s).</source>
        <translation>
            <numerusform>%n szívet vesztettél.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n heart(s) for another star.</source>
        <translation>
            <numerusform>Ha %n szíved megmarad, még egy csillag jár.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message numerus="yes">
        <source>Classic: any word, %n miss(es)</source>
        <translation>
            <numerusform>Klasszikus: bármely szó, %n hiba</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no letters.</source>
        <translation>Nincs benne betű.</translation>
    </message>
    <message>
        <source>“%1” is not a letter.</source>
        <translation>Ez nem betű: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is not in this alphabet.</source>
        <translation>Ez nincs benne ebben az ábécében: „%1”.</translation>
    </message>
    <message>
        <source>It needs at least two letters.</source>
        <translation>Legalább két betű kell.</translation>
    </message>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Hosszabb, mint %1 karakter.</translation>
    </message>
    <message>
        <source>Pick with care: one more miss ends the game.</source>
        <translation>Jól gondold meg: még egy hiba, és vége a játéknak.</translation>
    </message>
    <message>
        <source>Pick another letter.</source>
        <translation>Válassz egy másik betűt!</translation>
    </message>
    <message>
        <source>Yes, %1 is in the word!</source>
        <translation>Igen, van %1 a szóban!</translation>
    </message>
    <message>
        <source>There is no %1 in the word.</source>
        <translation>Nincs %1 a szóban.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Ezt már próbáltad: %1.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and the drawing grows.</source>
        <translation>Ha nem, az egy hiba: elveszítesz egy szívet, és tovább épül a rajz.</translation>
    </message>
    <message>
        <source>Keyboard: type a letter to guess it. Tab goes to the buttons, and Ctrl+N starts a new game.</source>
        <translation>Billentyűzet: a tippeléshez üss le egy betűt. A Tab a gombokra lép, a Ctrl+N új játékot indít.</translation>
    </message>
    <message>
        <source>No word that I know fits.</source>
        <translation>Nem ismerek ideillő szót.</translation>
    </message>
    <message>
        <source>Words that fit: %L1</source>
        <translation>Ideillő szavak: %L1</translation>
    </message>
    <message>
        <source>Try %1. No word that I know fits, but that letter often stands in such a place.</source>
        <translation>Próbáld ezt: %1. Nem ismerek ideillő szót, de ez a betű gyakran áll ilyen helyen.</translation>
    </message>
    <message>
        <source>Try %1. Every word that still fits has it.</source>
        <translation>Próbáld ezt: %1. Minden ideillő szóban benne van.</translation>
    </message>
    <message>
        <source>Try %1. It is in %L2 of the %L3 words that still fit.</source>
        <translation>Próbáld ezt: %1. %L3 ideillő szóból %L2 tartalmazza.</translation>
    </message>
    <message>
        <source>Words I could still swap to: %1</source>
        <translation>Ennyi szó közül válogathattam még: %1</translation>
    </message>
    <message>
        <source>These rules need six letters, and this word has %1.</source>
        <translation>Most hatbetűs szó kell, ez pedig %1 betűs.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and a petal falls.</source>
        <translation>Ha nem, az egy hiba: elveszítesz egy szívet, és lehull egy szirom.</translation>
    </message>
    <message>
        <source>Hard: 6 letters, 3 misses</source>
        <translation>Nehéz: 6 betű, 3 hiba</translation>
    </message>
    <message>
        <source>Press Enter for %1, or keep typing for %2.</source>
        <extracomment>%1 is a letter such as S, and %2 a longer letter that starts with it, such as SZ</extracomment>
        <translation>%1: nyomj Entert. %2: gépelj tovább.</translation>
    </message>
    <message>
        <source>Try %1. I do not know this word, so it is only a guess.</source>
        <translation>Próbáld ezt: %1. Nem ismerem ezt a szót, úgyhogy csak tippelek.</translation>
    </message>
    <message>
        <source>Try %1. I am almost sure that it is in the word.</source>
        <translation>Próbáld ezt: %1. Szinte biztos, hogy benne van.</translation>
    </message>
    <message>
        <source>Try %1. I think it is in the word.</source>
        <translation>Próbáld ezt: %1. Szerintem benne van.</translation>
    </message>
    <message>
        <source>Try %1. It may be a miss, but it is worth a try.</source>
        <translation>Próbáld ezt: %1. Lehet, hogy nincs benne, de megér egy próbát.</translation>
    </message>
    <message>
        <source>A word is hiding, with one letter in each box. Click a letter that might be in it.</source>
        <translation>Elbújt egy szó, minden négyzetben egy betűje van. Kattints egy betűre, amely benne lehet!</translation>
    </message>
    <message>
        <source>If you are right, the letter appears in its boxes.</source>
        <translation>Ha eltalálod, a betű megjelenik a helyén.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n heart(s). Find the word before they are gone. Stuck? Ask for the clue.</source>
        <translation>
            <numerusform>%n szíved van. Találd ki a szót, mielőtt elfogynak! Elakadtál? Kérd a meghatározást!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintMove</name>
    <message>
        <source>Use my notes</source>
        <translation>Beírom</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Újabb súgás</translation>
    </message>
    <message>
        <source>Use this guess</source>
        <translation>Ezt tippelem</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Radírozd ki</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mutasd</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Írd fel</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>We know nothing yet. Try any row, and look at its marks.</source>
        <translation>Még semmit sem tudunk. Próbálj ki egy sort, és nézd meg a jeleit.</translation>
    </message>
    <message>
        <source>Your notes have a tick for every place. That is the secret!</source>
        <translation>A jegyzeteidben minden helyen van pipa. Ez a titok!</translation>
    </message>
    <message>
        <source>These rows can tell us no more. Try a guess that fits your notes.</source>
        <translation>Ezekből a sorokból több nem derül ki. Tippelj olyat, ami illik a jegyzeteidhez.</translation>
    </message>
    <message>
        <source>Yes, well done!</source>
        <translation>Igen, ügyes vagy!</translation>
    </message>
    <message>
        <source>That’s right!</source>
        <translation>Így van!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Okos gondolat!</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>A jegyzeteid</translation>
    </message>
    <message>
        <source>A note with a red ring does not fit the marks.</source>
        <translation>A piros keretes jegyzet nem illik a jelekhez.</translation>
    </message>
    <message>
        <source>Shall we rub it out?</source>
        <translation>Kiradírozzuk?</translation>
    </message>
    <message>
        <source>A note with a red ring may be true, but the marks do not say so yet.</source>
        <translation>A piros keretes jegyzet lehet igaz, de a jelekből még nem derül ki.</translation>
    </message>
    <message>
        <source>All your notes are right so far.</source>
        <translation>Eddig minden jegyzeted jó.</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Csak így tovább!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Ez lehetetlen!</translation>
    </message>
    <message>
        <source>Will the marks still fit?</source>
        <translation>Vajon kijönnek így a jelek?</translation>
    </message>
    <message>
        <source>We are still pretending</source>
        <translation>Még mindig csak játsszuk</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Nem egészen. Próbáld újra!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Súgás</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>It is in your notes now. Go on by yourself, or ask for the next hint.</source>
        <translation>Már a jegyzeteidben van. Folytasd egyedül, vagy kérj újabb súgást.</translation>
    </message>
    <message>
        <source>Click your answer in your notes.</source>
        <translation>Kattints a válaszra a jegyzeteidben.</translation>
    </message>
    <message>
        <source>Click your answer on the board, or in your notes.</source>
        <translation>Kattints a válaszra a táblán vagy a jegyzeteidben.</translation>
    </message>
    <message>
        <source>A digit can be in it twice.</source>
        <translation>Egy számjegy kétszer is lehet benne.</translation>
    </message>
    <message>
        <source>No digit is in it twice.</source>
        <translation>Egy számjegy sincs benne kétszer.</translation>
    </message>
    <message>
        <source>A colour can be in it twice.</source>
        <translation>Egy szín kétszer is lehet benne.</translation>
    </message>
    <message>
        <source>No colour is in it twice.</source>
        <translation>Egy szín sincs benne kétszer.</translation>
    </message>
    <message>
        <source>That was a hard one. Let’s see how it works out.</source>
        <translation>Ez nehéz volt. Nézzük meg, hogyan jön ki!</translation>
    </message>
    <message>
        <source>You cracked it all by yourself!</source>
        <translation>Egészen egyedül megfejtetted!</translation>
    </message>
    <message>
        <source>You kept going, and you cracked it!</source>
        <translation>Nem adtad fel, és megfejtetted!</translation>
    </message>
    <message>
        <source>What could you change?</source>
        <translation>Mit változtatnál rajta?</translation>
    </message>
    <message>
        <source>Only one secret fits these marks.</source>
        <translation>Ezekhez a jelekhez csak egy titok illik.</translation>
    </message>
    <message>
        <source>This secret opens the chest!</source>
        <translation>Ez a titok nyitja a ládát!</translation>
    </message>
    <message>
        <source>I have begun the notes on this secret for you.</source>
        <translation>Ehhez a titokhoz már elkezdtem neked a jegyzeteket.</translation>
    </message>
    <message>
        <source>We cannot tell that yet. Try again!</source>
        <translation>Ezt még nem tudhatjuk. Próbáld újra!</translation>
    </message>
    <message>
        <source>Dashed boxes are only pretend.</source>
        <translation>A szaggatott mezők csak próbák.</translation>
    </message>
    <message>
        <source>Look at the gold boxes in your notes.</source>
        <translation>Nézd az arany mezőket a jegyzetedben!</translation>
    </message>
    <message>
        <source>The gold boxes are clues. Click your answer in an empty box.</source>
        <translation>Az arany mezők segítenek. A választ egy üres mezőben jelöld!</translation>
    </message>
    <message>
        <source>That secret opens the chest!</source>
        <translation>Ez a kód nyitja a ládát!</translation>
    </message>
    <message>
        <source>If that were the secret, row %1 would get the dashed marks.</source>
        <translation>%1. sor: ezzel a titokkal a szaggatott keretes jeleket kapná.</translation>
    </message>
</context>
<context>
    <name>HomeworkSetter</name>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Nem sikerült írni a fájlt: %1</translation>
    </message>
    <message>
        <source>Save the homework</source>
        <translation>A házi feladat mentése</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Mentés…</translation>
    </message>
    <message>
        <source>Saved as “%1”. Add it to your course as a SCORM package.</source>
        <translation>Mentve: „%1”. Add hozzá a kurzusodhoz SCORM-csomagként!</translation>
    </message>
    <message>
        <source>Saved as “%1”. Send this file to your pupils.</source>
        <translation>Mentve: „%1”. Küldd el ezt a fájlt a tanulóknak!</translation>
    </message>
    <message>
        <source>The file is saved, but its homework could not be put into the mark book: %1</source>
        <translation>A fájl el van mentve, de a házi feladat nem került be a naplóba: %1</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>Homework</source>
        <translation>Házi feladat</translation>
    </message>
    <message numerus="yes">
        <source>There are %n word(s) to find.</source>
        <translation>
            <numerusform>%n szót kell kitalálnod.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret(s) to find.</source>
        <translation>
            <numerusform>%n titkot kell kitalálnod.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n puzzle(s) to solve.</source>
        <translation>
            <numerusform>%n rejtvényt kell megfejtened.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only your first try counts. You can stop, and go on later with the same name.</source>
        <translation>Csak az első próbálkozás számít. Abbahagyhatod, és később ugyanezzel a névvel folytathatod.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Hogy hívnak?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This file is not Guesswork homework.</source>
        <translation>Ebben a fájlban nincs Guessworkkel készült házi feladat.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Ask for it to be sent again.</source>
        <translation>A házi feladat fájlja sérült. Kérd, hogy küldjék el újra!</translation>
    </message>
    <message>
        <source>This homework needs a newer version of Guesswork.</source>
        <translation>Ehhez a házi feladathoz újabb Guesswork kell.</translation>
    </message>
    <message>
        <source>✓ 2: found with two misses.</source>
        <translation>✓ 2: két hibával sikerült.</translation>
    </message>
    <message>
        <source>✓ 2: found at the second try.</source>
        <translation>✓ 2: másodikra sikerült.</translation>
    </message>
    <message>
        <source>✗: not found.</source>
        <translation>✗: nem sikerült.</translation>
    </message>
    <message>
        <source>*: with a hint.</source>
        <translation>*: súgással.</translation>
    </message>
    <message>
        <source>%1 (found by %2 of %3)</source>
        <extracomment>%1 is a word or a code. %2 of %3 pupils found it.</extracomment>
        <translation>%1 (sikerült: %2 / %3)</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>A legnehezebbek: %1</translation>
    </message>
    <message>
        <source>The receipt is damaged. Ask for it again.</source>
        <translation>Az igazolás sérült. Kérd el újra!</translation>
    </message>
    <message>
        <source>The receipt needs a newer version of Guesswork.</source>
        <translation>Az igazoláshoz újabb Guesswork kell.</translation>
    </message>
    <message>
        <source>The receipt is for other homework.</source>
        <translation>Az igazolás másik házi feladathoz tartozik.</translation>
    </message>
    <message>
        <source>This is a second receipt from that name. Only the first counts.</source>
        <translation>Ez a második igazolás ezzel a névvel. Csak az első számít.</translation>
    </message>
    <message>
        <source>This is a copy of a receipt that is marked already.</source>
        <translation>Ez egy már kijavított igazolás másolata.</translation>
    </message>
    <message>
        <source>There is no receipt in it.</source>
        <translation>Nincs benne igazolás.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <extracomment>%1 is the name of a file</extracomment>
        <translation>%1, %2. sor</translation>
    </message>
    <message>
        <source>Your receipt will say how often this homework was started on this device, under any name.</source>
        <translation>Az igazolásodon rajta lesz, hányszor kezdték el ezt a házi feladatot ezen az eszközön, bármilyen névvel.</translation>
    </message>
    <message>
        <source>The receipt says how often this homework was started on this device: %1.</source>
        <translation>Az igazoláson rajta van, hányszor kezdték el ezt a házi feladatot ezen az eszközön: %1.</translation>
    </message>
</context>
<context>
    <name>HomeworkWriter</name>
    <message>
        <source>It holds homework from a newer version of Guesswork.</source>
        <translation>A Guesswork újabb változatával készült házi feladat van benne.</translation>
    </message>
    <message>
        <source>The pictures are too large for one file. Choose fewer words.</source>
        <translation>A képek nem férnek el egy fájlban. Válassz kevesebb szót!</translation>
    </message>
</context>
<context>
    <name>ListStore</name>
    <message>
        <source>Another window is busy with the lists. Try again.</source>
        <translation>Egy másik ablak éppen használja a listákat. Próbáld újra!</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>A fájl nem olvasható: %1</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>Ez túl nagy: legfeljebb %1 MiB lehet.</translation>
    </message>
    <message>
        <source>This has more than the limit of one million entries.</source>
        <translation>Ez túl hosszú: legfeljebb egymillió tétel lehet benne.</translation>
    </message>
    <message>
        <source>The file names an unknown encoding, “%1”. Choose its encoding, and check that the words look right.</source>
        <translation>A fájl ismeretlen kódolást ad meg: „%1”. Válaszd ki a kódolását, és nézd meg, jól látszanak-e a szavak.</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Choose the file’s encoding, and check that the words look right.</source>
        <translation>%1. sor: nem %2 kódolású szöveg. Válaszd ki a fájl kódolását, és nézd meg, jól látszanak-e a szavak.</translation>
    </message>
    <message>
        <source>The file is damaged in line %1.</source>
        <translation>A fájl sérült ebben a sorban: %1.</translation>
    </message>
    <message>
        <source>There is no such column.</source>
        <translation>Nincs ilyen oszlop.</translation>
    </message>
    <message>
        <source>There are no words in it.</source>
        <translation>Nincsenek benne szavak.</translation>
    </message>
    <message>
        <source>This list is damaged, or was kept by a newer Guesswork. It has been left as it is.</source>
        <translation>Ez a lista sérült, vagy a Guesswork újabb változata mentette. Érintetlen maradt.</translation>
    </message>
    <message>
        <source>It looks like a heading.</source>
        <translation>Címnek tűnik.</translation>
    </message>
    <message>
        <source>Its clue is too long.</source>
        <translation>Túl hosszú a meghatározása.</translation>
    </message>
    <message>
        <source>The board has no key for “%1”.</source>
        <translation>Ehhez nincs gomb a táblán: „%1”.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1. sor</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>%1. tétel</translation>
    </message>
    <message>
        <source>The dictionary marks it as rude, misspelt or not a whole word.</source>
        <translation>A szótár szerint durva, hibásan írt vagy nem teljes szó.</translation>
    </message>
    <message>
        <source>This is an old .xls or .doc file, or it has a password. Open it in your office program, and save it as .xlsx or .docx without a password.</source>
        <translation>Ez régi .xls vagy .doc fájl, vagy jelszó védi. Nyisd meg az irodai programban, és mentsd jelszó nélkül .xlsx vagy .docx formátumban.</translation>
    </message>
    <message>
        <source>This is an RTF document. Open it in your word processor, and save it as .docx or .odt.</source>
        <translation>Ez RTF-dokumentum. Nyisd meg a szövegszerkesztőben, és mentsd .docx vagy .odt formátumban.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its words and paste them into a new list, or open the document that it was made from.</source>
        <translation>Ez PDF. Másold ki a szavait, és illeszd be egy új listába, vagy nyisd meg az eredeti dokumentumot.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and open that file.</source>
        <translation>Ez Anki-csomag. Az Ankiban exportáld a jegyzeteket egyszerű szövegként, és azt a fájlt nyisd meg.</translation>
    </message>
    <message>
        <source>This file is damaged, or it has a password. Open it in your office program, and save it again without a password.</source>
        <translation>A fájl sérült, vagy jelszó védi. Nyisd meg az irodai programban, és mentsd újra jelszó nélkül.</translation>
    </message>
    <message>
        <source>Guesswork cannot read this kind of file. Copy its words and paste them into a new list, or save it as CSV.</source>
        <translation>Ilyen fájlt a Guesswork nem tud olvasni. Másold ki a szavait, és illeszd be egy új listába, vagy mentsd CSV formátumban.</translation>
    </message>
    <message>
        <source>There is no such sheet.</source>
        <translation>Nincs ilyen munkalap.</translation>
    </message>
    <message>
        <source>It has been added to the clue above it.</source>
        <translation>A fölötte lévő meghatározáshoz került.</translation>
    </message>
    <message>
        <source>This is homework, so its answers stay hidden. Open it to play it.</source>
        <translation>Ez házi feladat, ezért a megoldásai rejtve maradnak. Nyisd meg, és játszd végig!</translation>
    </message>
    <message>
        <source>The spreadsheet kept only “true” or “false”. Type the word that was meant.</source>
        <translation>A táblázat csak az „igaz” vagy „hamis” értéket őrizte meg. Írd be a helyes szót.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Nincs ilyen táblázat.</translation>
    </message>
    <message>
        <source>It is unlike the other rows.</source>
        <translation>Nem olyan, mint a többi sor.</translation>
    </message>
    <message>
        <source>It has a note in its middle.</source>
        <translation>Megjegyzés van a közepén.</translation>
    </message>
    <message>
        <source>Which lines are the words?</source>
        <translation>Melyik sorokban vannak a szavak?</translation>
    </message>
    <message>
        <source>Where does each word end?</source>
        <translation>Hol érnek véget a szavak?</translation>
    </message>
    <message>
        <source>Is the first row a header?</source>
        <translation>Az első sor fejléc?</translation>
    </message>
    <message>
        <source>Which are the words to guess?</source>
        <translation>Melyek a kitalálandó szavak?</translation>
    </message>
    <message>
        <source>Which are the clues?</source>
        <translation>Melyek a meghatározások?</translation>
    </message>
    <message>
        <source>The outermost lines</source>
        <translation>A legkülső sorok</translation>
    </message>
    <message>
        <source>The lines at level %1</source>
        <translation>%1. szintű sorok</translation>
    </message>
    <message>
        <source>Yes, leave it out</source>
        <translation>Igen, maradjon ki</translation>
    </message>
    <message>
        <source>No, play it too</source>
        <translation>Nem, az is legyen benne</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Mindegyik</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1. oszlop</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>Nincs meghatározás</translation>
    </message>
    <message>
        <source>At a tab</source>
        <translation>Tabulátornál</translation>
    </message>
    <message>
        <source>At a semicolon</source>
        <translation>Pontosvesszőnél</translation>
    </message>
    <message>
        <source>At a comma</source>
        <translation>Vesszőnél</translation>
    </message>
    <message>
        <source>At a bar</source>
        <translation>Függőleges vonalnál</translation>
    </message>
    <message>
        <source>At a dash</source>
        <translation>Gondolatjelnél</translation>
    </message>
    <message>
        <source>At a colon</source>
        <translation>Kettőspontnál</translation>
    </message>
    <message>
        <source>At an equals sign</source>
        <translation>Egyenlőségjelnél</translation>
    </message>
    <message>
        <source>At an arrow</source>
        <translation>Nyílnál</translation>
    </message>
    <message>
        <source>At a # sign</source>
        <translation>A # jelnél</translation>
    </message>
    <message>
        <source>At another sign</source>
        <translation>Más jelnél</translation>
    </message>
    <message>
        <source>At a row of dots</source>
        <translation>Pontsornál</translation>
    </message>
    <message>
        <source>At a wide gap</source>
        <translation>Széles köznél</translation>
    </message>
    <message>
        <source>At a hyphen</source>
        <translation>Kötőjelnél</translation>
    </message>
    <message>
        <source>Where the writing changes</source>
        <translation>Ahol az írás megváltozik</translation>
    </message>
    <message>
        <source>At a space</source>
        <translation>Szóköznél</translation>
    </message>
    <message>
        <source>At the next number</source>
        <translation>A következő számnál</translation>
    </message>
    <message>
        <source>Cards on one line</source>
        <translation>Kártyák egy sorban</translation>
    </message>
    <message>
        <source>Two lines make a pair</source>
        <translation>Két sor egy pár</translation>
    </message>
    <message>
        <source>Every line</source>
        <translation>Minden sor</translation>
    </message>
    <message>
        <source>Its clue is on the lines below</source>
        <translation>A meghatározás alatta van</translation>
    </message>
    <message>
        <source>At the end of the line</source>
        <translation>A sor végén</translation>
    </message>
</context>
<context>
    <name>MarkStore</name>
    <message>
        <source>that class has been removed. Choose another.</source>
        <translation>ezt az osztályt törölték. Válassz másikat.</translation>
    </message>
</context>
<context>
    <name>MarksExport</name>
    <message>
        <source>Export the marks</source>
        <translation>Eredmények exportálása</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Mentve ezen a néven: „%1”.</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Nem sikerült írni a fájlt: %1</translation>
    </message>
</context>
<context>
    <name>MarksWindows</name>
    <message>
        <source>This homework could not be read. Open its file again.</source>
        <translation>Ezt a házi feladatot nem sikerült beolvasni. Nyisd meg újra a fájlját!</translation>
    </message>
    <message>
        <source>“%1” is removed.</source>
        <translation>„%1” törölve.</translation>
    </message>
    <message>
        <source>Remove it from the book…</source>
        <translation>Törlés a naplóból…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Törlöd ezt: „%1”?</translation>
    </message>
    <message>
        <source>This class’s receipts and marks for it will be lost.</source>
        <translation>Elvesznek az osztály hozzá tartozó igazolásai és eredményei.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Maradjon</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Áthelyezés ide: %1</translation>
    </message>
    <message>
        <source>“%1” is now in the book of %2.</source>
        <translation>„%1” ebbe a naplóba került: %2.</translation>
    </message>
    <message>
        <source>Move “%1” to %2?</source>
        <translation>Áthelyezed ezt: „%1” ide: %2?</translation>
    </message>
    <message>
        <source>Its receipts will find their pupils there by name alone. If you move it back, you may have to say again whose some of them are.</source>
        <translation>Az igazolások ott csak név szerint találják meg a tanulókat. Ha visszahelyezed a házi feladatot, néhánynál talán újra meg kell mondanod, kié.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Áthelyezés</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Points for finding the secret: %1, and 1 more for each try or heart that is left. Each hint or clue costs %2.</source>
        <translation>A megfejtés %1 pontot ér, és még 1 jár minden megmaradt tippért vagy szívért. Minden súgás vagy meghatározás %2 pontba kerül.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n pont</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nem lett meg</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Feladta</translation>
    </message>
    <message>
        <source>Looked at the secret</source>
        <translation>Megnézte a titkot</translation>
    </message>
    <message>
        <source>The other player gave up</source>
        <translation>A másik játékos feladta</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tipp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n hiba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n súgás</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 nyerte a mérkőzést!</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Döntetlen!</translation>
    </message>
    <message>
        <source>Matches won so far: %1 has %2, %3 has %4.</source>
        <translation>Eddigi győzelmek – %1: %2, %3: %4.</translation>
    </message>
    <message>
        <source>Draws: %1.</source>
        <translation>Döntetlen: %1.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
    <message>
        <source>It was no word</source>
        <translation>Nincs ilyen szó</translation>
    </message>
    <message>
        <source>Already counted</source>
        <translation>Már beszámítva</translation>
    </message>
    <message>
        <source>Pip (easy)</source>
        <translation>Pip (könnyű)</translation>
    </message>
    <message>
        <source>Pip (medium)</source>
        <translation>Pip (közepes)</translation>
    </message>
    <message>
        <source>Pip (hard)</source>
        <translation>Pip (nehéz)</translation>
    </message>
</context>
<context>
    <name>MemoNews</name>
    <message>
        <source>Row %1: %2.</source>
        <extracomment>Spoken by a screen reader: &quot;Row 2: red, blue, green, yellow.&quot;</extracomment>
        <translation>%1. sor: %2.</translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>Ez volt a titok: %1.</translation>
    </message>
    <message>
        <source>Place %1 is empty.</source>
        <translation>%1. hely: üres.</translation>
    </message>
    <message>
        <source>Place %1 is filled.</source>
        <translation>%1. hely: kitöltve.</translation>
    </message>
    <message>
        <source>Place %1: %2.</source>
        <translation>%1. hely: %2. {1:?}</translation>
    </message>
    <message>
        <source>My guess: %1.</source>
        <translation>A tippem: %1.</translation>
    </message>
    <message>
        <source>Crossed out: %1.</source>
        <translation>Kihúzva: %1.</translation>
    </message>
    <message>
        <source>No longer crossed out: %1.</source>
        <translation>Már nincs kihúzva: %1.</translation>
    </message>
    <message>
        <source>Codes left: %L1</source>
        <translation>Megmaradt kódok: %L1</translation>
    </message>
</context>
<context>
    <name>MemoReport</name>
    <message>
        <source>The only code that fits.</source>
        <translation>Az egyetlen lehetséges kód.</translation>
    </message>
    <message>
        <source>One of %L1 codes that fit, and the right one!</source>
        <translation>%L1 lehetséges kódból pont a jó!</translation>
    </message>
    <message>
        <source>Codes left: from %L1 to %L2.</source>
        <translation>Megmaradt kódok: %L1 helyett %L2.</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <extracomment>How many codes or words still fit</extracomment>
        <translation>még %L1</translation>
    </message>
    <message>
        <source>You solved it!</source>
        <translation>Megfejtetted!</translation>
    </message>
    <message>
        <source>The secret is at the top.</source>
        <translation>A titkot fent látod.</translation>
    </message>
    <message>
        <source>Be right first time for another star.</source>
        <translation>Ha elsőre sikerül, még egy csillag jár.</translation>
    </message>
    <message>
        <source>These steps lead to the answer. Click one to see it.</source>
        <translation>Ezek a lépések vezetnek a megoldáshoz. Kattints az egyikre!</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>Try again from row %1</source>
        <translation>Újra innen: %1. sor</translation>
    </message>
    <message>
        <source>It is the same as row %1.</source>
        <translation>Ugyanaz, mint ez: %1. sor.</translation>
    </message>
    <message>
        <source>It does not fit row %1.</source>
        <translation>Nem illik ehhez: %1. sor.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Nem nyerhetett, de jó próba volt.</translation>
    </message>
    <message>
        <source>A great start.</source>
        <translation>Remek kezdés.</translation>
    </message>
    <message>
        <source>A fair start.</source>
        <translation>Nem rossz kezdés.</translation>
    </message>
    <message>
        <source>As good as the computer’s guess.</source>
        <translation>Olyan jó, mint a gép tippje.</translation>
    </message>
    <message>
        <source>It fits every row above it.</source>
        <translation>Illik minden fölötte lévő sorhoz.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is not in the secret.</source>
        <translation>%1. sor: már kiderült, hogy %2 nincs a titokban.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 belongs in place %3.</source>
        <translation>%1. sor: már kiderült, hogy %2 a titok %3. helyén van.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is not in place %3.</source>
        <translation>%1. sor: már kiderült, hogy %2 nem a titok %3. helyén van.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is in the secret.</source>
        <translation>%1. sor: már kiderült, hogy %2 benne van a titokban.</translation>
    </message>
    <message>
        <source>Row %1 showed that the secret has more %2 than this.</source>
        <translation>%1. sor: már kiderült, hogy a titokban több %2 van.</translation>
    </message>
    <message>
        <source>Row %1 showed that the secret has fewer %2 than this.</source>
        <translation>%1. sor: már kiderült, hogy a titokban kevesebb %2 van.</translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n peg(s) from row %1. You kept %2.</source>
        <translation>
            <numerusform>%1. sor: %n bábuja van a titokban. Te %2 darabot tartottál meg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n peg(s) in the right place. You left %2 in place.</source>
        <translation>
            <numerusform>%1. sor: %n bábu van jó helyen. Te %2 darabot hagytál a helyén.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marks were lucky.</source>
        <translation>Szerencséd volt a jelekkel.</translation>
    </message>
    <message>
        <source>The marks were unlucky.</source>
        <translation>Nem volt szerencséd a jelekkel.</translation>
    </message>
    <message numerus="yes">
        <source>The computer usually needs %n try(s).</source>
        <translation>
            <numerusform>A gépnek általában %n tipp kell.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, make each guess fit the rows above it.</source>
        <translation>Legközelebb minden tipped illjen a fölötte lévő sorokhoz!</translation>
    </message>
    <message>
        <source>Every guess made sense.</source>
        <translation>Minden tipped okos volt.</translation>
    </message>
    <message>
        <source>Click row %1 to see what went wrong.</source>
        <translation>Kattints ide: %1. sor. Meglátod, mi volt a baj.</translation>
    </message>
    <message>
        <source>Click a row to see how good it was.</source>
        <translation>Kattints egy sorra, és meglátod, milyen jó volt.</translation>
    </message>
    <message>
        <source>For another star, make each guess fit the rows above it.</source>
        <translation>Ha minden tipped illik a fölötte lévő sorokhoz, még egy csillag jár.</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1 (at best %2).</source>
        <translation>Hátralévő tippek átlagosan: %1 (a legjobb: %2).</translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n digit(s) from row %1. You kept %2 of its digits.</source>
        <translation>
            <numerusform>%1. sor: %n számjegye van a titokban. Te %2 darabot tartottál meg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n digit(s) in the right place. You left %2 of its digits in place.</source>
        <translation>
            <numerusform>%1. sor: %n számjegy van jó helyen. Te %2 darabot hagytál a helyén.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only this secret fits every row.</source>
        <translation>Csak ez a kód illik minden sorhoz.</translation>
    </message>
</context>
<context>
    <name>MemoText</name>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
    <message>
        <source>Memo with repeats</source>
        <translation>Memo ismétléssel</translation>
    </message>
    <message>
        <source>Memo with counts</source>
        <translation>Memo darabszámmal</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Szuper</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Saját szabályok</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>ismétléssel</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>ismétlés nélkül</translation>
    </message>
    <message>
        <source>a mark for each place</source>
        <translation>minden helyhez külön jel</translation>
    </message>
    <message>
        <source>marks tell how many, not which</source>
        <translation>csak a jelek száma</translation>
    </message>
    <message>
        <source>Right place: %1. Wrong place: %2.</source>
        <translation>Jó helyen: %1. Rossz helyen: %2.</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>nincs jel</translation>
    </message>
    <message>
        <source>wrong place</source>
        <translation>rossz helyen</translation>
    </message>
    <message>
        <source>right place</source>
        <translation>jó helyen</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Jelek: %1.</translation>
    </message>
    <message>
        <source>%1 is in the right place.</source>
        <translation>%1: jó helyen van.</translation>
    </message>
    <message>
        <source>%1 belongs in place %2.</source>
        <translation>%1: a titok %2. helyére való.</translation>
    </message>
    <message>
        <source>%1 has been counted already.</source>
        <translation>%1: ezt már beszámítottuk.</translation>
    </message>
    <message>
        <source>%1 is not in the secret.</source>
        <translation>%1: nincs benne a titokban.</translation>
    </message>
    <message>
        <source>Good try! The secret is at the top.</source>
        <translation>Szép próbálkozás! A titkot fent látod.</translation>
    </message>
    <message>
        <source>Good try! That was the last row.</source>
        <translation>Szép próbálkozás! Ez volt az utolsó sor.</translation>
    </message>
    <message>
        <source>That key is not in this game. Use %1.</source>
        <translation>Ezt a billentyűt most nem használhatod. Ezek közül válassz: %1.</translation>
    </message>
    <message>
        <source>Each colour may be used only once. Click a marked peg to take it out.</source>
        <translation>Minden szín csak egyszer szerepelhet. Kattints egy megjelölt bábura, hogy kivedd!</translation>
    </message>
    <message>
        <source>Each digit may be used only once. Click a marked digit to change it.</source>
        <translation>Minden számjegy csak egyszer szerepelhet. Kattints egy megjelölt számjegyre, hogy kicseréld!</translation>
    </message>
    <message>
        <source>The row is full. Click a peg to take it out.</source>
        <translation>Megtelt a sor. Kattints egy bábura, hogy kivedd!</translation>
    </message>
    <message>
        <source>The row is full. Click a digit to change it.</source>
        <translation>Megtelt a sor. Kattints egy számjegyre, hogy kicseréld!</translation>
    </message>
    <message>
        <source>Fill every hole first.</source>
        <translation>Előbb tegyél bábut minden lyukba!</translation>
    </message>
    <message>
        <source>Fill every cell first.</source>
        <translation>Előbb tölts ki minden mezőt!</translation>
    </message>
    <message>
        <source>Click the colours to fill the row.</source>
        <translation>Kattints a színekre, és töltsd ki a sort!</translation>
    </message>
    <message>
        <source>Press “Check” to see the marks.</source>
        <translation>Nyomd meg a „Mehet” gombot, hogy lásd a jeleket!</translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Kattints %n számjegyre!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Kattints %n különböző számjegyre!</numerusform>
        </translation>
    </message>
    <message>
        <source>Last row!</source>
        <translation>Utolsó sor!</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>%1. sor (összesen %2).</translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s).</source>
        <translation>
            <numerusform>A titok egy %n számjegyből álló sor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s).</source>
        <translation>
            <numerusform>A titok egy %n színből álló sor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same one may be there twice, or more.</source>
        <translation>Ugyanaz kétszer vagy többször is szerepelhet.</translation>
    </message>
    <message>
        <source>They are all different.</source>
        <translation>Mind különböző.</translation>
    </message>
    <message>
        <source>Click digits to fill a row with your guess. The marks tell you how close it is.</source>
        <translation>Kattints a számjegyekre, és rakd ki a tippedet egy sorba! A jelek megmutatják, milyen közel jársz.</translation>
    </message>
    <message>
        <source>Click colours to fill a row with your guess, then press “Check”.</source>
        <translation>Kattints a színekre, rakd ki a tippedet egy sorba, aztán nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>A black mark: some peg is in the right place. A white mark: some peg belongs somewhere else. The marks do not say which.</source>
        <translation>Fekete jel: valamelyik bábu jó helyen van. Fehér jel: valamelyik bábunak máshol a helye. A jelek nem árulják el, melyikről van szó.</translation>
    </message>
    <message>
        <source>Row %1 shows that this cannot be the secret. Change it, or press “Check” to play it anyway.</source>
        <translation>A tábla %1. sorából kiderül, hogy ez nem lehet a titok. Változtass rajta, vagy nyomd meg a „Mehet” gombot, ha mégis ezt tippeled!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Nagyon nehéz</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in %n try(s)!</source>
        <translation>
            <numerusform>%n tippből megfejtetted!</numerusform>
        </translation>
    </message>
    <message>
        <source>You tried this in row %1. Change it, or press “Check” to play it again.</source>
        <translation>Ezt már kipróbáltad (%1. sor). Változtass rajta, vagy nyomd meg újra a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Each peg gets its own mark. Black: it is in the right place. White: it belongs somewhere else. No mark: the secret has no place for it.</source>
        <translation>Minden bábu saját jelet kap. Fekete: jó helyen van. Fehér: máshová való. Nincs jel: nincs helye a titokban.</translation>
    </message>
    <message>
        <source>Black marks count the digits in the right place. White marks count those that belong somewhere else.</source>
        <translation>A fekete jelek a jó helyen álló számjegyeket számolják, a fehérek a máshová valókat.</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret in %n try(s). Cross out in your notes what cannot be true.</source>
        <translation>
            <numerusform>Fejtsd meg a titkot %n tippből! A jegyzeteidben húzd ki, ami nem lehet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keyboard: type the digits. Backspace takes one back, the arrows move, and X goes to the notes.</source>
        <translation>Billentyűzet: írd be a számjegyeket. A Backspace töröl, a nyilak léptetnek, az X a jegyzetekre ugrik.</translation>
    </message>
    <message>
        <source>Keyboard: type a peg’s letter or number, and Enter to check. Backspace takes one back, the arrows move, Up copies the last row, and X goes to the notes.</source>
        <translation>Billentyűzet: írd be a bábu betűjét vagy számát, az Enter ellenőriz. A Backspace töröl, a nyilak léptetnek, a Fel lemásolja az előző sort, az X a jegyzetekre ugrik.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n hely</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tipp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n számjegy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n szín</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpeningCaptions</name>
    <message>
        <source>What if…</source>
        <translation>Mi lenne, ha…</translation>
    </message>
    <message>
        <source>My secret</source>
        <translation>A titkom</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1. sor</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Really</source>
        <extracomment>Above the marks that a guess has really got</extracomment>
        <translation>Igazából</translation>
    </message>
    <message>
        <source>Somewhere</source>
        <extracomment>Above pegs that are in the secret, though their places are not known</extracomment>
        <translation>Valahol</translation>
    </message>
</context>
<context>
    <name>PegText</name>
    <message>
        <source>yellow</source>
        <translation>sárga</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>narancssárga</translation>
    </message>
    <message>
        <source>red</source>
        <translation>piros</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>kék</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zöld</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rózsaszín</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>türkiz</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>világosbarna</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>ezüst</translation>
    </message>
</context>
<context>
    <name>Pegs</name>
    <message>
        <source>YORBGVPCTS</source>
        <extracomment>A different letter for each colour: yellow, orange, red, blue, green, violet, pink, cyan, tan, silver. Not X.</extracomment>
        <translation>SNPKZLRTBE</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>%1 · puzzle %2</source>
        <extracomment>%1 is the name of a chapter</extracomment>
        <translation>%1 · %2. rejtvény</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>Endless puzzles · level %1</source>
        <translation>Végtelen rejtvények · %1. szint</translation>
    </message>
    <message>
        <source>Endless puzzles</source>
        <translation>Végtelen rejtvények</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>Fájl</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Előre</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Szülőmappa</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Új mappa létrehozása</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Új mappa</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listanézet</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Részletes nézet</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Megnyitás</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>M&amp;entés</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Fájl&amp;név:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Hely:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Fájltípus:</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Át&amp;nevezés</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Törlés</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Új &amp;mappa</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Rejtett fájlok megjelenítése</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 már létezik.
Lecseréled?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
A fájl nem található.
Ellenőrizd, jól adtad-e meg a nevét.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Méret</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Típus</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Számítógép</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Módosítás dátuma</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Még&amp;se</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Bezárás</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>M&amp;entés</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Kivágás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ú&amp;jra</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Beillesztés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Összes kijelölése</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Igen</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nem</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Kivágás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ú&amp;jra</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Beillesztés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Összes kijelölése</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Solved</source>
        <extracomment>This and the next four are verdicts on one move. They must be very short.</extracomment>
        <translation>Megvan</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Remek</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Jó</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Hiába</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n in a row.</source>
        <translation>
            <numerusform>Sorozatban %n győzelmed van.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win without help for another star.</source>
        <translation>Segítség nélkül még egy csillag jár.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Hoppá</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nem lett meg</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tipp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n hiba</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message>
        <source>The backup has been restored. Classes added: %L1. Lists added: %L2.</source>
        <translation>A biztonsági mentés visszaállítása kész. Hozzáadott osztályok: %L1. Hozzáadott listák: %L2.</translation>
    </message>
    <message>
        <source>The classes that were here were damaged. Their file is kept as %1</source>
        <translation>Az eddigi osztályok megsérültek. A fájljuk itt maradt meg: %1</translation>
    </message>
    <message>
        <source>A class whose lesson differs now stands beside yours. Its pupils and marks have joined the class that was here.</source>
        <translation>Az eltérő órájú osztály most a tiéd mellett szerepel. A tanulói és az eredményei a már meglévő osztályba kerültek.</translation>
    </message>
</context>
<context>
    <name>SheetDelivery</name>
    <message>
        <source>worksheet</source>
        <extracomment>The end of the name of a file for pupils, as in &quot;Pets - Word search K472 - worksheet.pdf&quot;</extracomment>
        <translation>feladatlap</translation>
    </message>
    <message>
        <source>answer key</source>
        <extracomment>The end of the name of a file, as in &quot;Pets - Word search K472 - answer key.pdf&quot;</extracomment>
        <translation>megoldókulcs</translation>
    </message>
    <message>
        <source>A font is missing</source>
        <translation>Hiányzik egy betűtípus</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Mégis folytatom</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Most ne</translation>
    </message>
    <message>
        <source>But it could not be kept among the earlier sheets: %1</source>
        <translation>A korábbi lapok közé viszont nem sikerült elmenteni: %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Nyomtatás…</translation>
    </message>
    <message>
        <source>The sheet has gone to the printer.</source>
        <translation>A lap elment a nyomtatóra.</translation>
    </message>
    <message>
        <source>The sheet could not be printed. Check the printer, or save it as a PDF.</source>
        <translation>Nem sikerült kinyomtatni a lapot. Nézd meg a nyomtatót, vagy mentsd a lapot PDF-ként.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Mentés PDF-ként</translation>
    </message>
    <message>
        <source>Replace the answer key?</source>
        <translation>Lecseréled a megoldókulcsot?</translation>
    </message>
    <message>
        <source>“%1” is in that folder already.</source>
        <translation>Ebben a mappában már van ilyen fájl: „%1”.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Lecserélem</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Mentés…</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Nem sikerült írni a fájlt: %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Mentve ezen a néven: „%1”.</translation>
    </message>
    <message>
        <source>Saved as “%1” and “%2”.</source>
        <translation>Mentve ezeken a neveken: „%1” és „%2”.</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Crack the code</source>
        <translation>Fejtsd meg a kódot!</translation>
    </message>
    <message>
        <source>Fill in the words</source>
        <translation>Egészítsd ki a szavakat!</translation>
    </message>
    <message>
        <source>Memo for two</source>
        <translation>Memo kettesben</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Akasztófa</translation>
    </message>
    <message>
        <source>Save the flower</source>
        <extracomment>The word game with a flower for its picture. It must not speak of a gallows or of hanging.</extracomment>
        <translation>Mentsd meg a virágot!</translation>
    </message>
    <message>
        <source>Which words are hiding here? Write one letter in each empty box.</source>
        <translation>Milyen szavak rejtőznek itt? Írj egy betűt minden üres négyzetbe!</translation>
    </message>
    <message>
        <source>Each row is a guess, and its marks tell how close it is. Only one secret fits them all. Can you find it?</source>
        <translation>Minden sor egy tipp, a jelei megmutatják, milyen közel jár. Csak egy titok illik mindegyikhez. Megtalálod?</translation>
    </message>
    <message>
        <source>One player writes it down and hides it. The other guesses, row by row, and gets marks for each guess.</source>
        <translation>Az egyik játékos leírja és eldugja. A másik soronként tippel, és minden tippjére jeleket kap.</translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s), and a digit may come more than once.</source>
        <translation>
            <numerusform>A titok egy %n számjegyből álló sor. Egy számjegy többször is szerepelhet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different digit(s).</source>
        <translation>
            <numerusform>A titok egy %n különböző számjegyből álló sor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s), and a colour may come more than once.</source>
        <translation>
            <numerusform>A titok egy %n színből álló sor. Egy szín többször is szerepelhet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different colour(s).</source>
        <translation>
            <numerusform>A titok egy %n különböző színből álló sor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mark is for the first place, and so on.</source>
        <translation>Az első jel az első helyhez tartozik, és így tovább.</translation>
    </message>
    <message>
        <source>The marks do not say which colour they are for.</source>
        <translation>A jelek nem árulják el, melyik színhez tartoznak.</translation>
    </message>
    <message>
        <source>Each place in the secret can only be matched once.</source>
        <translation>A titok minden helye csak egy jelet ad.</translation>
    </message>
    <message>
        <source>One player thinks of a word of six letters. The other guesses it, letter by letter.</source>
        <translation>Az egyik játékos gondol egy hatbetűs szóra. A másik betűnként kitalálja.</translation>
    </message>
    <message>
        <source>One player thinks of a word and draws a box on a line for each of its letters. The other guesses it, letter by letter.</source>
        <translation>Az egyik játékos gondol egy szóra, és minden betűjének rajzol egy négyzetet a vonalra. A másik betűnként kitalálja.</translation>
    </message>
    <message>
        <source>Write a right letter in its places. For a wrong one, cross out a petal.</source>
        <translation>Az eltalált betűt írd be mindenhová, ahol szerepel! Ha rossz a betű, húzz ki egy szirmot!</translation>
    </message>
    <message>
        <source>Write a right letter in its places. For a wrong one, trace more of the figure.</source>
        <translation>Az eltalált betűt írd be mindenhová, ahol szerepel! Ha rossz a betű, rajzold tovább az ábrát!</translation>
    </message>
    <message numerus="yes">
        <source>The game is lost after %n wrong letter(s).</source>
        <translation>
            <numerusform>%n rossz betű után elveszíted a játékot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>how many digits are in the right place</source>
        <translation>hány számjegy van jó helyen</translation>
    </message>
    <message>
        <source>how many belong in another place</source>
        <translation>hánynak van máshol a helye</translation>
    </message>
    <message>
        <source>in the right place</source>
        <translation>jó helyen van</translation>
    </message>
    <message>
        <source>belongs in another place</source>
        <translation>máshol van a helye</translation>
    </message>
    <message>
        <source>not in the secret, or you used it too many times</source>
        <translation>nincs a titokban, vagy nincs belőle több</translation>
    </message>
    <message>
        <source>not in the secret</source>
        <translation>nincs a titokban</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Megoldókulcs</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>Beside the place where a pupil writes the solution</extracomment>
        <translation>Megoldás</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>Beside the place on a paper board where the secret is written once the game is over</extracomment>
        <translation>Titok</translation>
    </message>
    <message>
        <source>Cross out what cannot be in it:</source>
        <translation>Húzd ki, ami nem lehet benne:</translation>
    </message>
    <message>
        <source>Cross off the letters you have tried:</source>
        <translation>Húzd ki a már próbált betűket:</translation>
    </message>
    <message>
        <source>Wrong letters:</source>
        <translation>Hibás betűk:</translation>
    </message>
    <message>
        <source>How to work them out</source>
        <translation>Így fejthetők meg</translation>
    </message>
    <message>
        <source>Jumbled words</source>
        <translation>Összekevert betűk</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Szókereső</translation>
    </message>
    <message>
        <source>Find a place for each word in the frame. Write one letter in each empty box.</source>
        <translation>Keresd meg a keretben lévő szavak helyét! Minden üres négyzetbe egy betűt írj!</translation>
    </message>
    <message>
        <source>The letters are jumbled. Write them in the boxes in the right order.</source>
        <translation>A betűk összekeveredtek. Írd be őket a négyzetekbe a helyes sorrendben!</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go across or down.</source>
        <translation>Keresd meg és karikázd be a szavakat! Vízszintesen vagy lefelé állnak.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go across, down or at a slant.</source>
        <translation>Keresd meg és karikázd be a szavakat! Vízszintesen, lefelé vagy átlósan állnak.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go in any direction, even backwards.</source>
        <translation>Keresd meg és karikázd be a szavakat! Bármilyen irányban állhatnak, visszafelé is.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>At the foot of a worksheet and of its answer key. %1 is a label such as K472, which pairs the two.</extracomment>
        <translation>Lap: %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <extracomment>At the foot of an answer key. %1 is the number with which a command makes the same sheet again.</extracomment>
        <translation>%1. feladatsor</translation>
    </message>
</context>
<context>
    <name>StrategiesController</name>
    <message>
        <source>Save the picture</source>
        <translation>Kép mentése</translation>
    </message>
    <message>
        <source>Save the numbers</source>
        <translation>Számok mentése</translation>
    </message>
    <message>
        <source>strategies</source>
        <extracomment>The name offered for a saved file</extracomment>
        <translation>stratégiák</translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message>
        <source>Compare strategies</source>
        <translation>Stratégiák összevetése</translation>
    </message>
    <message>
        <source>%1. Secrets: %L2.</source>
        <extracomment>%1 names the rules</extracomment>
        <translation>%1. Titkok: %L2.</translation>
    </message>
    <message>
        <source>Play safe (Knuth)</source>
        <translation>Óvatos (Knuth)</translation>
    </message>
    <message>
        <source>Most groups</source>
        <translation>Legtöbb csoport</translation>
    </message>
    <message>
        <source>Fewest left</source>
        <translation>Legkisebb maradék</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Legtöbb információ</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Tökéletes játék</translation>
    </message>
    <message>
        <source>Keeps the biggest group small.</source>
        <translation>Ne maradjon nagy csoport.</translation>
    </message>
    <message>
        <source>Seeks the most kinds of marks.</source>
        <translation>Minél többféle jelet keres.</translation>
    </message>
    <message>
        <source>Leaves few codes on average.</source>
        <translation>Átlagosan kevés kódot hagy.</translation>
    </message>
    <message>
        <source>Splits the codes most evenly.</source>
        <translation>Egyforma csoportokra törekszik.</translation>
    </message>
    <message>
        <source>Looks ahead to the very end.</source>
        <translation>A legvégéig előre gondolkodik.</translation>
    </message>
    <message>
        <source>Waiting for its turn.</source>
        <translation>A sorára vár.</translation>
    </message>
    <message>
        <source>Stopped before it had played every secret.</source>
        <translation>Leállt, mielőtt minden kódot kipróbált volna.</translation>
    </message>
    <message>
        <source>Not tried: with more than %L1 secrets it would take far too long.</source>
        <translation>Kimarad: több mint %L1 titokkal túl sokáig tartana.</translation>
    </message>
    <message>
        <source>Choosing the first guess. Steps so far: %L1 million.</source>
        <translation>Az első tippet keresi. Eddig %L1 millió lépés.</translation>
    </message>
    <message>
        <source>Secrets played: %L1 of %L2.</source>
        <translation>Kipróbált kódok: %L1 / %L2.</translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation>Szükséges tippek</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>The average number of guesses; heads a narrow column</extracomment>
        <translation>Átlag</translation>
    </message>
    <message>
        <source>Worst</source>
        <extracomment>The most guesses that any secret took; heads a narrow column</extracomment>
        <translation>Max.</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>Under the lowest mean; keep it short</extracomment>
        <translation>legjobb</translation>
    </message>
    <message>
        <source>Mean: %1. Worst case: %2.</source>
        <translation>Átlag: %1. Legrosszabb eset: %2.</translation>
    </message>
    <message>
        <source>This is the best mean.</source>
        <translation>Ez a legjobb átlag.</translation>
    </message>
    <message numerus="yes">
        <source>Secrets found in %n guess(es): %L1.</source>
        <translation>
            <numerusform>%n tippből megfejtett titkok: %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégia</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Titkok</translation>
    </message>
    <message>
        <source>Total guesses</source>
        <translation>Összes tipp</translation>
    </message>
    <message>
        <source>Found at guess %1</source>
        <translation>%1 tippből megfejtve</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Megjegyzés</translation>
    </message>
    <message>
        <source>Each bar counts the secrets that took that many guesses to find.</source>
        <translation>Minden oszlop azt mutatja, hány titokhoz kellett ennyi tipp.</translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message>
        <source>Owls</source>
        <extracomment>This and the next five are teams. Any friendly animals will do; keep to seven letters.</extracomment>
        <translation>Baglyok</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Rókák</translation>
    </message>
    <message>
        <source>Bees</source>
        <translation>Méhek</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Medvék</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Vidrák</translation>
    </message>
    <message>
        <source>Lynxes</source>
        <translation>Hiúzok</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n pont</numerusform>
        </translation>
    </message>
    <message>
        <source>1 point for each letter you uncover, and %1 more for finishing the word.</source>
        <extracomment>This and the next must fit one line of 90 characters. %1 is 3.</extracomment>
        <translation>Minden felfedett betű 1 pont, a szó befejezése még %1 pont.</translation>
    </message>
    <message>
        <source>1 point for a guess that fits all earlier marks, and %1 more for the secret.</source>
        <translation>Az összes eddigi jelhez illő tipp 1 pont, a titok megfejtése még %1 pont.</translation>
    </message>
    <message>
        <source>It is a draw. Well played, everyone!</source>
        <translation>Döntetlen. Mind ügyesek voltatok!</translation>
    </message>
    <message>
        <source>First place: %1!</source>
        <translation>Első helyen: %1!</translation>
    </message>
    <message>
        <source>Sharing first place: %1!</source>
        <translation>Holtversenyben első: %1!</translation>
    </message>
</context>
<context>
    <name>TodayText</name>
    <message>
        <source>Today</source>
        <extracomment>A format for QLocale: d is the day, and MMM the short name of the month</extracomment>
        <translation>Ma</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>MMM d.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month</comment>
        <extracomment>%1 is a month, and %2 its year</extracomment>
        <translation>%2. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n nap sorban</numerusform>
        </translation>
    </message>
    <message>
        <source>Played: %1 of 3</source>
        <translation>Lejátszva: háromból %1</translation>
    </message>
    <message>
        <source>Played later: %1 of 3</source>
        <translation>Később lejátszva: háromból %1</translation>
    </message>
</context>
<context>
    <name>TrailText</name>
    <message>
        <source>The meadow</source>
        <translation>A rét</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>Az erdő</translation>
    </message>
    <message>
        <source>The river</source>
        <translation>A folyó</translation>
    </message>
    <message>
        <source>The beach</source>
        <translation>A tengerpart</translation>
    </message>
    <message>
        <source>The caves</source>
        <translation>A barlangok</translation>
    </message>
    <message>
        <source>The snow</source>
        <translation>A hómező</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>A hegycsúcs</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Csillagok: %1 / %2</translation>
    </message>
    <message>
        <source>Open chest: %1</source>
        <translation>Nyitott láda: %1</translation>
    </message>
    <message>
        <source>Its code opens a chest</source>
        <translation>Ez a kód kinyit egy ládát</translation>
    </message>
    <message>
        <source>Pip is waiting here</source>
        <translation>Pip itt vár</translation>
    </message>
    <message>
        <source>We made it to the top!</source>
        <extracomment>Pip the hedgehog says this and the next sentences in a small bubble. Keep them short.</extracomment>
        <translation>Felértünk a csúcsra!</translation>
    </message>
    <message>
        <source>Hello, I am Pip! Start here.</source>
        <translation>Szia, Pip vagyok! Kezdd itt!</translation>
    </message>
    <message>
        <source>Who lives in that tree?</source>
        <translation>Ki lakik abban a fában?</translation>
    </message>
    <message>
        <source>Look, ducklings!</source>
        <translation>Nézd, kiskacsák!</translation>
    </message>
    <message>
        <source>Is that a whale?</source>
        <translation>Az ott egy bálna?</translation>
    </message>
    <message>
        <source>Hush! A dragon is sleeping.</source>
        <translation>Pszt! Alszik a sárkány.</translation>
    </message>
    <message>
        <source>Brr! I am glad of my scarf.</source>
        <translation>Brr! De jó, hogy van sálam!</translation>
    </message>
    <message>
        <source>I can see the top!</source>
        <translation>Már látom a csúcsot!</translation>
    </message>
    <message>
        <source>On we go!</source>
        <translation>Menjünk tovább!</translation>
    </message>
    <message>
        <source>What will this one be?</source>
        <translation>Vajon ez milyen lesz?</translation>
    </message>
    <message>
        <source>Come on, this way!</source>
        <translation>Gyere, erre!</translation>
    </message>
    <message>
        <source>This code opens the chest!</source>
        <translation>Ez a kód nyitja a ládát!</translation>
    </message>
    <message numerus="yes">
        <source>%n more, and then the chest!</source>
        <translation>
            <numerusform>Még %n, aztán jön a láda!</numerusform>
        </translation>
    </message>
    <message>
        <source>Flower pegs</source>
        <translation>Virágos bábuk</translation>
    </message>
    <message>
        <source>A wood to play in</source>
        <translation>Erdő a játékhoz</translation>
    </message>
    <message>
        <source>Striped sweets</source>
        <translation>Csíkos cukorkák</translation>
    </message>
    <message>
        <source>A beach to play on</source>
        <translation>Tengerpart a játékhoz</translation>
    </message>
    <message>
        <source>Jewel pegs</source>
        <translation>Drágakövek</translation>
    </message>
    <message>
        <source>Snow to play in</source>
        <translation>Havas táj a játékhoz</translation>
    </message>
    <message>
        <source>Starry pegs</source>
        <translation>Csillagos bábuk</translation>
    </message>
    <message>
        <source>Your pegs look like this now.</source>
        <translation>Mostantól ilyenek a bábuid.</translation>
    </message>
    <message>
        <source>A new look for your pegs. It is yours to keep.</source>
        <translation>Új minta a bábuidra. Örökre a tiéd.</translation>
    </message>
    <message>
        <source>Your word games are played here now.</source>
        <translation>Mostantól itt játszod a szójátékot.</translation>
    </message>
    <message>
        <source>A new place for your word games. It is yours to keep.</source>
        <translation>Új helyszín a szójátékhoz. Örökre a tiéd.</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>To do this homework, open the file in a web browser, with JavaScript on.</source>
        <translation>A házi feladathoz nyisd meg a fájlt egy böngészőben, amelyben be van kapcsolva a JavaScript!</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Hogy hívnak?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Indulás</translation>
    </message>
    <message>
        <source>Not me</source>
        <extracomment>On a button, for the next pupil at a shared device</extracomment>
        <translation>Nem én vagyok</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Így játssz</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Súgás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Get my receipt</source>
        <translation>Kérem az igazolást</translation>
    </message>
    <message>
        <source>Finished! You found %1 of %2.</source>
        <translation>Kész! Sikerült: %1 / %2.</translation>
    </message>
    <message>
        <source>This is your receipt. Send it to your teacher.</source>
        <translation>Ez az igazolásod. Küldd el a tanárodnak!</translation>
    </message>
    <message>
        <source>Your school’s site has your result. This is your receipt, in case your teacher asks for it.</source>
        <translation>Az iskola oldala megkapta az eredményedet. Ez az igazolásod, ha a tanárod kérné.</translation>
    </message>
    <message>
        <source>Press “Copy”, and paste it into a message. Or save it, and send the file.</source>
        <translation>Nyomd meg a „Másolás” gombot, és illeszd be egy üzenetbe! Vagy mentsd el, és küldd el a fájlt!</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Másolás</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Mentés…</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Kimásoltam. Most illeszd be a tanárodnak szóló üzenetbe!</translation>
    </message>
    <message>
        <source>This browser would not copy it. Copy the receipt yourself, or save it.</source>
        <translation>A böngésző nem másolta ki. Másold ki te az igazolást, vagy mentsd el!</translation>
    </message>
    <message>
        <source>This browser cannot keep your moves. Do not close or reload the page until you have your receipt.</source>
        <translation>Ez a böngésző nem tudja megőrizni a lépéseidet. Ne zárd be és ne töltsd újra az oldalt, amíg nincs meg az igazolásod!</translation>
    </message>
    <message>
        <source>Your school’s site is not getting your moves. Finish without closing the page, and send the receipt to your teacher.</source>
        <translation>Az iskola oldala nem kapja meg a lépéseidet. Fejezd be az oldal bezárása nélkül, és küldd el az igazolást a tanárodnak!</translation>
    </message>
    <message>
        <source>Your earlier moves could not be read, so this homework starts again.</source>
        <translation>A korábbi lépéseid nem olvashatók, ezért a házi feladat elölről kezdődik.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Válassz egy betűt!</translation>
    </message>
    <message>
        <source>Pick another letter.</source>
        <translation>Válassz egy másik betűt!</translation>
    </message>
    <message>
        <source>Pick with care: one more miss ends the game.</source>
        <translation>Jól gondold meg: még egy hiba, és vége a játéknak.</translation>
    </message>
    <message>
        <source>Yes, %1 is in the word!</source>
        <translation>Igen, van %1 a szóban!</translation>
    </message>
    <message>
        <source>There is no %1 in the word.</source>
        <translation>Nincs %1 a szóban.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Ezt már próbáltad: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a letter.</source>
        <translation>Ez nem betű: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is not in this alphabet.</source>
        <translation>Ez nincs benne ebben az ábécében: „%1”.</translation>
    </message>
    <message>
        <source>Press Enter for %1, or keep typing for %2.</source>
        <translation>%1: nyomj Entert. %2: gépelj tovább.</translation>
    </message>
    <message>
        <source>Perfect! Not a single miss.</source>
        <translation>Tökéletes! Egyszer sem hibáztál.</translation>
    </message>
    <message>
        <source>Well done! You found the word.</source>
        <translation>Ügyes vagy! Kitaláltad a szót.</translation>
    </message>
    <message>
        <source>Good try! This was the word.</source>
        <translation>Szép próbálkozás! Ez volt a szó.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Hibás betűk: %1</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>A szó: %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>üres</translation>
    </message>
    <message>
        <source>space</source>
        <translation>szóköz</translation>
    </message>
    <message>
        <source>Picture clue</source>
        <translation>Kép a szóhoz</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Betűk</translation>
    </message>
    <message>
        <source>%1, in the word</source>
        <translation>%1, benne van a szóban</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, nincs benne a szóban</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>Szívek: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A word is hidden behind the tiles. Click a letter that might be in it.</source>
        <translation>A lapok mögött egy szó rejtőzik. Kattints egy betűre, amely benne lehet!</translation>
    </message>
    <message>
        <source>If you are right, the letter shows in every place where it stands.</source>
        <translation>Ha eltalálod, a betű mindenhol megjelenik, ahol szerepel a szóban.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and a petal falls.</source>
        <translation>Ha nem, az egy hiba: elveszítesz egy szívet, és lehull egy szirom.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and the drawing grows.</source>
        <translation>Ha nem, az egy hiba: elveszítesz egy szívet, és tovább épül a rajz.</translation>
    </message>
    <message>
        <source>Find the whole word before the hearts are gone.</source>
        <translation>Találd ki az egész szót, mielőtt elfogynak a szívek!</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Mehet</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Sorok</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>%1. sor: %2.</translation>
    </message>
    <message>
        <source>Right place: %1. Wrong place: %2.</source>
        <translation>Jó helyen: %1. Rossz helyen: %2.</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Jelek: %1.</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>%1. hely: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>üres</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, ismétlődik</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, kihúzva</translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>Ez volt a titok: %1.</translation>
    </message>
    <message>
        <source>That key is not in this game. Use %1.</source>
        <translation>Ezt a billentyűt most nem használhatod. Ezek közül válassz: %1.</translation>
    </message>
    <message>
        <source>Each digit may be used only once. Click a marked digit to change it.</source>
        <translation>Minden számjegy csak egyszer szerepelhet. Kattints egy megjelölt számjegyre, hogy kicseréld!</translation>
    </message>
    <message>
        <source>Each colour may be used only once. Click a marked peg to take it out.</source>
        <translation>Minden szín csak egyszer szerepelhet. Kattints egy megjelölt bábura, hogy kivedd!</translation>
    </message>
    <message>
        <source>The row is full. Click a digit to change it.</source>
        <translation>Megtelt a sor. Kattints egy számjegyre, hogy kicseréld!</translation>
    </message>
    <message>
        <source>The row is full. Click a peg to take it out.</source>
        <translation>Megtelt a sor. Kattints egy bábura, hogy kivedd!</translation>
    </message>
    <message>
        <source>Fill every cell first.</source>
        <translation>Előbb tölts ki minden mezőt!</translation>
    </message>
    <message>
        <source>Fill every hole first.</source>
        <translation>Előbb tegyél bábut minden lyukba!</translation>
    </message>
    <message>
        <source>Well done! You found the secret.</source>
        <translation>Ügyes vagy! Kitaláltad a titkot.</translation>
    </message>
    <message>
        <source>Good try! The secret is at the top.</source>
        <translation>Szép próbálkozás! A titkot fent látod.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Jegyzeteim</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radír</translation>
    </message>
    <message>
        <source>%1 in place %2</source>
        <translation>%1, %2. hely</translation>
    </message>
    <message>
        <source>%1 in the secret</source>
        <translation>%1 a titokban</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: igen</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nem</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>nincs jel</translation>
    </message>
    <message>
        <source>wrong place</source>
        <translation>rossz helyen</translation>
    </message>
    <message>
        <source>right place</source>
        <translation>jó helyen</translation>
    </message>
    <message>
        <source>One is in a wrong place.</source>
        <translation>Az egyik rossz helyen van.</translation>
    </message>
    <message>
        <source>One is in the right place.</source>
        <translation>Az egyik jó helyen van.</translation>
    </message>
    <message>
        <source>It belongs somewhere else.</source>
        <translation>Máshová való.</translation>
    </message>
    <message>
        <source>It is in the right place.</source>
        <translation>Jó helyen van.</translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Kattints %n számjegyre!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Kattints %n különböző számjegyre!</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the colours to fill the row.</source>
        <translation>Kattints a színekre, és töltsd ki a sort!</translation>
    </message>
    <message>
        <source>Press “Check” to see the marks.</source>
        <translation>Nyomd meg a „Mehet” gombot, hogy lásd a jeleket!</translation>
    </message>
    <message>
        <source>You tried this in row %1. Change it, or press “Check” to play it again.</source>
        <translation>Ezt már kipróbáltad (%1. sor). Változtass rajta, vagy nyomd meg újra a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Try %1. It may be the secret.</source>
        <translation>Próbáld ezt: %1. Lehet, hogy ez a titok.</translation>
    </message>
    <message>
        <source>Good try! That was the last row.</source>
        <translation>Szép próbálkozás! Ez volt az utolsó sor.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Felfedem</translation>
    </message>
    <message>
        <source>Last row!</source>
        <translation>Utolsó sor!</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>%1. sor (összesen %2).</translation>
    </message>
    <message>
        <source>Only one secret fits these rows. The same one may be in it twice. Put it in the last row.</source>
        <translation>Csak egy titok illik ezekhez a sorokhoz. Lehet benne ismétlés. Írd be az utolsó sorba!</translation>
    </message>
    <message>
        <source>Only one secret fits these rows. Nothing is in it twice. Put it in the last row.</source>
        <translation>Csak egy titok illik ezekhez a sorokhoz. Nincs benne ismétlés. Írd be az utolsó sorba!</translation>
    </message>
    <message>
        <source>Press “Check” when you are sure.</source>
        <translation>Ha biztos vagy benne, nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Not yet. If that were the secret, row %1 would have other marks. Change your answer.</source>
        <translation>Még nem. Ha ez lenne a titok, más jeleket kapna a tábla %1. sora. Változtass a válaszodon!</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mutasd</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Írd fel</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Lépésenként</translation>
    </message>
    <message>
        <source>Your notes have a tick for every place. That is the secret!</source>
        <translation>A jegyzeteidben minden helyen van pipa. Ez a titok!</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>Még %n válaszod van.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a puzzle, the guesses have been made for you. Their marks leave only one secret.</source>
        <translation>A rejtvényben a tippek már készen vannak. A jeleik csak egy titkot engednek meg.</translation>
    </message>
    <message>
        <source>Work it out in your notes. Click a box once for a cross, and again for a tick.</source>
        <translation>Dolgozz a jegyzeteidben! Egy kattintás kihúz egy mezőt, a második kipipálja.</translation>
    </message>
    <message>
        <source>Put your answer in the last row, and press “Check”.</source>
        <translation>Írd a válaszod az utolsó sorba, és nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>“%1” has played this here already. If that was you, press “Start” again. If not, add the first letter of your surname.</source>
        <translation>„%1” már játszott itt ezzel. Ha te voltál, nyomd meg újra az „Indulás” gombot! Ha nem, írd a nevedhez a vezetékneved első betűjét!</translation>
    </message>
    <message>
        <source>Try %1. That letter is often in words like this.</source>
        <translation>Próbáld ezt: %1. Ez a betű gyakori az ilyen szavakban.</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>%n válaszod van.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>No fonts are installed, so nothing can be written.</source>
        <translation>Nincs telepítve betűtípus, így semmit sem lehet kiírni.</translation>
    </message>
    <message numerus="yes">
        <source>These rules give only %n different puzzle(s). Ask for fewer.</source>
        <translation>
            <numerusform>Ezekkel a szabályokkal csak %n különböző rejtvény van. Kérj kevesebbet!</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the words fits these rules.</source>
        <translation>Egy szó sem illik ezekhez a szabályokhoz.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>A lapon csak %n szó van, mert nincs több.</numerusform>
        </translation>
    </message>
    <message>
        <source>These do not fit in a word search: %1</source>
        <translation>Ezek nem férnek a szókeresőbe: %1</translation>
    </message>
    <message>
        <source>Some characters would print as boxes, since no font on this computer has them: %1. Install a font that does.</source>
        <translation>Néhány karakter helyén négyzet lenne, mert a gép egyik betűtípusában sincsenek meg: %1. Telepíts olyat, amelyikben megvannak.</translation>
    </message>
</context>
<context>
    <name>WorksheetsController</name>
    <message>
        <source>This shows the words of the list.</source>
        <translation>Ez megmutatja a lista szavait.</translation>
    </message>
    <message>
        <source>This shows earlier worksheets, with their words.</source>
        <translation>Ez megmutatja a korábbi feladatlapokat a szavaikkal együtt.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::AppearanceController</name>
    <message>
        <source>Light or dark</source>
        <translation>Világos vagy sötét</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>A rendszer szerint</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Világos</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sötét</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Akasztófa</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Virág</translation>
    </message>
    <message>
        <source>Shapes on pegs</source>
        <extracomment>An option: each colour of peg gets a shape of its own, such as a star or a heart</extracomment>
        <translation>Formák a színekhez</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animáció</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::BackupController</name>
    <message>
        <source>Guesswork backup %1</source>
        <extracomment>The name offered for a file. %1 is a date.</extracomment>
        <translation>Guesswork-mentés %1</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Biztonsági mentés mindenről</translation>
    </message>
    <message>
        <source>The backup is made</source>
        <translation>A mentés elkészült</translation>
    </message>
    <message>
        <source>“%1” holds your classes, lists, games, stars and settings. Keep it away from this computer.</source>
        <translation>Az osztályaid, listáid, játékaid, csillagaid és beállításaid ebben vannak: „%1”. Ne ezen a gépen őrizd.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Ez nem sikerült</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Mentés visszaállítása</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Biztonsági mentések</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>A mentés visszaállítva</translation>
    </message>
    <message>
        <source>There is a good copy from %1. It brings back your classes as they were then.</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Van egy ép másolat (%1). Az osztályaidat az akkori állapotukban hozza vissza.</translation>
    </message>
    <message>
        <source>Your records were damaged</source>
        <translation>A nyilvántartásod megsérült</translation>
    </message>
    <message>
        <source>Use the copy</source>
        <translation>A másolatot kérem</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Folytatom nélküle</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::BookKeeper</name>
    <message>
        <source>The marks could not be read: %1</source>
        <translation>Az eredményeket nem sikerült beolvasni: %1</translation>
    </message>
    <message>
        <source>The mark book could not be changed: %1</source>
        <translation>A naplót nem sikerült módosítani: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <extracomment>%1 is the sentence that told of what was done</extracomment>
        <translation>Visszavonva: %1</translation>
    </message>
    <message>
        <source>That cannot be fully undone, since the book has changed again.</source>
        <translation>Ezt nem lehet teljesen visszavonni, mert a napló azóta megváltozott.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::ClassroomController</name>
    <message>
        <source>Name of the class</source>
        <translation>Az osztály neve</translation>
    </message>
    <message>
        <source>Each class has its own teams, its own scores and its own place in each list.</source>
        <translation>Minden osztálynak saját csapatai és pontjai vannak, és minden listában máshol tarthat.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Törlöd ezt: „%1”?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Maradjon</translation>
    </message>
    <message>
        <source>Its pupils and their marks, its teams and its places in the lists are deleted for good, from Guesswork’s daily copies too. The lists stay.</source>
        <translation>Végleg törlődnek a tanulói és az eredményeik, a csapatai és az, hogy hol tart a listákban, a Guesswork napi másolataiból is. A listák megmaradnak.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::Desktop</name>
    <message>
        <source>Your homework could not be saved. If you leave now, your last moves are lost.</source>
        <translation>A házi feladatot nem sikerült menteni. Ha most kilépsz, az utolsó lépéseid elvesznek.</translation>
    </message>
    <message>
        <source>Your classes and your places in lists could not be saved.</source>
        <translation>Nem sikerült menteni az osztályaidat, és azt, hogy hol tartasz a listákban.</translation>
    </message>
    <message>
        <source>A game is not finished yet, and it could not be saved.</source>
        <translation>Egy játék még nem ért véget, és nem sikerült elmenteni.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::FileOpener</name>
    <message>
        <source>Open a word list or homework</source>
        <translation>Szólista vagy házi feladat megnyitása</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Kihagyva: %L1.</translation>
    </message>
    <message>
        <source>You can play this list now</source>
        <translation>Most játszhatsz ezzel a listával</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Ez nem sikerült</translation>
    </message>
    <message>
        <source>The preview shows all the words. Open it from “My own words” when the class cannot see.</source>
        <translation>Az előnézet minden szót megmutat. Akkor nyisd meg a „Saját szavaim” menüből, amikor az osztály nem látja.</translation>
    </message>
    <message>
        <source>This file can be read in more than one way.</source>
        <translation>Ez a fájl többféleképpen is olvasható.</translation>
    </message>
    <message>
        <source>Please check this list</source>
        <translation>Ellenőrizd ezt a listát</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::HomeworkController</name>
    <message>
        <source>That did not work</source>
        <translation>Ez nem sikerült</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Indulás</translation>
    </message>
    <message>
        <source>Your earlier moves could not be read, so this homework starts again.</source>
        <translation>A korábbi lépéseid nem olvashatók, ezért a házi feladat elölről kezdődik.</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Az igazolás mentése</translation>
    </message>
    <message>
        <source>Saved as “%1”. Send that file to your teacher.</source>
        <translation>Mentve: „%1”. Küldd el ezt a fájlt a tanárodnak!</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Nem sikerült írni a fájlt: %1</translation>
    </message>
    <message>
        <source>This shows a pupil’s marks.</source>
        <translation>Egy tanuló eredményei fognak látszani.</translation>
    </message>
    <message>
        <source>There is no homework left to finish.</source>
        <translation>Nincs több befejezetlen házi feladat.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::ListPlayer</name>
    <message>
        <source>This list could not be read. Open its file again.</source>
        <translation>Ezt a listát nem sikerült beolvasni. Nyisd meg újra a fájlját.</translation>
    </message>
    <message>
        <source>The list could not be kept: %1</source>
        <translation>Nem sikerült menteni a listát: %1</translation>
    </message>
    <message>
        <source>The list is kept</source>
        <translation>A lista elmentve</translation>
    </message>
    <message>
        <source>You will find “%1” under “My lists”.</source>
        <translation>A „Listáim” között találod: „%1”.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Ez nem sikerült</translation>
    </message>
    <message>
        <source>You can play this list now</source>
        <translation>Most játszhatsz ezzel a listával</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MarkBookController</name>
    <message>
        <source>That did not work</source>
        <translation>Ez nem sikerült</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Nehéz szavak</translation>
    </message>
    <message>
        <source>Open receipts, mail or homework</source>
        <translation>Igazolások, levelek vagy házi feladat megnyitása</translation>
    </message>
    <message>
        <source>To see which could not be marked, paste them again on the Classroom page.</source>
        <translation>Ha látni szeretnéd, melyeket nem sikerült kijavítani, illeszd be őket újra a Tanterem oldalon!</translation>
    </message>
    <message>
        <source>Others that could not be marked: %1.</source>
        <translation>További ki nem javítható: %1.</translation>
    </message>
    <message>
        <source>Not everything could be marked</source>
        <translation>Nem sikerült mindent kijavítani</translation>
    </message>
    <message>
        <source>The class now has these hard words in place of its earlier ones.</source>
        <translation>Az osztály most ezeket a nehéz szavakat kapja a korábbiak helyett.</translation>
    </message>
    <message>
        <source>To go back, choose the earlier ones under “Words” on the Classroom page.</source>
        <translation>A korábbiakat a Tanterem oldalon, a „Szavak” alatt választhatod ki újra.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer on the Classroom page.</source>
        <translation>
            <numerusform>%n igazolás vár a válaszodra a Tanterem oldalon.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::Menus</name>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>A rendszer szerint</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MyLists</name>
    <message>
        <source>The list could not be kept: %1</source>
        <translation>Nem sikerült menteni a listát: %1</translation>
    </message>
    <message>
        <source>Both lists are kept</source>
        <translation>Mindkét lista megmaradt</translation>
    </message>
    <message>
        <source>This list was changed in another window while you were editing it. Yours is now called “%1”.</source>
        <translation>Ezt a listát szerkesztés közben egy másik ablakban módosították. A tiéd új neve: „%1”.</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Nem sikerült írni a fájlt: %1</translation>
    </message>
    <message>
        <source>This list has been changed in another window, so it was not deleted.</source>
        <translation>Ezt a listát egy másik ablakban módosították, ezért a törlés elmaradt.</translation>
    </message>
    <message>
        <source>Export a list</source>
        <translation>Lista exportálása</translation>
    </message>
    <message>
        <source>Guesswork list, with pictures</source>
        <translation>Guesswork-lista képekkel</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportálva ide: %1</translation>
    </message>
    <message>
        <source>This kind of file leaves out the pictures.</source>
        <translation>Ebből a fájltípusból kimaradnak a képek.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::StorageNotices</name>
    <message>
        <source>Some settings could not be read. The old file is kept here:</source>
        <translation>Néhány beállítás nem olvasható. A régi fájl itt maradt meg:</translation>
    </message>
    <message>
        <source>Your last games need a newer Guesswork. They stay as they are, here:</source>
        <translation>A legutóbbi játékokhoz újabb Guesswork kell. Érintetlenül itt maradnak:</translation>
    </message>
    <message>
        <source>The saved games could not be read. They stay as they are, here:</source>
        <translation>A mentett játékok nem olvashatók. Érintetlenül itt maradnak:</translation>
    </message>
    <message>
        <source>Guesswork cannot save just now. You can go on playing.</source>
        <translation>A Guesswork most nem tud menteni. Nyugodtan játssz tovább!</translation>
    </message>
    <message>
        <source>Some saved games were damaged, so they start again. The old file is kept here:</source>
        <translation>Néhány mentett játék megsérült, ezért újrakezdődik. A régi fájl itt maradt meg:</translation>
    </message>
    <message>
        <source>Your word list could not be read. Open it again to play it.</source>
        <translation>A szólistádat nem sikerült beolvasni. Nyisd meg újra, ha játszani szeretnél vele.</translation>
    </message>
    <message>
        <source>Your records of classes, lists and homework were damaged. The old file is kept here:</source>
        <translation>Az osztályok, listák és házi feladatok nyilvántartása megsérült. A régi fájl itt maradt meg:</translation>
    </message>
    <message>
        <source>Your classes need a newer Guesswork, so this one cannot show or save any. They stay as they are, here:</source>
        <translation>Az osztályaidhoz újabb Guesswork kell, ez nem tudja megmutatni vagy menteni őket. Itt maradnak meg:</translation>
    </message>
    <message>
        <source>Your classes could not be read just now. They stay as they are, here:</source>
        <translation>Az osztályaidat most nem sikerült beolvasni. Itt maradnak meg:</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::TeachingController</name>
    <message>
        <source>This shows all the words, with those that were not found.</source>
        <translation>Minden szó látszani fog, azok is, amelyeket nem találtak ki.</translation>
    </message>
    <message>
        <source>%1: hard words</source>
        <extracomment>The name of a new list. %1 is that of the old one.</extracomment>
        <translation>%1: nehéz szavak</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::WordsMenu</name>
    <message>
        <source>Guesswork’s own words</source>
        <translation>Beépített szavak</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>A szavak nyelve</translation>
    </message>
    <message>
        <source>My own words</source>
        <translation>Saját szavaim</translation>
    </message>
    <message>
        <source>Letters like %1 are one tile</source>
        <extracomment>%1 is a letter that is written with two characters, such as CS</extracomment>
        <translation>A többjegyű betűk (%1) egy mezőben</translation>
    </message>
    <message>
        <source>Preview “%1”…</source>
        <translation>„%1” előnézete…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Actions</name>
    <message>
        <source>How to play</source>
        <translation>Így játssz</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Back to my last game</source>
        <translation>Vissza az előző játékhoz</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Súgás</translation>
    </message>
    <message>
        <source>Show working</source>
        <translation>Magyarázat</translation>
    </message>
    <message>
        <source>Small letters: a b c</source>
        <translation>Kisbetűk: a b c</translation>
    </message>
    <message>
        <source>Always show the clue</source>
        <translation>A meghatározás mindig látsszon</translation>
    </message>
    <message>
        <source>Confirm each row</source>
        <translation>Minden sor jóváhagyása</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A verb: show it full screen, to a class</extracomment>
        <translation>Vetítés</translation>
    </message>
    <message>
        <source>Teacher’s window</source>
        <translation>Tanári ablak</translation>
    </message>
    <message>
        <source>Show this game’s code…</source>
        <translation>Mutasd a játékkódot…</translation>
    </message>
    <message>
        <source>Enter a game code…</source>
        <translation>Játékkód beírása…</translation>
    </message>
    <message>
        <source>Weigh a guess…</source>
        <translation>Tipp mérlegelése…</translation>
    </message>
    <message>
        <source>Compare strategies…</source>
        <translation>Stratégiák összevetése…</translation>
    </message>
    <message>
        <source>Play in teams…</source>
        <translation>Csapatjáték…</translation>
    </message>
    <message>
        <source>Final scores…</source>
        <translation>Végeredmény…</translation>
    </message>
    <message>
        <source>Bring the points back</source>
        <translation>Pontok visszaállítása</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Új osztály…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Átnevezés…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Feladatlapok…</translation>
    </message>
    <message>
        <source>Set homework…</source>
        <translation>Házi feladat kiadása…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Biztonsági mentés…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Visszaállítás…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Fájl megnyitása…</translation>
    </message>
    <message>
        <source>Type or paste a list…</source>
        <translation>Lista beírása vagy beillesztése…</translation>
    </message>
    <message>
        <source>My lists…</source>
        <translation>Listáim…</translation>
    </message>
    <message>
        <source>Keep this list</source>
        <translation>A lista megtartása</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Statisztika…</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>Paste receipts</source>
        <translation>Igazolások beillesztése</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::AnswerCard</name>
    <message>
        <source>Place %1</source>
        <translation>%1. hely</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>I found your word!</source>
        <translation>Kitaláltam a szavadat!</translation>
    </message>
    <message>
        <source>You win! I could not find it.</source>
        <translation>Te nyertél! Nem találtam ki.</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Rövidebb</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Hosszabb</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Még egyet</translation>
    </message>
    <message>
        <source>Does your word have the letter %1?</source>
        <translation>Van a szavadban %1 betű?</translation>
    </message>
    <message>
        <source>No, it does not</source>
        <translation>Nincs benne</translation>
    </message>
    <message>
        <source>Yes, right there</source>
        <translation>Igen, itt van</translation>
    </message>
    <message>
        <source>Place %1: %2.</source>
        <translation>%1. hely: %2. {1:?}</translation>
    </message>
    <message>
        <source>Place %1 is empty.</source>
        <translation>%1. hely: üres.</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Szó hozzáadása</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Cell</name>
    <message>
        <source>Place %1: %2</source>
        <translation>%1. hely: %2</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, ismétlődik</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, kihúzva</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>rejtett</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>üres</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CertificateDialog</name>
    <message>
        <source>My certificate</source>
        <translation>Az oklevelem</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papír</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ClassroomPage</name>
    <message>
        <source>No class</source>
        <translation>Osztály nélkül</translation>
    </message>
    <message>
        <source>Make a class, or play without one. Each class keeps its own games, words and teams.</source>
        <translation>Hozz létre egy osztályt, vagy játssz anélkül. Minden osztálynak saját játékai, szavai és csapatai vannak.</translation>
    </message>
    <message>
        <source>Choose the words, and play in teams if you like.</source>
        <translation>Válaszd ki a szavakat, és ha szeretnéd, indíts csapatjátékot.</translation>
    </message>
    <message>
        <source>Start the lesson, and press “Present” to fill the screen.</source>
        <translation>Kezdd el az órát, és a teljes képernyőhöz nyomd meg a „Vetítés” gombot.</translation>
    </message>
    <message>
        <source>Press “Back up…” now and then, and keep that file somewhere else.</source>
        <translation>Időnként nyomd meg a „Biztonsági mentés…” gombot, és a fájlt őrizd máshol.</translation>
    </message>
    <message>
        <source>Keyboard: F5 presents, and in a lesson F6 opens a window that only you see.</source>
        <translation>Billentyűzet: az F5 vetít, óra közben pedig az F6 egy csak neked szóló ablakot nyit.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Osztályok</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Tanóra</translation>
    </message>
    <message>
        <source>Lesson with %1</source>
        <translation>Tanóra: %1</translation>
    </message>
    <message>
        <source>%1, word %2 of %3</source>
        <extracomment>%1 is the name of a word list</extracomment>
        <translation>%1, %2. szó (összesen %3)</translation>
    </message>
    <message>
        <source>Guesswork’s own words</source>
        <translation>Beépített szavak</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Szavak</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Kezdődjön az óra</translation>
    </message>
    <message>
        <source>No teams: the class plays together.</source>
        <translation>Nincsenek csapatok: az osztály együtt játszik.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Tanterem</translation>
    </message>
    <message>
        <source>Choose a class, and press “%1”.</source>
        <translation>Válassz osztályt, és nyomd meg ezt: „%1”.</translation>
    </message>
    <message>
        <source>Set homework, and paste the receipts that your pupils send. The marks are kept for you.</source>
        <translation>Adj ki házi feladatot, és illeszd be a tanulók igazolásait. Az eredmények megmaradnak.</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Tanulók…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CoachPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>Point at a finished row to see what its marks mean.</source>
        <translation>Mutass egy kész sorra, hogy lásd, mit jelentenek a jelei!</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Magyarázat</translation>
    </message>
    <message>
        <source>Suggest a guess</source>
        <translation>Ajánlj tippet</translation>
    </message>
    <message>
        <source>No code fits these marks.</source>
        <translation>Egy kód sem illik ezekhez a jelekhez.</translation>
    </message>
    <message>
        <source>Codes left: %L1</source>
        <translation>Megmaradt kódok: %L1</translation>
    </message>
    <message>
        <source>Codes left after each answer</source>
        <translation>Melyik jel után mi marad</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Az első játékod</translation>
    </message>
    <message>
        <source>What the marks mean</source>
        <translation>Mit jelentenek a jelek?</translation>
    </message>
    <message>
        <source>Show the codes</source>
        <translation>Mutasd a kódokat</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Súgj egyet</translation>
    </message>
    <message>
        <source>Are my notes right so far?</source>
        <translation>Jók eddig a jegyzeteim?</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Súgás bezárása</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CodesLeftTable</name>
    <message>
        <source>It was the secret.</source>
        <translation>Ez volt a titok.</translation>
    </message>
    <message>
        <source>Codes left: usually %1, this time %L2.</source>
        <translation>Megmaradó kódok: általában %1, most %L2.</translation>
    </message>
    <message>
        <source>A better guess was %1.</source>
        <translation>Jobb lett volna: %1.</translation>
    </message>
    <message>
        <source>This time</source>
        <extracomment>This and the next four are in a table, and must be very short</extracomment>
        <translation>Most</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Általában</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Ennyi kód marad</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Jobb</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tiéd</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Curtain</name>
    <message>
        <source>%1, look away!</source>
        <translation>%1, ne nézz ide!</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 következik</translation>
    </message>
    <message>
        <source>%1 is going to enter a secret.</source>
        <translation>%1 most megad egy titkot.</translation>
    </message>
    <message>
        <source>%1 is going to enter a word.</source>
        <translation>%1 most beír egy szót.</translation>
    </message>
    <message>
        <source>The secret is hidden. You can look now.</source>
        <translation>A titok el van rejtve. Most már idenézhetsz.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Senki sem néz ide</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Kezdhetjük</translation>
    </message>
    <message>
        <source>Press “%1” to go on.</source>
        <translation>A folytatáshoz nyomd meg ezt: „%1”.</translation>
    </message>
    <message>
        <source>The secret is hidden</source>
        <translation>A titok el van rejtve</translation>
    </message>
    <message>
        <source>%1, once you hand over, you cannot change it.</source>
        <translation>%1, ha átadod, már nem változtathatsz rajta.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Átadom</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::DailyRow</name>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játszom</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Csillagok: háromból %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Dialog</name>
    <message>
        <source>That name is taken.</source>
        <translation>Ez a név már foglalt.</translation>
    </message>
    <message>
        <source>The class can see this screen</source>
        <translation>Ezt a képernyőt az osztály is látja</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>Mégis megnézem</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Most ne</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::DraftModel</name>
    <message>
        <source>Word</source>
        <translation>Szó</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Meghatározás</translation>
    </message>
    <message>
        <source>Why it is skipped</source>
        <translation>Miért marad ki</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EarlierSheetsDialog</name>
    <message>
        <source>Earlier sheets</source>
        <translation>Korábbi lapok</translation>
    </message>
    <message>
        <source>Forget this sheet…</source>
        <translation>Lap törlése…</translation>
    </message>
    <message>
        <source>The sheets that you print or save will be here.</source>
        <translation>Itt lesznek a lapok, amelyeket kinyomtatsz vagy elmentesz.</translation>
    </message>
    <message>
        <source>Forget this sheet?</source>
        <translation>Törlöd ezt a lapot?</translation>
    </message>
    <message>
        <source>You will not be able to print it or its answer key from here.</source>
        <translation>Innen többé sem a lapot, sem a megoldókulcsát nem tudod kinyomtatni.</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Megtartás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EndlessCard</name>
    <message>
        <source>More puzzles</source>
        <translation>További rejtvények</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <extracomment>How many puzzles. Keep it short.</extracomment>
        <translation>
            <numerusform>%n kész</numerusform>
        </translation>
    </message>
    <message>
        <source>One that suits me</source>
        <translation>Egy nekem valót</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EnterCodeDialog</name>
    <message>
        <source>Type the code first.</source>
        <translation>Előbb írd be a kódot!</translation>
    </message>
    <message>
        <source>No code has “%1” in it. Look at the code again.</source>
        <translation>Ilyen nincs a kódokban: „%1”. Nézd meg újra a kódot!</translation>
    </message>
    <message>
        <source>This code needs a newer version of Guesswork.</source>
        <translation>Ehhez a kódhoz a Guesswork újabb változata kell.</translation>
    </message>
    <message>
        <source>That is not quite right. Check each character, and their order.</source>
        <translation>Valami nem stimmel. Nézd át a karaktereket és a sorrendjüket!</translation>
    </message>
    <message>
        <source>Enter a game code</source>
        <translation>Játékkód beírása</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Játékkód</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játszom</translation>
    </message>
    <message>
        <source>Everyone with the same code gets the same secret.</source>
        <translation>Ugyanazzal a kóddal mindenki ugyanazt a titkot kapja.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Szó</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Meghatározás (nem kötelező)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>A suggested picture. Click to add it.</source>
        <translation>Javasolt kép. Kattints rá, ha kéred.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Mezők</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EntriesView</name>
    <message>
        <source>This list has no room for more pictures.</source>
        <translation>Ebbe a listába nem fér több kép.</translation>
    </message>
    <message>
        <source>Other files that were left out: %1.</source>
        <translation>További kihagyott fájlok: %1.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Gallows</name>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>Szívek: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GamePage</name>
    <message>
        <source>Your turn, %1!</source>
        <translation>Ez a csapat jön: %1!</translation>
    </message>
    <message>
        <source>Enter the secret again</source>
        <translation>Újra megadom a titkot</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Titok</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Egy lépés vissza</translation>
    </message>
    <message>
        <source>The trail</source>
        <translation>Az ösvény</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GroupsChart</name>
    <message>
        <source>Codes left: %L1</source>
        <translation>Megmaradt kódok: %L1</translation>
    </message>
    <message>
        <source>Codes left for each of the marks</source>
        <translation>Megmaradó kódok jelek szerint</translation>
    </message>
    <message numerus="yes">
        <source>%n more group(s), none larger</source>
        <translation>
            <numerusform>még %n csoport, egyik sem nagyobb</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HangmanPage</name>
    <message>
        <source>All topics</source>
        <translation>Minden téma</translation>
    </message>
    <message>
        <source>A word from %1</source>
        <translation>%1 szava</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Következő szó</translation>
    </message>
    <message>
        <source>Press “Next word” when you are ready.</source>
        <translation>Ha készen állsz, nyomd meg a „Következő szó” gombot!</translation>
    </message>
    <message>
        <source>That was the last word. You found %L1 of %L2.</source>
        <translation>Ez volt az utolsó szó. %L2 szóból ennyit találtál ki: %L1.</translation>
    </message>
    <message>
        <source>Change the word. %1</source>
        <translation>Változtass a szón! %1</translation>
    </message>
    <message>
        <source>%1, look away! %2, type or click a word of six letters.</source>
        <translation>%1, fordulj el! %2, írj be vagy rakj ki egy hatbetűs szót!</translation>
    </message>
    <message>
        <source>%1, look away! %2, type or click a word or a phrase.</source>
        <translation>%1, fordulj el! %2, írj be vagy rakj ki egy szót vagy kifejezést!</translation>
    </message>
    <message>
        <source>Not all these words have six letters, so Classic rules apply. Click a letter.</source>
        <translation>Itt nem minden szó hatbetűs, ezért a klasszikus szabályokkal játszunk. Kattints egy betűre!</translation>
    </message>
    <message>
        <source>%1, your turn: click a letter that might be in the word.</source>
        <translation>%1, te jössz: kattints egy betűre, amely benne lehet a szóban!</translation>
    </message>
    <message>
        <source>Click a letter that might be in the word.</source>
        <translation>Kattints egy betűre, amely benne lehet a szóban!</translation>
    </message>
    <message>
        <source>Classic, with more or fewer misses</source>
        <translation>Klasszikus, több vagy kevesebb hibával</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n hiba</numerusform>
        </translation>
    </message>
    <message>
        <source>Click each place where my letter stands, then answer.</source>
        <translation>Kattints minden helyre, ahol a betűm szerepel, aztán válaszolj!</translation>
    </message>
    <message numerus="yes">
        <source>Think of a word with %n letter(s).</source>
        <translation>
            <numerusform>Gondolj egy %n betűs szóra!</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>I will change my word to dodge your letters, but I never lie. Click a letter.</source>
        <translation>Cserélgetem a szavamat, hogy kikerüljem a betűidet, de sosem hazudok. Kattints egy betűre!</translation>
    </message>
    <message>
        <source>Word board</source>
        <translation>Szótábla</translation>
    </message>
    <message>
        <source>Think of a word</source>
        <translation>Gondolj egy szóra</translation>
    </message>
    <message>
        <source>%1, think of a word</source>
        <translation>%1, gondolj egy szóra</translation>
    </message>
    <message>
        <source>Let the class guess</source>
        <translation>Tippeljen az osztály</translation>
    </message>
    <message>
        <source>Hand over to %1</source>
        <translation>Átadom, %1 jön</translation>
    </message>
    <message>
        <source>Type a word of six letters.</source>
        <translation>Írj be egy hatbetűs szót!</translation>
    </message>
    <message>
        <source>Type a word or a phrase.</source>
        <translation>Írj be egy szót vagy kifejezést!</translation>
    </message>
    <message>
        <source>Start this list again</source>
        <translation>A lista újrakezdése</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Könnyű szavak</translation>
    </message>
    <message>
        <source>Easy: %1</source>
        <extracomment>%1 is a topic, such as Animals</extracomment>
        <translation>Könnyű: %1</translation>
    </message>
    <message>
        <source>Easy words, with pictures</source>
        <translation>Könnyű szavak képekkel</translation>
    </message>
    <message>
        <source>Let the computer guess</source>
        <translation>Tippeljen a gép</translation>
    </message>
    <message>
        <source>My dictionary does not have this. Check the spelling, or use it anyway.</source>
        <translation>Ez nincs benne a szótáramban. Nézd meg, jól írtad-e, vagy használd így.</translation>
    </message>
    <message>
        <source>I cannot see your word. Press the blue button to play my letter.</source>
        <translation>Nem látom a szavadat. Nyomd meg a kék gombot, és megjátszom a betűmet!</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Hogy sikerült?</translation>
    </message>
    <message>
        <source>Press the blue button.</source>
        <translation>Nyomd meg a kék gombot!</translation>
    </message>
    <message>
        <source>No, it is not “%1”.</source>
        <translation>Nem ez az: „%1”.</translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation>Meghatározás</translation>
    </message>
    <message>
        <source>Not in my dictionary</source>
        <translation>Nincs a szótáramban</translation>
    </message>
    <message>
        <source>Take care: my dictionary does not have this word. Click a letter.</source>
        <translation>Vigyázz: ez a szó nincs a szótáramban. Kattints egy betűre!</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HardWordsDialog</name>
    <message>
        <source>not found</source>
        <translation>nem lett meg</translation>
    </message>
    <message>
        <source>no misses</source>
        <translation>hiba nélkül</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>hibák: %1</translation>
    </message>
    <message>
        <source>The words, hardest first</source>
        <translation>A szavak, elöl a legnehezebbek</translation>
    </message>
    <message>
        <source>Tick the words that need more practice.</source>
        <translation>Jelöld be, mely szavakat kell még gyakorolni!</translation>
    </message>
    <message>
        <source>Play them again</source>
        <translation>Újra ezekkel</translation>
    </message>
    <message>
        <source>Keep them as a list…</source>
        <translation>Mentés listaként…</translation>
    </message>
    <message>
        <source>Print them…</source>
        <translation>Nyomtatás…</translation>
    </message>
    <message>
        <source>Whole list again</source>
        <translation>Újra az egész lista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Így játssz</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Értem</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ImportDialog</name>
    <message>
        <source>Words from a file</source>
        <translation>Szavak fájlból</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játszom</translation>
    </message>
    <message>
        <source>Words to play</source>
        <translation>Játszható szavak</translation>
    </message>
    <message>
        <source>Keep it in my lists</source>
        <translation>Mentés a listáim közé</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Szavak</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódolás</translation>
    </message>
    <message>
        <source>Unicode, or as the file says</source>
        <translation>Unicode, vagy a fájl szerint</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Nyugat-európai</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Közép-európai</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirill</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Görög</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Beolvasás…</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>%1. oszlop: %2</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Minden cella</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) to play.</source>
        <translation>
            <numerusform>%Ln játszható szó.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Kihagyva: %L1.</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Az első sor fejléc</translation>
    </message>
    <message>
        <source>Swap words and clues</source>
        <translation>Szó és meghatározás cseréje</translation>
    </message>
    <message>
        <source>Clues in</source>
        <translation>Meghatározások</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Munkalap</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>Nincs meghatározás</translation>
    </message>
    <message>
        <source>Tick a word to play it, or double-click to mend it.</source>
        <translation>Pipáld ki, amit játszanál, vagy javítsd dupla kattintással.</translation>
    </message>
    <message>
        <source>Not every column is used.</source>
        <translation>Néhány oszlop kimarad.</translation>
    </message>
    <message>
        <source>This file has other sheets too.</source>
        <translation>A fájlban más munkalap is van.</translation>
    </message>
    <message>
        <source>Hidden rows are left out.</source>
        <translation>A rejtett sorok kimaradnak.</translation>
    </message>
    <message>
        <source>Hidden columns are left out.</source>
        <translation>A rejtett oszlopok kimaradnak.</translation>
    </message>
    <message>
        <source>Cells that show an error are left out.</source>
        <translation>A hibát mutató cellák kimaradnak.</translation>
    </message>
    <message>
        <source>Words end</source>
        <translation>A szó vége</translation>
    </message>
    <message>
        <source>Other ways to read it…</source>
        <translation>Más beolvasási módok…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LandStrip</name>
    <message>
        <source>The lands of the trail</source>
        <translation>Az ösvény tájai</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LandView</name>
    <message>
        <source>My certificate…</source>
        <translation>Az oklevelem…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LetterKey</name>
    <message>
        <source>Take back</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>space</source>
        <translation>szóköz</translation>
    </message>
    <message>
        <source>%1, in the word</source>
        <translation>%1, benne van a szóban</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, nincs benne a szóban</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LetterKeys</name>
    <message>
        <source>Letters</source>
        <extracomment>What a screen reader calls the keys of the alphabet</extracomment>
        <translation>Betűk</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ListEditor</name>
    <message>
        <source>My own words</source>
        <translation>Saját szavaim</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Saját listám</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Szavak és meghatározások</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Beillesztés</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>Szó törlése</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Keep and play</source>
        <translation>Mentés és játék</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Type a word and press Enter, or paste a whole list, from a spreadsheet too.</source>
        <translation>Írj be egy szót, és nyomj Entert, vagy illessz be egy egész listát, akár táblázatból is.</translation>
    </message>
    <message>
        <source>Add at least one word that can be played.</source>
        <translation>Adj meg legalább egy játszható szót!</translation>
    </message>
    <message>
        <source>Give up your changes?</source>
        <translation>Eldobod a változtatásokat?</translation>
    </message>
    <message>
        <source>They have not been kept.</source>
        <translation>Még nincsenek elmentve.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Eldobom</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Folytatom</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Kép hozzáadása…</translation>
    </message>
    <message>
        <source>Drop a picture on a word to make it the clue.</source>
        <translation>Húzz egy képet a szóra, és az lesz a meghatározása.</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Válassz képet</translation>
    </message>
    <message numerus="yes">
        <source>Add %n suggested picture(s)</source>
        <translation>
            <numerusform>%n javasolt kép hozzáadása</numerusform>
        </translation>
    </message>
    <message>
        <source>If a coloured tile is really two letters, click it.</source>
        <translation>Ha egy színes mező valójában két betű, kattints rá.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MainWindow</name>
    <message>
        <source>Leave Guesswork?</source>
        <translation>Kilépsz a Guesswork programból?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Kilépek</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Még játszom</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkBookPanel</name>
    <message>
        <source>Click a mark to see how it was played.</source>
        <translation>Kattints egy eredményre, és megnézheted, hogyan játszották.</translation>
    </message>
    <message>
        <source>When the receipts come, paste them or drop their files here.</source>
        <translation>Ha megjönnek az igazolások, illeszd be őket, vagy húzd ide a fájljaikat.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Házi feladat</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Megnyitás…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportálás…</translation>
    </message>
    <message>
        <source>Show the marks</source>
        <translation>Eredmények mutatása</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Eredmények</translation>
    </message>
    <message>
        <source>Set the homework, and send that one file to your pupils.</source>
        <translation>Add ki a házi feladatot, és küldd el ezt az egy fájlt a tanulóknak.</translation>
    </message>
    <message>
        <source>Each pupil plays it, and sends you a short receipt.</source>
        <translation>Minden tanuló végigjátssza, és küld neked egy rövid igazolást.</translation>
    </message>
    <message>
        <source>Paste the receipts in, and they are marked for you.</source>
        <translation>Illeszd be az igazolásokat, és a program kijavítja őket.</translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <extracomment>After a question: so many other questions wait</extracomment>
        <translation>
            <numerusform>(még %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Valaki más</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for homework that was set elsewhere.</source>
        <translation>
            <numerusform>%n igazolás máshol kiadott házi feladatra vár.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open its file…</source>
        <translation>Fájl megnyitása…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Egyéb</translation>
    </message>
    <message>
        <source>Hardest in %1: %2</source>
        <extracomment>%1 is the title of homework</extracomment>
        <translation>A legnehezebbek (%1): %2</translation>
    </message>
    <message>
        <source>Hardest for %1: %2</source>
        <translation>%1 nehéz szavai: %2</translation>
    </message>
    <message>
        <source>Use in the lesson</source>
        <translation>Vegyük az órán</translation>
    </message>
    <message>
        <source>Set again…</source>
        <translation>Újra feladom…</translation>
    </message>
    <message>
        <source>Remove these receipts</source>
        <translation>Ezeknek az igazolásoknak a törlése</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>Új tanuló</translation>
    </message>
    <message>
        <source>Remove the receipt</source>
        <translation>Igazolás törlése</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer.</source>
        <translation>
            <numerusform>%n igazolás vár a válaszodra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the pupil</source>
        <translation>Válassz tanulót</translation>
    </message>
    <message>
        <source>Ask me later</source>
        <translation>Később döntöm el</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkKeys</name>
    <message>
        <source>Right place</source>
        <translation>Jó helyen</translation>
    </message>
    <message>
        <source>Wrong place</source>
        <translation>Rossz helyen</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Nincs jel</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Törlés</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksDialog</name>
    <message>
        <source>Replay the game</source>
        <translation>Visszajátszás</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Áthelyezés</translation>
    </message>
    <message>
        <source>Remove the receipt</source>
        <translation>Igazolás törlése</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportálás…</translation>
    </message>
    <message>
        <source>This homework</source>
        <translation>Ez a házi feladat</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Eredmények</translation>
    </message>
    <message>
        <source>%1, again</source>
        <extracomment>A pupil&apos;s second receipt. %1 is their name.</extracomment>
        <translation>%1, újra</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Tanuló</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Sikerült</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Elkezdve</translation>
    </message>
    <message>
        <source>Everyone has handed in.</source>
        <translation>Mindenki beadta.</translation>
    </message>
    <message>
        <source>Not handed in (%1): %2</source>
        <translation>Nem adta be (%1): %2</translation>
    </message>
    <message>
        <source>Receipts that wait for your answer: %1.</source>
        <translation>A válaszodra váró igazolások: %1.</translation>
    </message>
    <message>
        <source>No receipt has come in yet.</source>
        <translation>Még nem érkezett igazolás.</translation>
    </message>
    <message>
        <source>From “%1”, taken in on %2.</source>
        <extracomment>%2 is a date</extracomment>
        <translation>Név: „%1”, beérkezett: %2</translation>
    </message>
    <message>
        <source>Only a pupil’s first receipt counts.</source>
        <translation>Csak a tanuló első igazolása számít.</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>Új tanuló</translation>
    </message>
    <message>
        <source>2×: two starts on that device, under any name.</source>
        <translation>2×: két kezdés azon az eszközön, bármilyen névvel.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksExample</name>
    <message>
        <source>Example</source>
        <translation>Példa</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Titok</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Jelek</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksLegend</name>
    <message>
        <source>Black mark: %1 White mark: %2 %3</source>
        <translation>Fekete jel: %1 Fehér jel: %2 %3</translation>
    </message>
    <message>
        <source>No mark: not in the secret.</source>
        <translation>Nincs jel: nincs a titokban.</translation>
    </message>
    <message>
        <source>It belongs somewhere else.</source>
        <translation>Máshová való.</translation>
    </message>
    <message>
        <source>It is in the right place.</source>
        <translation>Jó helyen van.</translation>
    </message>
    <message>
        <source>One of them is in a wrong place.</source>
        <translation>Az egyik rossz helyen van.</translation>
    </message>
    <message>
        <source>One of them is in the right place.</source>
        <translation>Az egyik jó helyen van.</translation>
    </message>
    <message>
        <source>Fewer marks? The rest have no partner.</source>
        <translation>Kevesebb jel? A többinek nincs párja.</translation>
    </message>
    <message>
        <source>Fewer marks? The rest are out.</source>
        <translation>Kevesebb jel? A többi kiesik.</translation>
    </message>
    <message>
        <source>No mark: this one has no partner.</source>
        <translation>Nincs jel: ennek nincs párja.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksTable</name>
    <message>
        <source>Handed in</source>
        <translation>Beadta</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Eddig</translation>
    </message>
    <message>
        <source>not in</source>
        <extracomment>Short for: not handed in</extracomment>
        <translation>nem adta be</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Under the title of homework: the most that a pupil can get</extracomment>
        <translation>max. %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MatchControls</name>
    <message>
        <source>Give up</source>
        <translation>Feladom</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1. kör (összesen %2)</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1. kör</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <extracomment>%1 is such as &quot;5 points&quot;</extracomment>
        <translation>A tét: %1</translation>
    </message>
    <message>
        <source>That was no word</source>
        <translation>Nincs ilyen szó</translation>
    </message>
    <message>
        <source>Press “Rematch” to play again.</source>
        <translation>Új játékhoz nyomd meg a „Visszavágó” gombot!</translation>
    </message>
    <message>
        <source>A new match…</source>
        <translation>Új mérkőzés…</translation>
    </message>
    <message>
        <source>Our names…</source>
        <translation>Nevek…</translation>
    </message>
    <message>
        <source>Finish, and see who won</source>
        <translation>Vége, lássuk, ki nyert</translation>
    </message>
    <message>
        <source>%1 resigns…</source>
        <extracomment>%1 is a player</extracomment>
        <translation>%1 feladja…</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Feladod ezt a kört?</translation>
    </message>
    <message>
        <source>The guesser gets no points for it.</source>
        <translation>Aki tippel, nem kap érte pontot.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Feladod a mérkőzést?</translation>
    </message>
    <message>
        <source>%1 then wins the match.</source>
        <translation>Akkor %1 nyeri a mérkőzést.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Feladom a mérkőzést</translation>
    </message>
    <message>
        <source>Do you both agree that it was no word?</source>
        <translation>Egyetértetek abban, hogy nincs ilyen szó?</translation>
    </message>
    <message>
        <source>%1 then scores as if they had found it with nothing to spare.</source>
        <translation>Akkor %1 annyi pontot kap, mintha az utolsó szívével találta volna ki.</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Egyetértünk</translation>
    </message>
    <message>
        <source>It was a word</source>
        <translation>Van ilyen szó</translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation>Mérkőzés beállítása</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MatchDialog</name>
    <message>
        <source>Play a match</source>
        <translation>Mérkőzés</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Egy barát</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Mindhárom</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Indulás</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Extra tries</source>
        <translation>Plusz tippek</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Secrets each</source>
        <translation>Titkok fejenként</translation>
    </message>
    <message>
        <source>The players need different names.</source>
        <translation>A két játékosnak más-más név kell.</translation>
    </message>
    <message>
        <source>As long as we like</source>
        <translation>Amíg kedvünk tartja</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoBoard</name>
    <message>
        <source>Copy last row</source>
        <translation>Előző sor újra</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Magyarázat</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Jegyzeteim</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoPage</name>
    <message>
        <source>Digit grid</source>
        <translation>Számrács</translation>
    </message>
    <message>
        <source>Colour board</source>
        <translation>Színes tábla</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>Hide as I type</source>
        <translation>Rejtve írom</translation>
    </message>
    <message>
        <source>Press “Reveal” to see the secret.</source>
        <translation>Nyomd meg a „Felfedem” gombot, hogy lásd a titkot!</translation>
    </message>
    <message>
        <source>Press “Hand over”, and let %1 guess.</source>
        <translation>Nyomd meg az „Átadom” gombot, aztán %1 tippel.</translation>
    </message>
    <message>
        <source>%1, look away! %2, click the digits of your secret.</source>
        <translation>%1, fordulj el! %2, kattints a titkod számjegyeire!</translation>
    </message>
    <message>
        <source>%1, look away! %2, click the colours of your secret.</source>
        <translation>%1, fordulj el! %2, kattints a titkod színeire!</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, te jössz!</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Saját szabályaim…</translation>
    </message>
    <message>
        <source>Press “Hand over”, and I will start guessing.</source>
        <translation>Nyomd meg az „Átadom” gombot, és kezdek tippelni.</translation>
    </message>
    <message>
        <source>Enter a secret for me to find. I will not peek.</source>
        <translation>Adj meg egy titkot, én pedig megfejtem! Nem fogok lesni.</translation>
    </message>
    <message>
        <source>Warn me if a guess cannot be right</source>
        <translation>Szólj, ha a tippem nem lehet a titok</translation>
    </message>
    <message>
        <source>Press “Hand over”, and let the class guess.</source>
        <translation>Nyomd meg az „Átadom” gombot, aztán az osztály tippel.</translation>
    </message>
    <message>
        <source>Enter a secret for the class. Use the keyboard so that nobody sees it.</source>
        <translation>Adj fel egy kódot az osztálynak! Ha begépeled, nehezebb kilesni.</translation>
    </message>
    <message>
        <source>The secret may have repeats.</source>
        <translation>A titokban lehet ismétlés.</translation>
    </message>
    <message>
        <source>The secret has no repeats.</source>
        <translation>A titokban nincs ismétlés.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoRival</name>
    <message>
        <source>I will start with %1.</source>
        <extracomment>%1 is a row of pegs or digits</extracomment>
        <translation>Ezzel kezdem: %1.</translation>
    </message>
    <message>
        <source>I know! It is %1.</source>
        <translation>Tudom már! Ez az: %1.</translation>
    </message>
    <message>
        <source>Next I will try %1.</source>
        <translation>Most ezt próbálom: %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurrá!</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Ez aztán nehéz volt!</translation>
    </message>
    <message>
        <source>Let us look at that row again.</source>
        <translation>Nézzük meg újra azt a sort!</translation>
    </message>
    <message>
        <source>Hmm, no code fits. Shall we check the marks?</source>
        <translation>Hm, egyik kód sem illik. Átnézzük a jeleket?</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MonthCalendar</name>
    <message>
        <source>Calendar</source>
        <translation>Naptár</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Előző hónap</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Következő hónap</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MyListsDialog</name>
    <message>
        <source>My lists</source>
        <translation>Listáim</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játszom</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Szerkesztés…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportálás…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Törlés visszavonása</translation>
    </message>
    <message>
        <source>New list…</source>
        <translation>Új lista…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Fájl megnyitása…</translation>
    </message>
    <message>
        <source>There are no lists yet. Make a new one, or open a file.</source>
        <translation>Még nincs listád. Készíts egy újat, vagy nyiss meg egy fájlt!</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NamesDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kik játszanak?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1. játékos</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NotesGrid</name>
    <message>
        <source>%1 in place %2</source>
        <translation>%1, %2. hely</translation>
    </message>
    <message>
        <source>%1 in the secret</source>
        <translation>%1 a titokban</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: igen</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nem</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Jegyzeteim</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radír</translation>
    </message>
    <message>
        <source>%1, with a red ring</source>
        <translation>%1, piros kerettel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NoticeBar</name>
    <message>
        <source>Got it</source>
        <translation>Értem</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OccasionCard</name>
    <message>
        <source>You walked the whole trail!</source>
        <translation>Végigjártad az ösvényt!</translation>
    </message>
    <message numerus="yes">
        <source>You cracked all %1 codes, and won %n star(s).</source>
        <translation>
            <numerusform>Minden kódot megfejtettél, összesen %1 darabot, és %n csillagot szereztél.</numerusform>
        </translation>
    </message>
    <message>
        <source>My certificate…</source>
        <translation>Az oklevelem…</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Elteszem</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Használom</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Újra megfejtem</translation>
    </message>
    <message>
        <source>Back to the trail</source>
        <translation>Vissza az ösvényre</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OpeningPage</name>
    <message>
        <source>Place %1</source>
        <translation>%1. hely</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>%1. kérdés, összesen %2</translation>
    </message>
    <message>
        <source>The trail</source>
        <translation>Az ösvény</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Kihagyom</translation>
    </message>
    <message>
        <source>Try a puzzle</source>
        <translation>Jöhet egy rejtvény</translation>
    </message>
    <message>
        <source>Back to the trail</source>
        <translation>Vissza az ösvényre</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ügyes vagy!</translation>
    </message>
    <message>
        <source>Try again. %1</source>
        <translation>Próbáld újra! %1</translation>
    </message>
    <message>
        <source>Click your answer.</source>
        <translation>Kattints a válaszodra!</translation>
    </message>
    <message>
        <source>Click your answer, here or on the board.</source>
        <translation>Kattints a válaszodra itt vagy a táblán!</translation>
    </message>
    <message>
        <source>Pip asks a few small questions about a new idea.</source>
        <translation>Pip feltesz néhány apró kérdést egy új ötletről.</translation>
    </message>
    <message>
        <source>Click your answer. A wrong one costs nothing, and Pip shows you why.</source>
        <translation>Kattints a válaszodra! Ha tévedsz, nem baj: Pip megmutatja, miért nem jó.</translation>
    </message>
    <message>
        <source>Keyboard: type a peg’s letter or an answer’s number. Enter goes on.</source>
        <translation>Billentyűzet: írd be a bábu betűjét vagy a válasz sorszámát. Az Enter továbblép.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OpeningStage</name>
    <message>
        <source>Let’s try: %1.</source>
        <translation>Próbáljuk ki: %1.</translation>
    </message>
    <message>
        <source>My secret: %1.</source>
        <translation>A titkom: %1.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>%1. sor: %2.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OverviewPage</name>
    <message>
        <source>Each circle on the trail is a puzzle. Pip waits at your next one, but you may play any.</source>
        <translation>Az ösvényen minden kör egy rejtvény. Pip a következőnél vár, de bármelyiket választhatod.</translation>
    </message>
    <message>
        <source>A land teaches one new idea. Click its signpost, and Pip shows you how.</source>
        <translation>Minden táj egy új ötletet tanít. Kattints a táblára, és Pip megmutatja, hogyan.</translation>
    </message>
    <message>
        <source>The last puzzle of a land opens its chest. What is inside is yours to keep.</source>
        <translation>A táj utolsó rejtvénye kinyitja a ládát. Ami benne van, örökre a tiéd.</translation>
    </message>
    <message>
        <source>The small pictures lead to the other lands.</source>
        <translation>A kis képek a többi tájra visznek.</translation>
    </message>
    <message>
        <source>Keyboard: Enter plays the next puzzle. The left and right arrows go from land to land, and Home goes to Pip.</source>
        <translation>Billentyűzet: az Enter megnyitja a következő rejtvényt. A bal és a jobb nyíl tájat vált, a Home Piphez visz.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Page</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Vetítés vége</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PagePreview</name>
    <message>
        <source>Previous page</source>
        <translation>Előző oldal</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Következő oldal</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Előnézet</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A button that shows a page whole again, after &quot;Enlarge&quot;</extracomment>
        <translation>Kicsinyítés</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Nagyítás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureDialog</name>
    <message>
        <source>Choose a picture</source>
        <translation>Válassz képet</translation>
    </message>
    <message>
        <source>No built-in picture has that name. Try another word, or use a file of your own.</source>
        <translation>Nincs ilyen nevű beépített kép. Próbálj másik szót, vagy használj saját fájlt.</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>Ezt a képet kérem</translation>
    </message>
    <message>
        <source>Built-in pictures</source>
        <translation>Beépített képek</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Keresés név szerint</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Fájlból…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureFiles</name>
    <message>
        <source>Pictures</source>
        <translation>Képek</translation>
    </message>
    <message>
        <source>“%1” is too large. The most megapixels that a picture may have is %2.</source>
        <translation>Túl nagy kép: „%1”. Egy kép legfeljebb %2 megapixeles lehet.</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be read. Use a PNG, JPEG or WebP file.</source>
        <translation>Ez nem olvasható kép: „%1”. Használj PNG-, JPEG- vagy WebP-fájlt.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureView</name>
    <message>
        <source>Picture clue</source>
        <translation>Kép a szóhoz</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Pressable</name>
    <message>
        <source>Opens a menu</source>
        <translation>Menüt nyit</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PupilsDialog</name>
    <message>
        <source>Pupils: %1</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Tanulók: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Átnevezés…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Hozzáadás</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Type or paste names, one on each line</source>
        <translation>Írd vagy illeszd be a neveket, soronként egyet</translation>
    </message>
    <message>
        <source>In the class</source>
        <translation>Az osztályban</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n tanuló</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 names, so none was added.</source>
        <translation>Ez több mint %1 név, ezért egy sem került be.</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>A tanuló neve</translation>
    </message>
    <message>
        <source>Receipts under the old name will still find them.</source>
        <translation>A régi névvel érkező igazolások továbbra is hozzá kerülnek.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Törlöd őt: %1?</translation>
    </message>
    <message>
        <source>Their name, marks and games are deleted for good, from Guesswork’s daily copies too. Backups that you have made still hold them.</source>
        <translation>A neve, az eredményei és a játékai végleg törlődnek, a Guesswork napi másolataiból is. Az általad készített biztonsági mentésekben megmaradnak.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Maradjon</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Törlés folyamatban…</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>„%1” törölve.</translation>
    </message>
    <message>
        <source>Give up the names that you typed?</source>
        <translation>Eldobod a beírt neveket?</translation>
    </message>
    <message>
        <source>They have not been added.</source>
        <translation>Még nincsenek hozzáadva.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Eldobom</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Folytatom</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PuzzlePage</name>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>Még %n válaszod van.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Következő rejtvény</translation>
    </message>
    <message>
        <source>Press “Check” when you are sure.</source>
        <translation>Ha biztos vagy benne, nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>In a puzzle, the guesses have been made for you. Their marks leave only one secret.</source>
        <translation>A rejtvényben a tippek már készen vannak. A jeleik csak egy titkot engednek meg.</translation>
    </message>
    <message>
        <source>Work it out in your notes. Click a box once for a cross, and again for a tick.</source>
        <translation>Dolgozz a jegyzeteidben! Egy kattintás kihúz egy mezőt, a második kipipálja.</translation>
    </message>
    <message>
        <source>Put your answer in the last row, and press “Check”.</source>
        <translation>Írd a válaszod az utolsó sorba, és nyomd meg a „Mehet” gombot!</translation>
    </message>
    <message>
        <source>You get three stars if you are right first time, with no hint.</source>
        <translation>Három csillagot kapsz, ha elsőre, súgás nélkül sikerül.</translation>
    </message>
    <message>
        <source>To the chest!</source>
        <translation>Irány a láda!</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>Ha készen állsz, nyomd meg ezt: „%1”.</translation>
    </message>
    <message>
        <source>Not yet: row %1 would have other marks. Change your answer.</source>
        <translation>Még nem jó, mert ez a sor más jeleket kapna: %1. Változtass a válaszodon.</translation>
    </message>
    <message>
        <source>Put the secret in the last row.</source>
        <translation>Rakd ki a titkot az utolsó sorba.</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>%n válaszod van.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReceiptDialog</name>
    <message>
        <source>Finished! You found %1 of %2.</source>
        <translation>Kész! Sikerült: %1 / %2.</translation>
    </message>
    <message>
        <source>Press “Copy”, and paste it into a message. Or save it, and send the file.</source>
        <translation>Nyomd meg a „Másolás” gombot, és illeszd be egy üzenetbe! Vagy mentsd el, és küldd el a fájlt!</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Igazolás</translation>
    </message>
    <message>
        <source>This is your receipt. Send it to your teacher.</source>
        <translation>Ez az igazolásod. Küldd el a tanárodnak!</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Másolás</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Kimásoltam. Most illeszd be a tanárodnak szóló üzenetbe!</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Mentés…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReplayDialog</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Következő lépés</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Lépés: %1 / %2</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Hibás betűk: %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReportMeter</name>
    <message>
        <source>Skill</source>
        <translation>Ügyesség</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szerencse</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <extracomment>Such as &quot;Luck: 7 of 10.&quot;</extracomment>
        <translation>%1: %3 pontból %2.</translation>
    </message>
    <message>
        <source>How many of your guesses made sense.</source>
        <translation>Mennyi volt az okos tipped.</translation>
    </message>
    <message>
        <source>How much the marks helped you. 5 is usual.</source>
        <translation>Mennyit segítettek a jelek. Az 5 a szokásos.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReportPanel</name>
    <message>
        <source>Copied</source>
        <translation>Kimásolva</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>A játék vége</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Másolás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowButtons</name>
    <message>
        <source>Hand over</source>
        <translation>Átadom</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Mehet</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Felfedem</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowStrip</name>
    <message>
        <source>Row %1</source>
        <translation>%1. sor</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Titok</translation>
    </message>
    <message>
        <source>Pretend</source>
        <extracomment>The row that shows a secret which is only supposed</extracomment>
        <translation>Csak játsszuk</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowsPanel</name>
    <message>
        <source>Right place</source>
        <translation>Jó helyen</translation>
    </message>
    <message>
        <source>Wrong place</source>
        <translation>Rossz helyen</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>What a screen reader calls the secret and the guesses under it</extracomment>
        <translation>Sorok</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Saját szabályaim</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nem lehet</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Lehet</translation>
    </message>
    <message>
        <source>One for each place</source>
        <translation>Minden helyhez külön</translation>
    </message>
    <message>
        <source>How many, not which</source>
        <translation>Csak a számuk</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játszom</translation>
    </message>
    <message>
        <source>Too few to fill every place. Choose more, or allow repeats.</source>
        <translation>Ennyiből nem jut minden helyre. Válassz többet, vagy engedd az ismétlést!</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Helyek</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tippek</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Ismétlés</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Jelek</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Scoreboard</name>
    <message>
        <source>Score: %1 has %2, %3 has %4</source>
        <translation>Állás: %1 %2 pont, %3 %4 pont</translation>
    </message>
    <message>
        <source>Change the names</source>
        <translation>Nevek módosítása</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SettingDialog</name>
    <message>
        <source>Set homework</source>
        <translation>Házi feladat kiadása</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>A fájl mentése…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Házi feladat</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Szavak</translation>
    </message>
    <message>
        <source>Words of “%1”</source>
        <translation>Szavak: %1</translation>
    </message>
    <message>
        <source>Memo secrets</source>
        <translation>Memo-titkok</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rejtvények</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Cím</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Súgás</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Feladat</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Darabszám</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>Pick others</source>
        <translation>Másokat kérek</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(kép)</translation>
    </message>
    <message>
        <source>Line %1 is not a secret under these rules.</source>
        <translation>Ez a sor nem lehet titok ezekkel a szabályokkal: %1.</translation>
    </message>
    <message>
        <source>Choose from %1 to %2. Now there are %3.</source>
        <translation>Legalább %1, legfeljebb %2 lehet. Most %3 van.</translation>
    </message>
    <message>
        <source>Each line is a secret. You can type your own.</source>
        <translation>Minden sor egy titok. Sajátot is beírhatsz.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzles are made when you save. A pupil has %n answer(s) for each.</source>
        <translation>
            <numerusform>A rejtvények mentéskor készülnek el. A tanuló mindegyikre %n választ adhat.</numerusform>
        </translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Súgással</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Súgás nélkül</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Akasztófa</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Virág</translation>
    </message>
    <message>
        <source>Capitals: A B C</source>
        <translation>Nagybetű: A B C</translation>
    </message>
    <message>
        <source>Small: a b c</source>
        <translation>Kisbetű: a b c</translation>
    </message>
    <message>
        <source>A web page, for any device</source>
        <translation>Weblap, bármilyen eszközre</translation>
    </message>
    <message>
        <source>A SCORM package, for Moodle</source>
        <translation>SCORM-csomag, Moodle-hez</translation>
    </message>
    <message>
        <source>A file for Guesswork alone</source>
        <translation>Fájl, csak a Guessworkhöz</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Betűk</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Formátum</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Osztály</translation>
    </message>
    <message>
        <source>Words ticked: %1. Rules: %2. For other words or rules, choose them in the class’s lesson first.</source>
        <translation>Bejelölt szavak: %1. Szabályok: %2. Más szavakat vagy szabályokat előbb az osztály óráján válassz ki.</translation>
    </message>
    <message>
        <source>Give up your changes?</source>
        <translation>Eldobod a változtatásokat?</translation>
    </message>
    <message>
        <source>They have not been kept.</source>
        <translation>Még nincsenek elmentve.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Eldobom</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Folytatom</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SheetDialog</name>
    <message>
        <source>Print…</source>
        <translation>Nyomtatás…</translation>
    </message>
    <message>
        <source>Print the key…</source>
        <extracomment>A button that prints the answer key</extracomment>
        <translation>Kulcs nyomtatása…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Mentés PDF-ként…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Making the sheet…</source>
        <translation>Készül a lap…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ShowCodeDialog</name>
    <message>
        <source>Game code</source>
        <translation>Játékkód</translation>
    </message>
    <message>
        <source>This word has no code, since it has letters from outside its language’s alphabet.</source>
        <translation>Ennek a szónak nincs kódja, mert van benne olyan betű, amely nincs a nyelve ábécéjében.</translation>
    </message>
    <message>
        <source>To play the same game on another computer, open the menu there and choose “Enter a game code”.</source>
        <translation>Ha egy másik gépen is ezt játszanád, nyisd meg ott a menüt, és válaszd ezt: „Játékkód beírása”.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Másolás</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Signpost</name>
    <message>
        <source>%1. Pip shows you how</source>
        <translation>%1. Pip megmutatja, hogyan</translation>
    </message>
    <message>
        <source>Pip shows you how</source>
        <translation>Pip megmutatja, hogyan</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Csillagok: háromból %1</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Csillagok</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StatisticsDialog</name>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statisztika</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Nullázás…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be read. The file may be damaged, or from a newer Guesswork.</source>
        <translation>
            <numerusform>%n eredmény nem olvasható. A fájl sérült lehet, vagy újabb változatból való.</numerusform>
        </translation>
    </message>
    <message>
        <source>The results could not be read: %1</source>
        <translation>Az eredmények nem olvashatók: %1</translation>
    </message>
    <message>
        <source>The statistics could not be reset: %1</source>
        <translation>A statisztikát nem sikerült nullázni: %1</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Nullázod a statisztikát?</translation>
    </message>
    <message>
        <source>Counting starts again from zero, for all games and all rules.</source>
        <translation>A számolás nulláról indul újra, minden játéknál és minden szabálynál.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Nullázom</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Maradjon</translation>
    </message>
    <message>
        <source>Only games under “Me” count. Leaving a game counts as losing it. With a hint, a clue or the working, a game goes under “With hints”.</source>
        <translation>Csak az „Én” mód játékai számítanak. A félbehagyott játék vereségnek számít. Súgással, meghatározással vagy magyarázattal a játék a „Súgással” részbe kerül.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StrategiesDialog</name>
    <message>
        <source>Save picture…</source>
        <translation>Kép mentése…</translation>
    </message>
    <message>
        <source>Save numbers…</source>
        <translation>Számok mentése…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Mentve.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Ez nem sikerült</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2</source>
        <translation>„%1” mentése nem sikerült: %2</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SummaryDialog</name>
    <message>
        <source>Final scores</source>
        <translation>Végeredmény</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Még játszunk</translation>
    </message>
    <message>
        <source>Start again from 0</source>
        <translation>Újra nulláról</translation>
    </message>
    <message>
        <source>End the team game</source>
        <translation>Csapatjáték vége</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TallyCard</name>
    <message>
        <source>By myself</source>
        <translation>Súgás nélkül</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Súgással</translation>
    </message>
    <message>
        <source>Your first win will start a chart here.</source>
        <translation>Az első győzelem után itt grafikon jelenik meg.</translation>
    </message>
    <message>
        <source>No games yet. Finish one without hints, and it will show here.</source>
        <translation>Még nincs játék. Fejezz be egyet súgás nélkül, és itt megjelenik.</translation>
    </message>
    <message>
        <source>No games yet. Those that you finish with a hint will show here.</source>
        <translation>Még nincs játék. Ide kerülnek azok, amelyeket súgással fejezel be.</translation>
    </message>
    <message>
        <source>Games won: %1 of %2. Wins in a row: %3. Most in a row: %4.</source>
        <translation>Győzelmek: %1, összes játék: %2. Nyerő sorozat: %3. Leghosszabb sorozat: %4.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with %n letter(s): %1.</source>
        <translation>
            <numerusform>Győzelmek %n betűvel: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s): %1.</source>
        <translation>
            <numerusform>Győzelmek %n tippből: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>&quot;7 of 9&quot;: games won, of games played</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Győzelmek</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>A short caption under a number: the present winning streak</extracomment>
        <translation>Nyerő sorozat</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A short caption under a number: the longest winning streak</extracomment>
        <translation>Leghosszabb</translation>
    </message>
    <message>
        <source>Letters I needed to win</source>
        <extracomment>Under a bar chart, naming the numbers below its bars</extracomment>
        <translation>Ennyi betű kellett</translation>
    </message>
    <message>
        <source>Tries I needed to win</source>
        <translation>Ennyi tipp kellett</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeacherWindow</name>
    <message>
        <source>This window is on the same screen as the board. The class may see the secret.</source>
        <translation>Ez az ablak a táblával egy képernyőn van. Az osztály megláthatja a titkot.</translation>
    </message>
    <message>
        <source>This may be the projector’s screen. The class may see the secret.</source>
        <translation>Ez a kivetítő képernyője lehet. Az osztály megláthatja a titkot.</translation>
    </message>
    <message>
        <source>The secret is hidden.</source>
        <translation>A titok rejtve van.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Titok</translation>
    </message>
    <message>
        <source>Next word: %1</source>
        <translation>Következő szó: %1</translation>
    </message>
    <message>
        <source>Teacher’s window</source>
        <translation>Tanári ablak</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Megnézem</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>Mégis megnézem</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Elrejtem</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Egy lépés vissza</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this secret and goes on to the next</extracomment>
        <translation>Kihagyom</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Felfedem</translation>
    </message>
    <message>
        <source>It has not been entered yet.</source>
        <translation>Még nincs megadva.</translation>
    </message>
    <message>
        <source>Only the player knows it.</source>
        <translation>Csak a játékos tudja.</translation>
    </message>
    <message>
        <source>A slippery word is not fixed until the end.</source>
        <translation>A csalafinta szó csak a végén dől el.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeamBoard</name>
    <message>
        <source>Gives this team the turn</source>
        <translation>Ez a csapat következzen</translation>
    </message>
    <message>
        <source>Pause the timer</source>
        <translation>Időmérő megállítása</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Időmérő indítása</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Végeredmény</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Csapatok</translation>
    </message>
    <message>
        <source>Give or take a point</source>
        <translation>Pont adása vagy levonása</translation>
    </message>
    <message>
        <source>Whole word</source>
        <extracomment>A button with which a team guesses the whole word. Keep it short.</extracomment>
        <translation>Egész szó</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeamsDialog</name>
    <message>
        <source>No timer</source>
        <translation>Nincs időkorlát</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as a unit&apos;s symbol</extracomment>
        <translation>%1 mp</translation>
    </message>
    <message>
        <source>Play in teams</source>
        <translation>Csapatjáték</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játsszunk</translation>
    </message>
    <message>
        <source>Name of team %1</source>
        <translation>%1. csapat neve</translation>
    </message>
    <message>
        <source>How many teams?</source>
        <translation>Hány csapat legyen?</translation>
    </message>
    <message>
        <source>Time for each turn</source>
        <translation>Idő egy tippre</translation>
    </message>
    <message>
        <source>A team with a new name starts from 0.</source>
        <translation>Az új nevű csapat nulláról indul.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TodayPanel</name>
    <message>
        <source>Copied</source>
        <translation>Kimásolva</translation>
    </message>
    <message>
        <source>Games of the day</source>
        <translation>A nap játékai</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Másolás</translation>
    </message>
    <message>
        <source>An easy day</source>
        <extracomment>This and the next two are how hard the games of a day are</extracomment>
        <translation>Könnyű nap</translation>
    </message>
    <message>
        <source>A medium day</source>
        <translation>Közepes nap</translation>
    </message>
    <message>
        <source>A hard day</source>
        <translation>Nehéz nap</translation>
    </message>
    <message>
        <source>Just for fun: no streak</source>
        <translation>Nem számít a sorozatba</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Még nincs sorozat</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <extracomment>The most days in a row</extracomment>
        <translation>Rekord: %L1</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>Vissza a mai napra</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Naptár</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TopBar</name>
    <message>
        <source>Memo</source>
        <translation>Memo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Tanóra</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Tanterem</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Kilépés az órából</translation>
    </message>
    <message>
        <source>Leave the homework</source>
        <translation>Kilépés a feladatból</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Házi feladat</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Trail</name>
    <message>
        <source>The trail</source>
        <translation>Az ösvény</translation>
    </message>
    <message>
        <source>Write your name on your certificate, and print it.</source>
        <translation>Írd a neved az oklevélre, és nyomtasd ki!</translation>
    </message>
    <message>
        <source>You can open this chest again whenever you like.</source>
        <translation>Ezt a ládát bármikor újra kinyithatod.</translation>
    </message>
    <message>
        <source>You have walked the whole trail! Play any puzzle again, or try a new one.</source>
        <translation>Végigjártad az ösvényt! Játszd újra bármelyik rejtvényt, vagy próbálj ki egy újat!</translation>
    </message>
    <message>
        <source>You may play any of these. Pip is waiting in land %1.</source>
        <translation>Bármelyiket választhatod. Pip itt vár: %1. táj.</translation>
    </message>
    <message>
        <source>Next: %1. Click the chest.</source>
        <translation>Következik: %1. Kattints a ládára!</translation>
    </message>
    <message>
        <source>Next: %1. Click its blue circle.</source>
        <translation>Következik: %1. Kattints a kék körre!</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Tray</name>
    <message>
        <source>Take back</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WeighingDialog</name>
    <message>
        <source>Weigh a guess</source>
        <translation>Tipp mérlegelése</translation>
    </message>
    <message>
        <source>Play our guess</source>
        <translation>Ezt tippeljük</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1</source>
        <translation>Átlagosan még %1 tipp kell. {1?}</translation>
    </message>
    <message>
        <source>The best guess:</source>
        <translation>A legjobb tipp:</translation>
    </message>
    <message>
        <source>The computer’s guess:</source>
        <translation>A gép tippje:</translation>
    </message>
    <message>
        <source>Our guess:</source>
        <translation>A mi tippünk:</translation>
    </message>
    <message>
        <source>Nothing may be in it twice.</source>
        <translation>Semmi sem szerepelhet kétszer.</translation>
    </message>
    <message>
        <source>Click or type a guess.</source>
        <translation>Rakj ki vagy írj be egy tippet!</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WhoPlays</name>
    <message>
        <source>Who plays</source>
        <translation>Ki játszik</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>This and the next two say who plays. Keep them short.</extracomment>
        <translation>Én</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Két játékos</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Számítógép</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WholeWordDialog</name>
    <message>
        <source>%1, spell the word</source>
        <translation>%1, betűzzétek a szót!</translation>
    </message>
    <message>
        <source>A wrong word costs the turn.</source>
        <translation>Rossz szó után a következő csapat jön.</translation>
    </message>
    <message>
        <source>Try this word</source>
        <translation>Ez a tippünk</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WinnerPanel</name>
    <message>
        <source>Total</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Visszavágó</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1 feladta.</translation>
    </message>
    <message>
        <source>A new match…</source>
        <translation>Új mérkőzés…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordCard</name>
    <message>
        <source>Perfect! Not a single miss.</source>
        <translation>Tökéletes! Egyszer sem hibáztál.</translation>
    </message>
    <message>
        <source>Well done! You found the word.</source>
        <translation>Ügyes vagy! Kitaláltad a szót.</translation>
    </message>
    <message>
        <source>Good try! This was the word.</source>
        <translation>Szép próbálkozás! Ez volt a szó.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Hibás betűk: %1</translation>
    </message>
    <message>
        <source>Hear it</source>
        <extracomment>A button that reads the word aloud</extracomment>
        <translation>Meghallgatom</translation>
    </message>
    <message>
        <source>I try %1</source>
        <translation>A tippem: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Gondolkodom…</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hurrá!</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Ez aztán nehéz volt!</translation>
    </message>
    <message>
        <source>Does it have the letter %1?</source>
        <translation>Van benne %1 betű?</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordChecklist</name>
    <message>
        <source>Words</source>
        <translation>Szavak</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordEntry</name>
    <message>
        <source>Secret word</source>
        <translation>Titkos szó</translation>
    </message>
    <message>
        <source>A clue, if you like</source>
        <translation>Meghatározás, ha szeretnéd</translation>
    </message>
    <message>
        <source>Hide as I type</source>
        <translation>Rejtve írom</translation>
    </message>
    <message>
        <source>Play it by Classic rules</source>
        <translation>Legyen klasszikus játék</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n betű</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Maradjon így</translation>
    </message>
    <message>
        <source>Type it again</source>
        <translation>Újra beírom</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordPicker</name>
    <message>
        <source>Choose the words</source>
        <translation>Szavak kiválasztása</translation>
    </message>
    <message>
        <source>Use these words</source>
        <translation>Ezeket kérem</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Szó keresése</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Mindet</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Egyiket sem</translation>
    </message>
    <message>
        <source>Words ticked: %L1.</source>
        <translation>Kijelölt szavak: %L1.</translation>
    </message>
    <message>
        <source>A sheet has at most %L1.</source>
        <translation>Egy lapon legfeljebb %L1 lehet.</translation>
    </message>
    <message>
        <source>The list goes on. Type above to find other words.</source>
        <translation>A lista folytatódik. A többi szót a fenti mezőben keresheted meg.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordTiles</name>
    <message>
        <source>space</source>
        <translation>szóköz</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>A szó: %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorkingCharts</name>
    <message>
        <source>Codes left</source>
        <translation>Megmaradt kódok</translation>
    </message>
    <message>
        <source>Chance in each place</source>
        <translation>Esély az egyes helyeken</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>Magyarázat</translation>
    </message>
    <message>
        <source>Row %1: %2 in the secret, %3 not in it.</source>
        <translation>%1. sor: %2 benne van a titokban, %3 nincs benne.</translation>
    </message>
    <message>
        <source>In the secret</source>
        <translation>Benne van</translation>
    </message>
    <message>
        <source>Not in it</source>
        <translation>Nincs benne</translation>
    </message>
    <message>
        <source>Digit by digit</source>
        <translation>Számjegyenként</translation>
    </message>
    <message>
        <source>Right place</source>
        <translation>Jó helyen</translation>
    </message>
    <message>
        <source>Where it belongs</source>
        <translation>Hová való</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Feladatlapok</translation>
    </message>
    <message>
        <source>Code puzzles</source>
        <translation>Kódrejtvények</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Akasztófa</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Virág</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Lap</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Darabszám</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papír</translation>
    </message>
    <message numerus="yes">
        <source>A word of six letters, %n miss(es)</source>
        <translation>
            <numerusform>Hatbetűs szó, %n hiba</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any word, %n miss(es)</source>
        <translation>
            <numerusform>Bármely szó, %n hiba</numerusform>
        </translation>
    </message>
    <message>
        <source>Any word of “%1”</source>
        <translation>„%1” bármely szava</translation>
    </message>
    <message>
        <source>Words of six letters</source>
        <translation>Hatbetűs szavak</translation>
    </message>
    <message>
        <source>Words of any length</source>
        <translation>Bármilyen hosszú szavak</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Új keverés</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Új rejtvények</translation>
    </message>
    <message>
        <source>Capitals: A B C</source>
        <translation>Nagybetű: A B C</translation>
    </message>
    <message>
        <source>Small: a b c</source>
        <translation>Kisbetű: a b c</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Betűk</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Szavak</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Kiegészítés</translation>
    </message>
    <message>
        <source>Anagrams</source>
        <translation>Anagrammák</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Szókereső</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Feladat</translation>
    </message>
    <message>
        <source>By itself</source>
        <extracomment>Where the answer key goes: into a file and a print job of its own, or after the pupil&apos;s pages</extracomment>
        <translation>Külön</translation>
    </message>
    <message>
        <source>After the sheet</source>
        <translation>A lap után</translation>
    </message>
    <message>
        <source>Choose the words…</source>
        <translation>Szavak kiválasztása…</translation>
    </message>
    <message>
        <source>Earlier sheets…</source>
        <translation>Korábbi lapok…</translation>
    </message>
    <message>
        <source>Blank boards</source>
        <translation>Üres táblák</translation>
    </message>
    <message>
        <source>With a word bank</source>
        <translation>Szólistával</translation>
    </message>
</context>
</TS>
