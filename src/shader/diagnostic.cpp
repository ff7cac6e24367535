#include "scree/shader/diagnostic.hpp"

#include "scree/base/text.hpp"

namespace scree {
namespace {

std::string printAll(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> texts;
  texts.reserve(diagnostics.size());
  for (const Diagnostic& each : diagnostics) texts.push_back(each.print());
  return join(texts, "\n");
}

}  // namespace

std::string Diagnostic::print() const {
  if (file.empty()) return message;
  if (line == 0) return fmt::format("{}: {}", file, message);
  return fmt::format("{}:{}: {}\n    {}", file, line, message, excerpt(code));
}

ShaderError::ShaderError(std::vector<Diagnostic> found)
    : Error("{}", printAll(found)), diagnostics(std::move(found)) {}

}  // namespace scree
