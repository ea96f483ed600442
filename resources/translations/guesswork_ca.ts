<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ca">
<context>
    <name>BackupFile</name>
    <message>
        <source>%1 is damaged, so nothing was restored.</source>
        <translation>El fitxer %1 està malmès, i no s’ha restaurat res.</translation>
    </message>
    <message>
        <source>%1 needs a newer Guesswork, so nothing was restored.</source>
        <translation>%1 necessita un Guesswork més nou, i no s’ha restaurat res.</translation>
    </message>
    <message>
        <source>A backup can hold at most %1 MiB.</source>
        <translation>Una còpia de seguretat pot contenir com a màxim %1 MiB.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>No s’ha pogut llegir %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a Guesswork backup.</source>
        <translation>%1 no és una còpia de seguretat de Guesswork.</translation>
    </message>
    <message>
        <source>%1 holds a file that belongs in no backup, so nothing was restored.</source>
        <translation>%1 conté un fitxer que no és propi d’una còpia de seguretat, i no s’ha restaurat res.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No s’ha pogut escriure %1: %2</translation>
    </message>
</context>
<context>
    <name>BackupText</name>
    <message>
        <source>No backup was made, since %1 could not be read: %2</source>
        <translation>No s’ha fet la còpia de seguretat, perquè no s’ha pogut llegir %1: %2</translation>
    </message>
    <message>
        <source>The classes on this computer need a newer Guesswork, so nothing was done.</source>
        <translation>Els grups d’aquest ordinador necessiten un Guesswork més nou, i no s’ha fet res.</translation>
    </message>
    <message>
        <source>Not everything could be restored: %1</source>
        <translation>No s’ha pogut restaurar tot: %1</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>They are all in the class already.</source>
        <translation>Tots ja són al grup.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>S’ha afegit %n alumne.</numerusform>
            <numerusform>S’han afegit %n alumnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one is now called “%1”.</source>
        <translation>Ara n’hi ha més d’un que es diu «%1».</translation>
    </message>
    <message>
        <source>The receipt from “%1” went to a new pupil.</source>
        <translation>El comprovant de «%1» ha passat a un alumne nou.</translation>
    </message>
    <message>
        <source>The receipt from “%1” went to %2.</source>
        <translation>El comprovant de «%1» s’ha assignat a %2.</translation>
    </message>
    <message>
        <source>The receipt from “%1” is a second one for %2, whose mark stays %3.</source>
        <translation>%2 té un segon comprovant, amb el nom «%1». La nota continua sent %3.</translation>
    </message>
    <message>
        <source>The receipt from “%1” came first, so the mark for %2 is now %3, in place of %4.</source>
        <translation>El comprovant amb el nom «%1» ha arribat primer, i per això %2 té ara %3 en lloc de %4.</translation>
    </message>
    <message>
        <source>The receipt from “%1” is removed.</source>
        <translation>S’ha eliminat el comprovant de «%1».</translation>
    </message>
    <message>
        <source>The receipts are removed.</source>
        <translation>S’han eliminat els comprovants.</translation>
    </message>
    <message>
        <source>The other receipt of %1 counts now, with a mark of %2.</source>
        <translation>Ara compta l’altre comprovant, i %1 té %2.</translation>
    </message>
</context>
<context>
    <name>BookText</name>
    <message>
        <source>Not handed in.</source>
        <translation>No s’ha lliurat.</translation>
    </message>
    <message>
        <source>Found %1 of %2.</source>
        <translation>Encerts: %1 de %2.</translation>
    </message>
    <message>
        <source>With a hint: %1.</source>
        <translation>Amb ajuda: %1.</translation>
    </message>
    <message>
        <source>Nothing has been handed in.</source>
        <translation>No ha lliurat res.</translation>
    </message>
    <message>
        <source>%1 so far, and steady.</source>
        <extracomment>%1 is a percentage</extracomment>
        <translation>%1 fins ara, i es manté.</translation>
    </message>
    <message>
        <source>%1 so far, and rising.</source>
        <translation>%1 fins ara, i va pujant.</translation>
    </message>
    <message>
        <source>%1 so far, and falling.</source>
        <translation>%1 fins ara, i va baixant.</translation>
    </message>
    <message numerus="yes">
        <source>It had been started %n time(s) on that device.</source>
        <translation>
            <numerusform>S’havien començat %n vegada en aquell dispositiu.</numerusform>
            <numerusform>S’havien començat %n vegades en aquell dispositiu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a receipt is from “%2”, who is not in the class.</source>
        <extracomment>%1 is the title of homework</extracomment>
        <translation>%1: hi ha un comprovant de «%2», que no és al grup.</translation>
    </message>
    <message>
        <source>%1: a second receipt is from “%2”. Is that %3 again?</source>
        <translation>%1: hi ha un segon comprovant de «%2». Torna a ser %3?</translation>
    </message>
    <message>
        <source>%1: a receipt is from “%2”. Is that %3?</source>
        <translation>%1: hi ha un comprovant de «%2». És %3?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Add the pupil</source>
        <translation>Afegeix l’alumne</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumne</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalls</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deures</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encerts</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Amb ajuda</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicis</translation>
    </message>
    <message>
        <source>%1: found</source>
        <extracomment>The heads of columns. %1 is a word or a code.</extracomment>
        <translation>%1: encert</translation>
    </message>
    <message>
        <source>%1: misses</source>
        <translation>%1: errors</translation>
    </message>
    <message>
        <source>%1: guesses</source>
        <translation>%1: intents</translation>
    </message>
    <message>
        <source>%1: more than one pupil is called “%2”. Whose receipt is this?</source>
        <translation>%1: més d’un alumne es diu «%2». De qui és el comprovant?</translation>
    </message>
    <message>
        <source>%1: “%2” is like more than one pupil’s name. Whose receipt is this?</source>
        <translation>%1: «%2» s’assembla a més d’un nom. De qui és el comprovant?</translation>
    </message>
    <message>
        <source>%1, %2 of %3 found</source>
        <extracomment>%1 is the title of homework, and the rest is the mark on a receipt for it</extracomment>
        <translation>%1, %2 de %3 encerts</translation>
    </message>
    <message>
        <source>%1 · has handed in</source>
        <extracomment>%1 is the name of a pupil</extracomment>
        <translation>%1 · ja ha lliurat</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>for the code cracker</source>
        <extracomment>Above a child&apos;s name, on a certificate</extracomment>
        <translation>per saber desxifrar codis</translation>
    </message>
    <message>
        <source>Seven lands crossed, and all %1 codes cracked!</source>
        <translation>Set paisatges travessats i els %1 codis desxifrats!</translation>
    </message>
    <message>
        <source>What I can do now</source>
        <translation>El que ja sé fer</translation>
    </message>
    <message>
        <source>Well done! Your friend Pip</source>
        <translation>Molt bé! El teu amic Pip</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>Only %1 fits every row.</source>
        <translation>Només %1 encaixa amb totes les files.</translation>
    </message>
    <message>
        <source>The best guess is %1.</source>
        <translation>El millor intent és %1.</translation>
    </message>
    <message>
        <source>A good guess is %1.</source>
        <translation>Un bon intent és %1.</translation>
    </message>
    <message>
        <source>It may be the secret.</source>
        <translation>Pot ser el secret.</translation>
    </message>
    <message>
        <source>It is not the secret, but it will help you find it.</source>
        <translation>No pot ser el secret, però les seves marques diuen més coses.</translation>
    </message>
    <message>
        <source>After this guess, no more than %L1 of the %L2 codes will be left.</source>
        <translation>Tingui les marques que tingui, deixa com a màxim %L1 dels %L2 codis.</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1.</source>
        <translation>Intents que falten, de mitjana: %1.</translation>
    </message>
    <message>
        <source>Still possible: %1</source>
        <translation>Encara pot ser: %1</translation>
    </message>
    <message>
        <source>Mark row %1 again, then press “Check”.</source>
        <translation>Torna a marcar la fila %1 i després prem «Comprova».</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>The marks of row %1 cannot be true. Click the row to correct it.</source>
        <translation>Les marques de la fila %1 no poden ser correctes. Clica la fila per corregir-la.</translation>
    </message>
    <message>
        <source>The marks of rows %1 cannot all be true. Click a row to correct it.</source>
        <translation>Les marques de les files %1 no poden ser totes correctes. Clica una fila per corregir-la.</translation>
    </message>
    <message>
        <source>This is my guess. Press “Check” to see its marks.</source>
        <translation>Aquest és el meu intent. Prem «Comprova» per veure’n les marques.</translation>
    </message>
    <message>
        <source>Mark my guess place by place, then press “Check”.</source>
        <translation>Marca el meu intent lloc per lloc i després prem «Comprova».</translation>
    </message>
    <message>
        <source>Count the marks for my guess, then press “Check”.</source>
        <translation>Compta les marques del meu intent i després prem «Comprova».</translation>
    </message>
    <message>
        <source>Think of a secret.</source>
        <translation>Pensa una combinació secreta.</translation>
    </message>
    <message numerus="yes">
        <source>I found it in %n try(s).</source>
        <translation>
            <numerusform>L’he descobert en %n intent.</numerusform>
            <numerusform>L’he descobert en %n intents.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win! I have run out of rows.</source>
        <translation>Has guanyat! M’he quedat sense files.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>una</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dues</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinc</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sis</translation>
    </message>
    <message numerus="yes">
        <source>%1 sorts %L2 codes into %n group(s).</source>
        <extracomment>%1 is a guess. Keep it short: both sentences share three lines of 32 characters.</extracomment>
        <translation>
            <numerusform>%1 separa %L2 codis en %n grup.</numerusform>
            <numerusform>%1 separa %L2 codis en %n grups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest has %L1.</source>
        <translation>El més gran en té %L1.</translation>
    </message>
    <message>
        <source>The secret is at the top.</source>
        <translation>El secret és a dalt.</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>This and the next six count digits or pegs: &quot;In the right place: three.&quot;</extracomment>
        <translation>cap</translation>
    </message>
    <message>
        <source>Row %1 has %2 in the right place, and %3 in a wrong place.</source>
        <translation>Fila %1. Al seu lloc: %2. Fora de lloc: %3.</translation>
    </message>
    <message>
        <source>The marks do not say which.</source>
        <translation>Les marques no diuen quines.</translation>
    </message>
    <message>
        <source>Now try a different row, and see how the marks change.</source>
        <translation>Ara prova una fila diferent i mira com canvien les marques.</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <translation>De més: %1</translation>
    </message>
    <message>
        <source>Not in the secret: %1</source>
        <translation>Fora del secret: %1</translation>
    </message>
    <message>
        <source>In a wrong place: %1</source>
        <translation>Fora de lloc: %1</translation>
    </message>
    <message>
        <source>In the right place: %1</source>
        <translation>Al seu lloc: %1</translation>
    </message>
    <message>
        <source>A black mark says “keep me here”, and a white mark says “move me”.</source>
        <translation>La marca negra diu «deixa’m aquí», i la blanca diu «mou-me».</translation>
    </message>
    <message>
        <source>Swap a peg with no mark for another colour.</source>
        <translation>Si una fitxa no té marca, canvia-la per un altre color.</translation>
    </message>
    <message>
        <source>A peg with no mark is not in the secret.</source>
        <translation>Una fitxa sense marca no és al secret.</translation>
    </message>
    <message>
        <source>I have hidden a row of digits. Try a row of different digits!</source>
        <translation>He amagat una fila de xifres. Prova una fila de xifres diferents!</translation>
    </message>
    <message>
        <source>I have hidden a row of colours. Try a row of different colours, and press “Check”!</source>
        <translation>He amagat una fila de colors. Prova una fila de colors diferents i prem «Comprova»!</translation>
    </message>
</context>
<context>
    <name>Delivery</name>
    <message>
        <source>“%1” is in the mark book.</source>
        <translation>«%1» és al quadern de notes.</translation>
    </message>
    <message>
        <source>The homework is in the mark book.</source>
        <translation>Els deures són al quadern de notes.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) marked.</source>
        <translation>
            <numerusform>S’ha corregit %n comprovant.</numerusform>
            <numerusform>S’han corregit %n comprovants.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are for more than one class.</source>
        <translation>Són de més d’un grup.</translation>
    </message>
    <message>
        <source>There is no receipt in that. Copy your pupils’ messages first.</source>
        <translation>No hi ha cap comprovant. Copia primer els missatges dels alumnes.</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>No s’ha corregit res.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Text enganxat</translation>
    </message>
    <message>
        <source>No new marks yet.</source>
        <translation>Encara no hi ha notes noves.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) were in the book already.</source>
        <translation>
            <numerusform>%n comprovant ja era al quadern.</numerusform>
            <numerusform>%n comprovants ja eren al quadern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) are kept until their homework is here.</source>
        <translation>
            <numerusform>Es desa %n comprovant fins que hi hagi els seus deures.</numerusform>
            <numerusform>Es desen %n comprovants fins que hi hagi els seus deures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pàgina %1 de %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <extracomment>On a worksheet, before the line on which a pupil writes their name</extracomment>
        <translation>Nom:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Data:</translation>
    </message>
</context>
<context>
    <name>EarlierSheets</name>
    <message>
        <source>The file of your earlier sheets cannot be used: %1</source>
        <translation>No es pot fer servir el fitxer dels fulls anteriors: %1</translation>
    </message>
    <message>
        <source>This sheet is damaged, or has been forgotten in another window.</source>
        <translation>Aquest full està malmès o s’ha oblidat en una altra finestra.</translation>
    </message>
</context>
<context>
    <name>FileCommand</name>
    <message>
        <source>%1: skipped “%2”. %3</source>
        <extracomment>&quot;Line 3: skipped “R2D2”.&quot; and then the reason</extracomment>
        <translation>%1: s’ha omès «%2». %3</translation>
    </message>
    <message>
        <source>%1 holds no words that can be used.</source>
        <translation>%1 no té cap paraula que es pugui fer servir.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No s’ha pogut escriure %1: %2</translation>
    </message>
    <message>
        <source>%1 is left as it is, since its name does not end in %2.</source>
        <extracomment>%2 is an ending such as .pdf</extracomment>
        <translation>%1 es deixa com està, perquè el nom no acaba en %2.</translation>
    </message>
    <message numerus="yes">
        <source>The homework has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>Els deures només tenen %n paraula, perquè no n’hi ha més.</numerusform>
            <numerusform>Els deures només tenen %n paraules, perquè no n’hi ha més.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left as it is, since it is not an earlier backup.</source>
        <translation>%1 es deixa com està, perquè no és una còpia de seguretat anterior.</translation>
    </message>
    <message>
        <source>Taken: %1. Or: %2.</source>
        <extracomment>Options of the command line, such as &quot;--header yes&quot;</extracomment>
        <translation>S’ha triat: %1. O bé: %2.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it is not earlier homework.</source>
        <translation>%1 es deixa com està, perquè no són uns deures anteriors.</translation>
    </message>
</context>
<context>
    <name>FrameText</name>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>El penjat</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>The class guesses</source>
        <translation>El grup endevina</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>En parella</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>L’ordinador endevina</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Mira l’ordinador</translation>
    </message>
    <message>
        <source>My secret for the class</source>
        <translation>El meu secret per al grup</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Demostració</translation>
    </message>
    <message>
        <source>Slippery word</source>
        <translation>Paraula esmunyedissa</translation>
    </message>
    <message>
        <source>Game of the day: %1</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Joc del dia: %1</translation>
    </message>
    <message>
        <source>%1 found it, and won %2 in this game!</source>
        <extracomment>%1 is a team, and %2 is such as &quot;5 points&quot;</extracomment>
        <translation>L’equip %1 ho ha endevinat! En aquesta partida: %2.</translation>
    </message>
    <message>
        <source>That was the last one. Now get your receipt for your teacher.</source>
        <translation>Ja has acabat. Ara agafa el comprovant per enviar-lo a l’escola.</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>Prem «%1» quan vulguis.</translation>
    </message>
    <message>
        <source>Get my receipt</source>
        <translation>El meu comprovant</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Mira qui ha guanyat</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronda següent</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Torna a jugar</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Paraula</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is Word, Colours or Digits</extracomment>
        <translation>Següent: %1</translation>
    </message>
    <message>
        <source>See my calendar</source>
        <translation>El meu calendari</translation>
    </message>
</context>
<context>
    <name>HangmanNews</name>
    <message>
        <source>blank</source>
        <extracomment>Spoken by a screen reader for a letter that is still hidden</extracomment>
        <translation>buit</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>Spoken by a screen reader for the gap between two words</extracomment>
        <translation>espai</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>La paraula: %1</translation>
    </message>
