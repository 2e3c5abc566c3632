#pragma once

#include <QWidget>

class QAbstractButton;
class QVBoxLayout;

namespace fitlab {

/// A heading that shows or hides what is under it, and stays as the user left it, also in the next session.
class Fold : public QWidget {
public:
    /// `name` is the heading's object name, and its key in the settings.
    Fold(const QString& name, const QString& title, bool openAtFirst, QWidget* parent);

    QAbstractButton& heading() const { return *m_heading; }
    QWidget* body() const { return m_body; }
    QVBoxLayout& column() const { return *m_column; }
    bool isOpen() const;
    /// Without its heading, the body is always shown.
    void setFoldable(bool foldable);

private:
    QAbstractButton* m_heading;
    QWidget* m_body;
    QVBoxLayout* m_column;
};

} // namespace fitlab
