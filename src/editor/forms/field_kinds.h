// The fields that makeField() chooses among.

#pragma once

#include "editor/forms/field.h"

namespace pinwatch {

Field *makeLineField(Document &document, const Parameter &parameter);
Field *makeFileField(Document &document, const Parameter &parameter);
Field *makeIntervalField(Document &document, const Parameter &parameter);
Field *makeLinesField(Document &document, const Parameter &parameter);
Field *makeCheckField(Document &document, const Parameter &parameter);
Field *makeChoiceField(Document &document, const Parameter &parameter);
/// Any number of a parameter's choices, such as the verdicts that an assertion accepts.
Field *makeTicksField(Document &document, const Parameter &parameter);
/// The signals of the recording that the form's `file` names, to tick. Others can be added by name.
Field *makeSignalsField(Document &document, const Parameter &parameter);
/// Ids of requirements with commas between them. It completes from their ids and texts, and shows what they say.
Field *makeRequirementField(Document &document, const Parameter &parameter);
/// A line for the name of a port, with a list of those that are plugged in.
Field *makeSerialPortField(Document &document, const Parameter &parameter);

} // namespace pinwatch
