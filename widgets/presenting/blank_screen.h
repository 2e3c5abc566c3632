#pragma once

#include <QPointer>
#include <QWidget>

namespace fitlab {

/// Covers the window in black, until any key or click. That key or click does nothing else.
class BlankScreen : public QWidget {
public:
    explicit BlankScreen(QWidget* window);

    void cover();
    void uncover();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPointer<QWidget> m_focusBefore;
};

} // namespace fitlab
