// Links: pinwatch_runner Qt6::Test
// Ten arithmetic steps and a probe, beside a bare loop over queues and beside Node-RED.

#include "bench/measure.h"
#include "bench/programs.h"
#include "support/running.h"
#include "support/scratch_folder.h"

#include <deque>

using namespace pinwatch;

namespace {

constexpr int stepCount = 10;
constexpr qint64 valueCount = 5'000'000;

/// `source` is the step s0, which writes `valueCount` values to the pin `out`.
double secondsPerValueInPinwatch(const QString &source)
{
    QString steps = source;
    for (int i = 1; i <= stepCount; ++i)
        steps += fill(", s%1: {block: %2, with: {b: 1.5}, from: {a: s%3.out}}", i,
                      i % 2 == 1 ? "math.add" : "math.multiply", i - 1);
    return bench::quickest([&] {
               const CaseResult result =
                   test::runDiagram(steps, fill("p: {pin: s%1.out, type: in-interval, min: 0, max: 1e12}", stepCount));
               if (result.verdict != Verdict::Success || result.probes.first().count != valueCount)
                   qFatal("the diagram did not pass");
           }) /
           valueCount;
}

/// With the time that it takes to read the file.
double secondsPerValueOfRecording()
{
    QByteArray text = "time,out\n";
    for (qint64 value = 0; value < valueCount; ++value)
        text += QByteArray::number(value) + ',' + QByteArray::number(value) + ".5\n";
    const test::ScratchFolder folder;
    return secondsPerValueInPinwatch(
        fill("s0: {block: recording.read, with: {file: '%1', signals: [out]}}", folder.write("ramp.csv", text)));
}

/// The least that any dataflow engine must do: a queue of stamped numbers per step, and a call per firing.
double secondsPerValueInBareLoop()
{
    struct Stamped {
        double time;
        double number;
    };
    std::vector<std::function<double(double)>> steps;
    for (int i = 0; i < stepCount / 2; ++i) {
        steps.emplace_back([](double number) { return number + 1.5; });
        steps.emplace_back([](double number) { return number * 1.5; });
    }
    return bench::quickest([&] {
               std::vector<std::deque<Stamped>> queues(stepCount + 1);
               qint64 passed = 0;
               for (qint64 value = 0; value < valueCount; ++value) {
                   queues[0].push_back({0, double(value) + 0.5});
                   for (std::size_t i = 0; i < steps.size(); ++i) {
                       for (; !queues[i].empty(); queues[i].pop_front())
                           queues[i + 1].push_back({queues[i].front().time, steps[i](queues[i].front().number)});
                   }
                   passed += int(queues.back().front().number >= 0 && queues.back().front().number <= 1e12);
                   queues.back().pop_front();
               }
               if (passed != valueCount)
                   qFatal("the bare loop did not pass");
           }) /
           valueCount;
}

// Node-RED runs embedded, with no server and so no port, editor or telemetry. Its range node does the arithmetic, and
// a change node moves the result. The time is from the first message to the last, without its start.
constexpr const char *nodeRedScript = R"js(
const [folder, userDir] = process.argv.slice(2), RED = require(folder + "/node_modules/node-red");
const total = 200000, batch = 100, flow = [{id: "tab", type: "tab"}];
for (let i = 0; i < 10; ++i) {
    const common = {id: "n" + i, z: "tab", wires: [["n" + (i + 1)]]};
    flow.push(i % 2 ? {...common, type: "change", rules: [{t: "set", p: "payload", pt: "msg", to: "payload", tot: "msg"}]}
                    : {...common, type: "range", action: "scale", minin: 0, maxin: 1, minout: 2.25, maxout: 3.75, property: "payload"});
}
flow.push({id: "n10", z: "tab", type: "change", rules: [], wires: []});
require("fs").writeFileSync(userDir + "/flows.json", JSON.stringify(flow));
RED.init({userDir, flowFile: "flows.json", httpAdminRoot: false, httpNodeRoot: false, disableEditor: true,
          telemetry: {enabled: false}, externalModules: {palette: {allowInstall: false}}, logging: {console: {level: "off"}}});
RED.events.once("flows:started", () => {
    let sent = 0, passed = 0;
    const send = () => { for (let i = 0; i < batch; ++i) RED.nodes.getNode("n0").receive({payload: sent++ + 0.5}); };
    const start = process.hrtime.bigint();
    RED.nodes.getNode("n10").on("input", message => {
        if (!(message.payload >= 0 && message.payload <= 1e12)) process.exit(1);
        if (++passed == total) { console.log(Number(process.hrtime.bigint() - start) / 1e9 / total); process.exit(0); }
        if (passed == sent) send();
    });
    send();
});
RED.start();
)js";

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString range = fill("s0: {block: values.range, with: {from: 0.5, to: %1}}", valueCount);
    const double ours = secondsPerValueInPinwatch(range) * 1e9 / stepCount;
    const double bare = secondsPerValueInBareLoop() * 1e9 / stepCount;
    bench::printRatio("ten steps and a probe: time per firing / a bare loop's", ours, bare, 4, "ns");
    bench::printRatio("the same on a recording, with reading it / a bare loop's",
                      secondsPerValueOfRecording() * 1e9 / stepCount, bare, 1, "ns");

    const QString folder = bench::peerFolder("node-red");
    if (!bench::hasPeer(folder + "/node_modules/node-red", "npm install --prefix " + folder + " node-red@4"))
        return 0;
    const test::ScratchFolder scratch;
    double theirs = HUGE_VAL;
    for (int run = 0; run < 3; ++run)
        theirs =
            std::min(theirs, bench::outputOf("node", {scratch.write("peer.js", nodeRedScript), folder, scratch.path()})
                                 .trimmed()
                                 .toDouble());
    bench::printRatio("ten steps and a probe: time per firing / Node-RED's", ours, theirs * 1e9 / stepCount, 1.0 / 25,
                      "ns");
}