</context>
<context>
    <name>HangmanReport</name>
    <message>
        <source>%1 is in the word.</source>
        <translation>La %1 és a la paraula.</translation>
    </message>
    <message>
        <source>%1 is not in the word.</source>
        <translation>La %1 no és a la paraula.</translation>
    </message>
    <message>
        <source>Click a letter to try again from there.</source>
        <translation>Fes clic en una lletra per tornar-ho a provar des d’allà.</translation>
    </message>
    <message>
        <source>Try again from %1</source>
        <extracomment>%1 is a letter</extracomment>
        <translation>Torna a la %1</translation>
    </message>
    <message>
        <source>You kept all your hearts!</source>
        <translation>No has perdut cap cor!</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n heart(s).</source>
        <translation>
            <numerusform>Has perdut %n cor.</numerusform>
            <numerusform>Has perdut %n cors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n heart(s) for another star.</source>
        <translation>
            <numerusform>Si et queda %n cor, tindràs una altra estrella.</numerusform>
            <numerusform>Si et queden %n cors, tindràs una altra estrella.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message numerus="yes">
        <source>Classic: any word, %n miss(es)</source>
        <translation>
            <numerusform>Clàssic: qualsevol paraula, %n error</numerusform>
            <numerusform>Clàssic: qualsevol paraula, %n errors</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no letters.</source>
        <translation>No té cap lletra.</translation>
    </message>
    <message>
        <source>“%1” is not a letter.</source>
        <translation>«%1» no és una lletra.</translation>
    </message>
    <message>
        <source>“%1” is not in this alphabet.</source>
        <translation>«%1» no és d’aquest alfabet.</translation>
    </message>
    <message>
        <source>It needs at least two letters.</source>
        <translation>Ha de tenir almenys dues lletres.</translation>
    </message>
    <message>
        <source>It is longer than %1 characters.</source>
        <translation>Té més caràcters del compte: el màxim és %1.</translation>
    </message>
    <message>
        <source>Pick with care: one more miss ends the game.</source>
        <translation>Tria bé: un error més i s’acaba la partida.</translation>
    </message>
    <message>
        <source>Pick another letter.</source>
        <translation>Tria una altra lletra.</translation>
    </message>
    <message>
        <source>Yes, %1 is in the word!</source>
        <translation>Sí, la lletra %1 és a la paraula!</translation>
    </message>
    <message>
        <source>There is no %1 in the word.</source>
        <translation>La paraula no té cap %1.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Ja has provat la lletra %1.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and the drawing grows.</source>
        <translation>Si no, és un error: perds un cor i el dibuix creix.</translation>
    </message>
    <message>
        <source>Keyboard: type a letter to guess it. Tab goes to the buttons, and Ctrl+N starts a new game.</source>
        <translation>Teclat: escriu una lletra per provar-la. Tab va als botons i Ctrl+N comença una partida nova.</translation>
    </message>
    <message>
        <source>No word that I know fits.</source>
        <translation>No conec cap paraula que hi encaixi.</translation>
    </message>
    <message>
        <source>Words that fit: %L1</source>
        <translation>Paraules que hi encaixen: %L1</translation>
    </message>
    <message>
        <source>Try %1. No word that I know fits, but that letter often stands in such a place.</source>
        <translation>Prova la lletra %1. No conec cap paraula que hi encaixi, però aquesta lletra sol anar en un lloc així.</translation>
    </message>
    <message>
        <source>Try %1. Every word that still fits has it.</source>
        <translation>Prova la lletra %1. És a totes les paraules que encara hi encaixen.</translation>
    </message>
    <message>
        <source>Try %1. It is in %L2 of the %L3 words that still fit.</source>
        <translation>Prova la lletra %1. És a %L2 de les %L3 paraules que encara hi encaixen.</translation>
    </message>
    <message>
        <source>Words I could still swap to: %1</source>
        <translation>Paraules que encara podia triar: %1</translation>
    </message>
    <message>
        <source>These rules need six letters, and this word has %1.</source>
        <translation>Amb aquestes regles calen sis lletres, i la paraula en té %1.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and a petal falls.</source>
        <translation>Si no, és un error: perds un cor i cau un pètal.</translation>
    </message>
    <message>
        <source>Hard: 6 letters, 3 misses</source>
        <translation>Difícil: 6 lletres, 3 errors</translation>
    </message>
    <message>
        <source>Press Enter for %1, or keep typing for %2.</source>
        <extracomment>%1 is a letter such as S, and %2 a longer letter that starts with it, such as SZ</extracomment>
        <translation>Prem Retorn per jugar %1, o continua escrivint per jugar %2.</translation>
    </message>
    <message>
        <source>Try %1. I do not know this word, so it is only a guess.</source>
        <translation>Prova la %1. No conec aquesta paraula, però potser hi és.</translation>
    </message>
    <message>
        <source>Try %1. I am almost sure that it is in the word.</source>
        <translation>Prova la %1. Gairebé segur que hi és.</translation>
    </message>
    <message>
        <source>Try %1. I think it is in the word.</source>
        <translation>Prova la %1. Em sembla que hi és.</translation>
    </message>
    <message>
        <source>Try %1. It may be a miss, but it is worth a try.</source>
        <translation>Prova la %1. Potser no hi és, però val la pena provar-ho.</translation>
    </message>
    <message>
        <source>A word is hiding, with one letter in each box. Click a letter that might be in it.</source>
        <translation>Hi ha una paraula amagada, amb una lletra a cada casella. Clica una lletra que hi pugui ser.</translation>
    </message>
    <message>
        <source>If you are right, the letter appears in its boxes.</source>
        <translation>Si l’encertes, la lletra apareix a les seves caselles.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n heart(s). Find the word before they are gone. Stuck? Ask for the clue.</source>
        <translation>
            <numerusform>Tens %n cor. Troba la paraula abans de perdre’l. No te’n surts? Demana la pista.</numerusform>
            <numerusform>Tens %n cors. Troba la paraula abans de perdre’ls tots. No te’n surts? Demana la pista.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintMove</name>
    <message>
        <source>Use my notes</source>
        <translation>Usa les notes</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Una altra ajuda</translation>
    </message>
    <message>
        <source>Use this guess</source>
        <translation>Usa aquest intent</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Esborra-la</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostra-m’ho</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Apunta-ho</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>We know nothing yet. Try any row, and look at its marks.</source>
        <translation>Encara no sabem res. Prova qualsevol fila i mira’n les marques.</translation>
    </message>
    <message>
        <source>Your notes have a tick for every place. That is the secret!</source>
        <translation>Les teves notes tenen un vist a cada lloc. Aquest és el secret!</translation>
    </message>
    <message>
        <source>These rows can tell us no more. Try a guess that fits your notes.</source>
        <translation>Aquestes files ja no ens diuen res més. Fes un intent que quadri amb les notes.</translation>
    </message>
    <message>
        <source>Yes, well done!</source>
        <translation>Sí, molt bé!</translation>
    </message>
    <message>
        <source>That’s right!</source>
        <translation>Exacte!</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>Ben pensat!</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Les teves notes</translation>
    </message>
    <message>
        <source>A note with a red ring does not fit the marks.</source>
        <translation>La nota encerclada de vermell no quadra amb les marques.</translation>
    </message>
    <message>
        <source>Shall we rub it out?</source>
        <translation>L’esborrem?</translation>
    </message>
    <message>
        <source>A note with a red ring may be true, but the marks do not say so yet.</source>
        <translation>La nota encerclada de vermell potser és certa, però les marques encara no ho diuen.</translation>
    </message>
    <message>
        <source>All your notes are right so far.</source>
        <translation>De moment, totes les teves notes són bones.</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Continua així!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Això no pot ser!</translation>
    </message>
    <message>
        <source>Will the marks still fit?</source>
        <translation>Quadraran les marques?</translation>
    </message>
    <message>
        <source>We are still pretending</source>
        <translation>Encara ho imaginem</translation>
    </message>
    <message>
        <source>Not quite. Try again!</source>
        <translation>Gairebé. Torna-ho a provar!</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>It is in your notes now. Go on by yourself, or ask for the next hint.</source>
        <translation>Ja ho tens a les notes. Continua tu, o demana una altra ajuda.</translation>
    </message>
    <message>
        <source>Click your answer in your notes.</source>
        <translation>Clica la resposta a les teves notes.</translation>
    </message>
    <message>
        <source>Click your answer on the board, or in your notes.</source>
        <translation>Clica la resposta al tauler o a les teves notes.</translation>
    </message>
    <message>
        <source>A digit can be in it twice.</source>
        <translation>Pot tenir una xifra repetida.</translation>
    </message>
    <message>
        <source>No digit is in it twice.</source>
        <translation>No té cap xifra repetida.</translation>
    </message>
    <message>
        <source>A colour can be in it twice.</source>
        <translation>Pot tenir un color repetit.</translation>
    </message>
    <message>
        <source>No colour is in it twice.</source>
        <translation>No té cap color repetit.</translation>
    </message>
    <message>
        <source>That was a hard one. Let’s see how it works out.</source>
        <translation>Aquest era difícil. Mirem com es resol.</translation>
    </message>
    <message>
        <source>You cracked it all by yourself!</source>
        <translation>L’has resolt sense cap ajuda!</translation>
    </message>
    <message>
        <source>You kept going, and you cracked it!</source>
        <translation>No t’has rendit, i l’has resolt!</translation>
    </message>
    <message>
        <source>What could you change?</source>
        <translation>Què hi podries canviar?</translation>
    </message>
    <message>
        <source>Only one secret fits these marks.</source>
        <translation>Només un secret quadra amb aquestes marques.</translation>
    </message>
    <message>
        <source>This secret opens the chest!</source>
        <translation>Aquest secret obre el cofre!</translation>
    </message>
    <message>
        <source>I have begun the notes on this secret for you.</source>
        <translation>Ja t’he començat les notes d’aquest secret.</translation>
    </message>
    <message>
        <source>We cannot tell that yet. Try again!</source>
        <translation>Encara no ho podem saber. Torna-hi!</translation>
    </message>
    <message>
        <source>Dashed boxes are only pretend.</source>
        <translation>Les caselles amb ratlletes són de mentida.</translation>
    </message>
    <message>
        <source>Look at the gold boxes in your notes.</source>
        <translation>Mira les caselles daurades de les notes.</translation>
    </message>
    <message>
        <source>The gold boxes are clues. Click your answer in an empty box.</source>
        <translation>Les caselles daurades són pistes. Clica la resposta en una de buida.</translation>
    </message>
    <message>
        <source>That secret opens the chest!</source>
        <translation>Aquest codi obre el cofre!</translation>
    </message>
    <message>
        <source>If that were the secret, row %1 would get the dashed marks.</source>
        <translation>Si el secret fos aquest, la fila %1 tindria les marques amb ratlletes.</translation>
    </message>
</context>
<context>
    <name>HomeworkSetter</name>
    <message>
        <source>The file could not be written: %1</source>
        <translation>No s’ha pogut escriure el fitxer: %1</translation>
    </message>
    <message>
        <source>Save the homework</source>
        <translation>Desa els deures</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>S’està desant…</translation>
    </message>
    <message>
        <source>Saved as “%1”. Add it to your course as a SCORM package.</source>
        <translation>S’ha desat com a «%1». Afegeix-lo al teu curs com a paquet SCORM.</translation>
    </message>
    <message>
        <source>Saved as “%1”. Send this file to your pupils.</source>
        <translation>S’ha desat com a «%1». Envia aquest fitxer als alumnes.</translation>
    </message>
    <message>
        <source>The file is saved, but its homework could not be put into the mark book: %1</source>
        <translation>S’ha desat el fitxer, però els deures no s’han pogut posar al quadern de notes: %1</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>Homework</source>
        <translation>Deures</translation>
    </message>
    <message numerus="yes">
        <source>There are %n word(s) to find.</source>
        <translation>
            <numerusform>Has de trobar %n paraula.</numerusform>
            <numerusform>Has de trobar %n paraules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret(s) to find.</source>
        <translation>
            <numerusform>Has de trobar %n secret.</numerusform>
            <numerusform>Has de trobar %n secrets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n puzzle(s) to solve.</source>
        <translation>
            <numerusform>Has de resoldre %n enigma.</numerusform>
            <numerusform>Has de resoldre %n enigmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only your first try counts. You can stop, and go on later with the same name.</source>
        <translation>Només compta la primera partida. Pots parar i continuar més tard amb el mateix nom.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Com et dius?</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This file is not Guesswork homework.</source>
        <translation>Aquest fitxer no conté deures de Guesswork.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Ask for it to be sent again.</source>
        <translation>Aquest fitxer de deures està malmès. Demana que te’l tornin a enviar.</translation>
    </message>
    <message>
        <source>This homework needs a newer version of Guesswork.</source>
        <translation>Aquests deures necessiten una versió més nova de Guesswork.</translation>
    </message>
    <message>
        <source>✓ 2: found with two misses.</source>
        <translation>✓ 2: encert amb dos errors.</translation>
    </message>
    <message>
        <source>✓ 2: found at the second try.</source>
        <translation>✓ 2: encert al segon intent.</translation>
    </message>
    <message>
        <source>✗: not found.</source>
        <translation>✗: sense encertar.</translation>
    </message>
    <message>
        <source>*: with a hint.</source>
        <translation>*: amb ajuda.</translation>
    </message>
    <message>
        <source>%1 (found by %2 of %3)</source>
        <extracomment>%1 is a word or a code. %2 of %3 pupils found it.</extracomment>
        <translation>%1 (encerts: %2 de %3)</translation>
    </message>
    <message>
        <source>Hardest: %1</source>
        <translation>El més difícil: %1</translation>
    </message>
    <message>
        <source>The receipt is damaged. Ask for it again.</source>
        <translation>El comprovant està malmès. Torna’l a demanar.</translation>
    </message>
    <message>
        <source>The receipt needs a newer version of Guesswork.</source>
        <translation>El comprovant necessita una versió més nova de Guesswork.</translation>
    </message>
    <message>
        <source>The receipt is for other homework.</source>
        <translation>El comprovant és d’uns altres deures.</translation>
    </message>
    <message>
        <source>This is a second receipt from that name. Only the first counts.</source>
        <translation>És un segon comprovant amb aquest nom. Només compta el primer.</translation>
    </message>
    <message>
        <source>This is a copy of a receipt that is marked already.</source>
        <translation>És una còpia d’un comprovant que ja està corregit.</translation>
    </message>
    <message>
        <source>There is no receipt in it.</source>
        <translation>No conté cap comprovant.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <extracomment>%1 is the name of a file</extracomment>
        <translation>%1, línia %2</translation>
    </message>
    <message>
        <source>Your receipt will say how often this homework was started on this device, under any name.</source>
        <translation>El comprovant dirà quantes vegades s’han començat aquests deures en aquest dispositiu, amb qualsevol nom.</translation>
    </message>
    <message>
        <source>The receipt says how often this homework was started on this device: %1.</source>
        <translation>El comprovant diu quantes vegades s’han començat aquests deures en aquest dispositiu: %1.</translation>
    </message>
</context>
<context>
    <name>HomeworkWriter</name>
    <message>
        <source>It holds homework from a newer version of Guesswork.</source>
        <translation>Conté deures d’una versió més nova del Guesswork.</translation>
    </message>
    <message>
        <source>The pictures are too large for one file. Choose fewer words.</source>
        <translation>Les imatges són massa grans per a un sol fitxer. Tria menys paraules.</translation>
    </message>
</context>
<context>
    <name>ListStore</name>
    <message>
        <source>Another window is busy with the lists. Try again.</source>
        <translation>Una altra finestra està fent servir les llistes. Torna-ho a provar.</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No es pot llegir el fitxer: %1</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>Això supera el límit (%1 MiB).</translation>
    </message>
    <message>
        <source>This has more than the limit of one million entries.</source>
        <translation>Això supera el límit d’un milió d’entrades.</translation>
    </message>
    <message>
        <source>The file names an unknown encoding, “%1”. Choose its encoding, and check that the words look right.</source>
        <translation>El fitxer indica una codificació desconeguda, «%1». Tria’n la codificació i comprova que les paraules es vegin bé.</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Choose the file’s encoding, and check that the words look right.</source>
        <translation>La línia %1 no és text %2. Tria la codificació del fitxer i comprova que les paraules es vegin bé.</translation>
    </message>
    <message>
        <source>The file is damaged in line %1.</source>
        <translation>El fitxer està malmès a la línia %1.</translation>
    </message>
    <message>
        <source>There is no such column.</source>
        <translation>Aquesta columna no existeix.</translation>
    </message>
    <message>
        <source>There are no words in it.</source>
        <translation>No hi ha cap paraula.</translation>
    </message>
    <message>
        <source>This list is damaged, or was kept by a newer Guesswork. It has been left as it is.</source>
        <translation>Aquesta llista està malmesa o s’ha desat amb un Guesswork més nou. S’ha deixat tal com estava.</translation>
    </message>
    <message>
        <source>It looks like a heading.</source>
        <translation>Sembla un títol.</translation>
    </message>
    <message>
        <source>Its clue is too long.</source>
        <translation>La pista és massa llarga.</translation>
    </message>
    <message>
        <source>The board has no key for “%1”.</source>
        <translation>El tauler no té cap tecla per a «%1».</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línia %1</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Entrada %1</translation>
    </message>
    <message>
        <source>The dictionary marks it as rude, misspelt or not a whole word.</source>
        <translation>El diccionari la marca com a grollera, mal escrita o incompleta.</translation>
    </message>
    <message>
        <source>This is an old .xls or .doc file, or it has a password. Open it in your office program, and save it as .xlsx or .docx without a password.</source>
        <translation>És un fitxer .xls o .doc antic, o té contrasenya. Obre’l amb el programa d’ofimàtica i desa’l com a .xlsx o .docx sense contrasenya.</translation>
    </message>
    <message>
        <source>This is an RTF document. Open it in your word processor, and save it as .docx or .odt.</source>
        <translation>És un document RTF. Obre’l amb el processador de textos i desa’l com a .docx o .odt.</translation>
    </message>
    <message>
        <source>This is a PDF. Copy its words and paste them into a new list, or open the document that it was made from.</source>
        <translation>És un PDF. Copia’n les paraules i enganxa-les en una llista nova, o obre el document original.</translation>
    </message>
    <message>
        <source>This is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and open that file.</source>
        <translation>És un paquet de l’Anki. A l’Anki, exporta les notes com a text sense format i obre aquell fitxer.</translation>
    </message>
    <message>
        <source>This file is damaged, or it has a password. Open it in your office program, and save it again without a password.</source>
        <translation>El fitxer està malmès o té contrasenya. Obre’l amb el programa d’ofimàtica i torna’l a desar sense contrasenya.</translation>
    </message>
    <message>
        <source>Guesswork cannot read this kind of file. Copy its words and paste them into a new list, or save it as CSV.</source>
        <translation>El Guesswork no pot llegir aquest tipus de fitxer. Copia’n les paraules i enganxa-les en una llista nova, o desa’l com a CSV.</translation>
    </message>
    <message>
        <source>There is no such sheet.</source>
        <translation>Aquest full no existeix.</translation>
    </message>
    <message>
        <source>It has been added to the clue above it.</source>
        <translation>S’ha afegit a la pista de sobre.</translation>
    </message>
    <message>
        <source>This is homework, so its answers stay hidden. Open it to play it.</source>
        <translation>Són uns deures, i per això les respostes no es mostren. Obre’ls per jugar-hi.</translation>
    </message>
    <message>
        <source>The spreadsheet kept only “true” or “false”. Type the word that was meant.</source>
        <translation>El full de càlcul només ha desat «cert» o «fals». Escriu la paraula que hi havia d’anar.</translation>
    </message>
    <message>
        <source>There is no such table.</source>
        <translation>Aquesta taula no existeix.</translation>
    </message>
    <message>
        <source>It is unlike the other rows.</source>
        <translation>No s’assembla a les altres files.</translation>
    </message>
    <message>
        <source>It has a note in its middle.</source>
        <translation>Té una nota al mig.</translation>
    </message>
    <message>
        <source>Which lines are the words?</source>
        <translation>Quines línies són les paraules?</translation>
    </message>
    <message>
        <source>Where does each word end?</source>
        <translation>On acaba cada paraula?</translation>
    </message>
    <message>
        <source>Is the first row a header?</source>
        <translation>La primera fila és una capçalera?</translation>
    </message>
    <message>
        <source>Which are the words to guess?</source>
        <translation>Quines són les paraules que cal endevinar?</translation>
    </message>
    <message>
        <source>Which are the clues?</source>
        <translation>Quines són les pistes?</translation>
    </message>
    <message>
        <source>The outermost lines</source>
        <translation>Les línies més exteriors</translation>
    </message>
    <message>
        <source>The lines at level %1</source>
        <translation>Les línies del nivell %1</translation>
    </message>
    <message>
        <source>Yes, leave it out</source>
        <translation>Sí, deixa-la fora</translation>
    </message>
    <message>
        <source>No, play it too</source>
        <translation>No, juga-la també</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Totes</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>Sense pistes</translation>
    </message>
    <message>
        <source>At a tab</source>
        <translation>En un tabulador</translation>
    </message>
    <message>
        <source>At a semicolon</source>
        <translation>En un punt i coma</translation>
    </message>
    <message>
        <source>At a comma</source>
        <translation>En una coma</translation>
    </message>
    <message>
        <source>At a bar</source>
        <translation>En una barra vertical</translation>
    </message>
    <message>
        <source>At a dash</source>
        <translation>En un guió</translation>
    </message>
    <message>
        <source>At a colon</source>
        <translation>En els dos punts</translation>
    </message>
    <message>
        <source>At an equals sign</source>
        <translation>En un signe d’igual</translation>
    </message>
    <message>
        <source>At an arrow</source>
        <translation>En una fletxa</translation>
    </message>
    <message>
        <source>At a # sign</source>
        <translation>En un signe #</translation>
    </message>
    <message>
        <source>At another sign</source>
        <translation>En un altre signe</translation>
    </message>
    <message>
        <source>At a row of dots</source>
        <translation>En una filera de punts</translation>
    </message>
    <message>
        <source>At a wide gap</source>
        <translation>En un espai ample</translation>
    </message>
    <message>
        <source>At a hyphen</source>
        <translation>En un guionet</translation>
    </message>
    <message>
        <source>Where the writing changes</source>
        <translation>On canvia l’escriptura</translation>
    </message>
    <message>
        <source>At a space</source>
        <translation>En un espai</translation>
    </message>
    <message>
        <source>At the next number</source>
        <translation>En el número següent</translation>
    </message>
    <message>
        <source>Cards on one line</source>
        <translation>Targetes en una sola línia</translation>
    </message>
    <message>
        <source>Two lines make a pair</source>
        <translation>Dues línies fan una parella</translation>
    </message>
    <message>
        <source>Every line</source>
        <translation>Totes les línies</translation>
    </message>
    <message>
        <source>Its clue is on the lines below</source>
        <translation>La pista és a les línies de sota</translation>
    </message>
    <message>
        <source>At the end of the line</source>
        <translation>Al final de la línia</translation>
    </message>
</context>
<context>
    <name>MarkStore</name>
    <message>
        <source>that class has been removed. Choose another.</source>
        <translation>aquest grup s’ha eliminat. Tria’n un altre.</translation>
    </message>
</context>
<context>
    <name>MarksExport</name>
    <message>
        <source>Export the marks</source>
        <translation>Exporta les notes</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>S’ha desat com a «%1».</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>No s’ha pogut escriure el fitxer: %1</translation>
    </message>
