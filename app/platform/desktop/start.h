#pragma once

// What differs between operating systems when the program starts.

#include <QtGlobal>

namespace fitlab {

/// On Windows, Fitlab has no console of its own. While this lives, it prints to that of whoever started it.
class BorrowedConsole {
public:
    BorrowedConsole();
    ~BorrowedConsole(); // NOLINT(performance-trivially-destructible): only outside Windows
    Q_DISABLE_COPY_MOVE(BorrowedConsole)

    /// False after a double click on Windows: there, an error has to be shown in the window.
    bool isHeard() const { return m_heard; }

private:
    bool m_heard = true;
    [[maybe_unused]] unsigned m_formerCodePage = 0;
};

/// Comes before the QApplication. Throws when a window is wanted and there is no display.
void choosePlatform(bool withWindow);

/// A download has its fonts in a folder beside the program. Comes after the QApplication.
void addBundledFonts();

} // namespace fitlab
