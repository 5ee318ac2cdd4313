#include "core/language.h"

#include <utility>

namespace pinwatch {
namespace {

thread_local bool isUntranslated = false;

} // namespace

Untranslated::Untranslated()
    : m_wasSoBefore(std::exchange(isUntranslated, true)),
      m_locale(newlocale(LC_MESSAGES_MASK, "C", duplocale(LC_GLOBAL_LOCALE))), m_outerLocale(uselocale(m_locale))
{}

Untranslated::~Untranslated()
{
    uselocale(m_outerLocale);
    if (m_locale)
        freelocale(m_locale);
    isUntranslated = m_wasSoBefore;
}

QString Translator::translate(const char *context, const char *text, const char *disambiguation, int count) const
{
    return isUntranslated ? QString() : lookUp(context, text, disambiguation, count);
}

QString Translator::lookUp(const char *context, const char *text, const char *disambiguation, int count) const
{
    return QTranslator::translate(context, text, disambiguation, count);
}

} // namespace pinwatch
