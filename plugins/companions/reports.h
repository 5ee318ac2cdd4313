// How a companion program tells Pinwatch what happens: on its standard output, each report a header and its bytes.

#pragma once

#include <cstdint>
#include <string_view>

#include <unistd.h>

namespace pinwatch::companions {

enum class Report : std::uint32_t {
    Ready,
    Sent,
    Received,
    Ended, ///< With the cause. It is the last
};

struct ReportHeader {
    Report kind;
    std::uint32_t size;
};

inline void report(int descriptor, Report kind, std::string_view bytes = {})
{
    const ReportHeader header{kind, std::uint32_t(bytes.size())};
    for (std::string_view rest : {std::string_view(reinterpret_cast<const char *>(&header), sizeof header), bytes}) {
        while (!rest.empty()) {
            const ssize_t written = ::write(descriptor, rest.data(), rest.size());
            if (written < 0)
                return;
            rest.remove_prefix(size_t(written));
        }
    }
}

} // namespace pinwatch::companions
