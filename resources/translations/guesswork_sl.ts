<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sl">
<context>
    <name>BackupFile</name>
    <message>
        <source>%1 is damaged, so nothing was restored.</source>
        <translation>Datoteka %1 je poškodovana, zato ni bilo nič obnovljeno.</translation>
    </message>
    <message>
        <source>%1 needs a newer Guesswork, so nothing was restored.</source>
        <translation>Za datoteko %1 potrebuješ novejši Guesswork, zato ni bilo nič obnovljeno.</translation>
    </message>
    <message>
        <source>A backup can hold at most %1 MiB.</source>
        <translation>Varnostna kopija lahko vsebuje največ %1 MiB.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>Datoteke %1 ni bilo mogoče prebrati: %2</translation>
    </message>
    <message>
        <source>%1 is not a Guesswork backup.</source>
        <translation>Datoteka %1 ni varnostna kopija programa Guesswork.</translation>
    </message>
    <message>
        <source>%1 holds a file that belongs in no backup, so nothing was restored.</source>
        <translation>%1 vsebuje datoteko, ki ne sodi v varnostno kopijo, zato ni bilo nič obnovljeno.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Datoteke %1 ni bilo mogoče zapisati: %2</translation>
    </message>
</context>
<context>
    <name>BackupText</name>
    <message>
        <source>No backup was made, since %1 could not be read: %2</source>
        <translation>Varnostna kopija ni bila narejena, ker datoteke %1 ni bilo mogoče prebrati: %2</translation>
    </message>
    <message>
        <source>The classes on this computer need a newer Guesswork, so nothing was done.</source>
        <translation>Za razrede v tem računalniku potrebuješ novejši Guesswork, zato se ni nič spremenilo.</translation>
    </message>
    <message>
        <source>Not everything could be restored: %1</source>
        <translation>Vsega ni bilo mogoče obnoviti: %1</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>They are all in the class already.</source>
        <translation>Vsi so že v razredu.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>Dodan je %n učenec.</numerusform>
            <numerusform>Dodana sta %n učenca.</numerusform>
            <numerusform>Dodani so %n učenci.</numerusform>
            <numerusform>Dodanih je %n učencev.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one is now called “%1”.</source>
        <translation>Ime »%1« ima zdaj več učencev.</translation>
    </message>
    <message>
        <source>The receipt from “%1” went to a new pupil.</source>
        <translation>Potrdilo z imenom »%1« je dobil nov učenec.</translation>
    </message>
    <message>
        <source>The receipt from “%1” went to %2.</source>
        <translation>Potrdilo z imenom »%1« ima zdaj %2.</translation>
    </message>
    <message>
        <source>The receipt from “%1” is a second one for %2, whose mark stays %3.</source>
        <translation>%2 ima zdaj še drugo potrdilo, na ime »%1«. Rezultat ostaja %3.</translation>
    </message>
    <message>
        <source>The receipt from “%1” came first, so the mark for %2 is now %3, in place of %4.</source>
        <translation>Potrdilo na ime »%1« je prišlo prvo, zato ima %2 zdaj %3 namesto %4.</translation>
    </message>
    <message>
        <source>The receipt from “%1” is removed.</source>
        <translation>Potrdilo z imenom »%1« je odstranjeno.</translation>
    </message>
    <message>
        <source>The receipts are removed.</source>
        <translation>Potrdila so odstranjena.</translation>
    </message>
    <message>
        <source>The other receipt of %1 counts now, with a mark of %2.</source>
        <translation>Zdaj šteje drugo potrdilo, zato ima %1 rezultat %2.</translation>
    </message>
</context>
<context>
    <name>BookText</name>
    <message>
        <source>Not handed in.</source>
        <translation>Ni oddano.</translation>
    </message>
    <message>
        <source>Found %1 of %2.</source>
        <translation>Rešeno: %1 od %2.</translation>
    </message>
    <message>
        <source>With a hint: %1.</source>
        <translation>Z nasvetom: %1.</translation>
    </message>
    <message>
        <source>Nothing has been handed in.</source>
        <translation>Nič še ni oddano.</translation>
    </message>
    <message>
        <source>%1 so far, and steady.</source>
        <extracomment>%1 is a percentage</extracomment>
        <translation>Doslej %1, brez večjih sprememb.</translation>
    </message>
    <message>
        <source>%1 so far, and rising.</source>
        <translation>Doslej %1, in raste.</translation>
    </message>
    <message>
        <source>%1 so far, and falling.</source>
        <translation>Doslej %1, in pada.</translation>
    </message>
    <message numerus="yes">
        <source>It had been started %n time(s) on that device.</source>
        <translation>
            <numerusform>Na tisti napravi je bila naloga začeta %n-krat.</numerusform>
            <numerusform>Na tisti napravi je bila naloga začeta %n-krat.</numerusform>
            <numerusform>Na tisti napravi je bila naloga začeta %n-krat.</numerusform>
            <numerusform>Na tisti napravi je bila naloga začeta %n-krat.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a receipt is from “%2”, who is not in the class.</source>
        <extracomment>%1 is the title of homework</extracomment>
        <translation>%1: na potrdilu je ime »%2«, ki ga ni v razredu.</translation>
    </message>
    <message>
        <source>%1: a second receipt is from “%2”. Is that %3 again?</source>
        <translation>%1: še eno potrdilo ima ime »%2«. Je to spet %3?</translation>
    </message>
    <message>
        <source>%1: a receipt is from “%2”. Is that %3?</source>
        <translation>%1: na potrdilu je ime »%2«. Je to %3?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Add the pupil</source>
        <translation>Dodaj učenca</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Rezultati</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Učenec</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Od</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Domača naloga</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Rešeno</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Z nasvetom</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Začeto</translation>
    </message>
    <message>
        <source>%1: found</source>
        <extracomment>The heads of columns. %1 is a word or a code.</extracomment>
        <translation>%1: rešeno</translation>
    </message>
    <message>
        <source>%1: misses</source>
        <translation>%1: napake</translation>
    </message>
    <message>
        <source>%1: guesses</source>
        <translation>%1: poskusi</translation>
    </message>
    <message>
        <source>%1: more than one pupil is called “%2”. Whose receipt is this?</source>
        <translation>%1: ime »%2« ima več učencev. Čigavo je to potrdilo?</translation>
    </message>
    <message>
        <source>%1: “%2” is like more than one pupil’s name. Whose receipt is this?</source>
        <translation>%1: »%2« je podobno več imenom. Čigavo je to potrdilo?</translation>
    </message>
    <message>
        <source>%1, %2 of %3 found</source>
        <extracomment>%1 is the title of homework, and the rest is the mark on a receipt for it</extracomment>
        <translation>%1, rešeno %2 od %3</translation>
    </message>
    <message>
        <source>%1 · has handed in</source>
        <extracomment>%1 is the name of a pupil</extracomment>
        <translation>%1 · že oddano</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Priznanje</translation>
    </message>
    <message>
        <source>for the code cracker</source>
        <extracomment>Above a child&apos;s name, on a certificate</extracomment>
        <translation>za mojstrsko razvozlavanje kod</translation>
    </message>
    <message>
        <source>Seven lands crossed, and all %1 codes cracked!</source>
        <translation>Sedem dežel je prehojenih in vseh %1 kod razvozlanih!</translation>
    </message>
    <message>
        <source>What I can do now</source>
        <translation>Kaj zdaj znam</translation>
    </message>
    <message>
        <source>Well done! Your friend Pip</source>
        <translation>Bravo! Tvoj prijatelj Pip</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Only %1 fits every row.</source>
        <translation>Samo %1 se ujema z vsemi vrsticami.</translation>
    </message>
    <message>
        <source>The best guess is %1.</source>
        <translation>Najboljši poskus je %1.</translation>
    </message>
    <message>
        <source>A good guess is %1.</source>
        <translation>Dober poskus je %1.</translation>
    </message>
    <message>
        <source>It may be the secret.</source>
        <translation>Morda je to skrita koda.</translation>
    </message>
    <message>
        <source>It is not the secret, but it will help you find it.</source>
        <translation>To ne more biti skrita koda, a oznake bodo povedale več.</translation>
    </message>
    <message>
        <source>After this guess, no more than %L1 of the %L2 codes will be left.</source>
        <translation>Ne glede na oznake se število možnih kod zmanjša: zdaj %L2, potem največ %L1.</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1.</source>
        <translation>Povprečno število poskusov do konca: %1.</translation>
    </message>
    <message>
        <source>Still possible: %1</source>
        <translation>Še možno: %1</translation>
    </message>
    <message>
        <source>Mark row %1 again, then press “Check”.</source>
        <translation>Znova označi vrstico %1, nato pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>The marks of row %1 cannot be true. Click the row to correct it.</source>
        <translation>Oznake v vrstici %1 ne morejo držati. Klikni vrstico in jo popravi.</translation>
    </message>
    <message>
        <source>The marks of rows %1 cannot all be true. Click a row to correct it.</source>
        <translation>Oznake v vrsticah %1 ne morejo vse držati. Klikni vrstico in jo popravi.</translation>
    </message>
    <message>
        <source>This is my guess. Press “Check” to see its marks.</source>
        <translation>To je moj poskus. Pritisni »Preveri« in poglej oznake.</translation>
    </message>
    <message>
        <source>Mark my guess place by place, then press “Check”.</source>
        <translation>Označi vsako mesto v mojem poskusu, nato pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>Count the marks for my guess, then press “Check”.</source>
        <translation>Preštej oznake za moj poskus, nato pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>Think of a secret.</source>
        <translation>Izmisli si skrito kodo.</translation>
    </message>
    <message numerus="yes">
        <source>I found it in %n try(s).</source>
        <translation>
            <numerusform>Uspelo mi je v %n poskusu.</numerusform>
            <numerusform>Uspelo mi je v %n poskusih.</numerusform>
            <numerusform>Uspelo mi je v %n poskusih.</numerusform>
            <numerusform>Uspelo mi je v %n poskusih.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win! I have run out of rows.</source>
        <translation>Zmaga je tvoja! Zmanjkalo mi je vrstic.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message numerus="yes">
        <source>%1 sorts %L2 codes into %n group(s).</source>
        <extracomment>%1 is a guess. Keep it short: both sentences share three lines of 32 characters.</extracomment>
        <translation>
            <numerusform>%1 razdeli kode (%L2) v %n skupino.</numerusform>
            <numerusform>%1 razdeli kode (%L2) v %n skupini.</numerusform>
            <numerusform>%1 razdeli kode (%L2) v %n skupine.</numerusform>
            <numerusform>%1 razdeli kode (%L2) v %n skupin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest has %L1.</source>
        <translation>V največji: %L1.</translation>
    </message>
    <message>
        <source>The secret is at the top.</source>
        <translation>Koda je na vrhu.</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>This and the next six count digits or pegs: &quot;In the right place: three.&quot;</extracomment>
        <translation>nič</translation>
    </message>
    <message>
        <source>Row %1 has %2 in the right place, and %3 in a wrong place.</source>
        <translation>Vrstica %1. Na pravem mestu: %2. Na napačnem: %3.</translation>
    </message>
    <message>
        <source>The marks do not say which.</source>
        <translation>Oznake ne povedo, katere.</translation>
    </message>
    <message>
        <source>Now try a different row, and see how the marks change.</source>
        <translation>Zdaj poskusi drugačno vrstico in poglej, kako se oznake spremenijo.</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>Odveč: %1</translation>
    </message>
    <message>
        <source>Not in the secret: %1</source>
        <translation>Ni v rešitvi: %1</translation>
    </message>
    <message>
        <source>In a wrong place: %1</source>
        <translation>Na napačnem mestu: %1</translation>
    </message>
    <message>
        <source>In the right place: %1</source>
        <translation>Na pravem mestu: %1</translation>
    </message>
    <message>
        <source>A black mark says “keep me here”, and a white mark says “move me”.</source>
        <translation>Črna oznaka pravi »pusti me tukaj«, bela pa »premakni me«.</translation>
    </message>
    <message>
        <source>Swap a peg with no mark for another colour.</source>
        <translation>Čepek brez oznake zamenjaj z drugo barvo.</translation>
    </message>
    <message>
        <source>A peg with no mark is not in the secret.</source>
        <translation>Čepka brez oznake ni v rešitvi.</translation>
    </message>
    <message>
        <source>I have hidden a row of digits. Try a row of different digits!</source>
        <translation>Skril sem vrsto števk. Poskusi z vrsto različnih števk!</translation>
    </message>
    <message>
        <source>I have hidden a row of colours. Try a row of different colours, and press “Check”!</source>
        <translation>Skril sem vrsto barv. Poskusi z vrsto različnih barv in pritisni »Preveri«!</translation>
    </message>
</context>
<context>
    <name>Delivery</name>
    <message>
        <source>“%1” is in the mark book.</source>
        <translation>Naloga »%1« je v redovalnici.</translation>
    </message>
    <message>
        <source>The homework is in the mark book.</source>
        <translation>Naloge so v redovalnici.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) marked.</source>
        <translation>
            <numerusform>Ocenjeno je %n potrdilo.</numerusform>
            <numerusform>Ocenjeni sta %n potrdili.</numerusform>
            <numerusform>Ocenjena so %n potrdila.</numerusform>
            <numerusform>Ocenjenih je %n potrdil.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are for more than one class.</source>
        <translation>So iz več razredov.</translation>
    </message>
    <message>
        <source>There is no receipt in that. Copy your pupils’ messages first.</source>
        <translation>V tem ni nobenega potrdila. Najprej kopiraj sporočila učencev.</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>Nič ni bilo ocenjeno.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Prilepljeno besedilo</translation>
    </message>
    <message>
        <source>No new marks yet.</source>
        <translation>Novih ocen še ni.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) were in the book already.</source>
        <translation>
            <numerusform>%n potrdilo je že bilo v redovalnici.</numerusform>
            <numerusform>%n potrdili sta že bili v redovalnici.</numerusform>
            <numerusform>%n potrdila so že bila v redovalnici.</numerusform>
            <numerusform>%n potrdil je že bilo v redovalnici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) are kept until their homework is here.</source>
        <translation>
            <numerusform>%n potrdilo čaka na svojo nalogo.</numerusform>
            <numerusform>%n potrdili čakata na svojo nalogo.</numerusform>
            <numerusform>%n potrdila čakajo na svojo nalogo.</numerusform>
            <numerusform>%n potrdil čaka na svojo nalogo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Stran %1 od %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <extracomment>On a worksheet, before the line on which a pupil writes their name</extracomment>
        <translation>Ime:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Datum:</translation>
    </message>
</context>
<context>
    <name>EarlierSheets</name>
    <message>
        <source>The file of your earlier sheets cannot be used: %1</source>
        <translation>Datoteke s prejšnjimi listi ni mogoče uporabiti: %1</translation>
    </message>
    <message>
        <source>This sheet is damaged, or has been forgotten in another window.</source>
        <translation>Ta list je poškodovan ali pa je bil pozabljen v drugem oknu.</translation>
    </message>
</context>
<context>
    <name>FileCommand</name>
    <message>
        <source>%1: skipped “%2”. %3</source>
        <extracomment>&quot;Line 3: skipped “R2D2”.&quot; and then the reason</extracomment>
        <translation>%1: izpuščeno »%2«. %3</translation>
    </message>
    <message>
        <source>%1 holds no words that can be used.</source>
        <translation>V datoteki %1 ni uporabnih besed.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Datoteke %1 ni bilo mogoče zapisati: %2</translation>
    </message>
    <message>
        <source>%1 is left as it is, since its name does not end in %2.</source>
        <extracomment>%2 is an ending such as .pdf</extracomment>
        <translation>Datoteka %1 ostane nespremenjena, ker njeno ime nima končnice %2.</translation>
    </message>
    <message numerus="yes">
        <source>The homework has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>Naloga ima le %n besedo, ker jih ni več.</numerusform>
            <numerusform>Naloga ima le %n besedi, ker jih ni več.</numerusform>
            <numerusform>Naloga ima le %n besede, ker jih ni več.</numerusform>
            <numerusform>Naloga ima le %n besed, ker jih ni več.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left as it is, since it is not an earlier backup.</source>
        <translation>Datoteka %1 ostane nespremenjena, ker ni prejšnja varnostna kopija.</translation>
    </message>
    <message>
        <source>Taken: %1. Or: %2.</source>
        <extracomment>Options of the command line, such as &quot;--header yes&quot;</extracomment>
        <translation>Izbrano: %1. Ali: %2.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it is not earlier homework.</source>
        <translation>Datoteka %1 ostane nespremenjena, ker ni prejšnja domača naloga.</translation>
    </message>
</context>
<context>
    <name>FrameText</name>
    <message>
        <source>Flower</source>
        <translation>Roža</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Vislice</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Uganke</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barve</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>The class guesses</source>
        <translation>Ugiba razred</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Igra v dvoje</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>Ugiba računalnik</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Opazuj računalnik</translation>
    </message>
    <message>
        <source>My secret for the class</source>
        <translation>Moja uganka za razred</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Prikaz igre</translation>
    </message>
    <message>
        <source>Slippery word</source>
        <translation>Izmuzljiva beseda</translation>
    </message>
    <message>
        <source>Game of the day: %1</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Igra dneva: %1</translation>
    </message>
    <message>
        <source>%1 found it, and won %2 in this game!</source>
        <extracomment>%1 is a team, and %2 is such as &quot;5 points&quot;</extracomment>
        <translation>Uganila je ekipa %1! V tej igri: %2.</translation>
    </message>
    <message>
        <source>That was the last one. Now get your receipt for your teacher.</source>
        <translation>To je bilo vse. Zdaj vzemi potrdilo, ki ga pošlješ v šolo.</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>Ko želiš, pritisni »%1«.</translation>
    </message>
    <message>
        <source>Get my receipt</source>
        <translation>Moje potrdilo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Poglej zmagovalca</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Naslednji krog</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Igraj znova</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Beseda</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is Word, Colours or Digits</extracomment>
        <translation>Naprej: %1</translation>
    </message>
    <message>
        <source>See my calendar</source>
        <translation>Moj koledar</translation>
    </message>
</context>
<context>
    <name>HangmanNews</name>
    <message>
        <source>blank</source>
        <extracomment>Spoken by a screen reader for a letter that is still hidden</extracomment>
        <translation>prazno</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>Spoken by a screen reader for the gap between two words</extracomment>
        <translation>presledek</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>Beseda: %1</translation>
    </message>
