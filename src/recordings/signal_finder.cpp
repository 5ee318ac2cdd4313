#include "recordings/signal_finder.h"

#include "core/error.h"
#include "recordings/text/headings.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

/// The signal's name, and what is left of it as the number of a duplicate and then units are taken off.
QStringList spellingsOf(const SignalInfo &signal)
{
    static const QRegularExpression duplicate(" #\\d+$");
    const QString plain = signal.name.normalized(QString::NormalizationForm_C).remove(duplicate);
    const QString bare = delimited::splitHeading(plain).name;
    return {signal.name.normalized(QString::NormalizationForm_C), plain, bare, delimited::splitHeading(bare).name};
}

QString quotedList(const QStringList &names)
{
    constexpr qsizetype mostNames = 20;
    const QString list = '"' + names.mid(0, mostNames).join("\", \"") + '"';
    return names.size() > mostNames ? fill("%1 and %2 more", list, names.size() - mostNames) : list;
}

} // namespace

SignalFinder::SignalFinder(QList<SignalInfo> signals, QString path, QList<SignalPlace> places)
    : m_signals(std::move(signals)), m_path(std::move(path)), m_places(std::move(places))
{
    for (int index = 0; index < m_signals.size(); ++index)
        m_byName[m_signals.at(index).name].append(index);
}

SignalFinder::SignalFinder(const Reader &reader, QString path)
    : SignalFinder(reader.signals(), std::move(path), placesOf(reader))
{
    m_remarks = reader.remarks();
}

void SignalFinder::indexSpellings()
{
    for (int index = 0; index < m_signals.size(); ++index) {
        QStringList spellings = spellingsOf(m_signals.at(index));
        if (const SignalPlace place = m_places.value(index); !place.name.isEmpty())
            spellings << place.name << place.fullName;
        for (const QString &spelling : std::as_const(spellings)) {
            for (QList<int> *fitting : {&m_bySpelling[spelling], &m_byFoldedSpelling[spelling.toCaseFolded()]}) {
                if (!fitting->endsWith(index))
                    fitting->append(index);
            }
        }
    }
}

int SignalFinder::find(const QString &name)
{
    QList<int> fitting = m_byName.value(name);
    if (fitting.isEmpty()) {
        // Before other spellings are tried, which could lead to another signal.
        for (const Diagnostic &remark : std::as_const(m_remarks)) {
            if (remark.message.startsWith("channel \"" + name + '"') && remark.message.endsWith("it is left out"))
                throw Error("%1: %2", m_path, remark.message);
        }
        if (m_bySpelling.isEmpty())
            indexSpellings();
        const QString wanted = name.trimmed().normalized(QString::NormalizationForm_C);
        fitting = m_bySpelling.value(wanted, m_byFoldedSpelling.value(wanted.toCaseFolded()));
    }
    if (fitting.size() == 1)
        return fitting.constFirst();

    QStringList names;
    for (const int index : std::as_const(fitting))
        names.append(m_signals.at(index).name);
    if (!names.isEmpty())
        throw Error("%1: \"%2\" fits several signals: %3", m_path, name, quotedList(names));
    for (const SignalInfo &signal : std::as_const(m_signals))
        names.append(signal.name);
    if (names.isEmpty())
        throw Error("%1: there is no signal \"%2\", nor any other", m_path, name);
    if (m_places.isEmpty() && !names.filter("CAN_DataFrame").isEmpty())
        throw Error("%1: there is no signal \"%2\"; those in CAN frames need the option \"database\"", m_path, name);
    // Never translated, as assertions match the message.
    const QString nearest = nearestName(name, names);
    throw Error("%1: there is no signal \"%2\" among %3%4", m_path, name, quotedList(names),
                nearest.isEmpty() ? QString() : fill("; did you mean \"%1\"?", nearest));
}

int findSignal(const QList<SignalInfo> &signals, const QString &name, const QString &path)
{
    // An index does not pay for one name that is written out.
    if (std::ranges::count(signals, name, &SignalInfo::name) == 1)
        return int(std::ranges::find(signals, name, &SignalInfo::name) - signals.begin());
    return SignalFinder(signals, path).find(name);
}

} // namespace pinwatch
