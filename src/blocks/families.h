// The standard library, a file per family, and what the families share.

#pragma once

#include "core/parameter_builders.h"
#include "core/parameter_units.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "engine/block.h"

namespace pinwatch::blocks {

void addValueBlocks(Catalog &catalog);
void addSweepBlock(Catalog &catalog);
void addTimeBlocks(Catalog &catalog);
void addGeneratorBlocks(Catalog &catalog);
void addMathBlocks(Catalog &catalog);
void addLogicBlocks(Catalog &catalog);
void addFilterBlocks(Catalog &catalog);
void addSamplingBlocks(Catalog &catalog);
void addFlowBlocks(Catalog &catalog);
void addFormatBlock(Catalog &catalog);
void addTextBlocks(Catalog &catalog);
void addPatternBlocks(Catalog &catalog);
void addCollectionBlocks(Catalog &catalog);
void addJsonBlocks(Catalog &catalog);
void addVariableBlocks(Catalog &catalog);
void addFileBlocks(Catalog &catalog);
void addCsvBlocks(Catalog &catalog);
void addProcessBlock(Catalog &catalog);
void addPythonBlock(Catalog &catalog);
void addScriptBlock(Catalog &catalog);
void addProbeBlocks(Catalog &catalog);
void addResultBlocks(Catalog &catalog);
void addPromptBlock(Catalog &catalog);

/// A section of the palette. The blocks that are added through it get its title as their category.
struct Section {
    Catalog &catalog;
    QString title;

    void add(BlockDescription block, BlockMaker maker) const;
};

/// A required input pin.
Parameter input(Parameter parameter);
Parameter input(const QString &name, Type type, const QString &title, const QString &help);
/// The required input pin `in`.
Parameter mainInput(Type type, const QString &help);
/// An input whose unit the block's results keep. With `unitOfDifference` they are differences in it.
Parameter keepingUnit(Parameter parameter, const char *unit = unitOfSignal);
Parameter optionalInput(const QString &name, Type type, const QString &title, const QString &help,
                        const Value &fallback = {});

/// The setting that makes a block a check, which may not stay silent; see engine/block.h.
Parameter optionalCheckParameter();

/// Whether not finding something is an error; see skipsMissing().
Parameter ifMissingParameter();
bool skipsMissing(const Settings &settings);

/// The maker of a block that remembers nothing and never waits, but needs its host or its settings.
BlockMaker hostAction(void (*act)(BlockHost &, const Settings &, Firing &));

/// A value as the content of a file or a stream: an array as one line per item, and nil as nothing.
QByteArray fileContentOf(const Value &value);

/// As in core/programs.h, for a program that a step names.
QString locateProgram(const QString &program, const QString &searchPath, const Scope &scope);

/// Throws for NaN or an infinity, at any depth. It is for blocks whose result would not show that they had met one.
void requireFinite(const Value &value, const char *name);

} // namespace pinwatch::blocks