</context>
<context>
    <name>HangmanReport</name>
    <message>
        <source>%1 is in the word.</source>
        <translation>%1 je v besedi.</translation>
    </message>
    <message>
        <source>%1 is not in the word.</source>
        <translation>%1 ni v besedi.</translation>
    </message>
    <message>
        <source>Click a letter to try again from there.</source>
        <translation>Klikni črko, da poskusiš znova od tam.</translation>
    </message>
    <message>
        <source>Try again from %1</source>
        <extracomment>%1 is a letter</extracomment>
        <translation>Znova od %1</translation>
    </message>
    <message>
        <source>You kept all your hearts!</source>
        <translation>Vsi srčki so ostali!</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n heart(s).</source>
        <translation>
            <numerusform>Manjka ti %n srček.</numerusform>
            <numerusform>Manjkata ti %n srčka.</numerusform>
            <numerusform>Manjkajo ti %n srčki.</numerusform>
            <numerusform>Manjka ti %n srčkov.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n heart(s) for another star.</source>
        <translation>
            <numerusform>Za še eno zvezdico obdrži %n srček.</numerusform>
            <numerusform>Za še eno zvezdico obdrži %n srčka.</numerusform>
            <numerusform>Za še eno zvezdico obdrži %n srčke.</numerusform>
            <numerusform>Za še eno zvezdico obdrži %n srčkov.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message numerus="yes">
        <source>Classic: any word, %n miss(es)</source>
        <translation>
            <numerusform>Klasično: katera koli beseda, %n napaka</numerusform>
            <numerusform>Klasično: katera koli beseda, %n napaki</numerusform>
            <numerusform>Klasično: katera koli beseda, %n napake</numerusform>
            <numerusform>Klasično: katera koli beseda, %n napak</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no letters.</source>
        <translation>Nima nobene črke.</translation>
    </message>
    <message>
        <source>“%1” is not a letter.</source>
        <translation>»%1« ni črka.</translation>
    </message>
    <message>
        <source>“%1” is not in this alphabet.</source>
        <translation>Črke »%1« ni v tej abecedi.</translation>
    </message>
    <message>
        <source>It needs at least two letters.</source>
        <translation>Imeti mora vsaj dve črki.</translation>
    </message>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Je predolga. Največje število znakov: %1.</translation>
    </message>
    <message>
        <source>Pick with care: one more miss ends the game.</source>
        <translation>Dobro premisli: še ena napaka in igre bo konec.</translation>
    </message>
    <message>
        <source>Pick another letter.</source>
        <translation>Izberi drugo črko.</translation>
    </message>
    <message>
        <source>Yes, %1 is in the word!</source>
        <translation>Da, črka %1 je v besedi!</translation>
    </message>
    <message>
        <source>There is no %1 in the word.</source>
        <translation>Črke %1 ni v besedi.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Črka %1 je že bila izbrana.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and the drawing grows.</source>
        <translation>Če ne, je to napaka: izgubiš srček, risba pa dobi nov del.</translation>
    </message>
    <message>
        <source>Keyboard: type a letter to guess it. Tab goes to the buttons, and Ctrl+N starts a new game.</source>
        <translation>Tipkovnica: črko ugibaš tako, da jo vtipkaš. S tipko Tab greš na gumbe, s Ctrl+N pa začneš novo igro.</translation>
    </message>
    <message>
        <source>No word that I know fits.</source>
        <translation>Ne poznam nobene ustrezne besede.</translation>
    </message>
    <message>
        <source>Words that fit: %L1</source>
        <translation>Ustrezne besede: %L1</translation>
    </message>
    <message>
        <source>Try %1. No word that I know fits, but that letter often stands in such a place.</source>
        <translation>Poskusi s črko %1. Ne poznam nobene ustrezne besede, a ta črka pogosto stoji na takem mestu.</translation>
    </message>
    <message>
        <source>Try %1. Every word that still fits has it.</source>
        <translation>Poskusi s črko %1. Je v vsaki besedi, ki še ustreza.</translation>
    </message>
    <message>
        <source>Try %1. It is in %L2 of the %L3 words that still fit.</source>
        <translation>Poskusi s črko %1. Besede, ki še ustrezajo: %L3. Od tega s to črko: %L2.</translation>
    </message>
    <message>
        <source>Words I could still swap to: %1</source>
        <translation>Besede, med katerimi še lahko izbiram: %1</translation>
    </message>
    <message>
        <source>These rules need six letters, and this word has %1.</source>
        <translation>Ta pravila zahtevajo šest črk, ta beseda pa jih ima %1.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and a petal falls.</source>
        <translation>Če ne, je to napaka: izgubiš srček, roža pa cvetni list.</translation>
    </message>
    <message>
        <source>Hard: 6 letters, 3 misses</source>
        <translation>Težko: 6 črk, 3 napake</translation>
    </message>
    <message>
        <source>Press Enter for %1, or keep typing for %2.</source>
        <extracomment>%1 is a letter such as S, and %2 a longer letter that starts with it, such as SZ</extracomment>
        <translation>Za %1 pritisni Enter, za %2 tipkaj naprej.</translation>
    </message>
    <message>
        <source>Try %1. I do not know this word, so it is only a guess.</source>
        <translation>Poskusi s črko %1. Te besede ne poznam, zato samo ugibam.</translation>
    </message>
    <message>
        <source>Try %1. I am almost sure that it is in the word.</source>
        <translation>Poskusi s črko %1. Skoraj gotovo je v besedi.</translation>
    </message>
    <message>
        <source>Try %1. I think it is in the word.</source>
        <translation>Poskusi s črko %1. Mislim, da je v besedi.</translation>
    </message>
    <message>
        <source>Try %1. It may be a miss, but it is worth a try.</source>
        <translation>Poskusi s črko %1. Morda je ni v besedi, a splača se poskusiti.</translation>
    </message>
    <message>
        <source>A word is hiding, with one letter in each box. Click a letter that might be in it.</source>
        <translation>Skriva se beseda, v vsakem okencu ena črka. Klikni črko, ki bi lahko bila v njej.</translation>
    </message>
    <message>
        <source>If you are right, the letter appears in its boxes.</source>
        <translation>Če uganeš, se črka pokaže v svojih okencih.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n heart(s). Find the word before they are gone. Stuck? Ask for the clue.</source>
        <translation>
            <numerusform>Imaš %n srček. Ugani besedo, preden ga izgubiš. Ne gre? Poglej opis.</numerusform>
            <numerusform>Imaš %n srčka. Ugani besedo, preden ju izgubiš. Ne gre? Poglej opis.</numerusform>
            <numerusform>Imaš %n srčke. Ugani besedo, preden jih zmanjka. Ne gre? Poglej opis.</numerusform>
            <numerusform>Imaš %n srčkov. Ugani besedo, preden jih zmanjka. Ne gre? Poglej opis.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintMove</name>
    <message>
        <source>Use my notes</source>
        <translation>Uporabi zapiske</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Naslednji nasvet</translation>
    </message>
    <message>
        <source>Use this guess</source>
        <translation>Uporabi poskus</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Pobriši ga</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaži mi</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Zapiši</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>We know nothing yet. Try any row, and look at its marks.</source>
        <translation>Ničesar še ne veva. Poskusi katero koli vrstico in poglej oznake.</translation>
    </message>
    <message>
        <source>Your notes have a tick for every place. That is the secret!</source>
        <translation>V zapiskih imaš kljukico za vsako mesto. To je rešitev!</translation>
    </message>
    <message>
        <source>These rows can tell us no more. Try a guess that fits your notes.</source>
        <translation>Te vrstice ne povedo nič več. Poskusi nekaj, kar se ujema z zapiski.</translation>
    </message>
    <message>
        <source>Yes, well done!</source>
        <translation>Ja, odlično!</translation>
    </message>
    <message>
        <source>That’s right!</source>
        <translation>Tako je!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Dobro razmišljaš!</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Tvoji zapiski</translation>
    </message>
    <message>
        <source>A note with a red ring does not fit the marks.</source>
        <translation>Rdeče obkrožen zapisek se ne ujema z oznakami.</translation>
    </message>
    <message>
        <source>Shall we rub it out?</source>
        <translation>Ga pobriševa?</translation>
    </message>
    <message>
        <source>A note with a red ring may be true, but the marks do not say so yet.</source>
        <translation>Rdeče obkrožen zapisek morda drži, a oznake tega še ne povedo.</translation>
    </message>
    <message>
        <source>All your notes are right so far.</source>
        <translation>Doslej so vsi tvoji zapiski pravilni.</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Kar tako naprej!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>To ni mogoče!</translation>
    </message>
    <message>
        <source>Will the marks still fit?</source>
        <translation>Se bodo oznake še ujemale?</translation>
    </message>
    <message>
        <source>We are still pretending</source>
        <translation>Še vedno samo poskušava</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Ne čisto. Poskusi znova!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Nasvet</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>It is in your notes now. Go on by yourself, or ask for the next hint.</source>
        <translation>Zdaj je v zapiskih. Nadaljuj brez mene ali prosi za nov nasvet.</translation>
    </message>
    <message>
        <source>Click your answer in your notes.</source>
        <translation>Klikni odgovor v zapiskih.</translation>
    </message>
    <message>
        <source>Click your answer on the board, or in your notes.</source>
        <translation>Klikni odgovor na plošči ali v zapiskih.</translation>
    </message>
    <message>
        <source>A digit can be in it twice.</source>
        <translation>Števka se v njej lahko ponovi.</translation>
    </message>
    <message>
        <source>No digit is in it twice.</source>
        <translation>Nobena števka se v njej ne ponovi.</translation>
    </message>
    <message>
        <source>A colour can be in it twice.</source>
        <translation>Barva se v njej lahko ponovi.</translation>
    </message>
    <message>
        <source>No colour is in it twice.</source>
        <translation>Nobena barva se v njej ne ponovi.</translation>
    </message>
    <message>
        <source>That was a hard one. Let’s see how it works out.</source>
        <translation>Ta je bila težka. Poglejva, kako se reši.</translation>
    </message>
    <message>
        <source>You cracked it all by yourself!</source>
        <translation>Uspelo ti je čisto brez pomoči!</translation>
    </message>
    <message>
        <source>You kept going, and you cracked it!</source>
        <translation>Z vztrajnostjo ti je uspelo!</translation>
    </message>
    <message>
        <source>What could you change?</source>
        <translation>Kaj lahko spremeniš?</translation>
    </message>
    <message>
        <source>Only one secret fits these marks.</source>
        <translation>Tem oznakam ustreza le ena rešitev.</translation>
    </message>
    <message>
        <source>This secret opens the chest!</source>
        <translation>Ta rešitev odpre skrinjo!</translation>
    </message>
    <message>
        <source>I have begun the notes on this secret for you.</source>
        <translation>Zapiske o tej rešitvi sem že začel zate.</translation>
    </message>
    <message>
        <source>We cannot tell that yet. Try again!</source>
        <translation>Tega še ne moreva vedeti. Poskusi znova!</translation>
    </message>
    <message>
        <source>Dashed boxes are only pretend.</source>
        <translation>Črtkana polja so samo za poskus.</translation>
    </message>
    <message>
        <source>Look at the gold boxes in your notes.</source>
        <translation>Poglej zlata polja v zapiskih.</translation>
    </message>
    <message>
        <source>The gold boxes are clues. Click your answer in an empty box.</source>
        <translation>Zlata polja so namigi. Odgovor klikni v praznem polju.</translation>
    </message>
    <message>
        <source>That secret opens the chest!</source>
        <translation>Ta koda odpre skrinjo!</translation>
    </message>
    <message>
        <source>If that were the secret, row %1 would get the dashed marks.</source>
        <translation>Pri tej rešitvi bi vrstica %1 dobila črtkane oznake.</translation>
    </message>
</context>
<context>
    <name>HomeworkSetter</name>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Datoteke ni bilo mogoče zapisati: %1</translation>
    </message>
    <message>
        <source>Save the homework</source>
        <translation>Shrani domačo nalogo</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Shranjevanje&#xa0;…</translation>
    </message>
    <message>
        <source>Saved as “%1”. Add it to your course as a SCORM package.</source>
        <translation>Shranjeno kot »%1«. V spletno učilnico ga dodaj kot paket SCORM.</translation>
    </message>
    <message>
        <source>Saved as “%1”. Send this file to your pupils.</source>
        <translation>Shranjeno kot »%1«. To datoteko pošlji učencem.</translation>
    </message>
    <message>
        <source>The file is saved, but its homework could not be put into the mark book: %1</source>
        <translation>Datoteka je shranjena, naloge pa ni bilo mogoče vpisati v redovalnico: %1</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>Homework</source>
        <translation>Domača naloga</translation>
    </message>
    <message numerus="yes">
        <source>There are %n word(s) to find.</source>
        <translation>
            <numerusform>Uganiti moraš %n besedo.</numerusform>
            <numerusform>Uganiti moraš %n besedi.</numerusform>
            <numerusform>Uganiti moraš %n besede.</numerusform>
            <numerusform>Uganiti moraš %n besed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret(s) to find.</source>
        <translation>
            <numerusform>Uganiti moraš %n kodo.</numerusform>
            <numerusform>Uganiti moraš %n kodi.</numerusform>
            <numerusform>Uganiti moraš %n kode.</numerusform>
            <numerusform>Uganiti moraš %n kod.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n puzzle(s) to solve.</source>
        <translation>
            <numerusform>Rešiti moraš %n uganko.</numerusform>
            <numerusform>Rešiti moraš %n uganki.</numerusform>
            <numerusform>Rešiti moraš %n uganke.</numerusform>
            <numerusform>Rešiti moraš %n ugank.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only your first try counts. You can stop, and go on later with the same name.</source>
        <translation>Šteje samo prva igra. Lahko se ustaviš in pozneje nadaljuješ z istim imenom.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Kako ti je ime?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 od %2</translation>
    </message>
    <message>
        <source>This file is not Guesswork homework.</source>
        <translation>Ta datoteka ni domača naloga za Guesswork.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Ask for it to be sent again.</source>
        <translation>Datoteka z domačo nalogo je poškodovana. Prosi, naj ti jo pošljejo še enkrat.</translation>
    </message>
    <message>
        <source>This homework needs a newer version of Guesswork.</source>
        <translation>Ta domača naloga potrebuje novejšo različico programa Guesswork.</translation>
    </message>
    <message>
        <source>✓ 2: found with two misses.</source>
        <translation>✓ 2: rešeno z dvema napakama.</translation>
    </message>
    <message>
        <source>✓ 2: found at the second try.</source>
        <translation>✓ 2: rešeno v drugem poskusu.</translation>
    </message>
    <message>
        <source>✗: not found.</source>
        <translation>✗: ni rešeno.</translation>
    </message>
    <message>
        <source>*: with a hint.</source>
        <translation>*: z nasvetom.</translation>
    </message>
    <message>
        <source>%1 (found by %2 of %3)</source>
        <extracomment>%1 is a word or a code. %2 of %3 pupils found it.</extracomment>
        <translation>%1 (uspešni: %2 od %3)</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>Najtežje: %1</translation>
    </message>
    <message>
        <source>The receipt is damaged. Ask for it again.</source>
        <translation>Potrdilo je poškodovano. Prosi zanj še enkrat.</translation>
    </message>
    <message>
        <source>The receipt needs a newer version of Guesswork.</source>
        <translation>Potrdilo potrebuje novejšo različico programa Guesswork.</translation>
    </message>
    <message>
        <source>The receipt is for other homework.</source>
        <translation>Potrdilo je za drugo domačo nalogo.</translation>
    </message>
    <message>
        <source>This is a second receipt from that name. Only the first counts.</source>
        <translation>To je drugo potrdilo s tem imenom. Šteje samo prvo.</translation>
    </message>
    <message>
        <source>This is a copy of a receipt that is marked already.</source>
        <translation>To je kopija potrdila, ki je že pregledano.</translation>
    </message>
    <message>
        <source>There is no receipt in it.</source>
        <translation>Tu ni nobenega potrdila.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <extracomment>%1 is the name of a file</extracomment>
        <translation>%1, vrstica %2</translation>
    </message>
    <message>
        <source>Your receipt will say how often this homework was started on this device, under any name.</source>
        <translation>Na potrdilu bo pisalo, kolikokrat je bila ta naloga začeta na tej napravi, s katerim koli imenom.</translation>
    </message>
    <message>
        <source>The receipt says how often this homework was started on this device: %1.</source>
        <translation>Na potrdilu piše, kolikokrat je bila ta naloga začeta na tej napravi: %1.</translation>
    </message>
</context>
<context>
    <name>HomeworkWriter</name>
    <message>
        <source>It holds homework from a newer version of Guesswork.</source>
        <translation>V njej je domača naloga iz novejše različice programa Guesswork.</translation>
    </message>
    <message>
        <source>The pictures are too large for one file. Choose fewer words.</source>
        <translation>Slike so prevelike za eno datoteko. Izberi manj besed.</translation>
    </message>
</context>
<context>
    <name>ListStore</name>
    <message>
        <source>Another window is busy with the lists. Try again.</source>
        <translation>Sezname uporablja drugo okno. Poskusi znova.</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Datoteke ni mogoče prebrati: %1</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>To je preveliko. Omejitev je %1 MiB.</translation>
    </message>
    <message>
        <source>This has more than the limit of one million entries.</source>
        <translation>Vnosov je preveč. Omejitev je en milijon.</translation>
    </message>
    <message>
        <source>The file names an unknown encoding, “%1”. Choose its encoding, and check that the words look right.</source>
        <translation>Datoteka navaja neznano kodiranje »%1«. Izberi kodiranje in preveri, ali so besede pravilno prikazane.</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Choose the file’s encoding, and check that the words look right.</source>
        <translation>Vrstica %1 ni zapisana v kodiranju %2. Izberi kodiranje datoteke in preveri, ali so besede pravilno prikazane.</translation>
    </message>
    <message>
        <source>The file is damaged in line %1.</source>
        <translation>Datoteka je poškodovana v vrstici %1.</translation>
    </message>
    <message>
        <source>There is no such column.</source>
        <translation>Tega stolpca ni.</translation>
    </message>
    <message>
        <source>There are no words in it.</source>
        <translation>Tu ni nobene besede.</translation>
    </message>
    <message>
        <source>This list is damaged, or was kept by a newer Guesswork. It has been left as it is.</source>
        <translation>Ta seznam je poškodovan ali pa ga je shranila novejša različica programa Guesswork. Ostal je nespremenjen.</translation>
    </message>
    <message>
        <source>It looks like a heading.</source>
        <translation>Videti je kot naslov.</translation>
    </message>
    <message>
        <source>Its clue is too long.</source>
        <translation>Opis je predolg.</translation>
    </message>
    <message>
        <source>The board has no key for “%1”.</source>
        <translation>Na plošči ni tipke za »%1«.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Vrstica %1</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Vnos %1</translation>
    </message>
    <message>
        <source>The dictionary marks it as rude, misspelt or not a whole word.</source>
        <translation>Slovar jo označuje kot prostaško, napačno zapisano ali nepopolno.</translation>
    </message>
    <message>
        <source>This is an old .xls or .doc file, or it has a password. Open it in your office program, and save it as .xlsx or .docx without a password.</source>
        <translation>To je stara datoteka .xls ali .doc ali pa ima geslo. Odpri jo v pisarniškem programu in jo brez gesla shrani kot .xlsx ali .docx.</translation>
    </message>
    <message>
        <source>This is an RTF document. Open it in your word processor, and save it as .docx or .odt.</source>
        <translation>To je dokument RTF. Odpri ga v urejevalniku besedil in ga shrani kot .docx ali .odt.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its words and paste them into a new list, or open the document that it was made from.</source>
        <translation>To je PDF. Kopiraj besede in jih prilepi v nov seznam ali pa odpri dokument, iz katerega je nastal.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and open that file.</source>
        <translation>To je paket programa Anki. V njem izvozi zapiske kot navadno besedilo in odpri to datoteko.</translation>
    </message>
    <message>
        <source>This file is damaged, or it has a password. Open it in your office program, and save it again without a password.</source>
        <translation>Datoteka je poškodovana ali pa ima geslo. Odpri jo v pisarniškem programu in jo znova shrani brez gesla.</translation>
    </message>
    <message>
        <source>Guesswork cannot read this kind of file. Copy its words and paste them into a new list, or save it as CSV.</source>
        <translation>Guesswork takih datotek ne zna brati. Kopiraj besede in jih prilepi v nov seznam ali pa datoteko shrani kot CSV.</translation>
    </message>
    <message>
        <source>There is no such sheet.</source>
        <translation>Tega lista ni.</translation>
    </message>
    <message>
        <source>It has been added to the clue above it.</source>
        <translation>Dodano je opisu nad tem.</translation>
    </message>
    <message>
        <source>This is homework, so its answers stay hidden. Open it to play it.</source>
        <translation>To je domača naloga, zato rešitve ostanejo skrite. Odpri jo in jo reši.</translation>
    </message>
    <message>
        <source>The spreadsheet kept only “true” or “false”. Type the word that was meant.</source>
        <translation>Preglednica je shranila le »pravilno« ali »napačno«. Vpiši besedo, ki je bila mišljena.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Te tabele ni.</translation>
    </message>
    <message>
        <source>It is unlike the other rows.</source>
        <translation>Ni podobna drugim vrsticam.</translation>
    </message>
    <message>
        <source>It has a note in its middle.</source>
        <translation>Na sredini ima opombo.</translation>
    </message>
    <message>
        <source>Which lines are the words?</source>
        <translation>V katerih vrsticah so besede?</translation>
    </message>
    <message>
        <source>Where does each word end?</source>
        <translation>Kje se konča vsaka beseda?</translation>
    </message>
    <message>
        <source>Is the first row a header?</source>
        <translation>Je prva vrstica glava?</translation>
    </message>
    <message>
        <source>Which are the words to guess?</source>
        <translation>Katere besede naj se ugibajo?</translation>
    </message>
    <message>
        <source>Which are the clues?</source>
        <translation>Kateri so opisi?</translation>
    </message>
    <message>
        <source>The outermost lines</source>
        <translation>Najbolj zunanje vrstice</translation>
    </message>
    <message>
        <source>The lines at level %1</source>
        <translation>Vrstice na %1. ravni</translation>
    </message>
    <message>
        <source>Yes, leave it out</source>
        <translation>Da, izpusti jo</translation>
    </message>
    <message>
        <source>No, play it too</source>
        <translation>Ne, igraj tudi to</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Vse</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Stolpec %1</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>Brez opisov</translation>
    </message>
    <message>
        <source>At a tab</source>
        <translation>Pri tabulatorju</translation>
    </message>
    <message>
        <source>At a semicolon</source>
        <translation>Pri podpičju</translation>
    </message>
    <message>
        <source>At a comma</source>
        <translation>Pri vejici</translation>
    </message>
    <message>
        <source>At a bar</source>
        <translation>Pri navpičnici</translation>
    </message>
    <message>
        <source>At a dash</source>
        <translation>Pri pomišljaju</translation>
    </message>
    <message>
        <source>At a colon</source>
        <translation>Pri dvopičju</translation>
    </message>
    <message>
        <source>At an equals sign</source>
        <translation>Pri enačaju</translation>
    </message>
    <message>
        <source>At an arrow</source>
        <translation>Pri puščici</translation>
    </message>
    <message>
        <source>At a # sign</source>
        <translation>Pri znaku #</translation>
    </message>
    <message>
        <source>At another sign</source>
        <translation>Pri drugem znaku</translation>
    </message>
    <message>
        <source>At a row of dots</source>
        <translation>Pri nizu pik</translation>
    </message>
    <message>
        <source>At a wide gap</source>
        <translation>Pri širokem presledku</translation>
    </message>
    <message>
        <source>At a hyphen</source>
        <translation>Pri vezaju</translation>
    </message>
    <message>
        <source>Where the writing changes</source>
        <translation>Kjer se pisava spremeni</translation>
    </message>
    <message>
        <source>At a space</source>
        <translation>Pri presledku</translation>
    </message>
    <message>
        <source>At the next number</source>
        <translation>Pri naslednji številki</translation>
    </message>
    <message>
        <source>Cards on one line</source>
        <translation>Kartice v eni vrstici</translation>
    </message>
    <message>
        <source>Two lines make a pair</source>
        <translation>Dve vrstici sta par</translation>
    </message>
    <message>
        <source>Every line</source>
        <translation>Vse vrstice</translation>
    </message>
    <message>
        <source>Its clue is on the lines below</source>
        <translation>Opis je v vrsticah pod njo</translation>
    </message>
    <message>
        <source>At the end of the line</source>
        <translation>Na koncu vrstice</translation>
    </message>
</context>
<context>
    <name>MarkStore</name>
    <message>
        <source>that class has been removed. Choose another.</source>
        <translation>ta razred je bil odstranjen. Izberi drugega.</translation>
    </message>
</context>
<context>
    <name>MarksExport</name>
    <message>
        <source>Export the marks</source>
        <translation>Izvozi rezultate</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Shranjeno kot »%1«.</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Datoteke ni bilo mogoče zapisati: %1</translation>
    </message>
