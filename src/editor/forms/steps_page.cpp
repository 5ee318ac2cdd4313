#include "editor/forms/steps_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "suite/keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

class StepsPage : public PropertyPage {
public:
    StepsPage(Document &document, const SuitePaths &paths)
        : PropertyPage(document, paths.first()), m_paths(paths), m_with(addFormOf(&Step::with)),
          m_options(addFormOf(&Step::options))
    {
        m_options->setMoreText(Tr::tr("How they fire"));
    }

protected:
    bool fillIn() override
    {
        QList<Step> steps;
        for (const SuitePath &path : std::as_const(m_paths)) {
            if (const Step *step = stepAt(document().suite(), path))
                steps.append(*step);
        }
        if (steps.size() < m_paths.size())
            return false;
        setHeading(fill(Tr::tr("%1 Steps"), steps.size()),
                   fill(Tr::tr("A change here goes to all of them: %1"), shortened(namesOf(steps).join(", "), 120)));
        m_with->setContent(sharedContent(sharedParameters(steps), steps, &Step::with));
        m_options->setContent(sharedContent(stepKeys(), steps, &Step::options));
        return true;
    }

    bool isOwn(const SuitePath &problemPath) const override
    {
        return std::ranges::any_of(m_paths, [&](const SuitePath &path) { return problemPath.isWithin(path); });
    }

private:
    SettingsForm *addFormOf(Settings Step::*part)
    {
        return addForm([this, part](Suite &suite, const SettingEdit &edit) {
            for (const SuitePath &path : std::as_const(m_paths))
                edit.applyTo(stepAt(suite, path)->*part);
        });
    }

    /// None for different blocks, where one name may mean different things. A wired input takes no setting.
    Parameters sharedParameters(const QList<Step> &steps) const
    {
        const auto parametersOf = [this](const Step &step) {
            return signatureOf(step, document().suite(), document().catalog()).value_or(Signature()).parameters;
        };
        Parameters shared = parametersOf(steps.first());
        for (const Step &step : steps) {
            const Parameters own = step.block == steps.first().block ? parametersOf(step) : Parameters();
            shared.removeIf(
                [&](const Parameter &key) { return !findParameter(own, key.name) || step.from.contains(key.name); });
        }
        return shared;
    }

    SuitePaths m_paths;
    SettingsForm *m_with;
    SettingsForm *m_options;
};

} // namespace

PropertyPage *makeStepsPage(Document &document, const SuitePaths &selection)
{
    SuitePaths paths = selection;
    paths.removeIf([&](const SuitePath &path) { return !path.is(PartKind::Step) || !stepAt(document.suite(), path); });
    return paths.size() > 1 && paths.contains(selection.first()) ? new StepsPage(document, paths) : nullptr;
}

} // namespace pinwatch