</context>
<context>
    <name>MarksWindows</name>
    <message>
        <source>This homework could not be read. Open its file again.</source>
        <translation>No s’han pogut llegir aquests deures. Torna’n a obrir el fitxer.</translation>
    </message>
    <message>
        <source>“%1” is removed.</source>
        <translation>S’ha eliminat «%1».</translation>
    </message>
    <message>
        <source>Remove it from the book…</source>
        <translation>Elimina’ls del quadern…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Vols eliminar «%1»?</translation>
    </message>
    <message>
        <source>This class’s receipts and marks for it will be lost.</source>
        <translation>Se’n perdran els comprovants i les notes d’aquest grup.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserva’ls</translation>
    </message>
    <message>
        <source>Move it to %1</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Mou-los a %1</translation>
    </message>
    <message>
        <source>“%1” is now in the book of %2.</source>
        <translation>«%1» ara és al quadern de %2.</translation>
    </message>
    <message>
        <source>Move “%1” to %2?</source>
        <translation>Vols moure «%1» a %2?</translation>
    </message>
    <message>
        <source>Its receipts will find their pupils there by name alone. If you move it back, you may have to say again whose some of them are.</source>
        <translation>Allà, els comprovants s’assignaran als alumnes només pel nom. Si tornes a moure els deures, potser hauràs de dir un altre cop de qui són alguns.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mou</translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message>
        <source>Points for finding the secret: %1, and 1 more for each try or heart that is left. Each hint or clue costs %2.</source>
        <translation>Punts per trobar el secret: %1, i 1 més per cada intent o cor que quedi. Cada ajuda o pista en costa %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punts</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No trobat</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>S’ha rendit</translation>
    </message>
    <message>
        <source>Looked at the secret</source>
        <translation>Ha mirat el secret</translation>
    </message>
    <message>
        <source>The other player gave up</source>
        <translation>L’altre jugador s’ha rendit</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intent</numerusform>
            <numerusform>%n intents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n ajuda</numerusform>
            <numerusform>%n ajudes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 guanya el duel!</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Empat!</translation>
    </message>
    <message>
        <source>Matches won so far: %1 has %2, %3 has %4.</source>
        <translation>Duels guanyats fins ara: %1 en té %2, %3 en té %4.</translation>
    </message>
    <message>
        <source>Draws: %1.</source>
        <translation>Empats: %1.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>It was no word</source>
        <translation>No era cap paraula</translation>
    </message>
    <message>
        <source>Already counted</source>
        <translation>Ja s’ha comptat</translation>
    </message>
    <message>
        <source>Pip (easy)</source>
        <translation>Pip (fàcil)</translation>
    </message>
    <message>
        <source>Pip (medium)</source>
        <translation>Pip (mitjà)</translation>
    </message>
    <message>
        <source>Pip (hard)</source>
        <translation>Pip (difícil)</translation>
    </message>
</context>
<context>
    <name>MemoNews</name>
    <message>
        <source>Row %1: %2.</source>
        <extracomment>Spoken by a screen reader: &quot;Row 2: red, blue, green, yellow.&quot;</extracomment>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>El secret era %1.</translation>
    </message>
    <message>
        <source>Place %1 is empty.</source>
        <translation>El lloc %1 és buit.</translation>
    </message>
    <message>
        <source>Place %1 is filled.</source>
        <translation>El lloc %1 és ple.</translation>
    </message>
    <message>
        <source>Place %1: %2.</source>
        <translation>Lloc %1: %2. {1:?}</translation>
    </message>
    <message>
        <source>My guess: %1.</source>
        <translation>El meu intent: %1.</translation>
    </message>
    <message>
        <source>Crossed out: %1.</source>
        <translation>Ratllat: %1.</translation>
    </message>
    <message>
        <source>No longer crossed out: %1.</source>
        <translation>Ja no està ratllat: %1.</translation>
    </message>
    <message>
        <source>Codes left: %L1</source>
        <translation>Codis possibles: %L1</translation>
    </message>
</context>
<context>
    <name>MemoReport</name>
    <message>
        <source>The only code that fits.</source>
        <translation>L’únic codi que encaixa.</translation>
    </message>
    <message>
        <source>One of %L1 codes that fit, and the right one!</source>
        <translation>Un de %L1 codis possibles, i el bo!</translation>
    </message>
    <message>
        <source>Codes left: from %L1 to %L2.</source>
        <translation>Codis possibles: de %L1 a %L2.</translation>
    </message>
    <message>
        <source>%L1 left</source>
        <extracomment>How many codes or words still fit</extracomment>
        <translation>resten %L1</translation>
    </message>
    <message>
        <source>You solved it!</source>
        <translation>L’has resolt!</translation>
    </message>
    <message>
        <source>The secret is at the top.</source>
        <translation>El secret és a dalt.</translation>
    </message>
    <message>
        <source>Be right first time for another star.</source>
        <translation>Encerta a la primera per tenir una altra estrella.</translation>
    </message>
    <message>
        <source>These steps lead to the answer. Click one to see it.</source>
        <translation>Aquests passos porten a la resposta. Fes clic en un per veure’l.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>Try again from row %1</source>
        <translation>Torna a la fila %1</translation>
    </message>
    <message>
        <source>It is the same as row %1.</source>
        <translation>És igual que la fila %1.</translation>
    </message>
    <message>
        <source>It does not fit row %1.</source>
        <translation>No encaixa amb la fila %1.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>No podia guanyar, però era una bona prova.</translation>
    </message>
    <message>
        <source>A great start.</source>
        <translation>Un gran començament.</translation>
    </message>
    <message>
        <source>A fair start.</source>
        <translation>Un bon començament.</translation>
    </message>
    <message>
        <source>As good as the computer’s guess.</source>
        <translation>Tan bo com el de l’ordinador.</translation>
    </message>
    <message>
        <source>It fits every row above it.</source>
        <translation>Encaixa amb totes les files de sobre.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is not in the secret.</source>
        <translation>La fila %1 ja deia que %2 no és al secret.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 belongs in place %3.</source>
        <translation>La fila %1 ja deia que %2 va al lloc %3.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is not in place %3.</source>
        <translation>La fila %1 ja deia que %2 no va al lloc %3.</translation>
    </message>
    <message>
        <source>Row %1 showed that %2 is in the secret.</source>
        <translation>La fila %1 ja deia que %2 és al secret.</translation>
    </message>
    <message>
        <source>Row %1 showed that the secret has more %2 than this.</source>
        <translation>La fila %1 ja deia que el secret té més %2.</translation>
    </message>
    <message>
        <source>Row %1 showed that the secret has fewer %2 than this.</source>
        <translation>La fila %1 ja deia que el secret té menys %2.</translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n peg(s) from row %1. You kept %2.</source>
        <translation>
            <numerusform>El secret té %n fitxa de la fila %1. Tu n’has posat %2.</numerusform>
            <numerusform>El secret té %n fitxes de la fila %1. Tu n’has posat %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n peg(s) in the right place. You left %2 in place.</source>
        <translation>
            <numerusform>La fila %1 té %n fitxa al seu lloc. Tu n’has deixat %2 sense moure.</numerusform>
            <numerusform>La fila %1 té %n fitxes al seu lloc. Tu n’has deixat %2 sense moure.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marks were lucky.</source>
        <translation>Has tingut sort amb les marques.</translation>
    </message>
    <message>
        <source>The marks were unlucky.</source>
        <translation>Has tingut mala sort amb les marques.</translation>
    </message>
    <message numerus="yes">
        <source>The computer usually needs %n try(s).</source>
        <translation>
            <numerusform>A l’ordinador li sol caldre %n intent.</numerusform>
            <numerusform>A l’ordinador li solen caldre %n intents.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, make each guess fit the rows above it.</source>
        <translation>Un altre cop, fes que cada intent encaixi amb les files de sobre.</translation>
    </message>
    <message>
        <source>Every guess made sense.</source>
        <translation>Tots els intents tenien sentit.</translation>
    </message>
    <message>
        <source>Click row %1 to see what went wrong.</source>
        <translation>Clica la fila %1 per veure què ha fallat.</translation>
    </message>
    <message>
        <source>Click a row to see how good it was.</source>
        <translation>Clica una fila per veure com ha anat.</translation>
    </message>
    <message>
        <source>For another star, make each guess fit the rows above it.</source>
        <translation>Si cada intent encaixa amb les files de sobre, tindràs una altra estrella.</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1 (at best %2).</source>
        <translation>Intents que falten, de mitjana: %1 (el millor, %2).</translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n digit(s) from row %1. You kept %2 of its digits.</source>
        <translation>
            <numerusform>El secret té %n xifra de la fila %1. Tu n’has posat %2.</numerusform>
            <numerusform>El secret té %n xifres de la fila %1. Tu n’has posat %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n digit(s) in the right place. You left %2 of its digits in place.</source>
        <translation>
            <numerusform>La fila %1 té %n xifra al seu lloc. Tu n’has deixat %2 sense moure.</numerusform>
            <numerusform>La fila %1 té %n xifres al seu lloc. Tu n’has deixat %2 sense moure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only this secret fits every row.</source>
        <translation>Només aquest codi encaixa amb totes les files.</translation>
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
        <translation>Memo amb repeticions</translation>
    </message>
    <message>
        <source>Memo with counts</source>
        <translation>Memo amb recompte</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>Mastermind</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Súper</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Les meves regles</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>amb repeticions</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>sense repeticions</translation>
    </message>
    <message>
        <source>a mark for each place</source>
        <translation>una marca per a cada lloc</translation>
    </message>
    <message>
        <source>marks tell how many, not which</source>
        <translation>només el total de marques</translation>
    </message>
    <message>
        <source>Right place: %1. Wrong place: %2.</source>
        <translation>Al seu lloc: %1. Fora de lloc: %2.</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sense marca</translation>
    </message>
    <message>
        <source>wrong place</source>
        <translation>fora de lloc</translation>
    </message>
    <message>
        <source>right place</source>
        <translation>al seu lloc</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Marques: %1.</translation>
    </message>
    <message>
        <source>%1 is in the right place.</source>
        <translation>%1 és al seu lloc.</translation>
    </message>
    <message>
        <source>%1 belongs in place %2.</source>
        <translation>%1 va al lloc %2.</translation>
    </message>
    <message>
        <source>%1 has been counted already.</source>
        <translation>%1 ja s’ha comptat.</translation>
    </message>
    <message>
        <source>%1 is not in the secret.</source>
        <translation>%1 no és al secret.</translation>
    </message>
    <message>
        <source>Good try! The secret is at the top.</source>
        <translation>Llàstima! El secret és a dalt.</translation>
    </message>
    <message>
        <source>Good try! That was the last row.</source>
        <translation>Llàstima! Era l’última fila.</translation>
    </message>
    <message>
        <source>That key is not in this game. Use %1.</source>
        <translation>Aquesta tecla no és d’aquest joc. Fes servir %1.</translation>
    </message>
    <message>
        <source>Each colour may be used only once. Click a marked peg to take it out.</source>
        <translation>Cada color només hi pot ser un cop. Clica una fitxa marcada per treure-la.</translation>
    </message>
    <message>
        <source>Each digit may be used only once. Click a marked digit to change it.</source>
        <translation>Cada xifra només hi pot ser un cop. Clica una xifra marcada per canviar-la.</translation>
    </message>
    <message>
        <source>The row is full. Click a peg to take it out.</source>
        <translation>La fila és plena. Clica una fitxa per treure-la.</translation>
    </message>
    <message>
        <source>The row is full. Click a digit to change it.</source>
        <translation>La fila és plena. Clica una xifra per canviar-la.</translation>
    </message>
    <message>
        <source>Fill every hole first.</source>
        <translation>Primer omple tots els forats.</translation>
    </message>
    <message>
        <source>Fill every cell first.</source>
        <translation>Primer omple totes les caselles.</translation>
    </message>
    <message>
        <source>Click the colours to fill the row.</source>
        <translation>Clica els colors per omplir la fila.</translation>
    </message>
    <message>
        <source>Press “Check” to see the marks.</source>
        <translation>Prem «Comprova» per veure les marques.</translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Clica %n xifra.</numerusform>
            <numerusform>Clica %n xifres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Clica %n xifra.</numerusform>
            <numerusform>Clica %n xifres diferents.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last row!</source>
        <translation>Última fila!</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>Fila %1 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s).</source>
        <translation>
            <numerusform>El secret és una fila amb %n xifra.</numerusform>
            <numerusform>El secret és una fila de %n xifres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s).</source>
        <translation>
            <numerusform>El secret és una fila amb %n color.</numerusform>
            <numerusform>El secret és una fila de %n colors.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same one may be there twice, or more.</source>
        <translation>Hi pot haver repeticions.</translation>
    </message>
    <message>
        <source>They are all different.</source>
        <translation>No hi ha repeticions.</translation>
    </message>
    <message>
        <source>Click digits to fill a row with your guess. The marks tell you how close it is.</source>
        <translation>Clica xifres per omplir una fila amb el teu intent. Les marques et diuen si t’hi acostes.</translation>
    </message>
    <message>
        <source>Click colours to fill a row with your guess, then press “Check”.</source>
        <translation>Clica colors per omplir una fila amb el teu intent i després prem «Comprova».</translation>
    </message>
    <message>
        <source>A black mark: some peg is in the right place. A white mark: some peg belongs somewhere else. The marks do not say which.</source>
        <translation>Marca negra: alguna fitxa és al seu lloc. Marca blanca: alguna fitxa va en un altre lloc. Les marques no diuen quina.</translation>
    </message>
    <message>
        <source>Row %1 shows that this cannot be the secret. Change it, or press “Check” to play it anyway.</source>
        <translation>La fila %1 mostra que aquest no pot ser el secret. Canvia’l, o prem «Comprova» per jugar-lo igualment.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fàcil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mitjà</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Molt difícil</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in %n try(s)!</source>
        <translation>
            <numerusform>Descobert en %n intent!</numerusform>
            <numerusform>Descobert en %n intents!</numerusform>
        </translation>
    </message>
    <message>
        <source>You tried this in row %1. Change it, or press “Check” to play it again.</source>
        <translation>Ja ho has provat a la fila %1. Canvia-ho, o prem «Comprova» per repetir-ho.</translation>
    </message>
    <message>
        <source>Each peg gets its own mark. Black: it is in the right place. White: it belongs somewhere else. No mark: the secret has no place for it.</source>
        <translation>Cada fitxa té la seva marca. Negra: és al seu lloc. Blanca: va en un altre lloc. Sense marca: no té lloc al secret.</translation>
    </message>
    <message>
        <source>Black marks count the digits in the right place. White marks count those that belong somewhere else.</source>
        <translation>Les marques negres compten les xifres que són al seu lloc. Les blanques compten les que van en un altre lloc.</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret in %n try(s). Cross out in your notes what cannot be true.</source>
        <translation>
            <numerusform>Troba el secret en %n intent. Ratlla a les notes el que no pot ser.</numerusform>
            <numerusform>Troba el secret en %n intents. Ratlla a les notes el que no pot ser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keyboard: type the digits. Backspace takes one back, the arrows move, and X goes to the notes.</source>
        <translation>Teclat: escriu les xifres. Retrocés n’esborra una, les fletxes mouen i la X va a les notes.</translation>
    </message>
    <message>
        <source>Keyboard: type a peg’s letter or number, and Enter to check. Backspace takes one back, the arrows move, Up copies the last row, and X goes to the notes.</source>
        <translation>Teclat: escriu la lletra o el número d’una fitxa, i Retorn per comprovar. Retrocés en treu una, les fletxes mouen, Amunt copia l’última fila i la X va a les notes.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n lloc</numerusform>
            <numerusform>%n llocs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intent</numerusform>
            <numerusform>%n intents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n xifra</numerusform>
            <numerusform>%n xifres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n color</numerusform>
            <numerusform>%n colors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpeningCaptions</name>
    <message>
        <source>What if…</source>
        <translation>I si…</translation>
    </message>
    <message>
        <source>My secret</source>
        <translation>El meu secret</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Really</source>
        <extracomment>Above the marks that a guess has really got</extracomment>
        <translation>De debò</translation>
    </message>
    <message>
        <source>Somewhere</source>
        <extracomment>Above pegs that are in the secret, though their places are not known</extracomment>
        <translation>En algun lloc</translation>
    </message>
</context>
<context>
    <name>PegText</name>
    <message>
        <source>yellow</source>
        <translation>groc</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>taronja</translation>
    </message>
    <message>
        <source>red</source>
        <translation>roig</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verd</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>fúcsia</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>marró clar</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>platejat</translation>
    </message>
</context>
<context>
    <name>Pegs</name>
    <message>
        <source>YORBGVPCTS</source>
        <extracomment>A different letter for each colour: yellow, orange, red, blue, green, violet, pink, cyan, tan, silver. Not X.</extracomment>
        <translation>GTRBVLFCMP</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>%1 · puzzle %2</source>
        <extracomment>%1 is the name of a chapter</extracomment>
        <translation>%1 · enigma %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fàcil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mitjà</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Endless puzzles · level %1</source>
        <translation>Enigmes sense fi · nivell %1</translation>
    </message>
    <message>
        <source>Endless puzzles</source>
        <translation>Enigmes sense fi</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>Fitxer</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Endavant</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Crea una carpeta nova</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Carpeta nova</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Vista de llista</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Vista detallada</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Obre</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>De&amp;sa</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nom del fitxer:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Cerca a:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Tipus de fitxer:</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Canvia el nom</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Suprimeix</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Carpeta &amp;nova</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Mostra els fitxers &amp;ocults</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 ja existeix.
Vols substituir-lo?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
No s’ha trobat el fitxer.
Comprova que el nom sigui correcte.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Mida</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipus</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinador</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Data de modificació</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;D’acord</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancel·la</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Tanca</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>De&amp;sa</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Re&amp;talla</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refés</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfés</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Enganxa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Selecciona-ho tot</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>D’acord</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Obre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Desa</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Re&amp;talla</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refés</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfés</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Enganxa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Selecciona-ho tot</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>Solved</source>
        <extracomment>This and the next four are verdicts on one move. They must be very short.</extracomment>
        <translation>Resolt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Genial</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bé</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>En va</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n in a row.</source>
        <translation>
            <numerusform>Portes %n victòria seguida.</numerusform>
            <numerusform>Portes %n victòries seguides.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win without help for another star.</source>
        <translation>Guanya sense ajuda per tenir una altra estrella.</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>Ui!</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>sense resoldre</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intent</numerusform>
            <numerusform>%n intents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message>
        <source>The backup has been restored. Classes added: %L1. Lists added: %L2.</source>
        <translation>S’ha restaurat la còpia de seguretat. Grups afegits: %L1. Llistes afegides: %L2.</translation>
    </message>
    <message>
        <source>The classes that were here were damaged. Their file is kept as %1</source>
        <translation>Els grups que hi havia estaven malmesos. El seu fitxer es conserva com a %1</translation>
    </message>
    <message>
        <source>A class whose lesson differs now stands beside yours. Its pupils and marks have joined the class that was here.</source>
        <translation>Un grup amb una classe diferent ara és al costat del teu. Els seus alumnes i les seves notes s’han afegit al grup que ja hi havia.</translation>
    </message>
