// Results as the bytes of a saved run. Samples and the suite's text go into blobs, which a record names by digest.

#pragma once

#include "results/results.h"

#include <functional>

namespace pinwatch::saved {

/// Keeps the bytes and answers their digest.
using StoreBlob = std::function<QString(const QByteArray &)>;
using FetchBlob = std::function<QByteArray(const QString &digest)>;

QByteArray recordOf(const CaseResult &result, const StoreBlob &store);
QByteArray recordOf(const RunResult &run, const StoreBlob &store);

/// These two throw if the bytes are no such record.
CaseResult caseFrom(const QByteArray &record, const FetchBlob &fetch);
RunResult runFrom(const QByteArray &record, const FetchBlob &fetch);

} // namespace pinwatch::saved
