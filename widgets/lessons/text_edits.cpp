#include "widgets/lessons/text_edits.h"

#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace fitlab {
namespace {

/// The part of `after` that lies between the beginning and the end that it shares with `before`.
std::pair<int, int> changedSpan(const QString& before, const QString& after) {
    const auto start = std::ranges::mismatch(before, after).in2 - after.begin();
    const auto sharedEnd =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).second -
        after.rbegin();
    return {static_cast<int>(start), static_cast<int>(after.size() - sharedEnd)};
}

} // namespace

bool TypingRun::continuesWith(const QWidget* field, const QString& before, const QString& after) {
    const auto [start, stop] = changedSpan(before, after);
    const qsizetype inserted = stop - start;
    const qsizetype removed = before.size() - (after.size() - inserted);
    const bool isSpace = inserted > 0 && after[stop - 1].isSpace();
    const bool startsWord = inserted > 0 && m_endsInSpace && !isSpace;
    const bool continues =
        field == m_field && inserted + removed == 1 && (inserted == 0) == m_isDeleting && !startsWord;
    // What is pasted, and a selection that is deleted, are steps of their own.
    m_field = inserted == 1 || inserted + removed == 1 ? field : nullptr;
    m_isDeleting = inserted == 0;
    m_endsInSpace = isSpace;
    return continues;
}

void showText(QLineEdit& field, const QString& text) {
    const QString before = field.text();
    if (before == text)
        return;
    field.setText(text);
    field.setCursorPosition(field.hasFocus() ? changedSpan(before, text).second : 0);
}

void showText(QPlainTextEdit& field, const QString& text) {
    const QString before = field.toPlainText();
    if (before == text)
        return;
    field.setPlainText(text);
    QTextCursor cursor = field.textCursor();
    cursor.setPosition(field.hasFocus() ? changedSpan(before, field.toPlainText()).second : 0);
    field.setTextCursor(cursor);
}

} // namespace fitlab
