#include "app/window/main_window.h"

#include "core/formats/hand_in_file.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/labs/lab.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/controls/lab_list.h"
#include "widgets/controls/parameter_panel.h"
#include "widgets/exports/picture_scene.h"
#include "widgets/presenting/slide_heading.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace fitlab {
namespace {

/// The theme that was last chosen. Widgets take their font when they are made, so it is applied before any of them.
Theme appliedTheme() {
    const Theme theme = Theme::of(rememberedLook());
    applyToApplication(theme);
    installAccessibleWidgets();
    return theme;
}

/// The large parts are made in their place, because one that changes its parent is styled again.
QWidget* newCentralWidget(QMainWindow& window) {
    window.setCentralWidget(new QWidget);
    return window.centralWidget();
}

/// A file's path, or a link.
QString droppedPath(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    if (urls.size() != 1)
        return {};
    return isLink(urls.front().toString()) ? urls.front().toString() : urls.front().toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Scene& scene, const QString& path)
    : m_theme(appliedTheme()), m_document(scene, path), m_labView(new LabView(m_document, newCentralWidget(*this))),
      m_sideColumn(new QWidget(centralWidget())), m_panel(new ParameterPanel(m_document, m_sideColumn)),
      m_labList(new LabList(m_document, this)), m_toast(new Toast(m_labView)), m_notices(new QVBoxLayout),
      m_presenter(m_document, *m_labView), m_jobs(this), m_files(parts()), m_tables(parts()), m_exports(parts()),
      m_gallery(parts()), m_lessons(parts()), m_links(parts(), m_files, m_lessons.player()),
      m_tools(parts(), m_lessons.player()), m_slides(parts(), m_lessons.player(), m_gallery, m_tools),
      m_view(parts(), m_theme, m_tools, m_slides), m_closing(parts(), m_files, m_lessons.authoring()),
      m_narrator(parts(), m_lessons.player(), *m_slides.heading()), m_keyboardFocus(*this) {
    setWindowIcon(QIcon(":/icons/fitlab.svg"));
    setAcceptDrops(true);
    m_labView->setTheme(m_theme);
    addFileMenu();
    addEditMenu();
    addLabMenus();
    addViewMenu();
    addHelpMenu();

    m_topBar = makeTopBar();
    m_slides.addButtons(m_view.presentAction(),
                        m_view.actionsForSlides() +
                            QList{m_actions.newData, m_actions.pin, m_links.qrAction(), m_actions.shortcuts});
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_notices);
    column->addWidget(m_slides.heading());
    column->addLayout(makeColumns(), 1);
    column->addWidget(m_slides.foot());
    column->addWidget(m_lessons.authoring().barPlace());
    m_labView->setFocusPolicy(Qt::ClickFocus);
    m_labView->setFocus();

    connect(&m_document, &Document::jumped, m_toast, &QWidget::hide);
    connect(&m_document, &Document::changed, this, &MainWindow::showScene);
    connect(&m_document, &Document::saved, this, &MainWindow::showScene);
    connect(&m_document, &Document::refused, m_toast, &Toast::fail);
    connect(&m_document, &Document::pointsReplaced, m_toast, [this] {
        m_toast->inform(Tr::tr("New random points have replaced the ones that you edited. Undo brings yours back."));
    });
    connect(&m_document, &Document::pointsSetAside, m_toast, [this] {
        // Undo stays within a lesson's step.
        if (!m_lessons.player().lesson())
            m_toast->inform(Tr::tr("Your points were not saved. Undo brings them back."));
    });
    connect(&m_jobs, &FileJobs::failed, m_toast, &Toast::fail);
    connect(m_panel, &ParameterPanel::columnsRequested, &m_tables, &TableActions::chooseColumnsAgain);
    connect(&m_tables, &TableActions::linkGiven, this, &MainWindow::openLink);
    connect(&m_labView->grid(), &PlotGrid::exportRequested, &m_exports, &ExportActions::askToExport);
    connect(&m_labView->grid(), &PlotGrid::copyRequested, &m_exports, &ExportActions::copy);
    connect(&m_lessons.player(), &LessonPlayer::changed, this, &MainWindow::arrange);
    connect(&m_lessons.player(), &LessonPlayer::entered, this, [this] {
        // A student starts typing at once, but a lecturer's letters are commands.
        if (!m_view.isPresenting())
            m_lessons.player().pane()->answers().startTyping();
    });
    connect(&m_view, &ViewActions::changed, this, &MainWindow::arrange);
    connect(&m_lessons.authoring(), &LessonAuthoring::editingChanged, this, &MainWindow::arrange);
    arrange();
    showScene();
    const QSize room = screen()->availableSize();
    resize(QSize(1440, 900).expandedTo(room * 0.75).boundedTo(room - QSize(0, 36)));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
}

