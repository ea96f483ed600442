#pragma once

#include "core/formats/records/rows.h"
#include "core/formats/saves/save_file.h"

/// The rows of each kind of owner, written and read.
namespace guesswork::saving {

Rows rowsOf(const FreePlay& player);
std::vector<ListPlace> readPlaces(const Rows& rows);

Rows rowsOf(const Lesson& lesson);
/// Null if the class has been removed. A damaged row costs only what it held.
LessonPointer readLesson(const Rows& rows, const ListLoader& loadList);

std::string ownerOf(std::uint32_t homework, const std::string& pupil);
std::string copyNameOf(std::uint32_t homework);
/// It names the copy of the homework until that is finished.
Rows rowsOf(const Assignment& assignment);
/// None unless the rows hold moves that the rules of this homework allow.
std::optional<homework::Work> readWork(const Rows& rows, const homework::Homework& homework);
/// How often that homework has been started in this home, by anyone.
int startsIn(const RowsByOwner& owners, std::uint32_t homework);

struct WorkUnderWay {
    std::uint32_t homework;
    std::string pupil;
};

/// It is under way until the pupil has taken its receipt.
std::vector<WorkUnderWay> workUnderWay(const RowsByOwner& owners);

/// All the records that a state holds, but for homework.
RowsByOwner recordsIn(const PlayState& state);

} // namespace guesswork::saving
