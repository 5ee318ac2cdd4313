#include "engine/prompt_image.h"

namespace pinwatch {
namespace {

thread_local QString imageOfPrompt;

} // namespace

PromptImage::PromptImage(const QString &file) : QScopedValueRollback(imageOfPrompt, file) {}

QString PromptImage::current()
{
    return imageOfPrompt;
}

} // namespace pinwatch
