// The block that asks a web server.

#include "families.h"
#include "parameters.h"
#include "settings/command_text.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

Parameters httpParameters()
{
    Parameter timeout = answerTimeoutParameter();
    timeout.help = Tr::tr("How long this step waits for the whole answer.");
    timeout.fallback = 10;
    return {requiredKey("url", Type::Pattern, Tr::tr("Address"),
                        Tr::tr("Such as http://unit/api/volts. Each {name} in it becomes an input for a value.")),
            {.name = "method",
             .type = Type::Text,
             .title = Tr::tr("Method"),
             .help = Tr::tr("Such as PUT or DELETE. If left out, GET, or POST if there is a body.")},
            {.name = "body",
             .title = Tr::tr("Body"),
             .help = Tr::tr("Text is sent as it is, and anything else as JSON."),
             .input = true},
            {.name = "headers",
             .type = Type::Dictionary,
             .title = Tr::tr("Headers"),
             .help = Tr::tr("Names and values, such as Authorization."),
             .input = true,
             .advanced = true},
            timeout};
}

} // namespace

void addHttp(Catalog &catalog)
{
    BlockDescription block{
        {.name = "http.request",
         .title = Tr::tr("HTTP request"),
         .category = Tr::tr("Devices"),
         .help = Tr::tr("Asks a web server, such as a unit's REST interface. A status of 400 or more is FAILED "
                        "unless status is wired or has an active probe."),
         .parameters = httpParameters()},
        {{"status", Tr::tr("The status code, such as 200."), Type::Integer},
         {"body", Tr::tr("The answer as text."), Type::Text},
         {"json", Tr::tr("The answer, read as JSON.")}},
        Effect::UsesNetwork};
    block = withPlacesIn("url", std::move(block));
    block.conflict = [ofPlaces = block.conflict](const Settings &settings) {
        static const QRegularExpression word(R"(\A[A-Za-z]*\z)");
        return settings["method"].text().contains(word) ? ofPlaces(settings)
                                                        : Tr::tr("\"method\" must be one word, such as GET or POST");
    };
    offer(catalog, block);
}

} // namespace pinwatch::devices
