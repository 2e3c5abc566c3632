#pragma once

// A scene or a lesson as the fragment of a web address. docs/links.md gives the format.

#include "core/lessons/lesson.h"

namespace fitlab {

/// Of a fragment that is written. RFC 9110 asks programs to pass on addresses of 8,000 characters.
inline constexpr qsizetype maxFragmentLength = 8000;
/// Of a text in which a link is read.
inline constexpr qsizetype maxLinkTextLength = 100'000;

struct LinkedLesson {
    Lesson lesson;
    /// From 0. Without it, the lesson opens where its reader left off.
    std::optional<int> step{};
};

/// What a link opens.
using Link = std::variant<Scene, LinkedLesson>;

/// From the # on, with only the data that is shown and without a student's sketch. What came with the program and is
/// unchanged goes by its id. Nothing if it is too long to send.
std::optional<QString> fragmentOf(const Link& link);

/// Whether the fragment holds rows of the user's own table, which needs their consent.
bool carriesOwnTable(const Link& link);
/// Whether it holds right answers or solutions of a lecturer's own lesson.
bool carriesAnswers(const Link& link);

/// The address of the browser version as it was typed, ready for a fragment. Throws InputError.
QString siteAddress(const QString& typed);

/// Whether the text is meant as a link, however damaged, as opposed to a table's cells.
bool isLink(const QString& text);
/// The same for an argument that could name a file. A file that exists comes first.
bool isLinkArgument(const QString& argument);

/// Reads a link or a bare fragment, also among other text and as mail programs and chats change it. Throws InputError.
Link readLink(const QString& text);

} // namespace fitlab
