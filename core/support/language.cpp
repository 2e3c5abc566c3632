#include "core/support/language.h"

#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTranslator>

#include <algorithm>
#include <climits>

namespace fitlab {
namespace {

constexpr auto translationsFolder = ":/translations";

struct Language {
    /// Null for English.
    std::unique_ptr<QTranslator> translator;
    QLocale locale = QLocale::c();
};

Language& chosenLanguage() {
    static Language language;
    return language;
}

/// Null when there is no such file.
std::unique_ptr<QTranslator> loadedTranslator(const QString& name) {
    auto translator = std::make_unique<QTranslator>();
    return translator->load(name, translationsFolder) ? std::move(translator) : nullptr;
}

/// Empty when there is no translation.
QString lookedUp(const QTranslator* translator, const char* english, const char* meaning, qint64 count) {
    const auto n = static_cast<int>(std::min<qint64>(count, INT_MAX));
    return translator ? translator->translate("Fitlab", english, meaning, n) : QString();
}

QString withCount(QString text, qint64 count) {
    if (count < 0)
        return text;
    return text.replace("%n", QString::number(count)).replace("%Ln", numberText(static_cast<double>(count), 17));
}

QString inEnglish(const char* english, const char* meaning, qint64 count) {
    if (count < 0)
        return english;
    static const std::unique_ptr<QTranslator> singulars = loadedTranslator("fitlab_en");
    const QString text = lookedUp(singulars.get(), english, meaning, count);
    return withCount(text.isEmpty() ? english : text, count);
}

} // namespace

QString Tr::tr(const char* english, const char* meaning, qint64 count) {
    const QString text = lookedUp(chosenLanguage().translator.get(), english, meaning, count);
    return text.isEmpty() ? inEnglish(english, meaning, count) : withCount(text, count);
}

Phrase Phrase::tr(const char* source, const char* meaning, qint64 count) {
    return {Tr::tr(source, meaning, count), inEnglish(source, meaning, count)};
}

QString Phrase::english() const {
    return QString(m_english.isNull() ? shown() : m_english).replace(narrowSpace, ',');
}

QStringList languageCodes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(translationsFolder).entryInfoList({"fitlab_*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

std::optional<QString> languageServing(const QString& name) {
    const QLocale wanted(name);
    std::optional<QString> found;
    for (const QString& code : languageCodes()) {
        const QLocale offered(code);
        if (offered.language() == wanted.language() && offered.script() == wanted.script() &&
            (!found || offered.territory() == wanted.territory()))
            found = code;
    }
    return found;
}

QString systemLanguage() {
    const QStringList names = QLocale::system().uiLanguages();
    const auto found =
        std::ranges::find_if(names, [](const QString& name) { return languageServing(name).has_value(); });
    return found == names.end() ? "en" : *found;
}

QString nameOfLanguage(const QString& code) {
    // QLocale's names have the country in them: "American English".
    const std::unique_ptr<QTranslator> translator = loadedTranslator("fitlab_" + code);
    //: Not the word for English: the name of your language, in your language, as the menu shows it.
    const char* const english = QT_TRANSLATE_NOOP("Fitlab", "English");
    const QString own = lookedUp(translator.get(), english, nullptr, -1);
    return !own.isEmpty() ? own : code == "en" ? english : QLocale(code).nativeLanguageName();
}

void useLanguage(const QString& name) {
    const std::optional<QString> code = languageServing(name);
    if (!code) {
        QStringList offered;
        for (const QString& each : languageCodes())
            offered << each + " (" + nameOfLanguage(each) + ')';
        throw InputError(
            Tr::tr("There is no language “%1”. It must be one of: %2.").arg(name.left(60), offered.join(", ")));
    }
    if (*code == "en") {
        chosenLanguage() = {};
        return;
    }
    // Spanish has a decimal comma in Spain and a point in Mexico, so the user's own country counts where none is named.
    const bool takesSystem = name == *code && QLocale::system().language() == QLocale(name).language();
    useTranslator(loadedTranslator("fitlab_" + *code), takesSystem ? QLocale::system() : QLocale(name));
}

void useTranslator(std::unique_ptr<QTranslator> translator, const QLocale& locale) {
    chosenLanguage() = {std::move(translator), locale};
}

QString languageInUse() {
    const QTranslator* translator = chosenLanguage().translator.get();
    return languageServing(translator ? translator->language() : "en").value_or("en");
}

const QLocale& localeInUse() {
    return chosenLanguage().locale;
}

void installQtTranslation() {
    if (std::unique_ptr<QTranslator> translator = loadedTranslator("qtbase_" + languageInUse())) {
        translator->setParent(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator.release());
    }
}

QString translatedResource(const QString& context, const QString& english) {
    const QTranslator* translator = chosenLanguage().translator.get();
    if (!translator || english.isEmpty())
        return english;
    const QString text = translator->translate(context.toUtf8().constData(), english.toUtf8().constData());
    return text.isEmpty() ? english : text;
}

QString forSearching(const QString& text) {
    static const QRegularExpression accents(R"([\x{0300}-\x{036F}])");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

QString listInWords(const QStringList& items) {
    // The C locale has no word for it, and American English would put a comma before it.
    const QLocale british(QLocale::English, QLocale::UnitedKingdom);
    return (chosenLanguage().translator ? localeInUse() : british).createSeparatedList(items);
}

} // namespace fitlab
