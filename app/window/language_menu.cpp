#include "app/window/language_menu.h"

#include "app/window/window_parts.h"
#include "core/support/language.h"
#include "core/support/tr.h"
#include "widgets/dialogs/questions.h"

#include <QActionGroup>
#include <QMenu>
#include <QPointer>
#include <QSettings>

namespace fitlab {
namespace {

/// Empty for the system's.
QString languageFromMenu() {
    const QString code = QSettings().value("language").toString();
    return languageCodes().contains(code) ? code : QString();
}

} // namespace

QString languageOfWindow() {
    const QString code = languageFromMenu();
    return code.isEmpty() ? systemLanguage() : code;
}

void addLanguageMenu(QMenu* parent, QBoxLayout& notices, const std::function<void()>& restart) {
    QMenu* menu = parent->addMenu(Tr::tr("&Language"));
    menu->setObjectName("languages");
    auto* group = new QActionGroup(menu);
    const auto offer = std::make_shared<QPointer<QWidget>>();
    const auto add = [&](const QString& code, const QString& text) {
        QAction* action = addCommand(menu, "language-" + code, text, {}, [code, offer, &notices, restart] {
            QSettings().setValue("language", code);
            delete *offer;
            const QString chosen = languageServing(languageOfWindow()).value_or("en");
            if (chosen == languageInUse())
                return;
            *offer = showNotice(notices,
                                //: %1 is the name of a language, in that language.
                                Tr::tr("When Fitlab next starts, its language will be %1. Restarting now keeps your "
                                       "scene, lesson and unsaved work, but not the steps to undo.")
                                    .arg(nameOfLanguage(chosen)),
                                {{Tr::tr("Restart now"), restart}, {Tr::tr("Later")}});
        });
        action->setCheckable(true);
        return group->addAction(action);
    };
    const bool followsSystem = languageFromMenu().isEmpty() && languageServing(systemLanguage()) == languageInUse();
    add({}, Tr::tr("The same as the &system"))->setChecked(followsSystem);
    menu->addSeparator();
    for (const QString& code : languageCodes())
        add(code, nameOfLanguage(code))->setChecked(!followsSystem && code == languageInUse());
}

} // namespace fitlab
