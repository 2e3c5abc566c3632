#include "widgets/dialogs/guide_dialog.h"

#include "core/formats/files.h"
#include "core/support/language.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace fitlab {
namespace {

QUrl guideUrl(const QString& file) {
    return QUrl("qrc:/docs/guide/").resolved(QUrl(file));
}

/// As GitHub names a heading in links.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression signs(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(signs).replace(' ', '-');
}

QTextTableFormat plainTable(QTextTableFormat format) {
    format.setBorderCollapse(true);
    format.setBorderBrush(Qt::gray);
    format.setCellPadding(5);
    format.setTopMargin(10);
    format.setBottomMargin(10);
    return format;
}

/// Adds to Qt's Markdown what a manual needs: pictures that fit, headings to link to, and room between paragraphs.
class GuidePage : public QTextBrowser {
public:
    GuidePage() { connect(this, &QTextBrowser::sourceChanged, this, &GuidePage::typeset); }

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(url, type);
        if (url.hasFragment())
            scrollToAnchor(url.fragment());
    }

    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        typeset();
    }

private:
    static constexpr int margin = 20;
    static constexpr int widestPicture = 800;

    void typeset() {
        QTextCursor all(document());
        all.beginEditBlock();
        document()->setDocumentMargin(margin);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (!cursor.currentTable() && !format.nonBreakableLines() &&
                !format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setTopMargin(format.headingLevel() > 1 ? 18 : 4);
                format.setBottomMargin(block.textList() ? 4 : 10);
                cursor.setBlockFormat(format);
            }
            if (QTextTable* table = cursor.currentTable(); table && table->firstPosition() == block.position())
                table->setFormat(plainTable(table->format()));
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (format.headingLevel() > 0) {
                QTextCharFormat anchor;
                anchor.setAnchor(true);
                anchor.setAnchorNames({anchorOfHeading(block.text())});
                cursor.mergeCharFormat(anchor);
            } else if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
                fit(picture);
                cursor.setCharFormat(picture);
            }
        }
        all.endEditBlock();
    }

    /// QTextDocument would scale it without smoothing.
    void fit(QTextImageFormat& picture) {
        // source() still names the page before.
        const QUrl url = document()->baseUrl().resolved(QUrl(picture.name()));
        // Room for the scroll bar is always left, so that its coming and going changes nothing.
        picture.setWidth(std::clamp(width() - 2 * margin - 24, 100, widestPicture));
        const int pixels = qRound(picture.width() * devicePixelRatioF());
        document()->addResource(QTextDocument::ImageResource, url,
                                QImage(':' + url.path()).scaledToWidth(pixels, Qt::SmoothTransformation));
    }
};

} // namespace

GuideDialog::GuideDialog(QWidget* parent) : QDialog(parent), m_contents(new QListWidget), m_page(new GuidePage) {
    setObjectName("guide");
    setWindowTitle(Tr::tr("Guide"));
    m_contents->setObjectName("guide-contents");
    m_contents->setAccessibleName(Tr::tr("Pages of the guide"));
    static const QRegularExpression entry(R"(^(?:[-*]|\d+\.) \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match :
         entry.globalMatch(QString::fromUtf8(readFile(":/docs/guide/README.md"))))
        (new QListWidgetItem(match.captured(1), m_contents))->setData(Qt::UserRole, guideUrl(match.captured(2)));
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 40);
    m_page->setObjectName("guide-page");
    m_page->setAccessibleName(windowTitle());
    m_page->setOpenLinks(false);
    QPushButton* back = namedButton("guide-back", Tr::tr("&Back"));
    back->setEnabled(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_contents, 0, 0);
    grid->addWidget(back, 1, 0);
    grid->addWidget(m_page, 0, 1, 2, 1);
    if (languageInUse() != "en")
        grid->addWidget(plainLabel("muted", Tr::tr("The guide is in English, and so are the names that it quotes.")), 2,
                        0, 1, 2);
    resize(QSize(1080, 760).boundedTo(parent->window()->size() - QSize(40, 40)));

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { m_page->setSource(item->data(Qt::UserRole).toUrl()); });
    connect(m_page, &QTextBrowser::anchorClicked, this, &GuideDialog::follow);
    connect(m_page, &QTextBrowser::sourceChanged, this, &GuideDialog::noteSource);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    connect(back, &QPushButton::clicked, m_page, &QTextBrowser::backward);
}

void GuideDialog::showPage(const QString& name) {
    show();
    m_page->setSource(guideUrl(name + ".md"));
    m_page->setFocus();
    raise();
    activateWindow();
}

void GuideDialog::follow(const QUrl& link) {
    const QUrl target = m_page->source().resolved(link);
    const QFileInfo file(':' + target.path());
    if (file.suffix() == "fitlab") {
        hide();
        emit demoChosen(file.baseName().section('-', 1));
    } else if (file.suffix() == "md" && file.exists()) {
        m_page->setSource(target);
    }
}

void GuideDialog::noteSource(const QUrl& source) {
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(-1);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole).toUrl().matches(source, QUrl::RemoveFragment))
            m_contents->setCurrentRow(row);
    }
}

} // namespace fitlab
