// Seeded random commands across all activities, restarts and two windows.
#include "core/formats/json_fields.h"
#include "core/words/built_in.h"
#include "tests/core/play/any_command.h"

#include <ranges>
#include <set>

namespace guesswork::test {
namespace {

using namespace command;

constexpr std::array activities{Screen::Free,  Screen::Today,  Screen::Puzzle,
                                Screen::Match, Screen::Lesson, Screen::Homework};

std::string nameOf(Screen screen) {
    return std::string(screenNames.at(static_cast<int>(screen)));
}

Command anyHomework(const Play& play, Random& random) {
    static const std::vector<homework::Homework> all = [] {
        Random seeded(1);
        const memo::Rules rules;
        return std::vector{
            petsHomework(), sentOut(homework::randomSecrets(rules, 3, seeded), false),
            sentOut(homework::Puzzles{
                rules, solver::makePuzzles(rules, solver::Difficulty::Easy, 3, seeded).value()})};
    }();
    const homework::Homework set = anyOf(all, random);
    const std::string pupil = random.below(4) == 0 ? "Ben" : "Ana";
    return OpenHomework{std::make_shared<const homework::Homework>(set),
                        play.records->work(set, pupil).value_or(homework::Work{pupil, {}})};
}

Command anyNavigation(const Play& play, Random& random) {
    const BoardId board = anyOf(gameBoards, random);
    return anyOf<std::vector<Command>>({ShowBoard{anyOf(allBoards, random).id}, PlayFreely{board},
                                        ShowOverview(), ShowClassroom(), ShowClassroom(), OpenLesson(),
                                        PlayDaily{board}, OpenPuzzle{random.below(proof::courseLength)},
                                        PlayTwo{board}, PlayTwo{board}, anyHomework(play, random)},
                                       random);
}

Command anyClassCommand(const Play& play, Random& random) {
    const std::string name(1, "ABC"[random.below(3)]);
    const ChooseClass choice{anyOf(play.state.classes.entries(), random).id};
    return anyOf<std::vector<Command>>({AddClass{name}, AddClass{name}, choice, choice, RenameClass{name},
                                        RemoveClass(), OpenLesson(), OpenLesson(), OpenLesson()},
                                       random);
}

Command anyMatchCommand(Random& random) {
    const Seat rival{"Ben", random.below(2),
                     random.below(2) == 0 ? std::optional(solver::Strength::Easy) : std::nullopt};
    const StartMatch start{{{Seat{"Ana"}, rival}, {infoOf(anyOf(gameBoards, random)).firstRules}, 1}};
    return anyOf<std::vector<Command>>({start, start, start, Rematch(), FinishMatch(),
                                        Resign{random.below(2)}, AgreeNoWord(), NamePlayers{{"Ana", "Ben"}}},
                                       random);
}

/// A move towards the end of the game, which chance alone would seldom reach.
Command helpfulMove(const Play& play, Random& random) {
    const Game& game = play.game();
    if (game.isOver()) {
        const bool finishes = play.state.screen == Screen::Match && play.match().match.canBeFinished() &&
                              !play.match().match.showsWinner;
        return finishes ? Command(FinishMatch()) : NewGame();
    }
    if (play.state.screen == Screen::Match && play.match().handOver != HandOver::None) {
        return Proceed();
    }
    const auto* puzzle = std::get_if<PuzzleGame>(&play.state.activity()->board().now);
    if (isMemo(play.state.activity()->boardId())) {
        const memo::Code code = puzzle != nullptr  ? puzzle->puzzle.solution
                                : game.hasSecret() ? play.secretCode()
                                                   : memo::randomCode(play.memo().rules(), random);
        return game.roles().computerGuesses() && !play.memo().setting ? Move(Check{code})
               : play.memo().draft.code()                             ? Move(Check())
                                                                      : UseGuess{code};
    }
    if (!game.hasSecret()) {
        return play.hangman().typed.word.empty() ? Move(TypeSecret{{"banana", "fruit"}})
                                                 : SetSecret{play.hangman().rules, true};
    }
    const text::Key key = play.wordGame().round->lettersLeftIf(play.secretWord()).value().front();
    return game.roles().computerGuesses() ? Move(AnswerLetter{key, {}}) : GuessLetter{text::textOf(key)};
}

Command anyCommand(const Play& play, Random& random) {
    const int kind = random.below(100);
    if (kind < 1 || (play.state.screen == Screen::Classroom && kind < 90)) {
        return anyClassCommand(play, random);
    }
    if (kind < 7 || play.state.activity() == nullptr) {
        return anyNavigation(play, random);
    }
    if (kind < 12) {
        return anyMatchCommand(random);
    }
    return kind < 50 ? helpfulMove(play, random) : anyCommandInActivity(play, random);
}

/// Counts what a walk has come to, so that a test cannot pass by staying on the surface.
class Reach {
public:
    void note(const Play& play) {
        if (play.state.activity() != nullptr && play.game().isOver()) {
            reached_.insert("the end of a game in " + nameOf(play.state.screen));
        }
        if (play.state.screen == Screen::Match && play.state.matches.front().match.showsWinner) {
            const Match& match = play.state.matches.front().match;
            reached_.insert(match.resigned      ? "a resignation"
                            : match.plan.length ? "a match played out"
                                                : "an open match finished");
        }
        if (play.state.assignment && play.state.assignment->isFinished()) {
            reached_.insert("the end of homework");
        }
    }
    void expectEverything() const { EXPECT_THAT(reached_, testing::SizeIs(activities.size() + 4)); }

private:
    std::set<std::string> reached_;
};

/// `step` must send the command. In between, days pass and the program restarts.
void walk(const std::function<void(Play&, const Command&)>& step) {
    Reach reach;
    forManySeeds(6, [&](Random& random) {
        Play play(random.anySeed());
        for (int count = 0; count < 1000 && !testing::Test::HasFailure(); ++count) {
            SCOPED_TRACE(testing::Message() << "step " << count << " in " << nameOf(play.state.screen));
            if (count % 250 == 0) {
                play.environment.today = [count] { return Day(std::chrono::days(20'000 + count / 250)); };
            }
            if (count % 50 == 0) {
                play.restart();
            }
            step(play, anyCommand(play, random));
            reach.note(play);
        }
    });
    reach.expectEverything();
}

/// All that one activity, or one class, has.
struct Holdings {
    std::optional<PageView> view;
    std::string saved;
    saving::RowsByOwner records;

    bool operator==(const Holdings&) const = default;
};

std::optional<PageView> viewIn(PlayState state, Screen screen) {
    const bool exists = (screen != Screen::Today || !state.today.boards.empty()) &&
                        (screen != Screen::Puzzle || state.puzzle.current) &&
                        (screen != Screen::Match || !state.matches.empty()) &&
                        (screen != Screen::Homework || state.assignment) &&
                        (screen != Screen::Lesson || state.classes.lesson()->isPrepared());
    state.screen = screen;
    return exists ? std::optional(state.view(nullptr)) : std::nullopt;
}

std::string classKey(const ClassId& id) {
    return std::string(saving::classPrefix) + id;
}

/// By the name of the activity, or else by the key of the class.
std::map<std::string, Holdings> holdingsOf(const Play& play) {
    std::map<std::string, Holdings> all;
    saving::Json save = saving::parse(saving::toSaveFile(play.state));
    for (const Screen screen : activities) {
        if (screen != Screen::Lesson) {
            all[nameOf(screen)] = {viewIn(play.state, screen),
                                   save[screen == Screen::Match ? "matches" : nameOf(screen)].dump(),
                                   {}};
        }
    }
    for (const auto& [id, lesson] : play.state.classes.lessons) {
        PlayState chosen = play.state;
        chosen.classes.chosen = id;
        all[classKey(id)].view = viewIn(chosen, Screen::Lesson);
    }
    for (const auto& [owner, rows] : play.records->rows) {
        const std::string holder = owner == saving::playerOwner            ? "free"
                                   : owner.starts_with(saving::workPrefix) ? "homework"
                                                                           : owner;
        all[holder].records[owner] = rows;
    }
    return all;
}

Screen recorderOf(const Achievement& achievement) {
    return std::visit(Overloaded{[](const SolvedPuzzle&) { return Screen::Puzzle; },
                                 [](const SolvedEndless&) { return Screen::Puzzle; },
                                 [](const FinishedDaily&) { return Screen::Today; },
                                 [](const FinishedMatch&) { return Screen::Match; }},
                      achievement);
}

/// Those that a command may change: the one that it is given in or, if it leads somewhere, the one it leads
/// to.
std::set<std::string> entitled(const Command& command, const PlayState& before, const PlayState& after) {
    const PlayState& where = isAnyOf<Navigation>(command) ? after : before;
    if (where.screen != Screen::Lesson && where.screen != Screen::Classroom) {
        // The questions before a puzzle are part of it.
        return {nameOf(where.screen == Screen::Opening ? Screen::Puzzle : where.screen)};
    }
    std::set<std::string> keys;
    for (const PlayState* state : {&where, &after}) {
        const ClassroomView classroom = state->classes.view();
        keys.insert(classKey(classroom.classes.at(classroom.chosen).id));
    }
    return keys;
}

Effects sendAndExpectOthersUnchanged(Play& play, const Command& command) {
    const PlayState before = play.state;
    auto earlier = holdingsOf(play);
    Effects effects = play.send(command);
    auto now = holdingsOf(play);
    for (const std::string& key : entitled(command, before, play.state)) {
        earlier.erase(key);
        now.erase(key);
    }
    EXPECT_TRUE(now == earlier);
    return effects;
}

TEST(Activities, NothingDoneInOneChangesAnothersViewOrRecords) {
    std::set<Screen> recorded;
    int moves = 0;
    walk([&](Play& play, const Command& command) {
        const Screen screen = play.state.screen;
        // An edit to a list is for whoever plays it, and a new day for all. Moves are too many to check each.
        const bool isChecked = !isAnyOf<UpdateList>(command) && play.state.date == play.environment.today() &&
                               (!isAnyOf<Move>(command) || ++moves % 8 == 0);
        const Effects effects = isChecked ? sendAndExpectOthersUnchanged(play, command) : play.send(command);
        if (!effects.log.empty()) {
            EXPECT_EQ(screen, Screen::Free);
            recorded.insert(screen);
        }
        for (const Achievement& achievement : effects.achievements) {
            EXPECT_EQ(screen, recorderOf(achievement));
            recorded.insert(screen);
        }
    });
    EXPECT_EQ(recorded, (std::set{Screen::Free, Screen::Today, Screen::Puzzle, Screen::Match}));
}

TEST(Activities, NoForbiddenCommandHasAnyEffect) {
    std::map<Screen, int> refused;
    walk([&refused](Play& play, const Command& command) {
        if (play.state.activity() == nullptr || play.frame().policy.allows(command, play.game().isOver())) {
            play.send(command);
            return;
        }
        const Screen screen = play.state.screen;
        const auto before = holdingsOf(play);
        const Effects effects = play.send(command);
        EXPECT_TRUE(holdingsOf(play) == before && play.state.screen == screen);
        EXPECT_TRUE(effects.log.empty() && effects.achievements.empty() && !effects.cue);
        ++refused[screen];
    });
    for (const Screen screen : activities) {
        EXPECT_GT(refused[screen], 10) << nameOf(screen);
    }
}

/// Every text of the view that could tell of a word.
std::string textOf(const HangmanBoardView& view) {
    return tiles(*view.round) + '\n' + view.round->word + '\n' + view.round->clue + '\n' + view.typed.word +
           '\n' + view.typed.clue + '\n' + (view.answer ? view.answer->letter : "");
}

void expectNoWord(Play& play) {
    const auto view = std::get<HangmanBoardView>(play.fullView());
    EXPECT_THAT(words::asOnTiles(textOf(view)),
                testing::Not(testing::HasSubstr(words::asOnTiles(play.secretWord()))));
    const auto query = play.state.activity()->query(play.environment.pools);
    if (view.reasoning && !play.game().roles().computerGuesses()) {
        const solver::WordPool::Source& source = std::get<solver::WordQuery>(query.value()).pool->source();
        EXPECT_TRUE(view.showsHint && source.wholeLanguage && source.list->name.empty() && !source.topic);
    }
}

TEST(Activities, NoViewHoldsASecretThatHasNotBeenFound) {
    std::set<Screen> withWords;
    walk([&withWords](Play& play, const Command& command) {
        play.send(command);
        if (play.state.activity() == nullptr || !play.game().awaitsGuess()) {
            return;
        }
        if (!isMemo(play.state.activity()->boardId())) {
            expectNoWord(play);
            withWords.insert(play.state.screen);
            return;
        }
        const MemoBoardView view = play.memo();
        EXPECT_FALSE(view.round.secret);
        EXPECT_TRUE(view.frame.policy.working || !(view.coaching.showsWorking || view.warns));
        EXPECT_TRUE(!view.coaching.guides || play.state.screen == Screen::Free ||
                    play.state.screen == Screen::Puzzle);
    });
    EXPECT_EQ(withWords.size(), activities.size() - 1) << "all but the puzzles";
}

/// Less what is on show only for the moment, and does not come back.
std::optional<PageView> lasting(std::optional<PageView> view) {
    if (auto* word = view ? std::get_if<HangmanBoardView>(&*view) : nullptr) {
        word->answer.reset();
        word->fault.reset();
        word->showsHint = false;
        word->wrongWord.clear();
    } else if (auto* code = view ? std::get_if<MemoBoardView>(&*view) : nullptr) {
        code->inputError = InputError::None;
        code->coaching.hint = {};
        code->coaching.showsCodes = false;
        code->hideAsTyped = false;
        code->contradictedRow.reset();
        code->draft = code->frame.homework ? memo::Draft(0) : code->draft;
    }
    const auto settle = [](Frame& frame) {
        frame.ending.reviewed.reset();
        if (frame.match && frame.match->handOver == HandOver::LookAway) {
            frame.match->handOver = HandOver::None;
        }
        if (frame.lesson && frame.lesson->teams) {
            frame.lesson->teams->timerIsPaused = true;
        }
    };
    if (view) {
        std::visit(Overloaded{[&](HangmanBoardView& word) { settle(word.frame); },
                              [&](MemoBoardView& code) { settle(code.frame); }, [](auto&) {}},
                   *view);
    }
    return view;
}

TEST(Activities, ARestartGivesBackTheSameViews) {
    int steps = 0;
    walk([&steps](Play& play, const Command& command) {
        play.send(command);
        if (++steps % 17 != 0) {
            return;
        }
        Play restarted = play.twin(1);
        restarted.restart();
        EXPECT_EQ(restarted.state.screen, play.state.screen);
        EXPECT_TRUE(lasting(restarted.view()) == lasting(play.view()));
        EXPECT_EQ(restarted.log + restarted.progressFile, play.log + play.progressFile);
        EXPECT_TRUE(restarted.records->rows == play.records->rows);
        auto after = holdingsOf(restarted);
        for (const auto& [key, held] : holdingsOf(play)) {
            EXPECT_TRUE(lasting(after[key].view) == lasting(held.view)) << key << '\n' << held.saved;
        }
    });
}

std::vector<saving::Json> movesIn(const saving::Rows& work) {
    std::vector<saving::Json> moves;
    const saving::Json saved = saving::parse(work.at(saving::workRow).value);
    for (const saving::Json& tried : saved.at("tries")) {
        moves.push_back(tried.at("moves"));
    }
    return moves;
}

void expectNoFirstTryLost(const saving::Rows& before, const saving::Rows& after) {
    const std::vector<saving::Json> first = movesIn(before);
    const std::vector<saving::Json> now = movesIn(after);
    for (std::size_t item = 0; item < first.size(); ++item) {
        const auto& stored = saving::items(first[item]);
        EXPECT_TRUE(std::ranges::mismatch(stored, saving::items(now.at(item))).in1 == stored.end());
    }
}

void expectNothingLost(const MemoryRecords& before, const MemoryRecords& after, const Command& command) {
    const auto* aboutClass = std::get_if<ClassCommand>(&command);
    const bool removes = aboutClass != nullptr && isAnyOf<RemoveClass>(*aboutClass);
    for (const auto& [owner, rows] : before.rows) {
        const saving::Rows& now = after.rows.at(owner);
        if (owner.starts_with(saving::workPrefix)) {
            expectNoFirstTryLost(rows, now);
        } else if (owner == saving::playerOwner || (rows.contains(saving::nameRow) && !removes)) {
            EXPECT_TRUE(std::ranges::includes(std::views::keys(now), std::views::keys(rows))) << owner;
        }
    }
}

/// Once each has heard of the other, neither writes again, and both show the same.
void expectToSettle(Play& one, Play& other) {
    one.isStale = other.isStale = false;
    one.catchUp();
    other.catchUp();
    const saving::RowsByOwner settled = one.records->rows;
    for (Play* play : {&one, &other}) {
        play->ledger.note(play->state);
        EXPECT_THAT(play->ledger.unwritten(), testing::IsEmpty());
        EXPECT_TRUE(play->ledger.read(settled, play->records->lists()).news.isEmpty());
    }
    ASSERT_EQ(one.state.classes.entries(), other.state.classes.entries());
    for (const auto& [id, lesson] : one.state.classes.lessons) {
        const saving::Rows mine = saving::rowsOf(*lesson);
        const saving::Rows theirs = saving::rowsOf(*other.state.classes.lessons.at(id));
        EXPECT_EQ(mine.contains(saving::teamsRow), settled.at(classKey(id)).contains(saving::teamsRow));
        EXPECT_TRUE(!lesson->teams || mine.at(saving::teamsRow) == theirs.at(saving::teamsRow));
    }
}

TEST(TwoWindows, NeverLoseEachOthersClassesPlacesOrFirstTriesAndSettle) {
    Reach reach;
    forManySeeds(10, [&reach](Random& random) {
        Play one(random.anySeed());
        Play other = one.secondWindow(random.anySeed());
        for (int count = 1; count <= 1200 && !testing::Test::HasFailure(); ++count) {
            SCOPED_TRACE(testing::Message() << "step " << count);
            Play& play = random.below(2) == 0 ? one : other;
            play.isStale = random.below(4) > 0;
            const MemoryRecords before = *play.records;
            const Command command = anyCommand(play, random);
            play.send(command);
            if (random.below(50) == 0) {
                play.restart();
            }
            expectNothingLost(before, *play.records, command);
            reach.note(play);
            if (count % 40 == 0) {
                expectToSettle(one, other);
            }
        }
    });
    reach.expectEverything();
}

TEST(TwoWindows, InOneLessonEveryPointCountsAndTheListNeverGoesBack) {
    const words::OwnList list =
        listOf("Week", {"ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl", "pig", "rat", "yak"});
    forManySeeds(20, [&list](Random& random) {
        Play one(random.anySeed());
        one.teach("4A");
        one.send(SetTeams{{"Ants", "Bees"}});
        one.send(PlayList{list});
        Play other = one.secondWindow(random.anySeed());
        other.teach("4A");
        const auto total = [](const Teams& teams) { return teams.teams[0].points + teams.teams[1].points; };
        int scored = 0;
        int furthest = 1;
        while (furthest < 10 && !testing::Test::HasFailure()) {
            Play& play = random.below(2) == 0 ? one : other;
            play.isStale = true;
            scored -= total(play.teams());
            play.send(random.below(8) == 0 ? AddPoints{random.below(2), 1} : helpfulMove(play, random));
            scored += total(play.teams());
            furthest = std::max(furthest, play.progress().word);
            const LessonPointer stored = saving::readLesson(
                play.records->rows.at(classKey(play.state.classes.chosen)), play.records->lists());
            EXPECT_EQ(total(stored->teams->teams), scored);
            EXPECT_EQ(stored->hangman().listInPlay()->progress.word, furthest);
            play.isStale = random.below(5) > 0;
            play.catchUp();
        }
        expectToSettle(one, other);
        EXPECT_EQ(one.secretWord(), other.secretWord());
    });
}

} // namespace
} // namespace guesswork::test