MainWindow::~MainWindow() {
    // The widgets refer to the document, which as a member would otherwise go before them.
    // Hiding first lets focus and hover end while every widget is still whole.
    qApp->removeEventFilter(&m_slides);
    hide();
    m_document.blockSignals(true);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

WindowParts MainWindow::parts() {
    return {this, m_document, m_presenter, m_jobs, *m_toast, *m_notices, *m_labView, *m_panel, m_theme};
}

void MainWindow::open(const QString& path) {
    if (isLinkArgument(path))
        openLink(path);
    else if (isLessonPath(path) || isHandInPath(path))
        m_lessons.open(path);
    else if (isScenePath(path) || isPicturePath(path))
        m_files.open(path);
    else
        m_tables.open(path);
}

void MainWindow::showScene() {
    const Scene& scene = m_document.scene();
    m_toast->clearFailure();
    const History& history = m_document.history();
    m_actions.undo->setEnabled(history.previous() != nullptr);
    //: %1 names the last change, such as “removing a point” or a control’s label. It may be empty.
    m_actions.undo->setText(Tr::tr("&Undo %1").arg(history.previous() ? history.present().name : QString()).trimmed());
    m_actions.redo->setEnabled(history.next() != nullptr);
    //: %1 names the change, as after Undo. It may be empty.
    m_actions.redo->setText(Tr::tr("&Redo %1").arg(history.next() ? history.next()->name : QString()).trimmed());
    m_labList->showLab(labOf(scene));
    m_panel->showScene(scene);
    m_actions.pin->setEnabled(labOf(scene).showsPins);
    const QString name = QFileInfo(m_document.path()).fileName();
    const QString title = sceneWords(scene.title).simplified().left(80).remove("[*]");
    setWindowTitle(!name.isEmpty() ? name + "[*] – Fitlab" : title.isEmpty() ? "Fitlab" : title + " – Fitlab");
    setWindowModified(!name.isEmpty() && m_document.present().isModified());
}

void MainWindow::undo() {
    if (m_lessons.player().lesson() && m_document.history().previous()->opening != m_document.present().opening)
        m_toast->inform(Tr::tr("This is where the step began. To undo more, leave the lesson first."));
    else
        m_document.undo();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_closing.mayClose());
    if (event->isAccepted() && !isFullScreen())
        QSettings().setValue("window/geometry", saveGeometry());
}

// These are no shortcuts, because a control that has the focus must get them first.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    Control* control = m_view.isPresenting() ? nullptr : m_panel->mainControl();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool startsNumber = (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus;
    AnswerArea& answers = m_lessons.player().pane()->answers();
    if (!answers.isTyping() &&
        (isEnter ? m_labView->hasFocus() && answers.startTyping() : startsNumber && answers.startTyping(event->text())))
        return;
    if (key >= Qt::Key_1 && key < Qt::Key_1 + maxChoices)
        m_lessons.player().choose(key - Qt::Key_1);
    else if (control && key == Qt::Key_Space)
        control->togglePlaying();
    else if (control && (key == Qt::Key_Left || key == Qt::Key_Right))
        control->step(key == Qt::Key_Left ? -1 : 1);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event).isEmpty() || (event->mimeData()->hasText() && !event->mimeData()->hasUrls())) {
        // To move the cells would delete them from the spreadsheet.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    event->mimeData()->hasUrls() ? open(droppedPath(*event)) : m_tables.openText(event->mimeData()->text());
}

} // namespace fitlab
