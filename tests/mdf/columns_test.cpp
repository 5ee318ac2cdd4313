#include "mdf/mdf_reading.h"
#include "support/dice.h"
#include "support/transcript.h"

#include <numeric>

using namespace pinwatch;
using namespace pinwatch::test;

class MdfColumnsTest : public QObject {
    Q_OBJECT

    static constexpr quint32 dataBytes = 24;

    /// Channels of every shape over the same random bytes.
    static QList<MdfChannel> someChannels(MdfWriter &writer, Dice &dice)
    {
        QList<MdfChannel> channels{{.name = "t", .type = 2, .sync = 1, .dataType = 4, .bits = 64}};
        if (dice.oneIn(5))
            channels = {countedTime};
        for (int index = 0; index < 6; ++index) {
            MdfChannel channel{.name = 'v' + QByteArray::number(index), .dataType = quint8(dice.below(6))};
            const bool isFloat = channel.dataType >= 4;
            channel.byte = 8 + dice.below(7);
            channel.bits = isFloat ? dice.oneOf({16, 32, 64}) : dice.oneOf({1, 8, 12, 16, 32, 64});
            channel.bit = !isFloat && dice.oneIn(4) ? 3 : 0;
            channel.flags = dice.oneOf({0, 0, 0, 2});
            channel.invalidationBit = dice.below(8);
            if (dice.oneIn(3))
                channel.conversion = writer.conversion(1, {-40, 0.1});
            else if (dice.oneIn(5))
                channel.conversion = writer.conversion(7, {1}, {writer.text("on"), 0});
            channels.append(channel);
        }
        return channels;
    }

    static void addGroup(MdfWriter &writer, Dice &dice, int count)
    {
        QByteArray records;
        const double interval = dice.oneOf({0.5, 0.75, 5.0});
        const int backwardsAt = dice.below(3 * count);
        for (int record = 0; record < count; ++record) {
            records += packed(record == backwardsAt ? -1.0 : record * interval);
            for (int word = 0; word < 8; ++word)
                records += packed(quint16(dice.below(1 << 16)));
            records += char(dice.oneIn(50) ? dice.below(256) : 0);
        }
        // The cut goes through a record.
        const qsizetype cut = records.size() / 2 + 7;
        const Link data =
            writer.list({writer.data(records.first(cut)), writer.deflated(records.sliced(cut))}, {0, quint64(cut)});
        writer.dataGroup(writer.group({writer.channels(someChannels(writer, dice)), quint64(count), dataBytes, 1}),
                         data);
    }

private Q_SLOTS:
    void columnsSayWhatRowsDo()
    {
        const ScratchFolder folder;
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            MdfWriter writer;
            addGroup(writer, dice, seed == 0 ? 25'000 : 2000);
            for (int more = dice.below(3); more > 0; --more)
                addGroup(writer, dice, dice.oneOf({1, 300, 700}));
            const QString path = folder.write("a.mf4", writer.bytes());
            const auto opened = [&] {
                auto reader = openRecording(catalog(), path, {});
                std::vector<int> all(reader->signals().size());
                std::iota(all.begin(), all.end(), 0);
                reader->select(all);
                return reader;
            };
            const Transcript rows = Transcript::ofRows(opened());
            QCOMPARE(rows.error, "");
            const QString difference = Transcript::ofColumns(opened()).differenceFrom(rows);
            QVERIFY2(difference.isEmpty(), qPrintable(fill("seed %1: %2", seed, difference)));
        }
    }
};

PINWATCH_TEST(MdfColumnsTest)
#include "columns_test.moc"
