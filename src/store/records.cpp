#include "store/records.h"

#include "core/error.h"
#include "core/value_stream.h"
#include "results/record_fields.h"
#include "store/earlier_results.h"

#include <csignal>

namespace pinwatch::saved {
namespace {

template <class T>
concept Plain =
    std::is_arithmetic_v<T> || std::same_as<T, QString> || std::same_as<T, Value> || std::same_as<T, Dictionary>;

template <class T>
concept Sequence =
    std::same_as<T, QList<typename T::value_type>> || std::same_as<T, std::vector<typename T::value_type>>;

class Packer {
public:
    explicit Packer(const StoreBlob &store) : m_store(store) {}

    template <class T> Value pack(const T &it) const
    {
        if constexpr (Plain<T>) {
            return it;
        } else if constexpr (Sequence<T>) {
            Array items;
            for (const auto &each : it)
                items.push_back(pack(each));
            return items;
        } else {
            Dictionary entries;
            const auto add = [&](const char *name, const auto &member) { entries.append(name, pack(member)); };
            // The one list of fields also serves reading, so it cannot take a constant.
            fields(const_cast<T &>(it), add);
            return entries;
        }
    }

    template <class T> Value pack(const std::optional<T> &it) const { return it ? pack(*it) : Value(); }
    static Value pack(Verdict verdict) { return verdictName(verdict); }
    static Value pack(ProbeMode mode) { return probeModeName(mode); }
    static Value pack(const QDateTime &time) { return time.toUTC().toString(Qt::ISODateWithMs); }
    Value pack(const QByteArray &bytes) const { return m_store(bytes); }

    Value pack(const Series &series) const
    {
        Array digests;
        Samples page;
        const auto storePage = [&] {
            digests.push_back(pack(encodeSamples(page)));
            page.clear();
        };
        series.forEach([&](const Sample &sample) {
            page.push_back(sample);
            if (page.size() == Page::capacity)
                storePage();
        });
        if (!page.empty())
            storePage();
        return digests;
    }

private:
    const StoreBlob &m_store;
};

class Unpacker {
public:
    explicit Unpacker(const FetchBlob &fetch) : m_fetch(fetch) {}

    template <class T> void unpack(const Value &value, T &it) const
    {
        if constexpr (std::integral<T>) {
            require(value.isInteger() || value.isBoolean());
            it = T(value.integer());
        } else if constexpr (Sequence<T>) {
            require(value.isArray());
            for (const Value &item : value.array())
                unpack(item, it.emplace_back());
        } else {
            require(value.isDictionary());
            const auto take = [&](const char *name, auto &member) {
                if (const Value &entry = value.dictionary()[name]; !entry.isNil())
                    unpack(entry, member);
            };
            fields(it, take);
            check(it);
            complete(it);
        }
    }

    template <class T> void unpack(const Value &value, std::optional<T> &it) const { unpack(value, it.emplace()); }
    static void unpack(const Value &value, Value &it) { it = value; }
    static void unpack(const Value &value, double &it) { it = value.toDouble(); }
    static void unpack(const Value &value, QString &it) { it = value.text(); }
    static void unpack(const Value &value, Dictionary &it) { it = value.dictionary(); }
    static void unpack(const Value &value, Verdict &it) { it = required(verdictNamed(value.text())); }
    static void unpack(const Value &value, ProbeMode &it) { it = required(probeModeNamed(value.text())); }
    static void unpack(const Value &value, QDateTime &it) { it = QDateTime::fromString(value.text(), Qt::ISODate); }
    void unpack(const Value &value, QByteArray &it) const { it = m_fetch(value.text()); }

    void unpack(const Value &value, Series &it) const
    {
        for (const Value &digest : value.array()) {
            for (const Sample &sample : decodeSamples(m_fetch(digest.text())))
                it.append(sample.time, sample.value);
        }
        it.seal();
    }

    static void require(bool holds)
    {
        if (!holds)
            throw Error("a record is malformed");
    }

private:
    template <class T> static T required(std::optional<T> found)
    {
        require(found.has_value());
        return found.value_or(T());
    }

    // What a file of an earlier version lacks.
    static void complete(const auto &) {}
    static void complete(JudgedProbe &probe)
    {
        if (!probe.measurement)
            probe.measurement = measurementOfEarlier(probe);
    }

    // Nor did they save the traits of a kind.
    static void complete(TraceResult &step)
    {
        step.findsRanges |= step.kind == "trigger";
        step.measuresLatency |= step.kind == "response";
        step.asserts |= step.kind == "assertion";
    }

    // What reports and plots rely on without looking.
    static void check(const auto &) {}
    static void check(const Band &band)
    {
        require(band.lower.size() == std::max<std::size_t>(1, band.times.size()) &&
                band.upper.size() == band.lower.size());
    }
    static void check(const RunResult &run) { require(run.stopSignal >= 0 && run.stopSignal < NSIG); }
    static void check(const RunInfo &info)
    {
        require(info.shard >= 1 && info.shard <= info.shardCount);
        for (const int index : info.caseIndices)
            require(index >= 0 && index < info.caseNames.size());
    }

    const FetchBlob &m_fetch;
};

} // namespace

template <class Result> QByteArray recordOf(const Result &result, const StoreBlob &store)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << Packer(store).pack(result);
    return bytes;
}

template <class Result> Result resultFrom(const QByteArray &record, const FetchBlob &fetch)
{
    QDataStream stream(record);
    stream.setVersion(QDataStream::Qt_6_4);
    Value value;
    stream >> value;
    Unpacker::require(stream.status() == QDataStream::Ok);
    Result result;
    Unpacker(fetch).unpack(value, result);
    return result;
}

template QByteArray recordOf(const CaseResult &, const StoreBlob &);
template QByteArray recordOf(const RunResult &, const StoreBlob &);
template CaseResult resultFrom(const QByteArray &, const FetchBlob &);
template RunResult resultFrom(const QByteArray &, const FetchBlob &);

} // namespace pinwatch::saved
