#include "suite/arrangement.h"

#include "core/value_text.h"

namespace pinwatch {
namespace {

/// By hand, a signal called 1 is written without quotes.
QString asWritten(const Value &value)
{
    return value.isNil() ? QString() : displayString(value);
}

LineUp lineUpFrom(const Value &value)
{
    if (!value.isDictionary())
        return {value == Value("clock") ? LineUp::By::Clock : LineUp::By::Start};
    const Dictionary &condition = value.dictionary();
    return {LineUp::By::Condition, asWritten(condition["signal"]), asWritten(condition["is"]),
            asWritten(condition["value"])};
}

Settings settingsOfFile(const ViewedFile &file)
{
    Settings settings{{"file", file.file}};
    if (!file.options.isEmpty())
        settings.append("options", file.options);
    if (file.isHidden)
        settings.append("hidden", true);
    if (file.isReference)
        settings.append("reference", true);
    return settings;
}

} // namespace

Arrangement Arrangement::from(const Settings &settings)
{
    Arrangement arrangement{.lineUp = lineUpFrom(settings["line-up"])};
    for (const Value &each : settings["files"].array()) {
        if (const Dictionary &file = each.dictionary(); file["file"].isText()) {
            arrangement.files.append({file["file"].text(), file["options"].dictionary(), file["hidden"].isTrue(),
                                      file["reference"].isTrue()});
        }
    }
    for (const Value &each : settings["plots"].array()) {
        ArrangedPlot plot{.against = asWritten(each.dictionary()["against"])};
        std::ranges::transform(each.dictionary()["signals"].array(), std::back_inserter(plot.signals), asWritten);
        std::ranges::transform(each.dictionary()["right"].array(), std::back_inserter(plot.onRight), asWritten);
        if (!plot.signals.isEmpty())
            arrangement.plots.append(plot);
    }
    return arrangement;
}

Settings Arrangement::toSettings() const
{
    Array fileList;
    std::ranges::transform(files, std::back_inserter(fileList), settingsOfFile);
    Array plotList;
    for (const ArrangedPlot &plot : plots) {
        Settings settings{{"signals", Value::fromTexts(plot.signals)}};
        if (!plot.against.isEmpty())
            settings.append("against", plot.against);
        if (!plot.onRight.isEmpty())
            settings.append("right", Value::fromTexts(plot.onRight));
        plotList.emplace_back(settings);
    }

    Settings settings;
    if (!fileList.empty())
        settings.append("files", fileList);
    if (!plotList.empty())
        settings.append("plots", plotList);
    if (lineUp.by == LineUp::By::Clock)
        settings.append("line-up", "clock");
    if (lineUp.by == LineUp::By::Condition)
        settings.append("line-up",
                        Settings{{"signal", lineUp.signal}, {"is", lineUp.relation}, {"value", lineUp.value}});
    return settings;
}

} // namespace pinwatch
