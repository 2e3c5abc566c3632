#pragma once

#include "app/document/closing_questions.h"
#include "app/document/file_actions.h"
#include "app/exports/export_actions.h"
#include "app/lessons/lesson_actions.h"
#include "app/links/link_actions.h"
#include "app/tables/table_actions.h"
#include "app/window/gallery_actions.h"
#include "app/window/narrator.h"
#include "app/window/view_actions.h"
#include "widgets/access/keyboard_focus.h"

#include <QMainWindow>

namespace fitlab {

class LabList;
class ParameterPanel;

/// The window's frame: one bar of menus and buttons, and the three columns. It names no lab.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const Scene& scene, const QString& path = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// A scene, a lesson, a hand-in, a picture that carries a scene, a table, or a link.
    void open(const QString& path);
    /// A link, or its fragment with or without the #. An empty one does nothing, and a bad one gets a message.
    void openLink(const QString& link) { m_links.open(link); }
    /// Makes links lead to this page, in the place of the site that the user is asked for.
    void setPageAddress(const QString& address) { m_links.setPageAddress(address); }

    /// How this platform starts Fitlab again, in another language, with the present work.
    void setRestart(const std::function<void()>& restart) { m_restart = restart; }

    WindowParts parts();
    LessonActions& lessons() { return m_lessons; }
    Document& document() { return m_document; }
    LabView& labView() { return *m_labView; }
    Toast& toast() { return *m_toast; }
    const Presenter& presenter() const { return m_presenter; }
    bool isSettled() const { return m_presenter.isSettled() && m_jobs.isIdle(); }
    bool closingWouldLoseWork() const { return m_closing.wouldLoseWork(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What the menus offer, and also a button.
    struct SharedActions {
        QAction* newData = nullptr;
        QAction* pin = nullptr;
        QAction* save = nullptr;
        QAction* saveAs = nullptr;
        QAction* undo = nullptr;
        QAction* redo = nullptr;
        QAction* shortcuts = nullptr;
    };

    void addFileMenu();
    void addRecentMenu(QMenu* menu);
    void addEditMenu();
    void addLabMenus();
    void addViewMenu();
    void addHelpMenu();
    QWidget* makeTopBar();
    QLayout* makeColumns();
    void arrange();
    void undo();
    void showScene();

    Theme m_theme;
    Document m_document;
    LabView* m_labView;
    QWidget* m_sideColumn;
    ParameterPanel* m_panel;
    LabList* m_labList;
    Toast* m_toast;
    QBoxLayout* m_notices;
    Presenter m_presenter;
    FileJobs m_jobs;
    FileActions m_files;
    TableActions m_tables;
    ExportActions m_exports;
    GalleryActions m_gallery;
    LessonActions m_lessons;
    LinkActions m_links;
    PresenterTools m_tools;
    SlideShow m_slides;
    ViewActions m_view;
    ClosingQuestions m_closing;
    Narrator m_narrator;
    KeyboardFocus m_keyboardFocus;
    SharedActions m_actions;
    std::function<void()> m_restart = [] {};
    QWidget* m_topBar = nullptr;
    /// The buttons for the demonstrations and the first lesson.
    QWidget* m_starters = nullptr;
};

} // namespace fitlab