</context>
<context>
    <name>SheetDelivery</name>
    <message>
        <source>worksheet</source>
        <extracomment>The end of the name of a file for pupils, as in &quot;Pets - Word search K472 - worksheet.pdf&quot;</extracomment>
        <translation>full</translation>
    </message>
    <message>
        <source>answer key</source>
        <extracomment>The end of the name of a file, as in &quot;Pets - Word search K472 - answer key.pdf&quot;</extracomment>
        <translation>solucions</translation>
    </message>
    <message>
        <source>A font is missing</source>
        <translation>Falta un tipus de lletra</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Continua igualment</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ara no</translation>
    </message>
    <message>
        <source>But it could not be kept among the earlier sheets: %1</source>
        <translation>Però no s’ha pogut guardar entre els fulls anteriors: %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>S’està imprimint…</translation>
    </message>
    <message>
        <source>The sheet has gone to the printer.</source>
        <translation>El full s’ha enviat a la impressora.</translation>
    </message>
    <message>
        <source>The sheet could not be printed. Check the printer, or save it as a PDF.</source>
        <translation>No s’ha pogut imprimir el full. Comprova la impressora o desa’l com a PDF.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Desa com a PDF</translation>
    </message>
    <message>
        <source>Replace the answer key?</source>
        <translation>Vols substituir les solucions?</translation>
    </message>
    <message>
        <source>“%1” is in that folder already.</source>
        <translation>«%1» ja és en aquesta carpeta.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Substitueix-les</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>S’està desant…</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>No s’ha pogut escriure el fitxer: %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>S’ha desat com a «%1».</translation>
    </message>
    <message>
        <source>Saved as “%1” and “%2”.</source>
        <translation>S’ha desat com a «%1» i «%2».</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Crack the code</source>
        <translation>Descobreix el codi</translation>
    </message>
    <message>
        <source>Fill in the words</source>
        <translation>Completa les paraules</translation>
    </message>
    <message>
        <source>Memo for two</source>
        <translation>Memo en parella</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>El penjat</translation>
    </message>
    <message>
        <source>Save the flower</source>
        <extracomment>The word game with a flower for its picture. It must not speak of a gallows or of hanging.</extracomment>
        <translation>Salva la flor</translation>
    </message>
    <message>
        <source>Which words are hiding here? Write one letter in each empty box.</source>
        <translation>Quines paraules s’hi amaguen? Escriu una lletra a cada casella buida.</translation>
    </message>
    <message>
        <source>Each row is a guess, and its marks tell how close it is. Only one secret fits them all. Can you find it?</source>
        <translation>Cada fila és un intent, i les marques diuen si s’hi acosta. Només un secret encaixa amb totes les files. El pots trobar?</translation>
    </message>
    <message>
        <source>One player writes it down and hides it. The other guesses, row by row, and gets marks for each guess.</source>
        <translation>Un jugador l’escriu i l’amaga. L’altre l’endevina, fila per fila, i rep marques per cada intent.</translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s), and a digit may come more than once.</source>
        <translation>
            <numerusform>El secret és una fila amb %n xifra, que es pot repetir.</numerusform>
            <numerusform>El secret és una fila de %n xifres, que es poden repetir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different digit(s).</source>
        <translation>
            <numerusform>El secret és una fila amb %n xifra.</numerusform>
            <numerusform>El secret és una fila de %n xifres diferents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s), and a colour may come more than once.</source>
        <translation>
            <numerusform>El secret és una fila amb %n color, que es pot repetir.</numerusform>
            <numerusform>El secret és una fila de %n colors, que es poden repetir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different colour(s).</source>
        <translation>
            <numerusform>El secret és una fila amb %n color.</numerusform>
            <numerusform>El secret és una fila de %n colors diferents.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first mark is for the first place, and so on.</source>
        <translation>La primera marca és per al primer lloc, i així fins al final.</translation>
    </message>
    <message>
        <source>The marks do not say which colour they are for.</source>
        <translation>Les marques no diuen de quin color parlen.</translation>
    </message>
    <message>
        <source>Each place in the secret can only be matched once.</source>
        <translation>Cada lloc del secret només dona una marca.</translation>
    </message>
    <message>
        <source>One player thinks of a word of six letters. The other guesses it, letter by letter.</source>
        <translation>Un jugador pensa una paraula de sis lletres. L’altre l’endevina, lletra per lletra.</translation>
    </message>
    <message>
        <source>One player thinks of a word and draws a box on a line for each of its letters. The other guesses it, letter by letter.</source>
        <translation>Un jugador pensa una paraula i dibuixa sobre una línia una casella per a cada lletra. L’altre l’endevina, lletra per lletra.</translation>
    </message>
    <message>
        <source>Write a right letter in its places. For a wrong one, cross out a petal.</source>
        <translation>Si la lletra hi és, escriu-la als seus llocs. Si no, ratlla un pètal.</translation>
    </message>
    <message>
        <source>Write a right letter in its places. For a wrong one, trace more of the figure.</source>
        <translation>Si la lletra hi és, escriu-la als seus llocs. Si no, ressegueix un tros més del dibuix.</translation>
    </message>
    <message numerus="yes">
        <source>The game is lost after %n wrong letter(s).</source>
        <translation>
            <numerusform>Amb %n error es perd la partida.</numerusform>
            <numerusform>Amb %n errors es perd la partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fàcil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mitjà</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>how many digits are in the right place</source>
        <translation>quantes xifres són al seu lloc</translation>
    </message>
    <message>
        <source>how many belong in another place</source>
        <translation>quantes van en un altre lloc</translation>
    </message>
    <message>
        <source>in the right place</source>
        <translation>al seu lloc</translation>
    </message>
    <message>
        <source>belongs in another place</source>
        <translation>va en un altre lloc</translation>
    </message>
    <message>
        <source>not in the secret, or you used it too many times</source>
        <translation>no és al secret, o no n’hi ha més</translation>
    </message>
    <message>
        <source>not in the secret</source>
        <translation>no és al secret</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucions</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>Beside the place where a pupil writes the solution</extracomment>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Secret</source>
        <extracomment>Beside the place on a paper board where the secret is written once the game is over</extracomment>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Cross out what cannot be in it:</source>
        <translation>Ratlla el que no hi pot ser:</translation>
    </message>
    <message>
        <source>Cross off the letters you have tried:</source>
        <translation>Ratlla les lletres que has provat:</translation>
    </message>
    <message>
        <source>Wrong letters:</source>
        <translation>Lletres fallades:</translation>
    </message>
    <message>
        <source>How to work them out</source>
        <translation>Com es resolen</translation>
    </message>
    <message>
        <source>Jumbled words</source>
        <translation>Lletres barrejades</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Sopa de lletres</translation>
    </message>
    <message>
        <source>Find a place for each word in the frame. Write one letter in each empty box.</source>
        <translation>Busca el lloc de cada paraula del requadre. Escriu una lletra a cada casella buida.</translation>
    </message>
    <message>
        <source>The letters are jumbled. Write them in the boxes in the right order.</source>
        <translation>Les lletres estan barrejades. Escriu-les a les caselles en l’ordre correcte.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go across or down.</source>
        <translation>Busca cada paraula i encercla-la. Les paraules van en horitzontal o cap avall.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go across, down or at a slant.</source>
        <translation>Busca cada paraula i encercla-la. Les paraules van en horitzontal, cap avall o en diagonal.</translation>
    </message>
    <message>
        <source>Find each word and draw a ring round it. The words go in any direction, even backwards.</source>
        <translation>Busca cada paraula i encercla-la. Les paraules van en qualsevol direcció, fins i tot del revés.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <extracomment>At the foot of a worksheet and of its answer key. %1 is a label such as K472, which pairs the two.</extracomment>
        <translation>Full %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <extracomment>At the foot of an answer key. %1 is the number with which a command makes the same sheet again.</extracomment>
        <translation>sèrie %1</translation>
    </message>
</context>
<context>
    <name>StrategiesController</name>
    <message>
        <source>Save the picture</source>
        <translation>Desa la imatge</translation>
    </message>
    <message>
        <source>Save the numbers</source>
        <translation>Desa les dades</translation>
    </message>
    <message>
        <source>strategies</source>
        <extracomment>The name offered for a saved file</extracomment>
        <translation>estratègies</translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message>
        <source>Compare strategies</source>
        <translation>Compara estratègies</translation>
    </message>
    <message>
        <source>%1. Secrets: %L2.</source>
        <extracomment>%1 names the rules</extracomment>
        <translation>%1. Secrets: %L2.</translation>
    </message>
    <message>
        <source>Play safe (Knuth)</source>
        <translation>Sense risc (Knuth)</translation>
    </message>
    <message>
        <source>Most groups</source>
        <translation>Més grups</translation>
    </message>
    <message>
        <source>Fewest left</source>
        <translation>Menys codis</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>Més informació</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Joc perfecte</translation>
    </message>
    <message>
        <source>Keeps the biggest group small.</source>
        <translation>Fa petit el grup més gran.</translation>
    </message>
    <message>
        <source>Seeks the most kinds of marks.</source>
        <translation>Busca més tipus de marques.</translation>
    </message>
    <message>
        <source>Leaves few codes on average.</source>
        <translation>Deixa pocs codis de mitjana.</translation>
    </message>
    <message>
        <source>Splits the codes most evenly.</source>
        <translation>Fa els grups més igualats.</translation>
    </message>
    <message>
        <source>Looks ahead to the very end.</source>
        <translation>Ho preveu tot fins al final.</translation>
    </message>
    <message>
        <source>Waiting for its turn.</source>
        <translation>Espera el seu torn.</translation>
    </message>
    <message>
        <source>Stopped before it had played every secret.</source>
        <translation>S’ha aturat abans de jugar tots els secrets.</translation>
    </message>
    <message>
        <source>Not tried: with more than %L1 secrets it would take far too long.</source>
        <translation>No s’ha provat: amb més de %L1 secrets trigaria massa.</translation>
    </message>
    <message>
        <source>Choosing the first guess. Steps so far: %L1 million.</source>
        <translation>S’està triant el primer intent. Milions de passos fets: %L1.</translation>
    </message>
    <message>
        <source>Secrets played: %L1 of %L2.</source>
        <translation>Secrets jugats: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation>Intents necessaris</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>The average number of guesses; heads a narrow column</extracomment>
        <translation>Mitjana</translation>
    </message>
    <message>
        <source>Worst</source>
        <extracomment>The most guesses that any secret took; heads a narrow column</extracomment>
        <translation>Màxim</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>Under the lowest mean; keep it short</extracomment>
        <translation>millor</translation>
    </message>
    <message>
        <source>Mean: %1. Worst case: %2.</source>
        <translation>Mitjana: %1. Màxim: %2.</translation>
    </message>
    <message>
        <source>This is the best mean.</source>
        <translation>És la millor mitjana.</translation>
    </message>
    <message numerus="yes">
        <source>Secrets found in %n guess(es): %L1.</source>
        <translation>
            <numerusform>Secrets trobats en %n intent: %L1.</numerusform>
            <numerusform>Secrets trobats en %n intents: %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratègia</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Total guesses</source>
        <translation>Total d’intents</translation>
    </message>
    <message>
        <source>Found at guess %1</source>
        <translation>Trobats a l’intent %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Each bar counts the secrets that took that many guesses to find.</source>
        <translation>Cada barra compta els secrets trobats amb aquest nombre d’intents.</translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message>
        <source>Owls</source>
        <extracomment>This and the next five are teams. Any friendly animals will do; keep to seven letters.</extracomment>
        <translation>Mussols</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Guineus</translation>
    </message>
    <message>
        <source>Bees</source>
        <translation>Abelles</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Ossos</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Dofins</translation>
    </message>
    <message>
        <source>Lynxes</source>
        <translation>Linxs</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punts</numerusform>
        </translation>
    </message>
    <message>
        <source>1 point for each letter you uncover, and %1 more for finishing the word.</source>
        <extracomment>This and the next must fit one line of 90 characters. %1 is 3.</extracomment>
        <translation>1 punt per cada lletra destapada, i %1 més per completar la paraula.</translation>
    </message>
    <message>
        <source>1 point for a guess that fits all earlier marks, and %1 more for the secret.</source>
        <translation>1 punt per un intent que encaixi amb totes les marques anteriors, i %1 més pel secret.</translation>
    </message>
    <message>
        <source>It is a draw. Well played, everyone!</source>
        <translation>Empat! Tothom ha jugat molt bé!</translation>
    </message>
    <message>
        <source>First place: %1!</source>
        <translation>Primer lloc: %1!</translation>
    </message>
    <message>
        <source>Sharing first place: %1!</source>
        <translation>Empat al primer lloc: %1!</translation>
    </message>
</context>
<context>
    <name>TodayText</name>
    <message>
        <source>Today</source>
        <extracomment>A format for QLocale: d is the day, and MMM the short name of the month</extracomment>
        <translation>Avui</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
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
            <numerusform>%n dia seguit</numerusform>
            <numerusform>%n dies seguits</numerusform>
        </translation>
    </message>
    <message>
        <source>Played: %1 of 3</source>
        <translation>Jugats: %1 de 3</translation>
    </message>
    <message>
        <source>Played later: %1 of 3</source>
        <translation>Jugats més tard: %1 de 3</translation>
    </message>
</context>
<context>
    <name>TrailText</name>
    <message>
        <source>The meadow</source>
        <translation>El prat</translation>
    </message>
    <message>
        <source>The wood</source>
        <translation>El bosc</translation>
    </message>
    <message>
        <source>The river</source>
        <translation>El riu</translation>
    </message>
    <message>
        <source>The beach</source>
        <translation>La platja</translation>
    </message>
    <message>
        <source>The caves</source>
        <translation>Les coves</translation>
    </message>
    <message>
        <source>The snow</source>
        <translation>La neu</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>El cim</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrelles: %1 de %2</translation>
    </message>
    <message>
        <source>Open chest: %1</source>
        <translation>Cofre obert: %1</translation>
    </message>
    <message>
        <source>Its code opens a chest</source>
        <translation>El seu codi obre un cofre</translation>
    </message>
    <message>
        <source>Pip is waiting here</source>
        <translation>Pip t’espera aquí</translation>
    </message>
    <message>
        <source>We made it to the top!</source>
        <extracomment>Pip the hedgehog says this and the next sentences in a small bubble. Keep them short.</extracomment>
        <translation>Hem arribat al cim!</translation>
    </message>
    <message>
        <source>Hello, I am Pip! Start here.</source>
        <translation>Hola, soc Pip! Comença aquí.</translation>
    </message>
    <message>
        <source>Who lives in that tree?</source>
        <translation>Qui viu en aquell arbre?</translation>
    </message>
    <message>
        <source>Look, ducklings!</source>
        <translation>Mira, aneguets!</translation>
    </message>
    <message>
        <source>Is that a whale?</source>
        <translation>Allò és una balena?</translation>
    </message>
    <message>
        <source>Hush! A dragon is sleeping.</source>
        <translation>Xxt! Hi dorm un drac.</translation>
    </message>
    <message>
        <source>Brr! I am glad of my scarf.</source>
        <translation>Brr! Sort de la bufanda.</translation>
    </message>
    <message>
        <source>I can see the top!</source>
        <translation>Ja veig el cim!</translation>
    </message>
    <message>
        <source>On we go!</source>
        <translation>Endavant!</translation>
    </message>
    <message>
        <source>What will this one be?</source>
        <translation>Com serà aquest?</translation>
    </message>
    <message>
        <source>Come on, this way!</source>
        <translation>Vine, per aquí!</translation>
    </message>
    <message>
        <source>This code opens the chest!</source>
        <translation>Aquest codi obre el cofre!</translation>
    </message>
    <message numerus="yes">
        <source>%n more, and then the chest!</source>
        <translation>
            <numerusform>%n més, i després el cofre!</numerusform>
            <numerusform>%n més, i després el cofre!</numerusform>
        </translation>
    </message>
    <message>
        <source>Flower pegs</source>
        <translation>Fitxes de flors</translation>
    </message>
    <message>
        <source>A wood to play in</source>
        <translation>Un bosc per jugar</translation>
    </message>
    <message>
        <source>Striped sweets</source>
        <translation>Caramels de ratlles</translation>
    </message>
    <message>
        <source>A beach to play on</source>
        <translation>Una platja per jugar</translation>
    </message>
    <message>
        <source>Jewel pegs</source>
        <translation>Fitxes de joies</translation>
    </message>
    <message>
        <source>Snow to play in</source>
        <translation>Neu per jugar</translation>
    </message>
    <message>
        <source>Starry pegs</source>
        <translation>Fitxes estrellades</translation>
    </message>
    <message>
        <source>Your pegs look like this now.</source>
        <translation>Ara les teves fitxes són així.</translation>
    </message>
    <message>
        <source>A new look for your pegs. It is yours to keep.</source>
        <translation>Un aspecte nou per a les fitxes. És teu per sempre.</translation>
    </message>
    <message>
        <source>Your word games are played here now.</source>
        <translation>Ara jugues a les paraules aquí.</translation>
    </message>
    <message>
        <source>A new place for your word games. It is yours to keep.</source>
        <translation>Un lloc nou per jugar a les paraules. És teu per sempre.</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>To do this homework, open the file in a web browser, with JavaScript on.</source>
        <translation>Per fer aquests deures, obre el fitxer en un navegador web, amb el JavaScript activat.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Com et dius?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Not me</source>
        <extracomment>On a button, for the next pupil at a shared device</extracomment>
        <translation>No soc jo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Com s’hi juga</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Get my receipt</source>
        <translation>El meu comprovant</translation>
    </message>
    <message>
        <source>Finished! You found %1 of %2.</source>
        <translation>Fet! N’has encertat %1 de %2.</translation>
    </message>
    <message>
        <source>This is your receipt. Send it to your teacher.</source>
        <translation>Aquest és el teu comprovant. Envia’l al teu mestre o mestra.</translation>
    </message>
    <message>
        <source>Your school’s site has your result. This is your receipt, in case your teacher asks for it.</source>
        <translation>El web de l’escola ja té el teu resultat. Aquest és el teu comprovant, per si te’l demanen.</translation>
    </message>
    <message>
        <source>Press “Copy”, and paste it into a message. Or save it, and send the file.</source>
        <translation>Prem «Copia» i enganxa’l en un missatge. O desa’l i envia el fitxer.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Desa…</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Copiat. Ara enganxa’l en un missatge per al teu mestre o mestra.</translation>
    </message>
    <message>
        <source>This browser would not copy it. Copy the receipt yourself, or save it.</source>
        <translation>El navegador no l’ha copiat. Copia tu el comprovant, o desa’l.</translation>
    </message>
    <message>
        <source>This browser cannot keep your moves. Do not close or reload the page until you have your receipt.</source>
        <translation>Aquest navegador no pot desar les teves jugades. No tanquis ni recarreguis la pàgina fins que tinguis el comprovant.</translation>
    </message>
    <message>
        <source>Your school’s site is not getting your moves. Finish without closing the page, and send the receipt to your teacher.</source>
        <translation>El web de l’escola no rep les teves jugades. Acaba sense tancar la pàgina i envia el comprovant al teu mestre o mestra.</translation>
    </message>
    <message>
        <source>Your earlier moves could not be read, so this homework starts again.</source>
        <translation>No s’han pogut llegir les teves jugades, i per això els deures tornen a començar.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Tria una lletra.</translation>
    </message>
    <message>
        <source>Pick another letter.</source>
        <translation>Tria una altra lletra.</translation>
    </message>
    <message>
        <source>Pick with care: one more miss ends the game.</source>
        <translation>Tria bé: un error més i s’acaba la partida.</translation>
    </message>
    <message>
        <source>Yes, %1 is in the word!</source>
        <translation>Sí, la lletra %1 és a la paraula!</translation>
    </message>
    <message>
        <source>There is no %1 in the word.</source>
        <translation>La paraula no té cap %1.</translation>
    </message>
    <message>
        <source>You have tried %1 already.</source>
        <translation>Ja has provat la lletra %1.</translation>
    </message>
    <message>
        <source>“%1” is not a letter.</source>
        <translation>«%1» no és una lletra.</translation>
    </message>
    <message>
        <source>“%1” is not in this alphabet.</source>
        <translation>«%1» no és d’aquest alfabet.</translation>
    </message>
    <message>
        <source>Press Enter for %1, or keep typing for %2.</source>
        <translation>Prem Retorn per jugar %1, o continua escrivint per jugar %2.</translation>
    </message>
    <message>
        <source>Perfect! Not a single miss.</source>
        <translation>Perfecte! Ni un sol error.</translation>
    </message>
    <message>
        <source>Well done! You found the word.</source>
        <translation>Molt bé! Has trobat la paraula.</translation>
    </message>
    <message>
        <source>Good try! This was the word.</source>
        <translation>Llàstima! La paraula era aquesta.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Errors: %1</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>La paraula: %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>buit</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espai</translation>
    </message>
    <message>
        <source>Picture clue</source>
        <translation>Pista amb dibuix</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lletres</translation>
    </message>
    <message>
        <source>%1, in the word</source>
        <translation>%1, és a la paraula</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, no és a la paraula</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>Et queda %n vida</numerusform>
            <numerusform>Et queden %n vides</numerusform>
        </translation>
    </message>
    <message>
        <source>A word is hidden behind the tiles. Click a letter that might be in it.</source>
        <translation>Hi ha una paraula amagada darrere les caselles. Clica una lletra que hi pugui ser.</translation>
    </message>
    <message>
        <source>If you are right, the letter shows in every place where it stands.</source>
        <translation>Si l’encertes, la lletra apareix a tots els llocs on va.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and a petal falls.</source>
        <translation>Si no, és un error: perds un cor i cau un pètal.</translation>
    </message>
    <message>
        <source>If not, it is a miss: you lose a heart and the drawing grows.</source>
        <translation>Si no, és un error: perds un cor i el dibuix creix.</translation>
    </message>
    <message>
        <source>Find the whole word before the hearts are gone.</source>
        <translation>Troba tota la paraula abans que s’acabin els cors.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprova</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>Right place: %1. Wrong place: %2.</source>
        <translation>Al seu lloc: %1. Fora de lloc: %2.</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>Marques: %1.</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>Lloc %1: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>buit</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, es repeteix</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, ratllat</translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>El secret era %1.</translation>
    </message>
    <message>
        <source>That key is not in this game. Use %1.</source>
        <translation>Aquesta tecla no és d’aquest joc. Fes servir %1.</translation>
    </message>
    <message>
        <source>Each digit may be used only once. Click a marked digit to change it.</source>
        <translation>Cada xifra només hi pot ser un cop. Clica una xifra marcada per canviar-la.</translation>
    </message>
    <message>
        <source>Each colour may be used only once. Click a marked peg to take it out.</source>
        <translation>Cada color només hi pot ser un cop. Clica una fitxa marcada per treure-la.</translation>
    </message>
    <message>
        <source>The row is full. Click a digit to change it.</source>
        <translation>La fila és plena. Clica una xifra per canviar-la.</translation>
    </message>
    <message>
        <source>The row is full. Click a peg to take it out.</source>
        <translation>La fila és plena. Clica una fitxa per treure-la.</translation>
    </message>
    <message>
        <source>Fill every cell first.</source>
        <translation>Primer omple totes les caselles.</translation>
    </message>
    <message>
        <source>Fill every hole first.</source>
        <translation>Primer omple tots els forats.</translation>
    </message>
    <message>
        <source>Well done! You found the secret.</source>
        <translation>Molt bé! Has trobat el secret.</translation>
    </message>
    <message>
        <source>Good try! The secret is at the top.</source>
        <translation>Llàstima! El secret és a dalt.</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Les meves notes</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>%1 in place %2</source>
        <translation>%1 al lloc %2</translation>
    </message>
    <message>
        <source>%1 in the secret</source>
        <translation>%1 al secret</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: sí</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: no</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sense marca</translation>
    </message>
    <message>
        <source>wrong place</source>
        <translation>fora de lloc</translation>
    </message>
    <message>
        <source>right place</source>
        <translation>al seu lloc</translation>
    </message>
    <message>
        <source>One is in a wrong place.</source>
        <translation>Una és fora de lloc.</translation>
    </message>
    <message>
        <source>One is in the right place.</source>
        <translation>Una és al seu lloc.</translation>
    </message>
    <message>
        <source>It belongs somewhere else.</source>
        <translation>Va en un altre lloc.</translation>
    </message>
    <message>
        <source>It is in the right place.</source>
        <translation>És al seu lloc.</translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Clica %n xifra.</numerusform>
            <numerusform>Clica %n xifres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Clica %n xifra.</numerusform>
            <numerusform>Clica %n xifres diferents.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the colours to fill the row.</source>
        <translation>Clica els colors per omplir la fila.</translation>
    </message>
    <message>
        <source>Press “Check” to see the marks.</source>
        <translation>Prem «Comprova» per veure les marques.</translation>
    </message>
    <message>
        <source>You tried this in row %1. Change it, or press “Check” to play it again.</source>
        <translation>Ja ho has provat a la fila %1. Canvia-ho, o prem «Comprova» per repetir-ho.</translation>
    </message>
    <message>
        <source>Try %1. It may be the secret.</source>
        <translation>Prova %1. Pot ser el secret.</translation>
    </message>
    <message>
        <source>Good try! That was the last row.</source>
        <translation>Llàstima! Era l’última fila.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Destapa</translation>
    </message>
    <message>
        <source>Last row!</source>
        <translation>Última fila!</translation>
    </message>
    <message>
        <source>Row %1 of %2.</source>
        <translation>Fila %1 de %2.</translation>
    </message>
    <message>
        <source>Only one secret fits these rows. The same one may be in it twice. Put it in the last row.</source>
        <translation>Només un secret encaixa amb aquestes files. Hi pot haver repeticions. Posa’l a l’última fila.</translation>
    </message>
    <message>
        <source>Only one secret fits these rows. Nothing is in it twice. Put it in the last row.</source>
        <translation>Només un secret encaixa amb aquestes files. No hi ha repeticions. Posa’l a l’última fila.</translation>
    </message>
    <message>
        <source>Press “Check” when you are sure.</source>
        <translation>Prem «Comprova» quan ho tinguis clar.</translation>
    </message>
    <message>
        <source>Not yet. If that were the secret, row %1 would have other marks. Change your answer.</source>
        <translation>Encara no. Si aquest fos el secret, la fila %1 tindria unes altres marques. Canvia la resposta.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostra-m’ho</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Apunta-ho</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas a pas</translation>
    </message>
    <message>
        <source>Your notes have a tick for every place. That is the secret!</source>
        <translation>Les teves notes tenen un vist a cada lloc. Aquest és el secret!</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>Pots respondre %n vegada més.</numerusform>
            <numerusform>Pots respondre %n vegades més.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a puzzle, the guesses have been made for you. Their marks leave only one secret.</source>
        <translation>En un enigma, els intents ja estan fets. Les seves marques només deixen un secret possible.</translation>
    </message>
    <message>
        <source>Work it out in your notes. Click a box once for a cross, and again for a tick.</source>
        <translation>Dedueix-lo a les notes. Fes clic en una casella per ratllar-la, i torna-hi per posar-hi un vist.</translation>
    </message>
    <message>
        <source>Put your answer in the last row, and press “Check”.</source>
        <translation>Posa la resposta a l’última fila i prem «Comprova».</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>“%1” has played this here already. If that was you, press “Start” again. If not, add the first letter of your surname.</source>
        <translation>«%1» ja hi ha jugat aquí. Si eres tu, torna a prémer «Comença». Si no, afegeix la inicial del teu cognom.</translation>
    </message>
    <message>
        <source>Try %1. That letter is often in words like this.</source>
        <translation>Prova la %1. Aquesta lletra surt sovint en paraules així.</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>Pots respondre %n vegada.</numerusform>
            <numerusform>Pots respondre %n vegades.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>No fonts are installed, so nothing can be written.</source>
        <translation>No hi ha cap tipus de lletra instal·lat, així que no es pot escriure res.</translation>
    </message>
    <message numerus="yes">
        <source>These rules give only %n different puzzle(s). Ask for fewer.</source>
        <translation>
            <numerusform>Aquestes regles només donen %n enigma. Demana’n menys.</numerusform>
            <numerusform>Aquestes regles només donen %n enigmes diferents. Demana’n menys.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the words fits these rules.</source>
        <translation>Cap paraula no encaixa amb aquestes regles.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>El full només té %n paraula, perquè no n’hi ha més.</numerusform>
            <numerusform>El full només té %n paraules, perquè no n’hi ha més.</numerusform>
        </translation>
    </message>
    <message>
        <source>These do not fit in a word search: %1</source>
        <translation>Això no cap en una sopa de lletres: %1</translation>
    </message>
    <message>
        <source>Some characters would print as boxes, since no font on this computer has them: %1. Install a font that does.</source>
        <translation>Alguns caràcters s’imprimirien com a requadres, perquè cap tipus de lletra d’aquest ordinador no els té: %1. Instal·la’n un que els tingui.</translation>
    </message>
