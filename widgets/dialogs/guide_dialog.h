#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace fitlab {

/// Shows docs/guide, and the pages of docs that it links to. Its contents are the links in docs/guide/README.md.
class GuideDialog : public QDialog {
    Q_OBJECT

public:
    explicit GuideDialog(QWidget* parent);

    /// `name` is that of a file in docs/guide, without its suffix.
    void showPage(const QString& name);

signals:
    void demoChosen(const QString& id);

private:
    void follow(const QUrl& link);
    void noteSource(const QUrl& source);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace fitlab
