#pragma once

#include "core/play/activities/lesson.h"
#include "core/play/page_view.h"

namespace guesswork {

/// A lesson is replaced and never changed, so a copy of a hundred classes is cheap, and an unchanged one is
/// known by its address.
using LessonPointer = std::shared_ptr<const Lesson>;

/// The teacher's classes. They belong to her records, and only the choice among them to this window.
class Classes {
public:
    static constexpr int longestName = 24;

    std::map<ClassId, LessonPointer> lessons;
    ClassId chosen; ///< Empty for the lesson without a class.

    /// Null for the lesson without a class, until that is first played.
    [[nodiscard]] const Lesson* lesson() const;
    /// Changes the chosen class's lesson, which it starts if need be.
    void change(Random& ids, const std::function<void(Lesson&)>& how);
    void apply(const command::ClassCommand& command, Random& ids);

    [[nodiscard]] std::vector<ClassEntry> entries() const;
    /// Whatever the case of its letters.
    [[nodiscard]] std::optional<ClassId> named(const std::string& name) const;
    /// By what the list of classes calls it, such as "4A (2)".
    [[nodiscard]] std::optional<ClassId> listedAs(const std::string& name) const;
    [[nodiscard]] ClassroomView view() const;

private:
    /// That of lesson(), or empty.
    [[nodiscard]] ClassId chosenId() const;
};

} // namespace guesswork