</context>
<context>
    <name>WorksheetsController</name>
    <message>
        <source>This shows the words of the list.</source>
        <translation>Això mostra les paraules de la llista.</translation>
    </message>
    <message>
        <source>This shows earlier worksheets, with their words.</source>
        <translation>Això mostra els fulls anteriors, amb les seves paraules.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::AppearanceController</name>
    <message>
        <source>Light or dark</source>
        <translation>Clar o fosc</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Com el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Fosc</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibuix</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Forca</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Shapes on pegs</source>
        <extracomment>An option: each colour of peg gets a shape of its own, such as a star or a heart</extracomment>
        <translation>Fitxes amb formes</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animació</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::BackupController</name>
    <message>
        <source>Guesswork backup %1</source>
        <extracomment>The name offered for a file. %1 is a date.</extracomment>
        <translation>Còpia de Guesswork %1</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Fes una còpia de tot</translation>
    </message>
    <message>
        <source>The backup is made</source>
        <translation>La còpia està feta</translation>
    </message>
    <message>
        <source>“%1” holds your classes, lists, games, stars and settings. Keep it away from this computer.</source>
        <translation>«%1» conté els teus grups, llistes, partides, estrelles i opcions. Desa’l fora d’aquest ordinador.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionat</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaura una còpia</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Còpies de seguretat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tots els fitxers</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>La còpia s’ha restaurat</translation>
    </message>
    <message>
        <source>There is a good copy from %1. It brings back your classes as they were then.</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Hi ha una còpia bona (%1). Recupera els teus grups tal com eren aleshores.</translation>
    </message>
    <message>
        <source>Your records were damaged</source>
        <translation>Els teus registres s’han malmès</translation>
    </message>
    <message>
        <source>Use the copy</source>
        <translation>Fes servir la còpia</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continua sense la còpia</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::BookKeeper</name>
    <message>
        <source>The marks could not be read: %1</source>
        <translation>No s’han pogut llegir les notes: %1</translation>
    </message>
    <message>
        <source>The mark book could not be changed: %1</source>
        <translation>No s’ha pogut canviar el quadern de notes: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <extracomment>%1 is the sentence that told of what was done</extracomment>
        <translation>S’ha desfet: %1</translation>
    </message>
    <message>
        <source>That cannot be fully undone, since the book has changed again.</source>
        <translation>No es pot desfer del tot, perquè el quadern de notes ha tornat a canviar.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::ClassroomController</name>
    <message>
        <source>Name of the class</source>
        <translation>Nom del grup</translation>
    </message>
    <message>
        <source>Each class has its own teams, its own scores and its own place in each list.</source>
        <translation>Cada grup té els seus equips, els seus punts i el seu lloc a cada llista.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>D’acord</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Vols eliminar «%1»?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserva’l</translation>
    </message>
    <message>
        <source>Its pupils and their marks, its teams and its places in the lists are deleted for good, from Guesswork’s daily copies too. The lists stay.</source>
        <translation>Se n’eliminen per sempre els alumnes i les seves notes, els equips i el lloc a les llistes, també de les còpies diàries del Guesswork. Les llistes es conserven.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::Desktop</name>
    <message>
        <source>Your homework could not be saved. If you leave now, your last moves are lost.</source>
        <translation>No s’han pogut desar els deures. Si surts ara, perdràs les últimes jugades.</translation>
    </message>
    <message>
        <source>Your classes and your places in lists could not be saved.</source>
        <translation>No s’han pogut desar els teus grups ni el lloc a les llistes.</translation>
    </message>
    <message>
        <source>A game is not finished yet, and it could not be saved.</source>
        <translation>Hi ha una partida sense acabar que no s’ha pogut desar.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::FileOpener</name>
    <message>
        <source>Open a word list or homework</source>
        <translation>Obre una llista de paraules o uns deures</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tots els fitxers</translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Omeses: %L1.</translation>
    </message>
    <message>
        <source>You can play this list now</source>
        <translation>Ara pots jugar amb aquesta llista</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionat</translation>
    </message>
    <message>
        <source>The preview shows all the words. Open it from “My own words” when the class cannot see.</source>
        <translation>La previsualització mostra totes les paraules. Obre-la des de «Les meves paraules» quan el grup no la vegi.</translation>
    </message>
    <message>
        <source>This file can be read in more than one way.</source>
        <translation>Aquest fitxer es pot llegir de més d’una manera.</translation>
    </message>
    <message>
        <source>Please check this list</source>
        <translation>Revisa aquesta llista</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::HomeworkController</name>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Your earlier moves could not be read, so this homework starts again.</source>
        <translation>No s’han pogut llegir les teves jugades, i per això els deures tornen a començar.</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Desa el comprovant</translation>
    </message>
    <message>
        <source>Saved as “%1”. Send that file to your teacher.</source>
        <translation>S’ha desat com a «%1». Envia aquest fitxer al teu mestre o mestra.</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>No s’ha pogut escriure el fitxer: %1</translation>
    </message>
    <message>
        <source>This shows a pupil’s marks.</source>
        <translation>Es veuran els resultats d’un alumne.</translation>
    </message>
    <message>
        <source>There is no homework left to finish.</source>
        <translation>No queden deures per acabar.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::ListPlayer</name>
    <message>
        <source>This list could not be read. Open its file again.</source>
        <translation>No s’ha pogut llegir aquesta llista. Torna a obrir-ne el fitxer.</translation>
    </message>
    <message>
        <source>The list could not be kept: %1</source>
        <translation>No s’ha pogut desar la llista: %1</translation>
    </message>
    <message>
        <source>The list is kept</source>
        <translation>La llista s’ha desat</translation>
    </message>
    <message>
        <source>You will find “%1” under “My lists”.</source>
        <translation>Trobaràs «%1» a «Les meves llistes».</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionat</translation>
    </message>
    <message>
        <source>You can play this list now</source>
        <translation>Ara pots jugar amb aquesta llista</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MarkBookController</name>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionat</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Paraules difícils</translation>
    </message>
    <message>
        <source>Open receipts, mail or homework</source>
        <translation>Obre comprovants, correus o deures</translation>
    </message>
    <message>
        <source>To see which could not be marked, paste them again on the Classroom page.</source>
        <translation>Per veure quins no s’han pogut corregir, torna’ls a enganxar a la pàgina Aula.</translation>
    </message>
    <message>
        <source>Others that could not be marked: %1.</source>
        <translation>Altres que no s’han pogut corregir: %1.</translation>
    </message>
    <message>
        <source>Not everything could be marked</source>
        <translation>No s’ha pogut corregir tot</translation>
    </message>
    <message>
        <source>The class now has these hard words in place of its earlier ones.</source>
        <translation>Ara el grup té aquestes paraules difícils en lloc de les d’abans.</translation>
    </message>
    <message>
        <source>To go back, choose the earlier ones under “Words” on the Classroom page.</source>
        <translation>Per tornar enrere, tria les d’abans a «Paraules», a la pàgina Aula.</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer on the Classroom page.</source>
        <translation>
            <numerusform>%n comprovant espera la teva resposta a la pàgina Aula.</numerusform>
            <numerusform>%n comprovants esperen la teva resposta a la pàgina Aula.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::Menus</name>
    <message>
        <source>Language</source>
        <translation>Llengua</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Com el sistema</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MyLists</name>
    <message>
        <source>The list could not be kept: %1</source>
        <translation>No s’ha pogut desar la llista: %1</translation>
    </message>
    <message>
        <source>Both lists are kept</source>
        <translation>S’han desat totes dues llistes</translation>
    </message>
    <message>
        <source>This list was changed in another window while you were editing it. Yours is now called “%1”.</source>
        <translation>Aquesta llista ha canviat en una altra finestra mentre l’editaves. Ara la teva es diu «%1».</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>No s’ha pogut escriure el fitxer: %1</translation>
    </message>
    <message>
        <source>This list has been changed in another window, so it was not deleted.</source>
        <translation>Aquesta llista ha canviat en una altra finestra i per això no s’ha esborrat.</translation>
    </message>
    <message>
        <source>Export a list</source>
        <translation>Exporta una llista</translation>
    </message>
    <message>
        <source>Guesswork list, with pictures</source>
        <translation>Llista de Guesswork, amb imatges</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>S’ha exportat a %1</translation>
    </message>
    <message>
        <source>This kind of file leaves out the pictures.</source>
        <translation>Aquest tipus de fitxer no inclou les imatges.</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::StorageNotices</name>
    <message>
        <source>Some settings could not be read. The old file is kept here:</source>
        <translation>No s’han pogut llegir algunes opcions. El fitxer antic és aquí:</translation>
    </message>
    <message>
        <source>Your last games need a newer Guesswork. They stay as they are, here:</source>
        <translation>Les últimes partides necessiten un Guesswork més nou. Queden intactes aquí:</translation>
    </message>
    <message>
        <source>The saved games could not be read. They stay as they are, here:</source>
        <translation>No s’han pogut llegir les partides desades. Queden intactes aquí:</translation>
    </message>
    <message>
        <source>Guesswork cannot save just now. You can go on playing.</source>
        <translation>Ara mateix no es pot desar. Pots continuar jugant.</translation>
    </message>
    <message>
        <source>Some saved games were damaged, so they start again. The old file is kept here:</source>
        <translation>Algunes partides desades estaven malmeses i tornen a començar. El fitxer antic és aquí:</translation>
    </message>
    <message>
        <source>Your word list could not be read. Open it again to play it.</source>
        <translation>No s’ha pogut llegir la teva llista de paraules. Torna-la a obrir per jugar-hi.</translation>
    </message>
    <message>
        <source>Your records of classes, lists and homework were damaged. The old file is kept here:</source>
        <translation>Els registres de grups, llistes i deures s’han malmès. El fitxer antic es conserva aquí:</translation>
    </message>
    <message>
        <source>Your classes need a newer Guesswork, so this one cannot show or save any. They stay as they are, here:</source>
        <translation>Els teus grups necessiten un Guesswork més nou, i aquest no en pot mostrar ni desar cap. Es conserven aquí:</translation>
    </message>
    <message>
        <source>Your classes could not be read just now. They stay as they are, here:</source>
        <translation>Ara no s’han pogut llegir els teus grups. Es conserven aquí:</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::TeachingController</name>
    <message>
        <source>This shows all the words, with those that were not found.</source>
        <translation>Es veuran totes les paraules, també les que no s’han trobat.</translation>
    </message>
    <message>
        <source>%1: hard words</source>
        <extracomment>The name of a new list. %1 is that of the old one.</extracomment>
        <translation>%1: paraules difícils</translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::WordsMenu</name>
    <message>
        <source>Guesswork’s own words</source>
        <translation>Les paraules de Guesswork</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Llengua de les paraules</translation>
    </message>
    <message>
        <source>My own words</source>
        <translation>Les meves paraules</translation>
    </message>
    <message>
        <source>Letters like %1 are one tile</source>
        <extracomment>%1 is a letter that is written with two characters, such as CS</extracomment>
        <translation>Les lletres com %1 ocupen una sola casella</translation>
    </message>
    <message>
        <source>Preview “%1”…</source>
        <translation>Previsualitza «%1»…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Actions</name>
    <message>
        <source>How to play</source>
        <translation>Com s’hi juga</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Partida nova</translation>
    </message>
    <message>
        <source>Back to my last game</source>
        <translation>Torna a l’última partida</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Show working</source>
        <translation>Explica-m’ho</translation>
    </message>
    <message>
        <source>Small letters: a b c</source>
        <translation>Minúscules: a b c</translation>
    </message>
    <message>
        <source>Always show the clue</source>
        <translation>Mostra sempre la pista</translation>
    </message>
    <message>
        <source>Confirm each row</source>
        <translation>Confirma cada fila</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A verb: show it full screen, to a class</extracomment>
        <translation>Projecta</translation>
    </message>
    <message>
        <source>Teacher’s window</source>
        <translation>Finestra del docent</translation>
    </message>
    <message>
        <source>Show this game’s code…</source>
        <translation>Mostra el codi de partida…</translation>
    </message>
    <message>
        <source>Enter a game code…</source>
        <translation>Escriu un codi de partida…</translation>
    </message>
    <message>
        <source>Weigh a guess…</source>
        <translation>Valora un intent…</translation>
    </message>
    <message>
        <source>Compare strategies…</source>
        <translation>Compara estratègies…</translation>
    </message>
    <message>
        <source>Play in teams…</source>
        <translation>Juga per equips…</translation>
    </message>
    <message>
        <source>Final scores…</source>
        <translation>Resultat final…</translation>
    </message>
    <message>
        <source>Bring the points back</source>
        <translation>Recupera els punts</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Grup nou…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Canvia el nom…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Fulls d’activitats…</translation>
    </message>
    <message>
        <source>Set homework…</source>
        <translation>Posa deures…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Còpia de seguretat…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaura…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Obre un fitxer…</translation>
    </message>
    <message>
        <source>Type or paste a list…</source>
        <translation>Escriu o enganxa una llista…</translation>
    </message>
    <message>
        <source>My lists…</source>
        <translation>Les meves llistes…</translation>
    </message>
    <message>
        <source>Keep this list</source>
        <translation>Desa aquesta llista</translation>
    </message>
    <message>
        <source>Statistics…</source>
        <translation>Estadístiques…</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>So</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Surt</translation>
    </message>
    <message>
        <source>Paste receipts</source>
        <translation>Enganxa comprovants</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::AnswerCard</name>
    <message>
        <source>Place %1</source>
        <translation>Lloc %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>I found your word!</source>
        <translation>He trobat la teva paraula!</translation>
    </message>
    <message>
        <source>You win! I could not find it.</source>
        <translation>Has guanyat! No l’he pogut trobar.</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Més curta</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Més llarga</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Torna a jugar</translation>
    </message>
    <message>
        <source>Does your word have the letter %1?</source>
        <translation>La paraula té la lletra %1?</translation>
    </message>
    <message>
        <source>No, it does not</source>
        <translation>No, no la té</translation>
    </message>
    <message>
        <source>Yes, right there</source>
        <translation>Sí, és aquí</translation>
    </message>
    <message>
        <source>Place %1: %2.</source>
        <translation>Lloc %1: %2. {1:?}</translation>
    </message>
    <message>
        <source>Place %1 is empty.</source>
        <translation>El lloc %1 és buit.</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Afegeix una paraula</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Cell</name>
    <message>
        <source>Place %1: %2</source>
        <translation>Lloc %1: %2</translation>
    </message>
    <message>
        <source>%1, repeated</source>
        <translation>%1, es repeteix</translation>
    </message>
    <message>
        <source>%1, crossed out</source>
        <translation>%1, ratllat</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>amagat</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>buit</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CertificateDialog</name>
    <message>
        <source>My certificate</source>
        <translation>El meu diploma</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EUA)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>El teu nom</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ClassroomPage</name>
    <message>
        <source>No class</source>
        <translation>Sense grup</translation>
    </message>
    <message>
        <source>Make a class, or play without one. Each class keeps its own games, words and teams.</source>
        <translation>Crea un grup, o juga sense. Cada grup conserva les seves partides, paraules i equips.</translation>
    </message>
    <message>
        <source>Choose the words, and play in teams if you like.</source>
        <translation>Tria les paraules i, si vols, juga per equips.</translation>
    </message>
    <message>
        <source>Start the lesson, and press “Present” to fill the screen.</source>
        <translation>Comença la classe i prem «Projecta» per omplir la pantalla.</translation>
    </message>
    <message>
        <source>Press “Back up…” now and then, and keep that file somewhere else.</source>
        <translation>Prem «Còpia de seguretat…» de tant en tant, i desa el fitxer en un altre lloc.</translation>
    </message>
    <message>
        <source>Keyboard: F5 presents, and in a lesson F6 opens a window that only you see.</source>
        <translation>Teclat: F5 projecta i, durant una classe, F6 obre una finestra només per a tu.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Grups</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Lesson with %1</source>
        <translation>Classe amb %1</translation>
    </message>
    <message>
        <source>%1, word %2 of %3</source>
        <extracomment>%1 is the name of a word list</extracomment>
        <translation>%1, paraula %2 de %3</translation>
    </message>
    <message>
        <source>Guesswork’s own words</source>
        <translation>Les paraules de Guesswork</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Paraules</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Comença la classe</translation>
    </message>
    <message>
        <source>No teams: the class plays together.</source>
        <translation>Sense equips: tot el grup juga junt.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Choose a class, and press “%1”.</source>
        <translation>Tria un grup i prem «%1».</translation>
    </message>
    <message>
        <source>Set homework, and paste the receipts that your pupils send. The marks are kept for you.</source>
        <translation>Posa deures i enganxa els comprovants que t’enviïn els alumnes. Les notes es desen soles.</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Alumnes…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CoachPanel</name>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>Point at a finished row to see what its marks mean.</source>
        <translation>Assenyala una fila acabada per veure què volen dir les marques.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Explicació</translation>
    </message>
    <message>
        <source>Suggest a guess</source>
        <translation>Proposa un intent</translation>
    </message>
    <message>
        <source>No code fits these marks.</source>
        <translation>Cap codi no encaixa amb aquestes marques.</translation>
    </message>
    <message>
        <source>Codes left: %L1</source>
        <translation>Codis possibles: %L1</translation>
    </message>
    <message>
        <source>Codes left after each answer</source>
        <translation>Codis que quedarien</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>La teva primera partida</translation>
    </message>
    <message>
        <source>What the marks mean</source>
        <translation>Què volen dir les marques</translation>
    </message>
    <message>
        <source>Show the codes</source>
        <translation>Mostra els codis</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Ajuda’m</translation>
    </message>
    <message>
        <source>Are my notes right so far?</source>
        <translation>Van bé les meves notes?</translation>
    </message>
    <message>
        <source>Close the hint</source>
        <translation>Tanca l’ajuda</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::CodesLeftTable</name>
    <message>
        <source>It was the secret.</source>
        <translation>Era el secret.</translation>
    </message>
    <message>
        <source>Codes left: usually %1, this time %L2.</source>
        <translation>Codis que queden: normalment %1, aquest cop %L2.</translation>
    </message>
    <message>
        <source>A better guess was %1.</source>
        <translation>Era millor %1.</translation>
    </message>
    <message>
        <source>This time</source>
        <extracomment>This and the next four are in a table, and must be very short</extracomment>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Sovint</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Codis que queden</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Millor</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>El teu</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Curtain</name>
    <message>
        <source>%1, look away!</source>
        <translation>%1, no miris!</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1, et toca!</translation>
    </message>
    <message>
        <source>%1 is going to enter a secret.</source>
        <translation>%1 posarà un secret.</translation>
    </message>
    <message>
        <source>%1 is going to enter a word.</source>
        <translation>%1 escriurà una paraula.</translation>
    </message>
    <message>
        <source>The secret is hidden. You can look now.</source>
        <translation>El secret està amagat. Ja pots mirar.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>No mira ningú</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ja hi soc</translation>
    </message>
    <message>
        <source>Press “%1” to go on.</source>
        <translation>Prem «%1» per continuar.</translation>
    </message>
    <message>
        <source>The secret is hidden</source>
        <translation>El secret està amagat</translation>
    </message>
    <message>
        <source>%1, once you hand over, you cannot change it.</source>
        <translation>%1, quan passis el torn ja no el podràs canviar.</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Passa el torn</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::DailyRow</name>
    <message>
        <source>Go on</source>
        <translation>Segueix</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrelles: %1 de 3</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Dialog</name>
    <message>
        <source>That name is taken.</source>
        <translation>Aquest nom ja existeix.</translation>
    </message>
    <message>
        <source>The class can see this screen</source>
        <translation>El grup pot veure aquesta pantalla</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>Mostra igualment</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ara no</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::DraftModel</name>
    <message>
        <source>Word</source>
        <translation>Paraula</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Why it is skipped</source>
        <translation>Per què s’omet</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EarlierSheetsDialog</name>
    <message>
        <source>Earlier sheets</source>
        <translation>Fulls anteriors</translation>
    </message>
    <message>
        <source>Forget this sheet…</source>
        <translation>Oblida aquest full…</translation>
    </message>
    <message>
        <source>The sheets that you print or save will be here.</source>
        <translation>Aquí hi haurà els fulls que imprimeixis o desis.</translation>
    </message>
    <message>
        <source>Forget this sheet?</source>
        <translation>Vols oblidar aquest full?</translation>
    </message>
    <message>
        <source>You will not be able to print it or its answer key from here.</source>
        <translation>Des d’aquí ja no en podràs imprimir ni el full ni les solucions.</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Oblida’l</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserva’l</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EndlessCard</name>
    <message>
        <source>More puzzles</source>
        <translation>Més enigmes</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <extracomment>How many puzzles. Keep it short.</extracomment>
        <translation>
            <numerusform>%n resolt</numerusform>
            <numerusform>%n resolts</numerusform>
        </translation>
    </message>
    <message>
        <source>One that suits me</source>
        <translation>Un a la meva mida</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EnterCodeDialog</name>
    <message>
        <source>Type the code first.</source>
        <translation>Primer escriu el codi.</translation>
    </message>
    <message>
        <source>No code has “%1” in it. Look at the code again.</source>
        <translation>Cap codi no té «%1». Torna a mirar el codi.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Guesswork.</source>
        <translation>Aquest codi necessita un Guesswork més nou.</translation>
    </message>
    <message>
        <source>That is not quite right. Check each character, and their order.</source>
        <translation>No és ben bé així. Comprova cada caràcter, i també l’ordre.</translation>
    </message>
    <message>
        <source>Enter a game code</source>
        <translation>Escriu un codi de partida</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Codi de partida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Everyone with the same code gets the same secret.</source>
        <translation>Amb el mateix codi, tothom té el mateix secret.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Paraula</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Pista (opcional)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imatge</translation>
    </message>
    <message>
        <source>A suggested picture. Click to add it.</source>
        <translation>Una imatge suggerida. Fes-hi clic per afegir-la.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Caselles</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EntriesView</name>
    <message>
        <source>This list has no room for more pictures.</source>
        <translation>En aquesta llista no hi caben més imatges.</translation>
    </message>
    <message>
        <source>Other files that were left out: %1.</source>
        <translation>Altres fitxers que s&apos;han omès: %1.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Gallows</name>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>Et queda %n vida</numerusform>
            <numerusform>Et queden %n vides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GamePage</name>
    <message>
        <source>Your turn, %1!</source>
        <translation>Torn de l’equip %1!</translation>
    </message>
    <message>
        <source>Enter the secret again</source>
        <translation>Torna a posar el secret</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Desfés una jugada</translation>
    </message>
    <message>
        <source>The trail</source>
        <translation>El camí</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GroupsChart</name>
    <message>
        <source>Codes left: %L1</source>
        <translation>Codis possibles: %L1</translation>
    </message>
    <message>
        <source>Codes left for each of the marks</source>
        <translation>Codis possibles segons les marques</translation>
    </message>
    <message numerus="yes">
        <source>%n more group(s), none larger</source>
        <translation>
            <numerusform>%n grup més, no més gran</numerusform>
            <numerusform>%n grups més, cap de més gran</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HangmanPage</name>
    <message>
        <source>All topics</source>
        <translation>Tots els temes</translation>
    </message>
    <message>
        <source>A word from %1</source>
        <translation>Paraula triada per: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Paraula següent</translation>
    </message>
    <message>
        <source>Press “Next word” when you are ready.</source>
        <translation>Prem «Paraula següent» quan vulguis.</translation>
    </message>
    <message>
        <source>That was the last word. You found %L1 of %L2.</source>
        <translation>Era l’última paraula. N’has trobat %L1 de %L2.</translation>
    </message>
    <message>
        <source>Change the word. %1</source>
        <translation>Canvia la paraula. %1</translation>
    </message>
    <message>
        <source>%1, look away! %2, type or click a word of six letters.</source>
        <translation>%1, no miris! %2, escriu o clica una paraula de sis lletres.</translation>
    </message>
    <message>
        <source>%1, look away! %2, type or click a word or a phrase.</source>
        <translation>%1, no miris! %2, escriu o clica una paraula o una frase.</translation>
    </message>
    <message>
        <source>Not all these words have six letters, so Classic rules apply. Click a letter.</source>
        <translation>No totes les paraules tenen sis lletres, així que es juga amb les regles clàssiques. Clica una lletra.</translation>
    </message>
    <message>
        <source>%1, your turn: click a letter that might be in the word.</source>
        <translation>%1, et toca: clica una lletra que pugui ser a la paraula.</translation>
    </message>
    <message>
        <source>Click a letter that might be in the word.</source>
        <translation>Clica una lletra que pugui ser a la paraula.</translation>
    </message>
    <message>
        <source>Classic, with more or fewer misses</source>
        <translation>Clàssic, amb més o menys errors</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message>
        <source>Click each place where my letter stands, then answer.</source>
        <translation>Clica tots els llocs on va la meva lletra i després respon.</translation>
    </message>
    <message numerus="yes">
        <source>Think of a word with %n letter(s).</source>
        <translation>
            <numerusform>Pensa una paraula que tingui %n lletra.</numerusform>
            <numerusform>Pensa una paraula que tingui %n lletres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>I will change my word to dodge your letters, but I never lie. Click a letter.</source>
        <translation>Canviaré de paraula per esquivar les teves lletres, però no dic mai mentides. Clica una lletra.</translation>
    </message>
    <message>
        <source>Word board</source>
        <translation>Tauler de paraules</translation>
    </message>
    <message>
        <source>Think of a word</source>
        <translation>Pensa una paraula</translation>
    </message>
    <message>
        <source>%1, think of a word</source>
        <translation>%1, pensa una paraula</translation>
    </message>
    <message>
        <source>Let the class guess</source>
        <translation>Passa el torn al grup</translation>
    </message>
    <message>
        <source>Hand over to %1</source>
        <translation>Passa el torn: %1</translation>
    </message>
    <message>
        <source>Type a word of six letters.</source>
        <translation>Escriu una paraula de sis lletres.</translation>
    </message>
    <message>
        <source>Type a word or a phrase.</source>
        <translation>Escriu una paraula o una frase.</translation>
    </message>
    <message>
        <source>Start this list again</source>
        <translation>Torna a començar la llista</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Paraules fàcils</translation>
    </message>
    <message>
        <source>Easy: %1</source>
        <extracomment>%1 is a topic, such as Animals</extracomment>
        <translation>Fàcil: %1</translation>
    </message>
    <message>
        <source>Easy words, with pictures</source>
        <translation>Paraules fàcils, amb dibuixos</translation>
    </message>
    <message>
        <source>Let the computer guess</source>
        <translation>Deixa que provi l’ordinador</translation>
    </message>
    <message>
        <source>My dictionary does not have this. Check the spelling, or use it anyway.</source>
        <translation>Això no és al meu diccionari. Mira si està ben escrit, o fes-ho servir igualment.</translation>
    </message>
    <message>
        <source>I cannot see your word. Press the blue button to play my letter.</source>
        <translation>No veig la teva paraula. Prem el botó blau per jugar la meva lletra.</translation>
    </message>
    <message>
        <source>See how it went</source>
        <translation>Mira com ha anat</translation>
    </message>
    <message>
        <source>Press the blue button.</source>
        <translation>Prem el botó blau.</translation>
    </message>
    <message>
        <source>No, it is not “%1”.</source>
        <translation>No, no és «%1».</translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation>Mostra la pista</translation>
    </message>
    <message>
        <source>Not in my dictionary</source>
        <translation>No és al meu diccionari</translation>
    </message>
    <message>
        <source>Take care: my dictionary does not have this word. Click a letter.</source>
        <translation>Compte: aquesta paraula no és al meu diccionari. Fes clic en una lletra.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HardWordsDialog</name>
    <message>
        <source>not found</source>
        <translation>no trobada</translation>
    </message>
    <message>
        <source>no misses</source>
        <translation>cap error</translation>
    </message>
    <message>
        <source>missed: %1</source>
        <translation>errors: %1</translation>
    </message>
    <message>
        <source>The words, hardest first</source>
        <translation>Les paraules, de més a menys difícil</translation>
    </message>
    <message>
        <source>Tick the words that need more practice.</source>
        <translation>Marca les paraules que cal practicar més.</translation>
    </message>
    <message>
        <source>Play them again</source>
        <translation>Torna-hi a jugar</translation>
    </message>
    <message>
        <source>Keep them as a list…</source>
        <translation>Desa-les com a llista…</translation>
    </message>
    <message>
        <source>Print them…</source>
        <translation>Imprimeix-les…</translation>
    </message>
    <message>
        <source>Whole list again</source>
        <translation>Repeteix la llista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Com s’hi juga</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entesos</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ImportDialog</name>
    <message>
        <source>Words from a file</source>
        <translation>Paraules d’un fitxer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Words to play</source>
        <translation>Paraules per jugar</translation>
    </message>
    <message>
        <source>Keep it in my lists</source>
        <translation>Desa-la a les meves llistes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Llengua</translation>
    </message>
    <message>
        <source>Words in</source>
        <translation>Paraules</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificació</translation>
    </message>
    <message>
        <source>Unicode, or as the file says</source>
        <translation>Unicode, o la que digui el fitxer</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Ciríl·lic</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>S’està llegint…</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Totes les cel·les</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) to play.</source>
        <translation>
            <numerusform>%Ln paraula per jugar.</numerusform>
            <numerusform>%Ln paraules per jugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Omeses: %L1.</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>La primera fila és una capçalera</translation>
    </message>
    <message>
        <source>Swap words and clues</source>
        <translation>Intercanvia paraules i pistes</translation>
    </message>
    <message>
        <source>Clues in</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>Sense pistes</translation>
    </message>
    <message>
        <source>Tick a word to play it, or double-click to mend it.</source>
        <translation>Marca una paraula per jugar-hi, o fes-hi doble clic per corregir-la.</translation>
    </message>
    <message>
        <source>Not every column is used.</source>
        <translation>No es fan servir totes les columnes.</translation>
    </message>
    <message>
        <source>This file has other sheets too.</source>
        <translation>El fitxer té més fulls.</translation>
    </message>
    <message>
        <source>Hidden rows are left out.</source>
        <translation>Les files amagades s&apos;ometen.</translation>
    </message>
    <message>
        <source>Hidden columns are left out.</source>
        <translation>Les columnes amagades s&apos;ometen.</translation>
    </message>
    <message>
        <source>Cells that show an error are left out.</source>
        <translation>Les cel·les que mostren un error s&apos;ometen.</translation>
    </message>
    <message>
        <source>Words end</source>
        <translation>Final de paraula</translation>
    </message>
    <message>
        <source>Other ways to read it…</source>
        <translation>Altres maneres de llegir-lo…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LandStrip</name>
    <message>
        <source>The lands of the trail</source>
        <translation>Els paisatges del camí</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LandView</name>
    <message>
        <source>My certificate…</source>
        <translation>El meu diploma…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LetterKey</name>
    <message>
        <source>Take back</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espai</translation>
    </message>
    <message>
        <source>%1, in the word</source>
        <translation>%1, és a la paraula</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, no és a la paraula</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::LetterKeys</name>
    <message>
        <source>Letters</source>
        <extracomment>What a screen reader calls the keys of the alphabet</extracomment>
        <translation>Lletres</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ListEditor</name>
    <message>
        <source>My own words</source>
        <translation>Les meves paraules</translation>
    </message>
    <message>
        <source>My list</source>
        <translation>La meva llista</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Paraules i pistes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Llengua</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Enganxa</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>Treu la paraula</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Keep and play</source>
        <translation>Desa i juga</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Desa</translation>
    </message>
    <message>
        <source>Type a word and press Enter, or paste a whole list, from a spreadsheet too.</source>
        <translation>Escriu una paraula i prem Retorn, o enganxa una llista sencera, també d’un full de càlcul.</translation>
    </message>
    <message>
        <source>Add at least one word that can be played.</source>
        <translation>Afegeix almenys una paraula amb què es pugui jugar.</translation>
    </message>
    <message>
        <source>Give up your changes?</source>
        <translation>Vols descartar els canvis?</translation>
    </message>
    <message>
        <source>They have not been kept.</source>
        <translation>No s’han desat.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Descarta’ls</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Continua editant</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>Afegeix una imatge…</translation>
    </message>
    <message>
        <source>Drop a picture on a word to make it the clue.</source>
        <translation>Arrossega una imatge fins a una paraula perquè en sigui la pista.</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Tria una imatge</translation>
    </message>
    <message numerus="yes">
        <source>Add %n suggested picture(s)</source>
        <translation>
            <numerusform>Afegeix %n imatge suggerida</numerusform>
            <numerusform>Afegeix %n imatges suggerides</numerusform>
        </translation>
    </message>
    <message>
        <source>If a coloured tile is really two letters, click it.</source>
        <translation>Si una casella de color conté en realitat dues lletres, fes-hi clic.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MainWindow</name>
    <message>
        <source>Leave Guesswork?</source>
        <translation>Vols sortir de Guesswork?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Surt</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkBookPanel</name>
    <message>
        <source>Click a mark to see how it was played.</source>
        <translation>Fes clic en una nota per veure com s’hi ha jugat.</translation>
    </message>
    <message>
        <source>When the receipts come, paste them or drop their files here.</source>
        <translation>Quan arribin els comprovants, enganxa’ls o deixa’n anar aquí els fitxers.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deures</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Obre…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporta…</translation>
    </message>
    <message>
        <source>Show the marks</source>
        <translation>Mostra les notes</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Set the homework, and send that one file to your pupils.</source>
        <translation>Posa els deures i envia aquest únic fitxer als alumnes.</translation>
    </message>
    <message>
        <source>Each pupil plays it, and sends you a short receipt.</source>
        <translation>Cada alumne hi juga i t’envia un comprovant curt.</translation>
    </message>
    <message>
        <source>Paste the receipts in, and they are marked for you.</source>
        <translation>Enganxa els comprovants, i es corregeixen sols.</translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <extracomment>After a question: so many other questions wait</extracomment>
        <translation>
            <numerusform>(%n més)</numerusform>
            <numerusform>(%n més)</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Algú altre</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for homework that was set elsewhere.</source>
        <translation>
            <numerusform>%n comprovant espera uns deures posats en un altre lloc.</numerusform>
            <numerusform>%n comprovants esperen uns deures posats en un altre lloc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open its file…</source>
        <translation>Obre’n el fitxer…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Més</translation>
    </message>
    <message>
        <source>Hardest in %1: %2</source>
        <extracomment>%1 is the title of homework</extracomment>
        <translation>El més difícil de %1: %2</translation>
    </message>
    <message>
        <source>Hardest for %1: %2</source>
        <translation>El més difícil per a %1: %2</translation>
    </message>
    <message>
        <source>Use in the lesson</source>
        <translation>Juga-hi a classe</translation>
    </message>
    <message>
        <source>Set again…</source>
        <translation>Torna-les a posar…</translation>
    </message>
    <message>
        <source>Remove these receipts</source>
        <translation>Elimina aquests comprovants</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>Un alumne nou</translation>
    </message>
    <message>
        <source>Remove the receipt</source>
        <translation>Elimina el comprovant</translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer.</source>
        <translation>
            <numerusform>%n comprovant espera la teva resposta.</numerusform>
            <numerusform>%n comprovants esperen la teva resposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the pupil</source>
        <translation>Tria l’alumne</translation>
    </message>
    <message>
        <source>Ask me later</source>
        <translation>Pregunta-m’ho més tard</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkKeys</name>
    <message>
        <source>Right place</source>
        <translation>Al seu lloc</translation>
    </message>
    <message>
        <source>Wrong place</source>
        <translation>Fora de lloc</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sense marca</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Esborra</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksDialog</name>
    <message>
        <source>Replay the game</source>
        <translation>Mira la partida</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mou a</translation>
    </message>
    <message>
        <source>Remove the receipt</source>
        <translation>Elimina el comprovant</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporta…</translation>
    </message>
    <message>
        <source>This homework</source>
        <translation>Aquests deures</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultats</translation>
    </message>
    <message>
        <source>%1, again</source>
        <extracomment>A pupil&apos;s second receipt. %1 is their name.</extracomment>
        <translation>%1, de nou</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumne</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encerts</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicis</translation>
    </message>
    <message>
        <source>Everyone has handed in.</source>
        <translation>Tothom els ha lliurat.</translation>
    </message>
    <message>
        <source>Not handed in (%1): %2</source>
        <translation>No els han lliurat (%1): %2</translation>
    </message>
    <message>
        <source>Receipts that wait for your answer: %1.</source>
        <translation>Comprovants que esperen la teva resposta: %1.</translation>
    </message>
    <message>
        <source>No receipt has come in yet.</source>
        <translation>Encara no ha arribat cap comprovant.</translation>
    </message>
    <message>
        <source>From “%1”, taken in on %2.</source>
        <extracomment>%2 is a date</extracomment>
        <translation>De «%1», rebut el %2.</translation>
    </message>
    <message>
        <source>Only a pupil’s first receipt counts.</source>
        <translation>Només compta el primer comprovant de cada alumne.</translation>
    </message>
    <message>
        <source>A new pupil</source>
        <translation>Un alumne nou</translation>
    </message>
    <message>
        <source>2×: two starts on that device, under any name.</source>
        <translation>2×: començats dos cops en aquell dispositiu, amb qualsevol nom.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksExample</name>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksLegend</name>
    <message>
        <source>Black mark: %1 White mark: %2 %3</source>
        <translation>Marca negra: %1 Marca blanca: %2 %3</translation>
    </message>
    <message>
        <source>No mark: not in the secret.</source>
        <translation>Sense marca: no és al secret.</translation>
    </message>
    <message>
        <source>It belongs somewhere else.</source>
        <translation>Va en un altre lloc.</translation>
    </message>
    <message>
        <source>It is in the right place.</source>
        <translation>És al seu lloc.</translation>
    </message>
    <message>
        <source>One of them is in a wrong place.</source>
        <translation>N’hi ha una fora de lloc.</translation>
    </message>
    <message>
        <source>One of them is in the right place.</source>
        <translation>N’hi ha una al seu lloc.</translation>
    </message>
    <message>
        <source>Fewer marks? The rest have no partner.</source>
        <translation>Menys marques? La resta no té parella.</translation>
    </message>
    <message>
        <source>Fewer marks? The rest are out.</source>
        <translation>Menys marques? La resta queda fora.</translation>
    </message>
    <message>
        <source>No mark: this one has no partner.</source>
        <translation>Sense marca: aquesta no té parella.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarksTable</name>
    <message>
        <source>Handed in</source>
        <translation>Lliurats</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Fins ara</translation>
    </message>
    <message>
        <source>not in</source>
        <extracomment>Short for: not handed in</extracomment>
        <translation>no lliurat</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>Under the title of homework: the most that a pupil can get</extracomment>
        <translation>de %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MatchControls</name>
    <message>
        <source>Give up</source>
        <translation>Em rendeixo</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <extracomment>%1 is such as &quot;5 points&quot;</extracomment>
        <translation>En joc: %1</translation>
    </message>
    <message>
        <source>That was no word</source>
        <translation>No era cap paraula</translation>
    </message>
    <message>
        <source>Press “Rematch” to play again.</source>
        <translation>Prem «Revenja» per tornar a jugar.</translation>
    </message>
    <message>
        <source>A new match…</source>
        <translation>Un duel nou…</translation>
    </message>
    <message>
        <source>Our names…</source>
        <translation>Els nostres noms…</translation>
    </message>
    <message>
        <source>Finish, and see who won</source>
        <translation>Acaba i mira qui ha guanyat</translation>
    </message>
    <message>
        <source>%1 resigns…</source>
        <extracomment>%1 is a player</extracomment>
        <translation>%1 abandona…</translation>
    </message>
    <message>
        <source>Give up this round?</source>
        <translation>Et vols rendir en aquesta ronda?</translation>
    </message>
    <message>
        <source>The guesser gets no points for it.</source>
        <translation>Qui endevina no hi guanya cap punt.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Vols abandonar?</translation>
    </message>
    <message>
        <source>%1 then wins the match.</source>
        <translation>Aleshores %1 guanya el duel.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandona</translation>
    </message>
    <message>
        <source>Do you both agree that it was no word?</source>
        <translation>Esteu d’acord que no era cap paraula?</translation>
    </message>
    <message>
        <source>%1 then scores as if they had found it with nothing to spare.</source>
        <translation>Aleshores %1 puntua com si l’hagués trobada sense cap cor de sobres.</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Hi estem d’acord</translation>
    </message>
    <message>
        <source>It was a word</source>
        <translation>Sí que ho era</translation>
    </message>
    <message>
        <source>Set up a match</source>
        <translation>Prepara un duel</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MatchDialog</name>
    <message>
        <source>Play a match</source>
        <translation>Juga un duel</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amic</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mitjà</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Tots tres</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Comença</translation>
    </message>
    <message>
        <source>Play against</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Extra tries</source>
        <translation>Intents de més</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Joc</translation>
    </message>
    <message>
        <source>Secrets each</source>
        <translation>Secrets per jugador</translation>
    </message>
    <message>
        <source>The players need different names.</source>
        <translation>Els jugadors han de tenir noms diferents.</translation>
    </message>
    <message>
        <source>As long as we like</source>
        <translation>Sense límit</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoBoard</name>
    <message>
        <source>Copy last row</source>
        <translation>Copia l’última fila</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Explicació</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Les meves notes</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoPage</name>
    <message>
        <source>Digit grid</source>
        <translation>Graella de xifres</translation>
    </message>
    <message>
        <source>Colour board</source>
        <translation>Tauler de colors</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>Hide as I type</source>
        <translation>Amaga el que escric</translation>
    </message>
    <message>
        <source>Press “Reveal” to see the secret.</source>
        <translation>Prem «Destapa» per veure el secret.</translation>
    </message>
    <message>
        <source>Press “Hand over”, and let %1 guess.</source>
        <translation>Prem «Passa el torn». %1, després et toca a tu!</translation>
    </message>
    <message>
        <source>%1, look away! %2, click the digits of your secret.</source>
        <translation>%1, no miris! %2, clica les xifres del teu secret.</translation>
    </message>
    <message>
        <source>%1, look away! %2, click the colours of your secret.</source>
        <translation>%1, no miris! %2, clica els colors del teu secret.</translation>
    </message>
    <message>
        <source>%1, your turn.</source>
        <translation>%1, et toca.</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Les meves regles…</translation>
    </message>
    <message>
        <source>Press “Hand over”, and I will start guessing.</source>
        <translation>Prem «Passa el torn» i començaré a endevinar.</translation>
    </message>
    <message>
        <source>Enter a secret for me to find. I will not peek.</source>
        <translation>Posa un secret perquè jo el trobi. No miraré.</translation>
    </message>
    <message>
        <source>Warn me if a guess cannot be right</source>
        <translation>Avisa’m si un intent no pot ser el secret</translation>
    </message>
    <message>
        <source>Press “Hand over”, and let the class guess.</source>
        <translation>Prem «Passa el torn» i deixa que el grup l’endevini.</translation>
    </message>
    <message>
        <source>Enter a secret for the class. Use the keyboard so that nobody sees it.</source>
        <translation>Posa un secret per al grup. Amb el teclat es veu menys que amb el ratolí.</translation>
    </message>
    <message>
        <source>The secret may have repeats.</source>
        <translation>Hi pot haver repeticions.</translation>
    </message>
    <message>
        <source>The secret has no repeats.</source>
        <translation>No hi ha repeticions.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MemoRival</name>
    <message>
        <source>I will start with %1.</source>
        <extracomment>%1 is a row of pegs or digits</extracomment>
        <translation>Començo amb %1.</translation>
    </message>
    <message>
        <source>I know! It is %1.</source>
        <translation>Ja ho sé! És %1.</translation>
    </message>
    <message>
        <source>Next I will try %1.</source>
        <translation>Ara provo %1.</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Visca!</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Aquesta era difícil!</translation>
    </message>
    <message>
        <source>Let us look at that row again.</source>
        <translation>Tornem a mirar aquesta fila.</translation>
    </message>
    <message>
        <source>Hmm, no code fits. Shall we check the marks?</source>
        <translation>Mmm, cap codi no encaixa. Repassem les marques?</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MonthCalendar</name>
    <message>
        <source>Calendar</source>
        <translation>Calendari</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes següent</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MyListsDialog</name>
    <message>
        <source>My lists</source>
        <translation>Les meves llistes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Llengua</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edita…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporta…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>New list…</source>
        <translation>Llista nova…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Obre un fitxer…</translation>
    </message>
    <message>
        <source>There are no lists yet. Make a new one, or open a file.</source>
        <translation>Encara no hi ha cap llista. Fes-ne una de nova o obre un fitxer.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NamesDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui juga?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NotesGrid</name>
    <message>
        <source>%1 in place %2</source>
        <translation>%1 al lloc %2</translation>
    </message>
    <message>
        <source>%1 in the secret</source>
        <translation>%1 al secret</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1: sí</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: no</translation>
    </message>
    <message>
        <source>My notes</source>
        <translation>Les meves notes</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>%1, with a red ring</source>
        <translation>%1, encerclat de vermell</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfés</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::NoticeBar</name>
    <message>
        <source>Got it</source>
        <translation>Entesos</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OccasionCard</name>
    <message>
        <source>You walked the whole trail!</source>
        <translation>Has fet tot el camí!</translation>
    </message>
    <message numerus="yes">
        <source>You cracked all %1 codes, and won %n star(s).</source>
        <translation>
            <numerusform>Has desxifrat els %1 codis i has guanyat %n estrella.</numerusform>
            <numerusform>Has desxifrat els %1 codis i has guanyat %n estrelles.</numerusform>
        </translation>
    </message>
    <message>
        <source>My certificate…</source>
        <translation>El meu diploma…</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Desa-ho</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Fes-ho servir</translation>
    </message>
    <message>
        <source>Solve it again</source>
        <translation>Torna’l a resoldre</translation>
    </message>
    <message>
        <source>Back to the trail</source>
        <translation>Torna al camí</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OpeningPage</name>
    <message>
        <source>Place %1</source>
        <translation>Lloc %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>The trail</source>
        <translation>El camí</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Try a puzzle</source>
        <translation>Prova un enigma</translation>
    </message>
    <message>
        <source>Back to the trail</source>
        <translation>Torna al camí</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Següent</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Molt bé!</translation>
    </message>
    <message>
        <source>Try again. %1</source>
        <translation>Torna-ho a provar. %1</translation>
    </message>
    <message>
        <source>Click your answer.</source>
        <translation>Clica la teva resposta.</translation>
    </message>
    <message>
        <source>Click your answer, here or on the board.</source>
        <translation>Clica la teva resposta, aquí o al tauler.</translation>
    </message>
    <message>
        <source>Pip asks a few small questions about a new idea.</source>
        <translation>Pip et fa unes preguntes petites sobre una idea nova.</translation>
    </message>
    <message>
        <source>Click your answer. A wrong one costs nothing, and Pip shows you why.</source>
        <translation>Clica la teva resposta. Si t’equivoques no perds res, i Pip t’ensenya per què.</translation>
    </message>
    <message>
        <source>Keyboard: type a peg’s letter or an answer’s number. Enter goes on.</source>
        <translation>Teclat: escriu la lletra d’una fitxa o el número d’una resposta. Retorn continua.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OpeningStage</name>
    <message>
        <source>Let’s try: %1.</source>
        <translation>Provem: %1.</translation>
    </message>
    <message>
        <source>My secret: %1.</source>
        <translation>El meu secret: %1.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OverviewPage</name>
    <message>
        <source>Each circle on the trail is a puzzle. Pip waits at your next one, but you may play any.</source>
        <translation>Cada cercle del camí és un enigma. Pip t’espera al que et toca, però pots jugar al que vulguis.</translation>
    </message>
    <message>
        <source>A land teaches one new idea. Click its signpost, and Pip shows you how.</source>
        <translation>Cada paisatge ensenya una idea nova. Fes clic al cartell i Pip t’ensenya com es fa.</translation>
    </message>
    <message>
        <source>The last puzzle of a land opens its chest. What is inside is yours to keep.</source>
        <translation>L’últim enigma de cada paisatge obre el cofre. El que hi ha a dins és teu per sempre.</translation>
    </message>
    <message>
        <source>The small pictures lead to the other lands.</source>
        <translation>Els dibuixos petits porten als altres paisatges.</translation>
    </message>
    <message>
        <source>Keyboard: Enter plays the next puzzle. The left and right arrows go from land to land, and Home goes to Pip.</source>
        <translation>Teclat: Retorn obre l’enigma següent. Les fletxes esquerra i dreta canvien de paisatge, i Inici porta fins a Pip.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Page</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Deixa de projectar</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PagePreview</name>
    <message>
        <source>Previous page</source>
        <translation>Pàgina anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Pàgina següent</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Previsualització</translation>
    </message>
    <message>
        <source>Shrink</source>
        <extracomment>A button that shows a page whole again, after &quot;Enlarge&quot;</extracomment>
        <translation>Redueix</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Amplia</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureDialog</name>
    <message>
        <source>Choose a picture</source>
        <translation>Tria una imatge</translation>
    </message>
    <message>
        <source>No built-in picture has that name. Try another word, or use a file of your own.</source>
        <translation>Cap imatge inclosa no té aquest nom. Prova una altra paraula o fes servir un fitxer teu.</translation>
    </message>
    <message>
        <source>Use this picture</source>
        <translation>Fes servir aquesta imatge</translation>
    </message>
    <message>
        <source>Built-in pictures</source>
        <translation>Imatges incloses</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Cerca pel nom</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fitxer…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureFiles</name>
    <message>
        <source>Pictures</source>
        <translation>Imatges</translation>
    </message>
    <message>
        <source>“%1” is too large. The most megapixels that a picture may have is %2.</source>
        <translation>«%1» és massa gran. Màxim de megapíxels d&apos;una imatge: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be read. Use a PNG, JPEG or WebP file.</source>
        <translation>«%1» no és una imatge que es pugui llegir. Fes servir un fitxer PNG, JPEG o WebP.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PictureView</name>
    <message>
        <source>Picture clue</source>
        <translation>Pista amb dibuix</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Pressable</name>
    <message>
        <source>Opens a menu</source>
        <translation>Obre un menú</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PupilsDialog</name>
    <message>
        <source>Pupils: %1</source>
        <extracomment>%1 is the name of a class</extracomment>
        <translation>Alumnes: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Canvia el nom…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Suprimeix…</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Afegeix-los</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fet</translation>
    </message>
    <message>
        <source>Type or paste names, one on each line</source>
        <translation>Escriu o enganxa els noms, un per línia</translation>
    </message>
    <message>
        <source>In the class</source>
        <translation>Al grup</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumne</numerusform>
            <numerusform>%n alumnes</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more than %1 names, so none was added.</source>
        <translation>Són més de %1 noms, i no se n’ha afegit cap.</translation>
    </message>
    <message>
        <source>The pupil’s name</source>
        <translation>Nom de l’alumne</translation>
    </message>
    <message>
        <source>Receipts under the old name will still find them.</source>
        <translation>Els comprovants amb el nom antic se li continuaran assignant.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>D’acord</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Vols suprimir %1?</translation>
    </message>
    <message>
        <source>Their name, marks and games are deleted for good, from Guesswork’s daily copies too. Backups that you have made still hold them.</source>
        <translation>Se’n suprimeixen per sempre el nom, les notes i les partides, també de les còpies diàries del Guesswork. Les còpies de seguretat que hagis fet encara els contenen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suprimeix</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>No el suprimeixis</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>S’està suprimint…</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>S’ha suprimit «%1».</translation>
    </message>
    <message>
        <source>Give up the names that you typed?</source>
        <translation>Vols descartar els noms que has escrit?</translation>
    </message>
    <message>
        <source>They have not been added.</source>
        <translation>No s’han afegit.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Descarta’ls</translation>
    </message>
    <message>
        <source>Go on typing</source>
        <translation>Continua escrivint</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PuzzlePage</name>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>Pots respondre %n vegada més.</numerusform>
            <numerusform>Pots respondre %n vegades més.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Enigma següent</translation>
    </message>
    <message>
        <source>Press “Check” when you are sure.</source>
        <translation>Prem «Comprova» quan ho tinguis clar.</translation>
    </message>
    <message>
        <source>In a puzzle, the guesses have been made for you. Their marks leave only one secret.</source>
        <translation>En un enigma, els intents ja estan fets. Les seves marques només deixen un secret possible.</translation>
    </message>
    <message>
        <source>Work it out in your notes. Click a box once for a cross, and again for a tick.</source>
        <translation>Dedueix-lo a les notes. Fes clic en una casella per ratllar-la, i torna-hi per posar-hi un vist.</translation>
    </message>
    <message>
        <source>Put your answer in the last row, and press “Check”.</source>
        <translation>Posa la resposta a l’última fila i prem «Comprova».</translation>
    </message>
    <message>
        <source>You get three stars if you are right first time, with no hint.</source>
        <translation>Tindràs tres estrelles si encertes a la primera i sense ajuda.</translation>
    </message>
    <message>
        <source>To the chest!</source>
        <translation>Anem al cofre!</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>Prem «%1» quan vulguis.</translation>
    </message>
    <message>
        <source>Not yet: row %1 would have other marks. Change your answer.</source>
        <translation>Encara no: la fila %1 tindria unes altres marques. Canvia la resposta.</translation>
    </message>
    <message>
        <source>Put the secret in the last row.</source>
        <translation>Posa el secret a l’última fila.</translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>Pots respondre %n vegada.</numerusform>
            <numerusform>Pots respondre %n vegades.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReceiptDialog</name>
    <message>
        <source>Finished! You found %1 of %2.</source>
        <translation>Fet! N’has encertat %1 de %2.</translation>
    </message>
    <message>
        <source>Press “Copy”, and paste it into a message. Or save it, and send the file.</source>
        <translation>Prem «Copia» i enganxa’l en un missatge. O desa’l i envia el fitxer.</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Comprovant</translation>
    </message>
    <message>
        <source>This is your receipt. Send it to your teacher.</source>
        <translation>Aquest és el teu comprovant. Envia’l al teu mestre o mestra.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Copiat. Ara enganxa’l en un missatge per al teu mestre o mestra.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Desa…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReplayDialog</name>
    <message>
        <source>Back</source>
        <translation>Enrere</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada següent</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Errors: %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReportMeter</name>
    <message>
        <source>Skill</source>
        <translation>Traça</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <extracomment>Such as &quot;Luck: 7 of 10.&quot;</extracomment>
        <translation>%1: %2 de %3.</translation>
    </message>
    <message>
        <source>How many of your guesses made sense.</source>
        <translation>Quants dels teus intents tenien sentit.</translation>
    </message>
    <message>
        <source>How much the marks helped you. 5 is usual.</source>
        <translation>Quant t’han ajudat les marques. El normal és 5.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ReportPanel</name>
    <message>
        <source>Copied</source>
        <translation>Copiat</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>El final de la partida</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia-ho</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowButtons</name>
    <message>
        <source>Hand over</source>
        <translation>Passa el torn</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprova</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Destapa</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowStrip</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Pretend</source>
        <extracomment>The row that shows a secret which is only supposed</extracomment>
        <translation>Imaginat</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RowsPanel</name>
    <message>
        <source>Right place</source>
        <translation>Al seu lloc</translation>
    </message>
    <message>
        <source>Wrong place</source>
        <translation>Fora de lloc</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>What a screen reader calls the secret and the guesses under it</extracomment>
        <translation>Files</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Les meves regles</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>No permeses</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permeses</translation>
    </message>
    <message>
        <source>One for each place</source>
        <translation>Una per a cada lloc</translation>
    </message>
    <message>
        <source>How many, not which</source>
        <translation>Només el total</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Too few to fill every place. Choose more, or allow repeats.</source>
        <translation>No n’hi ha prou per omplir tots els llocs. Tria’n més o permet repeticions.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Llocs</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intents</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticions</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Scoreboard</name>
    <message>
        <source>Score: %1 has %2, %3 has %4</source>
        <translation>Punts: %1 en té %2, %3 en té %4</translation>
    </message>
    <message>
        <source>Change the names</source>
        <translation>Canvia els noms</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SettingDialog</name>
    <message>
        <source>Set homework</source>
        <translation>Posa deures</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Desa el fitxer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deures</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Paraules</translation>
    </message>
    <message>
        <source>Words of “%1”</source>
        <translation>Paraules de «%1»</translation>
    </message>
    <message>
        <source>Memo secrets</source>
        <translation>Secrets de Memo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmes</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Títol</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Ajudes</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Activitat</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantitat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivell</translation>
    </message>
    <message>
        <source>Pick others</source>
        <translation>Tria’n d’altres</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(imatge)</translation>
    </message>
    <message>
        <source>Line %1 is not a secret under these rules.</source>
        <translation>La línia %1 no és un secret vàlid amb aquestes regles.</translation>
    </message>
    <message>
        <source>Choose from %1 to %2. Now there are %3.</source>
        <translation>Tria’n entre %1 i %2. Ara n’hi ha %3.</translation>
    </message>
    <message>
        <source>Each line is a secret. You can type your own.</source>
        <translation>Cada línia és un secret. Hi pots escriure els teus.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzles are made when you save. A pupil has %n answer(s) for each.</source>
        <translation>
            <numerusform>Els enigmes es creen en desar. L’alumne té %n resposta per a cadascun.</numerusform>
            <numerusform>Els enigmes es creen en desar. L’alumne té %n respostes per a cadascun.</numerusform>
        </translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Amb ajudes</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>Sense ajudes</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Forca</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Capitals: A B C</source>
        <translation>Majúscules: A B C</translation>
    </message>
    <message>
        <source>Small: a b c</source>
        <translation>Minúscules: a b c</translation>
    </message>
    <message>
        <source>A web page, for any device</source>
        <translation>Una pàgina web, per a tot arreu</translation>
    </message>
    <message>
        <source>A SCORM package, for Moodle</source>
        <translation>Un paquet SCORM, per al Moodle</translation>
    </message>
    <message>
        <source>A file for Guesswork alone</source>
        <translation>Un fitxer només per al Guesswork</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibuix</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lletres</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Grup</translation>
    </message>
    <message>
        <source>Words ticked: %1. Rules: %2. For other words or rules, choose them in the class’s lesson first.</source>
        <translation>Paraules marcades: %1. Regles: %2. Si vols altres paraules o regles, tria-les abans a la classe del grup.</translation>
    </message>
    <message>
        <source>Give up your changes?</source>
        <translation>Vols descartar els canvis?</translation>
    </message>
    <message>
        <source>They have not been kept.</source>
        <translation>No s’han desat.</translation>
    </message>
    <message>
        <source>Give them up</source>
        <translation>Descarta’ls</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Continua editant</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SheetDialog</name>
    <message>
        <source>Print…</source>
        <translation>Imprimeix…</translation>
    </message>
    <message>
        <source>Print the key…</source>
        <extracomment>A button that prints the answer key</extracomment>
        <translation>Imprimeix les solucions…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Desa com a PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Making the sheet…</source>
        <translation>S’està creant el full…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ShowCodeDialog</name>
    <message>
        <source>Game code</source>
        <translation>Codi de partida</translation>
    </message>
    <message>
        <source>This word has no code, since it has letters from outside its language’s alphabet.</source>
        <translation>Aquesta paraula no té codi, perquè té lletres que no són de l’alfabet de la seva llengua.</translation>
    </message>
    <message>
        <source>To play the same game on another computer, open the menu there and choose “Enter a game code”.</source>
        <translation>Per jugar la mateixa partida en un altre ordinador, obre-hi el menú i tria «Escriu un codi de partida».</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Signpost</name>
    <message>
        <source>%1. Pip shows you how</source>
        <translation>%1. Pip t’ensenya com es fa</translation>
    </message>
    <message>
        <source>Pip shows you how</source>
        <translation>Pip t’ensenya com es fa</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Stars</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Estrelles: %1 de 3</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelles</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StatisticsDialog</name>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadístiques</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Posa a zero…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be read. The file may be damaged, or from a newer Guesswork.</source>
        <translation>
            <numerusform>No s’ha pogut llegir %n resultat. Potser el fitxer està malmès o és d’un Guesswork més nou.</numerusform>
            <numerusform>No s’han pogut llegir %n resultats. Potser el fitxer està malmès o és d’un Guesswork més nou.</numerusform>
        </translation>
    </message>
    <message>
        <source>The results could not be read: %1</source>
        <translation>No s’han pogut llegir els resultats: %1</translation>
    </message>
    <message>
        <source>The statistics could not be reset: %1</source>
        <translation>No s’han pogut posar a zero les estadístiques: %1</translation>
    </message>
    <message>
        <source>Reset the statistics?</source>
        <translation>Vols posar a zero les estadístiques?</translation>
    </message>
    <message>
        <source>Counting starts again from zero, for all games and all rules.</source>
        <translation>Es tornarà a comptar des de zero, per a tots els jocs i totes les regles.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Posa a zero</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conserva-les</translation>
    </message>
    <message>
        <source>Only games under “Me” count. Leaving a game counts as losing it. With a hint, a clue or the working, a game goes under “With hints”.</source>
        <translation>Només compten les partides de «Jo». Deixar una partida compta com a perdre-la. Amb una ajuda, una pista o l’explicació, la partida va a «Amb ajuda».</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StrategiesDialog</name>
    <message>
        <source>Save picture…</source>
        <translation>Desa la imatge…</translation>
    </message>
    <message>
        <source>Save numbers…</source>
        <translation>Desa les dades…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel·la</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>S’ha desat.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionat</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2</source>
        <translation>No s’ha pogut desar «%1»: %2</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SummaryDialog</name>
    <message>
        <source>Final scores</source>
        <translation>Resultat final</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua jugant</translation>
    </message>
    <message>
        <source>Start again from 0</source>
        <translation>Comença des de 0</translation>
    </message>
    <message>
        <source>End the team game</source>
        <translation>Acaba el joc per equips</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TallyCard</name>
    <message>
        <source>By myself</source>
        <translation>Sense ajuda</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Amb ajuda</translation>
    </message>
    <message>
        <source>Your first win will start a chart here.</source>
        <translation>Amb la primera victòria, aquí sortirà un gràfic.</translation>
    </message>
    <message>
        <source>No games yet. Finish one without hints, and it will show here.</source>
        <translation>Encara no hi ha partides. Acaba’n una sense ajuda i sortirà aquí.</translation>
    </message>
    <message>
        <source>No games yet. Those that you finish with a hint will show here.</source>
        <translation>Encara no hi ha partides. Aquí sortiran les que acabis amb ajuda.</translation>
    </message>
    <message>
        <source>Games won: %1 of %2. Wins in a row: %3. Most in a row: %4.</source>
        <translation>Victòries: %1 de %2. Victòries seguides: %3. Millor ratxa: %4.</translation>
    </message>
    <message numerus="yes">
        <source>Wins with %n letter(s): %1.</source>
        <translation>
            <numerusform>Victòries amb %n lletra: %1.</numerusform>
            <numerusform>Victòries amb %n lletres: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s): %1.</source>
        <translation>
            <numerusform>Victòries en %n intent: %1.</numerusform>
            <numerusform>Victòries en %n intents: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>&quot;7 of 9&quot;: games won, of games played</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victòries</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>A short caption under a number: the present winning streak</extracomment>
        <translation>Ratxa actual</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A short caption under a number: the longest winning streak</extracomment>
        <translation>Millor ratxa</translation>
    </message>
    <message>
        <source>Letters I needed to win</source>
        <extracomment>Under a bar chart, naming the numbers below its bars</extracomment>
        <translation>Lletres que he necessitat</translation>
    </message>
    <message>
        <source>Tries I needed to win</source>
        <translation>Intents que he necessitat</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeacherWindow</name>
    <message>
        <source>This window is on the same screen as the board. The class may see the secret.</source>
        <translation>Aquesta finestra és a la mateixa pantalla que el tauler. El grup pot veure el secret.</translation>
    </message>
    <message>
        <source>This may be the projector’s screen. The class may see the secret.</source>
        <translation>Potser aquesta és la pantalla del projector. El grup pot veure el secret.</translation>
    </message>
    <message>
        <source>The secret is hidden.</source>
        <translation>El secret està amagat.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Next word: %1</source>
        <translation>Paraula següent: %1</translation>
    </message>
    <message>
        <source>Teacher’s window</source>
        <translation>Finestra del docent</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Show anyway</source>
        <translation>Mostra igualment</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Amaga</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Desfés una jugada</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Leaves this secret and goes on to the next</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Destapa</translation>
    </message>
    <message>
        <source>It has not been entered yet.</source>
        <translation>Encara no s’ha posat.</translation>
    </message>
    <message>
        <source>Only the player knows it.</source>
        <translation>Només el sap qui juga.</translation>
    </message>
    <message>
        <source>A slippery word is not fixed until the end.</source>
        <translation>Una paraula esmunyedissa no es decideix fins al final.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeamBoard</name>
    <message>
        <source>Gives this team the turn</source>
        <translation>Dona el torn a aquest equip</translation>
    </message>
    <message>
        <source>Pause the timer</source>
        <translation>Atura el rellotge</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Engega el rellotge</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Resultat final</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equips</translation>
    </message>
    <message>
        <source>Give or take a point</source>
        <translation>Dona o treu un punt</translation>
    </message>
    <message>
        <source>Whole word</source>
        <extracomment>A button with which a team guesses the whole word. Keep it short.</extracomment>
        <translation>Mot sencer</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TeamsDialog</name>
    <message>
        <source>No timer</source>
        <translation>Sense límit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>Seconds, as a unit&apos;s symbol</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Play in teams</source>
        <translation>Juga per equips</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juga</translation>
    </message>
    <message>
        <source>Name of team %1</source>
        <translation>Nom de l’equip %1</translation>
    </message>
    <message>
        <source>How many teams?</source>
        <translation>Quants equips?</translation>
    </message>
    <message>
        <source>Time for each turn</source>
        <translation>Temps per torn</translation>
    </message>
    <message>
        <source>A team with a new name starts from 0.</source>
        <translation>Un equip amb un nom nou comença de 0.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TodayPanel</name>
    <message>
        <source>Copied</source>
        <translation>Copiat</translation>
    </message>
    <message>
        <source>Games of the day</source>
        <translation>Jocs del dia</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia-ho</translation>
    </message>
    <message>
        <source>An easy day</source>
        <extracomment>This and the next two are how hard the games of a day are</extracomment>
        <translation>Un dia fàcil</translation>
    </message>
    <message>
        <source>A medium day</source>
        <translation>Un dia mitjà</translation>
    </message>
    <message>
        <source>A hard day</source>
        <translation>Un dia difícil</translation>
    </message>
    <message>
        <source>Just for fun: no streak</source>
        <translation>No compta per a la ratxa</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Encara cap ratxa</translation>
    </message>
    <message>
        <source>Best: %L1</source>
        <extracomment>The most days in a row</extracomment>
        <translation>Rècord: %L1</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>Torna a avui</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendari</translation>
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
        <translation>Classe</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Surt de la classe</translation>
    </message>
    <message>
        <source>Leave the homework</source>
        <translation>Surt dels deures</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deures</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Trail</name>
    <message>
        <source>The trail</source>
        <translation>El camí</translation>
    </message>
    <message>
        <source>Write your name on your certificate, and print it.</source>
        <translation>Escriu el teu nom al diploma i imprimeix-lo.</translation>
    </message>
    <message>
        <source>You can open this chest again whenever you like.</source>
        <translation>Pots tornar a obrir aquest cofre quan vulguis.</translation>
    </message>
    <message>
        <source>You have walked the whole trail! Play any puzzle again, or try a new one.</source>
        <translation>Has fet tot el camí! Repeteix l’enigma que vulguis o prova’n un de nou.</translation>
    </message>
    <message>
        <source>You may play any of these. Pip is waiting in land %1.</source>
        <translation>Pots jugar al que vulguis. Pip t’espera al paisatge %1.</translation>
    </message>
    <message>
        <source>Next: %1. Click the chest.</source>
        <translation>Ara toca: %1. Fes clic al cofre.</translation>
    </message>
    <message>
        <source>Next: %1. Click its blue circle.</source>
        <translation>Ara toca: %1. Fes clic al cercle blau.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Tray</name>
    <message>
        <source>Take back</source>
        <translation>Esborra</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Xifres</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colors</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WeighingDialog</name>
    <message>
        <source>Weigh a guess</source>
        <translation>Valora un intent</translation>
    </message>
    <message>
        <source>Play our guess</source>
        <translation>Juga el nostre intent</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tanca</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>Guesses to go, on average: %1</source>
        <translation>Intents que falten, de mitjana: %1. {1?}</translation>
    </message>
    <message>
        <source>The best guess:</source>
        <translation>El millor intent:</translation>
    </message>
    <message>
        <source>The computer’s guess:</source>
        <translation>L’intent de l’ordinador:</translation>
    </message>
    <message>
        <source>Our guess:</source>
        <translation>El nostre intent:</translation>
    </message>
    <message>
        <source>Nothing may be in it twice.</source>
        <translation>No s’hi pot repetir res.</translation>
    </message>
    <message>
        <source>Click or type a guess.</source>
        <translation>Clica o escriu un intent.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WhoPlays</name>
    <message>
        <source>Who plays</source>
        <translation>Qui juga</translation>
    </message>
    <message>
        <source>Me</source>
        <extracomment>This and the next two say who plays. Keep them short.</extracomment>
        <translation>Jo</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>En parella</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinador</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WholeWordDialog</name>
    <message>
        <source>%1, spell the word</source>
        <translation>%1, lletregeu la paraula</translation>
    </message>
    <message>
        <source>A wrong word costs the turn.</source>
        <translation>Si falleu, perdeu el torn.</translation>
    </message>
    <message>
        <source>Try this word</source>
        <translation>Prova aquesta paraula</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WinnerPanel</name>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revenja</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1 ha abandonat.</translation>
    </message>
    <message>
        <source>A new match…</source>
        <translation>Un duel nou…</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordCard</name>
    <message>
        <source>Perfect! Not a single miss.</source>
        <translation>Perfecte! Ni un sol error.</translation>
    </message>
    <message>
        <source>Well done! You found the word.</source>
        <translation>Molt bé! Has trobat la paraula.</translation>
    </message>
    <message>
        <source>Good try! This was the word.</source>
        <translation>Llàstima! La paraula era aquesta.</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Errors: %1</translation>
    </message>
    <message>
        <source>Hear it</source>
        <extracomment>A button that reads the word aloud</extracomment>
        <translation>Escolta-la</translation>
    </message>
    <message>
        <source>I try %1</source>
        <translation>Provo: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Estic pensant…</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Visca!</translation>
    </message>
    <message>
        <source>That was a tricky one!</source>
        <translation>Aquesta era difícil!</translation>
    </message>
    <message>
        <source>Does it have the letter %1?</source>
        <translation>Hi ha la lletra %1?</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordChecklist</name>
    <message>
        <source>Words</source>
        <translation>Paraules</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordEntry</name>
    <message>
        <source>Secret word</source>
        <translation>Paraula secreta</translation>
    </message>
    <message>
        <source>A clue, if you like</source>
        <translation>Una pista, si vols</translation>
    </message>
    <message>
        <source>Hide as I type</source>
        <translation>Amaga el que escric</translation>
    </message>
    <message>
        <source>Play it by Classic rules</source>
        <translation>Juga amb les regles clàssiques</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lletra</numerusform>
            <numerusform>%n lletres</numerusform>
        </translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Fes-la servir igualment</translation>
    </message>
    <message>
        <source>Type it again</source>
        <translation>Torna-la a escriure</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordPicker</name>
    <message>
        <source>Choose the words</source>
        <translation>Tria les paraules</translation>
    </message>
    <message>
        <source>Use these words</source>
        <translation>Fes servir aquestes</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Cerca una paraula</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marca-les totes</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Desmarca-les</translation>
    </message>
    <message>
        <source>Words ticked: %L1.</source>
        <translation>Paraules marcades: %L1.</translation>
    </message>
    <message>
        <source>A sheet has at most %L1.</source>
        <translation>Un full en pot tenir com a màxim %L1.</translation>
    </message>
    <message>
        <source>The list goes on. Type above to find other words.</source>
        <translation>La llista continua. Escriu a dalt per trobar altres paraules.</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordTiles</name>
    <message>
        <source>space</source>
        <translation>espai</translation>
    </message>
    <message>
        <source>The word: %1</source>
        <translation>La paraula: %1</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorkingCharts</name>
    <message>
        <source>Codes left</source>
        <translation>Codis possibles</translation>
    </message>
    <message>
        <source>Chance in each place</source>
        <translation>Probabilitat a cada lloc</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorkingPanel</name>
    <message>
        <source>Working</source>
        <translation>Explicació</translation>
    </message>
    <message>
        <source>Row %1: %2 in the secret, %3 not in it.</source>
        <translation>Fila %1: %2 al secret, %3 fora del secret.</translation>
    </message>
    <message>
        <source>In the secret</source>
        <translation>Al secret</translation>
    </message>
    <message>
        <source>Not in it</source>
        <translation>No hi és</translation>
    </message>
    <message>
        <source>Digit by digit</source>
        <translation>Xifra per xifra</translation>
    </message>
    <message>
        <source>Right place</source>
        <translation>Al seu lloc</translation>
    </message>
    <message>
        <source>Where it belongs</source>
        <translation>On ha d’anar</translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Fulls d’activitats</translation>
    </message>
    <message>
        <source>Code puzzles</source>
        <translation>Enigmes de codis</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Forca</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EUA)</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regles</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantitat</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivell</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibuix</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message numerus="yes">
        <source>A word of six letters, %n miss(es)</source>
        <translation>
            <numerusform>Paraula de sis lletres, %n error</numerusform>
            <numerusform>Paraula de sis lletres, %n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any word, %n miss(es)</source>
        <translation>
            <numerusform>Qualsevol paraula, %n error</numerusform>
            <numerusform>Qualsevol paraula, %n errors</numerusform>
        </translation>
    </message>
    <message>
        <source>Any word of “%1”</source>
        <translation>Qualsevol paraula de «%1»</translation>
    </message>
    <message>
        <source>Words of six letters</source>
        <translation>Paraules de sis lletres</translation>
    </message>
    <message>
        <source>Words of any length</source>
        <translation>Paraules de qualsevol llargada</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Torna a barrejar</translation>
    </message>
    <message>
        <source>New puzzles</source>
        <translation>Enigmes nous</translation>
    </message>
    <message>
        <source>Capitals: A B C</source>
        <translation>Majúscules: A B C</translation>
    </message>
    <message>
        <source>Small: a b c</source>
        <translation>Minúscules: a b c</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lletres</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Paraules</translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Anagrams</source>
        <translation>Anagrames</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Sopa de lletres</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Activitat</translation>
    </message>
    <message>
        <source>By itself</source>
        <extracomment>Where the answer key goes: into a file and a print job of its own, or after the pupil&apos;s pages</extracomment>
        <translation>A part</translation>
    </message>
    <message>
        <source>After the sheet</source>
        <translation>Després del full</translation>
    </message>
    <message>
        <source>Choose the words…</source>
        <translation>Tria les paraules…</translation>
    </message>
    <message>
        <source>Earlier sheets…</source>
        <translation>Fulls anteriors…</translation>
    </message>
    <message>
        <source>Blank boards</source>
        <translation>Taulers buits</translation>
    </message>
    <message>
        <source>With a word bank</source>
        <translation>Amb les paraules</translation>
    </message>
</context>
</TS>
