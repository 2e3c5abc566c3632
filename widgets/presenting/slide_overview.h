#pragma once

#include <QFrame>

#include <optional>

class QLabel;
class QListWidget;

namespace fitlab {

/// Covers the window with a list of the slides, to jump from. It takes every key while it is open.
class SlideOverview : public QFrame {
    Q_OBJECT

public:
    explicit SlideOverview(QWidget* window);

    void open(const QString& title, const QStringList& headlines, int present);

signals:
    void chosen(int slide);
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToWindow();
    void finish(std::optional<int> slide);
    bool takeKey(int key);

    QLabel* m_title;
    QListWidget* m_list;
};

} // namespace fitlab
