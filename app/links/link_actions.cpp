#include "app/links/link_actions.h"

#include "app/document/file_dialogs.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "core/support/tr.h"
#include "widgets/dialogs/line_dialog.h"
#include "widgets/presenting/qr_screen.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QUrl>

namespace fitlab {
namespace {

constexpr auto siteKey = "links/site";
/// Some chats and mail programs cut a longer link.
constexpr qsizetype maxSafeLinkLength = 2000;

} // namespace

LinkActions::LinkActions(const WindowParts& parts, FileActions& files, LessonPlayer& player)
    : m_parts(parts), m_files(files), m_player(player), m_qrScreen(new QrScreen(parts.window)) {
    connect(&parts.document, &Document::jumped, m_qrScreen, &QrScreen::uncover);
}

void LinkActions::fillMenu(QMenu* menu) {
    addCommand(menu, "copy-link", Tr::tr("Copy lin&k"), {"Ctrl+Shift+L"}, [this] { share(Outlet::Clipboard); });
    m_qr = addCommand(menu, "qr-code", Tr::tr("Show the link as a QR co&de"), {"Q"}, [this] { share(Outlet::QrCode); });
    m_qr->setAutoRepeat(false);
    addCommand(menu, "open-link", Tr::tr("Open a l&ink…"), {}, [this] { askToOpen(); });
    m_chooseSite = addCommand(menu, "link-site", Tr::tr("Si&te for links…"), {}, [this] { askForSite([] {}); });
}

void LinkActions::open(const QString& text) {
    // A page's address usually has no fragment.
    if (text.isEmpty() || text == "#")
        return;
    commitTyping(*m_parts.window);
    m_parts.jobs.start(Tr::tr("Opening…"), [this, text](Monitor& monitor) {
        const Link link = readLink(text);
        monitor.checkpoint();
        return [this, link] {
            if (const auto* linked = std::get_if<LinkedLesson>(&link))
                m_player.play(linked->lesson, linked->step);
            else
                m_parts.document.replace(Tr::tr("opening a link"), std::get<Scene>(link));
        };
    });
}

void LinkActions::askToOpen() {
    askForLine(
        m_parts.window,
        {Tr::tr("Open a link"),
         Tr::tr("Paste a link to a Fitlab scene or lesson. It opens here, without the internet."), Tr::tr("Link")},
        [](const QString& text) { return text; }, [this](const QString& text) { open(text); });
}

void LinkActions::setPageAddress(const QString& address) {
    // A course's site may put a student's session in the query.
    m_pageAddress =
        QString::fromLatin1(QUrl(address).toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment));
    m_chooseSite->setVisible(false);
}

QString LinkActions::site() const {
    return m_pageAddress.isEmpty() ? QSettings().value(siteKey).toString() : m_pageAddress;
}

void LinkActions::askForSite(const std::function<void()>& then) {
    askForLine(m_parts.window,
               {Tr::tr("Site for links"),
                Tr::tr("A link opens Fitlab’s browser version, which your course keeps on its own site. What is the "
                       "address of that page? Fitlab will remember it."),
                Tr::tr("Address"), site()},
               siteAddress, [then](const QString& address) {
                   QSettings().setValue(siteKey, address);
                   then();
               });
}

void LinkActions::share(Outlet outlet) {
    if (site().isEmpty())
        return askForSite([this, outlet] { share(outlet); });
    // A lesson's present scene holds the student's work and what the step hides, so the link is to the lesson itself.
    // A class that scans the code joins at the step on the screen.
    if (const Lesson* lesson = m_player.lesson())
        makeLink(LinkedLesson{forStudent(*lesson, {}),
                              outlet == Outlet::QrCode ? std::optional(m_player.page().step) : std::nullopt},
                 outlet);
    else
        makeLink(m_parts.document.scene(), outlet);
}

