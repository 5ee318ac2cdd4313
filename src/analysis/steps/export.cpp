#include "analysis/steps/kinds.h"
#include "core/csv.h"
#include "core/file_guard.h"
#include "core/files.h"

#include <QDir>

namespace pinwatch::analysis {
namespace {

/// A row for each point, with empty cells where a signal has no sample: reading the file gives the signals back.
class Export : public Judge {
public:
    explicit Export(Step &step) : Judge(step), m_path(step.settings["file"].text())
    {
        if (m_path.isEmpty())
            throw Error("\"file\" is not set");
        m_text = "time";
        for (const QString &name : step.settings["signals"].texts()) {
            m_cursors.emplace_back(step.signal(name));
            appendCsvCell(m_text.append(','), name);
        }
        m_text.append('\n');
        FileGuard::announceExport(m_path, m_text);
    }

    Outcome evaluate(const Range &range) override
    {
        if (!m_file) {
            QDir().mkpath(QFileInfo(m_path).path());
            m_file.emplace(m_path);
        }
        // What overlapping windows share is written once.
        Range rest = range;
        if (m_writtenTo && range.precision.isBefore(range.from, *m_writtenTo))
            rest.from = *m_writtenTo;
        if (rest.reaches(rest.from)) {
            writeRows(rest);
            m_writtenTo = range.to;
        }
        if (!m_step.isInTrigger)
            finish();
        return {};
    }

    /// A file with rows missing must not replace a whole one.
    void concluded(const Outcome &outcome) override { m_isOver = m_isOver || outcome.verdict == Verdict::Error; }

    void finish() override
    {
        if (!m_file || std::exchange(m_isOver, true))
            return;
        flush();
        m_file->commit();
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
        m_file->write(m_text);
        m_text.resize(0);
    }

    QString m_path;
    std::optional<WholeFile> m_file;
    std::vector<SignalCursor> m_cursors;
    QByteArray m_text; ///< Not yet written
    std::optional<Moment> m_writtenTo;
    bool m_isOver = false; ///< It has been committed, or must never be
};

} // namespace

void addExport(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("signals", Type::Texts, Tr::tr("Signals"), Tr::tr("The signals to write, a column each.")),
        requiredKey("file", Type::Path, Tr::tr("File"), Tr::tr("The CSV file. One that exists is replaced."))};
    TraceStepKind kind{{{.name = "export",
                         .title = Tr::tr("Export"),
                         .category = Tr::tr("Output"),
                         .help = Tr::tr("Writes signals to a CSV file; in a trigger, what is in its ranges."),
                         .parameters = parameters}}};
    kind.icon = "export";
    kind.sentence = [](const Wording &words) {
        return fill(Tr::tr("Write %1 to %2"), words["signals"], words["file"]);
    };
    kind.effect = Effect::WritesFile;
    catalog.add(kind, judgeMaker<Export>());
}

} // namespace pinwatch::analysis
