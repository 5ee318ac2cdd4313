#include "editor/window/preferences.h"

#include "core/language.h"
#include "core/ordered_map.h"
#include "core/tr.h"
#include "editor/theme/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace pinwatch {
namespace {

QString preference(const QString &key)
{
    return QSettings().value(key, "system").toString();
}

bool installTranslation(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new Translator(qApp);
    return translator->load(locale, name, "_", folder) && QApplication::installTranslator(translator);
}

/// Each in its own language, by its code.
OrderedMap<QString> languages()
{
    OrderedMap<QString> names{{"system", Tr::tr("As the &System")}, {"en", "English"}};
    for (const QString &file : QDir(":/translations").entryList({"pinwatch_*.qm"})) {
        const QString code = file.section('_', 1).section('.', 0, 0);
        if (!names.contains(code))
            names.append(code, QLocale(code).nativeLanguageName());
    }
    return names;
}

void addChoices(QMenu &menu, const QString &key, const OrderedMap<QString> &titles, const std::function<void()> &apply)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &entry : titles) {
        QAction *action = group->addAction(menu.addAction(entry.value, &menu, [=] {
            QSettings().setValue(key, entry.name);
            apply();
        }));
        action->setCheckable(true);
        // Another window may have changed it.
        QObject::connect(&menu, &QMenu::aboutToShow, action,
                         [=] { action->setChecked(preference(key) == entry.name); });
    }
}

} // namespace

void applyPreferences()
{
    const QLocale locale = preference("language") == "system" ? QLocale() : QLocale(preference("language"));
    // Qt's own dialogs follow only into a language that the rest speaks too.
    if (installTranslation(locale, "pinwatch", ":/translations"))
        installTranslation(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    else
        installTranslation(QLocale(QLocale::English), "pinwatch", ":/translations");
    applyTheme(preference("theme"));
}

void addPreferenceMenus(QMenu &menu)
{
    addChoices(*menu.addMenu(Tr::tr("&Colours")), "theme",
               {{"system", Tr::tr("As the &System")}, {"light", Tr::tr("&Light")}, {"dark", Tr::tr("&Dark")}},
               [] { applyTheme(preference("theme")); });
    addChoices(*menu.addMenu(Tr::tr("&Language")), "language", languages(), [&menu] {
        QMessageBox::information(menu.parentWidget(), QApplication::applicationDisplayName(),
                                 Tr::tr("The language changes when you next start Pinwatch."));
    });
}

} // namespace pinwatch
