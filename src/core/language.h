// Assertions match a run's texts and error messages, so those must not depend on the user's language. They come from
// code that the editor also uses, from Qt and from the C library; so translation is switched off by thread.

#pragma once

#include <QTranslator>

#include <clocale>

namespace pinwatch {

/// While one lives, all that its thread words is in English.
class Untranslated {
public:
    Untranslated();
    ~Untranslated();
    Q_DISABLE_COPY_MOVE(Untranslated)

private:
    bool m_wasSoBefore;
    locale_t m_locale;
    locale_t m_outerLocale;
};

/// The only kind of translator to install: it heeds Untranslated.
class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *disambiguation, int count) const final;

protected:
    virtual QString lookUp(const char *context, const char *text, const char *disambiguation, int count) const;
};

} // namespace pinwatch