void LinkActions::makeLink(const Link& link, Outlet outlet) {
    m_parts.jobs.start(
        Tr::tr("Making the link…"), [this, link, outlet, page = site()](Monitor&) -> std::function<void()> {
            const std::optional<QString> fragment = fragmentOf(link);
            const QString address = page + fragment.value_or(QString());
            const QImage code = fragment && outlet == Outlet::QrCode ? qrCodeOf(address) : QImage();
            if (!fragment || (outlet == Outlet::QrCode && code.isNull()))
                return [this, link, outlet] { offerFile(link, outlet); };
            auto deliver = [this, link, address, code, hasOwnTable = carriesOwnTable(link)] {
                askForTable(hasOwnTable, [this, link, address, code] {
                    code.isNull() ? copy(link, address) : m_qrScreen->showCode(code, address);
                });
            };
            if (!carriesAnswers(link))
                return deliver;
            return [this, link, outlet, deliver] { askForAnswers(std::get<LinkedLesson>(link), outlet, deliver); };
        });
}

void LinkActions::offerFile(const Link& link, Outlet outlet) {
    const auto saveFile = [this, link] {
        const auto* linked = std::get_if<LinkedLesson>(&link);
        if (!linked)
            return m_files.askToSaveAs();
        askForFileToSave(m_parts.window, Tr::tr("Save the lesson"), {"fitlesson"}, "lesson.fitlesson",
                         [this, lesson = linked->lesson](const QString& path) {
                             m_parts.jobs.startWriting(Tr::tr("Saving…"), [this, lesson, path](Monitor&) {
                                 saveLesson(lesson, path);
                                 return [this, path] {
                                     m_parts.toast.inform(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
                                 };
                             });
                         });
    };
    askInDialog(m_parts.window,
                outlet == Outlet::QrCode
                    ? Tr::tr("The link would be too long for a QR code. You can save a file and send that instead.")
                    : Tr::tr("The link would be too long to send. You can save a file and send that instead."),
                {{Tr::tr("&Save a file…"), saveFile}});
}

void LinkActions::askForAnswers(const LinkedLesson& linked, Outlet outlet, const std::function<void()>& deliver) {
    const auto linkCopy = [this, linked, outlet] {
        m_parts.jobs.start(Tr::tr("Making the link…"), [this, linked, outlet](Monitor& monitor) {
            requireAnswerable(linked.lesson, monitor);
            return [this, outlet, forClass = LinkedLesson{studentsCopyOf(linked.lesson), linked.step}] {
                makeLink(forClass, outlet);
            };
        });
    };
    askInDialog(m_parts.window,
                Tr::tr("This lesson holds its right answers, and anyone who gets a link to it can find them. The "
                       "students’ copy holds none, so it gives no feedback."),
                {{Tr::tr("Link to the &students’ copy"), linkCopy}, {Tr::tr("&Put the answers in the link"), deliver}});
}

void LinkActions::askForTable(bool hasOwnTable, const std::function<void()>& deliver) {
    if (!hasOwnTable)
        return deliver();
    askInDialog(
        m_parts.window,
        Tr::tr("The link has to carry the rows and columns of your table that are in use. Anyone who gets the link "
               "can read them."),
        {{Tr::tr("&Put my data in the link"), deliver}})
        ->setDefaultButton(QMessageBox::Cancel);
}

void LinkActions::copy(const Link& link, const QString& address) {
    QGuiApplication::clipboard()->setText(address);
    if (address.size() > maxSafeLinkLength)
        m_parts.toast.warn(Tr::tr("Copied a link of %n characters. Some chats and mail programs cut one that long, so "
                                  "put it on a web page or send a file.",
                                  nullptr, static_cast<int>(address.size())));
    else if (std::holds_alternative<LinkedLesson>(link))
        m_parts.toast.inform(Tr::tr("Copied a link to this lesson. It holds nothing that you answered."));
    else
        m_parts.toast.inform(Tr::tr("Copied a link to this scene."));
}

} // namespace fitlab
