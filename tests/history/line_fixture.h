#pragma once

#include "history/questions.h"
#include "support/postgres_server.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

namespace pinwatch::test {

/// Started on first use, and shared by the tests of this program.
inline PostgresServer &sharedServer()
{
    static auto *const server = new PostgresServer;
    [[maybe_unused]] static const bool endsWithTests = (qAddPostRoutine([] { delete server; }), true);
    return *server;
}

/// A suite with two checks, and a store, in a folder that also holds the spool.
struct Line : ScratchFolder {
    static constexpr const char *suiteText = R"(
variables: {serial: null, flow: 50, leak: 0, quick: false, mode: checking}
diagrams:
  f:
    steps: {read: {block: values.constant, with: {value: {var: flow}}}}
    probes: {flow: {pin: read.out, type: in-interval, min: 42, max: 57, unit: l/min}}
  l:
    steps: {read: {block: values.constant, with: {value: {var: leak}}}}
    probes: {leak: {pin: read.out, type: less, limit: 1, mode: {var: mode}}}
plan: [{case: pump, diagram: f}, {case: seal, diagram: l, skip: {var: quick}}]
)";

    explicit Line(bool isOnServer = false) : store(isOnServer ? sharedServer().newStore() : path("line.db"))
    {
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        write("s.yaml", QByteArray("pinwatch: 1") + suiteText);
    }

    /// STORE stands for the store.
    QStringList words(const QString &line) const
    {
        return QProcess::splitCommand(line).replaceInStrings("STORE", store);
    }
    Called call(const QString &line) const { return callProgram(words(line), path()); }

    history::Address address() const { return history::Address(store); }
    history::Store open(history::Store::Use use = history::Store::Use::Ask) const { return {address(), use}; }
    QList<history::RunRecord> runs(const history::Filter &filter = {}) const
    {
        history::Store opened = open();
        return history::runsIn({opened, filter});
    }

    QString store;
};

inline QStringList serialsOf(const QList<history::RunRecord> &runs)
{
    QStringList serials;
    for (const history::RunRecord &run : runs)
        serials.append(run.serial);
    return serials;
}

/// Each test of a class that derives from this runs once with each database.
class OnBothDatabases : public QObject {
    Q_OBJECT
protected:
    std::unique_ptr<Line> line;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isOnServer");
        QTest::newRow("SQLite") << false;
        QTest::newRow("PostgreSQL") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isOnServer);
        if (isOnServer && PostgresServer::programFolder().isEmpty())
            QSKIP("PostgreSQL is not installed");
        line = std::make_unique<Line>(isOnServer);
    }
};

} // namespace pinwatch::test
