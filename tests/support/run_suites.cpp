#include "core/support/language.h"
#include "tests/support/long_language.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

namespace fitlab::test {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

QString suiteNameOf(const char* sourceFile) {
    return QFileInfo(sourceFile).baseName();
}

} // namespace fitlab::test

/// Runs the suite that the first argument names, or all of them. The other arguments go to Qt Test.
int main(int argc, char** argv) {
    QStandardPaths::setTestModeEnabled(true);
    const Application application(argc, argv);
    Application::setOrganizationName("fitlab-tests");
    // Suites run side by side, so each process has settings of its own.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    // The catalogues keep their words, so a process has one language.
    if (const QString language = qEnvironmentVariable("FITLAB_TEST_LANGUAGE"); language == "long")
        fitlab::useTranslator(std::make_unique<fitlab::test::LongLanguage>(), QLocale(QLocale::German));
    else if (!language.isEmpty())
        fitlab::useLanguage(language);
    QStringList arguments = Application::arguments();
    const QString wanted = arguments.value(1).endsWith("_test") ? arguments.takeAt(1) : QString();
    int run = 0;
    int failed = 0;
    for (const auto& [name, make] : fitlab::test::suites()) {
        if (wanted.isEmpty() || name == wanted) {
            ++run;
            failed += QTest::qExec(make().get(), arguments);
        }
    }
    return run > 0 && failed == 0 ? 0 : 1;
}
