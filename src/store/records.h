// Results as the bytes of a saved run. Samples and the suite's text go into blobs, which a record names by digest.

#pragma once

#include "results/results.h"

#include <functional>

namespace pinwatch::saved {

/// Keeps the bytes and answers their digest.
using StoreBlob = std::function<QString(const QByteArray &)>;
using FetchBlob = std::function<QByteArray(const QString &digest)>;

/// `Result` is CaseResult or RunResult.
template <class Result> QByteArray recordOf(const Result &result, const StoreBlob &store);

/// Throws if the bytes are no such record.
template <class Result> Result resultFrom(const QByteArray &record, const FetchBlob &fetch);

} // namespace pinwatch::saved
