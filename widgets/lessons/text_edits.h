#pragma once

// Undoing typed text with the lesson editor's one history, in the place of each field's own.

#include <QString>

class QLineEdit;
class QPlainTextEdit;
class QWidget;

namespace fitlab {

/// Groups keystrokes into steps to undo: a word with the spaces after it, or a run of deletions.
class TypingRun {
public:
    /// Notes a change to a field's text, and tells whether it belongs with the one before.
    bool continuesWith(const QWidget* field, const QString& before, const QString& after);
    void end() { m_field = nullptr; }

private:
    const QWidget* m_field = nullptr;
    bool m_isDeleting = false;
    bool m_endsInSpace = false;
};

/// Each does nothing if the field has this text already. Otherwise the cursor goes to the end of what has changed.
void showText(QLineEdit& field, const QString& text);
void showText(QPlainTextEdit& field, const QString& text);

} // namespace fitlab
