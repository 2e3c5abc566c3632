#include "app/main_window.h"

#include "core/io/scene_file.h"
#include "core/labs/lab.h"
#include "core/support/tr.h"
#include "widgets/lab_list.h"
#include "widgets/parameter_panel.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

namespace fitlab {
namespace {

QPushButton* buttonFor(QAction* action, const QString& label) {
    auto* button = new QPushButton(label);
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    follow();
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

/// The theme that was last chosen. Widgets take their font when they are made, so it is applied before any of them.
Theme appliedTheme() {
    const Theme theme = QSettings().value("dark", false).toBool() ? Theme::of(Look::Dark) : Theme::light();
    applyToApplication(theme);
    return theme;
}

QString droppedPath(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(const Scene& scene, const QString& path)
    : m_theme(appliedTheme()), m_document(scene, path), m_labView(new LabView(m_document, this)),
      m_panel(new ParameterPanel(m_document, this)), m_labList(new LabList(m_document, this)),
      m_toast(new Toast(m_labView)), m_presenter(m_document, *m_labView), m_jobs(this),
      m_files(m_document, m_jobs, *m_toast, this), m_tables(parts()), m_exports(parts()), m_gallery(parts()) {
    setWindowIcon(QIcon(":/icons/fitlab.svg"));
    setAcceptDrops(true);
    m_labView->setTheme(m_theme);
    addFileMenu();
    addEditMenu();
    addLabMenus();
    addViewMenu();
    addHelpMenu();

    auto* columns = new QHBoxLayout;
    columns->setContentsMargins(8, 10, 10, 6);
    columns->setSpacing(cardGap);
    columns->addWidget(m_labList);
    columns->addWidget(m_labView, 1);
    columns->addWidget(m_panel);
    setCentralWidget(new QWidget);
    auto* rows = new QVBoxLayout(centralWidget());
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(makeTopBar());
    rows->addLayout(columns, 1);
    m_labView->setFocusPolicy(Qt::ClickFocus);
    m_labView->setFocus();

    connect(&m_document, &Document::changed, this, &MainWindow::showScene);
    connect(&m_document, &Document::saved, this, &MainWindow::showScene);
    connect(&m_document, &Document::refused, m_toast, &Toast::fail);
    connect(&m_document, &Document::pointsReplaced, m_toast,
            [this] { m_toast->inform(Tr::tr("The points were drawn again. Undo brings your edits back.")); });
    connect(&m_jobs, &FileJobs::failed, m_toast, &Toast::fail);
    connect(m_panel, &ParameterPanel::tableRequested, &m_tables, &TableActions::askToOpen);
    connect(&m_labView->grid(), &PlotGrid::exportRequested, &m_exports, &ExportActions::askToExport);
    connect(&m_labView->grid(), &PlotGrid::copyRequested, &m_exports, &ExportActions::copy);
    showScene();
    const QSize room = screen()->availableSize();
    resize(QSize(1440, 900).expandedTo(room * 0.75).boundedTo(room - QSize(0, 36)));
}

MainWindow::~MainWindow() {
    // The widgets refer to the document, which as a member would otherwise go before them.
    // Hiding first lets focus and hover end while every widget is still whole.
    hide();
    m_document.blockSignals(true);
    delete takeCentralWidget();
}

WindowParts MainWindow::parts() {
    return {this, m_document, m_presenter, m_jobs, *m_toast, *m_labView, *m_panel, m_theme};
}

void MainWindow::open(const QString& path) {
    isScenePath(path) ? m_files.open(path) : m_tables.open(path);
}

QWidget* MainWindow::makeTopBar() {
    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    auto* brand = new QLabel("Fitlab");
    brand->setObjectName("brand");
    brand->setFixedWidth(m_labList->width() - 10);
    m_demoButton = new QPushButton;
    m_demoButton->setProperty("dropsDown", true);
    m_demoButton->setMenu(m_actions.demos);
    m_demoButton->setFixedWidth(240);
    auto* exportButton = new QPushButton(Tr::tr("Export"));
    exportButton->setObjectName("primary");
    exportButton->setMenu(m_actions.exports);

    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 3, 10, 8);
    row->setSpacing(cardGap);
    row->addWidget(brand);
    row->addWidget(m_demoButton);
    row->addWidget(buttonFor(m_actions.newData, Tr::tr("New data")));
    row->addWidget(buttonFor(m_actions.pin, Tr::tr("Pin fit")));
    row->addWidget(buttonFor(m_actions.undo, Tr::tr("Undo")));
    row->addWidget(buttonFor(m_actions.redo, Tr::tr("Redo")));
    row->addStretch();
    row->addWidget(m_jobs.progressStrip());
    row->addWidget(m_presenter.progressStrip());
    row->addWidget(exportButton);
    return bar;
}

void MainWindow::setDark(bool dark) {
    QSettings().setValue("dark", dark);
    m_theme = appliedTheme();
    m_labView->setTheme(m_theme);
}

void MainWindow::showScene() {
    const Scene& scene = m_document.scene();
    m_toast->clearFailure();
    m_labList->showLab(scene.lab);
    m_panel->showScene(scene);
    m_actions.pin->setEnabled(labOf(scene.lab).showsPins);
    const QString title = fontMetrics().elidedText(scene.title.simplified(), Qt::ElideRight, 195).replace('&', "&&");
    m_demoButton->setText(title.isEmpty() ? Tr::tr("Demonstrations") : title);
    const QString name = QFileInfo(m_document.path()).fileName();
    setWindowTitle(name.isEmpty() ? "Fitlab" : name + "[*] – Fitlab");
    setWindowModified(!name.isEmpty() && m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_mayDiscard || !m_document.hasUnsavedPoints())
        return;
    event->ignore();
    auto* question = new QMessageBox(QMessageBox::Question, "Fitlab", Tr::tr("Save the points that you edited?"),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [this](int answer) {
        m_mayDiscard = answer == QMessageBox::Discard;
        if (answer == QMessageBox::Save)
            m_files.save([this] { close(); });
        else if (m_mayDiscard)
            close();
    });
    question->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPath(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(droppedPath(*event));
}

} // namespace fitlab