</context>
<context>
    <name>MarksWindows</name>
    <message>
        <source>This homework could not be read. Open its file again.</source>
        <translation>Te naloge ni bilo mogoče prebrati. Znova odpri njeno datoteko.</translation>
    </message>
    <message>
        <source>“%1” is removed.</source>
        <translation>Naloga »%1« je odstranjena.</translation>
    </message>
    <message>
        <source>Remove it from the book…</source>
        <translation>Odstrani iz redovalnice&#xa0;…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Odstranim nalogo »%1«?</translation>
    </message>
    <message>
        <source>This class’s receipts and marks for it will be lost.</source>
        <translation>Potrdila in rezultati tega razreda zanjo bodo izgubljeni.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odstrani</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Obdrži</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Premakni v: %1</translation>
    </message>
    <message>
        <source>“%1” is now in the book of %2.</source>
        <translation>Naloga »%1« je zdaj v redovalnici: %2.</translation>
    </message>
    <message>
        <source>Move “%1” to %2?</source>
        <translation>Želiš »%1« premakniti v razred %2?</translation>
    </message>
    <message>
        <source>Its receipts will find their pupils there by name alone. If you move it back, you may have to say again whose some of them are.</source>
        <translation>Potrdila bodo tam našla svoje učence samo po imenu. Če nalogo premakneš nazaj, bo morda treba za nekatera znova povedati, čigava so.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Premakni</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Points for finding the secret: %1, and 1 more for each try or heart that is left. Each hint or clue costs %2.</source>
        <translation>Točke za odkrito skrivnost: %1 in še 1 za vsak poskus ali srček, ki ostane. Vsak nasvet ali opis stane %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n točka</numerusform>
            <numerusform>%n točki</numerusform>
            <numerusform>%n točke</numerusform>
            <numerusform>%n točk</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Ni odkrito</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Predaja</translation>
    </message>
    <message>
        <source>Looked at the secret</source>
        <translation>Pogled v skrivnost</translation>
    </message>
    <message>
        <source>The other player gave up</source>
        <translation>Predaja nasprotnika</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n poskus</numerusform>
            <numerusform>%n poskusa</numerusform>
            <numerusform>%n poskusi</numerusform>
            <numerusform>%n poskusov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n napaka</numerusform>
            <numerusform>%n napaki</numerusform>
            <numerusform>%n napake</numerusform>
            <numerusform>%n napak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n nasvet</numerusform>
            <numerusform>%n nasveta</numerusform>
            <numerusform>%n nasveti</numerusform>
            <numerusform>%n nasvetov</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>Dvoboj dobi %1!</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Neodločeno!</translation>
    </message>
    <message>
        <source>Matches won so far: %1 has %2, %3 has %4.</source>
        <translation>Zmage doslej: %1 ima %2, %3 ima %4.</translation>
    </message>
    <message>
        <source>Draws: %1.</source>
        <translation>Neodločeno: %1.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Igralec %1</translation>
    </message>
    <message>
        <source>It was no word</source>
        <translation>To ni bila beseda</translation>
    </message>
    <message>
        <source>Already counted</source>
        <translation>Že šteto</translation>
    </message>
    <message>
        <source>Pip (easy)</source>
        <translation>Pip (lahko)</translation>
    </message>
    <message>
        <source>Pip (medium)</source>
        <translation>Pip (srednje)</translation>
    </message>
    <message>
        <source>Pip (hard)</source>
        <translation>Pip (težko)</translation>
    </message>
</context>
<context>
    <name>MemoNews</name>
    <message>
        <source>Row %1: %2.</source>
        <extracomment>Spoken by a screen reader: &quot;Row 2: red, blue, green, yellow.&quot;</extracomment>
        <translation>Vrstica %1: %2.</translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>Skrita koda je bila: %1.</translation>
    </message>
    <message>
        <source>Place %1 is empty.</source>
        <translation>Mesto %1 je prazno.</translation>
    </message>
    <message>
        <source>Place %1 is filled.</source>
        <translation>Mesto %1 je zapolnjeno.</translation>
    </message>
    <message>
        <source>Place %1: %2.</source>
        <translation>Mesto %1: %2. {1:?}</translation>
    </message>
    <message>
        <source>My guess: %1.</source>
        <translation>Moj poskus: %1.</translation>
    </message>
    <message>
        <source>Crossed out: %1.</source>
        <translation>Prečrtano: %1.</translation>
    </message>
    <message>
        <source>No longer crossed out: %1.</source>
        <translation>Ni več prečrtano: %1.</translation>
    </message>
    <message>
        <source>Codes left: %L1</source>
        <translation>Možne kode: %L1</translation>
    </message>
</context>
<context>
    <name>MemoReport</name>
    <message>
        <source>The only code that fits.</source>
        <translation>Edina koda, ki se ujema.</translation>
    </message>
    <message>
        <source>One of %L1 codes that fit, and the right one!</source>
        <translation>Možnih kod: %L1, in ta je prava!</translation>
    </message>
    <message>
        <source>Codes left: from %L1 to %L2.</source>
        <translation>Možne kode: prej %L1, potem %L2.</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <extracomment>How many codes or words still fit</extracomment>
        <translation>še %L1</translation>
    </message>
    <message>
        <source>You solved it!</source>
        <translation>Uganka je rešena!</translation>
    </message>
    <message>
        <source>The secret is at the top.</source>
        <translation>Koda je na vrhu.</translation>
    </message>
    <message>
        <source>Be right first time for another star.</source>
        <translation>Za še eno zvezdico zadeni v prvo.</translation>
    </message>
    <message>
        <source>These steps lead to the answer. Click one to see it.</source>
        <translation>Ti koraki vodijo do rešitve. Klikni enega in si ga oglej.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>Try again from row %1</source>
        <translation>Znova od vrstice %1</translation>
    </message>
    <message>
        <source>It is the same as row %1.</source>
        <translation>Enak je vrstici %1.</translation>
    </message>
    <message>
        <source>It does not fit row %1.</source>
        <translation>Ne ujema se z vrstico %1.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Ni mogel zmagati, a bil je dober preizkus.</translation>
    </message>
    <message>
        <source>A great start.</source>
        <translation>Odličen začetek.</translation>
    </message>
    <message>
        <source>A fair start.</source>
        <translation>Kar dober začetek.</translation>
    </message>
    <message>
        <source>As good as the computer’s guess.</source>
        <translation>Tako dober kot računalnikov.</translation>
    </message>
    <message>
        <source>It fits every row above it.</source>
        <translation>Ujema se z vsemi vrsticami nad njim.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is not in the secret.</source>
        <translation>Vrstica %1 je pokazala, da %2 ni v kodi.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 belongs in place %3.</source>
        <translation>Vrstica %1 je pokazala, da %2 sodi na %3. mesto.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is not in place %3.</source>
        <translation>Vrstica %1 je pokazala, da %2 ni na %3. mestu.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is in the secret.</source>
        <translation>Vrstica %1 je pokazala, da je %2 v kodi.</translation>
    </message>
    <message>
        <source>Row %1 showed that the secret has more %2 than this.</source>
        <translation>Vrstica %1 je pokazala, da je v kodi več %2.</translation>
    </message>
    <message>
        <source>Row %1 showed that the secret has fewer %2 than this.</source>
        <translation>Vrstica %1 je pokazala, da je v kodi manj %2.</translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n peg(s) from row %1. You kept %2.</source>
        <translation>
            <numerusform>V kodi je %n čepek iz vrstice %1. Pri tebi: %2.</numerusform>
            <numerusform>V kodi sta %n čepka iz vrstice %1. Pri tebi: %2.</numerusform>
            <numerusform>V kodi so %n čepki iz vrstice %1. Pri tebi: %2.</numerusform>
            <numerusform>V kodi je %n čepkov iz vrstice %1. Pri tebi: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n peg(s) in the right place. You left %2 in place.</source>
        <translation>
            <numerusform>Vrstica %1 ima %n čepek na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
            <numerusform>Vrstica %1 ima %n čepka na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
            <numerusform>Vrstica %1 ima %n čepke na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
            <numerusform>Vrstica %1 ima %n čepkov na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marks were lucky.</source>
        <translation>Z oznakami je bilo nekaj sreče.</translation>
    </message>
    <message>
        <source>The marks were unlucky.</source>
        <translation>Z oznakami je bilo nekaj smole.</translation>
    </message>
    <message numerus="yes">
        <source>The computer usually needs %n try(s).</source>
        <translation>
            <numerusform>Računalnik običajno potrebuje %n poskus.</numerusform>
            <numerusform>Računalnik običajno potrebuje %n poskusa.</numerusform>
            <numerusform>Računalnik običajno potrebuje %n poskuse.</numerusform>
            <numerusform>Računalnik običajno potrebuje %n poskusov.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, make each guess fit the rows above it.</source>
        <translation>Naslednjič naj se vsak poskus ujema z vrsticami nad njim.</translation>
    </message>
    <message>
        <source>Every guess made sense.</source>
        <translation>Vsak poskus je imel smisel.</translation>
    </message>
    <message>
        <source>Click row %1 to see what went wrong.</source>
        <translation>Klikni vrstico %1 in poglej, kaj je šlo narobe.</translation>
    </message>
    <message>
        <source>Click a row to see how good it was.</source>
        <translation>Klikni vrstico in poglej, kako dobra je bila.</translation>
    </message>
    <message>
        <source>For another star, make each guess fit the rows above it.</source>
        <translation>Za še eno zvezdico naj se vsak poskus ujema z vrsticami nad njim.</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1 (at best %2).</source>
        <translation>Povprečno še poskusov: %1 (najmanj %2).</translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n digit(s) from row %1. You kept %2 of its digits.</source>
        <translation>
            <numerusform>V kodi je %n števka iz vrstice %1. Število teh pri tebi: %2.</numerusform>
            <numerusform>V kodi sta %n števki iz vrstice %1. Število teh pri tebi: %2.</numerusform>
            <numerusform>V kodi so %n števke iz vrstice %1. Število teh pri tebi: %2.</numerusform>
            <numerusform>V kodi je %n števk iz vrstice %1. Število teh pri tebi: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n digit(s) in the right place. You left %2 of its digits in place.</source>
        <translation>
            <numerusform>Vrstica %1 ima %n števko na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
            <numerusform>Vrstica %1 ima %n števki na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
            <numerusform>Vrstica %1 ima %n števke na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
            <numerusform>Vrstica %1 ima %n števk na pravem mestu. Pri tebi na istem mestu: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only this secret fits every row.</source>
        <translation>Samo ta koda se ujema z vsemi vrsticami.</translation>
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
        <translation>Memo s ponovitvami</translation>
    </message>
    <message>
        <source>Memo with counts</source>
        <translation>Memo s štetjem</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Moja pravila</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>s ponovitvami</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>brez ponovitev</translation>
    </message>
    <message>
        <source>a mark for each place</source>
        <translation>oznaka za vsako mesto</translation>
    </message>
    <message>
        <source>marks tell how many, not which</source>
        <translation>samo število oznak</translation>
    </message>
    <message>
        <source>Right place: %1. Wrong place: %2.</source>
        <translation>Pravo mesto: %1. Napačno mesto: %2.</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>brez oznake</translation>
    </message>
    <message>
        <source>wrong place</source>
        <translation>napačno mesto</translation>
    </message>
    <message>
        <source>right place</source>
        <translation>pravo mesto</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Oznake: %1.</translation>
    </message>
    <message>
        <source>%1 is in the right place.</source>
        <translation>%1 je na pravem mestu.</translation>
    </message>
    <message>
        <source>%1 belongs in place %2.</source>
        <translation>%1 sodi na %2. mesto.</translation>
    </message>
    <message>
        <source>%1 has been counted already.</source>
        <translation>%1: to smo že šteli.</translation>
    </message>
    <message>
        <source>%1 is not in the secret.</source>
        <translation>%1: tega ni v kodi.</translation>
    </message>
    <message>
        <source>Good try! The secret is at the top.</source>
        <translation>Škoda! Koda je na vrhu.</translation>
    </message>
    <message>
        <source>Good try! That was the last row.</source>
        <translation>Škoda! To je bila zadnja vrstica.</translation>
    </message>
    <message>
        <source>That key is not in this game. Use %1.</source>
        <translation>Te tipke v tej igri ni. Na voljo so: %1.</translation>
    </message>
    <message>
        <source>Each colour may be used only once. Click a marked peg to take it out.</source>
        <translation>Vsako barvo lahko uporabiš le enkrat. Klikni označeni čepek, da ga odstraniš.</translation>
    </message>
    <message>
        <source>Each digit may be used only once. Click a marked digit to change it.</source>
        <translation>Vsako števko lahko uporabiš le enkrat. Klikni označeno števko, da jo zamenjaš.</translation>
    </message>
    <message>
        <source>The row is full. Click a peg to take it out.</source>
        <translation>Vrstica je polna. Klikni čepek, da ga odstraniš.</translation>
    </message>
    <message>
        <source>The row is full. Click a digit to change it.</source>
        <translation>Vrstica je polna. Klikni števko, da jo zamenjaš.</translation>
    </message>
    <message>
        <source>Fill every hole first.</source>
        <translation>Najprej zapolni vse luknjice.</translation>
    </message>
    <message>
        <source>Fill every cell first.</source>
        <translation>Najprej izpolni vsa polja.</translation>
    </message>
    <message>
        <source>Click the colours to fill the row.</source>
        <translation>Klikaj barve in zapolni vrstico.</translation>
    </message>
    <message>
        <source>Press “Check” to see the marks.</source>
        <translation>Pritisni »Preveri« in poglej oznake.</translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Klikni %n števko.</numerusform>
            <numerusform>Klikni %n števki.</numerusform>
            <numerusform>Klikni %n števke.</numerusform>
            <numerusform>Klikni %n števk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Klikni %n števko.</numerusform>
            <numerusform>Klikni %n različni števki.</numerusform>
            <numerusform>Klikni %n različne števke.</numerusform>
            <numerusform>Klikni %n različnih števk.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last row!</source>
        <translation>Zadnja vrstica!</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>Vrstica %1 od %2.</translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s).</source>
        <translation>
            <numerusform>Skrita koda ima %n števko.</numerusform>
            <numerusform>Skrita koda ima %n števki.</numerusform>
            <numerusform>Skrita koda ima %n števke.</numerusform>
            <numerusform>Skrita koda ima %n števk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s).</source>
        <translation>
            <numerusform>Skrita koda ima %n barvo.</numerusform>
            <numerusform>Skrita koda ima %n barvi.</numerusform>
            <numerusform>Skrita koda ima %n barve.</numerusform>
            <numerusform>Skrita koda ima %n barv.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same one may be there twice, or more.</source>
        <translation>Ista se lahko pojavi dvakrat ali večkrat.</translation>
    </message>
    <message>
        <source>They are all different.</source>
        <translation>Nobena se ne ponovi.</translation>
    </message>
    <message>
        <source>Click digits to fill a row with your guess. The marks tell you how close it is.</source>
        <translation>Ugibaj tako, da klikaš števke in zapolniš vrstico. Oznake ti povedo, kako blizu si.</translation>
    </message>
    <message>
        <source>Click colours to fill a row with your guess, then press “Check”.</source>
        <translation>Ugibaj tako, da klikaš barve in zapolniš vrstico. Nato pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>A black mark: some peg is in the right place. A white mark: some peg belongs somewhere else. The marks do not say which.</source>
        <translation>Črna oznaka: neki čepek je na pravem mestu. Bela oznaka: neki čepek sodi drugam. Oznake ne povedo, kateri.</translation>
    </message>
    <message>
        <source>Row %1 shows that this cannot be the secret. Change it, or press “Check” to play it anyway.</source>
        <translation>Iz vrstice %1 vidimo, da to ne more biti skrita koda. Spremeni poskus ali pritisni »Preveri« in ga vseeno odigraj.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lahko</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Srednje</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Težko</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Zelo težko</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in %n try(s)!</source>
        <translation>
            <numerusform>Uspelo je v %n poskusu!</numerusform>
            <numerusform>Uspelo je v %n poskusih!</numerusform>
            <numerusform>Uspelo je v %n poskusih!</numerusform>
            <numerusform>Uspelo je v %n poskusih!</numerusform>
        </translation>
    </message>
    <message>
        <source>You tried this in row %1. Change it, or press “Check” to play it again.</source>
        <translation>To je že v vrstici %1. Spremeni ali pa pritisni »Preveri« in ponovi.</translation>
    </message>
    <message>
        <source>Each peg gets its own mark. Black: it is in the right place. White: it belongs somewhere else. No mark: the secret has no place for it.</source>
        <translation>Vsak čepek dobi svojo oznako. Črna: je na pravem mestu. Bela: sodi drugam. Brez oznake: v rešitvi zanj ni mesta.</translation>
    </message>
    <message>
        <source>Black marks count the digits in the right place. White marks count those that belong somewhere else.</source>
        <translation>Črne oznake štejejo števke na pravem mestu. Bele štejejo tiste, ki sodijo drugam.</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret in %n try(s). Cross out in your notes what cannot be true.</source>
        <translation>
            <numerusform>Najdi rešitev v %n poskusu. V zapiskih prečrtaj, kar ni mogoče.</numerusform>
            <numerusform>Najdi rešitev v %n poskusih. V zapiskih prečrtaj, kar ni mogoče.</numerusform>
            <numerusform>Najdi rešitev v %n poskusih. V zapiskih prečrtaj, kar ni mogoče.</numerusform>
            <numerusform>Najdi rešitev v %n poskusih. V zapiskih prečrtaj, kar ni mogoče.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keyboard: type the digits. Backspace takes one back, the arrows move, and X goes to the notes.</source>
        <translation>Tipkovnica: tipkaj števke. Vračalka eno izbriše, puščice premikajo, X skoči v zapiske.</translation>
    </message>
    <message>
        <source>Keyboard: type a peg’s letter or number, and Enter to check. Backspace takes one back, the arrows move, Up copies the last row, and X goes to the notes.</source>
        <translation>Tipkovnica: vtipkaj črko ali številko čepka, Enter preveri. Vračalka enega izbriše, puščice premikajo, Gor kopira zadnjo vrstico, X skoči v zapiske.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n mesto</numerusform>
            <numerusform>%n mesti</numerusform>
            <numerusform>%n mesta</numerusform>
            <numerusform>%n mest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n poskus</numerusform>
            <numerusform>%n poskusa</numerusform>
            <numerusform>%n poskusi</numerusform>
            <numerusform>%n poskusov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n števka</numerusform>
            <numerusform>%n števki</numerusform>
            <numerusform>%n števke</numerusform>
            <numerusform>%n števk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n barva</numerusform>
            <numerusform>%n barvi</numerusform>
            <numerusform>%n barve</numerusform>
            <numerusform>%n barv</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpeningCaptions</name>
    <message>
        <source>What if…</source>
        <translation>Kaj pa, če …</translation>
    </message>
    <message>
        <source>My secret</source>
        <translation>Moja rešitev</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Vrstica %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Poskus</translation>
    </message>
    <message>
        <source>Really</source>
        <extracomment>Above the marks that a guess has really got</extracomment>
        <translation>V resnici</translation>
    </message>
    <message>
        <source>Somewhere</source>
        <extracomment>Above pegs that are in the secret, though their places are not known</extracomment>
        <translation>Nekje</translation>
    </message>
</context>
<context>
    <name>PegText</name>
    <message>
        <source>yellow</source>
        <translation>rumena</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>oranžna</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rdeča</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>modra</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zelena</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>vijolična</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rožnata</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>turkizna</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>svetlo rjava</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>srebrna</translation>
    </message>
</context>
<context>
    <name>Pegs</name>
    <message>
        <source>YORBGVPCTS</source>
        <extracomment>A different letter for each colour: yellow, orange, red, blue, green, violet, pink, cyan, tan, silver. Not X.</extracomment>
        <translation>RODMZVŽTJS</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>%1 · puzzle %2</source>
        <extracomment>%1 is the name of a chapter</extracomment>
        <translation>%1 · uganka %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lahko</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Srednje</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Težko</translation>
    </message>
    <message>
        <source>Endless puzzles · level %1</source>
        <translation>Uganke brez konca · stopnja %1</translation>
    </message>
    <message>
        <source>Endless puzzles</source>
        <translation>Uganke brez konca</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>Datoteka</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Nazaj</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Nadrejena mapa</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Ustvari novo mapo</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nova mapa</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Seznam</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Odpri</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Shrani</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Ime datoteke:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Išči v:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Vrsta datotek:</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>P&amp;reimenuj</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Izbriši</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>&amp;Nova mapa</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Pokaži &amp;skrite datoteke</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 že obstaja.
Ali želiš datoteko zamenjati?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Datoteke ni mogoče najti.
Preveri, ali je ime datoteke pravilno.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Ime</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Vrsta</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Računalnik</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Datum spremembe</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>V &amp;redu</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Prekliči</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zapri</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Shrani</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Izreži</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiraj</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Uveljavi</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Razveljavi</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Prilepi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Izberi vse</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>V redu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Prekliči</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Odpri</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Shrani</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Da</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Ne</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Izreži</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiraj</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Uveljavi</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Razveljavi</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Prilepi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Izberi vse</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Solved</source>
        <extracomment>This and the next four are verdicts on one move. They must be very short.</extracomment>
        <translation>Rešeno</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Odlično</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Dobro</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Zaman</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n in a row.</source>
        <translation>
            <numerusform>To je %n zmaga zapored.</numerusform>
            <numerusform>To sta %n zmagi zapored.</numerusform>
            <numerusform>To so %n zmage zapored.</numerusform>
            <numerusform>To je %n zmag zapored.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win without help for another star.</source>
        <translation>Za še eno zvezdico zmagaj brez pomoči.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ojoj</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nerešeno</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n poskus</numerusform>
            <numerusform>%n poskusa</numerusform>
            <numerusform>%n poskusi</numerusform>
            <numerusform>%n poskusov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n napaka</numerusform>
            <numerusform>%n napaki</numerusform>
            <numerusform>%n napake</numerusform>
            <numerusform>%n napak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message>
        <source>The backup has been restored. Classes added: %L1. Lists added: %L2.</source>
        <translation>Varnostna kopija je obnovljena. Dodani razredi: %L1. Dodani seznami: %L2.</translation>
    </message>
    <message>
        <source>The classes that were here were damaged. Their file is kept as %1</source>
        <translation>Dosedanji razredi so bili poškodovani. Njihova datoteka je shranjena kot %1</translation>
    </message>
    <message>
        <source>A class whose lesson differs now stands beside yours. Its pupils and marks have joined the class that was here.</source>
        <translation>Razred z drugačno učno uro je zdaj poleg tvojega. Njegovi učenci in ocene so dodani razredu, ki je že bil tu.</translation>
    </message>
