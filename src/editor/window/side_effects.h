#pragma once

#include "core/description.h"

#include <QObject>

#include <functional>

namespace pinwatch {

class Document;

/// Something that running a suite does outside of Pinwatch.
struct SideEffect {
    Effect kind = Effect::None;
    QString place;        ///< The step or the case
    QStringList words;    ///< Its settings, with the variables that they name, for the user
    QString detail;       ///< The same as the file has it, to tell whether it has changed
    QString feeders = {}; ///< The same for the steps that feed it. Not shown, but a change in them asks again.
};

QList<SideEffect> sideEffectsOf(const Document &document);

/// Knows whether the user has yet to agree to what a suite does. What they add in this editor needs no consent;
/// what a file brought along does, once, and again if the file comes back with something else in it.
class EffectConsent : public QObject {
public:
    explicit EffectConsent(Document &document, QObject *parent = nullptr);

    /// Calls `proceed` at once, or when the user has agreed. Not if the suite has changed meanwhile.
    void obtain(QWidget *window, const std::function<void()> &proceed);

private:
    QString settingsKey() const;
    void remember();

    Document &m_document;
    QStringList m_broughtAlong; ///< Digests of the effects that the suite had when it was opened or reloaded
    QStringList m_neverShown;   ///< Those of them that were gone when the user agreed, and that undo can bring back
};

} // namespace pinwatch
