#include "scree/viewer/reports.hpp"

#include "scree/base/text.hpp"

namespace scree {

void Reports::warn(const std::vector<std::string>& warnings) {
  if (!warnings.empty()) add(Report::Kind::Lasting, join(warnings, "\n"));
}

bool Reports::attempt(const std::function<void()>& action, Report::Kind kind) {
  try {
    action();
    return true;
  } catch (const std::bad_alloc&) {
    add(kind, "out of memory");
  } catch (const ShaderError& error) {
    add({kind, error.what(), error.diagnostics});
  } catch (const std::exception& error) {
    add(kind, error.what());
  }
  return false;
}

}  // namespace scree