</context>
<context>
    <name>SheetDelivery</name>
    <message>
        <source>worksheet</source>
        <extracomment>The end of the name of a file for pupils, as in &quot;Pets - Word search K472 - worksheet.pdf&quot;</extracomment>
        <translation>delovni list</translation>
    </message>
    <message>
        <source>answer key</source>
        <extracomment>The end of the name of a file, as in &quot;Pets - Word search K472 - answer key.pdf&quot;</extracomment>
        <translation>rešitve</translation>
    </message>
    <message>
        <source>A font is missing</source>
        <translation>Manjka pisava</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Vseeno nadaljuj</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ne zdaj</translation>
    </message>
    <message>
        <source>But it could not be kept among the earlier sheets: %1</source>
        <translation>Med prejšnje liste pa ga ni bilo mogoče shraniti: %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Tiskanje&#xa0;…</translation>
    </message>
    <message>
        <source>The sheet has gone to the printer.</source>
        <translation>List je poslan tiskalniku.</translation>
    </message>
    <message>
        <source>The sheet could not be printed. Check the printer, or save it as a PDF.</source>
        <translation>Lista ni bilo mogoče natisniti. Preveri tiskalnik ali pa list shrani kot PDF.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Shrani kot PDF</translation>
    </message>
    <message>
        <source>Replace the answer key?</source>
        <translation>Naj zamenjam rešitve?</translation>
    </message>
    <message>
        <source>“%1” is in that folder already.</source>
        <translation>Datoteka »%1« je že v tej mapi.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Zamenjaj jih</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Shranjevanje&#xa0;…</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Datoteke ni bilo mogoče zapisati: %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Shranjeno kot »%1«.</translation>
    </message>
    <message>
        <source>Saved as “%1” and “%2”.</source>
        <translation>Shranjeno kot »%1« in »%2«.</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Crack the code</source>
        <translation>Razvozlaj kodo</translation>
    </message>
    <message>
        <source>Fill in the words</source>
        <translation>Dopolni besede</translation>
    </message>
    <message>
        <source>Memo for two</source>
        <translation>Memo v dvoje</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Vislice</translation>
    </message>
    <message>
        <source>Save the flower</source>
        <extracomment>The word game with a flower for its picture. It must not speak of a gallows or of hanging.</extracomment>
        <translation>Reši rožo</translation>
    </message>
    <message>
        <source>Which words are hiding here? Write one letter in each empty box.</source>
        <translation>Katere besede se skrivajo tu? V vsak prazen okvirček vpiši eno črko.</translation>
    </message>
    <message>
        <source>Each row is a guess, and its marks tell how close it is. Only one secret fits them all. Can you find it?</source>
        <translation>Vsaka vrstica je poskus, oznake pa povedo, kako blizu je. Z vsemi se ujema le ena koda. Jo najdeš?</translation>
    </message>
    <message>
        <source>One player writes it down and hides it. The other guesses, row by row, and gets marks for each guess.</source>
        <translation>En igralec jo zapiše in skrije. Drugi ugiba vrstico za vrstico in za vsak poskus dobi oznake.</translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s), and a digit may come more than once.</source>
        <translation>
            <numerusform>Skrita koda ima %n števko. Števke se lahko ponovijo.</numerusform>
            <numerusform>Skrita koda ima %n števki. Števke se lahko ponovijo.</numerusform>
            <numerusform>Skrita koda ima %n števke. Števke se lahko ponovijo.</numerusform>
            <numerusform>Skrita koda ima %n števk. Števke se lahko ponovijo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different digit(s).</source>
        <translation>
            <numerusform>Skrita koda ima %n števko.</numerusform>
            <numerusform>Skrita koda ima %n različni števki.</numerusform>
            <numerusform>Skrita koda ima %n različne števke.</numerusform>
            <numerusform>Skrita koda ima %n različnih števk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s), and a colour may come more than once.</source>
        <translation>
            <numerusform>Skrita koda ima %n barvo. Barve se lahko ponovijo.</numerusform>
            <numerusform>Skrita koda ima %n barvi. Barve se lahko ponovijo.</numerusform>
            <numerusform>Skrita koda ima %n barve. Barve se lahko ponovijo.</numerusform>
            <numerusform>Skrita koda ima %n barv. Barve se lahko ponovijo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different colour(s).</source>
        <translation>
            <numerusform>Skrita koda ima %n barvo.</numerusform>
            <numerusform>Skrita koda ima %n različni barvi.</numerusform>
            <numerusform>Skrita koda ima %n različne barve.</numerusform>
            <numerusform>Skrita koda ima %n različnih barv.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mark is for the first place, and so on.</source>
        <translation>Prva oznaka velja za prvo mesto in tako naprej.</translation>
    </message>
    <message>
        <source>The marks do not say which colour they are for.</source>
        <translation>Oznake ne povedo, za katero barvo veljajo.</translation>
    </message>
    <message>
        <source>Each place in the secret can only be matched once.</source>
        <translation>Vsako mesto v kodi da le eno oznako.</translation>
    </message>
    <message>
        <source>One player thinks of a word of six letters. The other guesses it, letter by letter.</source>
        <translation>En igralec izbere besedo s šestimi črkami. Drugi jo ugiba črko za črko.</translation>
    </message>
    <message>
        <source>One player thinks of a word and draws a box on a line for each of its letters. The other guesses it, letter by letter.</source>
        <translation>En igralec izbere besedo in za vsako njeno črko nariše okvirček na črto. Drugi jo ugiba črko za črko.</translation>
    </message>
    <message>
        <source>Write a right letter in its places. For a wrong one, cross out a petal.</source>
        <translation>Pravo črko vpiši na njena mesta. Za napačno prečrtaj cvetni list.</translation>
    </message>
    <message>
        <source>Write a right letter in its places. For a wrong one, trace more of the figure.</source>
        <translation>Pravo črko vpiši na njena mesta. Za napačno prevleci še en del risbe.</translation>
    </message>
    <message numerus="yes">
        <source>The game is lost after %n wrong letter(s).</source>
        <translation>
            <numerusform>Igra je izgubljena po %n napačni črki.</numerusform>
            <numerusform>Igra je izgubljena po %n napačnih črkah.</numerusform>
            <numerusform>Igra je izgubljena po %n napačnih črkah.</numerusform>
            <numerusform>Igra je izgubljena po %n napačnih črkah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lahko</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Srednje</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Težko</translation>
    </message>
    <message>
        <source>how many digits are in the right place</source>
        <translation>koliko števk je na pravem mestu</translation>
    </message>
    <message>
        <source>how many belong in another place</source>
        <translation>koliko jih sodi drugam</translation>
    </message>
    <message>
        <source>in the right place</source>
        <translation>na pravem mestu</translation>
    </message>
    <message>
        <source>belongs in another place</source>
        <translation>sodi drugam</translation>
    </message>
    <message>
        <source>not in the secret, or you used it too many times</source>
        <translation>ni v kodi ali pa se ne ponovi več</translation>
    </message>
    <message>
        <source>not in the secret</source>
        <translation>ni v kodi</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Rešitve</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>Beside the place where a pupil writes the solution</extracomment>
        <translation>Odgovor</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>Beside the place on a paper board where the secret is written once the game is over</extracomment>
        <translation>Koda</translation>
    </message>
    <message>
        <source>Cross out what cannot be in it:</source>
        <translation>Prečrtaj, česar ne more biti v kodi:</translation>
    </message>
    <message>
        <source>Cross off the letters you have tried:</source>
        <translation>Prečrtaj že izbrane črke:</translation>
    </message>
    <message>
        <source>Wrong letters:</source>
        <translation>Napačne črke:</translation>
    </message>
    <message>
        <source>How to work them out</source>
        <translation>Kako do rešitev</translation>
    </message>
    <message>
        <source>Jumbled words</source>
        <translation>Premetanke</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Iskanje besed</translation>
    </message>
    <message>
        <source>Find a place for each word in the frame. Write one letter in each empty box.</source>
        <translation>Za vsako besedo iz okvirja poišči pravo mesto. V vsak prazen kvadratek napiši eno črko.</translation>
    </message>
    <message>
        <source>The letters are jumbled. Write them in the boxes in the right order.</source>
        <translation>Črke so premešane. V pravem vrstnem redu jih napiši v kvadratke.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go across or down.</source>
        <translation>Poišči vse besede in jih obkroži. Besede tečejo vodoravno ali navzdol.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go across, down or at a slant.</source>
        <translation>Poišči vse besede in jih obkroži. Besede tečejo vodoravno, navzdol ali poševno.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go in any direction, even backwards.</source>
        <translation>Poišči vse besede in jih obkroži. Besede tečejo v vse smeri, tudi nazaj.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>At the foot of a worksheet and of its answer key. %1 is a label such as K472, which pairs the two.</extracomment>
        <translation>List %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <extracomment>At the foot of an answer key. %1 is the number with which a command makes the same sheet again.</extracomment>
        <translation>komplet %1</translation>
    </message>
</context>
<context>
    <name>StrategiesController</name>
    <message>
        <source>Save the picture</source>
        <translation>Shrani sliko</translation>
    </message>
    <message>
        <source>Save the numbers</source>
        <translation>Shrani podatke</translation>
    </message>
    <message>
        <source>strategies</source>
        <extracomment>The name offered for a saved file</extracomment>
        <translation>strategije</translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message>
        <source>Compare strategies</source>
        <translation>Primerjava strategij</translation>
    </message>
    <message>
        <source>%1. Secrets: %L2.</source>
        <extracomment>%1 names the rules</extracomment>
        <translation>%1. Število kod: %L2.</translation>
    </message>
    <message>
        <source>Play safe (Knuth)</source>
        <translation>Previdno (Knuth)</translation>
    </message>
    <message>
        <source>Most groups</source>
        <translation>Največ skupin</translation>
    </message>
    <message>
        <source>Fewest left</source>
        <translation>Najmanjši ostanek</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Največ informacij</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Popolna igra</translation>
    </message>
    <message>
        <source>Keeps the biggest group small.</source>
        <translation>Največjo skupino čim bolj zmanjša.</translation>
    </message>
    <message>
        <source>Seeks the most kinds of marks.</source>
        <translation>Išče največ različnih oznak.</translation>
    </message>
    <message>
        <source>Leaves few codes on average.</source>
        <translation>V povprečju pusti malo kod.</translation>
    </message>
    <message>
        <source>Splits the codes most evenly.</source>
        <translation>Kode deli čim bolj enakomerno.</translation>
    </message>
    <message>
        <source>Looks ahead to the very end.</source>
        <translation>Gleda naprej vse do konca.</translation>
    </message>
    <message>
        <source>Waiting for its turn.</source>
        <translation>Čaka, da pride na vrsto.</translation>
    </message>
    <message>
        <source>Stopped before it had played every secret.</source>
        <translation>Ustavljeno, preden so bile odigrane vse kode.</translation>
    </message>
    <message>
        <source>Not tried: with more than %L1 secrets it would take far too long.</source>
        <translation>Izpuščeno: če je kod več kot %L1, bi trajalo veliko predolgo.</translation>
    </message>
    <message>
        <source>Choosing the first guess. Steps so far: %L1 million.</source>
        <translation>Izbira prvi poskus. Koraki doslej (v milijonih): %L1.</translation>
    </message>
    <message>
        <source>Secrets played: %L1 of %L2.</source>
        <translation>Odigrane kode: %L1 od %L2.</translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation>Število poskusov</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>The average number of guesses; heads a narrow column</extracomment>
        <translation>Povpr.</translation>
    </message>
    <message>
        <source>Worst</source>
        <extracomment>The most guesses that any secret took; heads a narrow column</extracomment>
        <translation>Največ</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>Under the lowest mean; keep it short</extracomment>
        <translation>najboljše</translation>
    </message>
    <message>
        <source>Mean: %1. Worst case: %2.</source>
        <translation>Povprečje: %1. Največ: %2.</translation>
    </message>
    <message>
        <source>This is the best mean.</source>
        <translation>To je najboljše povprečje.</translation>
    </message>
    <message numerus="yes">
        <source>Secrets found in %n guess(es): %L1.</source>
        <translation>
            <numerusform>Kode, uganjene v %n poskusu: %L1.</numerusform>
            <numerusform>Kode, uganjene v %n poskusih: %L1.</numerusform>
            <numerusform>Kode, uganjene v %n poskusih: %L1.</numerusform>
            <numerusform>Kode, uganjene v %n poskusih: %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategija</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravila</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Total guesses</source>
        <translation>Skupaj poskusov</translation>
    </message>
    <message>
        <source>Found at guess %1</source>
        <translation>Uganjene v poskusu %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Opomba</translation>
    </message>
    <message>
        <source>Each bar counts the secrets that took that many guesses to find.</source>
        <translation>Vsak stolpec šteje kode, najdene v toliko poskusih.</translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message>
        <source>Owls</source>
        <extracomment>This and the next five are teams. Any friendly animals will do; keep to seven letters.</extracomment>
        <translation>Sove</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Lisice</translation>
    </message>
    <message>
        <source>Bees</source>
        <translation>Čebele</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Medvedi</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Vidre</translation>
    </message>
    <message>
        <source>Lynxes</source>
        <translation>Risi</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n točka</numerusform>
            <numerusform>%n točki</numerusform>
            <numerusform>%n točke</numerusform>
            <numerusform>%n točk</numerusform>
        </translation>
    </message>
    <message>
        <source>1 point for each letter you uncover, and %1 more for finishing the word.</source>
        <extracomment>This and the next must fit one line of 90 characters. %1 is 3.</extracomment>
        <translation>1 točka za vsako odkrito črko in še %1 za dokončano besedo.</translation>
    </message>
    <message>
        <source>1 point for a guess that fits all earlier marks, and %1 more for the secret.</source>
        <translation>1 točka za poskus, ki ustreza vsem prejšnjim oznakam, in še %1 za uganjeno kodo.</translation>
    </message>
    <message>
        <source>It is a draw. Well played, everyone!</source>
        <translation>Neodločeno. Bravo vsem!</translation>
    </message>
    <message>
        <source>First place: %1!</source>
        <translation>Prvo mesto: %1!</translation>
    </message>
    <message>
        <source>Sharing first place: %1!</source>
        <translation>Prvo mesto si delijo: %1!</translation>
    </message>
</context>
<context>
    <name>TodayText</name>
    <message>
        <source>Today</source>
        <extracomment>A format for QLocale: d is the day, and MMM the short name of the month</extracomment>
        <translation>Danes</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month</comment>
        <extracomment>%1 is a month, and %2 its year</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dan zapored</numerusform>
            <numerusform>%n dneva zapored</numerusform>
            <numerusform>%n dni zapored</numerusform>
            <numerusform>%n dni zapored</numerusform>
        </translation>
    </message>
    <message>
        <source>Played: %1 of 3</source>
        <translation>Odigrano: %1 od 3</translation>
    </message>
    <message>
        <source>Played later: %1 of 3</source>
        <translation>Odigrano pozneje: %1 od 3</translation>
    </message>
</context>
<context>
    <name>TrailText</name>
    <message>
        <source>The meadow</source>
        <translation>Travnik</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>Gozd</translation>
    </message>
    <message>
        <source>The river</source>
        <translation>Reka</translation>
    </message>
    <message>
        <source>The beach</source>
        <translation>Plaža</translation>
    </message>
    <message>
        <source>The caves</source>
        <translation>Jame</translation>
    </message>
    <message>
        <source>The snow</source>
        <translation>Sneg</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Vrh</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Zvezdice: %1 od %2</translation>
    </message>
    <message>
        <source>Open chest: %1</source>
        <translation>Odprta skrinja: %1</translation>
    </message>
    <message>
        <source>Its code opens a chest</source>
        <translation>Ta koda odpre skrinjo</translation>
    </message>
    <message>
        <source>Pip is waiting here</source>
        <translation>Pip čaka tukaj</translation>
    </message>
    <message>
        <source>We made it to the top!</source>
        <extracomment>Pip the hedgehog says this and the next sentences in a small bubble. Keep them short.</extracomment>
        <translation>Pa sva na vrhu!</translation>
    </message>
    <message>
        <source>Hello, I am Pip! Start here.</source>
        <translation>Živjo, jaz sem Pip! Začni tukaj.</translation>
    </message>
    <message>
        <source>Who lives in that tree?</source>
        <translation>Kdo živi v tistem drevesu?</translation>
    </message>
    <message>
        <source>Look, ducklings!</source>
        <translation>Poglej, račke!</translation>
    </message>
    <message>
        <source>Is that a whale?</source>
        <translation>Je tisto kit?</translation>
    </message>
    <message>
        <source>Hush! A dragon is sleeping.</source>
        <translation>Pst! Zmaj spi.</translation>
    </message>
    <message>
        <source>Brr! I am glad of my scarf.</source>
        <translation>Brr! Še dobro, da imam šal.</translation>
    </message>
    <message>
        <source>I can see the top!</source>
        <translation>Že vidim vrh!</translation>
    </message>
    <message>
        <source>On we go!</source>
        <translation>Greva naprej!</translation>
    </message>
    <message>
        <source>What will this one be?</source>
        <translation>Kakšna bo tale?</translation>
    </message>
    <message>
        <source>Come on, this way!</source>
        <translation>Pridi, sem greva!</translation>
    </message>
    <message>
        <source>This code opens the chest!</source>
        <translation>Ta koda odpre skrinjo!</translation>
    </message>
    <message numerus="yes">
        <source>%n more, and then the chest!</source>
        <translation>
            <numerusform>Še %n, potem pa skrinja!</numerusform>
            <numerusform>Še %n, potem pa skrinja!</numerusform>
            <numerusform>Še %n, potem pa skrinja!</numerusform>
            <numerusform>Še %n, potem pa skrinja!</numerusform>
        </translation>
    </message>
    <message>
        <source>Flower pegs</source>
        <translation>Cvetlični čepki</translation>
    </message>
    <message>
        <source>A wood to play in</source>
        <translation>Gozd za igranje</translation>
    </message>
    <message>
        <source>Striped sweets</source>
        <translation>Črtasti bonboni</translation>
    </message>
    <message>
        <source>A beach to play on</source>
        <translation>Plaža za igranje</translation>
    </message>
    <message>
        <source>Jewel pegs</source>
        <translation>Dragulji</translation>
    </message>
    <message>
        <source>Snow to play in</source>
        <translation>Sneg za igranje</translation>
    </message>
    <message>
        <source>Starry pegs</source>
        <translation>Zvezdni čepki</translation>
    </message>
    <message>
        <source>Your pegs look like this now.</source>
        <translation>Tvoji čepki so zdaj takšni.</translation>
    </message>
    <message>
        <source>A new look for your pegs. It is yours to keep.</source>
        <translation>Nova podoba za tvoje čepke. Za vedno je tvoja.</translation>
    </message>
    <message>
        <source>Your word games are played here now.</source>
        <translation>Besede zdaj ugibaš tukaj.</translation>
    </message>
    <message>
        <source>A new place for your word games. It is yours to keep.</source>
        <translation>Nov kraj za ugibanje besed. Za vedno je tvoj.</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>To do this homework, open the file in a web browser, with JavaScript on.</source>
        <translation>Za to domačo nalogo odpri datoteko v spletnem brskalniku, v katerem je vklopljen JavaScript.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Kako ti je ime?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začni</translation>
    </message>
    <message>
        <source>Not me</source>
        <extracomment>On a button, for the next pupil at a shared device</extracomment>
        <translation>Nisem jaz</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 od %2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Kako se igra</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Nasvet</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>Get my receipt</source>
        <translation>Moje potrdilo</translation>
    </message>
    <message>
        <source>Finished! You found %1 of %2.</source>
        <translation>Končano! Rešeno: %1 od %2.</translation>
    </message>
    <message>
        <source>This is your receipt. Send it to your teacher.</source>
        <translation>To je tvoje potrdilo. Pošlji ga učiteljici ali učitelju.</translation>
    </message>
    <message>
        <source>Your school’s site has your result. This is your receipt, in case your teacher asks for it.</source>
        <translation>Spletna učilnica že ima tvoj rezultat. To je tvoje potrdilo, če ga bo želela učiteljica ali učitelj.</translation>
    </message>
    <message>
        <source>Press “Copy”, and paste it into a message. Or save it, and send the file.</source>
        <translation>Pritisni »Kopiraj« in ga prilepi v sporočilo. Lahko ga tudi shraniš in pošlješ datoteko.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiraj</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Shrani&#xa0;…</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Kopirano. Zdaj ga prilepi v sporočilo učiteljici ali učitelju.</translation>
    </message>
    <message>
        <source>This browser would not copy it. Copy the receipt yourself, or save it.</source>
        <translation>Brskalnik potrdila ni kopiral. Označi ga in kopiraj ali pa ga shrani.</translation>
    </message>
    <message>
        <source>This browser cannot keep your moves. Do not close or reload the page until you have your receipt.</source>
        <translation>Ta brskalnik ne more shraniti tvojih potez. Strani ne zapri in ne osveži, dokler ne dobiš potrdila.</translation>
    </message>
    <message>
        <source>Your school’s site is not getting your moves. Finish without closing the page, and send the receipt to your teacher.</source>
        <translation>Spletna učilnica ne prejema tvojih potez. Dokončaj, ne da bi se stran zaprla, in potrdilo pošlji učiteljici ali učitelju.</translation>
    </message>
    <message>
        <source>Your earlier moves could not be read, so this homework starts again.</source>
        <translation>Prejšnjih potez ni bilo mogoče prebrati, zato se naloga začne znova.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Izberi črko.</translation>
    </message>
    <message>
        <source>Pick another letter.</source>
        <translation>Izberi drugo črko.</translation>
    </message>
    <message>
        <source>Pick with care: one more miss ends the game.</source>
        <translation>Dobro premisli: še ena napaka in igre bo konec.</translation>
    </message>
    <message>
        <source>Yes, %1 is in the word!</source>
        <translation>Da, črka %1 je v besedi!</translation>
    </message>
    <message>
        <source>There is no %1 in the word.</source>
        <translation>Črke %1 ni v besedi.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Črka %1 je že bila izbrana.</translation>
    </message>
    <message>
        <source>“%1” is not a letter.</source>
        <translation>»%1« ni črka.</translation>
    </message>
    <message>
        <source>“%1” is not in this alphabet.</source>
        <translation>Črke »%1« ni v tej abecedi.</translation>
    </message>
    <message>
        <source>Press Enter for %1, or keep typing for %2.</source>
        <translation>Za %1 pritisni Enter, za %2 tipkaj naprej.</translation>
    </message>
    <message>
        <source>Perfect! Not a single miss.</source>
        <translation>Odlično! Brez ene same napake.</translation>
    </message>
    <message>
        <source>Well done! You found the word.</source>
        <translation>Bravo! Beseda je uganjena.</translation>
    </message>
    <message>
        <source>Good try! This was the word.</source>
        <translation>Škoda! To je bila skrita beseda.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Napačne črke: %1</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>Beseda: %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>prazno</translation>
    </message>
    <message>
        <source>space</source>
        <translation>presledek</translation>
    </message>
    <message>
        <source>Picture clue</source>
        <translation>Slika k besedi</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Črke</translation>
    </message>
    <message>
        <source>%1, in the word</source>
        <translation>%1, je v besedi</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, ni v besedi</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>Še %n napaka do konca</numerusform>
            <numerusform>Še %n napaki do konca</numerusform>
            <numerusform>Še %n napake do konca</numerusform>
            <numerusform>Še %n napak do konca</numerusform>
        </translation>
    </message>
    <message>
        <source>A word is hidden behind the tiles. Click a letter that might be in it.</source>
        <translation>Za ploščicami se skriva beseda. Klikni črko, ki bi lahko bila v njej.</translation>
    </message>
    <message>
        <source>If you are right, the letter shows in every place where it stands.</source>
        <translation>Če uganeš, se črka pokaže povsod, kjer stoji v besedi.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and a petal falls.</source>
        <translation>Če ne, je to napaka: izgubiš srček, roža pa cvetni list.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and the drawing grows.</source>
        <translation>Če ne, je to napaka: izgubiš srček, risba pa dobi nov del.</translation>
    </message>
    <message>
        <source>Find the whole word before the hearts are gone.</source>
        <translation>Ugani vso besedo, preden zmanjka srčkov.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Preveri</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Razveljavi</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barve</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Vrstice</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Vrstica %1: %2.</translation>
    </message>
    <message>
        <source>Right place: %1. Wrong place: %2.</source>
        <translation>Pravo mesto: %1. Napačno mesto: %2.</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Oznake: %1.</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Mesto %1: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>prazno</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, se ponovi</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, prečrtano</translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>Skrita koda je bila: %1.</translation>
    </message>
    <message>
        <source>That key is not in this game. Use %1.</source>
        <translation>Te tipke v tej igri ni. Na voljo so: %1.</translation>
    </message>
    <message>
        <source>Each digit may be used only once. Click a marked digit to change it.</source>
        <translation>Vsako števko lahko uporabiš le enkrat. Klikni označeno števko, da jo zamenjaš.</translation>
    </message>
    <message>
        <source>Each colour may be used only once. Click a marked peg to take it out.</source>
        <translation>Vsako barvo lahko uporabiš le enkrat. Klikni označeni čepek, da ga odstraniš.</translation>
    </message>
    <message>
        <source>The row is full. Click a digit to change it.</source>
        <translation>Vrstica je polna. Klikni števko, da jo zamenjaš.</translation>
    </message>
    <message>
        <source>The row is full. Click a peg to take it out.</source>
        <translation>Vrstica je polna. Klikni čepek, da ga odstraniš.</translation>
    </message>
    <message>
        <source>Fill every cell first.</source>
        <translation>Najprej izpolni vsa polja.</translation>
    </message>
    <message>
        <source>Fill every hole first.</source>
        <translation>Najprej zapolni vse luknjice.</translation>
    </message>
    <message>
        <source>Well done! You found the secret.</source>
        <translation>Bravo! Skrita koda je uganjena.</translation>
    </message>
    <message>
        <source>Good try! The secret is at the top.</source>
        <translation>Škoda! Koda je na vrhu.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Moji zapiski</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Pobriši</translation>
    </message>
    <message>
        <source>%1 in place %2</source>
        <translation>%1 na mestu %2</translation>
    </message>
    <message>
        <source>%1 in the secret</source>
        <translation>%1 v rešitvi</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: da</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: ne</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>brez oznake</translation>
    </message>
    <message>
        <source>wrong place</source>
        <translation>napačno mesto</translation>
    </message>
    <message>
        <source>right place</source>
        <translation>pravo mesto</translation>
    </message>
    <message>
        <source>One is in a wrong place.</source>
        <translation>Ena je na napačnem mestu.</translation>
    </message>
    <message>
        <source>One is in the right place.</source>
        <translation>Ena je na pravem mestu.</translation>
    </message>
    <message>
        <source>It belongs somewhere else.</source>
        <translation>Sodi drugam.</translation>
    </message>
    <message>
        <source>It is in the right place.</source>
        <translation>Je na pravem mestu.</translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Klikni %n števko.</numerusform>
            <numerusform>Klikni %n števki.</numerusform>
            <numerusform>Klikni %n števke.</numerusform>
            <numerusform>Klikni %n števk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Klikni %n števko.</numerusform>
            <numerusform>Klikni %n različni števki.</numerusform>
            <numerusform>Klikni %n različne števke.</numerusform>
            <numerusform>Klikni %n različnih števk.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the colours to fill the row.</source>
        <translation>Klikaj barve in zapolni vrstico.</translation>
    </message>
    <message>
        <source>Press “Check” to see the marks.</source>
        <translation>Pritisni »Preveri« in poglej oznake.</translation>
    </message>
    <message>
        <source>You tried this in row %1. Change it, or press “Check” to play it again.</source>
        <translation>To je že v vrstici %1. Spremeni ali pa pritisni »Preveri« in ponovi.</translation>
    </message>
    <message>
        <source>Try %1. It may be the secret.</source>
        <translation>Poskusi %1. Morda je to skrita koda.</translation>
    </message>
    <message>
        <source>Good try! That was the last row.</source>
        <translation>Škoda! To je bila zadnja vrstica.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Razkrij</translation>
    </message>
    <message>
        <source>Last row!</source>
        <translation>Zadnja vrstica!</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>Vrstica %1 od %2.</translation>
    </message>
    <message>
        <source>Only one secret fits these rows. The same one may be in it twice. Put it in the last row.</source>
        <translation>S temi vrsticami se ujema le ena rešitev. Ponovitve so dovoljene. Vpiši jo v zadnjo vrstico.</translation>
    </message>
    <message>
        <source>Only one secret fits these rows. Nothing is in it twice. Put it in the last row.</source>
        <translation>S temi vrsticami se ujema le ena rešitev. Ponovitev ni. Vpiši jo v zadnjo vrstico.</translation>
    </message>
    <message>
        <source>Press “Check” when you are sure.</source>
        <translation>Ko ni več dvoma, pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>Not yet. If that were the secret, row %1 would have other marks. Change your answer.</source>
        <translation>Še ne. Če bi bila to rešitev, bi imela vrstica %1 drugačne oznake. Spremeni odgovor.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaži mi</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Zapiši</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Po korakih</translation>
    </message>
    <message>
        <source>Your notes have a tick for every place. That is the secret!</source>
        <translation>V zapiskih imaš kljukico za vsako mesto. To je rešitev!</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>Imaš še %n odgovor.</numerusform>
            <numerusform>Imaš še %n odgovora.</numerusform>
            <numerusform>Imaš še %n odgovore.</numerusform>
            <numerusform>Imaš še %n odgovorov.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a puzzle, the guesses have been made for you. Their marks leave only one secret.</source>
        <translation>V uganki so poskusi že narejeni. Njihove oznake dopuščajo le eno rešitev.</translation>
    </message>
    <message>
        <source>Work it out in your notes. Click a box once for a cross, and again for a tick.</source>
        <translation>Razmišljaj v zapiskih. En klik na polje naredi križec, drugi pa kljukico.</translation>
    </message>
    <message>
        <source>Put your answer in the last row, and press “Check”.</source>
        <translation>Odgovor vpiši v zadnjo vrstico in pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>“%1” has played this here already. If that was you, press “Start” again. If not, add the first letter of your surname.</source>
        <translation>Nekdo z imenom »%1« je to tukaj že igral. Če si to ti, znova pritisni »Začni«. Če ne, dodaj prvo črko svojega priimka.</translation>
    </message>
    <message>
        <source>Try %1. That letter is often in words like this.</source>
        <translation>Poskusi %1. Ta črka je pogosta v takih besedah.</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>Imaš %n odgovor.</numerusform>
            <numerusform>Imaš %n odgovora.</numerusform>
            <numerusform>Imaš %n odgovore.</numerusform>
            <numerusform>Imaš %n odgovorov.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>No fonts are installed, so nothing can be written.</source>
        <translation>Nobena pisava ni nameščena, zato ni mogoče ničesar napisati.</translation>
    </message>
    <message numerus="yes">
        <source>These rules give only %n different puzzle(s). Ask for fewer.</source>
        <translation>
            <numerusform>Ta pravila dajo le %n uganko. Izberi manjše število.</numerusform>
            <numerusform>Ta pravila dajo le %n različni uganki. Izberi manjše število.</numerusform>
            <numerusform>Ta pravila dajo le %n različne uganke. Izberi manjše število.</numerusform>
            <numerusform>Ta pravila dajo le %n različnih ugank. Izberi manjše število.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the words fits these rules.</source>
        <translation>Nobena beseda ne ustreza tem pravilom.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>List ima le %n besedo, ker jih ni več.</numerusform>
            <numerusform>List ima le %n besedi, ker jih ni več.</numerusform>
            <numerusform>List ima le %n besede, ker jih ni več.</numerusform>
            <numerusform>List ima le %n besed, ker jih ni več.</numerusform>
        </translation>
    </message>
    <message>
        <source>These do not fit in a word search: %1</source>
        <translation>Tega ni mogoče skriti v mrežo: %1</translation>
    </message>
    <message>
        <source>Some characters would print as boxes, since no font on this computer has them: %1. Install a font that does.</source>
        <translation>Nekateri znaki bi se natisnili kot kvadratki, ker jih nima nobena pisava v tem računalniku: %1. Namesti pisavo, ki jih ima.</translation>
    </message>
