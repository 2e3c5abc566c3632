#include "widgets/dialogs/gallery_dialog.h"

#include "core/labs/lab.h"
#include "core/support/language.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace fitlab {
namespace {

constexpr QSize demoCardSize{272, 284};

class DemoCardPainter : public QStyledItemDelegate {
public:
    DemoCardPainter(const Theme& theme, QObject* parent)
        : QStyledItemDelegate(parent), m_theme(Theme::of(theme.look)) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return demoCardSize; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Scene& scene = demos()[index.row()].scene;
        const QRectF card = option.rect.adjusted(4, 4, -4, -4);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(m_theme.border, 1));
        painter->setBrush(m_theme.card);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(QPen(m_theme.colour(Role::Model), option.state.testFlag(QStyle::State_Selected) ? 2.5 : 1));
            painter->drawRoundedRect(card, 9, 9);
        }
        const QRectF picture(card.topLeft() + QPointF(8, 8), GalleryDialog::thumbnailSize);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(picture, index.data(Qt::UserRole).value<QImage>());
        QRectF text(card.left() + 12, picture.bottom() + 6, card.width() - 22, 72);
        const auto write = [&](const QString& words, const QFont& font, const QColor& colour, double advance) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(text, Qt::TextWordWrap, words);
            text.translate(0, advance);
        };
        write(labOf(scene).title.toUpper(), m_theme.font(11, QFont::DemiBold), m_theme.colour(Role::Model), 16);
        write(sceneWords(scene.title), m_theme.font(15, QFont::DemiBold), m_theme.text, 23);
        write(sceneWords(scene.caption), m_theme.font(12), m_theme.mutedText, 0);
        painter->restore();
    }

private:
    Theme m_theme;
};

} // namespace

GalleryDialog::GalleryDialog(const Theme& theme, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_cards(new QListWidget) {
    setWindowTitle(Tr::tr("Demonstrations"));
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("Search: lasso, variance, coins, …"));
    m_search->setAccessibleName(Tr::tr("Search the demonstrations"));
    m_cards->setObjectName("gallery");
    m_cards->setAccessibleName(Tr::tr("Demonstrations"));
    m_cards->setViewMode(QListView::IconMode);
    m_cards->setMovement(QListView::Static);
    m_cards->setResizeMode(QListView::Adjust);
    m_cards->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cards->setMouseTracking(true);
    m_cards->setItemDelegate(new DemoCardPainter(theme, this));
    for (const Demo& demo : demos())
        (new QListWidgetItem(sceneWords(demo.scene.title), m_cards))
            ->setData(Qt::AccessibleDescriptionRole, sceneWords(demo.scene.caption));
    m_cards->setCurrentRow(0);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_cards);
    resize(QSize(4 * demoCardSize.width() + 50, 960).boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(m_search, &QLineEdit::textChanged, this, &GalleryDialog::filter);
    connect(m_cards, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void GalleryDialog::setThumbnail(int demo, const QImage& image) {
    m_cards->item(demo)->setData(Qt::UserRole, image);
}

void GalleryDialog::filter(const QString& text) {
    int first = -1;
    for (int row = m_cards->count() - 1; row >= 0; --row) {
        const Demo& demo = demos()[row];
        const QString words =
            QStringList{demo.id, sceneWords(demo.scene.title), sceneWords(demo.scene.caption), labOf(demo.scene).title}
                .join(' ');
        const bool matches = std::ranges::all_of(text.split(' ', Qt::SkipEmptyParts), [&words](const QString& word) {
            return forSearching(words).contains(forSearching(word));
        });
        m_cards->setRowHidden(row, !matches);
        first = matches ? row : first;
    }
    m_cards->setCurrentRow(first);
}

void GalleryDialog::choose(int row) {
    if (row < 0)
        return;
    accept();
    emit chosen(demos()[row]);
}

void GalleryDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(m_cards->currentRow());
    else if (event->key() == Qt::Key_Down)
        m_cards->setFocus();
    else
        QDialog::keyPressEvent(event);
}

} // namespace fitlab
