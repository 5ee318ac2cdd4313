#include "viewer_fixture.h"

#include "editor/forms/limit_lines_dialog.h"
#include "editor/viewer/measures_pane.h"

#include <QSignalSpy>

namespace pinwatch::test {

QString Viewer::writeRig(const QString &name, int rise, int start, double top)
{
    QByteArray text = "time,U [V],I [A],p [bar],ramp,lamp,state\n";
    for (int row = 0; row < 100; ++row) {
        text += fill("%1,%2,%3,1.5,%4,%5\n", start + row, row < rise ? 5 : top, row % 2 ? 3 : -3, 2 * row,
                     row < rise ? QString("false,idle") : QString("true,run"))
                    .toUtf8();
    }
    return folder.write(name, text);
}

QString Viewer::writeEdge(const QString &name, double rise, double hum)
{
    QByteArray text = "time,U [V],hum [V]\n";
    for (int row = 0; row <= 1000; ++row) {
        const double time = row / 1000.0;
        text +=
            fill("%1,%2,%3\n", time, 5 * std::clamp((time - 0.2) / rise, 0.0, 1.0), hum * std::sin(100 * M_PI * time))
                .toUtf8();
    }
    return folder.write(name, text);
}

QString Viewer::measured(const QString &title)
{
    auto *table = shown<QTableWidget>(view(), "measures");
    const int row = table->findItems(title, Qt::MatchExactly).at(0)->row();
    table->setCurrentCell(row, 0);
    return becomesTrue([&] { return table->item(row, 1)->text() != "…"; }) ? table->item(row, 1)->text() : "";
}

bool Viewer::checksMeasure(const QString &offer)
{
    view().findChild<MeasuresPane *>()->findChild<QMenu *>()->popup({});
    return clickThroughMenu({offer});
}

bool Viewer::pastesLines(const QString &cells)
{
    QGuiApplication::clipboard()->setText(cells);
    auto *dialog = shown<LimitLinesDialog>(*window);
    if (dialog)
        QTest::keyClick(dialog, Qt::Key_V, Qt::ControlModifier);
    return dialog && clickButton(*dialog, "OK") && !shown<LimitLinesDialog>(*window);
}

bool Viewer::hasRead()
{
    const auto isDone = [this] {
        for (qsizetype index = 0; index < session().arrangement().files.size(); ++index) {
            if (session().file(index).state() == LoadedFile::State::Loading)
                return false;
        }
        return !session().sources().isEmpty();
    };
    return becomesTrue(isDone);
}

bool Viewer::opens(const QStringList &paths)
{
    window->openFiles(paths);
    return hasRead();
}

QString Viewer::fullName(const QString &start)
{
    return view().list().findItems(start, Qt::MatchStartsWith).at(0)->text(0);
}

void Viewer::clickSignal(const QString &start)
{
    SignalList &list = view().list();
    const QRect row = list.visualItemRect(list.findItems(start, Qt::MatchStartsWith).at(0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, row.center());
    QCoreApplication::processEvents();
}

void Viewer::dragSignalOnto(const QString &start, int plot)
{
    // A new plot gets its place only once events are handled.
    QVERIFY(becomesTrue([&] { return plot == 0 || chart(plot).y() > 0; }));
    const std::unique_ptr<QMimeData> data(view().list().mimeData(view().list().findItems(start, Qt::MatchStartsWith)));
    const QPoint point = chart(plot).mapTo(&view(), chart(plot).rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&view(), &enter);
    QApplication::sendEvent(&view(), &drop);
    QCoreApplication::processEvents();
}

void Viewer::clickTime(double time)
{
    const PlotFrame &frame = chart(0).frame();
    QTest::mouseClick(chart(0).viewport(), Qt::LeftButton, {},
                      QPointF(frame.pixelOfX(time), frame.area.center().y()).toPoint());
}

QStringList Viewer::readings(int row)
{
    const auto texts = [&] {
        QStringList all;
        for (int column = ReadingsTable::AtA; column < ReadingsTable::ColumnCount; ++column)
            all.append(view().table().item(row, column)->text());
        return all;
    };
    return becomesTrue([&] { return !texts().contains("…"); }) ? texts() : QStringList();
}

bool Viewer::choosesOnPlot(int plot, const QStringList &texts)
{
    if (readings(view().table().rowCount() - 1).isEmpty())
        return false;
    const QPoint point = chart(plot).rect().center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, chart(plot).mapToGlobal(point));
    QApplication::sendEvent(chart(plot).viewport(), &event);
    return clickThroughMenu(texts);
}

Verdict Viewer::verdictOfRun(const QString &recording)
{
    Suite suite = document().suite();
    if (!recording.isEmpty())
        suite.variables.set("recording", recording);
    const QSignalSpy finished(&run(), &RunSession::finished);
    run().start(suite, {.suitePath = document().path(), .keep = KeptSamples::Samples});
    return becomesTrue([&] { return !finished.isEmpty(); }) ? run().result()->verdict : Verdict::None;
}

QString Viewer::problemsOfSuite()
{
    QStringList all;
    std::ranges::transform(document().diagnostics(), std::back_inserter(all), &Diagnostic::message);
    return all.join('\n');
}

} // namespace pinwatch::test