</context>
<context>
    <name>WorksheetsController</name>
    <message>
        <source>This shows the words of the list.</source>
        <translation>To pokaže besede s seznama.</translation>
    </message>
    <message>
        <source>This shows earlier worksheets, with their words.</source>
        <translation>To pokaže prejšnje delovne liste z njihovimi besedami.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::AppearanceController</name>
    <message>
        <source>Light or dark</source>
        <translation>Svetlo ali temno</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Kot v sistemu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Svetlo</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Temno</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Vislice</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Roža</translation>
    </message>
    <message>
        <source>Shapes on pegs</source>
        <extracomment>An option: each colour of peg gets a shape of its own, such as a star or a heart</extracomment>
        <translation>Barve z oblikami</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animacija</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::BackupController</name>
    <message>
        <source>Guesswork backup %1</source>
        <extracomment>The name offered for a file. %1 is a date.</extracomment>
        <translation>Varnostna kopija Guesswork %1</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Naredi varnostno kopijo vsega</translation>
    </message>
    <message>
        <source>The backup is made</source>
        <translation>Varnostna kopija je narejena</translation>
    </message>
    <message>
        <source>“%1” holds your classes, lists, games, stars and settings. Keep it away from this computer.</source>
        <translation>V »%1« so tvoji razredi, seznami, igre, zvezdice in nastavitve. Datoteko hrani zunaj tega računalnika.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>To ni uspelo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Obnovi iz varnostne kopije</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Varnostne kopije</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Vse datoteke</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Varnostna kopija je obnovljena</translation>
    </message>
    <message>
        <source>There is a good copy from %1. It brings back your classes as they were then.</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Na voljo je dobra kopija (%1). Vrne tvoje razrede, kakršni so bili takrat.</translation>
    </message>
    <message>
        <source>Your records were damaged</source>
        <translation>Tvoji zapisi so poškodovani</translation>
    </message>
    <message>
        <source>Use the copy</source>
        <translation>Uporabi kopijo</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Nadaljuj brez nje</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::BookKeeper</name>
    <message>
        <source>The marks could not be read: %1</source>
        <translation>Rezultatov ni bilo mogoče prebrati: %1</translation>
    </message>
    <message>
        <source>The mark book could not be changed: %1</source>
        <translation>Redovalnice ni bilo mogoče spremeniti: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <extracomment>%1 is the sentence that told of what was done</extracomment>
        <translation>Razveljavljeno: %1</translation>
    </message>
    <message>
        <source>That cannot be fully undone, since the book has changed again.</source>
        <translation>Tega ni mogoče v celoti razveljaviti, ker se je redovalnica medtem spremenila.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::ClassroomController</name>
    <message>
        <source>Name of the class</source>
        <translation>Ime razreda</translation>
    </message>
    <message>
        <source>Each class has its own teams, its own scores and its own place in each list.</source>
        <translation>Vsak razred ima svoje ekipe, svoje točke in svoje mesto v vsakem seznamu.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>V redu</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Odstranim razred »%1«?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odstrani</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Obdrži</translation>
    </message>
    <message>
        <source>Its pupils and their marks, its teams and its places in the lists are deleted for good, from Guesswork’s daily copies too. The lists stay.</source>
        <translation>Njegovi učenci in njihovi rezultati, ekipe in mesta v seznamih bodo za vedno izbrisani, tudi iz dnevnih kopij programa Guesswork. Seznami ostanejo.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::Desktop</name>
    <message>
        <source>Your homework could not be saved. If you leave now, your last moves are lost.</source>
        <translation>Domače naloge ni bilo mogoče shraniti. Če zdaj končaš, bodo zadnje poteze izgubljene.</translation>
    </message>
    <message>
        <source>Your classes and your places in lists could not be saved.</source>
        <translation>Tvojih razredov in mest v seznamih ni bilo mogoče shraniti.</translation>
    </message>
    <message>
        <source>A game is not finished yet, and it could not be saved.</source>
        <translation>Igra še ni končana in je ni bilo mogoče shraniti.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::FileOpener</name>
    <message>
        <source>Open a word list or homework</source>
        <translation>Odpri seznam besed ali domačo nalogo</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Vse datoteke</translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Izpuščeno: %L1.</translation>
    </message>
    <message>
        <source>You can play this list now</source>
        <translation>S tem seznamom lahko zdaj igraš</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>To ni uspelo</translation>
    </message>
    <message>
        <source>The preview shows all the words. Open it from “My own words” when the class cannot see.</source>
        <translation>Predogled pokaže vse besede. Odpri ga v meniju »Moje besede«, ko razred ne vidi zaslona.</translation>
    </message>
    <message>
        <source>This file can be read in more than one way.</source>
        <translation>To datoteko je mogoče prebrati na več načinov.</translation>
    </message>
    <message>
        <source>Please check this list</source>
        <translation>Preveri ta seznam</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::HomeworkController</name>
    <message>
        <source>That did not work</source>
        <translation>To ni uspelo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začni</translation>
    </message>
    <message>
        <source>Your earlier moves could not be read, so this homework starts again.</source>
        <translation>Prejšnjih potez ni bilo mogoče prebrati, zato se naloga začne znova.</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Shrani potrdilo</translation>
    </message>
    <message>
        <source>Saved as “%1”. Send that file to your teacher.</source>
        <translation>Shranjeno kot »%1«. To datoteko pošlji učiteljici ali učitelju.</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Datoteke ni bilo mogoče zapisati: %1</translation>
    </message>
    <message>
        <source>This shows a pupil’s marks.</source>
        <translation>Prikazani bodo rezultati učenca.</translation>
    </message>
    <message>
        <source>There is no homework left to finish.</source>
        <translation>Ni več nedokončanih domačih nalog.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::ListPlayer</name>
    <message>
        <source>This list could not be read. Open its file again.</source>
        <translation>Tega seznama ni bilo mogoče prebrati. Znova odpri njegovo datoteko.</translation>
    </message>
    <message>
        <source>The list could not be kept: %1</source>
        <translation>Seznama ni bilo mogoče shraniti: %1</translation>
    </message>
    <message>
        <source>The list is kept</source>
        <translation>Seznam je shranjen</translation>
    </message>
    <message>
        <source>You will find “%1” under “My lists”.</source>
        <translation>Seznam »%1« najdeš pod »Moji seznami«.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>To ni uspelo</translation>
    </message>
    <message>
        <source>You can play this list now</source>
        <translation>S tem seznamom lahko zdaj igraš</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MarkBookController</name>
    <message>
        <source>That did not work</source>
        <translation>To ni uspelo</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Težke besede</translation>
    </message>
    <message>
        <source>Open receipts, mail or homework</source>
        <translation>Odpri potrdila, pošto ali domačo nalogo</translation>
    </message>
    <message>
        <source>To see which could not be marked, paste them again on the Classroom page.</source>
        <translation>Če želiš videti, katerih ni bilo mogoče oceniti, jih znova prilepi na strani Učilnica.</translation>
    </message>
    <message>
        <source>Others that could not be marked: %1.</source>
        <translation>Druga, ki jih ni bilo mogoče oceniti: %1.</translation>
    </message>
    <message>
        <source>Not everything could be marked</source>
        <translation>Vsega ni bilo mogoče oceniti</translation>
    </message>
    <message>
        <source>The class now has these hard words in place of its earlier ones.</source>
        <translation>Razred ima zdaj te težke besede namesto prejšnjih.</translation>
    </message>
    <message>
        <source>To go back, choose the earlier ones under “Words” on the Classroom page.</source>
        <translation>Prejšnje lahko spet izbereš pod »Besede« na strani Učilnica.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer on the Classroom page.</source>
        <translation>
            <numerusform>%n potrdilo čaka na tvoj odgovor na strani Učilnica.</numerusform>
            <numerusform>%n potrdili čakata na tvoj odgovor na strani Učilnica.</numerusform>
            <numerusform>%n potrdila čakajo na tvoj odgovor na strani Učilnica.</numerusform>
            <numerusform>%n potrdil čaka na tvoj odgovor na strani Učilnica.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::Menus</name>
    <message>
        <source>Language</source>
        <translation>Jezik</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Kot v sistemu</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MyLists</name>
    <message>
        <source>The list could not be kept: %1</source>
        <translation>Seznama ni bilo mogoče shraniti: %1</translation>
    </message>
    <message>
        <source>Both lists are kept</source>
        <translation>Ohranjena sta oba seznama</translation>
    </message>
    <message>
        <source>This list was changed in another window while you were editing it. Yours is now called “%1”.</source>
        <translation>Ta seznam je bil med urejanjem spremenjen v drugem oknu. Tvoj se zdaj imenuje »%1«.</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>Datoteke ni bilo mogoče zapisati: %1</translation>
    </message>
    <message>
        <source>This list has been changed in another window, so it was not deleted.</source>
        <translation>Ta seznam je bil spremenjen v drugem oknu, zato ni bil izbrisan.</translation>
    </message>
    <message>
        <source>Export a list</source>
        <translation>Izvozi seznam</translation>
    </message>
    <message>
        <source>Guesswork list, with pictures</source>
        <translation>Seznam Guesswork s slikami</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Izvoženo v datoteko %1</translation>
    </message>
    <message>
        <source>This kind of file leaves out the pictures.</source>
        <translation>Ta vrsta datoteke izpusti slike.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::StorageNotices</name>
    <message>
        <source>Some settings could not be read. The old file is kept here:</source>
        <translation>Nekaterih nastavitev ni bilo mogoče prebrati. Stara datoteka je tukaj:</translation>
    </message>
    <message>
        <source>Your last games need a newer Guesswork. They stay as they are, here:</source>
        <translation>Za zadnje igre potrebuješ novejši Guesswork. Nespremenjene ostajajo tukaj:</translation>
    </message>
    <message>
        <source>The saved games could not be read. They stay as they are, here:</source>
        <translation>Shranjenih iger ni bilo mogoče prebrati. Nespremenjene ostajajo tukaj:</translation>
    </message>
    <message>
        <source>Guesswork cannot save just now. You can go on playing.</source>
        <translation>Guesswork trenutno ne more shranjevati. Lahko igraš naprej.</translation>
    </message>
    <message>
        <source>Some saved games were damaged, so they start again. The old file is kept here:</source>
        <translation>Nekatere shranjene igre so bile poškodovane, zato se začnejo znova. Stara datoteka je tukaj:</translation>
    </message>
    <message>
        <source>Your word list could not be read. Open it again to play it.</source>
        <translation>Tvojega seznama besed ni bilo mogoče prebrati. Za igro ga znova odpri.</translation>
    </message>
    <message>
        <source>Your records of classes, lists and homework were damaged. The old file is kept here:</source>
        <translation>Zapisi o razredih, seznamih in domačih nalogah so poškodovani. Stara datoteka je tukaj:</translation>
    </message>
    <message>
        <source>Your classes need a newer Guesswork, so this one cannot show or save any. They stay as they are, here:</source>
        <translation>Tvoji razredi potrebujejo novejši Guesswork, zato jih ta ne more prikazati ali shraniti. Ostajajo tukaj:</translation>
    </message>
    <message>
        <source>Your classes could not be read just now. They stay as they are, here:</source>
        <translation>Tvojih razredov trenutno ni mogoče prebrati. Ostajajo tukaj:</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::TeachingController</name>
    <message>
        <source>This shows all the words, with those that were not found.</source>
        <translation>Prikazane bodo vse besede, tudi tiste, ki niso bile uganjene.</translation>
    </message>
    <message>
        <source>%1: hard words</source>
        <extracomment>The name of a new list. %1 is that of the old one.</extracomment>
        <translation>%1: težke besede</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::WordsMenu</name>
    <message>
        <source>Guesswork’s own words</source>
        <translation>Vgrajene besede</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Jezik besed</translation>
    </message>
    <message>
        <source>My own words</source>
        <translation>Moje besede</translation>
    </message>
    <message>
        <source>Letters like %1 are one tile</source>
        <extracomment>%1 is a letter that is written with two characters, such as CS</extracomment>
        <translation>Črke, kot je %1, so na eni ploščici</translation>
    </message>
    <message>
        <source>Preview “%1”…</source>
        <translation>Predogled »%1«&#xa0;…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Actions</name>
    <message>
        <source>How to play</source>
        <translation>Kako se igra</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova igra</translation>
    </message>
    <message>
        <source>Back to my last game</source>
        <translation>Nazaj na zadnjo igro</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Nasvet</translation>
    </message>
    <message>
        <source>Show working</source>
        <translation>Pokaži razlago</translation>
    </message>
    <message>
        <source>Small letters: a b c</source>
        <translation>Male črke: a b c</translation>
    </message>
    <message>
        <source>Always show the clue</source>
        <translation>Vedno pokaži opis</translation>
    </message>
    <message>
        <source>Confirm each row</source>
        <translation>Potrdi vsako vrstico</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A verb: show it full screen, to a class</extracomment>
        <translation>Projiciraj</translation>
    </message>
    <message>
        <source>Teacher’s window</source>
        <translation>Okno za učitelja</translation>
    </message>
    <message>
        <source>Show this game’s code…</source>
        <translation>Pokaži šifro te igre&#xa0;…</translation>
    </message>
    <message>
        <source>Enter a game code…</source>
        <translation>Vnesi šifro igre&#xa0;…</translation>
    </message>
    <message>
        <source>Weigh a guess…</source>
        <translation>Oceni poskus&#xa0;…</translation>
    </message>
    <message>
        <source>Compare strategies…</source>
        <translation>Primerjaj strategije&#xa0;…</translation>
    </message>
    <message>
        <source>Play in teams…</source>
        <translation>Igra v ekipah&#xa0;…</translation>
    </message>
    <message>
        <source>Final scores…</source>
        <translation>Končni rezultat&#xa0;…</translation>
    </message>
    <message>
        <source>Bring the points back</source>
        <translation>Vrni točke</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nov razred&#xa0;…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Preimenuj&#xa0;…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odstrani&#xa0;…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Delovni listi&#xa0;…</translation>
    </message>
    <message>
        <source>Set homework…</source>
        <translation>Pripravi domačo nalogo&#xa0;…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Varnostna kopija&#xa0;…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Obnovi&#xa0;…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Odpri datoteko&#xa0;…</translation>
    </message>
    <message>
        <source>Type or paste a list…</source>
        <translation>Vpiši ali prilepi seznam&#xa0;…</translation>
    </message>
    <message>
        <source>My lists…</source>
        <translation>Moji seznami&#xa0;…</translation>
    </message>
    <message>
        <source>Keep this list</source>
        <translation>Shrani ta seznam</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Statistika&#xa0;…</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Zvok</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Izhod</translation>
    </message>
    <message>
        <source>Paste receipts</source>
        <translation>Prilepi potrdila</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::AnswerCard</name>
    <message>
        <source>Place %1</source>
        <translation>Mesto %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>I found your word!</source>
        <translation>Tvoja beseda je uganjena!</translation>
    </message>
    <message>
        <source>You win! I could not find it.</source>
        <translation>Zmaga je tvoja! Besede mi ni uspelo uganiti.</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Krajša</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Daljša</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Razveljavi</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Igraj znova</translation>
    </message>
    <message>
        <source>Does your word have the letter %1?</source>
        <translation>Je v tvoji besedi črka %1?</translation>
    </message>
    <message>
        <source>No, it does not</source>
        <translation>Ne, ni je</translation>
    </message>
    <message>
        <source>Yes, right there</source>
        <translation>Da, tukaj je</translation>
    </message>
    <message>
        <source>Place %1: %2.</source>
        <translation>Mesto %1: %2. {1:?}</translation>
    </message>
    <message>
        <source>Place %1 is empty.</source>
        <translation>Mesto %1 je prazno.</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Dodaj besedo</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Cell</name>
    <message>
        <source>Place %1: %2</source>
        <translation>Mesto %1: %2</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, se ponovi</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, prečrtano</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>skrito</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>prazno</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CertificateDialog</name>
    <message>
        <source>My certificate</source>
        <translation>Moje priznanje</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tvoje ime</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papir</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ClassroomPage</name>
    <message>
        <source>No class</source>
        <translation>Brez razreda</translation>
    </message>
    <message>
        <source>Make a class, or play without one. Each class keeps its own games, words and teams.</source>
        <translation>Ustvari razred ali igraj brez njega. Vsak razred ima svoje igre, besede in ekipe.</translation>
    </message>
    <message>
        <source>Choose the words, and play in teams if you like.</source>
        <translation>Izberi besede in po želji igraj v ekipah.</translation>
    </message>
    <message>
        <source>Start the lesson, and press “Present” to fill the screen.</source>
        <translation>Začni uro in pritisni »Projiciraj« za celoten zaslon.</translation>
    </message>
    <message>
        <source>Press “Back up…” now and then, and keep that file somewhere else.</source>
        <translation>Občasno pritisni »Varnostna kopija&#xa0;…« in datoteko shrani drugam.</translation>
    </message>
    <message>
        <source>Keyboard: F5 presents, and in a lesson F6 opens a window that only you see.</source>
        <translation>Tipkovnica: F5 projicira, med uro pa F6 odpre okno samo zate.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Razredi</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Učna ura</translation>
    </message>
    <message>
        <source>Lesson with %1</source>
        <translation>Učna ura: %1</translation>
    </message>
    <message>
        <source>%1, word %2 of %3</source>
        <extracomment>%1 is the name of a word list</extracomment>
        <translation>%1, beseda %2 od %3</translation>
    </message>
    <message>
        <source>Guesswork’s own words</source>
        <translation>Vgrajene besede</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Besede</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Začni uro</translation>
    </message>
    <message>
        <source>No teams: the class plays together.</source>
        <translation>Brez ekip: razred igra skupaj.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Učilnica</translation>
    </message>
    <message>
        <source>Choose a class, and press “%1”.</source>
        <translation>Izberi razred in pritisni »%1«.</translation>
    </message>
    <message>
        <source>Set homework, and paste the receipts that your pupils send. The marks are kept for you.</source>
        <translation>Pripravi domačo nalogo in prilepi potrdila, ki ti jih pošljejo učenci. Rezultati se shranijo sami.</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Učenci&#xa0;…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Razveljavi</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CoachPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>Point at a finished row to see what its marks mean.</source>
        <translation>Pokaži na končano vrstico in poglej, kaj pomenijo njene oznake.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Razlaga</translation>
    </message>
    <message>
        <source>Suggest a guess</source>
        <translation>Predlagaj poskus</translation>
    </message>
    <message>
        <source>No code fits these marks.</source>
        <translation>Nobena koda ne ustreza tem oznakam.</translation>
    </message>
    <message>
        <source>Codes left: %L1</source>
        <translation>Možne kode: %L1</translation>
    </message>
    <message>
        <source>Codes left after each answer</source>
        <translation>Kaj ostane po oznakah</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tvoja prva igra</translation>
    </message>
    <message>
        <source>What the marks mean</source>
        <translation>Kaj pomenijo oznake</translation>
    </message>
    <message>
        <source>Show the codes</source>
        <translation>Pokaži kode</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Daj mi nasvet</translation>
    </message>
    <message>
        <source>Are my notes right so far?</source>
        <translation>So moji zapiski pravilni?</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Zapri nasvet</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CodesLeftTable</name>
    <message>
        <source>It was the secret.</source>
        <translation>To je bila prava koda.</translation>
    </message>
    <message>
        <source>Codes left: usually %1, this time %L2.</source>
        <translation>Ostane kod: običajno %1, tokrat %L2.</translation>
    </message>
    <message>
        <source>A better guess was %1.</source>
        <translation>Bolje bi bilo %1.</translation>
    </message>
    <message>
        <source>This time</source>
        <extracomment>This and the next four are in a table, and must be very short</extracomment>
        <translation>Tokrat</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Običajno</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Ostane kod</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Boljši</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tvoj</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Curtain</name>
    <message>
        <source>%1, look away!</source>
        <translation>%1, ne glej!</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>Na vrsti je %1</translation>
    </message>
    <message>
        <source>%1 is going to enter a secret.</source>
        <translation>Kodo zdaj vnese %1.</translation>
    </message>
    <message>
        <source>%1 is going to enter a word.</source>
        <translation>Besedo zdaj vpiše %1.</translation>
    </message>
    <message>
        <source>The secret is hidden. You can look now.</source>
        <translation>Skrivnost je skrita. Zdaj lahko pogledaš.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Nihče ne gleda</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Začnimo</translation>
    </message>
    <message>
        <source>Press “%1” to go on.</source>
        <translation>Za naprej pritisni »%1«.</translation>
    </message>
    <message>
        <source>The secret is hidden</source>
        <translation>Skrivnost je skrita</translation>
    </message>
    <message>
        <source>%1, once you hand over, you cannot change it.</source>
        <translation>%1, ko končaš, je ne moreš več spremeniti.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Končano</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::DailyRow</name>
    <message>
        <source>Go on</source>
        <translation>Nadaljuj</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Zvezdice: %1 od 3</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Dialog</name>
    <message>
        <source>That name is taken.</source>
        <translation>To ime je že zasedeno.</translation>
    </message>
    <message>
        <source>The class can see this screen</source>
        <translation>Razred vidi ta zaslon</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>Vseeno pokaži</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ne zdaj</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::DraftModel</name>
    <message>
        <source>Word</source>
        <translation>Beseda</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Opis</translation>
    </message>
    <message>
        <source>Why it is skipped</source>
        <translation>Zakaj je izpuščeno</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EarlierSheetsDialog</name>
    <message>
        <source>Earlier sheets</source>
        <translation>Prejšnji listi</translation>
    </message>
    <message>
        <source>Forget this sheet…</source>
        <translation>Pozabi ta list&#xa0;…</translation>
    </message>
    <message>
        <source>The sheets that you print or save will be here.</source>
        <translation>Tu bodo listi, ki jih natisneš ali shraniš.</translation>
    </message>
    <message>
        <source>Forget this sheet?</source>
        <translation>Naj pozabim ta list?</translation>
    </message>
    <message>
        <source>You will not be able to print it or its answer key from here.</source>
        <translation>Od tod ne bo več mogoče natisniti ne lista ne njegovih rešitev.</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Pozabi ga</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Obdrži ga</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EndlessCard</name>
    <message>
        <source>More puzzles</source>
        <translation>Še več ugank</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <extracomment>How many puzzles. Keep it short.</extracomment>
        <translation>
            <numerusform>%n rešena</numerusform>
            <numerusform>%n rešeni</numerusform>
            <numerusform>%n rešene</numerusform>
            <numerusform>%n rešenih</numerusform>
        </translation>
    </message>
    <message>
        <source>One that suits me</source>
        <translation>Ravno prav težka</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EnterCodeDialog</name>
    <message>
        <source>Type the code first.</source>
        <translation>Najprej vtipkaj šifro.</translation>
    </message>
    <message>
        <source>No code has “%1” in it. Look at the code again.</source>
        <translation>Znaka »%1« ni v nobeni šifri. Še enkrat poglej šifro.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Guesswork.</source>
        <translation>Ta šifra zahteva novejšo različico programa Guesswork.</translation>
    </message>
    <message>
        <source>That is not quite right. Check each character, and their order.</source>
        <translation>Nekaj ni prav. Preveri vse znake in njihov vrstni red.</translation>
    </message>
    <message>
        <source>Enter a game code</source>
        <translation>Vnesi šifro igre</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Šifra igre</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>Everyone with the same code gets the same secret.</source>
        <translation>Vsi z isto šifro ugibajo isto.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Beseda</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Opis (neobvezno)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>A suggested picture. Click to add it.</source>
        <translation>Predlagana slika. Klikni, da jo dodaš.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Ploščice</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EntriesView</name>
    <message>
        <source>This list has no room for more pictures.</source>
        <translation>Na tem seznamu ni prostora za več slik.</translation>
    </message>
    <message>
        <source>Other files that were left out: %1.</source>
        <translation>Druge izpuščene datoteke: %1.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Gallows</name>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>Še %n napaka do konca</numerusform>
            <numerusform>Še %n napaki do konca</numerusform>
            <numerusform>Še %n napake do konca</numerusform>
            <numerusform>Še %n napak do konca</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GamePage</name>
    <message>
        <source>Your turn, %1!</source>
        <translation>Na vrsti je ekipa %1!</translation>
    </message>
    <message>
        <source>Enter the secret again</source>
        <translation>Znova vnesi skrivnost</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Skrivnost</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Razveljavi potezo</translation>
    </message>
    <message>
        <source>The trail</source>
        <translation>Pot</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GroupsChart</name>
    <message>
        <source>Codes left: %L1</source>
        <translation>Možne kode: %L1</translation>
    </message>
    <message>
        <source>Codes left for each of the marks</source>
        <translation>Možne kode glede na oznake</translation>
    </message>
    <message numerus="yes">
        <source>%n more group(s), none larger</source>
        <translation>
            <numerusform>Še %n skupina, ki ni večja</numerusform>
            <numerusform>Še %n skupini, nobena večja</numerusform>
            <numerusform>Še %n skupine, nobena večja</numerusform>
            <numerusform>Še %n skupin, nobena večja</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HangmanPage</name>
    <message>
        <source>All topics</source>
        <translation>Vse teme</translation>
    </message>
    <message>
        <source>A word from %1</source>
        <translation>Besedo zastavlja %1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 od %L2</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Naslednja beseda</translation>
    </message>
    <message>
        <source>Press “Next word” when you are ready.</source>
        <translation>Ko želiš, pritisni »Naslednja beseda«.</translation>
    </message>
    <message>
        <source>That was the last word. You found %L1 of %L2.</source>
        <translation>To je bila zadnja beseda. Uganjene besede: %L1 od %L2.</translation>
    </message>
    <message>
        <source>Change the word. %1</source>
        <translation>Spremeni besedo. %1</translation>
    </message>
    <message>
        <source>%1, look away! %2, type or click a word of six letters.</source>
        <translation>%1, poglej stran! %2, vtipkaj ali s kliki sestavi besedo s šestimi črkami.</translation>
    </message>
    <message>
        <source>%1, look away! %2, type or click a word or a phrase.</source>
        <translation>%1, poglej stran! %2, vtipkaj ali s kliki sestavi besedo ali besedno zvezo.</translation>
    </message>
    <message>
        <source>Not all these words have six letters, so Classic rules apply. Click a letter.</source>
        <translation>Nekatere besede nimajo šestih črk, zato veljajo klasična pravila. Klikni črko.</translation>
    </message>
    <message>
        <source>%1, your turn: click a letter that might be in the word.</source>
        <translation>%1, ti si na vrsti: klikni črko, ki bi lahko bila v besedi.</translation>
    </message>
    <message>
        <source>Click a letter that might be in the word.</source>
        <translation>Klikni črko, ki bi lahko bila v besedi.</translation>
    </message>
    <message>
        <source>Classic, with more or fewer misses</source>
        <translation>Klasično, z več ali manj napakami</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n napaka</numerusform>
            <numerusform>%n napaki</numerusform>
            <numerusform>%n napake</numerusform>
            <numerusform>%n napak</numerusform>
        </translation>
    </message>
    <message>
        <source>Click each place where my letter stands, then answer.</source>
        <translation>Klikni vsako mesto, kjer stoji moja črka, nato odgovori.</translation>
    </message>
    <message numerus="yes">
        <source>Think of a word with %n letter(s).</source>
        <translation>
            <numerusform>Zamisli si besedo, ki ima %n črko.</numerusform>
            <numerusform>Zamisli si besedo, ki ima %n črki.</numerusform>
            <numerusform>Zamisli si besedo, ki ima %n črke.</numerusform>
            <numerusform>Zamisli si besedo, ki ima %n črk.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>I will change my word to dodge your letters, but I never lie. Click a letter.</source>
        <translation>Besedo menjam, da se izognem tvojim črkam, a nikoli ne lažem. Klikni črko.</translation>
    </message>
    <message>
        <source>Word board</source>
        <translation>Plošča z besedo</translation>
    </message>
    <message>
        <source>Think of a word</source>
        <translation>Zamisli si besedo</translation>
    </message>
    <message>
        <source>%1, think of a word</source>
        <translation>%1, zamisli si besedo</translation>
    </message>
    <message>
        <source>Let the class guess</source>
        <translation>Naj ugiba razred</translation>
    </message>
    <message>
        <source>Hand over to %1</source>
        <translation>Naj ugiba %1</translation>
    </message>
    <message>
        <source>Type a word of six letters.</source>
        <translation>Vtipkaj besedo s šestimi črkami.</translation>
    </message>
    <message>
        <source>Type a word or a phrase.</source>
        <translation>Vtipkaj besedo ali besedno zvezo.</translation>
    </message>
    <message>
        <source>Start this list again</source>
        <translation>Začni ta seznam znova</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Lahke besede</translation>
    </message>
    <message>
        <source>Easy: %1</source>
        <extracomment>%1 is a topic, such as Animals</extracomment>
        <translation>Lahke: %1</translation>
    </message>
    <message>
        <source>Easy words, with pictures</source>
        <translation>Lahke besede s slikami</translation>
    </message>
    <message>
        <source>Let the computer guess</source>
        <translation>Naj ugiba računalnik</translation>
    </message>
    <message>
        <source>My dictionary does not have this. Check the spelling, or use it anyway.</source>
        <translation>Tega ni v mojem slovarju. Preveri zapis ali pa vseeno uporabi.</translation>
    </message>
    <message>
        <source>I cannot see your word. Press the blue button to play my letter.</source>
        <translation>Tvoje besede ne vidim. Pritisni modri gumb, da odigram svojo črko.</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Poglej, kako je šlo</translation>
    </message>
    <message>
        <source>Press the blue button.</source>
        <translation>Pritisni modri gumb.</translation>
    </message>
    <message>
        <source>No, it is not “%1”.</source>
        <translation>Ne, ni »%1«.</translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation>Pokaži opis</translation>
    </message>
    <message>
        <source>Not in my dictionary</source>
        <translation>Ni v mojem slovarju</translation>
    </message>
    <message>
        <source>Take care: my dictionary does not have this word. Click a letter.</source>
        <translation>Pazi: te besede ni v mojem slovarju. Klikni črko.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HardWordsDialog</name>
    <message>
        <source>not found</source>
        <translation>ni uganjena</translation>
    </message>
    <message>
        <source>no misses</source>
        <translation>brez napak</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>napake: %1</translation>
    </message>
    <message>
        <source>The words, hardest first</source>
        <translation>Besede od najtežje do najlažje</translation>
    </message>
    <message>
        <source>Tick the words that need more practice.</source>
        <translation>Označi besede, ki jih je treba še vaditi.</translation>
    </message>
    <message>
        <source>Play them again</source>
        <translation>Igraj jih znova</translation>
    </message>
    <message>
        <source>Keep them as a list…</source>
        <translation>Shrani kot seznam&#xa0;…</translation>
    </message>
    <message>
        <source>Print them…</source>
        <translation>Natisni jih&#xa0;…</translation>
    </message>
    <message>
        <source>Whole list again</source>
        <translation>Znova ves seznam</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Kako se igra</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Razumem</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ImportDialog</name>
    <message>
        <source>Words from a file</source>
        <translation>Besede iz datoteke</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>Words to play</source>
        <translation>Besede za igro</translation>
    </message>
    <message>
        <source>Keep it in my lists</source>
        <translation>Shrani med moje sezname</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ime</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jezik</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Vir besed</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodiranje</translation>
    </message>
    <message>
        <source>Unicode, or as the file says</source>
        <translation>Unicode ali kot navaja datoteka</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Zahodno</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Srednjeevropsko</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirilica</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grško</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Branje&#xa0;…</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Stolpec %1: %2</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Vse celice</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) to play.</source>
        <translation>
            <numerusform>%Ln beseda za igro.</numerusform>
            <numerusform>%Ln besedi za igro.</numerusform>
            <numerusform>%Ln besede za igro.</numerusform>
            <numerusform>%Ln besed za igro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Izpuščeno: %L1.</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Prva vrstica je glava</translation>
    </message>
    <message>
        <source>Swap words and clues</source>
        <translation>Zamenjaj besede in opise</translation>
    </message>
    <message>
        <source>Clues in</source>
        <translation>Vir opisov</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>List</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>Brez opisov</translation>
    </message>
    <message>
        <source>Tick a word to play it, or double-click to mend it.</source>
        <translation>Besedo obkljukaj, da bo v igri, ali jo popravi z dvoklikom.</translation>
    </message>
    <message>
        <source>Not every column is used.</source>
        <translation>Nekateri stolpci niso uporabljeni.</translation>
    </message>
    <message>
        <source>This file has other sheets too.</source>
        <translation>Datoteka ima še druge liste.</translation>
    </message>
    <message>
        <source>Hidden rows are left out.</source>
        <translation>Skrite vrstice so izpuščene.</translation>
    </message>
    <message>
        <source>Hidden columns are left out.</source>
        <translation>Skriti stolpci so izpuščeni.</translation>
    </message>
    <message>
        <source>Cells that show an error are left out.</source>
        <translation>Celice, ki kažejo napako, so izpuščene.</translation>
    </message>
    <message>
        <source>Words end</source>
        <translation>Konec besede</translation>
    </message>
    <message>
        <source>Other ways to read it…</source>
        <translation>Drugi načini branja…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LandStrip</name>
    <message>
        <source>The lands of the trail</source>
        <translation>Dežele ob poti</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LandView</name>
    <message>
        <source>My certificate…</source>
        <translation>Moje priznanje…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LetterKey</name>
    <message>
        <source>Take back</source>
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>space</source>
        <translation>presledek</translation>
    </message>
    <message>
        <source>%1, in the word</source>
        <translation>%1, je v besedi</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, ni v besedi</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LetterKeys</name>
    <message>
        <source>Letters</source>
        <extracomment>What a screen reader calls the keys of the alphabet</extracomment>
        <translation>Črke</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ListEditor</name>
    <message>
        <source>My own words</source>
        <translation>Moje besede</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>Moj seznam</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Besede in opisi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ime</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jezik</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Prilepi</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>Odstrani besedo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Razveljavi</translation>
    </message>
    <message>
        <source>Keep and play</source>
        <translation>Shrani in igraj</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Shrani</translation>
    </message>
    <message>
        <source>Type a word and press Enter, or paste a whole list, from a spreadsheet too.</source>
        <translation>Vpiši besedo in pritisni Enter ali pa prilepi ves seznam, lahko tudi iz preglednice.</translation>
    </message>
    <message>
        <source>Add at least one word that can be played.</source>
        <translation>Dodaj vsaj eno besedo, ki je primerna za igro.</translation>
    </message>
    <message>
        <source>Give up your changes?</source>
        <translation>Želiš zavreči spremembe?</translation>
    </message>
    <message>
        <source>They have not been kept.</source>
        <translation>Niso še shranjene.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Zavrzi</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Urejaj naprej</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Dodaj sliko …</translation>
    </message>
    <message>
        <source>Drop a picture on a word to make it the clue.</source>
        <translation>Povleci sliko na besedo in postala bo opis.</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Izberi sliko</translation>
    </message>
    <message numerus="yes">
        <source>Add %n suggested picture(s)</source>
        <translation>
            <numerusform>Dodaj %n predlagano sliko</numerusform>
            <numerusform>Dodaj %n predlagani sliki</numerusform>
            <numerusform>Dodaj %n predlagane slike</numerusform>
            <numerusform>Dodaj %n predlaganih slik</numerusform>
        </translation>
    </message>
    <message>
        <source>If a coloured tile is really two letters, click it.</source>
        <translation>Če sta na obarvani ploščici v resnici dve črki, jo klikni.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MainWindow</name>
    <message>
        <source>Leave Guesswork?</source>
        <translation>Želiš zapreti Guesswork?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Igraj naprej</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkBookPanel</name>
    <message>
        <source>Click a mark to see how it was played.</source>
        <translation>Klikni rezultat in poglej, kako je potekala igra.</translation>
    </message>
    <message>
        <source>When the receipts come, paste them or drop their files here.</source>
        <translation>Ko potrdila prispejo, jih prilepi ali sem spusti njihove datoteke.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Domača naloga</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Odpri&#xa0;…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Izvozi&#xa0;…</translation>
    </message>
    <message>
        <source>Show the marks</source>
        <translation>Pokaži rezultate</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Rezultati</translation>
    </message>
    <message>
        <source>Set the homework, and send that one file to your pupils.</source>
        <translation>Pripravi domačo nalogo in to eno datoteko pošlji učencem.</translation>
    </message>
    <message>
        <source>Each pupil plays it, and sends you a short receipt.</source>
        <translation>Vsak učenec jo odigra in ti pošlje kratko potrdilo.</translation>
    </message>
    <message>
        <source>Paste the receipts in, and they are marked for you.</source>
        <translation>Prilepi potrdila in ocenijo se sama.</translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <extracomment>After a question: so many other questions wait</extracomment>
        <translation>
            <numerusform>(še %n)</numerusform>
            <numerusform>(še %n)</numerusform>
            <numerusform>(še %n)</numerusform>
            <numerusform>(še %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Nekdo drug</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for homework that was set elsewhere.</source>
        <translation>
            <numerusform>%n potrdilo čaka na nalogo, pripravljeno drugje.</numerusform>
            <numerusform>%n potrdili čakata na nalogo, pripravljeno drugje.</numerusform>
            <numerusform>%n potrdila čakajo na nalogo, pripravljeno drugje.</numerusform>
            <numerusform>%n potrdil čaka na nalogo, pripravljeno drugje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open its file…</source>
        <translation>Odpri njeno datoteko&#xa0;…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Več</translation>
    </message>
    <message>
        <source>Hardest in %1: %2</source>
        <extracomment>%1 is the title of homework</extracomment>
        <translation>Najtežje (%1): %2</translation>
    </message>
    <message>
        <source>Hardest for %1: %2</source>
        <translation>Najtežje (%1): %2</translation>
    </message>
    <message>
        <source>Use in the lesson</source>
        <translation>Uporabi pri uri</translation>
    </message>
    <message>
        <source>Set again…</source>
        <translation>Nova naloga&#xa0;…</translation>
    </message>
    <message>
        <source>Remove these receipts</source>
        <translation>Odstrani ta potrdila</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>Nov učenec</translation>
    </message>
    <message>
        <source>Remove the receipt</source>
        <translation>Odstrani potrdilo</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer.</source>
        <translation>
            <numerusform>%n potrdilo čaka na tvoj odgovor.</numerusform>
            <numerusform>%n potrdili čakata na tvoj odgovor.</numerusform>
            <numerusform>%n potrdila čakajo na tvoj odgovor.</numerusform>
            <numerusform>%n potrdil čaka na tvoj odgovor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the pupil</source>
        <translation>Izberi učenca</translation>
    </message>
    <message>
        <source>Ask me later</source>
        <translation>Vprašaj me pozneje</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkKeys</name>
    <message>
        <source>Right place</source>
        <translation>Pravo mesto</translation>
    </message>
    <message>
        <source>Wrong place</source>
        <translation>Napačno mesto</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Brez oznake</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Izbriši</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksDialog</name>
    <message>
        <source>Replay the game</source>
        <translation>Poglej igro</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Premakni k</translation>
    </message>
    <message>
        <source>Remove the receipt</source>
        <translation>Odstrani potrdilo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Razveljavi</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Izvozi&#xa0;…</translation>
    </message>
    <message>
        <source>This homework</source>
        <translation>Ta naloga</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Rezultati</translation>
    </message>
    <message>
        <source>%1, again</source>
        <extracomment>A pupil&apos;s second receipt. %1 is their name.</extracomment>
        <translation>%1, znova</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Učenec</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Rešeno</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Začeto</translation>
    </message>
    <message>
        <source>Everyone has handed in.</source>
        <translation>Vsi so oddali.</translation>
    </message>
    <message>
        <source>Not handed in (%1): %2</source>
        <translation>Niso oddali (%1): %2</translation>
    </message>
    <message>
        <source>Receipts that wait for your answer: %1.</source>
        <translation>Potrdila, ki čakajo na tvoj odgovor: %1.</translation>
    </message>
    <message>
        <source>No receipt has come in yet.</source>
        <translation>Nobeno potrdilo še ni prispelo.</translation>
    </message>
    <message>
        <source>From “%1”, taken in on %2.</source>
        <extracomment>%2 is a date</extracomment>
        <translation>Ime »%1«, prejeto %2.</translation>
    </message>
    <message>
        <source>Only a pupil’s first receipt counts.</source>
        <translation>Šteje samo učenčevo prvo potrdilo.</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>Nov učenec</translation>
    </message>
    <message>
        <source>2×: two starts on that device, under any name.</source>
        <translation>2×: dva začetka na tisti napravi, pod katerim koli imenom.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksExample</name>
    <message>
        <source>Example</source>
        <translation>Primer</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Koda</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Poskus</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Oznake</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksLegend</name>
    <message>
        <source>Black mark: %1 White mark: %2 %3</source>
        <translation>Črna oznaka: %1 Bela oznaka: %2 %3</translation>
    </message>
    <message>
        <source>No mark: not in the secret.</source>
        <translation>Brez oznake: ni v rešitvi.</translation>
    </message>
    <message>
        <source>It belongs somewhere else.</source>
        <translation>Sodi drugam.</translation>
    </message>
    <message>
        <source>It is in the right place.</source>
        <translation>Je na pravem mestu.</translation>
    </message>
    <message>
        <source>One of them is in a wrong place.</source>
        <translation>Nekaj je na napačnem mestu.</translation>
    </message>
    <message>
        <source>One of them is in the right place.</source>
        <translation>Nekaj je na pravem mestu.</translation>
    </message>
    <message>
        <source>Fewer marks? The rest have no partner.</source>
        <translation>Manj oznak? Drugi nimajo para.</translation>
    </message>
    <message>
        <source>Fewer marks? The rest are out.</source>
        <translation>Manj oznak? Drugi odpadejo.</translation>
    </message>
    <message>
        <source>No mark: this one has no partner.</source>
        <translation>Brez oznake: ta nima para.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksTable</name>
    <message>
        <source>Handed in</source>
        <translation>Oddano</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Doslej</translation>
    </message>
    <message>
        <source>not in</source>
        <extracomment>Short for: not handed in</extracomment>
        <translation>ni oddano</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Under the title of homework: the most that a pupil can get</extracomment>
        <translation>od %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MatchControls</name>
    <message>
        <source>Give up</source>
        <translation>Predam se</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Krog %1 od %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Krog %1</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <extracomment>%1 is such as &quot;5 points&quot;</extracomment>
        <translation>V igri: %1</translation>
    </message>
    <message>
        <source>That was no word</source>
        <translation>To ni beseda</translation>
    </message>
    <message>
        <source>Press “Rematch” to play again.</source>
        <translation>Za novo igro pritisni »Povratni dvoboj«.</translation>
    </message>
    <message>
        <source>A new match…</source>
        <translation>Nov dvoboj …</translation>
    </message>
    <message>
        <source>Our names…</source>
        <translation>Najini imeni&#xa0;…</translation>
    </message>
    <message>
        <source>Finish, and see who won</source>
        <translation>Končaj in poglej, kdo je zmagal</translation>
    </message>
    <message>
        <source>%1 resigns…</source>
        <extracomment>%1 is a player</extracomment>
        <translation>%1 predaja dvoboj&#xa0;…</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Želiš predati ta krog?</translation>
    </message>
    <message>
        <source>The guesser gets no points for it.</source>
        <translation>Kdor ugiba, zanj ne dobi točk.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Igraj naprej</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Želiš predati dvoboj?</translation>
    </message>
    <message>
        <source>%1 then wins the match.</source>
        <translation>Dvoboj potem dobi %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Predaj dvoboj</translation>
    </message>
    <message>
        <source>Do you both agree that it was no word?</source>
        <translation>Se oba strinjata, da to ni beseda?</translation>
    </message>
    <message>
        <source>%1 then scores as if they had found it with nothing to spare.</source>
        <translation>%1 potem dobi točke kot za uganjeno besedo brez preostalih src.</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Strinjava se</translation>
    </message>
    <message>
        <source>It was a word</source>
        <translation>To je beseda</translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation>Pripravi dvoboj</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MatchDialog</name>
    <message>
        <source>Play a match</source>
        <translation>Igraj dvoboj</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Prijatelj</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Srednje</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Težko</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Vse tri</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Začni</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Nasprotnik</translation>
    </message>
    <message>
        <source>Extra tries</source>
        <translation>Dodatni poskusi</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Igra</translation>
    </message>
    <message>
        <source>Secrets each</source>
        <translation>Skrivnosti na igralca</translation>
    </message>
    <message>
        <source>The players need different names.</source>
        <translation>Igralca morata imeti različni imeni.</translation>
    </message>
    <message>
        <source>As long as we like</source>
        <translation>Brez omejitve</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravila</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoBoard</name>
    <message>
        <source>Copy last row</source>
        <translation>Ponovi vrstico</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Razlaga</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Moji zapiski</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoPage</name>
    <message>
        <source>Digit grid</source>
        <translation>Mreža števk</translation>
    </message>
    <message>
        <source>Colour board</source>
        <translation>Barvna plošča</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barve</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>Hide as I type</source>
        <translation>Skrij, kar tipkam</translation>
    </message>
    <message>
        <source>Press “Reveal” to see the secret.</source>
        <translation>Pritisni »Razkrij« in poglej kodo.</translation>
    </message>
    <message>
        <source>Press “Hand over”, and let %1 guess.</source>
        <translation>Pritisni »Končano«, nato ugiba %1.</translation>
    </message>
    <message>
        <source>%1, look away! %2, click the digits of your secret.</source>
        <translation>%1, poglej stran! %2, klikni števke svoje skrite kode.</translation>
    </message>
    <message>
        <source>%1, look away! %2, click the colours of your secret.</source>
        <translation>%1, poglej stran! %2, klikni barve svoje skrite kode.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, ti si na vrsti.</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Moja pravila&#xa0;…</translation>
    </message>
    <message>
        <source>Press “Hand over”, and I will start guessing.</source>
        <translation>Ko pritisneš »Končano«, začnem ugibati.</translation>
    </message>
    <message>
        <source>Enter a secret for me to find. I will not peek.</source>
        <translation>Vnesi skrito kodo, ki naj jo uganem. Obljubim, da ne kukam.</translation>
    </message>
    <message>
        <source>Warn me if a guess cannot be right</source>
        <translation>Opozori me, če poskus ne more biti pravi</translation>
    </message>
    <message>
        <source>Press “Hand over”, and let the class guess.</source>
        <translation>Pritisni »Končano«, nato ugiba razred.</translation>
    </message>
    <message>
        <source>Enter a secret for the class. Use the keyboard so that nobody sees it.</source>
        <translation>Vnesi skrito kodo za razred. Tipkanje izda manj kot klikanje.</translation>
    </message>
    <message>
        <source>The secret may have repeats.</source>
        <translation>V kodi so lahko ponovitve.</translation>
    </message>
    <message>
        <source>The secret has no repeats.</source>
        <translation>V kodi ni ponovitev.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoRival</name>
    <message>
        <source>I will start with %1.</source>
        <extracomment>%1 is a row of pegs or digits</extracomment>
        <translation>Začnem takole: %1.</translation>
    </message>
    <message>
        <source>I know! It is %1.</source>
        <translation>Že vem! To je %1.</translation>
    </message>
    <message>
        <source>Next I will try %1.</source>
        <translation>Zdaj poskusim %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hura!</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Ta je bila pa težka!</translation>
    </message>
    <message>
        <source>Let us look at that row again.</source>
        <translation>Poglejva to vrstico še enkrat.</translation>
    </message>
    <message>
        <source>Hmm, no code fits. Shall we check the marks?</source>
        <translation>Hm, nobena koda ne ustreza. Preveriva oznake?</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MonthCalendar</name>
    <message>
        <source>Calendar</source>
        <translation>Koledar</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Prejšnji mesec</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Naslednji mesec</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MyListsDialog</name>
    <message>
        <source>My lists</source>
        <translation>Moji seznami</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ime</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jezik</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Uredi&#xa0;…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Izvozi&#xa0;…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Obnovi izbrisano</translation>
    </message>
    <message>
        <source>New list…</source>
        <translation>Nov seznam&#xa0;…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Odpri datoteko&#xa0;…</translation>
    </message>
    <message>
        <source>There are no lists yet. Make a new one, or open a file.</source>
        <translation>Seznamov še ni. Ustvari novega ali odpri datoteko.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NamesDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kdo igra?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Igralec %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NotesGrid</name>
    <message>
        <source>%1 in place %2</source>
        <translation>%1 na mestu %2</translation>
    </message>
    <message>
        <source>%1 in the secret</source>
        <translation>%1 v rešitvi</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: da</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: ne</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Moji zapiski</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Pobriši</translation>
    </message>
    <message>
        <source>%1, with a red ring</source>
        <translation>%1, rdeče obkroženo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Razveljavi</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NoticeBar</name>
    <message>
        <source>Got it</source>
        <translation>Razumem</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OccasionCard</name>
    <message>
        <source>You walked the whole trail!</source>
        <translation>Vsa pot je za tabo!</translation>
    </message>
    <message numerus="yes">
        <source>You cracked all %1 codes, and won %n star(s).</source>
        <translation>
            <numerusform>Vseh %1 kod je razvozlanih. Imaš %n zvezdico.</numerusform>
            <numerusform>Vseh %1 kod je razvozlanih. Imaš %n zvezdici.</numerusform>
            <numerusform>Vseh %1 kod je razvozlanih. Imaš %n zvezdice.</numerusform>
            <numerusform>Vseh %1 kod je razvozlanih. Imaš %n zvezdic.</numerusform>
        </translation>
    </message>
    <message>
        <source>My certificate…</source>
        <translation>Moje priznanje…</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Pospravi</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Uporabi</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Reši znova</translation>
    </message>
    <message>
        <source>Back to the trail</source>
        <translation>Nazaj na pot</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OpeningPage</name>
    <message>
        <source>Place %1</source>
        <translation>Mesto %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ne</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Vprašanje %1 od %2</translation>
    </message>
    <message>
        <source>The trail</source>
        <translation>Pot</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Preskoči</translation>
    </message>
    <message>
        <source>Try a puzzle</source>
        <translation>Reši uganko</translation>
    </message>
    <message>
        <source>Back to the trail</source>
        <translation>Nazaj na pot</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Naprej</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Odlično!</translation>
    </message>
    <message>
        <source>Try again. %1</source>
        <translation>Poskusi znova. %1</translation>
    </message>
    <message>
        <source>Click your answer.</source>
        <translation>Klikni svoj odgovor.</translation>
    </message>
    <message>
        <source>Click your answer, here or on the board.</source>
        <translation>Klikni svoj odgovor, tukaj ali na plošči.</translation>
    </message>
    <message>
        <source>Pip asks a few small questions about a new idea.</source>
        <translation>Pip ti zastavi nekaj kratkih vprašanj o novi zamisli.</translation>
    </message>
    <message>
        <source>Click your answer. A wrong one costs nothing, and Pip shows you why.</source>
        <translation>Klikni svoj odgovor. Napačen te nič ne stane, Pip pa ti pokaže, zakaj ni pravi.</translation>
    </message>
    <message>
        <source>Keyboard: type a peg’s letter or an answer’s number. Enter goes on.</source>
        <translation>Tipkovnica: vtipkaj črko čepka ali številko odgovora. Enter nadaljuje.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OpeningStage</name>
    <message>
        <source>Let’s try: %1.</source>
        <translation>Poskusiva: %1.</translation>
    </message>
    <message>
        <source>My secret: %1.</source>
        <translation>Moja rešitev: %1.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Vrstica %1: %2.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OverviewPage</name>
    <message>
        <source>Each circle on the trail is a puzzle. Pip waits at your next one, but you may play any.</source>
        <translation>Vsak krog na poti je uganka. Pip čaka pri naslednji, izbereš pa lahko katero koli.</translation>
    </message>
    <message>
        <source>A land teaches one new idea. Click its signpost, and Pip shows you how.</source>
        <translation>Vsaka dežela te nauči nekaj novega. Klikni tablo in Pip ti pokaže, kako.</translation>
    </message>
    <message>
        <source>The last puzzle of a land opens its chest. What is inside is yours to keep.</source>
        <translation>Zadnja uganka v deželi odpre skrinjo. Kar je v njej, je za vedno tvoje.</translation>
    </message>
    <message>
        <source>The small pictures lead to the other lands.</source>
        <translation>Sličice vodijo v druge dežele.</translation>
    </message>
    <message>
        <source>Keyboard: Enter plays the next puzzle. The left and right arrows go from land to land, and Home goes to Pip.</source>
        <translation>Tipkovnica: Enter odpre naslednjo uganko. Puščici levo in desno menjata deželo, Home pa vodi k Pipu.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Page</name>
    <message>
        <source>Menu</source>
        <translation>Meni</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Končaj projekcijo</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PagePreview</name>
    <message>
        <source>Previous page</source>
        <translation>Prejšnja stran</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Naslednja stran</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Predogled</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A button that shows a page whole again, after &quot;Enlarge&quot;</extracomment>
        <translation>Pomanjšaj</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Povečaj</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureDialog</name>
    <message>
        <source>Choose a picture</source>
        <translation>Izberi sliko</translation>
    </message>
    <message>
        <source>No built-in picture has that name. Try another word, or use a file of your own.</source>
        <translation>Nobena vgrajena slika nima tega imena. Poskusi drugo besedo ali uporabi svojo datoteko.</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>Uporabi to sliko</translation>
    </message>
    <message>
        <source>Built-in pictures</source>
        <translation>Vgrajene slike</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Išči po imenu</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Iz datoteke…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureFiles</name>
    <message>
        <source>Pictures</source>
        <translation>Slike</translation>
    </message>
    <message>
        <source>“%1” is too large. The most megapixels that a picture may have is %2.</source>
        <translation>Datoteka »%1« je prevelika. Največje število megapikslov: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be read. Use a PNG, JPEG or WebP file.</source>
        <translation>Datoteke »%1« ni mogoče prebrati kot sliko. Uporabi datoteko PNG, JPEG ali WebP.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureView</name>
    <message>
        <source>Picture clue</source>
        <translation>Slika k besedi</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Pressable</name>
    <message>
        <source>Opens a menu</source>
        <translation>Odpre meni</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PupilsDialog</name>
    <message>
        <source>Pupils: %1</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Učenci: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Preimenuj&#xa0;…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Izbriši&#xa0;…</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Dodaj jih</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Končano</translation>
    </message>
    <message>
        <source>Type or paste names, one on each line</source>
        <translation>Vpiši ali prilepi imena, vsako v svojo vrstico</translation>
    </message>
    <message>
        <source>In the class</source>
        <translation>V razredu</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n učenec</numerusform>
            <numerusform>%n učenca</numerusform>
            <numerusform>%n učenci</numerusform>
            <numerusform>%n učencev</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 names, so none was added.</source>
        <translation>To je več kot %1 imen, zato ni bilo dodano nobeno.</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Ime učenca</translation>
    </message>
    <message>
        <source>Receipts under the old name will still find them.</source>
        <translation>Potrdila s starim imenom ga bodo še vedno našla.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>V redu</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Izbrišem učenca %1?</translation>
    </message>
    <message>
        <source>Their name, marks and games are deleted for good, from Guesswork’s daily copies too. Backups that you have made still hold them.</source>
        <translation>Ime, rezultati in igre bodo za vedno izbrisani, tudi iz dnevnih kopij programa Guesswork. V tvojih varnostnih kopijah ostanejo.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Obdrži</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Brišem&#xa0;…</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>Izbrisano: »%1«.</translation>
    </message>
    <message>
        <source>Give up the names that you typed?</source>
        <translation>Želiš zavreči vpisana imena?</translation>
    </message>
    <message>
        <source>They have not been added.</source>
        <translation>Niso še dodana.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Zavrzi</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Piši naprej</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PuzzlePage</name>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>Imaš še %n odgovor.</numerusform>
            <numerusform>Imaš še %n odgovora.</numerusform>
            <numerusform>Imaš še %n odgovore.</numerusform>
            <numerusform>Imaš še %n odgovorov.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Naslednja uganka</translation>
    </message>
    <message>
        <source>Press “Check” when you are sure.</source>
        <translation>Ko ni več dvoma, pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>In a puzzle, the guesses have been made for you. Their marks leave only one secret.</source>
        <translation>V uganki so poskusi že narejeni. Njihove oznake dopuščajo le eno rešitev.</translation>
    </message>
    <message>
        <source>Work it out in your notes. Click a box once for a cross, and again for a tick.</source>
        <translation>Razmišljaj v zapiskih. En klik na polje naredi križec, drugi pa kljukico.</translation>
    </message>
    <message>
        <source>Put your answer in the last row, and press “Check”.</source>
        <translation>Odgovor vpiši v zadnjo vrstico in pritisni »Preveri«.</translation>
    </message>
    <message>
        <source>You get three stars if you are right first time, with no hint.</source>
        <translation>Tri zvezdice dobiš, če zadeneš v prvo in brez nasveta.</translation>
    </message>
    <message>
        <source>To the chest!</source>
        <translation>K skrinji!</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>Ko želiš, pritisni »%1«.</translation>
    </message>
    <message>
        <source>Not yet: row %1 would have other marks. Change your answer.</source>
        <translation>Še ne: vrstica %1 bi imela druge oznake. Spremeni odgovor.</translation>
    </message>
    <message>
        <source>Put the secret in the last row.</source>
        <translation>Rešitev vnesi v zadnjo vrstico.</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>Imaš %n odgovor.</numerusform>
            <numerusform>Imaš %n odgovora.</numerusform>
            <numerusform>Imaš %n odgovore.</numerusform>
            <numerusform>Imaš %n odgovorov.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReceiptDialog</name>
    <message>
        <source>Finished! You found %1 of %2.</source>
        <translation>Končano! Rešeno: %1 od %2.</translation>
    </message>
    <message>
        <source>Press “Copy”, and paste it into a message. Or save it, and send the file.</source>
        <translation>Pritisni »Kopiraj« in ga prilepi v sporočilo. Lahko ga tudi shraniš in pošlješ datoteko.</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Potrdilo</translation>
    </message>
    <message>
        <source>This is your receipt. Send it to your teacher.</source>
        <translation>To je tvoje potrdilo. Pošlji ga učiteljici ali učitelju.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiraj</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Kopirano. Zdaj ga prilepi v sporočilo učiteljici ali učitelju.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Shrani&#xa0;…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReplayDialog</name>
    <message>
        <source>Back</source>
        <translation>Nazaj</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Naslednja poteza</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Poteza %1 od %2</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Napačne črke: %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReportMeter</name>
    <message>
        <source>Skill</source>
        <translation>Spretnost</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sreča</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <extracomment>Such as &quot;Luck: 7 of 10.&quot;</extracomment>
        <translation>%1: %2 od %3.</translation>
    </message>
    <message>
        <source>How many of your guesses made sense.</source>
        <translation>Koliko tvojih poskusov je imelo smisel.</translation>
    </message>
    <message>
        <source>How much the marks helped you. 5 is usual.</source>
        <translation>Koliko so ti pomagale oznake. Običajno je 5.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReportPanel</name>
    <message>
        <source>Copied</source>
        <translation>Kopirano</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>Konec igre</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiraj izid</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowButtons</name>
    <message>
        <source>Hand over</source>
        <translation>Končano</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Preveri</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Razkrij</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowStrip</name>
    <message>
        <source>Row %1</source>
        <translation>Vrstica %1</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Koda</translation>
    </message>
    <message>
        <source>Pretend</source>
        <extracomment>The row that shows a secret which is only supposed</extracomment>
        <translation>Za poskus</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowsPanel</name>
    <message>
        <source>Right place</source>
        <translation>Pravo mesto</translation>
    </message>
    <message>
        <source>Wrong place</source>
        <translation>Napačno mesto</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>What a screen reader calls the secret and the guesses under it</extracomment>
        <translation>Vrstice</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Moja pravila</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Niso dovoljene</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Dovoljene</translation>
    </message>
    <message>
        <source>One for each place</source>
        <translation>Za vsako mesto</translation>
    </message>
    <message>
        <source>How many, not which</source>
        <translation>Samo število</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>Too few to fill every place. Choose more, or allow repeats.</source>
        <translation>Premalo jih je za vsa mesta. Izberi jih več ali dovoli ponovitve.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Mesta</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barve</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Poskusi</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Ponovitve</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Oznake</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Scoreboard</name>
    <message>
        <source>Score: %1 has %2, %3 has %4</source>
        <translation>Rezultat: %1 ima %2, %3 ima %4</translation>
    </message>
    <message>
        <source>Change the names</source>
        <translation>Spremeni imeni</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SettingDialog</name>
    <message>
        <source>Set homework</source>
        <translation>Pripravi domačo nalogo</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Shrani datoteko&#xa0;…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Domača naloga</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Besede</translation>
    </message>
    <message>
        <source>Words of “%1”</source>
        <translation>Besede: %1</translation>
    </message>
    <message>
        <source>Memo secrets</source>
        <translation>Kode za Memo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Uganke</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Naslov</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Nasveti</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Naloga</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Koliko</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravila</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Težavnost</translation>
    </message>
    <message>
        <source>Pick others</source>
        <translation>Izberi druge</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(slika)</translation>
    </message>
    <message>
        <source>Line %1 is not a secret under these rules.</source>
        <translation>Vrstica %1 po teh pravilih ni veljavna koda.</translation>
    </message>
    <message>
        <source>Choose from %1 to %2. Now there are %3.</source>
        <translation>Izberi jih od %1 do %2. Zdaj izbranih: %3.</translation>
    </message>
    <message>
        <source>Each line is a secret. You can type your own.</source>
        <translation>Vsaka vrstica je ena koda. Lahko vpišeš svoje.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzles are made when you save. A pupil has %n answer(s) for each.</source>
        <translation>
            <numerusform>Uganke nastanejo ob shranjevanju. Učenec ima za vsako %n odgovor.</numerusform>
            <numerusform>Uganke nastanejo ob shranjevanju. Učenec ima za vsako %n odgovora.</numerusform>
            <numerusform>Uganke nastanejo ob shranjevanju. Učenec ima za vsako %n odgovore.</numerusform>
            <numerusform>Uganke nastanejo ob shranjevanju. Učenec ima za vsako %n odgovorov.</numerusform>
        </translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Z nasveti</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Brez nasvetov</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Vislice</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Roža</translation>
    </message>
    <message>
        <source>Capitals: A B C</source>
        <translation>Velike: A B C</translation>
    </message>
    <message>
        <source>Small: a b c</source>
        <translation>Male: a b c</translation>
    </message>
    <message>
        <source>A web page, for any device</source>
        <translation>Spletna stran, za vse naprave</translation>
    </message>
    <message>
        <source>A SCORM package, for Moodle</source>
        <translation>Paket SCORM, za Moodle</translation>
    </message>
    <message>
        <source>A file for Guesswork alone</source>
        <translation>Datoteka samo za Guesswork</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Črke</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Oblika</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Razred</translation>
    </message>
    <message>
        <source>Words ticked: %1. Rules: %2. For other words or rules, choose them in the class’s lesson first.</source>
        <translation>Označene besede: %1. Pravila: %2. Druge besede ali pravila najprej izberi pri uri tega razreda.</translation>
    </message>
    <message>
        <source>Give up your changes?</source>
        <translation>Želiš zavreči spremembe?</translation>
    </message>
    <message>
        <source>They have not been kept.</source>
        <translation>Niso še shranjene.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Zavrzi</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Urejaj naprej</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SheetDialog</name>
    <message>
        <source>Print…</source>
        <translation>Natisni&#xa0;…</translation>
    </message>
    <message>
        <source>Print the key…</source>
        <extracomment>A button that prints the answer key</extracomment>
        <translation>Natisni rešitve&#xa0;…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Shrani kot PDF&#xa0;…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Making the sheet…</source>
        <translation>Pripravljam list&#xa0;…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ShowCodeDialog</name>
    <message>
        <source>Game code</source>
        <translation>Šifra igre</translation>
    </message>
    <message>
        <source>This word has no code, since it has letters from outside its language’s alphabet.</source>
        <translation>Ta beseda nima šifre, ker vsebuje črke, ki jih ni v abecedi njenega jezika.</translation>
    </message>
    <message>
        <source>To play the same game on another computer, open the menu there and choose “Enter a game code”.</source>
        <translation>Za isto igro na drugem računalniku tam odpri meni in izberi »Vnesi šifro igre«.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiraj</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Signpost</name>
    <message>
        <source>%1. Pip shows you how</source>
        <translation>%1. Pip ti pokaže, kako</translation>
    </message>
    <message>
        <source>Pip shows you how</source>
        <translation>Pip ti pokaže, kako</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Zvezdice: %1 od 3</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Zvezdice</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StatisticsDialog</name>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barve</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistika</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Ponastavi&#xa0;…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravila</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be read. The file may be damaged, or from a newer Guesswork.</source>
        <translation>
            <numerusform>%n rezultata ni bilo mogoče prebrati. Datoteka je morda poškodovana ali iz novejše različice.</numerusform>
            <numerusform>%n rezultatov ni bilo mogoče prebrati. Datoteka je morda poškodovana ali iz novejše različice.</numerusform>
            <numerusform>%n rezultatov ni bilo mogoče prebrati. Datoteka je morda poškodovana ali iz novejše različice.</numerusform>
            <numerusform>%n rezultatov ni bilo mogoče prebrati. Datoteka je morda poškodovana ali iz novejše različice.</numerusform>
        </translation>
    </message>
    <message>
        <source>The results could not be read: %1</source>
        <translation>Rezultatov ni bilo mogoče prebrati: %1</translation>
    </message>
    <message>
        <source>The statistics could not be reset: %1</source>
        <translation>Statistike ni bilo mogoče ponastaviti: %1</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Ponastavim statistiko?</translation>
    </message>
    <message>
        <source>Counting starts again from zero, for all games and all rules.</source>
        <translation>Štetje se začne znova od nič, za vse igre in vsa pravila.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ponastavi</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Obdrži</translation>
    </message>
    <message>
        <source>Only games under “Me” count. Leaving a game counts as losing it. With a hint, a clue or the working, a game goes under “With hints”.</source>
        <translation>Štejejo le igre v načinu »Jaz«. Če igro zapustiš, je izgubljena. Z nasvetom, opisom ali razlago gre igra pod »Z nasveti«.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StrategiesDialog</name>
    <message>
        <source>Save picture…</source>
        <translation>Shrani sliko&#xa0;…</translation>
    </message>
    <message>
        <source>Save numbers…</source>
        <translation>Shrani podatke&#xa0;…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Prekliči</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Shranjeno.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>To ni uspelo</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2</source>
        <translation>Datoteke »%1« ni bilo mogoče shraniti: %2</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SummaryDialog</name>
    <message>
        <source>Final scores</source>
        <translation>Končni rezultat</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Igraj naprej</translation>
    </message>
    <message>
        <source>Start again from 0</source>
        <translation>Začni znova z 0</translation>
    </message>
    <message>
        <source>End the team game</source>
        <translation>Končaj igro v ekipah</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TallyCard</name>
    <message>
        <source>By myself</source>
        <translation>Brez pomoči</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Z nasveti</translation>
    </message>
    <message>
        <source>Your first win will start a chart here.</source>
        <translation>Ob prvi zmagi se bo tukaj pokazal graf.</translation>
    </message>
    <message>
        <source>No games yet. Finish one without hints, and it will show here.</source>
        <translation>Iger še ni. Končaj eno brez nasvetov in pokazala se bo tukaj.</translation>
    </message>
    <message>
        <source>No games yet. Those that you finish with a hint will show here.</source>
        <translation>Iger še ni. Tukaj bodo tiste, ki jih končaš z nasvetom.</translation>
    </message>
    <message>
        <source>Games won: %1 of %2. Wins in a row: %3. Most in a row: %4.</source>
        <translation>Zmage: %1 od %2. Zmage zapored: %3. Največ zapored: %4.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with %n letter(s): %1.</source>
        <translation>
            <numerusform>Zmage (%n črka): %1.</numerusform>
            <numerusform>Zmage (%n črki): %1.</numerusform>
            <numerusform>Zmage (%n črke): %1.</numerusform>
            <numerusform>Zmage (%n črk): %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s): %1.</source>
        <translation>
            <numerusform>Zmage v %n poskusu: %1.</numerusform>
            <numerusform>Zmage v %n poskusih: %1.</numerusform>
            <numerusform>Zmage v %n poskusih: %1.</numerusform>
            <numerusform>Zmage v %n poskusih: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>&quot;7 of 9&quot;: games won, of games played</extracomment>
        <translation>%1 od %2</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Zmage</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>A short caption under a number: the present winning streak</extracomment>
        <translation>Zmage zapored</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A short caption under a number: the longest winning streak</extracomment>
        <translation>Največ zapored</translation>
    </message>
    <message>
        <source>Letters I needed to win</source>
        <extracomment>Under a bar chart, naming the numbers below its bars</extracomment>
        <translation>Črke, potrebne za zmago</translation>
    </message>
    <message>
        <source>Tries I needed to win</source>
        <translation>Poskusi, potrebni za zmago</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeacherWindow</name>
    <message>
        <source>This window is on the same screen as the board. The class may see the secret.</source>
        <translation>To okno je na istem zaslonu kot plošča. Razred lahko vidi rešitev.</translation>
    </message>
    <message>
        <source>This may be the projector’s screen. The class may see the secret.</source>
        <translation>To je morda zaslon projektorja. Razred lahko vidi rešitev.</translation>
    </message>
    <message>
        <source>The secret is hidden.</source>
        <translation>Rešitev je skrita.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Rešitev</translation>
    </message>
    <message>
        <source>Next word: %1</source>
        <translation>Naslednja beseda: %1</translation>
    </message>
    <message>
        <source>Teacher’s window</source>
        <translation>Okno za učitelja</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Pokaži</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>Vseeno pokaži</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Skrij</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Razveljavi potezo</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this secret and goes on to the next</extracomment>
        <translation>Preskoči</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Razkrij</translation>
    </message>
    <message>
        <source>It has not been entered yet.</source>
        <translation>Ni še vnesena.</translation>
    </message>
    <message>
        <source>Only the player knows it.</source>
        <translation>Pozna jo le igralec.</translation>
    </message>
    <message>
        <source>A slippery word is not fixed until the end.</source>
        <translation>Izmuzljiva beseda je določena šele na koncu.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeamBoard</name>
    <message>
        <source>Gives this team the turn</source>
        <translation>Preda potezo tej ekipi</translation>
    </message>
    <message>
        <source>Pause the timer</source>
        <translation>Ustavi odštevanje</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Začni odštevanje</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Končni rezultat</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Ekipe</translation>
    </message>
    <message>
        <source>Give or take a point</source>
        <translation>Dodaj ali odvzemi točko</translation>
    </message>
    <message>
        <source>Whole word</source>
        <extracomment>A button with which a team guesses the whole word. Keep it short.</extracomment>
        <translation>Cela beseda</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeamsDialog</name>
    <message>
        <source>No timer</source>
        <translation>Brez omejitve</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as a unit&apos;s symbol</extracomment>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>Play in teams</source>
        <translation>Igra v ekipah</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>Name of team %1</source>
        <translation>Ime ekipe %1</translation>
    </message>
    <message>
        <source>How many teams?</source>
        <translation>Koliko ekip?</translation>
    </message>
    <message>
        <source>Time for each turn</source>
        <translation>Čas za potezo</translation>
    </message>
    <message>
        <source>A team with a new name starts from 0.</source>
        <translation>Ekipa z novim imenom začne brez točk.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TodayPanel</name>
    <message>
        <source>Copied</source>
        <translation>Kopirano</translation>
    </message>
    <message>
        <source>Games of the day</source>
        <translation>Igre dneva</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiraj izid</translation>
    </message>
    <message>
        <source>An easy day</source>
        <extracomment>This and the next two are how hard the games of a day are</extracomment>
        <translation>Lahek dan</translation>
    </message>
    <message>
        <source>A medium day</source>
        <translation>Srednje težek dan</translation>
    </message>
    <message>
        <source>A hard day</source>
        <translation>Težek dan</translation>
    </message>
    <message>
        <source>Just for fun: no streak</source>
        <translation>Ne šteje za niz</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Niza še ni</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <extracomment>The most days in a row</extracomment>
        <translation>Rekord: %L1</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>Nazaj na danes</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Koledar</translation>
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
        <translation>Učna ura</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Učilnica</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Zapusti uro</translation>
    </message>
    <message>
        <source>Leave the homework</source>
        <translation>Zapusti nalogo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meni</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Domača naloga</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Trail</name>
    <message>
        <source>The trail</source>
        <translation>Pot</translation>
    </message>
    <message>
        <source>Write your name on your certificate, and print it.</source>
        <translation>Na priznanje napiši svoje ime in ga natisni.</translation>
    </message>
    <message>
        <source>You can open this chest again whenever you like.</source>
        <translation>To skrinjo lahko znova odpreš, kadar želiš.</translation>
    </message>
    <message>
        <source>You have walked the whole trail! Play any puzzle again, or try a new one.</source>
        <translation>Vsa pot je za tabo! Ponovi katero koli uganko ali poskusi novo.</translation>
    </message>
    <message>
        <source>You may play any of these. Pip is waiting in land %1.</source>
        <translation>Izbereš lahko katero koli. Pip čaka v deželi %1.</translation>
    </message>
    <message>
        <source>Next: %1. Click the chest.</source>
        <translation>Na vrsti je: %1. Klikni skrinjo.</translation>
    </message>
    <message>
        <source>Next: %1. Click its blue circle.</source>
        <translation>Na vrsti je: %1. Klikni modri krog.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Tray</name>
    <message>
        <source>Take back</source>
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Števke</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Barve</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WeighingDialog</name>
    <message>
        <source>Weigh a guess</source>
        <translation>Oceni poskus</translation>
    </message>
    <message>
        <source>Play our guess</source>
        <translation>Odigraj naš poskus</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zapri</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1</source>
        <translation>Povprečno število poskusov do konca: %1. {1?}</translation>
    </message>
    <message>
        <source>The best guess:</source>
        <translation>Najboljši poskus:</translation>
    </message>
    <message>
        <source>The computer’s guess:</source>
        <translation>Računalnikov poskus:</translation>
    </message>
    <message>
        <source>Our guess:</source>
        <translation>Naš poskus:</translation>
    </message>
    <message>
        <source>Nothing may be in it twice.</source>
        <translation>Nič se ne sme ponoviti.</translation>
    </message>
    <message>
        <source>Click or type a guess.</source>
        <translation>Klikni ali vtipkaj poskus.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WhoPlays</name>
    <message>
        <source>Who plays</source>
        <translation>Kdo igra</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>This and the next two say who plays. Keep them short.</extracomment>
        <translation>Jaz</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Igra v dvoje</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Računalnik</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WholeWordDialog</name>
    <message>
        <source>%1, spell the word</source>
        <translation>%1, črkujte besedo</translation>
    </message>
    <message>
        <source>A wrong word costs the turn.</source>
        <translation>Po napačni besedi je na vrsti naslednja ekipa.</translation>
    </message>
    <message>
        <source>Try this word</source>
        <translation>Poskusi to besedo</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WinnerPanel</name>
    <message>
        <source>Total</source>
        <translation>Skupaj</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Povratni dvoboj</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1 predaja dvoboj.</translation>
    </message>
    <message>
        <source>A new match…</source>
        <translation>Nov dvoboj …</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordCard</name>
    <message>
        <source>Perfect! Not a single miss.</source>
        <translation>Odlično! Brez ene same napake.</translation>
    </message>
    <message>
        <source>Well done! You found the word.</source>
        <translation>Bravo! Beseda je uganjena.</translation>
    </message>
    <message>
        <source>Good try! This was the word.</source>
        <translation>Škoda! To je bila skrita beseda.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Napačne črke: %1</translation>
    </message>
    <message>
        <source>Hear it</source>
        <extracomment>A button that reads the word aloud</extracomment>
        <translation>Poslušaj</translation>
    </message>
    <message>
        <source>I try %1</source>
        <translation>Poskusim: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam&#xa0;…</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hura!</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Ta je bila pa težka!</translation>
    </message>
    <message>
        <source>Does it have the letter %1?</source>
        <translation>Je v besedi črka %1?</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordChecklist</name>
    <message>
        <source>Words</source>
        <translation>Besede</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordEntry</name>
    <message>
        <source>Secret word</source>
        <translation>Skrita beseda</translation>
    </message>
    <message>
        <source>A clue, if you like</source>
        <translation>Opis, če želiš</translation>
    </message>
    <message>
        <source>Hide as I type</source>
        <translation>Skrij, kar tipkam</translation>
    </message>
    <message>
        <source>Play it by Classic rules</source>
        <translation>Igraj po klasičnih pravilih</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n črka</numerusform>
            <numerusform>%n črki</numerusform>
            <numerusform>%n črke</numerusform>
            <numerusform>%n črk</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Vseeno uporabi</translation>
    </message>
    <message>
        <source>Type it again</source>
        <translation>Vpiši znova</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordPicker</name>
    <message>
        <source>Choose the words</source>
        <translation>Izberi besede</translation>
    </message>
    <message>
        <source>Use these words</source>
        <translation>Uporabi te besede</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Poišči besedo</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Označi vse</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Počisti vse</translation>
    </message>
    <message>
        <source>Words ticked: %L1.</source>
        <translation>Označene besede: %L1.</translation>
    </message>
    <message>
        <source>A sheet has at most %L1.</source>
        <translation>Na listu jih je lahko največ %L1.</translation>
    </message>
    <message>
        <source>The list goes on. Type above to find other words.</source>
        <translation>Seznam je daljši. Druge besede najdeš, če jih vpišeš zgoraj.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordTiles</name>
    <message>
        <source>space</source>
        <translation>presledek</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>Beseda: %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorkingCharts</name>
    <message>
        <source>Codes left</source>
        <translation>Možne kode</translation>
    </message>
    <message>
        <source>Chance in each place</source>
        <translation>Verjetnost po mestih</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>Razlaga</translation>
    </message>
    <message>
        <source>Row %1: %2 in the secret, %3 not in it.</source>
        <translation>Vrstica %1. V kodi: %2. Ni v kodi: %3.</translation>
    </message>
    <message>
        <source>In the secret</source>
        <translation>Je v kodi</translation>
    </message>
    <message>
        <source>Not in it</source>
        <translation>Ni v kodi</translation>
    </message>
    <message>
        <source>Digit by digit</source>
        <translation>Števka za števko</translation>
    </message>
    <message>
        <source>Right place</source>
        <translation>Pravo mesto</translation>
    </message>
    <message>
        <source>Where it belongs</source>
        <translation>Kam sodi</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Delovni listi</translation>
    </message>
    <message>
        <source>Code puzzles</source>
        <translation>Uganke s kodami</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Vislice</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Roža</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>List</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Pravila</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Koliko</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Težavnost</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papir</translation>
    </message>
    <message numerus="yes">
        <source>A word of six letters, %n miss(es)</source>
        <translation>
            <numerusform>Beseda s šestimi črkami, %n napaka</numerusform>
            <numerusform>Beseda s šestimi črkami, %n napaki</numerusform>
            <numerusform>Beseda s šestimi črkami, %n napake</numerusform>
            <numerusform>Beseda s šestimi črkami, %n napak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any word, %n miss(es)</source>
        <translation>
            <numerusform>Katera koli beseda, %n napaka</numerusform>
            <numerusform>Katera koli beseda, %n napaki</numerusform>
            <numerusform>Katera koli beseda, %n napake</numerusform>
            <numerusform>Katera koli beseda, %n napak</numerusform>
        </translation>
    </message>
    <message>
        <source>Any word of “%1”</source>
        <translation>Vse besede s seznama »%1«</translation>
    </message>
    <message>
        <source>Words of six letters</source>
        <translation>Besede s šestimi črkami</translation>
    </message>
    <message>
        <source>Words of any length</source>
        <translation>Poljubno dolge besede</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Znova premešaj</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Nove uganke</translation>
    </message>
    <message>
        <source>Capitals: A B C</source>
        <translation>Velike: A B C</translation>
    </message>
    <message>
        <source>Small: a b c</source>
        <translation>Male: a b c</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Črke</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Besede</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Dopolnjevanje</translation>
    </message>
    <message>
        <source>Anagrams</source>
        <translation>Premetanke</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Iskanje besed</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Naloga</translation>
    </message>
    <message>
        <source>By itself</source>
        <extracomment>Where the answer key goes: into a file and a print job of its own, or after the pupil&apos;s pages</extracomment>
        <translation>Posebej</translation>
    </message>
    <message>
        <source>After the sheet</source>
        <translation>Za listom</translation>
    </message>
    <message>
        <source>Choose the words…</source>
        <translation>Izberi besede&#xa0;…</translation>
    </message>
    <message>
        <source>Earlier sheets…</source>
        <translation>Prejšnji listi&#xa0;…</translation>
    </message>
    <message>
        <source>Blank boards</source>
        <translation>Prazne plošče</translation>
    </message>
    <message>
        <source>With a word bank</source>
        <translation>Z naborom besed</translation>
    </message>
</context>
</TS>
