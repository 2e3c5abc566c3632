#pragma once

#include "app/document/file_actions.h"
#include "app/lessons/lesson_player.h"
#include "core/formats/link.h"

namespace fitlab {

class QrScreen;

/// Opening links, and passing one on through the clipboard or as a QR code.
class LinkActions : public QObject {
public:
    LinkActions(const WindowParts& parts, FileActions& files, LessonPlayer& player);

    void fillMenu(QMenu* menu);
    QAction* qrAction() const { return m_qr; }

    /// A link that cannot be read changes nothing. Like any opening it can be undone, and it only pauses a lesson.
    void open(const QString& text);
    /// For the browser version: links lead to this page, and nobody is asked for a site.
    void setPageAddress(const QString& address);

private:
    enum class Outlet { Clipboard, QrCode };

    QString site() const;
    void askForSite(const std::function<void()>& then);
    void askToOpen();
    /// The steps of passing a link on, in their order.
    void share(Outlet outlet);
    void makeLink(const Link& link, Outlet outlet);
    void offerFile(const Link& link, Outlet outlet);
    void askForAnswers(const LinkedLesson& linked, Outlet outlet, const std::function<void()>& deliver);
    void askForTable(bool hasOwnTable, const std::function<void()>& deliver);
    void copy(const Link& link, const QString& address);

    WindowParts m_parts;
    FileActions& m_files;
    LessonPlayer& m_player;
    QrScreen* m_qrScreen;
    QAction* m_qr = nullptr;
    QAction* m_chooseSite = nullptr;
    QString m_pageAddress;
};

} // namespace fitlab
