<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BookEdits</name>
    <message numerus="yes">
        <source>%n pupil(s) added.</source>
        <translation>
            <numerusform>%n pupil added.</numerusform>
            <numerusform>%n pupils added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BookText</name>
    <message numerus="yes">
        <source>It had been started %n time(s) on that device.</source>
        <translation>
            <numerusform>It had been started %n time on that device.</numerusform>
            <numerusform>It had been started %n times on that device.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>I found it in %n try(s).</source>
        <translation>
            <numerusform>I found it in %n try.</numerusform>
            <numerusform>I found it in %n tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sorts %L2 codes into %n group(s).</source>
        <extracomment>%1 is a guess. Keep it short: both sentences share three lines of 32 characters.</extracomment>
        <translation>
            <numerusform>%1 sorts %L2 codes into %n group.</numerusform>
            <numerusform>%1 sorts %L2 codes into %n groups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Delivery</name>
    <message numerus="yes">
        <source>%n receipt(s) marked.</source>
        <translation>
            <numerusform>%n receipt marked.</numerusform>
            <numerusform>%n receipts marked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) were in the book already.</source>
        <translation>
            <numerusform>%n receipt was in the book already.</numerusform>
            <numerusform>%n receipts were in the book already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) are kept until their homework is here.</source>
        <translation>
            <numerusform>%n receipt is kept until its homework is here.</numerusform>
            <numerusform>%n receipts are kept until their homework is here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileCommand</name>
    <message numerus="yes">
        <source>The homework has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>The homework has only %n word, since there are no more.</numerusform>
            <numerusform>The homework has only %n words, since there are no more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanReport</name>
    <message numerus="yes">
        <source>You lost %n heart(s).</source>
        <translation>
            <numerusform>You lost %n heart.</numerusform>
            <numerusform>You lost %n hearts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n heart(s) for another star.</source>
        <translation>
            <numerusform>Keep %n heart for another star.</numerusform>
            <numerusform>Keep %n hearts for another star.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanText</name>
    <message numerus="yes">
        <source>Classic: any word, %n miss(es)</source>
        <translation>
            <numerusform>Classic: any word, %n miss</numerusform>
            <numerusform>Classic: any word, %n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n heart(s). Find the word before they are gone. Stuck? Ask for the clue.</source>
        <translation>
            <numerusform>You have %n heart. Find the word before it is gone. Stuck? Ask for the clue.</numerusform>
            <numerusform>You have %n hearts. Find the word before they are gone. Stuck? Ask for the clue.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message numerus="yes">
        <source>There are %n word(s) to find.</source>
        <translation>
            <numerusform>There is %n word to find.</numerusform>
            <numerusform>There are %n words to find.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n secret(s) to find.</source>
        <translation>
            <numerusform>There is %n secret to find.</numerusform>
            <numerusform>There are %n secrets to find.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n puzzle(s) to solve.</source>
        <translation>
            <numerusform>There is %n puzzle to solve.</numerusform>
            <numerusform>There are %n puzzles to solve.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchText</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoReport</name>
    <message numerus="yes">
        <source>The secret has %n peg(s) from row %1. You kept %2.</source>
        <translation>
            <numerusform>The secret has %n peg from row %1. You kept %2.</numerusform>
            <numerusform>The secret has %n pegs from row %1. You kept %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n peg(s) in the right place. You left %2 in place.</source>
        <translation>
            <numerusform>Row %1 has %n peg in the right place. You left %2 in place.</numerusform>
            <numerusform>Row %1 has %n pegs in the right place. You left %2 in place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer usually needs %n try(s).</source>
        <translation>
            <numerusform>The computer usually needs %n try.</numerusform>
            <numerusform>The computer usually needs %n tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret has %n digit(s) from row %1. You kept %2 of its digits.</source>
        <translation>
            <numerusform>The secret has %n digit from row %1. You kept %2 of its digits.</numerusform>
            <numerusform>The secret has %n digits from row %1. You kept %2 of its digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n digit(s) in the right place. You left %2 of its digits in place.</source>
        <translation>
            <numerusform>Row %1 has %n digit in the right place. You left %2 of its digits in place.</numerusform>
            <numerusform>Row %1 has %n digits in the right place. You left %2 of its digits in place.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoText</name>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Click %n digit.</numerusform>
            <numerusform>Click %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Click %n different digit.</numerusform>
            <numerusform>Click %n different digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s).</source>
        <translation>
            <numerusform>The secret is a row of %n digit.</numerusform>
            <numerusform>The secret is a row of %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s).</source>
        <translation>
            <numerusform>The secret is a row of %n colour.</numerusform>
            <numerusform>The secret is a row of %n colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in %n try(s)!</source>
        <translation>
            <numerusform>You cracked it in %n try!</numerusform>
            <numerusform>You cracked it in %n tries!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret in %n try(s). Cross out in your notes what cannot be true.</source>
        <translation>
            <numerusform>Find the secret in %n try. Cross out in your notes what cannot be true.</numerusform>
            <numerusform>Find the secret in %n tries. Cross out in your notes what cannot be true.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message numerus="yes">
        <source>You have won %n in a row.</source>
        <translation>
            <numerusform>You have won %n in a row.</numerusform>
            <numerusform>You have won %n in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message numerus="yes">
        <source>The secret is a row of %n digit(s), and a digit may come more than once.</source>
        <translation>
            <numerusform>The secret is a row of %n digit, and a digit may come more than once.</numerusform>
            <numerusform>The secret is a row of %n digits, and a digit may come more than once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different digit(s).</source>
        <translation>
            <numerusform>The secret is a row of %n different digit.</numerusform>
            <numerusform>The secret is a row of %n different digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n colour(s), and a colour may come more than once.</source>
        <translation>
            <numerusform>The secret is a row of %n colour, and a colour may come more than once.</numerusform>
            <numerusform>The secret is a row of %n colours, and a colour may come more than once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The secret is a row of %n different colour(s).</source>
        <translation>
            <numerusform>The secret is a row of %n different colour.</numerusform>
            <numerusform>The secret is a row of %n different colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game is lost after %n wrong letter(s).</source>
        <translation>
            <numerusform>The game is lost after %n wrong letter.</numerusform>
            <numerusform>The game is lost after %n wrong letters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StrategyText</name>
    <message numerus="yes">
        <source>Secrets found in %n guess(es): %L1.</source>
        <translation>
            <numerusform>Secrets found in %n guess: %L1.</numerusform>
            <numerusform>Secrets found in %n guesses: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeamText</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayText</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrailText</name>
    <message numerus="yes">
        <source>%n more, and then the chest!</source>
        <translation>
            <numerusform>%n more, and then the chest!</numerusform>
            <numerusform>%n more, and then the chest!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>%n miss left</numerusform>
            <numerusform>%n misses left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n digit(s).</source>
        <translation>
            <numerusform>Click %n digit.</numerusform>
            <numerusform>Click %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n different digit(s).</source>
        <translation>
            <numerusform>Click %n different digit.</numerusform>
            <numerusform>Click %n different digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>You can answer %n more time.</numerusform>
            <numerusform>You can answer %n more times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>You can answer %n time.</numerusform>
            <numerusform>You can answer %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>These rules give only %n different puzzle(s). Ask for fewer.</source>
        <translation>
            <numerusform>These rules give only %n different puzzle. Ask for fewer.</numerusform>
            <numerusform>These rules give only %n different puzzles. Ask for fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sheet has only %n word(s), since there are no more.</source>
        <translation>
            <numerusform>The sheet has only %n word, since there are no more.</numerusform>
            <numerusform>The sheet has only %n words, since there are no more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::desktop::MarkBookController</name>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer on the Classroom page.</source>
        <translation>
            <numerusform>%n receipt waits for your answer on the Classroom page.</numerusform>
            <numerusform>%n receipts wait for your answer on the Classroom page.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::EndlessCard</name>
    <message numerus="yes">
        <source>%n solved</source>
        <extracomment>How many puzzles. Keep it short.</extracomment>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::Gallows</name>
    <message numerus="yes">
        <source>%n miss(es) left</source>
        <translation>
            <numerusform>%n miss left</numerusform>
            <numerusform>%n misses left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::GroupsChart</name>
    <message numerus="yes">
        <source>%n more group(s), none larger</source>
        <translation>
            <numerusform>%n more group, none larger</numerusform>
            <numerusform>%n more groups, none larger</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::HangmanPage</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Think of a word with %n letter(s).</source>
        <translation>
            <numerusform>Think of a word with %n letter.</numerusform>
            <numerusform>Think of a word with %n letters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln word(s) to play.</source>
        <translation>
            <numerusform>%Ln word to play.</numerusform>
            <numerusform>%Ln words to play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::ListEditor</name>
    <message numerus="yes">
        <source>Add %n suggested picture(s)</source>
        <translation>
            <numerusform>Add %n suggested picture</numerusform>
            <numerusform>Add %n suggested pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::MarkBookPanel</name>
    <message numerus="yes">
        <source>(%n more)</source>
        <extracomment>After a question: so many other questions wait</extracomment>
        <translation>
            <numerusform>(%n more)</numerusform>
            <numerusform>(%n more)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for homework that was set elsewhere.</source>
        <translation>
            <numerusform>%n receipt waits for homework that was set elsewhere.</numerusform>
            <numerusform>%n receipts wait for homework that was set elsewhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n receipt(s) wait for your answer.</source>
        <translation>
            <numerusform>%n receipt waits for your answer.</numerusform>
            <numerusform>%n receipts wait for your answer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::OccasionCard</name>
    <message numerus="yes">
        <source>You cracked all %1 codes, and won %n star(s).</source>
        <translation>
            <numerusform>You cracked all %1 codes, and won %n star.</numerusform>
            <numerusform>You cracked all %1 codes, and won %n stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PupilsDialog</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::PuzzlePage</name>
    <message numerus="yes">
        <source>You can answer %n more time(s).</source>
        <translation>
            <numerusform>You can answer %n more time.</numerusform>
            <numerusform>You can answer %n more times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can answer %n time(s).</source>
        <translation>
            <numerusform>You can answer %n time.</numerusform>
            <numerusform>You can answer %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::SettingDialog</name>
    <message numerus="yes">
        <source>The puzzles are made when you save. A pupil has %n answer(s) for each.</source>
        <translation>
            <numerusform>The puzzles are made when you save. A pupil may give %n answer to each.</numerusform>
            <numerusform>The puzzles are made when you save. A pupil may give %n answers to each.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::StatisticsDialog</name>
    <message numerus="yes">
        <source>%n result(s) could not be read. The file may be damaged, or from a newer Guesswork.</source>
        <translation>
            <numerusform>%n result could not be read. The file may be damaged, or from a newer Guesswork.</numerusform>
            <numerusform>%n results could not be read. The file may be damaged, or from a newer Guesswork.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::TallyCard</name>
    <message numerus="yes">
        <source>Wins with %n letter(s): %1.</source>
        <translation>
            <numerusform>Wins with %n letter: %1.</numerusform>
            <numerusform>Wins with %n letters: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s): %1.</source>
        <translation>
            <numerusform>Wins in %n try: %1.</numerusform>
            <numerusform>Wins in %n tries: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WordEntry</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ui::WorksheetDialog</name>
    <message numerus="yes">
        <source>A word of six letters, %n miss(es)</source>
        <translation>
            <numerusform>A word of six letters, %n miss</numerusform>
            <numerusform>A word of six letters, %n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any word, %n miss(es)</source>
        <translation>
            <numerusform>Any word, %n miss</numerusform>
            <numerusform>Any word, %n misses</numerusform>
        </translation>
    </message>
</context>
</TS>
