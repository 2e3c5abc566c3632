#pragma once

// The language of everything that Tr::tr gives. It is chosen once, before any thread starts and before the catalogues
// of labs, parameters and the like are first used, since they keep their words.

#include <QLocale>
#include <QStringList>

#include <memory>
#include <optional>

class QTranslator;

namespace fitlab {

/// English, and the code of each translation in resources/translations, such as "es" or "pt_BR".
QStringList languageCodes();
/// The code that serves a name such as "es", "es_MX" or "es-419", if one does.
std::optional<QString> languageServing(const QString& name);
/// The first of the user's languages that is served, as the system names it, or else "en".
QString systemLanguage();
/// In that language: "Español".
QString nameOfLanguage(const QString& code);

/// A country in the name decides the decimal mark. Throws InputError, which names the languages that there are.
void useLanguage(const QString& name);
void useTranslator(std::unique_ptr<QTranslator> translator, const QLocale& locale);
/// One of languageCodes().
QString languageInUse();
const QLocale& localeInUse();

/// Translates Qt's own buttons and dialogs. It needs the application object, which Tr::tr does not.
void installQtTranslation();

/// A text of a resource, which scripts/update-translations has gathered under this context.
QString translatedResource(const QString& context, const QString& english);

/// Without case, accents or raised digits, so that "validacion" finds "Validación".
QString forSearching(const QString& text);

/// "a, b and c"
QString listInWords(const QStringList& items);

} // namespace fitlab
