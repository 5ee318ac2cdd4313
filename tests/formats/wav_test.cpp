#include "formats/reading.h"

using namespace pinwatch;
using namespace pinwatch::test;

class WavTest : public QObject {
    Q_OBJECT

    static QByteArray chunk(const QByteArray &id, const QByteArray &body)
    {
        return id + packed(quint32(body.size())) + body;
    }

    static QByteArray formatFields(quint16 tag, quint16 bits, quint16 channels = 1)
    {
        const auto frame = quint16(channels * bits / 8);
        return packed(tag, channels, 4, 4 * frame, frame, bits);
    }

    /// At 4 Hz. The size of the whole is left wrong.
    static QByteArray wav(const QByteArray &format, const QByteArray &data, const QByteArray &before = {})
    {
        return "RIFF" + packed(0) + "WAVE" + before + chunk("fmt ", format) + chunk("data", data);
    }

    static QByteArray stereo() { return wav(formatFields(1, 16, 2), QByteArray::fromHex("0040 00c0 0020 0080")); }

private Q_SLOTS:
    void scalesEachKindOfSample()
    {
        QCOMPARE(readingOf(stereo()), "Channel 1 Channel 2 | 0: 0.5 -0.5 | 0.25: 0.25 -1.0");
        QCOMPARE(readingOf(wav(formatFields(1, 8), QByteArray::fromHex("80 c0 00"))),
                 "Channel 1 | 0: 0.0 | 0.25: 0.5 | 0.5: -1.0");
        QCOMPARE(readingOf(wav(formatFields(1, 24), QByteArray::fromHex("0000c0"))), "Channel 1 | 0: -0.5");
        QCOMPARE(readingOf(wav(formatFields(1, 32), packed(1 << 29))), "Channel 1 | 0: 0.25");
        QCOMPARE(readingOf(wav(formatFields(3, 64), packed(-12.5))), "Channel 1 | 0: -12.5");
        const QByteArray extension = QByteArray::fromHex("1600 2000 04000000 03000000 0000 1000 8000 00aa00389b71");
        QCOMPARE(readingOf(wav(formatFields(0xFFFE, 32) + extension, packed(2.5F))), "Channel 1 | 0: 2.5");
    }

    void findsTheSamplesAmongOtherChunks()
    {
        for (const QByteArray &padding : {QByteArray(), QByteArray(1, '\0')}) {
            const QByteArray odd = chunk("note", "abc") + padding;
            QCOMPARE(readingOf(wav(formatFields(1, 8), "\xC0", odd) + padding + odd), "Channel 1 | 0: 0.5");
        }
        const QByteArray sizes = chunk("ds64", packed(quint64(0), quint64(2), quint64(1), 0));
        QCOMPARE(readingOf("RF64" + packed(-1) + "WAVE" + sizes + chunk("fmt ", formatFields(1, 16)) + "data" +
                           packed(-1, qint16(0x4000)) + chunk("LIST", "abcd")),
                 "Channel 1 | 0: 0.5");
    }

    void warnsOfARecordingThatWasBrokenOff()
    {
        VERIFY_MATCHES(readingOf(stereo().chopped(1)), "*| 0: 0.5 -0.5 | warning: *after 7 of 8 bytes*");
        VERIFY_MATCHES(readingOf(stereo().replace(40, 4, packed(0))),
                       "*| 0.25: 0.25 -1.0 | warning: the header does not say*");
        VERIFY_MATCHES(readingOf(stereo() + QByteArray(40, '\1')),
                       "*warning: the 40 bytes from offset 52 on were left out*");
    }

    void namesWhatItCannotRead()
    {
        VERIFY_MATCHES(readingOf(wav(formatFields(7, 8), "abcd")), "error the compression U-Law is not supported*");
        VERIFY_MATCHES(readingOf(wav(formatFields(0x1234, 8), "abcd")), "error it cannot be read as a WAV file*");
        VERIFY_MATCHES(readingOf(wav(formatFields(1, 24).replace(12, 2, packed(quint16(4))), packed(1 << 22))),
                       "error at offset 32: the block align of 4 bytes does not fit 1 x 24 bits*");
        VERIFY_MATCHES(readingOf("OggS", {}, "a.wav"), "error*no WAV file*");
    }

    void survivesDamage() { QVERIFY(refusalsAmongMutants(stereo(), "stereo.wav") > 0); }
};

PINWATCH_TEST(WavTest)
#include "wav_test.moc"
