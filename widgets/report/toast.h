#pragma once

#include "widgets/dialogs/questions.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace fitlab {

/// A message that floats over the foot of its parent, so that nothing moves and nothing waits for an answer.
/// The next one replaces it, so what must not be missed is a notice.
class Toast : public QFrame {
public:
    explicit Toast(QWidget* parent);

    /// Goes away by itself.
    void inform(const QString& text);
    /// Stays until it is closed.
    void warn(const QString& text);
    /// Stays until it is closed, or something succeeds.
    void fail(const QString& text);
    void clearFailure();

    /// Stays until it is answered or closed.
    void ask(const QString& text, const std::vector<Answer>& answers);

    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& text, bool failure);
    void place();

    QLabel* m_label;
    QWidget* m_answers = nullptr;
    QTimer m_timeout;
    bool m_isFailure = false;
};

} // namespace fitlab
