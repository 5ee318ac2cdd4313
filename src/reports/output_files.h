// Making sure of a file before the work whose result it is to hold.

#pragma once

#include "core/error.h"

namespace pinwatch {

/// A file that cannot be written. Unlike other Errors, it is not the usage that is wrong.
class WriteError : public Error {
public:
    using Error::Error;
};

/// A pipe, a terminal or the like: it is written to, and never replaced.
bool isStream(const QString &path);

/// Throws a WriteError unless the file, and the folders that it lacks, could be made. Changes nothing.
void checkWritable(const QString &path);

/// Throws a WriteError if the folders that lead to the file cannot be made.
void makeFolderOf(const QString &path);

} // namespace pinwatch
