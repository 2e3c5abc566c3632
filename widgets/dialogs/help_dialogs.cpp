#include "widgets/dialogs/help_dialogs.h"

#include "core/lessons/glossary.h"
#include "core/support/tr.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QTextBrowser>

namespace fitlab {
namespace {

QTextBrowser* openSheet(QWidget* parent, const char* name, const QString& title, const QString& html,
                        const QSize& size) {
    delete parent->window()->findChild<QDialog*>(name);
    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* text = new QTextBrowser(dialog);
    text->setAccessibleName(title);
    text->document()->setDocumentMargin(16);
    text->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->resize(size);
    dialog->show();
    return text;
}

QString keyRow(const QString& keys, const QString& meaning) {
    return QString("<tr><td style='white-space:pre; padding:2px 14px 2px 0'><b>%1</b></td><td "
                   "style='padding:2px'>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString keyTable(const QString& title, const QString& rows) {
    return QString("<h3>%1</h3><table>%2</table>").arg(title, rows);
}

QString glossaryHtml(const QString& query, int marked, const QPalette& palette) {
    QString html;
    for (const int index : searchGlossary(query)) {
        const QString colour = palette.color(index == marked ? QPalette::Link : QPalette::Text).name();
        html += QString("<p style='color:%1'><a name='%2'><b>%3</b></a><br>%4</p>")
                    .arg(colour, QString::number(index), glossary()[index].term.toHtmlEscaped(),
                         glossary()[index].meaning.toHtmlEscaped());
    }
    return html.isEmpty() ? Tr::tr("The glossary has nothing on “%1”.").arg(query).toHtmlEscaped() : html;
}

} // namespace

void showGlossary(QWidget* parent, int entry) {
    QTextBrowser* text =
        openSheet(parent, "glossary", Tr::tr("Glossary"), glossaryHtml({}, entry, parent->palette()), {540, 560});
    QWidget* dialog = text->parentWidget();
    auto* search = new QLineEdit(dialog);
    search->setObjectName("glossary-search");
    search->setPlaceholderText(Tr::tr("Search: MSE, leverage, R², …"));
    search->setAccessibleName(Tr::tr("Search the glossary"));
    search->setClearButtonEnabled(true);
    search->setMaxLength(100);
    static_cast<QBoxLayout*>(dialog->layout())->insertWidget(0, search);
    QObject::connect(search, &QLineEdit::textChanged, text,
                     [text](const QString& query) { text->setHtml(glossaryHtml(query, -1, text->palette())); });
    new QShortcut(QKeySequence::Find, dialog, search, [search] {
        search->setFocus();
        search->selectAll();
    });
    search->show();
    search->setFocus();
    dialog->layout()->activate();
    text->scrollToAnchor(QString::number(entry));
}

void popUpHelp(QWidget* parent, const QString& help, const QPoint& corner) {
    // A label that follows links swallows Esc and clicks outside it, so it cannot be the popup itself.
    auto* popup = new QWidget(parent, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    auto* text = new QLabel(withGlossaryLinks(help), popup);
    text->setObjectName("plotHelp");
    text->setTextFormat(Qt::RichText);
    text->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    text->setWordWrap(true);
    text->ensurePolished();
    const int width = 24 * text->fontMetrics().height();
    text->resize(width, text->heightForWidth(width));
    const QRect room = parent->window()->geometry();
    popup->setGeometry(std::max(room.left(), corner.x() - width), std::min(corner.y(), room.bottom() - text->height()),
                       width, text->height());
    QObject::connect(text, &QLabel::linkActivated, parent, [parent, popup](const QString& link) {
        popup->close();
        showGlossary(parent, link.mid(1).toInt());
    });
    popup->show();
    text->setFocus();
}

void showShortcuts(QWidget* window, const QList<QAction*>& inClass) {
    QString commands;
    QString teaching = keyRow(Tr::tr("PgDown  →  ↓"), Tr::tr("Reveal the answer, or go to the next slide")) +
                       keyRow(Tr::tr("PgUp  ←  ↑"), Tr::tr("Hide the answer again, or go back one slide")) +
                       keyRow("+  −", Tr::tr("Move the slide’s slider"));
    for (QAction* action : window->actions()) {
        if (!action->shortcut().isEmpty())
            (inClass.contains(action) ? teaching : commands) +=
                keyRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }
    const QString anywhere =
        keyRow(Tr::tr("Tab"), Tr::tr("Go to the next control or plot")) +
        keyRow(Tr::tr("Space"), Tr::tr("Play or stop the main slider")) +
        keyRow("←  →", Tr::tr("Move the main slider one step, unless you are presenting or a control is selected")) +
        keyRow("A … F, 1 … 6", Tr::tr("Choose an answer in a lesson")) +
        keyRow(Tr::tr("Enter", "a key"), Tr::tr("Go to the box for an answer in a lesson"));
    const QString plot =
        keyRow("←  →", Tr::tr("Read the values along a series")) + keyRow("↑  ↓", Tr::tr("Go to another series")) +
        keyRow(Tr::tr("Enter", "a key"),
               Tr::tr("Pick up a point or a marker, or let it go. Elsewhere, bring out a pointer")) +
        keyRow(".  ,", Tr::tr("Pick up the next or the previous marker or point, or the pointer")) +
        keyRow("←  →  ↑  ↓", Tr::tr("Move what you hold. Shift makes small steps, and Ctrl large ones")) +
        keyRow(Tr::tr("Enter", "a key"), Tr::tr("Add a point at the pointer")) +
        keyRow(Tr::tr("Esc"), Tr::tr("Read the values again")) +
        keyRow(Tr::tr("Delete", "a key"), Tr::tr("Remove the point")) + keyRow("+  −", Tr::tr("Zoom"));
    const QString mouse = keyRow(Tr::tr("Drag"), Tr::tr("Move a point, a centre or a marker")) +
                          keyRow(Tr::tr("Click"), Tr::tr("Add a point")) +
                          keyRow(Tr::tr("Right-click"), Tr::tr("Remove a point")) +
                          keyRow(Tr::tr("Wheel"), Tr::tr("Zoom. Hold Shift to zoom only the y axis")) +
                          keyRow(Tr::tr("Double-click"), Tr::tr("Reset the zoom"));
    const QString html =
        QString("<table width='100%'><tr><td width='50%'>%1</td><td>%2</td></tr></table>")
            .arg(keyTable(Tr::tr("While presenting"), teaching) + keyTable(Tr::tr("Anywhere"), anywhere) +
                     keyTable(Tr::tr("In a plot"), plot) + keyTable(Tr::tr("The mouse in a plot"), mouse),
                 keyTable(Tr::tr("Commands"), commands));
    openSheet(window, "shortcuts", Tr::tr("Keys and gestures"), html, {960, 640});
}

} // namespace fitlab
