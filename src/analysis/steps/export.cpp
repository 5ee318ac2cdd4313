#include "analysis/steps/kinds.h"
#include "core/csv.h"

#include <QDir>
#include <QSaveFile>

namespace pinwatch::analysis {
namespace {

/// A row for each point, with empty cells where a signal has no sample: reading the file gives the signals back.
class Export : public Judge {
public:
    explicit Export(Step &step)
        : m_session(step.session), m_isInTrigger(step.isInTrigger), m_file(step.settings["file"].text())
    {
        if (m_file.fileName().isEmpty())
            throw Error("\"file\" is not set");
        const QString target = QFileInfo(m_file.fileName()).canonicalFilePath();
        for (const QString &recording : std::as_const(m_session.recordings)) {
            if (!target.isEmpty() && QFileInfo(recording).canonicalFilePath() == target)
                throw Error("cannot write %1: signals are read from it", m_file.fileName());
        }
        m_text = "time";
        for (const QString &name : step.settings["signals"].texts()) {
            m_cursors.emplace_back(step.signal(name));
            appendCsvCell(m_text.append(','), name);
        }
        m_text.append('\n');
    }

    Outcome evaluate(const Range &range) override
    {
        if (!m_file.isOpen()) {
            QDir().mkpath(QFileInfo(m_file.fileName()).path());
            check(m_file.open(QIODevice::WriteOnly));
        }
        // What overlapping windows share is written once.
        Range rest = range;
        if (m_writtenTo && range.precision.isBefore(range.from, *m_writtenTo))
            rest.from = *m_writtenTo;
        if (rest.reaches(rest.from)) {
            writeRows(rest);
            m_writtenTo = range.to;
        }
        if (!m_isInTrigger)
            finish();
        return {};
    }

    /// A file with rows missing must not replace a whole one.
    void concluded(const Outcome &outcome) override { m_isOver = m_isOver || outcome.verdict == Verdict::Error; }

    void finish() override
    {
        if (!m_file.isOpen() || std::exchange(m_isOver, true))
            return;
        flush();
        check(m_file.commit());
    }

private:
    void writeRows(const Range &range)
    {
        constexpr qsizetype bytesPerWrite = 1 << 16;
        const Precision precision = range.precision;
        for (SignalCursor &cursor : m_cursors)
            cursor.seek(range, m_session.checkpoint());
        for (Moment row = nextOf(m_cursors, precision); range.reaches(row); row = nextOf(m_cursors, precision)) {
            appendCsvCell(m_text, row.time);
            for (SignalCursor &cursor : m_cursors) {
                m_text.append(',');
                if (!precision.isBefore(row, cursor.next()))
                    appendCsvCell(m_text, cursor.take());
            }
            m_text.append('\n');
            if (m_text.size() > bytesPerWrite)
                flush();
            m_session.tick();
        }
    }

    void flush()
    {
        // Qt 6.4's commit() does not notice that its own flush failed.
        const bool isWritten = m_file.write(m_text) == m_text.size() && m_file.flush();
        m_text.resize(0);
        check(isWritten);
    }

    void check(bool hasWorked)
    {
        if (!hasWorked)
            throw Error("cannot write %1: %2", m_file.fileName(), m_file.errorString());
    }

    Session &m_session;
    bool m_isInTrigger;
    QSaveFile m_file;
    std::vector<SignalCursor> m_cursors;
    QByteArray m_text; ///< Not yet written
    std::optional<Moment> m_writtenTo;
    bool m_isOver = false; ///< It has been committed, or must never be
};

} // namespace

void addExport(Catalog &catalog)
{
    const Parameters parameters{{.name = "signals",
                                 .type = Type::Texts,
                                 .title = Tr::tr("Signals"),
                                 .help = Tr::tr("The signals to write, a column each."),
                                 .required = true},
                                {.name = "file",
                                 .type = Type::Path,
                                 .title = Tr::tr("File"),
                                 .help = Tr::tr("The CSV file. One that exists is replaced."),
                                 .required = true}};
    catalog.add(
        TraceStepDescription{{.name = "export",
                              .title = Tr::tr("Export"),
                              .category = Tr::tr("Output"),
                              .help = Tr::tr("Writes signals to a CSV file; in a trigger, what is in its ranges."),
                              .parameters = parameters}},
        judgeMaker<Export>());
}

} // namespace pinwatch::analysis
